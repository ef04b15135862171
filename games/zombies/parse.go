package zombies

import (
	"cmp"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"hintline/games"
	"hintline/games/internal/scan"
	"hintline/games/text"
	"hintline/solvers"
)

const (
	maxSide    = 200
	maxZombies = 100_000
	maxNumber  = 1_000_000_000_000
)

// A token is a piece of the input, with its byte offset.
type token struct {
	text string
	at   int
}

// A parser holds a puzzle as read, with the places that its errors need.
type parser struct {
	source  string
	rows    []token
	zombies []zombie
	places  []int // of the zombies
}

func parse(cleaned string, _ games.Options) (games.OldPuzzle, error) {
	body, err := format.Split(cleaned)
	if err != nil {
		return nil, err
	}
	d := &parser{source: body.Text}
	read := func() error { return d.readPlain(body) }
	if isLiteral(body.Text) {
		read = d.readLiterals
	}
	if err := read(); err != nil {
		return nil, err
	}
	lawn, err := d.lawn()
	if err != nil {
		return nil, err
	}
	zombies, err := d.sortedZombies()
	if err != nil {
		return nil, err
	}
	p := &puzzle{lawn: lawn, zombies: zombies}
	p.text = sync.OnceValue(p.canonical)
	return p, nil
}

func isRow(s string) bool { return s != "" && strings.TrimLeft(s, " .0123456789Ss") == "" }
func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func (d *parser) errorAt(offset int, format string, args ...any) error {
	line, column := scan.Place(d.source, offset)
	return solvers.InvalidAt(line, column, format, args...)
}

func (d *parser) addZombie(z zombie, at int) error {
	if len(d.zombies) == maxZombies {
		return d.errorAt(at, "there are too many zombies; the limit is 100,000")
	}
	d.zombies, d.places = append(d.zombies, z), append(d.places, at)
	return nil
}

func (d *parser) lawn() ([]string, error) {
	if len(d.rows) == 0 {
		return nil, solvers.Invalid("there is no lawn; give its rows, such as 3.S...., and then the zombies")
	}
	if len(d.rows) > maxSide {
		return nil, d.errorAt(d.rows[maxSide].at, "the lawn has too many rows; the limit is %d", maxSide)
	}
	lawn := make([]string, len(d.rows))
	for i, row := range d.rows {
		if row.text == "" || len(row.text) > maxSide {
			return nil, d.errorAt(row.at, "this row has %s; a row has from 1 to %d", text.Count(len(row.text), "cell"), maxSide)
		}
		cells := []byte(row.text)
		for j, cell := range cells {
			switch {
			case cell == ' ':
				cells[j] = empty
			case cell == 's':
				cells[j] = spreader
			case cell != empty && cell != spreader && !isDigit(cell):
				r, _ := utf8.DecodeRuneInString(row.text[j:])
				return nil, d.errorAt(row.at+j, "%s is not a lawn cell; use a dot, a digit or S", solvers.Quote(string(r)))
			}
		}
		lawn[i] = string(cells)
	}
	lengths := make([]int, len(lawn))
	for i, row := range lawn {
		lengths[i] = len(row)
	}
	if odd, usual := scan.OddOneOut(lengths); odd >= 0 {
		return nil, d.errorAt(d.rows[odd].at, "this row has %s, but the lawn is %d wide; make the rows equal, with dots for empty cells",
			text.Count(lengths[odd], "cell"), usual)
	}
	return lawn, nil
}

func byEntry(a, b zombie) int { return cmp.Compare(a.move*maxSide+a.row, b.move*maxSide+b.row) }

// sortedZombies checks the zombies and returns them in the order in which they enter.
func (d *parser) sortedZombies() ([]zombie, error) {
	for i, z := range d.zombies {
		switch {
		case max(z.move, z.row, z.health) > maxNumber:
			return nil, d.errorAt(d.places[i], "this zombie has too large a number; the limit is 10^12")
		case z.row >= int64(len(d.rows)):
			return nil, d.errorAt(d.places[i], "this zombie is in row %d, but the lawn's rows are 0 to %d", z.row, len(d.rows)-1)
		case z.health == 0:
			return nil, d.errorAt(d.places[i], "this zombie has no health; give it at least 1")
		}
	}
	sorted := d.zombies
	if !slices.IsSortedFunc(sorted, byEntry) {
		sorted = slices.Clone(sorted)
		slices.SortFunc(sorted, byEntry)
	}
	for i := 1; i < len(sorted); i++ {
		if z := sorted[i]; byEntry(sorted[i-1], z) == 0 {
			last := len(d.zombies) - 1
			for byEntry(d.zombies[last], z) != 0 {
				last--
			}
			return nil, d.errorAt(d.places[last], "two zombies enter row %d on move %d; give one of them another move or row", z.row, z.move)
		}
	}
	return sorted, nil
}
