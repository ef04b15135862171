package pokemon

import (
	"context"
	"slices"

	"hintline/solvers"
)

const (
	largestGroup = 4

	// A walk is a byte. A longer one is cut to longestWalk, which still bounds it.
	longestWalk = 254
	noWalk      = 255
)

// A group is some boulders' cells, as ascending indexes of patternDatabase.live.
type group [largestGroup]uint16

// A patternDatabase holds, for every group of so many boulders alone on a course
// and every cell of the player's, the fewest moves other than pushes that
// bring each of them to a goal of its own and the player to a target.
type patternDatabase struct {
	size   int
	cells  int
	live   []cell              // from which a boulder can reach a goal
	index  []int               // by cell, into live; -1 for none
	choose [largestGroup][]int // [i][n] is how many ways there are to pick i+1 of n
	walks  []uint8             // by the group's rank, then the player's slot
}

// tableBytes is the size of the table for groups of some size.
func tableBytes(live, cells, size int) int {
	groups := 1
	for i := range size {
		groups = groups * (live - i) / (i + 1)
	}
	return groups * cells
}

func newPatternDatabase(ctx context.Context, c *course, goals, live []cell, size int) (*patternDatabase, error) {
	w := &patternDatabase{size: size, cells: c.rowLength(), live: live, index: slices.Repeat([]int{-1}, len(c.tiles))}
	for n, at := range live {
		w.index[at] = n
		for i := range size {
			w.choose[i] = append(w.choose[i], tableBytes(n, 1, i+1))
		}
	}
	var err error
	if w.walks, err = solvers.Make[uint8](c.budget, tableBytes(len(live), w.cells, size)); err != nil {
		return nil, err
	}
	for i := range w.walks {
		w.walks[i] = noWalk
	}
	if err := w.fill(ctx, c, goals); err != nil {
		solvers.Free(c.budget, w.walks)
		return nil, err
	}
	return w, nil
}

// row returns a group's walks, by the player's slot.
func (w *patternDatabase) row(g *group) []uint8 {
	rank := 0
	for i, n := range g[:w.size] {
		rank += w.choose[i][n]
	}
	return w.walks[rank*w.cells:][:w.cells]
}

// eachGroup calls do with every group that can be picked from some ascending indexes, until it returns false.
func (w *patternDatabase) eachGroup(indexes []uint16, do func(*group) bool) {
	var g group
	var pick func(from, picked int) bool
	pick = func(from, picked int) bool {
		if picked == w.size {
			return do(&g)
		}
		for i := from; i+w.size-picked <= len(indexes); i++ {
			if g[picked] = indexes[i]; !pick(i+1, picked+1) {
				return false
			}
		}
		return true
	}
	pick(0, 0)
}

// A patternState is a group and the player's slot.
type patternState struct {
	group
	player slot
}

// fill searches backwards from the goals, a walk at a time. A pull is free.
func (w *patternDatabase) fill(ctx context.Context, c *course, goals []cell) error {
	type pull struct {
		boulder uint16
		player  slot
	}
	pulls := make([][]pull, len(w.live))
	for n, to := range w.live {
		for d := range directions {
			if from := c.next(to, d.Opposite()); w.index[from] >= 0 && c.canPush(from, d) {
				pulls[n] = append(pulls[n], pull{uint16(w.index[from]), c.slotOf[c.next(from, d.Opposite())]})
			}
		}
	}
	holds := func(g *group, at slot) bool {
		n := w.index[c.cells[at]]
		return n >= 0 && slices.Contains(g[:w.size], uint16(n)) && c.tiles[c.cells[at]].filled == never && c.cells[at] != c.from.at
	}

	var (
		now, later []patternState
		err        error
	)
	defer c.budget.Scope()()
	reach := func(queue *[]patternState, row []uint8, at patternState, walk uint8) {
		if row[at.player] > walk && !holds(&at.group, at.player) && err == nil {
			row[at.player] = walk
			err = push(c.budget, queue, at)
		}
	}
	indexes := make([]uint16, len(goals))
	for i, goal := range goals {
		indexes[i] = uint16(w.index[goal])
	}
	w.eachGroup(indexes, func(g *group) bool {
		for at, target := range c.targets {
			if target {
				reach(&now, w.row(g), patternState{*g, slot(at)}, 0)
			}
		}
		return true
	})
	for walk := uint8(0); len(now) > 0; walk = min(walk+1, longestWalk) {
		for i := 0; i < len(now) && err == nil; i++ {
			if i%checkEvery == 0 {
				err = ctx.Err()
			}
			at := now[i]
			row := w.row(&at.group)
			if row[at.player] < walk {
				continue
			}
			for _, from := range c.backward[at.player] {
				if next := min(walk+1, longestWalk); row[from] > next {
					reach(&later, row, patternState{at.group, from}, next)
				}
			}
			for j, n := range at.group[:w.size] {
				for _, p := range pulls[n] {
					if p.player == at.player && !slices.Contains(at.group[:w.size], p.boulder) {
						before := at
						before.group[j] = p.boulder
						slices.Sort(before.group[:w.size])
						reach(&now, w.row(&before.group), before, walk)
					}
				}
			}
		}
		if err != nil {
			return err
		}
		now, later = later, now[:0]
	}
	return err
}
