package heatmap

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hintline/games"
	"hintline/internal/testkit/conformance"
	"hintline/solvers"
)

// paperText writes a paper in which a warms b wherever warms says so.
func paperText(regions int, warms func(a, b int) bool) string {
	var out []byte
	for a := range regions {
		out = fmt.Appendf(out, "%d:", a+1)
		for b := range regions {
			if a != b && warms(a, b) {
				out = fmt.Appendf(out, " %d", b+1)
			}
		}
		out = append(out, '\n')
	}
	return string(out)
}

var analysed = games.Options{analyseFlag: "true"}

func TestAnalyseReksio(t *testing.T) {
	want := `acceptable: 10
perfect: 0
Solutions: 10 acceptable, 0 perfect, of 3^16 = 43,046,721: 1 in 4,304,672
Outdegree: least 1, most 6, mean 4.1875
Bounds on clicks: perfect 8 to 21, acceptable 8 to 26
Expected clicks for a perfect paper: 10.34
Click vectors inside those bounds: perfect 40,915,941, acceptable 42,859,143
One-way border 5 → 14: 10 if mutual, 27 if absent
`
	req := conformance.Read(t, Game, "reksio", analysed)
	for _, req.Job.Moves = range [][]games.Move{nil, {"2", "2"}} {
		answer := conformance.Solve(t, req)
		if diff := cmp.Diff(strings.Split(want, "\n")[2:8], req.Notes(answer)); diff != "" || req.Job.Moves == nil && req.Print(answer) != want {
			t.Errorf("after %v: printed %s%s", req.Job.Moves, req.Print(answer), diff)
		}
	}
}

func TestAnalyseBoundsTheBorders(t *testing.T) {
	req := conformance.Read(t, Game, paperText(20, func(a, b int) bool { return b == (a+1)%20 }), analysed)
	if notes := req.Notes(conformance.Solve(t, req)); len(notes) != 5+8+1 || !strings.Contains(notes[len(notes)-1], "8 of 20 studied") {
		t.Errorf("got %q", notes)
	}
}

func TestWords(t *testing.T) {
	req := conformance.Read(t, Game, "reksio", nil)
	answer := conformance.Solve(t, req)
	want := games.Description{
		Headline: "Click 1 3×2 6×2 8×2 10×2 12 13 15",
		Figures:  "Proven best: 12 clicks. In all, 10 acceptable solutions, 0 perfect.",
	}
	if got := req.View(answer).Description; !cmp.Equal(got, want) {
		t.Errorf("got %+v", got)
	}
	if got := string(req.PrintSolution([]byte(">"), 1, answer.Solutions[0])); got != ">1 0 2 0 0 2 0 2 0 2 0 1 1 0 1 0\n" {
		t.Errorf("printed %q", got)
	}
	req.Job.Moves = []games.Move{"1", "1", "10", "10"}
	if got := req.View(conformance.Solve(t, req)); !strings.HasPrefix(got.Figures, "Impossible") {
		t.Errorf("after a burn, got %+v", got)
	}
}

func TestLongCountsAreRoundedOnlyInWords(t *testing.T) {
	var answer answer
	answer.Outcome = games.SolvedBy(slices.Repeat([]games.Move{"1"}, 12))
	answer.Total, answer.Details.Perfect = "996"+strings.Repeat("0", 338), "1234567890123456789"
	const want = "Proven best: 12 clicks. In all, about 1.0 × 10^341 acceptable solutions, about 1.2 × 10^18 perfect."
	if got := describe(answer).Figures; got != want {
		t.Errorf("got %q", got)
	}
	if got := printAnswer(answer); !strings.Contains(got, answer.Total) {
		t.Errorf("printed %q", got)
	}
}

func TestIllegalMoves(t *testing.T) {
	for want, moves := range map[string][]games.Move{
		`move 1, "17"`: {"17"},
		`move 2, "+1"`: {"1", "+1"},
		`move 1, ""`:   {""},
		"a third time": {"1", "1", "1"},
		"has ended":    {"1", "1", "10", "10", "3"},
	} {
		req := conformance.Read(t, Game, "reksio", nil)
		req.Job.Moves = moves
		_, err := req.Solve(t.Context())
		if input, ok := errors.AsType[*solvers.InputError](err); !ok || !strings.Contains(input.Message, want) {
			t.Errorf("%v: got %v, want %q", moves, err, want)
		}
	}
}

// A countdown is a context that is cancelled after so many looks at it.
type countdown struct {
	context.Context
	looks int
}

func (c *countdown) Err() error {
	if c.looks--; c.looks < 0 {
		return context.Canceled
	}
	return nil
}

func TestStopsInEveryPhase(t *testing.T) {
	req, whole := conformance.Read(t, Game, "reksio", analysed), &countdown{t.Context(), 0}
	for looks := 0; whole.looks <= 0; looks += 3 {
		whole.looks = looks
		if _, err := req.Solve(whole); errors.Is(err, context.Canceled) != (whole.looks < 0) || looks == 0 && err == nil {
			t.Fatalf("cancelled after %d looks: got %v", looks, err)
		}
	}
}
