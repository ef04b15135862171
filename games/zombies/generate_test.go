package zombies

import (
	"testing"

	"hintline/games"
	"hintline/internal/testkit/conformance"
	"hintline/solvers/zombies"
)

func TestGreedReachesParOnlyOnEasy(t *testing.T) {
	conformance.CheckGreed(t, Game, func(p *zombies.Lawn, start games.Position) bool {
		return len(greedy(p, start.BestScore+1)) == start.BestScore
	})
}
