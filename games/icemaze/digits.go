package icemaze

import (
	"slices"
	"strings"

	"hintline/games/internal/input"
	"hintline/solvers"
	"hintline/solvers/icemaze"
)

const headerHelp = "the digit form begins with a line for the start (row column), one for the finish and one for the number of breaks"

// readDigits reads the digit form: the start, the finish, perhaps the breaks, and the grid.
func (d draft) readDigits(doc *input.Document) (draft, error) {
	var header []input.Span
	rest, flat := doc.Lines, len(doc.Lines) == 1
	for ; len(header) < 4 && len(rest) > 0; rest = rest[1:] {
		words := rest[0].FirstWords(icemaze.MaxSide + 6)
		if !flat && len(words) != 2 && (len(header) > 0 || len(words) < 4 || len(words) > 5) {
			return d, words[0].Errorf("this line should have 2 numbers, not %d; %s", len(words), headerHelp)
		}
		header = append(header, words...)
	}
	if len(header) < 4 || len(header) == 4 && len(rest) == 0 {
		return d, solvers.InvalidAt(doc.Lines[len(doc.Lines)-1].Line, 0, "the maze ends before its grid; %s", headerHelp)
	}
	d.start, d.finish = []endpoint{endpointOf(header[:2])}, []endpoint{endpointOf(header[2:4])}
	switch {
	case flat && len(header[len(header)-1].Text) == 1:
		return d.readWalled(doc, header[4])
	case flat:
		rest = header[4:]
	case len(header) == 5:
		return d.withBreaks(doc, header[4], rest)
	}

	// The next line is the breaks, or in the older form the first row.
	first := rest[0].FirstWords(2)
	if len(first) > 1 || len(rest) == 1 || len(first[0].Text) > 1 && first[0].Text[0] == '0' {
		return d.withGrid(doc, rest, digits)
	}
	next := rest[1].FirstWords(2)
	if len(next) == 1 && len(first[0].Text) > 4 {
		return d.withGrid(doc, rest, digits)
	}
	counted, err := d.withBreaks(doc, first[0], rest[1:])
	if len(next) > 1 || len(next[0].Text) != len(first[0].Text) {
		return counted, err
	}
	isValid := func(d draft, err error) bool {
		if err == nil {
			_, err = d.maze(doc)
		}
		return err == nil
	}
	if uncounted, other := d.withGrid(doc, rest, digits); !isValid(uncounted, other) {
		return counted, err
	} else if !isValid(counted, err) {
		return uncounted, nil
	}
	return d, first[0].Errorf("%s could be the number of breaks or the grid's first row; write \"breaks: N\" on a line of its own instead, with 0 for none", first[0].Quote())
}

func (d draft) withBreaks(doc *input.Document, breaks input.Span, rows []input.Span) (draft, error) {
	if d.breaks.Text != "" {
		return d, breaks.Errorf("the number of breaks is given twice; keep one")
	}
	d.breaks = breaks
	return d.withGrid(doc, rows, digits)
}

// readWalled reads cells whose line ends were lost, at the one width that puts a
// wall all round them. The fifth word is the breaks, or in the older form the first cell.
func (d draft) readWalled(doc *input.Document, fifth input.Span) (draft, error) {
	var all strings.Builder
	for word := range doc.Lines[0].Words() {
		if word.Column <= fifth.Column {
			continue
		} else if strings.Trim(word.Text, "01234") != "" {
			return d, word.Errorf("%s is not a cell; use %s", word.Quote(), digits.Help)
		}
		all.WriteString(word.Text)
	}
	var counted, uncounted [][]input.Span
	if d.breaks.Text == "" {
		counted = walledGrids(all.String())
	}
	if fifth.Text == "1" {
		uncounted = walledGrids("1" + all.String())
	}
	switch {
	case len(counted)+len(uncounted) != 1:
		return d, fifth.Errorf("the grid is all on one line, and no single width puts a wall all round it; send the maze as a file, or use the form")
	case len(counted) == 1:
		return d.withBreaks(doc, fifth, counted[0])
	}
	return d.withGrid(doc, uncounted[0], digits)
}

// walledGrids returns the cells' rows for each width at which the whole border is wall.
func walledGrids(cells string) (grids [][]input.Span) {
	for width := 3; width <= min(icemaze.MaxSide, len(cells)/3); width++ {
		if len(cells)%width != 0 || len(cells)/width > icemaze.MaxSide || strings.Trim(cells[:width]+cells[len(cells)-width:], "1") != "" {
			continue
		}
		var rows []input.Span
		for i := 0; i < len(cells); i += width {
			rows = append(rows, input.Span{Text: cells[i : i+width]})
		}
		if !slices.ContainsFunc(rows, func(row input.Span) bool { return row.Text[0] != '1' || row.Text[width-1] != '1' }) {
			grids = append(grids, rows)
		}
	}
	return grids
}
