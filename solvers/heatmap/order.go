package heatmap

import (
	"cmp"
	"context"
	"math"
	"slices"
)

// A planner looks for an order of the regions that keeps the sweep's layers
// small. The order affects only the cost of a solve, never its answer.
type planner struct {
	warms      [][]int
	neighbours [][]int     // in either direction, those with the fewest first
	mostHeat   []int       // the most heat that each region can get
	blank, now []heatRange // by region: with none placed, and with those placed so far
}

func newPlanner(warms [][]int) *planner {
	p := &planner{warms: warms, mostHeat: mostHeatOf(warms), blank: make([]heatRange, len(warms))}
	for region := range warms {
		p.blank[region].toCome = int32(p.mostHeat[region])
		p.blank[region].give(0)
	}
	return p
}

// A heatRange is the most heat that a region can get from the regions placed so
// far, and from the others.
type heatRange struct {
	given, toCome int32
	growth
}

// A growth is the bits that a state gains in one region's lane, if the next
// region placed is that one, or one that warms it.
type growth struct{ own, border int32 }

const (
	oneBit     = 1 << 10                         // the unit of a growth
	enoughHeat = PerfectHeat + MaxClicks*ownHeat // more heat to come changes no growth
)

// growths is indexed by the heat given and to come.
var growths = func() (table [BurningHeat][enoughHeat + 1]growth) {
	bits := func(given, toCome int) int32 {
		if toCome <= 0 {
			return 0
		}
		heats := max(min(given, BurningHeat-1)-max(PerfectHeat-toCome, 0), 0) + 1
		return int32(oneBit * math.Log2(float64(heats)))
	}
	for given := range table {
		for toCome := range table[given] {
			after := func(heat int) int32 { return bits(given+heat, toCome-heat) - bits(given, toCome) }
			table[given][toCome] = growth{after(MaxClicks * ownHeat), after(MaxClicks * borderHeat)}
		}
	}
	return table
}()

func (w *heatRange) give(heat int32) {
	w.given, w.toCome = min(w.given+heat, BurningHeat-1), w.toCome-heat
	w.growth = growths[w.given][min(w.toCome, enoughHeat)]
}

func mostHeatOf(warms [][]int) []int {
	mostHeat := make([]int, len(warms))
	for region, list := range warms {
		mostHeat[region] += MaxClicks * ownHeat
		for _, warmed := range list {
			mostHeat[warmed] += MaxClicks * borderHeat
		}
	}
	return mostHeat
}

// neighboursOf lists the regions that each warms or is warmed by.
func neighboursOf(warms [][]int) [][]int {
	neighbours := make([][]int, len(warms))
	for region, list := range warms {
		neighbours[region] = append(neighbours[region], list...)
		for _, warmed := range list {
			if _, mutual := slices.BinarySearch(warms[warmed], region); !mutual {
				neighbours[warmed] = append(neighbours[warmed], region)
			}
		}
	}
	return neighbours
}

// sweepOrder tries orders from more and more starting regions, until looking
// further would cost more than a better order could save.
func sweepOrder(ctx context.Context, warms [][]int) ([]int, error) {
	p := newPlanner(warms)
	p.neighbours = neighboursOf(warms)
	starts := make([]int, len(warms))
	work := len(warms)
	for region, list := range warms {
		starts[region] = region
		work += len(list)
	}
	outermostFirst := func(a, b int) int { return cmp.Or(p.mostHeat[a]-p.mostHeat[b], a-b) }
	slices.SortFunc(starts, outermostFirst)
	for _, list := range p.neighbours {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		slices.SortFunc(list, outermostFirst)
	}

	const workPerStart, maxWork = 40, 1 << 21
	var best []int
	least := math.Inf(1)
	for i := 0; i < len(starts) && float64(i*work*workPerStart) < least && i*work < maxWork; i++ {
		breadthFirst := p.breadthFirst(starts[i], starts)
		greedy, err := p.greedy(ctx, breadthFirst)
		if err != nil {
			return nil, err
		}
		for _, order := range [][]int{breadthFirst, greedy} {
			for range 2 { // forwards and backwards
				if cost := estimateStates(p.stateBits(order), usualFreeShare); best == nil || cost < least {
					best, least = slices.Clone(order), cost
				}
				slices.Reverse(order)
			}
		}
	}
	return best, nil
}

// breadthFirst orders the regions by their distance from a start, which from the
// corner of a grid gives its diagonals. Separate pieces follow one by one.
func (p *planner) breadthFirst(start int, others []int) []int {
	order := make([]int, 0, len(others))
	placed := make([]bool, len(others))
	place := func(region int) {
		if !placed[region] {
			placed[region] = true
			order = append(order, region)
		}
	}
	place(start)
	for i := range cap(order) {
		for ; i == len(order); others = others[1:] {
			place(others[0])
		}
		for _, neighbour := range p.neighbours[order[i]] {
			place(neighbour)
		}
	}
	return order
}

// greedy always takes the bordering region that widens the layer least, which
// suits branching and uneven papers. The given order starts it and breaks ties.
func (p *planner) greedy(ctx context.Context, ties []int) ([]int, error) {
	p.now = append(p.now[:0], p.blank...)
	order := slices.Clone(ties)
	bordering := make([]bool, len(order))
	for i := range order {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		best, least := i, int32(math.MaxInt32)
		for j := i; j < len(order); j++ {
			if !bordering[order[j]] {
				continue
			}
			if growth := p.growth(order[j]); growth < least {
				best, least = j, growth
			}
		}
		region := order[best]
		copy(order[i+1:], order[i:best])
		order[i] = region
		p.place(region)
		for _, neighbour := range p.neighbours[region] {
			bordering[neighbour] = true
		}
	}
	return order, nil
}

// stateBits returns the bits of a state after each step of an order.
func (p *planner) stateBits(order []int) []int32 {
	p.now = append(p.now[:0], p.blank...)
	after := make([]int32, len(order))
	var bits int32
	for i, region := range order {
		bits += p.growth(region)
		after[i] = bits
		p.place(region)
	}
	return after
}

// Neighbours' heats go together, so only about this share of a state's bits is free.
const usualFreeShare = 0.5

// estimateStates estimates the states in some layers, given the share of their bits that is free.
func estimateStates(stateBits []int32, free float64) (states float64) {
	for _, bits := range stateBits {
		states += math.Exp2(min(free*float64(bits)/oneBit, 1000))
	}
	return states
}

func (p *planner) place(region int) {
	p.now[region].give(MaxClicks * ownHeat)
	for _, warmed := range p.warms[region] {
		p.now[warmed].give(MaxClicks * borderHeat)
	}
}

// growth is how many bits placing a region next would add to a state.
func (p *planner) growth(region int) int32 {
	growth := p.now[region].own
	for _, warmed := range p.warms[region] {
		growth += p.now[warmed].border
	}
	return growth
}
