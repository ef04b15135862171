package pokemon

import (
	"context"
	"encoding/binary"
	"math/bits"
	"slices"

	"hintline/solvers"
)

// A bound never overestimates the moves that are left, and no move lowers it
// by more than one. It is the fewest pushes, plus the fewest other moves.
type bound struct {
	*sketch
	goals  []cell    // for boulders
	live   []cell    // from which a boulder can reach one
	pushes [][]int32 // by goal, then cell
	table  *walkTable
	thin   *thinIce

	boulders []cell // scratch
	indexes  []uint16
}

func newBound(s *sketch) *bound {
	b := &bound{sketch: s, goals: s.boulderGoals(s.task), thin: newThinIce(s)}
	for _, goal := range b.goals {
		b.pushes = append(b.pushes, s.pushesTo(goal))
	}
	nearest := s.pushesTo(b.goals...)
	b.live = s.cellsWhere(func(t *tile) bool { return nearest[s.cellAt(t.place)] < far })
	return b
}

// useGroups builds the table of walks for groups of so many boulders. On an error it keeps the table that it had.
func (b *bound) useGroups(ctx context.Context, budget *solvers.Budget, size int) error {
	table, err := newWalkTable(ctx, budget, b.sketch, b.goals, b.live, size)
	if err != nil {
		return err
	}
	if b.table != nil {
		solvers.Free(budget, b.table.walks)
	}
	if b.table = table; size == 1 { // larger groups need no cell that a lone boulder cannot be won from
		b.live = slices.DeleteFunc(slices.Clone(b.live), func(c cell) bool {
			return !slices.Contains(b.goals, c) && slices.Min(table.row(&group{uint16(table.index[c])})) == noWalk
		})
	}
	return nil
}

// estimate bounds a layout, as base + row[the player's cell]. It reports false if the layout cannot be won.
func (b *bound) estimate(l layout, row []uint8) (base int32, ok bool) {
	b.findBoulders(l)
	if len(b.boulders) < len(b.goals) || !b.estimateWalks(row) {
		return 0, false
	}
	if base = cheapestAssignment(b.pushes, b.boulders); base >= far {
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
	b.boulders, b.indexes = b.boulders[:0], b.indexes[:0]
	if len(b.goals) == 0 {
		return
	}
	for i, word := range l {
		for ; word != 0; word &= word - 1 {
			if c := 64*i + bits.TrailingZeros64(word); c < len(b.tiles) && b.table.index[c] >= 0 {
				b.boulders = append(b.boulders, cell(c))
			}
		}
	}
	for _, goal := range b.goals {
		if l.has(b.tiles[goal].filled) {
			b.boulders = append(b.boulders, goal)
		}
	}
	slices.Sort(b.boulders)
	for _, c := range b.boulders {
		b.indexes = append(b.indexes, uint16(b.table.index[c]))
	}
}

// estimateWalks takes the longest walk of any group if every boulder is
// needed. With some to spare, only the shortest is sure.
func (b *bound) estimateWalks(row []uint8) bool {
	spare, first, ok := len(b.boulders) > len(b.goals), true, true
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

// raise makes each walk in a row at least that in another, eight at a time.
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
