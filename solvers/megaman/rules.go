package megaman

import (
	"slices"

	"hintline/solvers"
)

const (
	fixed       = 'x'
	gap         = '.'
	squareKinds = "x.12345"
	period      = 60 // seconds after which every level repeats
	longestJump = 2
)

// actions is indexed by the step to the right, plus longestJump.
var actions = [...]solvers.Move{"L2", "L1", "W", "R1", "R2"}

// holds reports whether a kind of square can be stood on in that second.
func holds(kind byte, second int) bool {
	if kind == fixed || kind == gap {
		return kind == fixed
	}
	n := int(kind - '0')
	return second%(n+1) == n
}

// A state is a run so far. The zero state is the start.
type state struct {
	square, second int
	effort         int // actions other than waiting
}

func (l level) goal() int { return len(l) - 1 }

func (l level) fallen(s state) bool { return !holds(l[s.square], s.second) }

// apply makes one move, which may be a fall.
func (l level) apply(s state, move solvers.Move) (state, error) {
	action := slices.Index(actions[:], move)
	step := action - longestJump
	to, number := s.square+step, s.second+1
	switch {
	case action < 0:
		return s, solvers.Invalid("move %d, %s, is not W, R1, R2, L1 or L2", number, solvers.Quote(string(move)))
	case s.square == l.goal():
		return s, solvers.Invalid("move %d, %s, comes after the level is won", number, move)
	case to < 0 || to > l.goal():
		return s, solvers.Invalid("move %d, %s, leaves the level", number, move)
	}
	if step != 0 {
		s.effort++
	}
	s.square, s.second = to, number
	return s, nil
}

// replay takes a fall for an error, since no run goes on from it.
func (l level) replay(moves []solvers.Move) (s state, err error) {
	for _, move := range moves {
		if s, err = l.apply(s, move); err != nil {
			return s, err
		}
		if l.fallen(s) {
			return s, solvers.Invalid("move %d, %s, falls: square %d has no block in that second", s.second, move, s.square+1)
		}
	}
	return s, nil
}

// trace returns the square that a legal run is on in each second, from 0.
func trace(moves ...[]solvers.Move) []int {
	squares := []int{0}
	for _, move := range slices.Concat(moves...) {
		squares = append(squares, squares[len(squares)-1]+slices.Index(actions[:], move)-longestJump)
	}
	return squares
}
