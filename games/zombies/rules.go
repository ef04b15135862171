package zombies

import (
	"fmt"
	"math/bits"
	"strconv"

	"hintline/games"
	"hintline/solvers"
)

const (
	empty    = '.'
	spreader = 'S'
)

type zombie struct{ move, row, health int64 }

// A puzzle is a lawn and the zombies that attack it.
type puzzle struct {
	lawn    []string // of dots, digits and S
	zombies []zombie // by move, then row
	text    func() string
}

// Start returns how many pellets the player has added to each row, which is the state of play.
func (p *puzzle) Start() []int64 { return make([]int64, len(p.lawn)) }

func (p *puzzle) Apply(added []int64, move games.Move) ([]int64, error) {
	row, err := strconv.Atoi(string(move))
	if err != nil || row < 0 || row >= len(added) {
		return added, fmt.Errorf("is not a row; give a number from 0 to %d", len(added)-1)
	}
	added[row]++
	return added, nil
}

// Status lets a lawn be solved with any number of pellets. Only a [defence] ends.
func (p *puzzle) Status([]int64) (solvers.Status, string) { return solvers.Playing, "" }

// columns is a set of a lawn's columns.
type columns [(maxSide + 63) / 64]uint64

// A lane is a row or a diagonal. It is reloaded when first used in a move, so
// lanes without zombies cost nothing.
type lane struct {
	planted, unspent columns // S shooters, and their pellets still flying
	power, pellets   int64   // the same for a row's numbered shooters
	loaded           int64   // the move that unspent and pellets belong to
}

func (l *lane) load(move int64) {
	if l.loaded != move {
		l.loaded, l.unspent, l.pellets = move, l.planted, l.power
	}
}

// A battle is the state between two moves.
type battle struct {
	lawn                  []string
	width                 int
	rows, falling, rising []lane
	intact                []int    // for each row, the columns that no zombie has reached
	alive                 []zombie // from left to right
}

func newBattle(lawn []string, added []int64) *battle {
	height, width := len(lawn), len(lawn[0])
	b := &battle{
		lawn: lawn, width: width, intact: make([]int, height),
		rows: make([]lane, height), falling: make([]lane, height+width), rising: make([]lane, height+width),
	}
	for _, lanes := range [][]lane{b.rows, b.falling, b.rising} {
		for i := range lanes {
			lanes[i].loaded = -1
		}
	}
	for row, cells := range lawn {
		b.intact[row], b.rows[row].power = width, added[row]
		for column := range width {
			switch cell := cells[column]; cell {
			case empty:
			case spreader:
				for _, l := range b.lanes(row, column) {
					l.planted[column/64] |= 1 << (column % 64)
				}
			default:
				b.rows[row].power += int64(cell - '0')
			}
		}
	}
	return b
}

// lanes returns the lanes through a cell, in the order in which the shooters
// of one column fire along them.
func (b *battle) lanes(row, column int) [3]*lane {
	return [3]*lane{&b.falling[row-column+b.width], &b.rows[row], &b.rising[row+column]}
}

// walked returns how many cells the leading zombie has come by that move.
func (b *battle) walked(move int64) int64 {
	if len(b.alive) == 0 {
		return 0
	}
	return move - b.alive[0].move
}

func (b *battle) breachedBy(move int64) bool { return b.walked(move) >= int64(b.width) }

// play makes one move, in which some zombies enter, and reports a breach.
func (b *battle) play(move int64, entering []zombie) (breached bool) {
	if b.breachedBy(move) {
		return true
	}
	b.alive = append(b.alive, entering...)
	survivors := b.alive[:0]
	for _, z := range b.alive {
		row, column := int(z.row), b.width-1-int(move-z.move)
		if column < b.intact[row] {
			b.destroyShooter(row, column)
		}
		falling, straight, rising := &b.falling[row-column+b.width], &b.rows[row], &b.rising[row+column]
		straight.load(move)
		hits := min(z.health, straight.pellets)
		straight.pellets -= hits
		if z.health -= hits; z.health == 0 {
			continue
		}
		falling.load(move)
		rising.load(move)
		if z.health = absorbSpread(z.health, uint(column), &falling.unspent, &straight.unspent, &rising.unspent); z.health > 0 {
			survivors = append(survivors, z)
		}
	}
	b.alive = survivors
	return false
}

// destroyShooter takes away the shooter in a cell that a zombie has reached, if there is one.
func (b *battle) destroyShooter(row, column int) {
	b.intact[row] = column
	switch cell := b.lawn[row][column]; cell {
	case empty:
	case spreader:
		for _, l := range b.lanes(row, column) {
			l.planted[column/64] &^= 1 << (column % 64)
			l.unspent[column/64] &^= 1 << (column % 64)
		}
	default:
		b.rows[row].power -= int64(cell - '0')
	}
}

// absorbSpread spends the S pellets from left of a column on a zombie there, in
// firing order, and returns its remaining health.
func absorbSpread(health int64, column uint, falling, straight, rising *columns) int64 {
	mask := uint64(1)<<(column%64) - 1
	for word := int(column / 64); word >= 0 && health > 0; word, mask = word-1, ^uint64(0) {
		f, s, r := falling[word]&mask, straight[word]&mask, rising[word]&mask
		if f|s|r == 0 {
			continue
		}
		if hits := int64(bits.OnesCount64(f) + bits.OnesCount64(s) + bits.OnesCount64(r)); hits <= health {
			health -= hits
			falling[word] ^= f
			straight[word] ^= s
			rising[word] ^= r
			continue
		}
		for health > 0 {
			nearest := uint64(1) << (bits.Len64((falling[word]|straight[word]|rising[word])&mask) - 1)
			for _, pellets := range [3]*uint64{&falling[word], &straight[word], &rising[word]} {
				if health > 0 && *pellets&nearest != 0 {
					*pellets ^= nearest
					health--
				}
			}
		}
	}
	return health
}
