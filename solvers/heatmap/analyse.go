package heatmap

import (
	"context"
	"math/big"
	"slices"

	"hintline/solvers"
)

// Each one-way border costs two more solves, so only the first few are
// studied, and fewer on a paper whose sweep meets many states.
const (
	maxBorders      = 8
	maxBorderStates = 20_000_000
)

// An Analysis holds the figures of the published study of Reksio's paper, for any paper.
type Analysis struct {
	Counts
	Vectors *big.Int // the ways to click the paper: 3^regions

	// A region's outdegree is how many regions it warms.
	LeastOutdegree, MostOutdegree int
	MeanOutdegree                 float64

	ExpectedClicks                  float64 // for a perfect paper, from the mean outdegree
	PerfectBounds, AcceptableBounds Bounds

	OneWayBorders int
	Borders       []Border // the first few of those
}

// Bounds limit a solution's clicks: the heat that the paper needs, divided by the most and the least that one click gives.
type Bounds struct {
	Fewest, Most int
	Vectors      *big.Int // that have so many clicks
}

// A Border warms only one way.
type Border struct {
	From, To           int
	IfMutual, IfAbsent *big.Int // acceptable solutions
}

// Analyse studies the untouched paper, whatever clicks were made.
func (r *Result) Analyse(ctx context.Context) (*Analysis, error) {
	p, regions, swept := r.paper, r.paper.Regions(), r.swept
	a := &Analysis{Counts: r.Counts, LeastOutdegree: regions}
	if slices.Max(r.made) > 0 {
		var err error
		if a.Counts, swept, err = countUntouched(ctx, p.warms); err != nil {
			return nil, err
		}
	}
	sum := 0
	for _, list := range p.warms {
		a.LeastOutdegree, a.MostOutdegree, sum = min(a.LeastOutdegree, len(list)), max(a.MostOutdegree, len(list)), sum+len(list)
	}
	a.MeanOutdegree = float64(sum) / float64(regions)
	a.ExpectedClicks = float64(PerfectHeat*regions) / (ownHeat + a.MeanOutdegree*borderHeat)

	strongest, weakest := ownHeat+a.MostOutdegree*borderHeat, ownHeat+a.LeastOutdegree*borderHeat
	vectors := vectorsByClicks(regions)
	bounds := func(hottest int) Bounds {
		b := Bounds{(PerfectHeat*regions + strongest - 1) / strongest, hottest * regions / weakest, new(big.Int)}
		for clicks := b.Fewest; clicks <= b.Most && clicks < len(vectors); clicks++ {
			b.Vectors.Add(b.Vectors, &vectors[clicks])
		}
		return b
	}
	a.PerfectBounds, a.AcceptableBounds = bounds(PerfectHeat), bounds(BurningHeat-1)
	a.Vectors = new(big.Int).Exp(big.NewInt(choices), big.NewInt(int64(regions)), nil)
	return a, a.studyBorders(ctx, p, min(maxBorders, maxBorderStates/(2*swept+1)))
}

func countUntouched(ctx context.Context, warms [][]int) (counts Counts, swept int, err error) {
	budget := solvers.BudgetOf(ctx)
	defer budget.Scope()()
	g, counts, err := countSolutions(ctx, budget, warms, make([]int, len(warms)))
	return counts, g.swept, err
}

// vectorsByClicks counts the ways to spread each number of clicks over the regions.
func vectorsByClicks(regions int) []big.Int {
	ways := make([]big.Int, MaxClicks*regions+1)
	ways[0].SetInt64(1)
	for region := 1; region <= regions; region++ {
		for total := MaxClicks * region; total > 0; total-- {
			for clicks := 1; clicks <= min(MaxClicks, total); clicks++ {
				ways[total].Add(&ways[total], &ways[total-clicks])
			}
		}
	}
	return ways
}

func (a *Analysis) studyBorders(ctx context.Context, p *Paper, limit int) error {
	for from, list := range p.warms {
		for i, to := range list {
			place, isMutual := slices.BinarySearch(p.warms[to], from)
			if isMutual {
				continue
			}
			if a.OneWayBorders++; a.OneWayBorders > limit {
				continue
			}
			mutual, _, err := countUntouched(ctx, p.with(to, slices.Insert(slices.Clone(p.warms[to]), place, from)))
			if err != nil {
				return err
			}
			absent, _, err := countUntouched(ctx, p.with(from, slices.Delete(slices.Clone(list), i, i+1)))
			if err != nil {
				return err
			}
			a.Borders = append(a.Borders, Border{from, to, mutual.Acceptable, absent.Acceptable})
		}
	}
	return nil
}

// with returns the paper's lists with one region's replaced.
func (p *Paper) with(region int, list []int) [][]int {
	warms := slices.Clone(p.warms)
	warms[region] = list
	return warms
}
