package conformance

import (
	"context"
	"encoding/json"
	"errors"
	"maps"
	"math/big"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"hintline/games"
)

const widestDiagram = 32

func checkAnswer(t *testing.T, req games.Request) {
	answer := solve(t, req)
	if diff := cmp.Diff(answer, solve(t, req)); diff != "" {
		t.Errorf("a second solve differs:\n%s", diff)
	}
	for name := range answer.Figures {
		if !slices.Contains(req.Game.Figures, name) {
			t.Errorf("the figure %q is not declared", name)
		}
	}
	checkDistinct(t, "count", slices.Collect(maps.Keys(answer.Counts)), slices.Concat(commonKeys, req.Game.Figures))
	for name, count := range answer.Counts {
		if _, ok := new(big.Int).SetString(count, 10); !ok {
			t.Errorf("the count %q is %q", name, count)
		}
	}

	description := req.Puzzle.Describe(req.Job, answer)
	if description.Headline == "" {
		t.Error("there is no headline")
	}
	checkLine(t, "figures", description.Figures, 500)
	for _, line := range description.Details {
		if line == "" || strings.ContainsRune(line, utf8.RuneError) {
			t.Errorf("the details have the line %q", line)
		}
	}
	for line := range strings.SplitSeq(description.Diagram, "\n") {
		if utf8.RuneCountInString(line) > widestDiagram {
			t.Errorf("the diagram's line %q is too wide for a phone", line)
		}
	}
	printed := req.Puzzle.Print(req.Job, answer)
	if printed != "" && !strings.HasSuffix(printed, "\n") {
		t.Errorf("%q has no final line end", printed)
	}

	// A cached answer meets a puzzle that was read afresh and never solved.
	fresh, cached := read(t, req.Game, req.Puzzle.Text()).Puzzle, throughJSON(t, answer)
	if diff := cmp.Diff(description, fresh.Describe(req.Job, cached)); diff != "" {
		t.Errorf("a cached answer is described differently:\n%s", diff)
	}
	if diff := cmp.Diff(printed, fresh.Print(req.Job, cached)); diff != "" {
		t.Errorf("a cached answer is printed differently:\n%s", diff)
	}
}

func throughJSON(t *testing.T, answer games.Answer) (decoded games.Answer) {
	encoded, _ := json.Marshal(answer) // a failure leaves nothing to decode
	if err := json.Unmarshal(encoded, &decoded); err != nil {
		t.Fatal(err)
	}
	return decoded
}

func checkFlags(t *testing.T, plain games.Request) {
	for _, option := range plain.Game.Options {
		if option.Kind != games.Flag {
			continue
		}
		flagged, err := plain.Game.Read(plain.Puzzle.Text(), games.Options{option.Name: "true"})
		if err != nil {
			t.Fatalf("%s: %v", option.Name, err)
		}
		if flagged.Puzzle.Print(flagged.Job, solve(t, flagged)) == plain.Puzzle.Print(plain.Job, solve(t, plain)) {
			t.Errorf("%s changes nothing", option.Name)
		}
		checkAnswer(t, flagged)
	}
}

// checkPositions relies on this: what is left of the best solution is the best from there.
func checkPositions(t *testing.T, req games.Request) {
	whole := solve(t, req)
	if len(whole.Solutions) == 0 {
		t.Skip("the answer is not moves")
	}
	best := whole.Solutions[0]
	for made := 1; made <= len(best); made++ {
		req.Job.Moves = best[:made:made]
		rest := solve(t, req)
		if !rest.Solved || len(rest.Solutions) == 0 || !slices.Equal(rest.Solutions[0], best[made:]) {
			t.Fatalf("after %v: got %+v, want %v first", best[:made], rest, best[made:])
		}
		if diff := cmp.Diff(whole.Figures, rest.Figures); diff != "" {
			t.Errorf("after %v the figures do not count the whole run:\n%s", best[:made], diff)
		}
		if req.Puzzle.Describe(req.Job, rest).Headline == "" {
			t.Errorf("after %v there is no headline", best[:made])
		}
	}
	req.Job.Moves = []games.Move{"no such move"}
	if _, err := req.Puzzle.Solve(t.Context(), req.Job); !isInputError(err) {
		t.Errorf("after an illegal move: got %v, want an *InputError", err)
	}
}

func checkList(t *testing.T, req games.Request) {
	lister, ok := req.Puzzle.(games.Lister)
	if !ok {
		t.Skip("the game has no list")
	}
	listed, solutions, err := lister.List(t.Context(), req.Job)
	if err != nil {
		t.Fatal(err)
	}
	if len(listed.Solutions) > 0 {
		t.Error("List's answer holds solutions")
	}
	seen := map[string]bool{}
	for solution, err := range solutions {
		if err != nil {
			t.Fatal(err)
		}
		printed := string(lister.PrintSolution([]byte("kept"), req.Job, 1, solution))
		if !strings.HasPrefix(printed, "kept") || !strings.HasSuffix(printed, "\n") || seen[printed] {
			t.Errorf("%v is repeated, or badly printed: %q", solution, printed)
		}
		seen[printed] = true
		checkLine(t, "a solution", lister.DescribeSolution(req.Job, solution), 2000)
		if listed.Solutions = append(listed.Solutions, solution); len(listed.Solutions) == games.KeptSolutions {
			break
		}
	}
	if diff := cmp.Diff(solve(t, req), listed, cmpopts.EquateEmpty()); diff != "" {
		t.Errorf("Solve and List differ:\n%s", diff)
	}
	count := int64(len(listed.Solutions))
	total, ok := new(big.Int).SetString(listed.Total, 10)
	if !ok || total.Cmp(big.NewInt(count)) < 0 || count < games.KeptSolutions && total.Cmp(big.NewInt(count)) != 0 {
		t.Errorf("the total is %q, but %d were listed", listed.Total, count)
	}

	req.Job.Keep = 1
	if kept := solve(t, req).Solutions; int64(len(kept)) != min(count, 1) {
		t.Errorf("asked to keep one solution, it kept %d", len(kept))
	}
}

func checkCancelled(t *testing.T, req games.Request) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := req.Puzzle.Solve(ctx, req.Job); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want context.Canceled", err)
	}
	solve(t, req) // the puzzle is none the worse
}
