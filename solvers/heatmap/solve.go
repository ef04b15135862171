package heatmap

import (
	"context"
	"math/big"
	"slices"

	"hintline/solvers"
)

// Counts are how many solutions a paper has. The perfect ones are acceptable too.
type Counts struct{ Acceptable, Perfect *big.Int }

// A Result stands for all the solutions, which it can list.
type Result struct {
	Counts
	Clicks int // the fewest in a solution, with any already made; 0 if there is none

	paper   *Paper
	made    []int
	swept   int
	ranking *ranking // nil if there is no solution
}

// Solve counts and ranks the solutions of a paper.
func Solve(ctx context.Context, paper *Paper) (*Result, error) {
	return SolveFrom(ctx, paper, paper.Start())
}

// SolveFrom is Solve for the solutions that include the clicks already made.
func SolveFrom(ctx context.Context, paper *Paper, from State) (*Result, error) {
	budget := solvers.BudgetOf(ctx)
	g, counts, err := countSolutions(ctx, budget, paper.warms, from.Clicks)
	if err != nil {
		return nil, err
	}
	r := &Result{Counts: counts, paper: paper, made: slices.Clone(from.Clicks), swept: g.swept}
	if g.levels != nil {
		if r.ranking, err = g.rank(ctx, budget); err != nil {
			return nil, err
		}
		r.Clicks = r.ranking.from(0, 1).total()
	}
	return r, nil
}

func countSolutions(ctx context.Context, budget *solvers.Budget, warms [][]int, made []int) (g graph, counts Counts, err error) {
	if g, err = buildGraph(ctx, budget, warms, made); err != nil {
		return g, counts, err
	}
	if counts.Acceptable, err = g.count(ctx, budget, allowed); err != nil {
		return g, counts, err
	}
	counts.Perfect, err = g.count(ctx, budget, exact)
	return g, counts, err
}
