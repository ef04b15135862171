package pokemon

import "slices"

// thinIce bounds the cracking that a course calls for.
type thinIce struct {
	*sketch
	needed []cell // by the goal, or by a gate that must be passed
	after  int32  // the fewest moves from any of them to a target
	rides  bool   // one move may crack several cells

	seen  []bool // scratch
	queue []cell
}

func newThinIce(s *sketch) *thinIce {
	t := &thinIce{sketch: s, after: far, seen: make([]bool, len(s.tiles))}
	t.rides = slices.ContainsFunc(s.tiles, func(t tile) bool { return IsArrow(t.ground) })
	tasks := []layout{s.task}
	for i, opens := range s.gates {
		// With no rides every gate is land, which nobody passes without resting on it.
		if !t.rides && s.movesToTarget(1 << i)[s.start] == far {
			tasks = append(tasks, opens)
		}
	}
	t.needed = s.cellsWhere(func(t *tile) bool {
		return t.cracked != never && slices.ContainsFunc(tasks, func(task layout) bool { return task.has(t.cracked) })
	})
	if len(t.needed) > 0 {
		moves := s.movesToTarget(0)
		for _, c := range t.needed {
			t.after = min(t.after, moves[c], longestWalk)
		}
	}
	return t
}

// movesLeft bounds the moves of a layout in which some needed ice is whole, and is 0 for any other.
func (t *thinIce) movesLeft(l layout) (moves int32) {
	if t.rides {
		return 0
	}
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

// strands reports whether cracked ice keeps the player from cracking the rest, or from a target.
func (t *thinIce) strands(l layout, at cell) bool {
	if len(t.needed) == 0 || t.rides {
		return false
	}
	clear(t.seen)
	t.seen[at], t.queue = true, append(t.queue[:0], at)
	arrives := t.targets[at]
	for i := 0; i < len(t.queue); i++ {
		for _, next := range t.onward[t.queue[i]] {
			whole := !l.has(t.tiles[next].cracked)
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
		case !t.seen[c]:
			return true
		case t.isDeadEnd(l, at, c):
			if deadEnds++; deadEnds > 1 || !t.targets[c] && !t.fall {
				return true
			}
		}
	}
	return !arrives
}

// isDeadEnd reports whether the only way onto a cell is over thin ice, with no other way off.
func (t *thinIce) isDeadEnd(l layout, at, c cell) bool {
	ways := 0
	for _, beside := range t.tiles[c].beside {
		switch neighbour := &t.tiles[beside]; {
		case beside == noCell:
		case neighbour.ground != ThinIce, beside == at && !l.has(neighbour.cracked):
			return false
		case beside == at || !l.has(neighbour.cracked):
			ways++
		}
	}
	return ways < 2
}
