package heatmap

import (
	"errors"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"golang.org/x/sync/semaphore"

	"hintline/solvers"
)

// after returns the state after legal clicks.
func after(t *testing.T, p *Paper, regions ...int) State {
	t.Helper()
	s := p.Start()
	for _, region := range regions {
		if err := p.Click(s, region); err != nil {
			t.Fatal(err)
		}
	}
	return s
}

// solve also returns the first solutions, each of which must win by the rules.
func solve(t *testing.T, p *Paper, keep int, made ...int) (result *Result, solutions [][]int) {
	t.Helper()
	result, err := SolveFrom(t.Context(), p, after(t, p, made...))
	if err != nil {
		t.Fatal(err)
	}
	for clicks, err := range result.Solutions() {
		var regions []int
		for region, count := range clicks {
			regions = append(regions, slices.Repeat([]int{region}, count)...)
		}
		if err != nil || after(t, p, regions...).Status() != solvers.Won {
			t.Fatalf("%v does not win: %v\n%s", clicks, err, p)
		}
		if solutions = append(solutions, clicks); len(solutions) == keep {
			break
		}
	}
	return result, solutions
}

func TestAgreesWithBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 600 {
		p := randomPaper(random, 1+random.IntN(8))
		var made []int
		for range random.IntN(3) {
			made = append(made, random.IntN(p.Regions()))
		}
		want, perfect := plainSolve(p.warms, after(t, p, made...).Clicks)
		result, got := solve(t, p, 10_000, made...)
		if !slices.EqualFunc(got, want, slices.Equal) || result.Acceptable.Int64() != int64(len(want)) ||
			result.Perfect.Int64() != int64(perfect) || len(want) > 0 && result.Clicks != sum(want[0]) {
			t.Fatalf("%safter %v: got %+v and %v, want %v with %d perfect", p, made, result, got, want, perfect)
		}
	}
}

func TestLargestPaperCountsPastAWordAndListsInOrder(t *testing.T) {
	inFives := func(a, b int) bool { return a/5 == b/5 }
	piece, _ := plainSolve(shuffledPaper(0, 5, inFives).warms, make([]int, 5))
	want := new(big.Int).Exp(big.NewInt(int64(len(piece))), big.NewInt(MaxRegions/5), nil)
	result, solutions := solve(t, shuffledPaper(1, MaxRegions, inFives), 100)
	if result.Acceptable.Cmp(want) != 0 || want.IsUint64() || len(solutions) != 100 {
		t.Fatalf("got %d of %s solutions, want %s", len(solutions), result.Acceptable, want)
	}
	var last []int
	for i, clicks := range solutions {
		key := append([]int{sum(clicks)}, clicks...)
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
		want := (regions - 2) * (regions - 3) / 2
		if got, _ := solve(t, p, 100, 0, 1); got.Acceptable.Int64() != int64(want) {
			t.Errorf("%d regions: got %s solutions, want %d", regions, got.Acceptable, want)
		}
	}
	// A star's rays all take two clicks, which burns its centre.
	if got, _ := solve(t, shuffledPaper(0, 300, func(a, _ int) bool { return a == 0 }), 1); got.Acceptable.Sign() != 0 {
		t.Error("a star of 300 regions was solved")
	}
}

func TestShufflingChangesNeitherCountNorCost(t *testing.T) {
	for seed := range uint64(5) {
		counts, swept, err := countUntouched(t.Context(), shuffledGrid(seed, 7).warms)
		if err != nil || counts.Acceptable.Int64() != 2632 || swept > 250_000 {
			t.Errorf("seed %d: got %+v, %v", seed, counts, err)
		}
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
	made := slices.Repeat([]int{MaxClicks}, len(warms))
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

func TestAHopelessPaperIsGivenUpEarly(t *testing.T) {
	for _, side := range []int{12, 20} {
		// A pool that is too small for the whole budget fails with ErrBusy, if the solve goes on to fill it.
		budget := solvers.NewPooledBudget(solvers.SolveMemory, semaphore.NewWeighted(solvers.SolveMemory/4))
		if _, err := Solve(solvers.WithBudget(t.Context(), budget), shuffledGrid(1, side)); !errors.Is(err, solvers.ErrOutOfMemory) {
			t.Errorf("%d × %[1]d gave %v", side, err)
		}
	}
}

func TestKeepsToItsBudget(t *testing.T) {
	if _, err := Solve(solvers.WithBudget(t.Context(), solvers.NewBudget(1<<20)), shuffledGrid(1, 11)); !errors.Is(err, solvers.ErrOutOfMemory) {
		t.Errorf("a wide paper gave %v", err)
	}
	chain := shuffledPaper(1, 200, func(a, b int) bool { return b <= a+2 })
	result, err := Solve(solvers.WithBudget(t.Context(), solvers.NewBudget(2<<20)), chain)
	if err != nil {
		t.Fatal(err)
	}
	for _, err = range result.Solutions() {
		if err != nil {
			break
		}
	}
	if !errors.Is(err, solvers.ErrOutOfMemory) {
		t.Errorf("an endless list gave %v", err)
	}
}

func TestParseRefuses(t *testing.T) {
	for text, want := range map[string]string{
		"": "line 1", "2: 1": "line 1", "1: x": "line 1", "1: 1": "only other regions", "1: 2": "only other regions", "1: 2 2\n2:": "each once",
		"1:\nat: 2 0 0": "a position", "1:\nat: 1 0 -1": "a position", "1:\nat: 1 0 0\nat: 1 0 0": "line 3", "at: 1 0 0": "1 to 500",
	} {
		if _, err := Parse(text); !errors.As(err, new(*solvers.InputError)) || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("1: 2\n2: 1 3\n3:\nat: 2 81 29\n")
	f.Fuzz(func(t *testing.T, text string) {
		if p, err := Parse(text); err == nil {
			if again, err := Parse(p.String()); err != nil || again.String() != p.String() {
				t.Errorf("%q reads back as %v, %v", p, again, err)
			}
		}
	})
}
