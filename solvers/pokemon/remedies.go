package pokemon

import (
	"context"
	"maps"
	"slices"

	"hintline/solvers"
)

// Remedies lists the changes that would each open a way from a position that has none: one more
// skill, or another value for one of the place's facts. If no one change will do, it gives one
// set, of some skills and at most one fact, from which none can be spared. It proves no
// route shortest, and it leaves out a change whose search runs out of memory.
func Remedies(ctx context.Context, from Position) (remedies []Facts, err error) {
	facts, lacking := from.Facts(), Facts{}
	var skills, others []Facts
	for _, skill := range Skills {
		if facts[skill] == 0 {
			skills, lacking[skill] = append(skills, Facts{skill: 1}), 1
		}
	}
	for _, fact := range from.puzzle.world.facts {
		for value := range fact.Values {
			if value != facts[fact.Name] {
				others = append(others, Facts{fact.Name: value})
			}
		}
	}
	for _, change := range slices.Concat(skills, others) {
		if from.hasRouteWith(ctx, change) {
			remedies = append(remedies, change)
		}
	}
	for _, other := range slices.Concat([]Facts{nil}, others) {
		change := maps.Clone(lacking)
		if maps.Copy(change, other); remedies != nil || len(change) < 2 || !from.hasRouteWith(ctx, change) {
			continue
		}
		for _, skill := range Skills {
			if delete(change, skill); lacking[skill] == 1 && !from.hasRouteWith(ctx, change) {
				change[skill] = 1
			}
		}
		remedies = append(remedies, change)
	}
	return remedies, ctx.Err()
}

// hasRouteWith reports whether a quick search finds a route once some facts are changed.
func (p Position) hasRouteWith(ctx context.Context, change Facts) bool {
	state := p.State()
	if state.Facts = state.Facts.With(change); slices.Equal(p.layout, p.board.layOut(p.layout.facts())) {
		state.Layout = nil // nothing has been moved, so the things are as the new facts have them
	}
	other, err := p.puzzle.At(state)
	if err != nil {
		return false
	}
	budget := solvers.BudgetOf(ctx)
	defer budget.Scope()()
	route, _ := newPlanner(other, budget).route(ctx, quickWeights[0])
	return route.Found
}
