package megaman

import (
	"testing"

	"hintline/games"
	"hintline/internal/testkit/conformance"
)

func TestGreedReachesParOnlyOnEasy(t *testing.T) {
	conformance.CheckGreed(t, Game, func(p level, start games.Position) bool {
		return p.greedyWinsIn(start.BestScore)
	})
}
