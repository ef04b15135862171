package heatmap

import (
	"context"
	"iter"
	"math/big"

	"hintline/games"
	"hintline/solvers"
)

func (p *paper) Solve(ctx context.Context, job games.Job) (games.OldAnswer, error) {
	return games.SolveByListing(ctx, job, p)
}

func (p *paper) List(ctx context.Context, job games.Job) (games.OldAnswer, iter.Seq2[games.Solution, error], error) {
	start, err := games.Replay(ctx, p, job.Moves)
	if err != nil {
		return games.OldAnswer{}, nil, err
	}
	g, counts, err := countSolutions(ctx, job.Budget, p.warms, start.clicks)
	if err != nil {
		return games.OldAnswer{}, nil, err
	}
	total := counts.acceptable.String()
	answer := games.OldAnswer{
		Solved: g.levels != nil,
		Counts: map[string]string{acceptableCount: total, perfectCount: counts.perfect.String()},
		Total:  total,
	}
	if job.Has(analyseFlag) {
		if answer.Notes, err = p.analyse(ctx, job, counts); err != nil {
			return games.OldAnswer{}, nil, err
		}
	}
	if !answer.Solved {
		return answer, func(func(games.Solution, error) bool) {}, nil
	}
	ranked, err := g.rank(ctx, job.Budget)
	if err != nil {
		return games.OldAnswer{}, nil, err
	}
	answer.Figures = map[string]int64{clicksFigure: int64(ranked.from(0, 1).total())}
	return answer, ranked.solutions(job.Budget, start.clicks), nil
}

func remainingMoves(path weight, made []int) games.Solution {
	moves := make(games.Solution, 0, path.total())
	for region, clicks := range made {
		for range path.clicks(region) - clicks {
			moves = append(moves, moveOf(region))
		}
	}
	return moves
}

// A solutionCounts is how many solutions a paper has, and what it cost to find out.
type solutionCounts struct {
	acceptable, perfect *big.Int
	swept               int
}

func countSolutions(ctx context.Context, budget *solvers.Budget, warms [][]int, made []int) (graph, solutionCounts, error) {
	g, err := buildGraph(ctx, budget, warms, made)
	if err != nil {
		return graph{}, solutionCounts{}, err
	}
	counts := solutionCounts{swept: g.swept}
	if counts.acceptable, err = g.count(ctx, budget, allowed); err != nil {
		return graph{}, solutionCounts{}, err
	}
	counts.perfect, err = g.count(ctx, budget, exact)
	return g, counts, err
}
