package icemaze

import (
	"cmp"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"hintline/internal/text"
	"hintline/solvers"
)

// A spot is a start or finish, with where in the text it was given.
type spot struct {
	row, column int
	source      text.Word
}

// A draft is a maze as far as it has been read.
type draft struct {
	grid
	start, finish *spot
	breaks        *int
}

func parse(cleaned string, options solvers.Options) (solvers.Puzzle, error) {
	var d draft
	rest, err := d.cutSettings(unwrap(cleaned))
	if err != nil {
		return nil, err
	}
	rest = text.TrimProse(rest, isLetterRow)
	lines := make([]text.Line, 0, min(strings.Count(rest, "\n")+1, maxSide+3))
	for line := range text.Lines(rest) {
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
	read := draft.readLetters
	if d.start == nil && d.finish == nil && !hasStartMark(rest) && isNumber(firstWords(lines[0], 1)[0].Text) {
		read = draft.readDigits
	}
	m, err := read(d, lines)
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

func (d draft) maze() (m *maze, err error) {
	m = &maze{grid: d.grid}
	if d.breaks != nil {
		m.breaks = *d.breaks
	}
	if m.start, err = d.locate(d.start, "start", "S"); err != nil {
		return nil, err
	}
	if m.target, err = d.locate(d.finish, "finish", "F"); err != nil {
		return nil, err
	}
	return m, nil
}

func (d draft) locate(s *spot, name, mark string) (int32, error) {
	if s == nil {
		return 0, solvers.Invalid("the maze has no %s; mark it with %s, or add a line such as \"%s: 3 4\"", name, mark, name)
	}
	if s.row >= d.height || s.column >= d.width {
		return 0, invalidAt(s.source, "the %s %d %d is outside the grid; rows go from 0 to %d, and columns from 0 to %d",
			name, s.row, s.column, d.height-1, d.width-1)
	}
	cell := d.cell(s.row, s.column)
	if t := d.tiles[cell]; t != ice && t != land {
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
		start = strings.LastIndexFunc(before, isNotInName) + 1
		for start < len(before) && !utf8.RuneStart(before[start]) {
			start++
		}
		name = before[start:]
		if strings.EqualFold(name, breaksName) || strings.EqualFold(name, "start") || strings.EqualFold(name, "finish") {
			return name, start, end
		}
	}
	return "", 0, 0
}

func isNotInName(r rune) bool {
	return r >= utf8.RuneSelf || r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r)
}

// cutSettings reads settings such as "breaks: 2", and blanks them.
func (d *draft) cutSettings(s string) (string, error) {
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
			_, column := text.Place(line, start)
			name := text.Word{Line: number, Column: column, Text: strings.ToLower(typed)}
			values := firstWords(text.Line{Number: number, Text: text.Blank(line[:colonEnd]) + strings.TrimSuffix(line[colonEnd:], "\n")}, 2)
			last, err := d.set(name, values)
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
func (d *draft) set(name text.Word, values []text.Word) (last text.Word, err error) {
	target := &d.start
	if name.Text == "finish" {
		target = &d.finish
	}
	switch isBreaks := name.Text == breaksName; {
	case isBreaks && len(values) > 0:
		return values[0], d.setBreaks(values[0])
	case isBreaks:
		return last, invalidAt(name, "breaks needs a number, as in \"breaks: 2\"")
	case len(values) < 2:
		return last, invalidAt(name, "%s needs a row and a column, as in \"%s: 3 4\"", name.Text, name.Text)
	case *target != nil:
		return last, invalidAt(name, "the %s is given twice; keep one", name.Text)
	}
	*target, err = readSpot(values[0], values[1])
	return values[1], err
}

func (d *draft) setBreaks(word text.Word) error {
	if d.breaks != nil {
		return invalidAt(word, "the number of breaks is given twice; keep one")
	}
	n, err := readNumber(word, "the number of breaks", maxBreaks)
	d.breaks = &n
	return err
}

func readSpot(row, column text.Word) (s *spot, err error) {
	s = &spot{source: row}
	if s.row, err = readNumber(row, "a row", maxSide-1); err != nil {
		return nil, err
	}
	s.column, err = readNumber(column, "a column", maxSide-1)
	return s, err
}

func readNumber(word text.Word, what string, most int) (int, error) {
	n, err := strconv.Atoi(word.Text)
	if err != nil || n < 0 || n > most {
		return 0, invalidAt(word, "%s must be a whole number from 0 to %d, not %s", what, most, solvers.Quote(word.Text))
	}
	return n, nil
}

func firstWords(line text.Line, most int) []text.Word {
	words := make([]text.Word, 0, min(most, 2))
	for word := range line.Words() {
		if words = append(words, word); len(words) == most {
			break
		}
	}
	return words
}

// wordsAsRows undoes the turning of line ends into spaces.
func wordsAsRows(words []text.Word) []gridRow {
	rows := make([]gridRow, len(words))
	for i, word := range words {
		rows[i] = gridRow(word)
	}
	return rows
}

func linesAsRows(lines []text.Line) []gridRow {
	rows := make([]gridRow, len(lines))
	for i, line := range lines {
		rows[i] = gridRow{Line: line.Number, Column: 1, Text: line.Text}
	}
	return rows
}

func invalidAt(word text.Word, format string, args ...any) error {
	return solvers.InvalidAt(word.Line, word.Column, format, args...)
}

func tooLarge(line int) error {
	return solvers.InvalidAt(line, 0, "the maze is larger than the limit of 2,000 × 2,000 cells")
}
