package heatmap

import (
	"testing"

	"hintline/internal/testkit/conformance"
	"hintline/solvers"
)

func TestGreedReachesParOnlyOnEasy(t *testing.T) {
	conformance.CheckGreed(t, Game, func(p *paper, start solvers.Position) bool {
		return p.greedyWinsIn(start.BestScore)
	})
}
