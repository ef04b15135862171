package zombies

import (
	"errors"
	"strings"
	"unicode/utf8"

	"hintline/games"
	"hintline/games/internal/scan"
	"hintline/games/text"
	"hintline/solvers"
	"hintline/solvers/zombies"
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

func read(cleaned string, _ games.Options) (*zombies.Lawn, *games.Question, error) {
	body, err := format.Split(cleaned)
	if err != nil {
		return nil, nil, err
	}
	d := &parser{source: body.Text}
	read := func() error { return d.readPlain(body) }
	if isLiteral(body.Text) {
		read = d.readLiterals
	}
	if err := read(); err != nil {
		return nil, nil, err
	}
	rows, err := d.lawn()
	if err != nil {
		return nil, nil, err
	}
	lawn, err := zombies.New(rows, d.zombies)
	if mistake, ok := errors.AsType[*solvers.InputError](err); ok && mistake.Line > len(rows) {
		err = d.errorAt(d.places[mistake.Line-len(rows)-1], "%s", mistake.Message)
	}
	return lawn, nil, err
}

func isRow(s string) bool { return s != "" && strings.TrimLeft(s, " .0123456789Ss") == "" }
func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func (d *parser) errorAt(offset int, format string, args ...any) error {
	line, column := scan.Place(d.source, offset)
	return solvers.InvalidAt(line, column, format, args...)
}

func (d *parser) addZombie(z zombie, at int) error {
	if len(d.zombies) == zombies.MaxZombies {
		return d.errorAt(at, "there are too many zombies; the limit is 100,000")
	}
	d.zombies, d.places = append(d.zombies, z), append(d.places, at)
	return nil
}

func (d *parser) lawn() ([]string, error) {
	if len(d.rows) == 0 {
		return nil, solvers.Invalid("there is no lawn; give its rows, such as 3.S...., and then the zombies")
	}
	if len(d.rows) > zombies.MaxSide {
		return nil, d.errorAt(d.rows[zombies.MaxSide].at, "the lawn has too many rows; the limit is %d", zombies.MaxSide)
	}
	lawn := make([]string, len(d.rows))
	for i, row := range d.rows {
		if row.text == "" || len(row.text) > zombies.MaxSide {
			return nil, d.errorAt(row.at, "this row has %s; a row has from 1 to %d", text.Count(len(row.text), "cell"), zombies.MaxSide)
		}
		cells := []byte(row.text)
		for j, cell := range cells {
			switch {
			case cell == ' ':
				cells[j] = zombies.Empty
			case cell == 's':
				cells[j] = zombies.ThreeWay
			case cell != zombies.Empty && cell != zombies.ThreeWay && !isDigit(cell):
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
