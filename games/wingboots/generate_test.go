package wingboots

import (
	"testing"

	"hintline/games"
	"hintline/internal/testkit/conformance"
)

func TestGreedReachesParOnlyOnEasy(t *testing.T) {
	conformance.CheckGreed(t, Game, func(p *act, start games.Position) bool {
		s := p.greedy()
		return s.visited == len(start.Best) && s.used == start.BestScore
	})
}
