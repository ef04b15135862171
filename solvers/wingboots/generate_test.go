package wingboots

import (
	"testing"

	"hintline/internal/testkit/conformance"
	"hintline/solvers"
)

func TestGreedReachesParOnlyOnEasy(t *testing.T) {
	conformance.CheckGreed(t, Game, func(p *act, start solvers.Position) bool {
		s := p.greedy()
		return s.visited == len(start.Best) && s.used == start.BestScore
	})
}
