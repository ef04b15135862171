//go:build unported

package heatmap

import (
	"context"
	"errors"
	"math/big"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hintline/games"
	"hintline/solvers"
)

func solve(t *testing.T, p *paper, job games.Job) games.Answer {
	t.Helper()
	answer, err := p.Solve(t.Context(), job)
	if err != nil {
		t.Fatal(err)
	}
	return answer
}

// finish replays the moves, which must reveal the paper, and returns the clicks.
func finish(t *testing.T, p *paper, moves []games.Move) []int {
	t.Helper()
	end, err := games.Replay(t.Context(), p, moves)
	if err != nil || slices.Max(end.heat) >= burningHeat || slices.Min(end.heat) < perfectHeat {
		t.Fatalf("%v does not win: heat %v, %v\n%s", moves, end.heat, err, p.Text())
	}
	return end.clicks
}

func TestAgreesWithBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 600 {
		p := randomPaper(random, 1+random.IntN(8))
		job, made := games.Job{Keep: 10_000}, make([]int, len(p.warms))
		for range random.IntN(3) {
			region := random.IntN(len(made))
			made[region]++
			job.Moves = append(job.Moves, moveOf(region))
		}
		want, perfect := plainSolve(p.warms, made)
		answer := solve(t, p, job)
		var got [][]int
		for _, solution := range answer.Solutions {
			got = append(got, finish(t, p, slices.Concat(job.Moves, solution)))
		}
		if !slices.EqualFunc(got, want, slices.Equal) || answer.Solved != (len(want) > 0) ||
			answer.Total != strconv.Itoa(len(want)) || answer.Counts["perfect"] != strconv.Itoa(perfect) ||
			answer.Solved && answer.Figures["clicks"] != int64(sum(want[0])) {
			t.Fatalf("%safter %v: got %+v, want %v with %d perfect", p.Text(), job.Moves, answer, want, perfect)
		}
	}
}

func TestLargestPaperCountsPastAWordAndListsInOrder(t *testing.T) {
	inFives := func(a, b int) bool { return a/5 == b/5 }
	piece, _ := plainSolve(shuffledPaper(0, 5, inFives).warms, make([]int, 5))
	want := new(big.Int).Exp(big.NewInt(int64(len(piece))), big.NewInt(maxRegions/5), nil)
	p := shuffledPaper(1, maxRegions, inFives)
	answer := solve(t, p, games.Job{})
	if answer.Total != want.String() || want.IsUint64() || len(answer.Solutions) != games.KeptSolutions {
		t.Fatalf("got %d of %s solutions, want %s", len(answer.Solutions), answer.Total, want)
	}
	var last []int
	for i, solution := range answer.Solutions {
		key := append([]int{len(solution)}, finish(t, p, solution)...)
		if slices.Compare(last, key) >= 0 {
			t.Fatalf("solution %d is out of order", i+1)
		}
		last = key
	}
}

// Where all regions border each other, each has the total plus its own clicks:
// so a solution is single clicks on any four regions.
func TestEveryWindowWidth(t *testing.T) {
	for _, regions := range []int{16, 17, 32, 33, 64, 65} {
		p := shuffledPaper(0, regions, func(_, _ int) bool { return true })
		job := games.Job{Moves: []games.Move{"1", "2"}}
		want := (regions - 2) * (regions - 3) / 2
		if got := solve(t, p, job).Total; got != strconv.Itoa(want) {
			t.Errorf("%d regions: got %s solutions, want %d", regions, got, want)
		}
	}
	// A star's rays all take two clicks, which burns its centre.
	if solve(t, shuffledPaper(0, 300, func(a, _ int) bool { return a == 0 }), games.Job{}).Solved {
		t.Error("a star of 300 regions was solved")
	}
}

func TestShufflingChangesNeitherCountNorCost(t *testing.T) {
	for seed := range uint64(5) {
		counts, err := countUntouched(t.Context(), nil, shuffledGrid(seed, 7).warms)
		if err != nil || counts.acceptable.Int64() != 2632 || counts.swept > 250_000 {
			t.Errorf("seed %d: got %+v, %v", seed, counts, err)
		}
	}
}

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
	job := games.Job{Flags: []string{"analyse"}}
	answer := solve(t, reksio, job)
	if diff := cmp.Diff(want, reksio.Print(job, answer)); diff != "" {
		t.Error(diff)
	}
	job.Moves = []games.Move{"2", "2"}
	if diff := cmp.Diff(answer.Notes, solve(t, reksio, job).Notes); diff != "" {
		t.Errorf("moves changed the analysis: %s", diff)
	}
}

func TestAnalyseBoundsTheBorders(t *testing.T) {
	ring := make([][]int, 20)
	for region := range ring {
		ring[region] = []int{(region + 1) % len(ring)}
	}
	notes := solve(t, newPaper(ring, nil), games.Job{Flags: []string{"analyse"}}).Notes
	if last := notes[len(notes)-1]; len(notes) != 5+maxBorders+1 || !strings.Contains(last, "8 of 20 studied") {
		t.Errorf("got %q", notes)
	}
}

func TestWords(t *testing.T) {
	answer := solve(t, reksio, games.Job{})
	want := games.Description{
		Headline: "Click 1 3×2 6×2 8×2 10×2 12 13 15",
		Figures:  "Proven best: 12 clicks. In all, 10 acceptable solutions, 0 perfect.",
	}
	if got := reksio.Describe(games.Job{}, answer); !cmp.Equal(got, want) {
		t.Errorf("got %+v", got)
	}
	if got := string(reksio.PrintSolution([]byte(">"), games.Job{}, 1, answer.Solutions[0])); got != ">1 0 2 0 0 2 0 2 0 2 0 1 1 0 1 0\n" {
		t.Errorf("printed %q", got)
	}
	burnt := games.Job{Moves: []games.Move{"1", "1", "10", "10"}}
	if got := reksio.Describe(burnt, solve(t, reksio, burnt)); !strings.HasPrefix(got.Figures, "Impossible") {
		t.Errorf("after a burn, got %+v", got)
	}
}

func TestLongCountsAreRoundedOnlyInWords(t *testing.T) {
	answer := solve(t, reksio, games.Job{})
	answer.Total = "996" + strings.Repeat("0", 338)
	answer.Counts = map[string]string{acceptableCount: answer.Total, perfectCount: "1234567890123456789"}
	const want = "Proven best: 12 clicks. In all, about 1.0 × 10^341 acceptable solutions, about 1.2 × 10^18 perfect."
	if got := reksio.Describe(games.Job{}, answer).Figures; got != want {
		t.Errorf("got %q", got)
	}
	if got := reksio.Print(games.Job{}, answer); !strings.Contains(got, answer.Total) {
		t.Errorf("printed %q", got)
	}
}

// A hub's click finishes more than a word of lanes at once, if it comes last.
func TestStepFinishesManyRegions(t *testing.T) {
	const rays = 2*lanesPerWord + 1
	warms, order := make([][]int, rays+2), make([]int, rays+2)
	for region := range order {
		if order[region] = region; region < rays {
			warms[rays] = append(warms[rays], region)
		}
	}
	warms[0] = []int{rays + 1}
	made := slices.Repeat([]int{maxClicks}, len(warms))
	made[rays], made[rays+1] = 0, 0
	warms[rays+1] = []int{rays}
	warms[1] = []int{rays}
	// The rays allow the hub 0 or 1 clicks, and the last region needs 1, which leaves the hub needing 1.
	layers, err := sweep(t.Context(), nil, newSchedule(warms, order), made)
	if err != nil || layers == nil {
		t.Fatalf("got %v, %v", layers, err)
	}
	if hub, last := layers[rays].edges, layers[rays+1].edges; hub != [choices]int{1, 1, 0} || last != [choices]int{0, 1, 0} {
		t.Errorf("the hub has the edges %v, and the last region %v", hub, last)
	}
}

func TestIllegalMoves(t *testing.T) {
	for want, moves := range map[string][]games.Move{
		`move 1, "17"`: {"17"},
		`move 2, "+1"`: {"1", "+1"},
		`move 1, ""`:   {""},
		"only 2 times": {"1", "1", "1"},
		"has ended":    {"1", "1", "10", "10", "3"},
	} {
		_, err := reksio.Solve(t.Context(), games.Job{Moves: moves})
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
	job, whole := games.Job{Flags: []string{"analyse"}}, &countdown{t.Context(), 0}
	for looks := 0; whole.looks <= 0; looks += 3 {
		whole.looks = looks
		if _, err := reksio.Solve(whole, job); errors.Is(err, context.Canceled) != (whole.looks < 0) || looks == 0 && err == nil {
			t.Fatalf("cancelled after %d looks: got %v", looks, err)
		}
	}
}

func TestKeepsToItsBudget(t *testing.T) {
	if _, err := shuffledGrid(1, 11).Solve(t.Context(), games.Job{Budget: solvers.NewBudget(1 << 20)}); !errors.Is(err, solvers.ErrOutOfMemory) {
		t.Errorf("a wide paper gave %v", err)
	}
	chain := shuffledPaper(1, 200, func(a, b int) bool { return b <= a+2 })
	_, solutions, err := chain.List(t.Context(), games.Job{Budget: solvers.NewBudget(2 << 20)})
	if err != nil {
		t.Fatal(err)
	}
	for _, err = range solutions {
		if err != nil {
			break
		}
	}
	if !errors.Is(err, solvers.ErrOutOfMemory) {
		t.Errorf("an endless list gave %v", err)
	}
}
