package pokemon

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"hintline/games"
	"hintline/games/text"
)

// blockedByTrainer returns the order for going on once the floor's trainer has
// walked into a route, and after how many of its moves. It reports false if they cannot.
func (t *trip) blockedByTrainer(made []games.Move, route []step) (_ order, moves int, ok bool) {
	trainer := t.shown.Trainer
	if trainer == nil || t.order[trainerKey] != "" {
		return nil, 0, false
	}
	seen := slices.IndexFunc(route, func(s step) bool { return t.place(s.after) == trainer.Sees })
	inTheWay := func(s step) bool { return slices.Contains(s.path, t.cellAt(trainer.WalksTo)) }
	if seen < 0 || slices.IndexFunc(route, inTheWay) <= seen {
		return nil, 0, false
	}
	return t.goingOn(made, route[:seen+1]).with(trainerKey, yes), seen + 1, true
}

// wayRoundTrainer returns a note with the way on, if a trainer can walk into the route.
func (t *trip) wayRoundTrainer(ctx context.Context, job games.Job, route []games.Move) ([]string, error) {
	if t.shown.Trainer == nil {
		return nil, nil
	}
	o, moves, ok := t.blockedByTrainer(job.Moves, t.steps(games.After(t, job.Moves), route))
	if !ok {
		return nil, nil
	}
	blocked, err := newTrip(o, t.shown, t.goal)
	if err != nil {
		return nil, nil //nolint:nilerr // the trainer stands on the moves that were made before
	}
	round, _, err := blocked.bestRoute(ctx, job.Budget, blocked.opening)
	if errors.Is(err, errNoRoute) {
		return nil, nil
	}
	trainer := t.shown.Trainer
	return []string{fmt.Sprintf("If the trainer at %s walks up to you on %s, after %s, go round from there: %s",
		trainer.At, trainer.Sees, text.Count(moves, "move"), text.Runs(round))}, err
}
