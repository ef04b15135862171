package megaman

import (
	"errors"
	"fmt"
	"slices"

	"hintline/games"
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
var actions = [...]games.Move{"L2", "L1", "W", "R1", "R2"}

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

func (level) Start() state { return state{} }

func (l level) Apply(s state, move games.Move) (state, error) {
	action := slices.Index(actions[:], move)
	to := s.square + action - longestJump
	switch {
	case action < 0:
		return s, errors.New("is not W, R1, R2, L1 or L2")
	case to < 0 || to > l.goal():
		return s, errors.New("leaves the level")
	case to != s.square:
		s.effort++
	}
	s.square, s.second = to, s.second+1
	return s, nil
}

func (l level) Status(s state) (solvers.Status, string) {
	switch {
	case !holds(l[s.square], s.second):
		return solvers.Lost, fmt.Sprintf("You fell: square %d has no block at second %d.", s.square+1, s.second)
	case s.square == l.goal():
		return solvers.Won, ""
	}
	return solvers.Playing, ""
}

// squares returns the square that a legal run is on in each second, from 0.
func (l level) squares(moves ...[]games.Move) []int {
	squares := []int{0}
	for _, s := range games.Steps(l, l.Start(), slices.Concat(moves...)) {
		squares = append(squares, s.square)
	}
	return squares
}
