package zombies

import (
	"math/bits"
	"slices"
)

// columns is a set of a lawn's columns.
type columns [(MaxSide + 63) / 64]uint64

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

// A battle is an attack in progress.
type battle struct {
	Frame
	cells                 []string
	rows, falling, rising []lane
	waiting               []Zombie // that have yet to enter
}

func newBattle(lawn *Lawn) *battle {
	width, height := lawn.Size()
	b := &battle{
		Frame: lawn.Start(), cells: lawn.rows, waiting: lawn.zombies,
		rows: make([]lane, height), falling: make([]lane, height+width), rising: make([]lane, height+width),
	}
	for _, lanes := range [][]lane{b.rows, b.falling, b.rising} {
		for i := range lanes {
			lanes[i].loaded = -1
		}
	}
	for row, cells := range lawn.rows {
		for column := range width {
			switch cell := cells[column]; cell {
			case Empty:
			case ThreeWay:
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
	return [3]*lane{&b.falling[row-column+b.Width], &b.rows[row], &b.rising[row+column]}
}

// advance plays the next move that has a zombie in it. It reports false if there is none, or if that move is a breach.
func (b *battle) advance() bool {
	b.Zombies = slices.DeleteFunc(b.Zombies, func(z Zombie) bool { return z.Health == 0 })
	switch {
	case len(b.Zombies) > 0 && b.Column(b.Zombies[0]) > 0:
		b.Move++
	case len(b.Zombies) == 0 && len(b.waiting) > 0:
		b.Move = b.waiting[0].Move
	default:
		return false
	}
	for ; len(b.waiting) > 0 && b.waiting[0].Move == b.Move; b.waiting = b.waiting[1:] {
		b.Zombies = append(b.Zombies, b.waiting[0])
	}
	for i := range b.Zombies {
		z := &b.Zombies[i]
		row, column := int(z.Row), b.Column(*z)
		if column < b.Intact[row] {
			b.destroyShooter(row, column)
		}
		falling, straight, rising := &b.falling[row-column+b.Width], &b.rows[row], &b.rising[row+column]
		falling.load(b.Move)
		straight.load(b.Move)
		rising.load(b.Move)
		hits := min(z.Health, straight.pellets)
		straight.pellets -= hits
		z.Health = absorbThreeWay(z.Health-hits, uint(column), &falling.unspent, &straight.unspent, &rising.unspent)
	}
	return true
}

// destroyShooter takes away the shooter in a cell that a zombie has reached, if there is one.
func (b *battle) destroyShooter(row, column int) {
	b.Intact[row] = column
	switch cell := b.cells[row][column]; cell {
	case Empty:
	case ThreeWay:
		for _, l := range b.lanes(row, column) {
			l.planted[column/64] &^= 1 << (column % 64)
			l.unspent[column/64] &^= 1 << (column % 64)
		}
	default:
		b.rows[row].power -= int64(cell - '0')
	}
}

// absorbThreeWay spends the S pellets from left of a column on a zombie there, in
// firing order, and returns its remaining health.
func absorbThreeWay(health int64, column uint, falling, straight, rising *columns) int64 {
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
