// Package zombies tells whether a Plants and Zombies lawn holds.
//
// Each move the zombies step left, new ones enter, and they destroy the
// shooters they stand on. Then the numbered shooters fire straight, and the S
// shooters fire three ways, from right to left and top to bottom. A pellet
// takes 1 health from the first zombie on its line. The lawn falls when a
// zombie leaves column 0. A player may add pellets: each is one more straight
// shot a move in its row, from behind column 0.
//
// The state is the zombies on the lawn, and the shooters that they have not
// reached. Pellets fly right, so what hits a zombie depends only on the zombies
// to its left. Taking them from left to right, with a bitset of unspent S
// pellets for each row and diagonal, is therefore exact. A zombie costs a few
// word operations for each move that it lives, and an empty lawn costs nothing.
// The lawn's size bounds the memory, at a few megabytes.
package zombies

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"hintline/solvers"
)

// The limits of a lawn.
const (
	MaxSide    = 200
	MaxZombies = 100_000
	MaxNumber  = 1_000_000_000_000 // of a zombie's move or health
)

// The kinds of cell besides the digits, which shoot that many pellets straight.
const (
	Empty    = '.'
	ThreeWay = 'S'
)

// A Zombie enters the last column of a row on a move. Both are counted from 0.
type Zombie struct{ Move, Row, Health int64 }

func byEntry(a, b Zombie) int { return cmp.Compare(a.Move*MaxSide+a.Row, b.Move*MaxSide+b.Row) }

// A Lawn is a puzzle: the shooters, and the zombies that attack them. It never changes.
type Lawn struct {
	rows    []string
	zombies []Zombie // by move, then row
}

// New returns a lawn, whose zombies may be given in any order. The error is a
// *solvers.InputError, whose line counts the rows and then the zombies, from 1.
func New(rows []string, zombies []Zombie) (*Lawn, error) {
	if len(rows) == 0 || len(rows) > MaxSide || len(zombies) > MaxZombies {
		return nil, solvers.Invalid("a lawn has from 1 to %d rows, and at most 100,000 zombies", MaxSide)
	}
	for i, row := range rows {
		if row == "" || len(row) > MaxSide || len(row) != len(rows[0]) || strings.Trim(row, ".0123456789S") != "" {
			return nil, solvers.InvalidAt(i+1, 0, "the rows must be equally long, with 1 to %d cells that are each a dot, a digit or S", MaxSide)
		}
	}
	entries := make(map[int64]bool, len(zombies))
	for i, z := range zombies {
		switch line := len(rows) + i + 1; {
		case max(z.Move, z.Row, z.Health) > MaxNumber:
			return nil, solvers.InvalidAt(line, 0, "this zombie has too large a number; the limit is 10^12")
		case min(z.Move, z.Row, z.Health) < 0:
			return nil, solvers.InvalidAt(line, 0, "this zombie has a negative number")
		case z.Row >= int64(len(rows)):
			return nil, solvers.InvalidAt(line, 0, "this zombie is in row %d, but the lawn's rows are 0 to %d", z.Row, len(rows)-1)
		case z.Health == 0:
			return nil, solvers.InvalidAt(line, 0, "this zombie has no health; give it at least 1")
		case entries[z.Move*MaxSide+z.Row]:
			return nil, solvers.InvalidAt(line, 0, "two zombies enter row %d on move %d; give one of them another move or row", z.Row, z.Move)
		}
		entries[z.Move*MaxSide+z.Row] = true
	}
	return &Lawn{slices.Clone(rows), slices.SortedFunc(slices.Values(zombies), byEntry)}, nil
}

// Parse reads a lawn such as {"lawn":["2..","S.."],"zombies":[[0,1,5]]}, where
// a zombie is its move, row and health. The error is a *solvers.InputError.
func Parse(text string) (*Lawn, error) {
	var form struct {
		Lawn    []string
		Zombies [][]*int64
	}
	if err := json.Unmarshal([]byte(text), &form); err != nil || form.Zombies == nil {
		return nil, solvers.Invalid(`a lawn is JSON such as {"lawn":["2.."],"zombies":[[0,0,5]]}`)
	}
	zombies := make([]Zombie, len(form.Zombies))
	for i, z := range form.Zombies {
		if len(z) != 3 || slices.Contains(z, nil) {
			return nil, solvers.Invalid("zombie %d is not three numbers: move, row and health", i+1)
		}
		zombies[i] = Zombie{*z[0], *z[1], *z[2]}
	}
	return New(form.Lawn, zombies)
}

// String returns the canonical text, which Parse reads.
// It is JSON, since plain rows of digits alone could be taken for numbers.
func (l *Lawn) String() string {
	out := fmt.Appendf(nil, `{"lawn":["%s"],"zombies":[`, strings.Join(l.rows, `","`))
	for _, z := range l.zombies {
		out = fmt.Appendf(out, "[%d,%d,%d],", z.Move, z.Row, z.Health)
	}
	return strings.TrimSuffix(string(out), ",") + "]}"
}

// Size returns how many columns and rows the lawn has.
func (l *Lawn) Size() (width, height int) { return len(l.rows[0]), len(l.rows) }

// Rows returns the cells, from the top row down.
func (l *Lawn) Rows() []string { return slices.Clone(l.rows) }

// Zombies returns the zombies, by move and then row.
func (l *Lawn) Zombies() []Zombie { return slices.Clone(l.zombies) }
