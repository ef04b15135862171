package pokemon

import (
	"fmt"
	"slices"

	"hintline/games"
	"hintline/games/internal/grid"
	"hintline/solvers"
	"hintline/solvers/pokemon"
)

// A trip is also its own games.Rules: the library's rules, in a player's words.

func (t *trip) Start() pokemon.Position { return t.opening }

func (t *trip) Choices(at pokemon.Position) []games.Choice {
	return grid.Choices(func(move pokemon.Move) bool {
		_, forbidden := at.Press(move)
		return forbidden != nil
	})
}

func (t *trip) Apply(at pokemon.Position, name games.Move) (pokemon.Position, error) {
	move, err := grid.DirectionOf(name)
	if err != nil {
		return at, err
	}
	step, err := at.Press(move)
	if err != nil {
		return at, fmt.Errorf("%w from %s", err, at.At())
	}
	return step.After, nil
}

func (t *trip) Status(at pokemon.Position) (status solvers.Status, why string) {
	switch status = at.Status(); {
	case status != solvers.Lost:
		return status, ""
	case at.Fell():
		return status, "You fell at " + at.At().String() + "."
	}
	return status, "You left the floor at " + nameOf(t.shown, at.At()) + "."
}

// arrows converts moves that are known to be arrows.
func arrows(names []games.Move) (moves []pokemon.Move) {
	for _, name := range names {
		move, _ := grid.DirectionOf(name)
		moves = append(moves, move)
	}
	return moves
}

// replay makes moves that are known to be legal.
func replay(from pokemon.Position, moves ...[]pokemon.Move) []pokemon.Step {
	steps, _ := from.Replay(slices.Concat(moves...))
	return steps
}

// routeOf returns the steps of an answer's best solution.
func routeOf(a answer) []pokemon.Step {
	return replay(games.After(a.Puzzle, a.Job.Moves), arrows(a.Best()))
}

func movesIn(steps []pokemon.Step) (moves []pokemon.Move) {
	for _, s := range steps {
		moves = append(moves, s.Move)
	}
	return moves
}

func pushes(s pokemon.Step) bool { return s.Push != nil && !s.Push.Block }
