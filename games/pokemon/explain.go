package pokemon

import (
	"context"
	"errors"
	"fmt"

	"hintline/games"
	"hintline/games/text"
	"hintline/solvers/pokemon"
)

// explain says why there is no route. It marks, by their index in reading order,
// the cells where the player can come to rest without changing anything.
func explain(ctx context.Context, a answer) (why games.Explanation, err error) {
	t, from := a.Puzzle, games.After(a.Puzzle, a.Job.Moves)
	for _, c := range from.RestingCells() {
		why.Marks = append(why.Marks, int32(c.Row*t.shown.Width()+c.Column))
	}
	reason, err := pokemon.Explain(ctx, from)
	if why.Unfinished = errors.Is(err, context.DeadlineExceeded) || errors.Is(err, context.Canceled); why.Unfinished {
		return why, nil
	}
	why.Lines = []string{t.sentenceFor(reason, from.At())}
	return why, err
}

func (t *trip) sentenceFor(reason pokemon.Reason, here pokemon.Cell) string {
	switch cause := reason.Cause; {
	case cause == pokemon.WalledOff && t.isTyped():
		return fmt.Sprintf("Walls part %s from %s.", here, t.goal.To)
	case cause == pokemon.WalledOff:
		return fmt.Sprintf("%s is in another part of this floor than %s: the way there, if any, is by other floors.", t.goal.To, here)
	case cause == pokemon.NoStop:
		return fmt.Sprintf("From %s, no moves stop at %s, whatever is moved on the way.", here, nameOf(t.shown, *t.goal.To))
	case cause == pokemon.IceOutOfReach:
		return fmt.Sprintf("The thin ice at %s cannot be reached from %s.", reason.At, here)
	case cause == pokemon.NoBoulderCanArrive:
		return fmt.Sprintf("No boulder can be pushed to %s.", reason.At)
	case cause == pokemon.TooFewBoulders:
		return fmt.Sprintf("%s are needed, and the floor has %d within reach.", text.Count(reason.Needed, "boulder"), reason.Boulders)
	case cause == pokemon.GateShut:
		return fmt.Sprintf("The way leads through the barrier at %s, and no route from %s both opens it and gets there.", reason.At, here)
	case len(t.goal.Crack) > 0:
		return "Every path over the thin ice was tried: each leaves some of it whole, or is cut off."
	case t.has(changeable):
		return "Every order of moves was tried: what can be moved or cracked is never as the way needs it."
	}
	return "Every order of moves was tried."
}
