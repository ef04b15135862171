package pokemon

import (
	"context"
	"slices"
)

// A slot is the number of a cell within a course.
type slot = uint16

// A course is the part of a relaxation that lies between a leg's start and its end.
// Its cells are numbered afresh, so that the search's rows are short.
type course struct {
	*relaxation
	*leg
	cells  []cell // by slot
	slotOf []slot // by cell; 0 for any that is not on the course

	// By slot, in any phase.
	onward, backward [][]slot
	rests, targets   []bool

	plainSteps [][directions]cell // where a press leads if it is only a step onto land
	mayWin     []bool

	fall  bool              // the leg may end in a fall
	walks map[uint32][]byte // by phase, then slot: the fewest moves to the end, other than pushes
}

func newCourse(ctx context.Context, l *leg) (*course, error) {
	s := l.from.relaxation
	if _, err := s.explore(ctx, l.from.layout, l.from.at, nil); err != nil {
		return nil, err
	}
	explored := s.visits
	var edges []edge
	nodes, err := s.breadthFirst(ctx, l.ends, func(n *node) ([]edge, error) {
		edges = slices.DeleteFunc(append(edges[:0], n.backward...), func(e edge) bool { return e.visit < explored })
		return edges, nil
	})
	if err != nil {
		return nil, err
	}
	c := &course{relaxation: s, leg: l, cells: []cell{noCell}, slotOf: make([]slot, len(s.tiles)), walks: map[uint32][]byte{}}
	for _, n := range nodes {
		if c.slotOf[n.at] == 0 {
			c.slotOf[n.at], c.cells = slot(len(c.cells)), append(c.cells, n.at)
		}
	}
	count := len(c.cells)
	c.onward, c.backward, c.rests, c.targets = make([][]slot, count), make([][]slot, count), make([]bool, count), make([]bool, count)
	for _, n := range l.ends {
		c.targets[c.slotOf[n.at]], c.fall = true, c.fall || n.fell
	}
	for _, n := range nodes {
		if n.leaves {
			continue
		}
		from := c.slotOf[n.at]
		known := c.onward[from] // from other phases
		for _, e := range n.onward {
			if to := c.slotOf[e.at]; e.visit == s.visits && to != from && !slices.Contains(known, to) {
				c.onward[from], c.backward[to] = append(c.onward[from], to), append(c.backward[to], from)
			}
		}
		if c.walks[n.phase] == nil {
			if err := s.budget.Charge(int64(c.rowLength())); err != nil {
				return nil, err
			}
			c.walks[n.phase] = slices.Repeat([]byte{noWalk}, c.rowLength())
		}
		c.rests[from], c.walks[n.phase][from] = true, byte(min(n.moves, longestWalk))
	}
	c.findShortcuts()
	return c, nil
}

// blocked marks a press against a bare wall.
const blocked = ^cell(0)

// findShortcuts finds the presses that need no rules unless a boulder is in the way, and the slots that need no judging.
func (c *course) findShortcuts() {
	c.plainSteps, c.mayWin = make([][directions]cell, len(c.cells)), make([]bool, len(c.cells))
	for from, at := range c.cells[1:] {
		// Whether the goal's cell is a wall may depend on facts, so every cell beside it counts.
		c.mayWin[from+1] = c.board == c.puzzle.last && (c.puzzle.to == noCell || at == c.puzzle.to)
		for d := range directions {
			next := c.next(at, d)
			c.mayWin[from+1] = c.mayWin[from+1] || c.board == c.puzzle.last && next == c.puzzle.to
			switch here, t := &c.tiles[at], &c.tiles[next]; {
			case c.hasCracks || c.usesSight || t.features != noFeatures:
			case t.letter == Wall:
				c.plainSteps[from+1][d] = blocked
			case t.ground == Land && t.obstacle == never && t.gates == 0 && !c.fenced(at, d) && here.arms == nil && t.level == here.level && t.level != bridge:
				c.plainSteps[from+1][d] = next
			}
		}
	}
}

// rowLength is the number of slots, rounded up to whole words.
func (c *course) rowLength() int { return (len(c.cells) + 7) &^ 7 }

// canPush reports whether the player can come behind a boulder on a cell, and push it.
func (c *course) canPush(from cell, d Move) bool {
	return c.from.layout.has(canPush) && c.mayPush(from, d) && c.rests[c.slotOf[c.next(from, d.Opposite())]]
}

// far is the distance of what cannot be reached. Sums of it stay in range.
const far = 1 << 20

// countPushes returns, for each cell, the fewest pushes that take a lone boulder
// there from one of some cells or, backwards, from there to one of them.
func (c *course) countPushes(cells []cell, backwards bool) []int32 {
	pushes, queue := slices.Repeat([]int32{far}, len(c.tiles)), slices.Clone(cells)
	for _, at := range cells {
		pushes[at] = 0
	}
	for i := 0; i < len(queue); i++ {
		for d := range directions {
			at := queue[i]
			next := c.next(at, d)
			if pushes[next] == far && (backwards && c.canPush(next, d.Opposite()) || !backwards && c.canPush(at, d)) {
				pushes[next], queue = pushes[at]+1, append(queue, next)
			}
		}
	}
	return pushes
}

// boulderGoals lists the cells that some bits want a boulder on, or down.
func (b *board) boulderGoals(bits layout) []cell {
	return b.cellsWhere(func(t *tile) bool { return t.served() != never && bits.has(t.served()) })
}

func (b *board) boulders(l layout) []cell {
	return b.cellsWhere(func(t *tile) bool { return l.has(t.boulder) })
}
