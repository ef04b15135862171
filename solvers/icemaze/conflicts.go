package icemaze

import (
	"cmp"
	"context"
	"slices"

	"hintline/solvers"
)

// boulderMet returns the boulder that a move broke or was stopped by, or none.
func (s *search) boulderMet(end int32, d solvers.Direction) int32 {
	if s.tiles[end] == Boulder {
		return end
	}
	if ahead := end + s.steps()[d]; s.tiles[end] == Ice && s.tiles[ahead] == Boulder {
		return ahead
	}
	return none
}

// learnConflicts reports whether the route to a node runs into a boulder that it
// broke, and makes sure that no later search does so along the same cells.
func (s *search) learnConflicts(ctx context.Context, last int32) (conflicts bool, err error) {
	route, brokenAt := s.nodesTo(last), map[int32]int{}
	for i, index := range route {
		if i%checkEvery == 0 && ctx.Err() != nil {
			return false, ctx.Err()
		}
		n := s.nodes.at(index)
		met := s.boulderMet(n.cell, n.move)
		if since, broken := brokenAt[met]; broken {
			conflicts = true
			for _, between := range route[since:i] {
				if err := cmp.Or(ctx.Err(), s.remember(s.nodes.at(between).cell, met)); err != nil {
					return false, err
				}
			}
		}
		// A route with unlimited breaks can have millions, and past the limit they do not count.
		if met == n.cell && len(brokenAt) < MaxBreaks {
			brokenAt[met] = i
		}
	}
	return conflicts, nil
}

const rememberedBytes = 64 // with its share of the map

func (s *search) remember(cell, broken int32) error {
	if slices.Contains(s.remembers[cell], broken) {
		return nil
	}
	if err := s.budget.Charge(rememberedBytes); err != nil {
		return err
	}
	s.remembers[cell] = append(s.remembers[cell], broken)
	return nil
}

func (s *search) memoryOf(n *node) []int32 { return s.memories[n.memory:][:n.memoryLen] }

// carryMemory gives a new node those of its broken boulders that its cell remembers.
func (s *search) carryMemory(n *node, before []int32) (err error) {
	for _, broken := range s.remembers[n.cell] {
		if broken != n.cell && !slices.Contains(before, broken) {
			continue
		}
		if s.memories, err = solvers.Grow(s.budget, s.memories, 1); err != nil {
			return err
		}
		s.memories = append(s.memories, broken)
		n.memoryLen++
	}
	return nil
}

// isSubsequence is the test for a subset, as a cell's memories share one order.
func isSubsequence(part, whole []int32) bool {
	for _, item := range whole {
		if len(part) > 0 && part[0] == item {
			part = part[1:]
		}
	}
	return len(part) == 0
}
