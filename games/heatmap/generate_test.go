package heatmap

import (
	"testing"

	"hintline/games"
	"hintline/internal/testkit/conformance"
	"hintline/solvers/heatmap"
)

func TestGreedReachesParOnlyOnEasy(t *testing.T) {
	conformance.CheckGreed(t, Game, func(p *heatmap.Paper, start games.Position) bool {
		return greedyWinsIn(p, start.BestScore)
	})
}
