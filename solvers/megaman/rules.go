package megaman

import (
	"errors"

	"hintline/solvers"
)

// A Move takes one second. Its value is the number of squares that it goes to the right.
type Move int8

// The moves.
const (
	Left2 Move = iota - 2
	Left1
	Wait
	Right1
	Right2
)

func (m Move) String() string { return [...]string{"L2", "L1", "W", "R1", "R2"}[m-Left2] }

// A State is a run so far. The zero State is the start.
type State struct {
	Square, Second int
	Jumps          int // moves other than waiting
}

// ErrOutside is the error for a move that the rules forbid.
var ErrOutside = errors.New("leaves the level")

// Apply returns the state after a move. A move that falls is made.
func (l Level) Apply(s State, move Move) (State, error) {
	to := s.Square + int(move)
	if to < 0 || to > l.Goal() {
		return s, ErrOutside
	}
	if move != Wait {
		s.Jumps++
	}
	s.Square, s.Second = to, s.Second+1
	return s, nil
}

// Status says whether the player has fallen, or is across.
func (l Level) Status(s State) solvers.Status {
	switch {
	case !l.Holds(s.Square, s.Second):
		return solvers.Lost
	case s.Square == l.Goal():
		return solvers.Won
	}
	return solvers.Playing
}
