package icemaze

import (
	"slices"

	"hintline/games/internal/scan"
	"hintline/solvers"
	"hintline/solvers/icemaze"
)

const headerHelp = "the digit form begins with a line for the start (row column), one for the finish and one for the number of breaks"

func (p parser) readDigits(lines []scan.Line) (*icemaze.Maze, error) {
	flat := len(lines) == 1
	header := make([]scan.Word, 0, 5)
	rest := lines
	for ; len(header) < 4 && len(rest) > 0; rest = rest[1:] {
		words := firstWords(rest[0], maxSide+6)
		if !flat && len(words) != 2 && (len(header) > 0 || len(words) < 4 || len(words) > 5) {
			return nil, invalidAt(words[0], "this line should have 2 numbers, not %d; %s", len(words), headerHelp)
		}
		header, p.headerEnd = append(header, words...), rest[0].Number
	}
	if len(header) < 4 || len(header) == 4 && len(rest) == 0 {
		return nil, solvers.InvalidAt(lines[len(lines)-1].Number, 0, "the maze ends before its grid; %s", headerHelp)
	}
	var err error
	if p.start, err = readEndpoint(header[0], header[1]); err != nil {
		return nil, err
	}
	if p.finish, err = readEndpoint(header[2], header[3]); err != nil {
		return nil, err
	}
	switch {
	case flat && len(header[len(header)-1].Text) == 1:
		return p.readFlatDigits(lines[0], header[4])
	case flat:
		return p.readOptionalBreaks(header[4:])
	case len(header) == 5:
		return p.withBreaks(header[4], linesAsRows(rest))
	}
	return p.readOptionalBreaks(linesAsRows(rest))
}

func firstTwoWords(r scan.Word) []scan.Word {
	words := firstWords(scan.Line{Number: r.Line, Text: r.Text}, 2)
	for i := range words {
		words[i].Column += r.Column - 1
	}
	return words
}

// readOptionalBreaks reads rows whose first may be the number of breaks.
func (p parser) readOptionalBreaks(rows []scan.Word) (*icemaze.Maze, error) {
	first := firstTwoWords(rows[0])
	if len(first) > 1 || len(rows) == 1 && len(first[0].Text) > 1 {
		return p.withRows(rows)
	}
	word := first[0]
	if len(word.Text) > 4 && len(firstTwoWords(rows[1])) == 1 || len(word.Text) > 1 && word.Text[0] == '0' {
		return p.withRows(rows)
	}
	withCount, err := p.withBreaks(word, rows[1:])
	if len(rows) == 1 {
		return withCount, err
	}
	if next := firstTwoWords(rows[1]); len(next) > 1 || len(next[0].Text) != len(word.Text) {
		return withCount, err
	}
	withoutCount, errWithout := p.withRows(rows)
	switch {
	case errWithout != nil:
		return withCount, err
	case err != nil:
		return withoutCount, errWithout
	}
	return nil, invalidAt(word, "%s could be the number of breaks or the grid's first row; "+
		"write \"breaks: N\" on a line of its own instead, with 0 for none", solvers.Quote(word.Text))
}

func (p parser) withBreaks(breaks scan.Word, rows []scan.Word) (*icemaze.Maze, error) {
	p.headerEnd = breaks.Line
	if err := p.setBreaks(breaks); err != nil {
		return nil, err
	}
	return p.withRows(rows)
}

func (p parser) withRows(rows []scan.Word) (*icemaze.Maze, error) {
	if err := p.readGrid(rows, digits); err != nil {
		return nil, err
	}
	return p.maze()
}

// readFlatDigits reads cells whose line ends were lost. The fifth word is the
// number of breaks, or in the older form the first cell.
func (p parser) readFlatDigits(line scan.Line, fifth scan.Word) (*icemaze.Maze, error) {
	end := fifth.Column - 1 + len(fifth.Text) // only ASCII can have come before
	cells, err := p.readRow(nil, 0, scan.Word{Line: line.Number, Column: end + 1, Text: line.Text[end:]}, digits, maxSide*maxSide)
	if err != nil {
		return nil, err
	}
	var withCount, withoutCount []int
	if p.breaks == nil {
		withCount = walledWidths(cells)
	}
	if fifth.Text == "1" {
		withoutCount = walledWidths(append([]tile{wall}, cells...))
	}
	widths := slices.Concat(withCount, withoutCount)
	if len(widths) != 1 {
		return nil, invalidAt(fifth, "the grid is all on one line, and no single width puts a wall all round it; "+
			"send the maze as a file, or use the form")
	}
	if len(withoutCount) == 1 {
		cells = slices.Insert(cells, 0, wall)
	} else if err := p.setBreaks(fifth); err != nil {
		return nil, err
	}
	p.Grid, p.alphabet = icemaze.NewGrid(widths[0], len(cells)/widths[0]), digits
	for row := range p.Height() {
		copy(p.Row(row), cells[row*p.Width():])
	}
	return p.maze()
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
