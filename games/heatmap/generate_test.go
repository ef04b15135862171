//go:build unported

package heatmap

import (
	"testing"

	"hintline/games"
	"hintline/internal/testkit/conformance"
)

func TestGreedReachesParOnlyOnEasy(t *testing.T) {
	conformance.CheckGreed(t, Game, func(p *paper, start games.Position) bool {
		return p.greedyWinsIn(start.BestScore)
	})
}
