package icemaze

import (
	"encoding/binary"
	"slices"
	"unicode/utf8"

	"hintline/games/internal/scan"
	"hintline/games/text"
	"hintline/solvers"
	"hintline/solvers/icemaze"
)

const separators = scan.Separators + `"'`

// What a character can stand for, besides a tile.
const (
	startMark = boulder + 1 + iota
	finishMark
	separator
	unknown
)

// An alphabet is the characters of one form.
type alphabet struct {
	ascii [utf8.RuneSelf]tile
	emoji map[rune]tile
	help  string
	ice   string
}

var (
	digits  = newAlphabet("0 for ice, 1 for a wall, 2 for land, 3 for a hole or 4 for a boulder", "0", "1", "2", "3", "4")
	letters = newAlphabet(". for ice, # for a wall, ~ for land, H for a hole, B for a boulder, S for the start or F for the finish",
		iceMarks, "#0Oo⬛🧱", "~🟩🟫", "Hh🕳", "Bb🪨", "Ss🧍", "FfGgEe🏁",
		"🏻🏼🏽🏾🏿♀♂") // a keyboard adds these to 🧍, so they count as separators
)

// newAlphabet takes the spellings of each tile, in the tiles' order.
func newAlphabet(help string, spellings ...string) *alphabet {
	a := &alphabet{emoji: map[rune]tile{}, help: help, ice: spellings[ice][:1]}
	for i := range a.ascii {
		a.ascii[i] = unknown
	}
	for _, r := range separators {
		a.ascii[r] = separator
	}
	for t, spelling := range spellings {
		for _, r := range spelling {
			if r < utf8.RuneSelf {
				a.ascii[r] = tile(t)
			} else {
				a.emoji[r] = tile(t)
			}
		}
	}
	return a
}

func (a *alphabet) read(r rune) tile {
	if r < utf8.RuneSelf {
		return a.ascii[r]
	}
	if t, known := a.emoji[r]; known {
		return t
	}
	return unknown
}

// readASCII appends the tiles that s begins with, up to the first character that
// needs more care, and counts the bytes that it read.
func (a *alphabet) readASCII(cells []tile, s string, limit int) (_ []tile, read int) {
	count, room := len(cells), min(len(cells)+len(s), limit)
	cells = slices.Grow(cells, room-count)[:room]
	if a == digits {
		spaced := readSpacedDigits(cells[count:], s)
		count, read = count+spaced, 2*spaced
	}
	for ; read < len(s) && count < len(cells) && s[read] < utf8.RuneSelf; read++ {
		if t := a.ascii[s[read]]; t <= boulder {
			cells[count] = t
			count++
		} else if t != separator {
			break
		}
	}
	return cells[:count], read
}

// readSpacedDigits reads the usual form of large mazes four cells at a time, and counts them.
func readSpacedDigits(cells []tile, s string) (count int) {
	const zeros, three, tooHigh = 0x2030203020302030, 0x0003000300030003, 0xfff8fff8fff8fff8
	for ; len(s) >= 8 && count+4 <= len(cells); s, count = s[8:], count+4 {
		word := binary.LittleEndian.Uint64([]byte(s[:8])) ^ zeros
		if (word|(word+three))&tooHigh != 0 {
			break
		}
		*(*[4]tile)(cells[count:]) = [4]tile{tile(word), tile(word >> 16), tile(word >> 32), tile(word >> 48)}
	}
	return count
}

// readGrid fills the parser's grid, and notes the marks in it. A row is held as one word.
func (p *parser) readGrid(rows []scan.Word, a *alphabet) error {
	if len(rows) == 0 {
		return solvers.Invalid("the grid is missing; put its rows below the numbers")
	}
	rows, err := p.fillEmptyCells(rows, a)
	if err != nil {
		return err
	}
	if p.alphabet = a; len(rows) > maxSide {
		return tooLarge(rows[maxSide].Line)
	}
	var cells []tile
	for i, row := range rows {
		if cells, err = p.readRow(cells[:0], i, row, a, maxSide); err != nil {
			return err
		}
		if i == 0 {
			p.Grid = icemaze.NewGrid(len(cells), len(rows))
		}
		if len(cells) != p.Width() {
			return unevenRows(rows, a)
		}
		copy(p.Row(i), cells)
	}
	return nil
}

// unevenRows blames the row that differs from most.
func unevenRows(rows []scan.Word, a *alphabet) error {
	lengths := make([]int, len(rows))
	for i, row := range rows {
		for _, r := range row.Text {
			if a.read(r) != separator {
				lengths[i]++
			}
		}
	}
	odd, usual := scan.OddOneOut(lengths)
	return invalidAt(rows[odd], "this row has %s, but the grid is %d wide; all rows must be equally long", text.Count(lengths[odd], "cell"), usual)
}

func (p *parser) readRow(cells []tile, index int, row scan.Word, a *alphabet, limit int) ([]tile, error) {
	cells, read := a.readASCII(cells, row.Text, limit)
	column := row.Column - 1 + read
	for _, r := range row.Text[read:] {
		column++
		t := a.read(r)
		if t == separator {
			continue
		}
		if t > boulder {
			source := scan.Word{Line: row.Line, Column: column, Text: string(r)}
			if t == unknown && (r == 'X' || r == 'x') {
				return nil, invalidAt(source, "%s is not a cell, since other programs use it for a wall, a hole, the player or the goal; use %s",
					solvers.Quote(source.Text), a.help)
			} else if t == unknown {
				return nil, invalidAt(source, "%s is not a cell; use %s", solvers.Quote(source.Text), a.help)
			}
			if err := p.mark(t, &endpoint{index, len(cells), source}); err != nil {
				return nil, err
			}
			t = land
		}
		if len(cells) == limit {
			return nil, tooLarge(row.Line)
		}
		cells = append(cells, t)
	}
	return cells, nil
}

func (p *parser) mark(mark tile, s *endpoint) error {
	target, name := &p.start, "start"
	if mark == finishMark {
		target, name = &p.finish, "finish"
	}
	if *target != nil {
		return invalidAt(s.source, "%s is a second %s; a maze has just one", solvers.Quote(s.source.Text), name)
	}
	*target = s
	return nil
}
