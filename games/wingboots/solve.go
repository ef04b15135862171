package wingboots

import (
	"context"
	"iter"
	"slices"

	"hintline/games"
	"hintline/solvers"
)

// A plan is what counting and listing need. Its routes begin at an elite from
// first up to end: any of them, or the one at which the moves made have arrived.
type plan struct {
	*act
	table      table
	first, end int
	length     int // of the longest such route
	fewest     int // charges that one of that length spends
}

func (a *act) Solve(ctx context.Context, job games.Job) (games.OldAnswer, error) {
	return games.SolveByListing(ctx, job, a)
}

func (a *act) List(ctx context.Context, job games.Job) (games.OldAnswer, iter.Seq2[games.Solution, error], error) {
	from, err := games.Replay(ctx, a.anyRoute(), job.Moves)
	if err != nil {
		return games.OldAnswer{}, nil, err
	}
	p, err := a.plan(ctx, from, job.Budget)
	if err != nil {
		return games.OldAnswer{}, nil, err
	}
	if len(a.elites) == 0 {
		return answerOf(0, 0, "1"), func(yield func(games.Solution, error) bool) { yield(games.Solution{}, nil) }, nil
	}
	if err := job.Budget.Charge(a.countMemory()); err != nil {
		return games.OldAnswer{}, nil, err
	}
	defer job.Budget.Refund(a.countMemory())
	total, err := p.count(ctx)
	if err != nil {
		return games.OldAnswer{}, nil, err
	}
	made := min(from.visited, 1) // elites at a route's head that are already visited
	return answerOf(from.visited+p.length-made, from.used+p.fewest, total.String()), p.options(made), nil
}

func answerOf(elites, used int, total string) games.OldAnswer {
	return games.OldAnswer{
		Solved:  true,
		Figures: map[string]int64{elitesName: int64(elites), usedName: int64(used)},
		Counts:  map[string]string{optionsName: total},
		Total:   total,
	}
}

func (a *act) plan(ctx context.Context, from state, budget *solvers.Budget) (*plan, error) {
	t, err := a.tabulate(ctx, a.charges-from.used, budget)
	if err != nil {
		return nil, err
	}
	p := &plan{act: a, table: t, end: len(a.elites)}
	if from.visited > 0 {
		p.first, p.end = from.at, from.at+1
	}
	for spend, row := range t {
		if length := slices.Max(row[p.first:p.end]).length(); length > p.length {
			p.length, p.fewest = length, spend
		}
	}
	return p, nil
}
