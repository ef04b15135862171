package pokemon

import (
	"context"
	"encoding/binary"
	"slices"

	"hintline/solvers"
)

// A bound is the heuristic of A*: the fewest pushes that are left, plus the fewest other moves.
// It is admissible and consistent, so the search never needs to expand a state twice.
type bound struct {
	*course
	goals  []cell    // for boulders
	live   []cell    // where a boulder can come, and still reach one
	pushes [][]int32 // by goal, then cell
	table  *patternDatabase
	thin   *thinIce

	useful  []cell // scratch
	indexes []uint16
}

// newBound returns a leg's cheapest bound, or errNoRoute if there is plainly none.
func newBound(ctx context.Context, l *leg) (*bound, error) {
	c, err := newCourse(ctx, l)
	if err != nil {
		return nil, err
	}
	b := &bound{course: c, goals: c.boulderGoals(l.task), thin: newThinIce(c)}
	if l.task.has(never) || len(b.goals) > MaxBoulders {
		return nil, errNoRoute
	}
	if len(b.goals) > 0 {
		from, to := c.countPushes(c.boulders(l.from.layout), false), c.countPushes(b.goals, true)
		for at := range to {
			if to[at] == 0 || from[at]+to[at] < far {
				b.live = append(b.live, cell(at))
			}
		}
	}
	for _, goal := range b.goals {
		b.pushes = append(b.pushes, c.countPushes([]cell{goal}, true))
	}
	return b, b.useGroups(ctx, min(len(b.goals), 1))
}

// useGroups builds the table of walks for groups of so many boulders. On an error it keeps the table that it had.
func (b *bound) useGroups(ctx context.Context, size int) error {
	table, err := newPatternDatabase(ctx, b.course, b.goals, b.live, size)
	if err != nil {
		return err
	}
	if b.table != nil {
		solvers.Free(b.budget, b.table.walks)
	}
	b.table = table
	// Larger groups need no cell that a lone boulder cannot be won from. A spare boulder could be
	// pushed from such a cell back into the table, and the bound would then fall by more than one.
	if b.findBoulders(b.from.layout); size == 1 && len(b.useful) == len(b.goals) {
		b.live = slices.DeleteFunc(slices.Clone(b.live), func(c cell) bool {
			return !slices.Contains(b.goals, c) && slices.Min(table.row(&group{uint16(table.index[c])})) == noWalk
		})
	}
	return nil
}

// estimate bounds a layout, as base + row[the player's cell]. It reports false if the layout cannot be won.
func (b *bound) estimate(l layout, row []uint8) (base int32, ok bool) {
	phase, ok := b.phases.find(b.phaseOf(l))
	if !ok || b.walks[phase] == nil {
		return 0, false
	}
	if b.findBoulders(l); len(b.useful) < len(b.goals) || !b.estimateWalks(row) || !raise(row, b.walks[phase]) {
		return 0, false
	}
	if base = cheapestAssignment(b.pushes, b.useful); base >= far {
		return 0, false
	}
	// Moves that crack ice may serve the boulders too, so only the larger count holds.
	if cracks := b.thin.movesLeft(l); cracks > 0 {
		base += cracks
		for c, walk := range row {
			if walk != noWalk {
				row[c] = uint8(max(int32(walk)-cracks, 0))
			}
		}
	}
	return base, true
}

// findBoulders lists those that may yet serve a goal. One that is down a goal's hole counts as on it.
func (b *bound) findBoulders(l layout) {
	b.useful, b.indexes = b.useful[:0], b.indexes[:0]
	for n, c := range b.table.live {
		if t := &b.tiles[c]; l.has(t.boulder) || l.has(t.filled) {
			b.useful, b.indexes = append(b.useful, c), append(b.indexes, uint16(n))
		}
	}
}

// estimateWalks fills a row from the pattern database. If every boulder is needed, it takes the maximum over
// all groups. With boulders to spare, any one group might go unused, so only the minimum is admissible.
func (b *bound) estimateWalks(row []uint8) bool {
	spare, first, ok := len(b.useful) > len(b.goals), true, true
	b.table.eachGroup(b.indexes, func(g *group) bool {
		walks := b.table.row(g)[:len(row)]
		switch {
		case first:
			copy(row, walks)
		case spare:
			for c, walk := range walks {
				row[c] = min(row[c], walk)
			}
		default:
			ok = raise(row, walks)
		}
		first = false
		return ok
	})
	return ok
}

// raise sets each byte of a row to the maximum of itself and the byte of another row, eight at a time.
// It reports whether any cell still has a walk.
func raise(row, walks []uint8) bool {
	const tops = 0x8080808080808080
	all := ^uint64(0)
	for ; len(row) >= 8 && len(walks) >= 8; row, walks = row[8:], walks[8:] {
		x, y := binary.LittleEndian.Uint64(row), binary.LittleEndian.Uint64(walks)
		less := (^x&y | ^(x^y)&^((x|tops)-(y&^tops))) & tops
		x ^= (x ^ y) & (less >> 7 * 0xff)
		binary.LittleEndian.PutUint64(row, x)
		all &= x
	}
	return all != ^uint64(0)
}
