package wingboots

import (
	"testing"

	"hintline/games"
	"hintline/internal/testkit/conformance"
	"hintline/solvers/wingboots"
)

func TestGreedReachesParOnlyOnEasy(t *testing.T) {
	conformance.CheckGreed(t, Game, func(p *wingboots.Act, start games.Position) bool {
		s := greedy(p)
		return s.Visited == len(start.Best) && s.Used == start.BestScore
	})
}
