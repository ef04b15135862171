package pokemon

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"hintline/games"
	"hintline/games/internal/atlas"
	"hintline/games/text"
)

// Explain gives the plainest reason that the sketch proves, and marks where
// the player can come to rest without changing anything.
func (t *trip) Explain(ctx context.Context, job games.Job, _ games.OldAnswer) (games.Explanation, error) {
	from := games.After(t, job.Moves)
	var why games.Explanation
	scratch := t.emptyLayout()
	var onward []cell
	for c, moves := range spread(len(t.tiles), []cell{from.at}, func(at cell) []cell {
		onward = onward[:0]
		for d := direction(0); d < directions && !t.leaves(at) && ctx.Err() == nil; d++ {
			copy(scratch, from.layout)
			if r := t.press(scratch, at, d, nil); r.legal && !r.changed && !r.fell {
				onward = append(onward, r.at)
			}
		}
		return onward
	}) {
		if moves < far {
			why.Marks = append(why.Marks, int32(c))
		}
	}
	s, err := newSketch(ctx, job.Budget, t.course, from.at)
	if why.Unfinished = errors.Is(err, context.DeadlineExceeded) || errors.Is(err, context.Canceled); why.Unfinished {
		return why, nil
	} else if err != nil {
		return why, err
	}
	why.Lines = []string{t.reason(s, from)}
	return why, nil
}

func (t *trip) reason(s *sketch, from state) string {
	here := t.place(from)
	moves := spread(len(t.tiles), []cell{from.at}, func(c cell) []cell { return s.onward[c] })
	reached := func(c cell) bool { return moves[c] < far }
	joined := slices.ContainsFunc(t.partOf(from.at), func(place atlas.Cell) bool { return t.targets[t.cellAt(place)] })
	switch {
	case !joined && t.isTyped():
		return fmt.Sprintf("Walls part %s from %s.", here, t.goal.To)
	case !joined:
		return fmt.Sprintf("%s is in another part of this floor than %s: the way there, if any, is by other floors.", t.goal.To, here)
	case !slices.ContainsFunc(s.targetCells(), reached):
		return fmt.Sprintf("From %s, no moves stop at %s, whatever is moved on the way.", here, nameOf(t.shown, *t.goal.To))
	}
	for _, place := range t.goal.Crack {
		if !reached(t.cellAt(place)) {
			return fmt.Sprintf("The thin ice at %s cannot be reached from %s.", place, here)
		}
	}
	boulders, wanted := t.cellsWhere(func(t *tile) bool { return from.layout.has(t.boulder) }), 0
	for _, place := range t.goal.Boulders {
		goal := t.cellAt(place)
		if from.layout.has(t.tiles[goal].filled) {
			continue
		}
		wanted++
		if pushes := s.pushesTo(goal); !slices.ContainsFunc(boulders, func(c cell) bool { return pushes[c] < far }) {
			return fmt.Sprintf("No boulder can be pushed to %s.", place)
		}
	}
	if wanted > len(boulders) {
		return fmt.Sprintf("%s are needed, and the floor has %d within reach.", text.Count(wanted, "boulder"), len(boulders))
	}
	for i, gate := range t.shown.Gates {
		if !from.layout.hasAll(t.gates[i]) && s.movesToTarget(1 << i)[from.at] == far {
			return fmt.Sprintf("The way leads through the barrier at %s, and no route from %s both opens it and gets there.", gate.Cells[0], here)
		}
	}
	if len(t.goal.Crack) > 0 {
		return "Every path over the thin ice was tried: each leaves some of it whole, or is cut off."
	}
	if len(boulders) > 0 || slices.ContainsFunc(t.tiles, func(t tile) bool { return t.block|t.snowball != never || t.ground == atlas.ThinIce }) {
		return "Every order of moves was tried: what can be moved or cracked is never as the way needs it."
	}
	return "Every order of moves was tried."
}
