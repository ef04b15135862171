package pokemon

import (
	"context"
	"fmt"
	"slices"

	"hintline/games"
	"hintline/games/text"
	"hintline/solvers/pokemon"
)

// A detour is the way on, if the floor's trainer walks into a route after so many of its moves.
type detour struct {
	After int
	Moves []games.Move
}

// blockedByTrainer returns the request for going on once the floor's trainer has
// walked into a route, and after how many of its moves. It reports false if they cannot.
func (t *trip) blockedByTrainer(made []games.Move, route []pokemon.Step) (_ request, moves int, ok bool) {
	trainer := t.shown.Trainer
	if trainer == nil || t.request.trainer {
		return request{}, 0, false
	}
	seen := slices.IndexFunc(route, func(s pokemon.Step) bool { return s.After.At() == trainer.Sees })
	inTheWay := func(s pokemon.Step) bool { return slices.Contains(s.Path, trainer.WalksTo) }
	if seen < 0 || slices.IndexFunc(route, inTheWay) <= seen {
		return request{}, 0, false
	}
	r := t.request
	r.after, r.trainer, r.because, r.route = slices.Concat(r.after, arrows(made), movesIn(route[:seen+1])), true, "", nil
	return r, seen + 1, true
}

// wayRoundTrainer returns nil unless a trainer can walk into the route, and there is a way round.
func (t *trip) wayRoundTrainer(ctx context.Context, made []games.Move, route []pokemon.Step) (*detour, error) {
	r, moves, ok := t.blockedByTrainer(made, route)
	if !ok {
		return nil, nil
	}
	blocked, _, err := resolveID(r)
	if err != nil {
		return nil, nil //nolint:nilerr // the trainer stands on the moves that were made before
	}
	round, err := pokemon.SolveFrom(ctx, blocked.Start())
	if !round.Found {
		return nil, err
	}
	return &detour{moves, games.SolutionOf(round.Moves)}, nil
}

func notes(a answer) []string {
	detour := a.Details.Detour
	if detour == nil {
		return nil
	}
	trainer := a.Puzzle.Start().Floor().Trainer
	return []string{fmt.Sprintf("If the trainer at %s walks up to you on %s, after %s, go round from there: %s",
		trainer.At, trainer.Sees, text.Count(detour.After, "move"), text.Runs(detour.Moves))}
}
