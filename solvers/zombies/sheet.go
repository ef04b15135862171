package zombies

import (
	"slices"
	"strconv"
	"strings"

	"hintline/solvers/internal/scan"
	"hintline/solvers/internal/syntax"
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
		cells := scan.Cells(strings.TrimSuffix(line, "\n"), delimiter, maxSide+1)
		row, filled := make([]byte, len(cells)), 0
		for i, cell := range cells {
			if row[i] = empty; cell != "" {
				row[i], filled = cell[0], filled+len(cell)
			}
		}
		isZombie := len(row) >= 3 && scan.IsDigits(string(row[:3])) && strings.Join(cells[3:], "") == ""
		if isZombie && filled == 3 && row[0] != '0' && gaps && len(row) == width && strings.Trim(rows[len(rows)-1].text, ".") != "" {
			return 0, d.errorAt(at, "this could be a row or a zombie; fill the lawn's empty cells with dots")
		}
		if isZombie || len(rows) > maxSide || len(cells) == 1 && len(rows) > 0 {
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
	if (width <= 3 || annotated) && !slices.ContainsFunc(rows, func(row token) bool { return row.text[len(row.text)-1] != empty }) {
		return 0, d.errorAt(rows[0].at, "the empty cells could be part of the lawn or only pad its rows; fill the lawn's with dots")
	}
	// An empty last row is a blank line, unless a zombie enters it: only then can it matter.
	for last := len(rows) - 1; strings.Trim(rows[last].text, ".") == "" && !entersRow(lines[count:], last); last-- {
		rows = rows[:last]
	}
	d.rows = rows
	return count, err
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
