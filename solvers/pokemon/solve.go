package pokemon

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"
	"time"

	"hintline/solvers"
)

const (
	largestTable = 8 << 20 // bytes, of a table of walks for more than one boulder

	// bytesPerLayout is how much of a table can be filled in the time that a search takes for each layout.
	bytesPerLayout = 256

	// Of the time allowed, the shares after which the proof is given up, and then the search for any route.
	proofShare, routeShare = 0.6, 0.9
)

// A Route is the result of a search.
type Route struct {
	Found bool // if not, it is proven that there is none
	Moves []Move

	// Unproven marks a route that wins but may not be the shortest,
	// because the proof ran out of time or memory.
	Unproven bool
}

// Solve finds a shortest route from the puzzle's start.
func Solve(ctx context.Context, p *Puzzle) (Route, error) { return SolveFrom(ctx, p.Start()) }

// SolveFrom finds a shortest route from a position.
func SolveFrom(ctx context.Context, from Position) (Route, error) {
	if status := from.Status(); status != solvers.Playing {
		return Route{Found: status == solvers.Won}, nil
	}
	moves, unproven, err := bestRoute(ctx, solvers.BudgetOf(ctx), from)
	if errors.Is(err, errNoRoute) {
		return Route{}, nil
	}
	return Route{err == nil, moves, unproven}, err
}

// bestRoute returns a shortest route, or errNoRoute. If the proof runs short
// of time or memory, it returns the best that quicker searches find, as unproven.
func bestRoute(ctx context.Context, budget *solvers.Budget, from Position) (_ []Move, unproven bool, err error) {
	defer budget.Scope()()
	proving, cancel := share(ctx, proofShare)
	defer cancel()
	settling, cancel := share(ctx, routeShare)
	defer cancel()
	b, err := boundFrom(ctx, budget, from.puzzle.course, from)
	if err != nil {
		return nil, false, err
	}
	if err := tryBouldersAlone(proving, budget, b, from); errors.Is(err, errNoRoute) {
		return nil, false, err
	}
	best, limit := shortestRoute(proving, budget, b, from.layout, 1)
	if !isLimit(limit) {
		return best, false, limit
	}
	for _, weight := range []int{12, 4, 2} {
		switch route, err := shortestRoute(settling, budget, b, from.layout, weight); {
		case isLimit(err):
		case err != nil:
			return nil, false, err
		case best == nil || len(route) < len(best):
			best = route
		}
	}
	if best == nil {
		return nil, false, cmp.Or(settling.Err(), limit)
	}
	return best, true, nil
}

func isLimit(err error) bool {
	return errors.Is(err, context.DeadlineExceeded) || errors.Is(err, solvers.ErrOutOfMemory)
}

// share returns a context that ends after a share of the time that another has left.
func share(ctx context.Context, share float64) (context.Context, context.CancelFunc) {
	deadline, ok := ctx.Deadline()
	if !ok {
		return context.WithCancel(ctx)
	}
	return context.WithTimeout(ctx, time.Duration(share*float64(time.Until(deadline))))
}

// boundFrom returns the cheapest bound, or errNoRoute if there is plainly none.
func boundFrom(ctx context.Context, budget *solvers.Budget, c *course, from Position) (*bound, error) {
	boulders := c.cellsWhere(func(t *tile) bool { return c.first.has(t.boulder) })
	if c.task.has(never) || len(c.boulderGoals(c.task)) > len(boulders) {
		return nil, errNoRoute
	}
	s, err := newSketch(ctx, budget, c, from.at)
	if err != nil {
		return nil, err
	}
	b := newBound(s)
	return b, b.useGroups(ctx, budget, min(len(b.goals), 1))
}

// tryBouldersAlone returns errNoRoute if one boulder bars the way, even with
// every gate open. A search would learn that only after moving all the others
// to every cell. Where nothing slides, fewer boulders and gates never close a way.
func tryBouldersAlone(ctx context.Context, budget *solvers.Budget, b *bound, from Position) error {
	boulders := b.cellsWhere(func(t *tile) bool { return from.layout.has(t.boulder) })
	if len(boulders) < 3 || slices.ContainsFunc(b.tiles, func(t tile) bool { return IsSlippery(t.ground) || IsArrow(t.ground) || t.cracked != never }) {
		return nil
	}
	board, open := *b.board, *b.course
	board.gates, open.board, open.task = nil, &board, b.emptyLayout()
	if open.wins(from.layout, from.result) {
		return nil
	}
	defer budget.Scope()()
	easier, err := boundFrom(ctx, budget, &open, from)
	for i := 0; err == nil && i < len(boulders); i++ {
		alone := b.emptyLayout()
		alone.set(b.tiles[boulders[i]].boulder)
		_, err = findRoute(ctx, budget, easier, alone, 1, math.MaxUint32)
	}
	return err
}

// shortestRoute returns a route, which at weight 1 is a shortest, or errNoRoute.
//
// A boulder that can reach no goal, no switch and no slide is only ever in
// the way. Such boulders are left out until a route runs into them: without
// them no route is longer, so one that touches none is the shortest with them.
func shortestRoute(ctx context.Context, budget *solvers.Budget, b *bound, start layout, weight int) ([]Move, error) {
	useful := slices.Concat(b.goals, b.stoppers)
	for _, opens := range b.gates {
		useful = append(useful, b.boulderGoals(opens)...)
	}
	pushes := b.pushesTo(useful...)
	fewer := slices.Clone(start)
	for _, c := range b.cellsWhere(func(t *tile) bool { return start.has(t.boulder) }) {
		if pushes[c] == far {
			fewer.clear(b.tiles[c].boulder)
		}
	}
	for {
		route, err := searchHarder(ctx, budget, b, fewer, weight)
		if err != nil {
			return nil, err
		}
		more := slices.Clone(fewer)
		for _, c := range b.touched(fewer, b.start, route) {
			if boulder := b.tiles[c].boulder; start.has(boulder) {
				more.set(boulder)
			}
		}
		if slices.Equal(more, fewer) {
			return route, nil
		}
		fewer = more
	}
}

// touched lists the cells that the player or a boulder enters on a route.
func (b *board) touched(start layout, at cell, route []Move) (cells []cell) {
	l := slices.Clone(start)
	for _, d := range route {
		var t trace
		at = b.press(l, at, d, &t).at
		cells = append(append(cells, t.path...), t.to)
	}
	return cells
}

// searchHarder searches with the table that the bound has. Once a search has
// cost about as much as the table for larger groups would, it starts again with that.
func searchHarder(ctx context.Context, budget *solvers.Budget, b *bound, start layout, weight int) ([]Move, error) {
	for {
		size := b.table.size + 1
		most := uint32(math.MaxUint32)
		if bytes := tableBytes(len(b.live), len(b.tiles), size); weight == 1 && size <= min(len(b.goals), largestGroup) && bytes <= largestTable {
			most = uint32(bytes / bytesPerLayout)
		}
		route, err := findRoute(ctx, budget, b, start, weight, most)
		if !errors.Is(err, errTooLong) {
			return route, err
		}
		if err := b.useGroups(ctx, budget, size); err != nil {
			return nil, err
		}
	}
}
