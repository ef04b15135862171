package heatmap

import (
	"cmp"
	"context"
	"math"
	"slices"

	"hintline/solvers"
)

// A window is a state: the heat of the unfinished regions, in lanes of four
// bits. The region that will be finished first has the lowest lane, so a step
// adds a constant and shifts out the finished lanes. Both keep sorted windows
// sorted, so the next layer is a merge of three runs, and needs no hash table.
type window interface {
	[1]uint64 | [2]uint64 | [4]uint64 | [8]uint64 | [32]uint64
}

const (
	laneBits     = 4
	lanesPerWord = 64 / laneBits
	laneOnes     = 0x1111111111111111
	laneTop      = 8
	choices      = MaxClicks + 1
	manyStates   = 1 << 10 // a layer with more is worth looking ahead from
	checkEvery   = 1 << 13 // states or edges between looks at the context
)

// A layer records the step that decides one region's clicks. It forgets the
// windows, and keeps a byte for each state and at most half of one for each edge.
type layer struct {
	region int
	exits  []uint8      // for each state before the step: its allowed and exact bits
	edges  [choices]int // how many states allow each number of clicks
	turns  int          // how many the merge took
	packed []uint8      // two turns to a byte: the allowed bits of the runs that moved on, and newTarget
}

const (
	allowed   = 1            // << clicks: they leave no region burnt or too cold
	exact     = 1 << choices // << clicks: they finish regions only at PerfectHeat
	newTarget = 1 << choices // the turn's edges lead to the state after the last turn's
)

// runs returns where each number of clicks begins in a table of the layer's
// edges, and the table's size. A spare place follows each run.
func (l *layer) runs() (starts [choices]int, size int) {
	for clicks, edges := range l.edges {
		starts[clicks] = size
		size += edges + 1
	}
	return starts, size
}

// A schedule says when each region is finished.
type schedule struct {
	warms    [][]int
	order    []int
	rank     []int // each region's place in the order of finishing
	finished []int // how many regions are finished before each step, and after the last
	lanes    int   // in the widest window
}

func newSchedule(warms [][]int, order []int) schedule {
	s := schedule{warms: warms, order: order, rank: make([]int, len(order)), finished: make([]int, len(order)+1)}
	toCome := mostHeatOf(warms)
	finished := 0
	for i, region := range order {
		s.eachHeated(region, func(heated, heat int) {
			if toCome[heated] -= MaxClicks * heat; toCome[heated] == 0 {
				s.rank[heated] = finished
				finished++
			}
		})
		s.finished[i+1] = finished
	}
	for i, region := range order {
		s.eachHeated(region, func(heated, _ int) { s.lanes = max(s.lanes, s.rank[heated]-s.finished[i]+1) })
	}
	return s
}

func (s *schedule) eachHeated(region int, visit func(heated, heat int)) {
	visit(region, ownHeat)
	for _, warmed := range s.warms[region] {
		visit(warmed, borderHeat)
	}
}

// lookahead returns the regions to look ahead to at step i: those still to be decided that the last one warms.
func (s *schedule) lookahead(i int) []int {
	return slices.DeleteFunc(slices.Clone(s.warms[s.order[i-1]]), func(region int) bool { return slices.Contains(s.order[:i+1], region) })
}

// isHopeless reports whether the layers still to come would far outgrow the budget, going by
// the number of states before step i. It spares the seconds that filling the budget would take.
func (s *schedule) isHopeless(i, states int, budget *solvers.Budget) bool {
	const enoughToJudge, bytesPerState = 1 << 17, 4 // the estimate tends to be too low, by up to six times on a grid
	if states < enoughToJudge {
		return false
	}
	bits := newPlanner(s.warms).stateBits(s.order)[i-1:]
	free := min(1, math.Log2(float64(states))*oneBit/float64(bits[0]))
	return estimateStates(bits, free)*bytesPerState > float64(budget.Limit())
}

// sweep returns the layers of the solutions that have at least the clicks
// made, or nil if there are none.
func sweep(ctx context.Context, budget *solvers.Budget, s schedule, made []int) ([]layer, error) {
	switch {
	case s.lanes <= lanesPerWord:
		return sweepWith[[1]uint64](ctx, budget, s, made)
	case s.lanes <= 2*lanesPerWord:
		return sweepWith[[2]uint64](ctx, budget, s, made)
	case s.lanes <= 4*lanesPerWord:
		return sweepWith[[4]uint64](ctx, budget, s, made)
	case s.lanes <= 8*lanesPerWord:
		return sweepWith[[8]uint64](ctx, budget, s, made)
	}
	return sweepWith[[32]uint64](ctx, budget, s, made)
}

func sweepWith[W window](ctx context.Context, budget *solvers.Budget, s schedule, made []int) ([]layer, error) {
	states, err := solvers.Make[W](budget, 1)
	if err != nil {
		return nil, err
	}
	var runs []W
	var turns []uint8
	defer func() {
		solvers.Free(budget, states)
		solvers.Free(budget, runs)
		solvers.Free(budget, turns)
	}()
	toCome := mostHeatOf(s.warms)
	layers := make([]layer, len(s.order))
	for i, region := range s.order {
		if s.isHopeless(i, len(states), budget) {
			return nil, solvers.ErrOutOfMemory
		}
		var ahead []step[W]
		if len(states) > manyStates {
			for _, later := range s.lookahead(i) {
				ahead = append(ahead, newStep[W](&s, i, later, slices.Clone(toCome), 0))
			}
		}
		l, step := &layers[i], newStep[W](&s, i, region, toCome, made[region])
		l.region = region
		if l.exits, err = solvers.Make[uint8](budget, len(states)); err != nil {
			return nil, err
		}
		err = inBatches(ctx, len(states), func(from, to int) {
			for _, later := range ahead {
				later.markDead(states[from:to], l.exits[from:to])
			}
			step.markExits(states[from:to], l.exits[from:to], &l.edges)
		})
		if err != nil || l.edges == [choices]int{} {
			return nil, err
		}
		ends, size := l.runs()
		if err = resize(budget, &runs, size); err != nil {
			return nil, err
		}
		err = inBatches(ctx, len(states), func(from, to int) {
			for clicks := range choices {
				ends[clicks] += step.follow(states[from:to], l.exits[from:to], clicks, runs[ends[clicks]:])
			}
		})
		if err = cmp.Or(err, resize(budget, &states, size)); err != nil {
			return nil, err
		}
		if err = resize(budget, &turns, size-choices+1); err != nil {
			return nil, err
		}
		if states, err = merge(ctx, l, runs, states, turns); err != nil {
			return nil, err
		}
		if l.packed, err = solvers.Make[uint8](budget, (l.turns+1)/2); err != nil {
			return nil, err
		}
		for j := range l.packed {
			l.packed[j] = turns[2*j] | turns[2*j+1]<<4
		}
	}
	return layers, nil
}

// inBatches works through n items, and looks at the context between batches.
// That keeps calls out of the inner loops, which then fit in registers.
func inBatches(ctx context.Context, n int, work func(from, to int)) error {
	for from := 0; from < n; from += checkEvery {
		if err := ctx.Err(); err != nil {
			return err
		}
		work(from, min(from+checkEvery, n))
	}
	return nil
}

// resize makes a table n elements long, whose contents do not matter. If it
// must make a new one, or the old is far too large, it lets go of that first.
func resize[T any](budget *solvers.Budget, table *[]T, n int) (err error) {
	const small = 1 << 16 // a small table has more room to spare, so as to be made less often
	if n > cap(*table) || cap(*table) > 2*n+16*small {
		solvers.Free(budget, *table)
		*table = nil
		if *table, err = solvers.Make[T](budget, n+max(n/4, min(n, small))); err != nil {
			return err
		}
	}
	*table = (*table)[:n]
	return nil
}
