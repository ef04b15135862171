package icemaze

import (
	"bytes"
	"context"

	"hintline/solvers"
)

func (m *maze) Solve(ctx context.Context, job solvers.Job) (solvers.Answer, error) {
	from, err := solvers.Resume(ctx, m, job.Moves)
	if err != nil {
		return solvers.Answer{}, err
	}
	find := breakingRoute
	if from.breaksLeft == 0 || bytes.IndexByte(from.tiles, boulder) < 0 {
		find = breaklessRoute
	}
	best, err := find(ctx, from, m.target, job.Budget)
	if err != nil || best == nil {
		return solvers.Answer{}, err
	}
	solution, err := solvers.Make[solvers.Move](job.Budget, len(best.moves))
	if err != nil {
		return solvers.Answer{}, err
	}
	defer solvers.Free(job.Budget, solution) // the caller's from here on
	for i, d := range best.moves {
		if i%checkEvery == 0 && ctx.Err() != nil {
			return solvers.Answer{}, ctx.Err()
		}
		solution[i] = arrows[d]
	}
	return solvers.Answer{
		Solved: true,
		Figures: map[string]int64{
			movesName:  int64(len(job.Moves) + len(solution)),
			breaksName: int64(m.breaks - from.breaksLeft + best.breaks),
		},
		Solutions: []solvers.Solution{solution},
	}, nil
}

// A plan is a route as its moves. Where there is no route, it is nil.
type plan struct {
	moves  []direction
	breaks int
}

func breakingRoute(ctx context.Context, from position, target int32, budget *solvers.Budget) (*plan, error) {
	s, err := newSearch(from, target, budget)
	if err != nil {
		return nil, err
	}
	defer s.free()
	if err := ctx.Err(); err != nil { // on the largest mazes, each table takes milliseconds
		return nil, err
	}
	if s.traits, err = newTraits(&from.grid, budget); err != nil {
		return nil, err
	}
	if err := s.addBound(ctx, movesOnly); err != nil {
		return nil, err
	}
	// Unlimited breaks need far fewer labels. That route is the best if it fits,
	// and if there is none, fewer breaks do not open one.
	s.unlimited = true
	const patience = 4 // routes with too many breaks whose clashes might yet show that
	for fewest, misfits := 0, 0; ; {
		last, err := s.deepen(ctx, fewest)
		if err != nil || last == none {
			return nil, err
		}
		fewest = s.moves
		clashed, err := s.learnClashes(ctx, last)
		if err != nil {
			return nil, err
		}
		if int(s.labels.at(last).breaks) > s.breaksLeft {
			if misfits++; !clashed || misfits == patience {
				s.unlimited, s.lavish = false, score{s.moves, s.planTo(last).breaks}
			}
		} else if !clashed {
			return s.planTo(last), nil
		}
	}
}

// deepen returns the last label of the looser game's best route, or none. It
// allows ever more moves, beginning with the fewest that are known to be needed.
func (s *search) deepen(ctx context.Context, fewest int) (int32, error) {
	for slack := 0; ; slack = 2*slack + 1 {
		if s.boundIsDue(0) {
			if err := s.tighten(ctx); err != nil {
				return none, err
			}
			s.work, slack = 0, 0
		}
		if fewest = max(fewest, s.movesLeft(s.at, s.breaksLeft)); fewest >= hopeless {
			return none, nil
		}
		last, err := s.run(ctx, min(fewest+slack, hopeless-1))
		s.work += int(s.labels.count)
		if err != nil || last != none {
			return last, err
		}
		fewest = max(fewest, s.leastPruned)
		// With about one label a cell, no limit at all is cheaper than many wide ones.
		if s.unlimited && int(s.labels.count) > len(s.tiles)/16 {
			slack = hopeless
		}
	}
}

func (s *search) planTo(last int32) *plan {
	route := s.routeTo(last)
	p := &plan{moves: make([]direction, len(route))}
	for i, index := range route {
		l := s.labels.at(index)
		if p.moves[i] = l.direction; s.tiles[l.cell] == boulder {
			p.breaks++
		}
	}
	return p
}
