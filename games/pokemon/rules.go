package pokemon

import (
	"fmt"
	"slices"

	"hintline/games"
	"hintline/games/internal/grid"
	"hintline/solvers"
	"hintline/solvers/pokemon"
)

// rules are the library's rules from some position, in a player's words.
type rules struct{ opening pokemon.Position }

func (r rules) Start() pokemon.Position { return r.opening }

func (rules) Choices(at pokemon.Position) []games.Choice {
	return grid.Choices(func(move pokemon.Move) bool {
		_, forbidden := at.Press(move)
		return forbidden != nil
	})
}

func (rules) Apply(at pokemon.Position, name games.Move) (pokemon.Position, error) {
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

func (rules) Status(at pokemon.Position) (status solvers.Status, why string) {
	switch status = at.Status(); {
	case status != solvers.Lost:
		return status, ""
	case at.Fell():
		return status, "You fell at " + at.At().String() + "."
	}
	return status, "You left the floor at " + labelOf(at.Floor(), at.At()) + "."
}

func (r rules) goal() pokemon.Goal { return r.opening.Puzzle().Goal() }

// changeable holds the letters of what a move can change, and a player may have disturbed.
const changeable = "PKZOoTc"

// has reports whether the player's part of the floor has any of some letters.
func (r rules) has(letters string) bool {
	return slices.ContainsFunc(partOf(r.opening), func(c pokemon.Cell) bool { return isOneOf(r.opening.Letter(c), letters) })
}

// partOf lists the cells that are joined to the player's.
func partOf(at pokemon.Position) []pokemon.Cell { return at.Floor().Under(at.Facts()).Part(at.At()) }

// arrows converts moves that are known to be arrows.
func arrows(names []games.Move) (moves []pokemon.Move) {
	for _, name := range names {
		move, _ := grid.DirectionOf(name)
		moves = append(moves, move)
	}
	return moves
}

// replay makes moves that are known to be legal.
func replay(from pokemon.Position, moves []pokemon.Move) []pokemon.Step {
	steps, _ := from.Replay(moves)
	return steps
}

func movesIn(steps []pokemon.Step) (moves []pokemon.Move) {
	for _, s := range steps {
		moves = append(moves, s.Move)
	}
	return moves
}

func pushes(s pokemon.Step) bool { return s.Push != nil && !s.Push.Block }

func cracks(s pokemon.Step) bool { return s.Ended.Letter(s.Ended.At()) == pokemon.Cracked }

// disturbs reports whether a step moves, breaks or cracks something that leaving the floor puts back.
func disturbs(s pokemon.Step) bool {
	return s.Push != nil || s.Removed != nil || s.Turned != nil || cracks(s)
}

// clears reports whether a step removes a tree, a rock or a whirlpool.
func clears(s pokemon.Step) bool { return s.Removed != nil && s.Skills != nil }
