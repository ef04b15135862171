package conformance

import (
	"context"
	"encoding/json"
	"errors"
	"math/big"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"hintline/games"
)

const widestDiagram = 32

func checkAnswer(t *testing.T, req games.Request) {
	answer := Solve(t, req)
	if diff := cmp.Diff(answer.Outcome, Solve(t, req).Outcome); diff != "" {
		t.Errorf("a second solve differs:\n%s", diff)
	}
	members := membersOf(t, req, answer)
	if i := slices.IndexFunc(commonKeys, func(key string) bool { return members[key] != nil }); i >= 0 {
		t.Errorf("the JSON member %q is taken", commonKeys[i])
	}

	description := req.View(answer).Description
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
	printed := req.Print(answer)
	if printed != "" && !strings.HasSuffix(printed, "\n") {
		t.Errorf("%q has no final line end", printed)
	}

	// A cached answer meets a puzzle that was read afresh and never solved.
	fresh, cached := read(t, req.Game, req.Text()), fromCache(t, req)
	fresh.Job = req.Job
	if diff := cmp.Diff(description, fresh.View(cached).Description); diff != "" {
		t.Errorf("a cached answer is described differently:\n%s", diff)
	}
	if diff := cmp.Diff(printed, fresh.Print(cached)) + cmp.Diff(members, membersOf(t, fresh, cached)); diff != "" {
		t.Errorf("a cached answer is printed differently:\n%s", diff)
	}
}

func membersOf(t *testing.T, req games.Request, answer games.Answer) (members map[string]json.RawMessage) {
	object, err := req.JSON(answer)
	if err == nil {
		err = json.Unmarshal(object, &members)
	}
	if err != nil {
		t.Fatal(err)
	}
	return members
}

// A memoryCache holds the one answer that was saved last.
type memoryCache struct{ encoded []byte }

func (c *memoryCache) LoadAnswer(context.Context, string, int) ([]byte, bool, error) {
	return c.encoded, c.encoded != nil, nil
}

func (c *memoryCache) SaveAnswer(_ context.Context, _ string, _ int, encoded []byte) error {
	c.encoded = encoded
	return nil
}

// fromCache returns a request's answer as the next person to ask gets it.
func fromCache(t *testing.T, req games.Request) games.Answer {
	runner := games.NewRunner(games.RunnerConfig{Timeout: 5 * time.Minute, Cache: new(memoryCache)})
	answer, err := runner.Solve(t.Context(), req)
	if err == nil && !answer.Unproven {
		answer, err = runner.Solve(t.Context(), req)
	}
	if err != nil || !answer.Cached && !answer.Unproven {
		t.Fatalf("the answer was not cached: %v", err)
	}
	return answer
}

func checkFlags(t *testing.T, plain games.Request) {
	for _, option := range plain.Game.Options {
		if option.Kind != games.Flag {
			continue
		}
		flagged, err := plain.Game.Read(plain.Text(), games.Options{option.Name: "true"})
		if err != nil {
			t.Fatalf("%s: %v", option.Name, err)
		}
		if flagged.Print(Solve(t, flagged)) == plain.Print(Solve(t, plain)) {
			t.Errorf("%s changes nothing", option.Name)
		}
		checkAnswer(t, flagged)
	}
}

// checkPositions relies on this: what is left of the best solution is the best from there.
func checkPositions(t *testing.T, req games.Request) {
	whole := Solve(t, req)
	if len(whole.Solutions) == 0 {
		t.Skip("the answer is not moves")
	}
	best, figures := whole.Solutions[0], membersOf(t, req, whole)
	for made := 1; made <= len(best); made++ {
		req.Job.Moves = best[:made:made]
		rest := Solve(t, req)
		if !rest.Solved || len(rest.Solutions) == 0 || !slices.Equal(rest.Solutions[0], best[made:]) {
			t.Fatalf("after %v: got %+v, want %v first", best[:made], rest, best[made:])
		}
		for name, value := range membersOf(t, req, rest) {
			if _, err := strconv.Atoi(string(value)); err == nil && req.Game.Play != nil && string(value) != string(figures[name]) {
				t.Errorf("after %v, %s is %s, which does not count the whole run", best[:made], name, value)
			}
		}
		if req.View(rest).Headline == "" {
			t.Errorf("after %v there is no headline", best[:made])
		}
	}
	req.Job.Moves = []games.Move{"no such move"}
	if _, err := req.Solve(t.Context()); !isInputError(err) {
		t.Errorf("after an illegal move: got %v, want an *InputError", err)
	}
}

func checkList(t *testing.T, req games.Request) {
	if !req.Game.Lists() {
		t.Skip("the game has no list")
	}
	err := Runner.List(t.Context(), req, func(listed games.Answer, solutions games.Solutions) error {
		checkListed(t, req, listed.Outcome, solutions)
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

func checkListed(t *testing.T, req games.Request, listed games.Outcome, solutions games.Solutions) {
	if len(listed.Solutions) > 0 {
		t.Error("List's answer holds solutions")
	}
	seen := map[string]bool{}
	for solution, err := range solutions {
		if err != nil {
			t.Fatal(err)
		}
		printed := string(req.PrintSolution([]byte("kept"), 1, solution))
		if !strings.HasPrefix(printed, "kept") || !strings.HasSuffix(printed, "\n") || seen[printed] {
			t.Errorf("%v is repeated, or badly printed: %q", solution, printed)
		}
		seen[printed] = true
		checkLine(t, "a solution", req.DescribeSolution(solution), 2000)
		if listed.Solutions = append(listed.Solutions, solution); len(listed.Solutions) == games.KeptSolutions {
			break
		}
	}
	if diff := cmp.Diff(Solve(t, req).Outcome, listed, cmpopts.EquateEmpty()); diff != "" {
		t.Errorf("Solve and List differ:\n%s", diff)
	}
	count := int64(len(listed.Solutions))
	total, ok := new(big.Int).SetString(listed.Total, 10)
	if !ok || total.Cmp(big.NewInt(count)) < 0 || count < games.KeptSolutions && total.Cmp(big.NewInt(count)) != 0 {
		t.Errorf("the total is %q, but %d were listed", listed.Total, count)
	}

	req.Job.Keep = 1
	if kept := Solve(t, req).Solutions; int64(len(kept)) != min(count, 1) {
		t.Errorf("asked to keep one solution, it kept %d", len(kept))
	}
}

func checkCancelled(t *testing.T, req games.Request) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := req.Solve(ctx); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want context.Canceled", err)
	}
}
