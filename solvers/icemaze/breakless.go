package icemaze

import (
	"context"
	"slices"

	"hintline/solvers"
)

// A flood is the whole search where nothing can break, so that the state is the cell.
type flood struct {
	slides slider
	seen   []uint64 // a bit for each cell
	// For each cell seen, in that order: its parent's place here × 4 + the move's direction.
	trail []uint32

	layer, next []int32 // the cells so many moves away, and room for those after
}

func breaklessRoute(ctx context.Context, from position, target int32, budget *solvers.Budget) (_ *plan, err error) {
	var f flood
	defer f.free(budget)
	if f.slides, err = newSlider(&from.grid, budget); err != nil {
		return nil, err
	}
	if f.seen, err = solvers.Make[uint64](budget, len(from.tiles)/64+1); err != nil {
		return nil, err
	}
	if f.trail, err = solvers.Make[uint32](budget, len(from.tiles)); err != nil {
		return nil, err
	}
	if f.layer, err = solvers.Make[int32](budget, 1); err != nil {
		return nil, err
	}
	f.layer[0], f.seen[from.at/64] = from.at, 1<<(from.at%64)
	first := 0 // the layer's place in the trail
	for f.seen[target/64]>>(target%64)&1 == 0 {
		if err := ctx.Err(); err != nil || len(f.layer) == 0 {
			return nil, err
		}
		next, err := solvers.Grow(budget, f.next[:0], int(directions)*len(f.layer))
		if err != nil {
			return nil, err
		}
		next = f.spread(f.layer, first, next[:cap(next)])
		f.layer, f.next, first = next, f.layer, first+len(f.layer)
	}
	var moves []direction
	for place := first + slices.Index(f.layer, target); place != 0; place = int(f.trail[place] / 4) {
		moves = append(moves, direction(f.trail[place]%4))
	}
	slices.Reverse(moves)
	return &plan{moves: moves}, ctx.Err()
}

func (f *flood) free(budget *solvers.Budget) {
	f.slides.free(budget)
	solvers.Free(budget, f.seen)
	solvers.Free(budget, f.trail)
	solvers.Free(budget, f.layer)
	solvers.Free(budget, f.next)
}

// spread fills next with the new cells one move beyond a layer, in the arrows' order.
func (f *flood) spread(layer []int32, first int, next []int32) []int32 {
	// Two loops, so that no slide waits to learn whether the last one's end was new.
	for i, cell := range layer {
		f.slides.ends(cell, (*[directions]int32)(next[4*i:]))
	}
	seen, trail, count := f.seen, f.trail[first+len(layer):], 0
	for i, end := range next[:4*len(layer)] {
		// That is a coin toss, so every end is written down, and only a new one kept.
		word, bit := uint32(end)/64, uint32(end)%64
		old := seen[word]
		seen[word] = old | 1<<bit
		next[count], trail[count] = end, uint32(4*first+i)
		count += int(^old >> bit & 1)
	}
	return next[:count]
}
