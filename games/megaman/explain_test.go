package megaman

import (
	"strings"
	"testing"
	"time"

	"hintline/internal/testkit/conformance"
)

func TestExplain(t *testing.T) {
	for level, want := range map[string]string{
		"x.x...x": "Squares 4 and 5 are both gaps, and a jump clears only one.",
		"x.1.3.x": "Square 4 is a gap. Square 5 appears every 4 seconds, but never in the second after you can be on square 3.",
	} {
		req := conformance.Read(t, Game, level, nil)
		why := conformance.Runner.Explain(t.Context(), req, conformance.Solve(t, req), time.Minute).Why
		if got := strings.Join(why.Lines, " "); got != want {
			t.Errorf("%s: got %q", level, got)
		}
	}
}
