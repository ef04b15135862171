package pokemon

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"hintline/solvers"
)

// Of the time allowed, the shares after which the proof is given up, and then the search for any route.
const proofShare, routeShare = 0.8, 0.95

// quickWeights are those of the searches that are tried in turn, once a proof is given up.
var quickWeights = []int{12, 4, 2}

// A Route is the result of a search.
type Route struct {
	Found bool // if not, it is proven that there is none
	Moves []Move

	// Unproven marks a route that wins but may not be the shortest,
	// because the proof ran out of time or memory, or because the shortest route lets a boulder out of sight.
	Unproven bool
}

// Solve finds a shortest route from the puzzle's start.
func Solve(ctx context.Context, p *Puzzle) (Route, error) { return SolveFrom(ctx, p.Start()) }

// SolveFrom finds a shortest route from a position. If the proof runs short of time
// or memory, it returns the best that quicker searches find, marked as not proven.
func SolveFrom(ctx context.Context, from Position) (Route, error) {
	if status := from.Status(); status != solvers.Playing {
		return Route{Found: status == solvers.Won}, nil
	}
	// A player who starts at the goal wins by any move that stays there, such as a
	// push or a stop on the bike. The search leaves out moves that bring nothing nearer.
	for d := range directions {
		if moves := []Move{d}; from.WinsBy(moves) {
			return Route{Found: true, Moves: moves}, nil
		}
	}
	budget := solvers.BudgetOf(ctx)
	defer budget.Scope()()
	proving, cancel := share(ctx, proofShare)
	defer cancel()
	settling, cancel := share(ctx, routeShare)
	defer cancel()
	p := newPlanner(from, budget)
	best, limit := p.route(proving, 1)
	if !isLimit(limit) {
		return best, limit
	}
	for _, weight := range quickWeights {
		switch route, err := p.route(settling, weight); {
		case isLimit(err):
		case !route.Found:
			return route, err
		case !best.Found || len(route.Moves) < len(best.Moves):
			best = route
		}
	}
	if !best.Found {
		return Route{}, cmp.Or(settling.Err(), limit)
	}
	return best, nil
}

// route joins the legs of the shortest chain. A leg that fails once boulders out of sight go back is
// searched again under that rule, and the route is then proven only if that has made it no longer.
func (p *planner) route(ctx context.Context, weight int) (Route, error) {
	for {
		chain, err := p.settle(ctx, weight)
		switch {
		case errors.Is(err, errNoRoute) && p.ignoringSight > 0:
			return Route{}, solvers.Invalid("every route that was found lets a boulder out of sight, and the game then puts it back; leave the floor and come in again")
		case errors.Is(err, errNoRoute):
			return Route{}, nil
		case err != nil:
			return Route{}, err
		}
		var moves []Move
		for _, l := range chain {
			moves = append(moves, l.route...)
		}
		i := slices.IndexFunc(chain, func(l *leg) bool { return !l.survivesSight() })
		if i < 0 {
			return Route{Found: true, Moves: moves, Unproven: weight > 1 || p.ignoringSight > 0 && len(moves) > p.ignoringSight}, nil
		}
		p.ignoringSight = cmp.Or(p.ignoringSight, len(moves))
		chain[i].usesSight, chain[i].route, chain[i].weight = true, nil, 0
	}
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
