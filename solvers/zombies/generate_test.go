package zombies

import (
	"testing"

	"hintline/internal/conformance"
	"hintline/solvers"
)

func TestGreedReachesParOnlyOnEasy(t *testing.T) {
	for difficulty := range solvers.Hard + 1 {
		wins := 0
		for seed := range uint64(200) {
			p := conformance.Generated(t, Game, difficulty, seed).Puzzle.(*puzzle)
			start, err := p.Assess(t.Context(), solvers.Job{Keep: 1})
			if err != nil {
				t.Fatal(err)
			}
			if _, pellets := p.greedy(start.BestScore + 1); pellets == start.BestScore {
				wins++
			}
		}
		if (wins > 0) != (difficulty == solvers.Easy) {
			t.Errorf("on %s, greed reached par %d times", difficulty, wins)
		}
	}
}
