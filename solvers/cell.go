package solvers

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
)

// A Cell is a place on a grid, counted from 0 at the top left.
type Cell struct{ Row, Column int }

// Add returns the cell so many rows down and columns to the right.
func (c Cell) Add(rows, columns int) Cell { return Cell{c.Row + rows, c.Column + columns} }

// Distance is the Manhattan distance to another cell: the rows plus the columns between them.
func (c Cell) Distance(to Cell) int {
	return max(c.Row-to.Row, to.Row-c.Row) + max(c.Column-to.Column, to.Column-c.Column)
}

// Neighbours returns the four cells beside this one, in the order of the directions.
func (c Cell) Neighbours() [Directions]Cell {
	return [...]Cell{Right.From(c), Left.From(c), Down.From(c), Up.From(c)}
}

// String returns the cell's label, such as C7 or AB12: its column in letters, then its row from 1.
func (c Cell) String() string { return ColumnLabel(c.Column) + strconv.Itoa(c.Row+1) }

// ColumnLabel counts columns as a spreadsheet does: A to Z, then AA.
func ColumnLabel(column int) string {
	if column < 26 {
		return string(rune('A' + column))
	}
	return ColumnLabel(column/26-1) + ColumnLabel(column%26)
}

var cellLabel = regexp.MustCompile(`^([A-Z]{1,3})(\d{1,4})$`)

// ParseCell is the inverse of [Cell.String]. The cell may be off the grid, as A0 is.
func ParseCell(label string) (cell Cell, ok bool) {
	match := cellLabel.FindStringSubmatch(label)
	if match == nil {
		return cell, false
	}
	cell.Row, _ = strconv.Atoi(match[2])
	for _, letter := range match[1] {
		cell.Column = 26*cell.Column + int(letter-'A') + 1
	}
	return cell.Add(-1, -1), true
}

// MarshalText writes the label.
func (c Cell) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads a label.
func (c *Cell) UnmarshalText(label []byte) error {
	var ok bool
	if *c, ok = ParseCell(string(label)); !ok {
		return fmt.Errorf("%q is not a cell", label)
	}
	return nil
}

// A Direction is a move on a grid.
type Direction uint8

// The directions, in the order that settles ties between routes.
const (
	Right Direction = iota
	Left
	Down
	Up
	Directions // their number, to range over
)

var arrows = []string{"→", "←", "↓", "↑"}

// String returns the direction's arrow.
func (d Direction) String() string { return arrows[d] }

// ParseDirection is the inverse of [Direction.String].
func ParseDirection(arrow string) (d Direction, ok bool) {
	i := slices.Index(arrows, arrow)
	return Direction(i), i >= 0
}

// Opposite returns the direction that leads back.
func (d Direction) Opposite() Direction { return d ^ 1 }

var offsets = [Directions]Cell{Right: {0, 1}, Left: {0, -1}, Down: {1, 0}, Up: {-1, 0}}

// From returns a cell's neighbour in this direction.
func (d Direction) From(c Cell) Cell { return c.Add(offsets[d].Row, offsets[d].Column) }
