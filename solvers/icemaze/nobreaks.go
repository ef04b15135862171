package icemaze

import (
	"cmp"
	"context"
	"slices"

	"hintline/solvers"
)

// A plainSearch is the breadth-first search for a maze where nothing can break.
type plainSearch struct {
	slides slideTable
	seen   []uint64 // a bit for each cell
	// For each cell seen, in that order: its parent's place here × 4 + the move's direction.
	trail []uint32

	layer, next []int32 // the cells so many moves away, and room for those after
}

func solveWithoutBreaks(ctx context.Context, m Maze, budget *solvers.Budget) (_ Route, err error) {
	start, finish := m.index(m.Start), m.index(m.Finish)
	var f plainSearch
	room := len(m.tiles)/3 + 1 // few cells of most mazes can be stopped on
	f.slides, err = newSlideTable(m.Grid, budget)
	if err := cmp.Or(err, budget.Charge(int64(len(m.tiles)/8+4*room+4))); err != nil {
		return Route{}, err
	}
	f.seen, f.trail, f.layer = make([]uint64, len(m.tiles)/64+1), make([]uint32, 1, room), make([]int32, 1)
	f.layer[0], f.seen[start/64] = start, 1<<(start%64)
	first := 0 // the layer's place in the trail
	for f.seen[finish/64]>>(finish%64)&1 == 0 {
		if err := ctx.Err(); err != nil || len(f.layer) == 0 {
			return Route{}, err
		}
		next, err := solvers.Grow(budget, f.next[:0], int(solvers.Directions)*len(f.layer))
		if err != nil {
			return Route{}, err
		}
		if f.trail, err = solvers.Grow(budget, f.trail, int(solvers.Directions)*len(f.layer)); err != nil {
			return Route{}, err
		}
		next = f.expandLayer(f.layer, first, next[:cap(next)])
		f.layer, f.next, first = next, f.layer, first+len(f.layer)
	}
	var moves []solvers.Direction
	for place := first + slices.Index(f.layer, finish); place != 0; place = int(f.trail[place] / 4) {
		moves = append(moves, solvers.Direction(f.trail[place]%4))
	}
	slices.Reverse(moves)
	return Route{Found: true, Moves: moves}, ctx.Err()
}

// expandLayer fills next with the new cells one move beyond a layer, in the arrows' order.
func (f *plainSearch) expandLayer(layer []int32, first int, next []int32) []int32 {
	// Two loops, so that no slide waits to learn whether the last one's end was new.
	for i, cell := range layer {
		f.slides.ends(cell, (*[solvers.Directions]int32)(next[4*i:]))
	}
	next = next[:4*len(layer)]
	seen, trail, count := f.seen, f.trail[len(f.trail):len(f.trail)+len(next)], 0
	for i, end := range next {
		// A branch on that would be mispredicted, so every end is written, and only a new one is counted.
		word, bit := uint32(end)/64, uint32(end)%64
		old := seen[word]
		seen[word] = old | 1<<bit
		next[count], trail[count] = end, uint32(4*first+i)
		count += int(^old >> bit & 1)
	}
	f.trail = f.trail[:len(f.trail)+count]
	return next[:count]
}
