package icemaze

import (
	"slices"
	"strings"

	"hintline/internal/text"
	"hintline/solvers"
)

const headerHelp = "the digit form begins with a line for the start (row column), one for the finish and one for the number of breaks"

func (d draft) readDigits(lines []text.Line) (*maze, error) {
	flat := len(lines) == 1
	header := make([]text.Word, 0, 5)
	rest := lines
	for ; len(header) < 4 && len(rest) > 0; rest = rest[1:] {
		words := firstWords(rest[0], maxSide+6)
		if !flat && len(words) != 2 && (len(header) > 0 || len(words) < 4 || len(words) > 5) {
			return nil, invalidAt(words[0], "this line should have 2 numbers, not %d; %s", len(words), headerHelp)
		}
		header = append(header, words...)
	}
	if len(header) < 4 || len(header) == 4 && len(rest) == 0 {
		return nil, solvers.InvalidAt(lines[len(lines)-1].Number, 0, "the maze ends before its grid; %s", headerHelp)
	}
	var err error
	if d.start, err = readSpot(header[0], header[1]); err != nil {
		return nil, err
	}
	if d.finish, err = readSpot(header[2], header[3]); err != nil {
		return nil, err
	}
	switch {
	case flat && len(header[len(header)-1].Text) == 1:
		return d.readFlatDigits(lines[0], header[4])
	case flat:
		return d.readEitherForm(wordsAsRows(header[4:]))
	case len(header) == 5:
		return d.withBreaks(header[4], linesAsRows(rest))
	}
	return d.readEitherForm(linesAsRows(rest))
}

func (r gridRow) firstWords() []text.Word {
	words := firstWords(text.Line{Number: r.Line, Text: r.Text}, 2)
	for i := range words {
		words[i].Column += r.Column - 1
	}
	return words
}

// readEitherForm reads rows whose first may be the number of breaks.
func (d draft) readEitherForm(rows []gridRow) (*maze, error) {
	first := rows[0].firstWords()
	if len(first) > 1 || len(rows) == 1 && len(first[0].Text) > 1 {
		return d.withRows(rows)
	}
	word := first[0]
	if len(word.Text) > 4 && len(rows[1].firstWords()) == 1 || len(word.Text) > 1 && word.Text[0] == '0' {
		return d.withRows(rows)
	}
	newer, err := d.withBreaks(word, rows[1:])
	if len(rows) == 1 {
		return newer, err
	}
	if next := rows[1].firstWords(); len(next) > 1 || len(next[0].Text) != len(word.Text) {
		return newer, err
	}
	older, olderErr := d.withRows(rows)
	switch {
	case olderErr != nil:
		return newer, err
	case err != nil:
		return older, olderErr
	}
	return nil, invalidAt(word, "%s could be the number of breaks or the grid's first row; "+
		"write \"breaks: N\" on a line of its own instead, with 0 for none", solvers.Quote(word.Text))
}

func (d draft) withBreaks(breaks text.Word, rows []gridRow) (*maze, error) {
	if err := d.setBreaks(breaks); err != nil {
		return nil, err
	}
	return d.withRows(rows)
}

func (d draft) withRows(rows []gridRow) (*maze, error) {
	if err := d.readGrid(rows, digits); err != nil {
		return nil, err
	}
	return d.maze()
}

// readFlatDigits reads cells whose line ends were lost. The fifth word is the
// number of breaks, or in the older form the first cell.
func (d draft) readFlatDigits(line text.Line, fifth text.Word) (*maze, error) {
	end := fifth.Column - 1 + len(fifth.Text) // only ASCII can have come before
	cells, err := d.readRow(nil, 0, gridRow{Line: line.Number, Column: end + 1, Text: line.Text[end:]}, digits, maxSide*maxSide)
	if err != nil {
		return nil, err
	}
	var newer, older []int
	if d.breaks == nil {
		newer = walledWidths(cells)
	}
	if fifth.Text == "1" {
		older = walledWidths(append([]tile{wall}, cells...))
	}
	widths := slices.Concat(newer, older)
	if len(widths) != 1 {
		return nil, invalidAt(fifth, "the grid is all on one line, and no single width puts a wall all round it; "+
			"send the maze as a file, or use the form")
	}
	if len(older) == 1 {
		cells = slices.Insert(cells, 0, wall)
	} else if err := d.setBreaks(fifth); err != nil {
		return nil, err
	}
	d.grid = newGrid(widths[0], len(cells)/widths[0])
	for row := range d.height {
		copy(d.row(row), cells[row*d.width:])
	}
	return d.maze()
}

// walledWidths returns the widths at which the whole border is wall.
func walledWidths(cells []tile) (widths []int) {
	open := func(t tile) bool { return t != wall }
	for width := 3; width <= min(maxSide, len(cells)/3); width++ {
		walled := len(cells)%width == 0 && len(cells)/width <= maxSide &&
			!slices.ContainsFunc(cells[:width], open) && !slices.ContainsFunc(cells[len(cells)-width:], open)
		for i := width; walled && i < len(cells); i += width {
			walled = cells[i-1] == wall && cells[i] == wall
		}
		if walled {
			widths = append(widths, width)
		}
	}
	return widths
}

func isNumber(word string) bool {
	word = strings.TrimPrefix(word, "-")
	return word != "" && strings.Trim(word, "0123456789") == ""
}
