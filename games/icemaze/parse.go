package icemaze

import (
	"bytes"
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"hintline/games"
	"hintline/games/internal/input"
	"hintline/solvers"
	"hintline/solvers/icemaze"
)

// A draft is a maze as it was written.
type draft struct {
	rows          []input.Row
	cells         *input.Cells
	start, finish []endpoint // each mention, which must all agree
	breaks        input.Span
	size          []input.Span
}

// An endpoint is a start or a finish, and where it was given.
type endpoint struct {
	solvers.Cell
	source input.Span
}

var hasStrings = input.Matcher(`\[\s*"`)

func parseMaze(doc *input.Document, options games.Options) (m maze, err error) {
	d, err := readDraft(doc)
	if err == nil {
		m.Maze, err = d.maze(doc)
	}
	if err != nil {
		if found := input.DescribeJSON(doc.Text); found != "" && !hasStrings(doc.Text) {
			err = solvers.Invalid("this is %s, which Hintline cannot read as a maze; give the rows as strings, with %s", found, letters.Help)
		}
		return maze{}, err
	}
	if breaks, given := options.Number(breaksName); given {
		m.Breaks = breaks
	} else if d.breaks.Text == "" && m.Count(boulder) > 0 {
		doc.Assumed = append(doc.Assumed, breaksName)
		if len(d.size) == 1 && m.Width() != m.Height() && d.size[0].Line == doc.Lines[0].Line {
			return maze{}, d.size[0].Errorf("this number could be the size or the breaks; write \"breaks: N\" as well, or instead")
		}
	}
	err = cmp.Or(m.choose(&m.Start, fromOption, options[fromOption]), m.choose(&m.Finish, toOption, options[toOption]))
	return m, err
}

func readDraft(doc *input.Document) (d draft, err error) {
	if err := doc.Split(form); err != nil {
		return d, err
	}
	breaks, err := doc.Setting(breaksName)
	if d.breaks = breaks.Span; err != nil {
		return d, err
	}
	for _, setting := range doc.Settings {
		switch setting.Name {
		case startName:
			d.start = append(d.start, endpointOf(setting.FirstWords(4)))
		case finishName:
			d.finish = append(d.finish, endpointOf(setting.FirstWords(4)))
		case sizeName:
			d.addSize(setting.Span)
		}
	}
	if len(doc.Lines) == 0 {
		return d, solvers.Invalid("there is no grid; write rows such as S..# and #..F")
	}
	// One letter among digits is a typo, and a size may stand above rows of 0.
	numerals, cells := countCells(doc.Lines)
	isDigits := input.IsDigits(strings.TrimPrefix(doc.Lines[0].FirstWords(1)[0].Text, "-")) && (cells < 2 || numerals > 6+cells)
	switch named := d.start != nil || d.finish != nil; {
	case isDigits && len(doc.Lines) == 1 && len(doc.Lines[0].FirstWords(3)) < 3 && len(doc.Notes) > 0: // a size above rows of other letters
		return d.withGrid(doc, []input.Span{doc.Notes[len(doc.Notes)-1].Span, doc.Lines[0]}, letters)
	case isDigits && !named:
		return d.readDigits(doc)
	case isDigits && numerals > 2 && len(doc.Lines[0].FirstWords(3)) == 2:
		return d, doc.Lines[0].Errorf("with a start or a finish named, these two numbers could be a place, a size or a row; name both, and give only the grid's rows")
	case isDigits && numerals > 2:
		return d.withGrid(doc, doc.Lines, digits)
	}
	return d.readLetters(doc)
}

func (d draft) withGrid(doc *input.Document, rows []input.Span, cells *input.Cells) (_ draft, err error) {
	d.cells = cells
	d.rows, err = doc.Grid(rows, cells)
	return d, err
}

// endpointOf reads a label, or else a row and a column. What is neither is outside every grid.
func endpointOf(words []input.Span) endpoint {
	first, last := words[max(0, len(words)-3)], words[len(words)-1] // "row 3 column 4" has four words
	if cell, ok := solvers.ParseCell(strings.ToUpper(last.Text)); ok && !input.IsDigits(first.Text) {
		return endpoint{cell, last}
	}
	row, rowErr := strconv.Atoi(first.Text)
	column, columnErr := strconv.Atoi(last.Text)
	if rowErr != nil || columnErr != nil {
		row, column = -1, -1
	}
	return endpoint{solvers.Cell{Row: row, Column: column}, first}
}

func (d *draft) addSize(size input.Span) {
	for size.Text = range strings.FieldsFuncSeq(size.Text, func(r rune) bool { return !unicode.IsDigit(r) }) {
		d.size = append(d.size, size)
	}
}

var (
	// A size has no leading zero, so a row of walls is never taken for one.
	sizeStart = input.Pattern(`^[ \t"]*[1-9]\d{0,8}(?:[ \t,;"xX×]+[1-9]\d{0,8}(?:[ \t,;"]+|$)|[ \t,;"]*$)`)
	isPair    = input.Matcher(`^[ \t"(\[]*\d+[ \t,;"]+\d+[ \t,;")\]]*$`)
)

// readLetters reads the letter form. Its size may stand above it, and below that the places of its marks.
func (d draft) readLetters(doc *input.Document) (draft, error) {
	lines := slices.Clone(doc.Lines)
	pairs := slices.IndexFunc(lines, func(line input.Span) bool { return len(line.Text) > 40 || !isPair(line.Text) })
	hasPlaces := (pairs == 2 || pairs == 3) && len(lines[pairs].FirstWords(3)) != 2 && strings.ContainsAny(doc.Body(), letters.Spellings[startMark])
	if hasPlaces {
		d.start = append(d.start, endpointOf(lines[pairs-2].FirstWords(2)))
		d.finish = append(d.finish, endpointOf(lines[pairs-1].FirstWords(2)))
		lines = slices.Delete(lines, pairs-2, pairs)
	}
	for named := len(d.size); len(lines) > 0 && len(d.size)-named < 2; {
		size := sizeStart().FindString(lines[0].Text)
		if size == "" {
			break
		}
		d.addSize(lines[0].Slice(0, len(size)))
		if lines[0] = lines[0].Slice(len(size), len(lines[0].Text)); lines[0].Text == "" {
			lines = lines[1:]
		}
	}
	rows, err := input.SplitRows(lines, icemaze.MaxSide)
	if err != nil {
		return d, err
	}
	return d.withGrid(doc, rows, letters)
}

var tileOf = func() (tiles [256]icemaze.Tile) {
	for tile, letter := range icemaze.Letters {
		tiles[letter] = icemaze.Tile(tile)
	}
	tiles[startMark], tiles[finishMark] = icemaze.Land, icemaze.Land
	return tiles
}()

// maze checks that the parts of a draft agree.
func (d draft) maze(doc *input.Document) (m icemaze.Maze, err error) {
	m.Grid = icemaze.NewGrid(len(d.rows[0].Cells), len(d.rows))
	for r, row := range d.rows {
		tiles := m.Row(r)[:len(row.Cells)]
		for c, letter := range row.Cells {
			tiles[c] = tileOf[letter]
		}
	}
	if err := cmp.Or(d.checkSize(m.Width(), m.Height()), checkKey(doc, d.cells)); err != nil {
		return m, err
	}
	if d.breaks.Text != "" {
		if m.Breaks, err = d.breaks.Int("the number of breaks", 0, icemaze.MaxBreaks); err != nil {
			return m, err
		}
	}
	if m.Start, err = locate(doc, m.Grid, d.withMarks(d.start, startMark), startMark, fromOption); err != nil {
		return m, err
	}
	m.Finish, err = locate(doc, m.Grid, d.withMarks(d.finish, finishMark), finishMark, toOption)
	return m, err
}

// withMarks adds the cells that have a mark to those that were named.
func (d draft) withMarks(ends []endpoint, mark byte) []endpoint {
	for r, row := range d.rows {
		if first := bytes.IndexByte(row.Cells, mark); first >= 0 {
			spelling := letters.Spellings[mark]
			from, to := strings.IndexAny(row.Source.Text, spelling), strings.LastIndexAny(row.Source.Text, spelling)
			ends = append(ends, endpoint{solvers.Cell{Row: r, Column: first}, row.Source.Slice(from, from)},
				endpoint{solvers.Cell{Row: r, Column: bytes.LastIndexByte(row.Cells, mark)}, row.Source.Slice(to, to)})
		}
	}
	return ends
}

// locate returns the one start or finish, or else the cell that a setting puts in its place.
func locate(doc *input.Document, grid icemaze.Grid, ends []endpoint, mark byte, replacement string) (cell solvers.Cell, err error) {
	name := cellNames[mark]
	if i := slices.IndexFunc(ends, func(e endpoint) bool { return e.Cell != ends[0].Cell }); i >= 0 {
		return cell, ends[i].source.Errorf("this is a second %s; a maze has just one, and its rows and columns count from 0", name)
	}
	if setting, err := doc.Setting(replacement); err != nil {
		return cell, err
	} else if setting.Name != "" {
		ends = []endpoint{endpointOf(setting.FirstWords(4))}
	}
	if len(ends) == 0 {
		return cell, solvers.Invalid("the maze has no %s; mark it with %c, or add a line such as \"%[1]s: 3 4\"", name, mark)
	}
	switch end := ends[0]; {
	case end.Row < 0 || end.Column < 0 || end.Row >= grid.Height() || end.Column >= grid.Width():
		return cell, end.source.Errorf("the %s is outside the grid; rows go from 0 to %d, and columns from 0 to %d", name, grid.Height()-1, grid.Width()-1)
	case !grid.At(end.Cell).CanStand():
		return cell, end.source.Errorf("the %s %d %d is %s, but must be ice or land; rows and columns count from 0", name, end.Row, end.Column, tileNames[grid.At(end.Cell)])
	}
	return ends[0].Cell, nil
}

// checkSize compares the grid with the size that was given, in either order.
func (d draft) checkSize(columns, rows int) error {
	var given []string
	for _, word := range d.size {
		given = append(given, word.Text)
	}
	width, height := strconv.Itoa(columns), strconv.Itoa(rows)
	switch strings.Join(given, " ") {
	case "", width, height, width + " " + height, height + " " + width:
		return nil
	}
	return solvers.InvalidAt(d.size[0].Line, 0, "the size is given as %s, but the grid is %s × %s; correct it or leave it out",
		strings.Join(given[:min(len(given), 3)], " × "), width, height)
}
