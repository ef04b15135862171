package wingboots

import (
	"context"
	"slices"

	"hintline/solvers"
)

// A Plan stands for all the best routes, which it can count and list.
type Plan struct {
	Elites  int // that each of them meets, with any already visited
	Charges int // the fewest that one of them uses, with any already used

	act        *Act
	table      table
	first, end int // a route begins at an elite in this range: any, or the one already reached
	length     int // of a route, from that elite on
	skip       int // 1 if that elite was already visited
}

// Solve returns the plan of the best routes through an act.
func Solve(ctx context.Context, act *Act) (*Plan, error) { return SolveFrom(ctx, act, State{}) }

// SolveFrom returns the plan of the best ways to finish a route.
func SolveFrom(ctx context.Context, act *Act, from State) (*Plan, error) {
	t, err := act.tabulate(ctx, act.charges-from.Used, solvers.BudgetOf(ctx))
	if err != nil {
		return nil, err
	}
	p := &Plan{act: act, table: t, end: len(act.elites)}
	if from.Visited > 0 {
		p.first, p.end, p.skip = from.index, from.index+1, 1
	}
	for spend, row := range t {
		if length := slices.Max(row[p.first:p.end]).length(); length > p.length {
			p.length, p.Charges = length, from.Used+spend
		}
	}
	p.Elites = from.Visited + p.length - p.skip
	return p, nil
}
