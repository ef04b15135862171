package icemaze

import (
	"cmp"
	"image"
	"regexp"
	"strconv"
	"strings"

	"hintline/games"
	"hintline/solvers"
)

// A cell's label is as in a spreadsheet: its column in letters, then its row from 1.

const (
	fromOption = "from"
	toOption   = "to"
)

func columnLabel(column int) string {
	if column < 26 {
		return string(rune('A' + column))
	}
	return columnLabel(column/26-1) + columnLabel(column%26)
}

func (g *grid) label(cell int32) string {
	row, column := g.place(cell)
	return labelOf(image.Pt(column, row))
}

func labelOf(cell image.Point) string { return columnLabel(cell.X) + strconv.Itoa(cell.Y+1) }

var cellLabel = regexp.MustCompile(`^(?:([A-Z]{1,3})[ ,-]*(\d{1,4})|(\d{1,4})[ ,-]*([A-Z]{1,3}))\.?$`)

// readLabel returns a label's row and column, from 0.
func readLabel(label string) (row, column int, ok bool) {
	match := cellLabel.FindStringSubmatch(strings.ToUpper(label))
	if match == nil {
		return 0, 0, false
	}
	row, _ = strconv.Atoi(cmp.Or(match[2], match[3]))
	for _, letter := range cmp.Or(match[1], match[4]) {
		column = column*26 + int(letter-'A') + 1
	}
	return row - 1, column - 1, true
}

// choose sets a cell to the one that an option names, if it was given.
func (m *maze) choose(cell *int32, option string, options games.Options) error {
	typed := options[option]
	if typed == "" {
		return nil
	}
	chosen, err := m.readCell(option, typed)
	if err != nil {
		return err
	}
	if t := m.tiles[chosen]; t != ice && t != land {
		return solvers.Invalid("%s is %s, which is %s; choose a cell of ice or land", option, m.label(chosen), tileNames[t])
	}
	*cell = chosen
	return nil
}

// readCell reads a cell's label. Its errors call it what.
func (m *maze) readCell(what, typed string) (int32, error) {
	cell, err := readCellIn(image.Pt(m.width, m.height), what, typed)
	return m.cell(cell.Y, cell.X), err
}

// readCellIn reads the label of a cell in a grid of some size, as its column and row.
func readCellIn(size image.Point, what, typed string) (image.Point, error) {
	last := labelOf(size.Sub(image.Pt(1, 1)))
	row, column, ok := readLabel(typed)
	if !ok {
		return image.Point{}, solvers.Invalid("%s is %s, but must be a column's letter and a row's number, from A1 to %s", what, solvers.Quote(typed), last)
	}
	if row < 0 || row >= size.Y || column >= size.X {
		return image.Point{}, solvers.Invalid("%s is %s, which is outside the maze; its cells go from A1 to %s", what, solvers.Quote(typed), last)
	}
	return image.Pt(column, row), nil
}
