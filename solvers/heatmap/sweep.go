package heatmap

import (
	"context"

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
	choices      = mostClicks + 1
	checkEvery   = 1 << 13 // states or edges between looks at the context
)

// A layer records the step that decides one region's clicks. It forgets the
// windows, and keeps a byte for each state and each edge.
type layer struct {
	region int
	exits  []uint8 // for each state before the step: its allowed and exact bits
	edges  []uint8 // in the order of the merge: the clicks, and newTarget
}

const (
	allowed   = 1            // << clicks: they leave no region burnt or too cold
	exact     = 1 << choices // << clicks: they finish regions only at perfectHeat
	newTarget = 4            // the edge leads to the state after the last edge's
)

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
	toCome := reachOf(warms)
	finished := 0
	for i, region := range order {
		s.eachHeated(region, func(heated, heat int) {
			if toCome[heated] -= mostClicks * heat; toCome[heated] == 0 {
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
	var next []W
	defer func() {
		solvers.Free(budget, states)
		solvers.Free(budget, next)
	}()
	toCome := reachOf(s.warms)
	layers := make([]layer, len(s.order))
	for i, region := range s.order {
		l, step := &layers[i], newStep[W](&s, i, toCome, made[region])
		l.region = region
		if l.exits, err = solvers.Make[uint8](budget, len(states)); err != nil {
			return nil, err
		}
		edges, err := step.markExits(ctx, states, l.exits)
		if err != nil || edges == 0 {
			freeLayers(budget, layers)
			return nil, err
		}
		if l.edges, err = solvers.Make[uint8](budget, edges); err != nil {
			return nil, err
		}
		if next, err = resize(budget, next, edges); err != nil {
			return nil, err
		}
		targets, err := step.merge(ctx, states, l, next)
		if err != nil {
			return nil, err
		}
		states, next = next[:targets], states
	}
	return layers, nil
}

func freeLayers(budget *solvers.Budget, layers []layer) {
	for i := range layers {
		solvers.Free(budget, layers[i].exits)
		solvers.Free(budget, layers[i].edges)
		layers[i] = layer{}
	}
}

// resize returns n elements whose contents do not matter, in place of s.
func resize[T any](budget *solvers.Budget, s []T, n int) ([]T, error) {
	if n <= cap(s) {
		return s[:n], nil
	}
	solvers.Free(budget, s)
	s, err := solvers.Make[T](budget, n+n/4)
	if err != nil {
		return nil, err
	}
	return s[:n], nil
}

// A step decides one region's clicks for a whole layer.
type step[W window] struct {
	heat      [choices]W // what each number of clicks adds
	lift      W          // carries a lane to laneTop if it can still get warm enough
	finishing W          // the lowest bit of each lane that is finished
	shift     uint       // the bits of those lanes
	made      int        // the fewest clicks allowed
}

// newStep prepares step i, and takes its region's heat out of toCome.
func newStep[W window](s *schedule, i int, toCome []int, made int) *step[W] {
	t := &step[W]{made: made, shift: uint(s.finished[i+1]-s.finished[i]) * laneBits}
	for w := range len(t.lift) {
		t.lift[w] = laneTop * laneOnes
	}
	s.eachHeated(s.order[i], func(heated, heat int) {
		lane := s.rank[heated] - s.finished[i]
		w, one := lane/lanesPerWord, uint64(1)<<(lane%lanesPerWord*laneBits)
		for clicks := range choices {
			t.heat[clicks][w] += uint64(clicks*heat) * one
		}
		toCome[heated] -= mostClicks * heat
		t.lift[w] -= uint64(max(perfectHeat-toCome[heated], 0)) * one
		if toCome[heated] == 0 {
			t.finishing[w] |= one
		}
	})
	return t
}

// markExits fills in a layer's exits, and returns how many are allowed.
func (t *step[W]) markExits(ctx context.Context, states []W, exits []uint8) (int, error) {
	edges := 0
	for i := range states {
		if i%checkEvery == 0 && ctx.Err() != nil {
			return 0, ctx.Err()
		}
		var exit uint8
		for clicks := t.made; clicks < choices; clicks++ {
			var faults, odd uint64
			for w := range len(t.lift) {
				heat := states[i][w] + t.heat[clicks][w]
				faults |= (heat + (laneTop-burningHeat)*laneOnes) | ^(heat + t.lift[w])
				odd |= heat & t.finishing[w]
			}
			if faults&(laneTop*laneOnes) != 0 {
				continue
			}
			edges++
			exit |= allowed << clicks
			if odd == 0 {
				exit |= exact << clicks
			}
		}
		exits[i] = exit
	}
	return edges, nil
}

// merge writes the next layer's states in order, and returns their number.
func (t *step[W]) merge(ctx context.Context, states []W, l *layer, next []W) (int, error) {
	var heads [choices]W
	var sources [choices]int
	for clicks := range choices {
		sources[clicks] = t.follow(states, l, clicks, 0, &heads[clicks])
	}
	targets := 0
	for e := range l.edges {
		if e%checkEvery == 0 && ctx.Err() != nil {
			return 0, ctx.Err()
		}
		clicks := 0
		for other := 1; other < choices; other++ {
			if less(&heads[other], &heads[clicks]) {
				clicks = other
			}
		}
		l.edges[e] = uint8(clicks)
		if targets == 0 || less(&next[targets-1], &heads[clicks]) {
			next[targets] = heads[clicks]
			targets++
			l.edges[e] |= newTarget
		}
		sources[clicks] = t.follow(states, l, clicks, sources[clicks]+1, &heads[clicks])
	}
	return targets, nil
}

// follow finds the next state that allows the clicks, and sets target to where
// they lead. After the last, the target sorts above every real window.
func (t *step[W]) follow(states []W, l *layer, clicks, from int, target *W) int {
	source, words := l.nextSource(clicks, from), len(*target)
	if source == len(states) {
		(*target)[words-1] = ^uint64(0)
		return source
	}
	skip, shift := int(t.shift/64), t.shift%64
	var above uint64
	for w := words - 1; w >= skip; w-- {
		heat := states[source][w] + t.heat[clicks][w]
		(*target)[w-skip] = heat>>shift | above<<(64-shift)
		above = heat
	}
	return source
}

func (l *layer) nextSource(clicks, from int) int {
	bit := uint8(allowed << clicks)
	for from < len(l.exits) && l.exits[from]&bit == 0 {
		from++
	}
	return from
}

func less[W window](a, b *W) bool {
	w := len(*a) - 1
	for w > 0 && (*a)[w] == (*b)[w] {
		w--
	}
	return (*a)[w] < (*b)[w]
}
