package icemaze

import (
	"regexp"
	"slices"
	"strconv"
	"unicode/utf8"

	"hintline/internal/text"
	"hintline/solvers"
	"hintline/solvers/internal/scan"
)

// A size has no leading zero, so a row of walls is never taken for one.
var sizeLine = regexp.MustCompile(`^[ \t"]*([1-9]\d{0,8})[ \t,;"xX×]+([1-9]\d{0,8})(?:[ \t,;"]+|$)`)

func (p parser) readLetters(lines []scan.Line) (*maze, error) {
	size, sizeAt := sizeLine.FindStringSubmatch(lines[0].Text), lines[0].Number
	if size != nil {
		lines[0].Text = text.Blank(size[0]) + lines[0].Text[len(size[0]):]
		if len(firstWords(lines[0], 1)) == 0 {
			lines = lines[1:]
		}
	}
	rows := linesAsRows(lines)
	if len(lines) == 1 {
		words := firstWords(lines[0], maxSide+1)
		if len(words) > 1 && !slices.ContainsFunc(words, func(w scan.Word) bool { return utf8.RuneCountInString(w.Text) > 1 }) {
			return nil, invalidAt(words[0], "these cells are all on one line, so the rows cannot be told; write each row without spaces")
		}
		rows = words // the line ends became spaces
	}
	if err := p.readGrid(rows, letters); err != nil {
		return nil, err
	}
	if size != nil {
		given, width, height := [2]string(size[1:]), strconv.Itoa(p.width), strconv.Itoa(p.height)
		if given != [2]string{width, height} && given != [2]string{height, width} {
			return nil, solvers.InvalidAt(sizeAt, 0, "the size is given as %s × %s, but the grid is %s × %s; correct it or leave it out",
				given[0], given[1], width, height)
		}
	}
	return p.maze()
}
