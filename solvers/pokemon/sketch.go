package pokemon

import (
	"context"
	"slices"

	"hintline/solvers"
)

// A sketch is an easier course, on which every true move can be made too.
// Nothing is in the way, every gate is open and no ice gives way, yet a slide
// may also stop wherever something could ever have stopped it.
type sketch struct {
	*course
	start            cell
	onward, backward [][]cell // by cell: where a move can end, and where it can have begun
	stoppers         []cell   // where a boulder could stop a slide or a ride
}

func newSketch(ctx context.Context, budget *solvers.Budget, c *course, start cell) (*sketch, error) {
	n := len(c.tiles)
	s := &sketch{course: c, start: start, onward: make([][]cell, n), backward: make([][]cell, n)}
	open := *c.board
	open.gates = nil
	var (
		empty    = c.emptyLayout()
		t        trace
		stopper  = make([]bool, n)
		joinedTo = make([]cell, n) // the last cell that was joined to each
	)
	for from := cell(1); int(from) < n; from++ {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if c.tiles[from].ground == Hole || c.leaves(from) {
			continue
		}
		join := func(to cell) {
			if to != from && joinedTo[to] != from {
				joinedTo[to] = from
				s.onward[from], s.backward[to] = append(s.onward[from], to), append(s.backward[to], from)
			}
		}
		for d := range directions {
			clear(empty)
			t.path = t.path[:0]
			if r := open.press(empty, from, d, &t); r.legal {
				join(r.at)
			}
			for i := 1; i < len(t.path); i++ {
				here := &c.tiles[t.path[i]]
				if here.cracked != never {
					join(t.path[i]) // a ride may fall through
				}
				if i+1 == len(t.path) {
					break
				}
				next := &c.tiles[t.path[i+1]]
				stopper[t.path[i+1]] = stopper[t.path[i+1]] || next.boulder != never
				if next.boulder|next.block|next.snowball != never || next.gates != 0 {
					join(t.path[i])
					if IsSlope(here.ground) {
						join(t.path[i-1])
					}
				}
			}
		}
		const bytesPerJoin = 8 // two cells, in slices that may be half empty
		if err := budget.Charge(int64(bytesPerJoin * len(s.onward[from]))); err != nil {
			return nil, err
		}
	}
	s.stoppers = c.cellsWhere(func(t *tile) bool { return stopper[c.cellAt(t.place)] })
	return s, nil
}

// far is the distance of what cannot be reached. Sums of it stay in range.
const far = 1 << 20

// spread returns each cell's distance from the nearest of some cells.
func spread(cells int, from []cell, neighbours func(cell) []cell) []int32 {
	distances := slices.Repeat([]int32{far}, cells)
	queue := append(make([]cell, 0, cells), from...)
	for _, c := range from {
		distances[c] = 0
	}
	for i := 0; i < len(queue); i++ {
		for _, next := range neighbours(queue[i]) {
			if distances[next] == far {
				distances[next] = distances[queue[i]] + 1
				queue = append(queue, next)
			}
		}
	}
	return distances
}

func (s *sketch) targetCells() []cell {
	return s.cellsWhere(func(t *tile) bool { return s.targets[s.cellAt(t.place)] })
}

// movesToTarget returns the fewest moves from each cell to a target, never resting on certain gates.
func (s *sketch) movesToTarget(closed uint8) []int32 {
	return spread(len(s.tiles), s.targetCells(), func(c cell) []cell {
		if s.tiles[c].gates&closed != 0 {
			return nil
		}
		return s.backward[c]
	})
}

// pushOnto says where a boulder and the player must be, for a push in some direction to end on a cell.
func (s *sketch) pushOnto(to cell, d Move) (boulder, player cell, ok bool) {
	boulder = s.tiles[to].beside[d.Opposite()]
	player = s.tiles[boulder].beside[d.Opposite()]
	ground := s.tiles[player].ground
	ok = s.tiles[boulder].boulder != never && s.tiles[boulder].next[d] == to && s.tiles[player].next[d] == boulder &&
		ground != Hole && !s.leaves(player) && (player == s.start || len(s.backward[player]) > 0)
	return boulder, player, ok
}

// pushesTo returns the fewest pushes that take a lone boulder from each cell to one of some cells.
func (s *sketch) pushesTo(goals ...cell) []int32 {
	var origins []cell
	return spread(len(s.tiles), goals, func(to cell) []cell {
		origins = origins[:0]
		for d := range directions {
			if boulder, _, ok := s.pushOnto(to, d); ok {
				origins = append(origins, boulder)
			}
		}
		return origins
	})
}

// boulderGoals lists the cells that some facts want a boulder on, or down.
func (b *board) boulderGoals(facts layout) []cell {
	return b.cellsWhere(func(t *tile) bool { return t.boulder|t.filled != never && facts.has(t.boulder|t.filled) })
}
