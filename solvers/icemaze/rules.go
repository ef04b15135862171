package icemaze

import (
	"errors"
	"maps"
	"slices"

	"hintline/solvers"
)

// A State is a run so far. A maze m begins in State{At: m.Start}.
type State struct {
	At     solvers.Cell
	Broken map[solvers.Cell]bool // the boulders that are land by now
}

// ErrBlocked is the error for a move that cannot leave its cell.
var ErrBlocked = errors.New("is blocked")

// Apply returns the state after a move, and leaves s as it was. A move into
// a hole is made, and no move leads out again.
func (m Maze) Apply(s State, move solvers.Direction) (State, error) {
	if m.At(s.At) == Hole {
		return s, nil
	}
	end, next := s.At, move.From(s.At)
	for m.At(next) == Ice {
		end, next = next, move.From(next)
	}
	switch t := m.At(next); {
	case t == Land || t == Hole || s.Broken[next]:
		return State{next, s.Broken}, nil
	case end != s.At:
		return State{end, s.Broken}, nil
	case t == Boulder && len(s.Broken) < m.Breaks:
		broken := map[solvers.Cell]bool{next: true}
		maps.Copy(broken, s.Broken)
		return State{next, broken}, nil
	}
	return s, ErrBlocked
}

// Status says whether the player has fallen, or rests on the finish.
func (m Maze) Status(s State) solvers.Status {
	switch {
	case s.At == m.Finish:
		return solvers.Won
	case m.At(s.At) == Hole:
		return solvers.Lost
	}
	return solvers.Playing
}

// From returns the maze that is left in a state: it starts where the player is,
// the broken boulders are land, and their breaks are spent.
func (m Maze) From(s State) Maze {
	m.Start, m.Breaks = s.At, m.Breaks-len(s.Broken)
	if len(s.Broken) > 0 {
		m.tiles = slices.Clone(m.tiles)
	}
	for c := range s.Broken {
		m.Row(c.Row)[c.Column] = Land
	}
	return m
}
