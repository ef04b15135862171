package zombies

import (
	"slices"
	"strconv"
	"strings"

	"hintline/games/internal/scan"
	"hintline/games/internal/syntax"
	"hintline/solvers/zombies"
)

// readSheet reads a spreadsheet's lawn whose empty cells were left empty, and
// counts its lines of words. It reads nothing of any other lawn.
func (d *parser) readSheet(lines [][]token, notes []syntax.Note) (count int, err error) {
	if len(lines) == 0 {
		return 0, nil
	}
	start := strings.LastIndexByte(d.source[:lines[0][0].at], '\n') + 1
	first, _, _ := strings.Cut(d.source[start:], "\n")
	delimiter := scan.Delimiter(first)
	if delimiter == "" {
		return 0, nil
	}
	var rows []token
	width, at, gaps := strings.Count(first, delimiter)+1, 0, false
	for line := range strings.Lines(d.source) {
		cells := scan.Cells(strings.TrimSuffix(line, "\n"), delimiter, zombies.MaxSide+1)
		row, filled := make([]byte, len(cells)), 0
		for i, cell := range cells {
			if row[i] = zombies.Empty; cell != "" {
				row[i], filled = cell[0], filled+len(cell)
			}
		}
		isZombie := len(row) >= 3 && scan.IsDigits(string(row[:3])) && strings.Join(cells[3:], "") == ""
		if isZombie && filled == 3 && row[0] != '0' && gaps && len(row) == width && strings.Trim(rows[len(rows)-1].text, ".") != "" {
			return 0, d.errorAt(at, "this could be a row or a zombie; fill the lawn's empty cells with dots")
		}
		if isZombie || len(rows) > zombies.MaxSide || len(cells) == 1 && len(rows) > 0 {
			break
		}
		if slices.ContainsFunc(cells, func(cell string) bool { return len(cell) > 1 }) {
			return 0, nil // whole rows in one cell
		}
		if len(cells) > 1 {
			if filled == 0 && len(rows) == 0 && at > 0 {
				err = d.errorAt(at, "this could be a blank line or an empty row; fill the lawn's empty cells with dots")
			}
			rows = append(rows, token{string(row), at})
			count += min(filled, 1)
			gaps = gaps || filled > 0 && filled < len(cells)
		}
		at += len(line)
	}
	if !gaps || count == 0 || strings.Contains(d.source[:at], ".") {
		return 0, nil
	}
	// A sheet is as wide as its widest line, which may be a zombie's or have a note in it.
	top, _ := scan.Place(d.source, rows[0].at)
	annotated := slices.ContainsFunc(notes, func(n syntax.Note) bool { return top <= n.Line && n.Line < top+len(rows) })
	if (width <= 3 || annotated) && !slices.ContainsFunc(rows, func(row token) bool { return row.text[len(row.text)-1] != zombies.Empty }) {
		return 0, d.errorAt(rows[0].at, "the empty cells could be part of the lawn or only pad its rows; fill the lawn's with dots")
	}
	// An empty last row is a blank line, unless a zombie enters it: only then can it matter.
	for last := len(rows) - 1; strings.Trim(rows[last].text, ".") == "" && !entersRow(lines[count:], last); last-- {
		rows = rows[:last]
	}
	d.rows = rows
	return count, err
}

// readSpaces is readSheet for a lawn whose empty cells are spaces, as the kata has them.
func (d *parser) readSpaces(lines [][]token) (count int, err error) {
	if len(lines) == 0 || strings.Contains(d.source, ".") {
		return 0, nil
	}
	var rows []token
	at, even, plain := 0, true, true
	for line := range strings.Lines(d.source) {
		row := token{strings.TrimSuffix(line, "\n"), at}
		if bare := strings.Trim(row.text, scan.Separators); len(bare) > 2 && strings.IndexByte(`"'`, bare[0]) >= 0 && bare[len(bare)-1] == bare[0] {
			row = token{bare[1 : len(bare)-1], at + strings.Index(line, bare) + 1}
		}
		words := strings.Fields(row.text)
		isZombie := len(words) == 3 && scan.IsDigits(strings.Join(words, "")) && !strings.Contains(strings.TrimSpace(row.text), "  ") && !strings.HasSuffix(row.text, "  ")
		if at += len(line); row.text == "" {
			continue
		} else if isZombie || !isRow(row.text) || len(rows) > zombies.MaxSide {
			break
		}
		rows, count = append(rows, row), count+min(len(words), 1)
		even = even && len(row.text) == len(rows[0].text)
		plain = plain && !strings.Contains(strings.TrimLeft(row.text, " "), "  ") && (spacing(row.text) == spacing(rows[0].text) || !strings.Contains(row.text+rows[0].text, " "))
	}
	switch {
	case plain || count == 0:
		return 0, nil
	case !even || !slices.ContainsFunc(rows, func(row token) bool { return row.text[0] != ' ' }):
		return 0, d.errorAt(rows[0].at, "the spaces in this lawn could be empty cells, or only spacing; write each empty cell as a dot")
	}
	d.rows = rows
	return count, nil
}

// spacing keeps of a row only where its spaces are.
func spacing(row string) string {
	return strings.Map(func(r rune) rune { return min(r, '!') }, strings.TrimRight(row, " "))
}

// hasEmptyCell reports whether a spreadsheet's row, of one cell to a value, has
// an empty one before its last value, or a value and nothing but empty ones.
func (d *parser) hasEmptyCell(cells []token) bool {
	line, _, _ := strings.Cut(d.source[cells[0].at:], "\n")
	if len(cells) > 1 {
		line = line[:cells[len(cells)-1].at-cells[0].at]
	}
	delimiters := strings.Count(line, ",") + strings.Count(line, ";") + strings.Count(line, "\t")
	return delimiters >= len(cells) && (len(cells) > 1 || delimiters > 2)
}

func entersRow(zombies [][]token, row int) bool {
	return slices.ContainsFunc(zombies, func(words []token) bool { return len(words) > 1 && words[1].text == strconv.Itoa(row) })
}
