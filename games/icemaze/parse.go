package icemaze

import (
	"cmp"
	"strings"

	"hintline/games"
	"hintline/games/internal/grid"
	"hintline/games/internal/scan"
	"hintline/games/internal/syntax"
	"hintline/solvers"
	"hintline/solvers/icemaze"
)

// An endpoint is a start or finish, with where in the text it was given.
type endpoint struct {
	row, column int
	source      scan.Word
}

// A parser holds a maze as far as it has been read.
type parser struct {
	icemaze.Grid
	start, finish *endpoint
	from, to      *endpoint // in place of those
	breaks        *int
	breaksGiven   bool        // by the option
	size          []scan.Word // as given
	alphabet      *alphabet

	source    string
	notes     []syntax.Note
	hasNotes  bool // or settings: a blank line may part them from the grid
	headerEnd int  // the line
}

const maxSide, maxBreaks = icemaze.MaxSide, icemaze.MaxBreaks

func parseMaze(cleaned string, options games.Options) (maze, error) {
	parsed, err := readMaze(cleaned, options)
	if err != nil {
		if found := scan.DescribeJSON(cleaned); found != "" && !hasStrings(cleaned) {
			err = solvers.Invalid("this is %s, which Hintline cannot read as a maze; give the rows as strings, with %s", found, letters.help)
		}
		return maze{}, err
	}
	m := maze{Maze: *parsed}
	if breaks, given := options.Number(breaksName); given {
		m.Breaks = breaks
	}
	err = cmp.Or(m.choose(&m.Start, fromOption, options[fromOption]), m.choose(&m.Finish, toOption, options[toOption]))
	return m, err
}

var isBracketedPair = scan.Matcher(`^ *[(\[]\d+[ ,;]+\d+[)\]] *$`)

var hasStrings = scan.Matcher(`\[\s*"`)

func readMaze(cleaned string, options games.Options) (*icemaze.Maze, error) {
	body, err := format.Split(cleaned)
	if err != nil {
		return nil, err
	}
	p := parser{source: body.Text, notes: body.Notes, hasNotes: len(body.Notes)+len(body.Settings) > 0}
	_, p.breaksGiven = options.Number(breaksName)
	for _, setting := range body.Settings {
		if err := p.set(setting); err != nil {
			return nil, err
		}
	}
	lines := make([]scan.Line, 0, min(strings.Count(body.Text, "\n")+1, maxSide+3))
	for line := range scan.Lines(body.Text) {
		if len(lines) == maxSide+3 {
			return nil, tooLarge(line.Number)
		}
		if strings.TrimLeft(line.Text, separators) != "" {
			lines = append(lines, line)
		}
	}
	for i, line := range lines[:min(len(lines), 2)] { // the digit form's start and finish
		if len(line.Text) < 40 && strings.ContainsAny(line.Text, "([") && isBracketedPair(line.Text) {
			lines[i].Text = strings.NewReplacer("(", " ", ")", " ", "[", " ", "]", " ").Replace(line.Text)
		}
	}
	switch {
	case len(lines) == 0 && len(body.Notes) > 0:
		return nil, invalidAt(body.Notes[0].Word, "%s is only words, and no grid follows; write rows such as S..# and #..F", solvers.Quote(body.Notes[0].Text))
	case len(lines) == 0:
		return nil, solvers.Invalid("there is no grid; write rows such as S..# and #..F")
	case !isDigitForm(lines, p.start != nil || p.finish != nil):
		return p.readLetters(lines)
	case p.start == nil && p.finish == nil:
		return p.readDigits(lines)
	case len(firstWords(lines[0], 3)) == 2:
		return nil, invalidAt(firstWords(lines[0], 1)[0], "with a start or a finish named, these two numbers could be a place, a size or a row; "+
			"name both, and give only the grid's rows")
	}
	return p.withRows(linesAsRows(lines))
}

// isDigitForm judges by the cells, since 0 is a wall among letters and one letter among digits is a slip.
func isDigitForm(lines []scan.Line, named bool) bool {
	if !scan.IsDigits(strings.TrimPrefix(firstWords(lines[0], 1)[0].Text, "-")) {
		return false
	}
	numerals, cells := 0, 0
	for _, line := range lines[:min(len(lines), 8)] {
		for _, r := range line.Text[:min(len(line.Text), 400)] {
			if t := letters.read(r); '1' <= r && r <= '9' {
				numerals++
			} else if t <= finishMark && r != '0' {
				cells++
			}
		}
	}
	if named { // a size may stand above rows of 0
		return cells == 0 && numerals > 2
	}
	return cells < 2 && (len(lines) < 8 || len(firstWords(lines[0], 2)) > 1 && len(firstWords(lines[1], 3)) == 2 || numerals > 2) || numerals > 4+cells
}

func (p parser) maze() (m *icemaze.Maze, err error) {
	m = &icemaze.Maze{Grid: p.Grid}
	if p.breaks != nil {
		m.Breaks = *p.breaks
	}
	if err := cmp.Or(p.checkSize(), p.checkNotes()); err != nil {
		return nil, err
	}
	if m.Start, err = p.locate(cmp.Or(p.from, p.start), startName, "S"); err != nil {
		return nil, err
	}
	if m.Finish, err = p.locate(cmp.Or(p.to, p.finish), finishName, "F"); err != nil {
		return nil, err
	}
	return m, nil
}

func (p parser) locate(s *endpoint, name, mark string) (grid.Cell, error) {
	if s == nil {
		return grid.Cell{}, solvers.Invalid("the maze has no %s; mark it with %s, or add a line such as \"%s: 3 4\"", name, mark, name)
	}
	if s.row >= p.Height() || s.column >= p.Width() {
		return grid.Cell{}, invalidAt(s.source, "the %s %d %d is outside the grid; rows go from 0 to %d, and columns from 0 to %d",
			name, s.row, s.column, p.Height()-1, p.Width()-1)
	}
	cell := grid.Cell{Row: s.row, Column: s.column}
	if t := p.At(cell); !t.CanStand() {
		return grid.Cell{}, invalidAt(s.source, "the %s %d %d is %s, but must be ice or land; rows and columns count from 0",
			name, s.row, s.column, tileNames[t])
	}
	return cell, nil
}

func firstWords(line scan.Line, limit int) []scan.Word {
	words := make([]scan.Word, 0, min(limit, 2))
	for word := range line.Words() {
		if words = append(words, word); len(words) == limit {
			break
		}
	}
	return words
}

func linesAsRows(lines []scan.Line) []scan.Word {
	rows := make([]scan.Word, len(lines))
	for i, line := range lines {
		rows[i] = scan.Word{Line: line.Number, Column: 1, Text: line.Text}
	}
	return rows
}

func invalidAt(word scan.Word, format string, args ...any) error {
	return solvers.InvalidAt(word.Line, word.Column, format, args...)
}

func tooLarge(line int) error {
	return solvers.InvalidAt(line, 0, "the maze is larger than the limit of 2,000 × 2,000 cells")
}
