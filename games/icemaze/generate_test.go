//go:build unported

package icemaze

import (
	"testing"

	"hintline/games"
	"hintline/internal/testkit/conformance"
)

func TestGreedReachesParOnlyOnEasy(t *testing.T) {
	conformance.CheckGreed(t, Game, func(p *maze, start games.Position) bool {
		return p.greedyWinsIn(start.BestScore)
	})
}
