package icemaze

import (
	"context"
	"slices"

	"hintline/solvers"
)

// A label is one way to come to rest on a cell.
type label struct {
	cell      int32
	parent    int32 // the label one move earlier
	older     int32 // the previous label of the same cell
	memory    int32 // where its remembered boulders begin in search.memories
	memoryLen uint16
	breaks    uint16
	direction direction
}

const (
	none = 0 // no label, and no boulder: cell 0 is part of the frame
	root = 1 // the label that a search begins with
)

// A search plays the looser game, in which boulders grow back.
type search struct {
	position
	target    int32
	budget    *solvers.Budget
	remembers map[int32][]int32 // by cell: the boulders that a route keeps in mind there

	labels   []label // by moves and then by arrow order, so it is also the queue
	newest   []int32 // by cell: its latest label
	memories []int32
}

func newSearch(from position, target int32, budget *solvers.Budget) (s *search, err error) {
	s = &search{position: from, target: target, budget: budget, remembers: map[int32][]int32{}}
	s.newest, err = solvers.Make[int32](budget, len(from.tiles))
	return s, err
}

func (s *search) free() {
	solvers.Free(s.budget, s.newest)
	solvers.Free(s.budget, s.labels)
	solvers.Free(s.budget, s.memories)
}

// run returns the last label of the best route, or none.
func (s *search) run(ctx context.Context) (int32, error) {
	var err error
	clear(s.newest)
	s.memories = s.memories[:0]
	if s.labels, err = solvers.Grow(s.budget, s.labels[:0], 256); err != nil {
		return none, err
	}
	s.labels = append(s.labels, label{}, label{cell: s.at})
	s.newest[s.at] = root

	// A layer is always finished: a later route in it may break fewer boulders.
	for next := int32(root); int(next) < len(s.labels) && s.newest[s.target] == none; {
		for end := int32(len(s.labels)); next < end; next++ {
			if next%32 == root && ctx.Err() != nil {
				return none, ctx.Err()
			}
			if err := s.expand(next); err != nil {
				return none, err
			}
		}
	}
	best := s.newest[s.target]
	for l := best; l != none; l = s.labels[l].older {
		if s.labels[l].breaks <= s.labels[best].breaks {
			best = l
		}
	}
	return best, ctx.Err()
}

// expand queues the moves from a label that are worth following.
func (s *search) expand(parent int32) (err error) {
	if s.labels, err = solvers.Grow(s.budget, s.labels, int(directions)); err != nil {
		return err
	}
	from := s.labels[parent]
	memory := s.memoryOf(&from)
	for d := range directions {
		to, result := s.move(from.cell, d, int(from.breaks) < s.breaksLeft)
		if result == blocked || result == fell || len(memory) > 0 && slices.Contains(memory, s.boulderMet(to, d)) {
			continue
		}
		l := label{cell: to, parent: parent, older: s.newest[to], memory: int32(len(s.memories)), breaks: from.breaks, direction: d}
		if result == broke {
			l.breaks++
		}
		if result == broke || len(memory) > 0 {
			if err := s.carryMemory(&l, memory); err != nil {
				return err
			}
		}
		if s.dominated(&l) {
			s.memories = s.memories[:l.memory]
			continue
		}
		s.newest[to] = int32(len(s.labels))
		s.labels = append(s.labels, l)
	}
	return nil
}

// boulderMet returns the boulder that a move broke or was stopped by, or none.
func (s *search) boulderMet(end int32, d direction) int32 {
	if s.tiles[end] == boulder {
		return end
	}
	if ahead := end + s.step(d); s.tiles[end] == ice && s.tiles[ahead] == boulder {
		return ahead
	}
	return none
}

func (s *search) memoryOf(l *label) []int32 { return s.memories[l.memory:][:l.memoryLen] }

// carryMemory gives a new label those of its broken boulders that its cell remembers.
func (s *search) carryMemory(l *label, before []int32) (err error) {
	for _, broken := range s.remembers[l.cell] {
		if broken != l.cell && !slices.Contains(before, broken) {
			continue
		}
		if s.memories, err = solvers.Grow(s.budget, s.memories, 1); err != nil {
			return err
		}
		s.memories = append(s.memories, broken)
		l.memoryLen++
	}
	return nil
}

// dominated reports whether an earlier label of the cell can do all that l can:
// it has spent no more breaks, and has no other boulder to keep away from.
func (s *search) dominated(l *label) bool {
	for i := l.older; i != none; i = s.labels[i].older {
		if older := &s.labels[i]; older.breaks <= l.breaks && isSubsequence(s.memoryOf(older), s.memoryOf(l)) {
			return true
		}
	}
	return false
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
