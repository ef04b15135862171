package pokemon

// thinIce bounds the moves that crack the ice that a leg needs cracked.
// It gives no bound on a floor with arrows, where one ride may crack several cells.
type thinIce struct {
	*course
	needed []cell
	after  int32 // the fewest moves from any of them to the end

	seen  []bool // scratch
	queue []slot
}

func newThinIce(c *course) *thinIce {
	t := &thinIce{course: c, after: longestWalk, seen: make([]bool, len(c.cells))}
	if !c.hasArrows {
		t.needed = c.cellsWhere(func(t *tile) bool { return t.ground == ThinIce && c.task.has(t.cracked) })
	}
	for _, at := range t.needed {
		if c.targets[c.slotOf[at]] {
			t.after = 0
		}
		for _, walks := range c.walks {
			t.after = min(t.after, int32(walks[c.slotOf[at]]))
		}
	}
	return t
}

// movesLeft bounds the moves of a layout in which some needed ice is whole, and is 0 for any other.
func (t *thinIce) movesLeft(l layout) (moves int32) {
	for _, c := range t.needed {
		if !l.has(t.tiles[c].cracked) {
			moves++
		}
	}
	if moves > 0 {
		moves += t.after
	}
	return moves
}

// isHopeless reports whether cracked ice keeps the player from cracking the rest, or from a target.
func (t *thinIce) isHopeless(l layout, at slot) bool {
	if len(t.needed) == 0 {
		return false
	}
	clear(t.seen)
	t.seen[at], t.queue = true, append(t.queue[:0], at)
	arrives := t.targets[at]
	for i := 0; i < len(t.queue); i++ {
		for _, next := range t.onward[t.queue[i]] {
			whole := !l.has(t.tiles[t.cells[next]].cracked)
			arrives = arrives || t.targets[next] && (whole || t.fall)
			if whole && !t.seen[next] {
				t.seen[next], t.queue = true, append(t.queue, next)
			}
		}
	}
	deadEnds := 0
	for _, c := range t.needed {
		switch {
		case l.has(t.tiles[c].cracked):
		case !t.seen[t.slotOf[c]]:
			return true
		case t.isDeadEnd(l, t.cells[at], c):
			if deadEnds++; deadEnds > 1 || !t.targets[t.slotOf[c]] && !t.fall {
				return true
			}
		}
	}
	return !arrives
}

// isDeadEnd reports whether the only way onto a cell is over thin ice, with no other way off.
func (t *thinIce) isDeadEnd(l layout, at, c cell) bool {
	ways := 0
	for d := range directions {
		beside := t.next(c, d)
		switch neighbour := &t.tiles[beside]; {
		case neighbour.letter == Wall && neighbour.changes == nil && beside != at:
		case neighbour.ground != ThinIce, beside == at && !l.has(neighbour.cracked):
			return false
		case beside == at || !l.has(neighbour.cracked):
			ways++
		}
	}
	return ways < 2
}
