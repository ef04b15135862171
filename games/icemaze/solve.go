package icemaze

import (
	"bytes"
	"cmp"
	"context"

	"hintline/games"
	"hintline/solvers"
)

func (m *maze) Solve(ctx context.Context, job games.Job) (games.OldAnswer, error) {
	defer job.Budget.Scope()()
	from, err := games.Resume(ctx, m, job.Moves)
	if err != nil {
		return games.OldAnswer{}, err
	}
	find := breakingRoute
	if from.breaksLeft == 0 || bytes.IndexByte(from.tiles, boulder) < 0 {
		find = breaklessRoute
	}
	best, err := find(ctx, from, m.target, job.Budget)
	if err != nil || best == nil {
		return games.OldAnswer{}, err
	}
	solution, err := solvers.Make[games.Move](job.Budget, len(best.moves))
	if err != nil {
		return games.OldAnswer{}, err
	}
	for i, d := range best.moves {
		if i%checkEvery == 0 && ctx.Err() != nil {
			return games.OldAnswer{}, ctx.Err()
		}
		solution[i] = arrows[d]
	}
	return games.OldAnswer{
		Solved: true,
		Figures: map[string]int64{
			movesName:  int64(len(job.Moves) + len(solution)),
			breaksName: int64(m.breaks - from.breaksLeft + best.breaks),
		},
		Solutions: []games.Solution{solution},
	}, nil
}

// A plan is a route as its moves. Where there is no route, it is nil.
type plan struct {
	moves  []direction
	breaks int
}

func breakingRoute(ctx context.Context, from position, target int32, budget *solvers.Budget) (*plan, error) {
	s, err := newSearch(from, target, budget)
	if err := cmp.Or(err, ctx.Err()); err != nil { // on the largest mazes, each table takes milliseconds
		return nil, err
	}
	if s.flags, err = cellFlags(&from.grid, budget); err != nil {
		return nil, err
	}
	if err := s.addBound(ctx, movesOnly); err != nil {
		return nil, err
	}
	// Unlimited breaks need far fewer nodes. That route is the best if it fits,
	// and if there is none, fewer breaks do not open one.
	s.unlimited = true
	const maxOverLimit = 4 // routes with too many breaks to try, since their clashes might show that there is none
	for fewest, overLimit := 0, 0; ; {
		last, err := s.deepen(ctx, fewest)
		if err != nil || last == none {
			return nil, err
		}
		fewest = s.moves
		clashed, err := s.learnClashes(ctx, last)
		if err != nil {
			return nil, err
		}
		if int(s.nodes.at(last).breaks) > s.breaksLeft {
			if overLimit++; !clashed || overLimit == maxOverLimit {
				s.unlimited, s.tooManyBreaks = false, score{s.moves, s.movesTo(last).breaks}
			}
		} else if !clashed {
			return s.movesTo(last), nil
		}
	}
}

// deepen returns the last node of the looser game's best route, or none. It
// allows ever more moves, beginning with the fewest that are known to be needed.
func (s *search) deepen(ctx context.Context, fewest int) (int32, error) {
	for slack := 0; ; slack = 2*slack + 1 {
		if s.boundIsDue(0) {
			if err := s.tighten(ctx); err != nil {
				return none, err
			}
			s.work, slack = 0, 0
		}
		if fewest = max(fewest, s.movesLeft(s.at, s.breaksLeft)); fewest >= unreachable {
			return none, nil
		}
		last, err := s.run(ctx, min(fewest+slack, unreachable-1))
		s.work += int(s.nodes.count)
		if err != nil || last != none {
			return last, err
		}
		fewest = max(fewest, s.leastPruned)
		// With about one node a cell, no limit at all is cheaper than many wide ones.
		if s.unlimited && int(s.nodes.count) > len(s.tiles)/16 {
			slack = unreachable
		}
	}
}

func (s *search) movesTo(last int32) *plan {
	route := s.routeTo(last)
	p := &plan{moves: make([]direction, len(route))}
	for i, index := range route {
		l := s.nodes.at(index)
		if p.moves[i] = l.direction; s.tiles[l.cell] == boulder {
			p.breaks++
		}
	}
	return p
}
