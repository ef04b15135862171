package megaman

import (
	"testing"

	"hintline/games"
	"hintline/internal/testkit/conformance"
	"hintline/solvers/megaman"
)

func TestGreedReachesParOnlyOnEasy(t *testing.T) {
	conformance.CheckGreed(t, Game, func(l megaman.Level, start games.Position) bool {
		return greedyWinsIn(l, start.BestScore)
	})
}
