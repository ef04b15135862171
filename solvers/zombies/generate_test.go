package zombies

import (
	"testing"

	"hintline/internal/testkit/conformance"
	"hintline/solvers"
)

func TestGreedReachesParOnlyOnEasy(t *testing.T) {
	conformance.CheckGreed(t, Game, func(p *puzzle, start solvers.Position) bool {
		_, pellets := p.greedy(start.BestScore + 1)
		return pellets == start.BestScore
	})
}
