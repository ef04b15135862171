package icemaze

import (
	"testing"

	"hintline/internal/testkit/conformance"
	"hintline/solvers"
)

func TestGreedReachesParOnlyOnEasy(t *testing.T) {
	conformance.CheckGreed(t, Game, func(p *maze, start solvers.Position) bool {
		return p.greedyWinsIn(start.BestScore)
	})
}
