package icemaze

import (
	"context"
	"slices"

	"hintline/solvers"
)

func (m *maze) Solve(ctx context.Context, job solvers.Job) (solvers.Answer, error) {
	from, err := m.replay(ctx, job.Moves)
	if err != nil {
		return solvers.Answer{}, err
	}
	s, err := newSearch(from, m.target, job.Budget)
	if err != nil {
		return solvers.Answer{}, err
	}
	defer s.free()
	for {
		last, err := s.run(ctx)
		if err != nil || last == none {
			return solvers.Answer{}, err
		}
		route := s.routeTo(last)
		clashed, err := s.learnClashes(ctx, route)
		if err != nil {
			return solvers.Answer{}, err
		}
		if clashed {
			continue
		}
		solution := make(solvers.Solution, len(route))
		for i, l := range route {
			solution[i] = arrows[s.labels[l].direction]
		}
		return solvers.Answer{
			Solved: true,
			Figures: map[string]int64{
				movesName:  int64(len(job.Moves) + len(route)),
				breaksName: int64(m.breaks - from.breaksLeft + int(s.labels[last].breaks)),
			},
			Solutions: []solvers.Solution{solution},
		}, nil
	}
}

// routeTo returns the labels on the way to last, one for each move.
func (s *search) routeTo(last int32) []int32 {
	var route []int32
	for l := last; l != root; l = s.labels[l].parent {
		route = append(route, l)
	}
	slices.Reverse(route)
	return route
}

// learnClashes reports whether the route runs into a boulder that it broke,
// and makes sure that no later search does so along the same cells.
func (s *search) learnClashes(ctx context.Context, route []int32) (clashed bool, err error) {
	brokenAt := map[int32]int{}
	for i, index := range route {
		l := s.labels[index]
		met := s.boulderMet(l.cell, l.direction)
		if since, broken := brokenAt[met]; broken {
			clashed = true
			for _, between := range route[since:i] {
				if err := ctx.Err(); err != nil {
					return false, err
				}
				if err := s.remember(s.labels[between].cell, met); err != nil {
					return false, err
				}
			}
		}
		if met == l.cell {
			brokenAt[met] = i
		}
	}
	return clashed, nil
}

func (s *search) remember(cell, broken int32) error {
	const entryBytes = 64 // with its share of the map
	if slices.Contains(s.remembers[cell], broken) {
		return nil
	}
	if err := s.budget.Charge(entryBytes); err != nil {
		return err
	}
	s.remembers[cell] = append(s.remembers[cell], broken)
	return nil
}
