package icemaze

import (
	"cmp"
	"context"

	"hintline/solvers"
)

// A Route is the best way to the finish, or the proof that there is none.
type Route struct {
	Found  bool
	Moves  []solvers.Direction
	Breaks int // how many boulders the moves break
}

// Solve returns the best route from the maze's start.
func Solve(ctx context.Context, m Maze) (Route, error) {
	if err := m.check(); err != nil {
		return Route{}, err
	}
	budget := solvers.BudgetOf(ctx)
	defer budget.Scope()()
	if m.CanBreak() {
		return solveWithBreaks(ctx, m, budget)
	}
	return solveWithoutBreaks(ctx, m, budget)
}

// SolveFrom returns the best way on from a state that [Maze.Apply] led to.
func SolveFrom(ctx context.Context, m Maze, from State) (Route, error) {
	if m.Status(from) == solvers.Lost {
		return Route{}, nil
	}
	return Solve(ctx, m.From(from))
}

func solveWithBreaks(ctx context.Context, m Maze, budget *solvers.Budget) (Route, error) {
	s, err := newSearch(m, m.index(m.Finish), budget)
	if err := cmp.Or(err, ctx.Err()); err != nil { // on the largest mazes, each table takes milliseconds
		return Route{}, err
	}
	if s.flags, err = cellFlags(m.Grid, budget); err != nil {
		return Route{}, err
	}
	if err := s.addBound(ctx, movesOnly); err != nil {
		return Route{}, err
	}
	// Unlimited breaks need far fewer nodes. That route is the best if it has few enough,
	// and if there is none, fewer breaks do not open one.
	s.unlimited = true
	const maxOverLimit = 4 // how many routes with too many breaks to learn conflicts from, before breaks are limited
	for fewest, overLimit := 0, 0; ; {
		last, err := s.deepen(ctx, fewest)
		if err != nil || last == none {
			return Route{}, err
		}
		fewest = s.moves
		conflicts, err := s.learnConflicts(ctx, last)
		if err != nil {
			return Route{}, err
		}
		if int(s.nodes.at(last).breaks) > s.breaksLeft {
			if overLimit++; !conflicts || overLimit == maxOverLimit {
				s.unlimited, s.tooManyBreaks = false, score{s.moves, s.routeTo(last).Breaks}
			}
		} else if !conflicts {
			return s.routeTo(last), nil
		}
	}
}

// deepen returns the last node of the relaxed game's best route, or none. It is iterative
// deepening: the limit on moves starts at a known lower bound, and the slack above that doubles.
func (s *search) deepen(ctx context.Context, fewest int) (int32, error) {
	for slack := 0; ; slack = 2*slack + 1 {
		if s.boundIsDue(0) {
			if err := s.tighten(ctx); err != nil {
				return none, err
			}
			s.work, slack = 0, 0
		}
		if fewest = max(fewest, s.movesLeft(s.start, s.breaksLeft)); fewest >= unreachable {
			return none, nil
		}
		last, err := s.run(ctx, min(fewest+slack, unreachable-1))
		s.work += int(s.nodes.count)
		if err != nil || last != none {
			return last, err
		}
		fewest = max(fewest, s.leastPruned)
		// Such a search makes about one node a cell, so one run with no limit is cheaper than many with high limits.
		if s.unlimited && int(s.nodes.count) > len(s.tiles)/16 {
			slack = unreachable
		}
	}
}

func (s *search) routeTo(last int32) Route {
	nodes := s.nodesTo(last)
	route := Route{Found: true, Moves: make([]solvers.Direction, len(nodes))}
	for i, index := range nodes {
		n := s.nodes.at(index)
		if route.Moves[i] = n.move; s.tiles[n.cell] == Boulder {
			route.Breaks++
		}
	}
	return route
}
