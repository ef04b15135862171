package icemaze

import (
	"context"
	"encoding/binary"
	"math/bits"

	"hintline/solvers"
)

// A cell's flags are bits. The lowest four are the directions in which a slide can end on it.
const (
	slideEndBit = 4 + iota // any of those four
	boulderBit
	iceBit
)

// cellFlags works out eight cells at a time, each in a byte of a word.
func cellFlags(g Grid, budget *solvers.Budget) ([]uint8, error) {
	flags, err := solvers.Make[uint8](budget, len(g.tiles)+8)
	if err != nil {
		return nil, err
	}
	tiles := g.bytes()
	blocks := func(cell int) uint64 {
		word := eightTiles(tiles, cell)
		return (word&^(word>>1) | word>>2) & lowBits
	}
	for down, cell := g.width+2, g.width+2; cell < len(g.tiles)-down; cell += 8 {
		word := eightTiles(tiles, cell)
		isIce, isLand, isBoulder := ^(word|word>>1|word>>2)&lowBits, word>>1&^word&lowBits, word>>2&lowBits
		blocked := blocks(cell+1) | blocks(cell-1)<<1 | blocks(cell+down)<<2 | blocks(cell-down)<<3
		ways := isLand*0b1111 | isIce*0b1111&blocked
		isEnd := (ways + 0b1111*lowBits) >> 4 & lowBits
		binary.LittleEndian.PutUint64(flags[cell:], ways|isEnd<<slideEndBit|isBoulder<<boulderBit|isIce<<iceBit)
	}
	return flags, nil
}

// A backwardSearch is Dijkstra's algorithm, from the finish. A move's price depends only
// on where it ends, so the first cost that a cell gets is final, and two plain
// queues keep the order: one of slides' ends, and one of boulders.
type backwardSearch struct {
	flags []uint8
	steps [solvers.Directions]int32
	costs []uint32

	queue                    []int32 // the boulders queue from its far end
	head, tail               int
	boulderHead, boulderTail int
}

const batch = 256 // the most cells taken between two looks at the context

// newLowerBound searches backward as far as the player.
func (s *search) newLowerBound(ctx context.Context, prices pricing) (lowerBound, error) {
	w := backwardSearch{flags: s.flags, steps: s.steps(), tail: 1, boulderHead: len(s.tiles) - 1, boulderTail: len(s.tiles) - 1}
	var err error
	if w.costs, err = solvers.Make[uint32](s.budget, len(s.tiles)); err != nil {
		return lowerBound{}, err
	}
	// Between two runs, the forward search has no use for its table.
	w.queue = s.newest
	defer clear(s.newest)

	w.queue[0], w.costs[s.finish] = s.finish, 1
	b := lowerBound{pricing: prices, costs: w.costs, beyond: maxCost}
	for w.costs[s.start] == 0 {
		bySlide, byBreak := uint32(maxCost), uint32(maxCost)
		if w.head < w.tail {
			bySlide = w.costs[w.queue[w.head]] + prices.price(Land)
		}
		if w.boulderHead > w.boulderTail {
			byBreak = w.costs[w.queue[w.boulderHead]] + prices.price(Boulder)
		}
		switch {
		case min(bySlide, byBreak) >= maxCost || ctx.Err() != nil:
			return b, ctx.Err()
		case bySlide <= byBreak:
			w.undoSlides(bySlide)
		default:
			w.undoBreaks(byBreak)
		}
	}
	b.beyond = w.costs[s.start]
	return b, nil
}

// undoSlides takes the cheapest ends, and gives a cost to the cells that slide to them.
func (w *backwardSearch) undoSlides(cost uint32) {
	flags, costs, queue := w.flags, w.costs, w.queue
	level, last := costs[queue[w.head]], min(w.tail, w.head+batch)
	for ; w.head < last && costs[queue[w.head]] == level; w.head++ {
		end := queue[w.head]
		for ways := flags[end] % 16; ways != 0; ways &= ways - 1 {
			step := w.steps[bits.TrailingZeros8(ways)%4]
			cell, tail := end-step, w.tail
			for ; flags[cell]>>iceBit != 0; cell -= step {
				isNew := setOnce(&costs[cell], cost)
				queue[tail] = cell
				tail += isNew & int(flags[cell]>>slideEndBit)
			}
			w.tail = tail
			w.reach(cell, cost)
		}
	}
}

// undoBreaks takes the cheapest boulders, and gives a cost to their neighbours.
func (w *backwardSearch) undoBreaks(cost uint32) {
	level, last := w.costs[w.queue[w.boulderHead]], max(w.boulderTail, w.boulderHead-batch)
	for ; w.boulderHead > last && w.costs[w.queue[w.boulderHead]] == level; w.boulderHead-- {
		for _, step := range &w.steps {
			w.reach(w.queue[w.boulderHead]-step, cost)
		}
	}
}

// reach gives a new cell its cost, and queues it if a move can end there. It is
// branch-free for speed: it always writes to both queues, and advances a tail only to keep the cell.
func (w *backwardSearch) reach(cell int32, cost uint32) {
	isNew, flags := setOnce(&w.costs[cell], cost), int(w.flags[cell])
	w.queue[w.tail], w.queue[w.boulderTail] = cell, cell
	w.tail += isNew & (flags >> slideEndBit)
	w.boulderTail -= isNew & (flags >> boulderBit)
}

// setOnce sets a cost that is still 0, and returns 1 if it did.
func setOnce(slot *uint32, cost uint32) int {
	mask := (int64(*slot) - 1) >> 63
	*slot |= cost & uint32(mask)
	return int(-mask)
}
