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
	neighbours [][]int // in either direction, those with the fewest first
	reach      []int   // the most heat that each region can get
	given      []int   // the part of it that the regions placed so far can give
}

func reachOf(warms [][]int) []int {
	reach := make([]int, len(warms))
	for region, list := range warms {
		reach[region] += mostClicks * ownHeat
		for _, warmed := range list {
			reach[warmed] += mostClicks * borderHeat
		}
	}
	return reach
}

// sweepOrder tries orders from more and more starting regions, until looking
// further would cost more than a better order could save.
func sweepOrder(ctx context.Context, warms [][]int) ([]int, error) {
	p := planner{warms: warms, neighbours: make([][]int, len(warms)), reach: reachOf(warms), given: make([]int, len(warms))}
	starts := make([]int, len(warms))
	work := len(warms)
	for region, list := range warms {
		starts[region] = region
		work += len(list)
		p.neighbours[region] = append(p.neighbours[region], list...)
		for _, warmed := range list {
			if _, mutual := slices.BinarySearch(warms[warmed], region); !mutual {
				p.neighbours[warmed] = append(p.neighbours[warmed], region)
			}
		}
	}
	outermostFirst := func(a, b int) int { return cmp.Or(p.reach[a]-p.reach[b], a-b) }
	slices.SortFunc(starts, outermostFirst)
	for _, list := range p.neighbours {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		slices.SortFunc(list, outermostFirst)
	}

	const workPerStart, mostWork = 400, 1 << 21
	var best []int
	least := math.Inf(1)
	for i := 0; i < len(starts) && float64(i*work*workPerStart) < least && i*work < mostWork; i++ {
		rings := p.rings(starts[i], starts)
		greedy, err := p.greedy(ctx, rings)
		if err != nil {
			return nil, err
		}
		for _, order := range [][]int{rings, greedy} {
			for range 2 { // forwards and backwards
				if cost := p.cost(order); best == nil || cost < least {
					best, least = slices.Clone(order), cost
				}
				slices.Reverse(order)
			}
		}
	}
	return best, nil
}

// rings orders the regions by their distance from a start, which from the
// corner of a grid gives its diagonals. Separate pieces follow one by one.
func (p *planner) rings(start int, others []int) []int {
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
	clear(p.given)
	order := slices.Clone(ties)
	bordering := make([]bool, len(order))
	for i := range order {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		best, least := i, math.Inf(1)
		for j := i; j < len(order); j++ {
			if !bordering[order[j]] {
				continue
			}
			if growth := p.growth(order[j]); growth < least-1e-9 {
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

// cost estimates the states in all of a sweep's layers, erring on the high side.
func (p *planner) cost(order []int) float64 {
	clear(p.given)
	var bits, states float64
	for _, region := range order {
		bits += p.growth(region)
		states += math.Exp2(min(bits, 1000))
		p.place(region)
	}
	return states
}

func (p *planner) place(region int) {
	p.given[region] += mostClicks * ownHeat
	for _, warmed := range p.warms[region] {
		p.given[warmed] += mostClicks * borderHeat
	}
}

// growth is how many bits placing a region next would add to a state.
func (p *planner) growth(region int) float64 {
	growth := p.bits(region, mostClicks*ownHeat) - p.bits(region, 0)
	for _, warmed := range p.warms[region] {
		growth += p.bits(warmed, mostClicks*borderHeat) - p.bits(warmed, 0)
	}
	return growth
}

// bits is how much a state must remember of a region, after so much more heat
// could have reached it.
func (p *planner) bits(region, more int) float64 {
	given := p.given[region] + more
	toCome := p.reach[region] - given
	if toCome == 0 {
		return 0
	}
	return log2[min(given, burningHeat-1)-max(perfectHeat-toCome, 0)+1]
}

var log2 = [burningHeat + 1]float64{2: 1, 3: 1.585, 4: 2, 5: 2.322, 6: 2.585}
