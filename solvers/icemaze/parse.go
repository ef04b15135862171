package icemaze

import (
	"cmp"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"hintline/internal/text"
	"hintline/solvers"
	"hintline/solvers/internal/scan"
)

// An endpoint is a start or finish, with where in the text it was given.
type endpoint struct {
	row, column int
	source      scan.Word
}

// A parser holds a maze as far as it has been read.
type parser struct {
	grid
	start, finish *endpoint
	breaks        *int
}

func parse(cleaned string, options solvers.Options) (solvers.Puzzle, error) {
	var p parser
	rest, err := p.cutSettings(scan.Unwrap(cleaned))
	if err != nil {
		return nil, err
	}
	rest = scan.TrimProse(rest, isLetterRow)
	lines := make([]scan.Line, 0, min(strings.Count(rest, "\n")+1, maxSide+3))
	for line := range scan.Lines(rest) {
		if len(lines) == maxSide+3 {
			return nil, tooLarge(line.Number)
		}
		if strings.ContainsFunc(line.Text, func(r rune) bool { return !strings.ContainsRune(separators, r) }) {
			lines = append(lines, line)
		}
	}
	if len(lines) == 0 {
		return nil, solvers.Invalid("there is no grid; write rows such as S..# and #..F")
	}
	read := parser.readLetters
	startsWithNumber := scan.IsDigits(strings.TrimPrefix(firstWords(lines[0], 1)[0].Text, "-"))
	hasStartMark := strings.Contains(rest, "S") || strings.Contains(rest, "s") || strings.Contains(rest, "🧍")
	if p.start == nil && p.finish == nil && startsWithNumber && !hasStartMark {
		read = parser.readDigits
	}
	m, err := read(p, lines)
	if err != nil {
		return nil, err
	}
	if breaks, given := options.Number(breaksName); given {
		m.breaks = breaks
	}
	if err := cmp.Or(m.choose(&m.start, fromOption, options), m.choose(&m.target, toOption, options)); err != nil {
		return nil, err
	}
	m.text = sync.OnceValue(m.canonical)
	return m, nil
}

func (p parser) maze() (m *maze, err error) {
	m = &maze{grid: p.grid}
	if p.breaks != nil {
		m.breaks = *p.breaks
	}
	if m.start, err = p.locate(p.start, "start", "S"); err != nil {
		return nil, err
	}
	if m.target, err = p.locate(p.finish, "finish", "F"); err != nil {
		return nil, err
	}
	return m, nil
}

func (p parser) locate(s *endpoint, name, mark string) (int32, error) {
	if s == nil {
		return 0, solvers.Invalid("the maze has no %s; mark it with %s, or add a line such as \"%s: 3 4\"", name, mark, name)
	}
	if s.row >= p.height || s.column >= p.width {
		return 0, invalidAt(s.source, "the %s %d %d is outside the grid; rows go from 0 to %d, and columns from 0 to %d",
			name, s.row, s.column, p.height-1, p.width-1)
	}
	cell := p.cell(s.row, s.column)
	if t := p.tiles[cell]; t != ice && t != land {
		return 0, invalidAt(s.source, "the %s %d %d is %s, but must be ice or land; rows and columns count from 0",
			name, s.row, s.column, tileNames[t])
	}
	return cell, nil
}

// findSetting returns the name of the first setting in s, as it was typed, where
// that begins, and where its colon ends. A regular expression would take seconds
// over megabytes.
func findSetting(s string) (name string, start, end int) {
	for end < len(s) {
		if end++; s[end-1] != ':' && s[end-1] != '=' {
			continue
		}
		before := strings.TrimRight(s[:end-1], " \t\"'")
		start = len(strings.TrimRightFunc(before, isInName))
		name = before[start:]
		if strings.EqualFold(name, breaksName) || strings.EqualFold(name, "start") || strings.EqualFold(name, "finish") {
			return name, start, end
		}
	}
	return "", 0, 0
}

func isInName(r rune) bool { return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) }

// cutSettings reads settings such as "breaks: 2", and blanks them.
func (p *parser) cutSettings(s string) (string, error) {
	if !strings.Contains(s, ":") && !strings.Contains(s, "=") {
		return s, nil
	}
	var out strings.Builder
	number := 0
	for line := range strings.Lines(s) {
		number++
		for strings.Contains(line, ":") || strings.Contains(line, "=") {
			typed, start, colonEnd := findSetting(line)
			if typed == "" {
				break
			}
			_, column := scan.Place(line, start)
			name := scan.Word{Line: number, Column: column, Text: strings.ToLower(typed)}
			values := firstWords(scan.Line{Number: number, Text: text.Blank(line[:colonEnd]) + strings.TrimSuffix(line[colonEnd:], "\n")}, 2)
			last, err := p.set(name, values)
			if err != nil {
				return "", err
			}
			end := colonEnd + last.Column - 1 - len(text.Blank(line[:colonEnd])) + len(last.Text)
			line = line[:start] + text.Blank(line[start:end]) + line[end:]
		}
		out.WriteString(line)
	}
	return out.String(), nil
}

// set stores one setting, and returns the last of the values that it used.
func (p *parser) set(name scan.Word, values []scan.Word) (last scan.Word, err error) {
	target := &p.start
	if name.Text == "finish" {
		target = &p.finish
	}
	switch isBreaks := name.Text == breaksName; {
	case isBreaks && len(values) > 0:
		return values[0], p.setBreaks(values[0])
	case isBreaks:
		return last, invalidAt(name, "breaks needs a number, as in \"breaks: 2\"")
	case len(values) < 2:
		return last, invalidAt(name, "%s needs a row and a column, as in \"%s: 3 4\"", name.Text, name.Text)
	case *target != nil:
		return last, invalidAt(name, "the %s is given twice; keep one", name.Text)
	}
	*target, err = readEndpoint(values[0], values[1])
	return values[1], err
}

func (p *parser) setBreaks(word scan.Word) error {
	if p.breaks != nil {
		return invalidAt(word, "the number of breaks is given twice; keep one")
	}
	n, err := readNumber(word, "the number of breaks", maxBreaks)
	p.breaks = &n
	return err
}

func readEndpoint(row, column scan.Word) (s *endpoint, err error) {
	s = &endpoint{source: row}
	if s.row, err = readNumber(row, "a row", maxSide-1); err != nil {
		return nil, err
	}
	s.column, err = readNumber(column, "a column", maxSide-1)
	return s, err
}

func readNumber(word scan.Word, what string, limit int) (int, error) {
	n, err := strconv.Atoi(word.Text)
	if err != nil || n < 0 || n > limit {
		return 0, invalidAt(word, "%s must be a whole number from 0 to %d, not %s", what, limit, solvers.Quote(word.Text))
	}
	return n, nil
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
