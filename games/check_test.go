package games_test

import (
	"context"
	"strings"
	"testing"

	"hintline/games"
	"hintline/games/megaman"
)

// A countedPuzzle counts how often it is assessed, each of which is a solve.
type countedPuzzle struct {
	games.Puzzle
	games.Playable
	solves int
}

func (c *countedPuzzle) Assess(ctx context.Context, job games.Job) (games.Position, error) {
	c.solves++
	return c.Playable.Assess(ctx, job)
}

func TestASlipIsFoundByBisecting(t *testing.T) {
	req := mustRead(t, megaman.Game, strings.Repeat("x", 2001))
	counted := &countedPuzzle{Puzzle: req.Puzzle, Playable: req.Puzzle.(games.Playable)}
	req.Puzzle = counted
	check, err := games.NewRunner(games.RunnerConfig{}).Check(t.Context(), req, "R2×617 W R2×383")
	if err != nil || check.Slip == nil || check.Slip.Number != 618 || counted.solves > 12 {
		t.Errorf("got %+v, %v after %d solves", check.Slip, err, counted.solves)
	}
}
