package zombies

import (
	"slices"
	"testing"
	"time"

	"hintline/internal/testkit/conformance"
)

func TestExplain(t *testing.T) {
	for input, want := range map[string][]string{
		"1... .... 0 0 9 0 1 3": {
			"The zombie that entered row 0 on move 0 gets through with 6 health left, beside 1 other.",
			"The fewest added pellets a move that hold it: 3 (2 in row 0 and 1 in row 1).",
		},
		".... 2... 0 1 2 5 0 25": {
			"The zombie that entered row 0 on move 5 gets through with 25 health left.",
			"Holding it would take more than 6 added pellets a move.",
		},
	} {
		req := conformance.Read(t, Game, input, nil)
		if why := conformance.Runner.Explain(t.Context(), req, conformance.Solve(t, req), time.Minute).Why; !slices.Equal(why.Lines, want) {
			t.Errorf("%s: got %+v", input, why)
		}
	}
}
