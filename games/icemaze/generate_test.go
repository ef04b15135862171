package icemaze

import (
	"testing"

	"hintline/games"
	"hintline/internal/testkit/conformance"
)

func TestGreedReachesParOnlyOnEasy(t *testing.T) {
	conformance.CheckGreed(t, Game, func(m maze, start games.Position) bool {
		return greedyWinsIn(m.Maze, start.BestScore)
	})
}
