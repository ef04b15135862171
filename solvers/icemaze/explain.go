package icemaze

import (
	"context"
	"iter"

	"hintline/solvers"
)

// RestingCells returns every cell where the player can come to rest, the nearest first.
func RestingCells(ctx context.Context, m Maze) (iter.Seq[solvers.Cell], error) {
	if err := m.check(); err != nil {
		return nil, err
	}
	budget := solvers.BudgetOf(ctx)
	defer budget.Scope()()
	s, err := newSearch(m, none, budget)
	if err != nil {
		return nil, err
	}
	// With no finish, the search is repeated until no cell's first route has a conflict.
	var cells []int32
	for again := true; again; {
		if _, err := s.run(ctx, unreachable); err != nil {
			return nil, err
		}
		cells, again = cells[:0], false
		for index := int32(root); index < s.nodes.count; index++ {
			n := s.nodes.at(index)
			if n.older != none {
				continue
			}
			if cells = append(cells, n.cell); n.breaks > 0 {
				conflicts, err := s.learnConflicts(ctx, index)
				if err != nil {
					return nil, err
				}
				again = again || conflicts
			}
		}
	}
	return func(yield func(solvers.Cell) bool) {
		for i := 0; i < len(cells) && yield(m.cell(cells[i])); {
			i++
		}
	}, nil
}

// FewestBreaks returns the fewest breaks with which the maze has a route, whatever
// its own Breaks. It is not found if even MaxBreaks are too few.
func FewestBreaks(ctx context.Context, m Maze) (breaks int, found bool, err error) {
	m.Breaks = min(m.Count(Boulder), MaxBreaks)
	for tooFew := -1; ; m.Breaks = (tooFew + breaks) / 2 { // a binary search
		route, err := Solve(ctx, m)
		switch {
		case err != nil || !route.Found && !found:
			return 0, false, err
		case route.Found:
			breaks, found = route.Breaks, true
		default:
			tooFew = m.Breaks
		}
		if breaks-tooFew == 1 {
			return breaks, true, nil
		}
	}
}
