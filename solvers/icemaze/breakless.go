package icemaze

import (
	"context"
	"slices"

	"hintline/solvers"
)

// An arrival is the first move to rest on a cell: its length × 4 + its direction.
// It is 0 until there is one.
type arrival uint16

// breaklessRoute is the whole search where nothing can break: the state is the cell.
func breaklessRoute(ctx context.Context, from position, target int32, budget *solvers.Budget) (*plan, error) {
	slides, err := newSlider(&from.grid, budget)
	defer slides.free(budget)
	if err != nil {
		return nil, err
	}
	arrivals, err := solvers.Make[arrival](budget, len(from.tiles))
	defer solvers.Free(budget, arrivals)
	if err != nil {
		return nil, err
	}
	arrivals[from.at] = 1
	steps := from.steps()
	// A layer is small: all of them together hold each cell at most once.
	for layer, next := []int32{from.at}, []int32(nil); arrivals[target] == 0; layer, next = next, layer {
		if err := ctx.Err(); err != nil || len(layer) == 0 {
			return nil, err
		}
		next = slices.Grow(next[:0], int(directions)*len(layer))
		next = slides.spread(layer, next[:cap(next)], arrivals, &steps)
	}
	var route []direction
	for cell := target; cell != from.at; {
		d, length := direction(arrivals[cell]%4), int32(arrivals[cell]/4)
		route, cell = append(route, d), cell-length*steps[d]
		if len(route)%checkEvery == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
	}
	slices.Reverse(route)
	return &plan{moves: route}, nil
}

// spread fills next with the new cells one move beyond a layer, in the arrows' order.
func (s *slider) spread(layer, next []int32, arrivals []arrival, steps *[directions]int32) []int32 {
	count := 0
	var lengths [directions]int32
	for _, cell := range layer {
		s.lengths(cell, &lengths)
		for d, length := range &lengths {
			to := cell + length*steps[d]
			// Whether a cell is new is a coin toss, so a mask stands in for the branch.
			old := arrivals[to]
			isNew := (int32(old) - 1) >> 31
			arrivals[to] = old | arrival((length*4+int32(d))&isNew)
			next[count] = to
			count -= int(isNew)
		}
	}
	return next[:count]
}
