package icemaze

import (
	"cmp"
	"context"
	"slices"

	"hintline/solvers"
)

// A plainSearch is the whole search where nothing can break, so that the state is the cell.
type plainSearch struct {
	slides slider
	seen   []uint64 // a bit for each cell
	// For each cell seen, in that order: its parent's place here × 4 + the move's direction.
	trail []uint32

	layer, next []int32 // the cells so many moves away, and room for those after
}

func breaklessRoute(ctx context.Context, from position, target int32, budget *solvers.Budget) (_ *plan, err error) {
	var f plainSearch
	room := len(from.tiles)/3 + 1 // few cells of most mazes can be stopped on
	f.slides, err = newSlider(&from.grid, budget)
	if err := cmp.Or(err, budget.Charge(int64(len(from.tiles)/8+4*room+4))); err != nil {
		return nil, err
	}
	f.seen, f.trail, f.layer = make([]uint64, len(from.tiles)/64+1), make([]uint32, 1, room), make([]int32, 1)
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
		if f.trail, err = solvers.Grow(budget, f.trail, int(directions)*len(f.layer)); err != nil {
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

// spread fills next with the new cells one move beyond a layer, in the arrows' order.
func (f *plainSearch) spread(layer []int32, first int, next []int32) []int32 {
	// Two loops, so that no slide waits to learn whether the last one's end was new.
	for i, cell := range layer {
		f.slides.ends(cell, (*[directions]int32)(next[4*i:]))
	}
	next = next[:4*len(layer)]
	seen, trail, count := f.seen, f.trail[len(f.trail):len(f.trail)+len(next)], 0
	for i, end := range next {
		// That is a coin toss, so every end is written down, and only a new one kept.
		word, bit := uint32(end)/64, uint32(end)%64
		old := seen[word]
		seen[word] = old | 1<<bit
		next[count], trail[count] = end, uint32(4*first+i)
		count += int(^old >> bit & 1)
	}
	f.trail = f.trail[:len(f.trail)+count]
	return next[:count]
}
