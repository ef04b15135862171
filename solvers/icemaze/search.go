package icemaze

import (
	"cmp"
	"context"
	"slices"

	"hintline/solvers"
)

// A search is a breadth-first search of the relaxed game, in which boulders grow back. See the package comment.
type search struct {
	Grid
	start      int32
	breaksLeft int
	pruner
	slides    slideTable
	finish    int32
	budget    *solvers.Budget
	unlimited bool              // a route may break more boulders than are left
	remembers map[int32][]int32 // by cell: the boulders that a route remembers breaking there

	nodes    nodeList // by moves and then by arrow order, so it is also the queue
	newest   []int32  // by cell: its latest node
	memories []int32

	layer       int32 // the first node of the layer being made
	moves       int   // of that layer's nodes
	maxMoves    int   // routes that must be longer are pruned
	leastPruned int   // the fewest moves that a pruned route could have had
}

// newSearch takes the index of the finish, or none to search the whole maze.
func newSearch(m Maze, finish int32, budget *solvers.Budget) (s *search, err error) {
	s = &search{Grid: m.Grid, start: m.index(m.Start), breaksLeft: m.Breaks, finish: finish, budget: budget, remembers: map[int32][]int32{}}
	if s.slides, err = newSlideTable(m.Grid, budget); err == nil {
		s.newest, err = solvers.Make[int32](budget, len(m.tiles))
	}
	return s, err
}

// run returns the last node of the best route within so many moves, or none.
// It also returns none, with nothing proved, when it is time to compute another lower bound.
func (s *search) run(ctx context.Context, maxMoves int) (int32, error) {
	if err := s.restart(); err != nil {
		return none, err
	}
	s.moves, s.maxMoves, s.leastPruned = 0, maxMoves, unreachable

	// A layer is always finished: a later route in it may break fewer boulders.
	for next := int32(root); next < s.nodes.count && s.newest[s.finish] == none; {
		if s.boundIsDue(int(s.nodes.count)) {
			s.leastPruned = 0
			return none, nil
		}
		s.moves++
		for s.layer = s.nodes.count; next < s.layer; next++ {
			if next%32 == root && ctx.Err() != nil {
				return none, ctx.Err()
			}
			if err := s.expand(next); err != nil {
				return none, err
			}
		}
	}
	best := s.newest[s.finish]
	for n := best; n != none; n = s.nodes.at(n).older {
		if s.nodes.at(n).breaks <= s.nodes.at(best).breaks {
			best = n
		}
	}
	return best, ctx.Err()
}

// restart leaves only the root node.
func (s *search) restart() error {
	if int(s.nodes.count) > len(s.newest)/16 {
		clear(s.newest)
	} else {
		for n := range s.nodes.count {
			s.newest[s.nodes.at(n).cell] = none
		}
	}
	s.nodes.count, s.memories, s.newest[s.start] = 0, s.memories[:0], root
	return cmp.Or(s.nodes.add(s.budget, node{}), s.nodes.add(s.budget, node{cell: s.start}))
}

// expand queues the moves from a node that are worth following.
func (s *search) expand(parent int32) error {
	from := s.nodes.at(parent)
	if from.superseded {
		return nil
	}
	memory, steps := s.memoryOf(from), s.steps()
	var ends [solvers.Directions]int32
	s.slides.ends(from.cell, &ends)
	for d := range solvers.Directions {
		to, breaks := ends[d], int(from.breaks)
		if to == from.cell {
			if to += steps[d]; s.tiles[to] != Boulder || breaks >= s.breaksLeft && !s.unlimited {
				continue
			}
			breaks = min(breaks, s.breaksLeft) + 1 // the count stops at one over the limit
		}
		if len(memory) > 0 && slices.Contains(memory, s.boulderMet(to, d)) {
			continue
		}
		if moves := s.moves + s.movesLeft(to, s.breaksLeft-breaks); moves > s.maxMoves {
			s.leastPruned = min(s.leastPruned, moves)
			continue
		}
		n := node{cell: to, parent: parent, older: s.newest[to], memory: int32(len(s.memories)), breaks: uint16(breaks), move: d}
		if len(memory) > 0 || s.tiles[to] == Boulder {
			if err := s.carryMemory(&n, memory); err != nil {
				return err
			}
		}
		if s.dominated(&n) {
			s.memories = s.memories[:n.memory]
			continue
		}
		if rival := s.nodes.at(n.older); n.older >= s.layer && n.breaks < rival.breaks && n.memoryLen == 0 {
			rival.superseded = true
		}
		s.newest[to] = s.nodes.count
		if err := s.nodes.add(s.budget, n); err != nil {
			return err
		}
	}
	return nil
}

// dominated reports whether an earlier node of the cell can do all that n can:
// it has no other boulder to keep away from, and has spent no more breaks or,
// if those are unlimited, fewer moves.
func (s *search) dominated(n *node) bool {
	for i := n.older; i != none; {
		older := s.nodes.at(i)
		if (older.breaks <= n.breaks || s.unlimited && i < s.layer) && isSubsequence(s.memoryOf(older), s.memoryOf(n)) {
			return true
		}
		if older.memoryLen == 0 && n.memoryLen == 0 {
			return false // a node before it that could dominate n would have dominated it
		}
		i = older.older
	}
	return false
}

// nodesTo returns the nodes on the way to last, one for each move.
func (s *search) nodesTo(last int32) (nodes []int32) {
	for n := last; n != root; n = s.nodes.at(n).parent {
		nodes = append(nodes, n)
	}
	slices.Reverse(nodes)
	return nodes
}
