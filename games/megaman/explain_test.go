package megaman

import (
	"strings"
	"testing"

	"hintline/games"
)

func TestExplain(t *testing.T) {
	for l, want := range map[level]string{
		"x.x...x": "Squares 4 and 5 are both gaps, and a jump clears only one.",
		"x.1.3.x": "Square 4 is a gap. Square 5 appears every 4 seconds, but never in the second after you can be on square 3.",
	} {
		answer, err := l.Solve(t.Context(), games.Job{})
		if err != nil {
			t.Fatal(err)
		}
		if why, err := l.Explain(t.Context(), games.Job{}, answer); err != nil || strings.Join(why.Lines, " ") != want {
			t.Errorf("%s: got %q, %v", l, why.Lines, err)
		}
	}
}
