package zombies

import (
	"testing"

	"hintline/games"
	"hintline/internal/testkit/conformance"
)

func TestGreedReachesParOnlyOnEasy(t *testing.T) {
	conformance.CheckGreed(t, Game, func(p *puzzle, start games.Position) bool {
		_, pellets := p.greedy(start.BestScore + 1)
		return pellets == start.BestScore
	})
}
