package wingboots

import (
	"testing"

	"hintline/internal/conformance"
	"hintline/solvers"
)

func TestGreedReachesParOnlyOnEasy(t *testing.T) {
	for difficulty := range solvers.Hard + 1 {
		wins := 0
		for seed := range uint64(200) {
			p := conformance.Generated(t, Game, difficulty, seed).Puzzle.(*act)
			start, err := p.Assess(t.Context(), solvers.Job{Keep: 1})
			if err != nil {
				t.Fatal(err)
			}
			if s := p.greedy(); s.visited == len(start.Best) && s.used == start.BestScore {
				wins++
			}
		}
		if (wins > 0) != (difficulty == solvers.Easy) {
			t.Errorf("on %s, greed reached par %d times", difficulty, wins)
		}
	}
}
