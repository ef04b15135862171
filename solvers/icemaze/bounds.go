package icemaze

import (
	"context"
	"math/bits"

	"hintline/solvers"
)

const (
	// hopeless is more moves than any best route has, since it rests on no cell twice.
	hopeless = 1 << 22
	// dearest is a cost past all that matter, which still fits a uint32.
	dearest = (maxBreaks + 2) * hopeless

	checkEvery = 4096 // cheap steps between two looks at the context
)

// A tariff prices a route: 2^moveBits for a move, and perBreak more for a break.
type tariff struct{ moveBits, perBreak uint32 }

var (
	movesOnly   = tariff{0, 0}
	breaksFirst = tariff{0, hopeless}
)

// price is the cost of the move that ends on a tile.
func (t tariff) price(end tile) uint32 {
	if end == boulder {
		return 1<<t.moveBits + t.perBreak
	}
	return 1 << t.moveBits
}

// A bound knows the least cost from each cell to the target, if boulders grew
// back and breaks had no limit.
type bound struct {
	tariff
	costs  []uint32 // by cell: 1 + the cost, or 0 if it was not reached
	beyond uint32   // the least that such a 0 can stand for
}

// movesLeft is the fewest moves that a route from the cell can take with so many breaks.
func (b *bound) movesLeft(cell int32, breaks int) int {
	cost := b.costs[cell]
	if cost == 0 {
		cost = b.beyond
	}
	forMoves := int64(cost) - 1 - int64(breaks)*int64(b.perBreak)
	return int(min((forMoves+1<<(b.moveBits&63)-1)>>(b.moveBits&63), hopeless))
}

var (
	stopsSlide = [8]uint8{wall: 1, boulder: 1}
	// A move in any direction can end on these.
	alwaysEnds = [8]uint8{land: 0b1111, boulder: 0b1111}
)

// newBound runs Dijkstra's search backward from the target, as far as the player.
// A move's price depends only on where it ends, so the first cost that a cell
// gets is final, and two plain queues keep the order: boulders, and the rest.
func newBound(ctx context.Context, from *position, target int32, t tariff, budget *solvers.Budget) (b bound, err error) {
	queue, err := solvers.Make[int32](budget, len(from.tiles))
	if err != nil {
		return b, err
	}
	defer solvers.Free(budget, queue)
	costs, err := solvers.Make[uint32](budget, len(from.tiles))
	if err != nil {
		return b, err
	}
	b = bound{tariff: t, costs: costs, beyond: dearest}
	tiles, steps := from.tiles, from.steps()
	slidePrice, breakPrice := t.price(land), t.price(boulder)
	// The boulders queue from the far end of the same table.
	head, tail, boulderHead, boulderTail := 0, 1, len(queue)-1, len(queue)-1
	queue[0], costs[target] = target, 1

	for turn := 0; costs[from.at] == 0; turn++ {
		if turn%checkEvery == 0 && ctx.Err() != nil {
			return b, ctx.Err()
		}
		var end int32
		var cost uint32
		switch {
		case boulderHead > boulderTail && (head == tail || costs[queue[boulderHead]]+breakPrice < costs[queue[head]]+slidePrice):
			end, boulderHead = queue[boulderHead], boulderHead-1
			cost = costs[end] + breakPrice
		case head < tail:
			end, head = queue[head], head+1
			cost = costs[end] + slidePrice
		default:
			return b, nil
		}
		if cost >= dearest {
			return b, nil
		}
		isBreak := tiles[end] == boulder
		for ways := waysToEnd(tiles, end, steps[2]); ways != 0; ways &= ways - 1 {
			step := steps[bits.TrailingZeros8(ways)%4]
			cell := end - step
			for ; tiles[cell] == ice; cell -= step {
				if costs[cell] == 0 {
					costs[cell], queue[tail] = cost, cell
					tail += int(min(waysToEnd(tiles, cell, steps[2]), 1))
				}
				if isBreak {
					break
				}
			}
			switch {
			case costs[cell] != 0:
			case tiles[cell] == land:
				costs[cell], queue[tail] = cost, cell
				tail++
			case tiles[cell] == boulder:
				costs[cell], queue[boulderTail] = cost, cell
				boulderTail--
			}
		}
	}
	b.beyond = costs[from.at]
	return b, nil
}

// waysToEnd has a bit for each direction in which a move can end on the cell.
func waysToEnd(tiles []tile, cell, down int32) uint8 {
	return alwaysEnds[tiles[cell]&7] | stopsSlide[tiles[cell+1]&7] | stopsSlide[tiles[cell-1]&7]<<1 |
		stopsSlide[tiles[cell+down]&7]<<2 | stopsSlide[tiles[cell-down]&7]<<3
}

// A score is what a route takes.
type score struct{ moves, breaks int }

// cheapest scores a route of the least cost from a player whom the bound reached.
func (b *bound) cheapest(ctx context.Context, from *position, target int32) (route score, err error) {
	for at := from.at; at != target; route.moves++ {
		if route.moves%checkEvery == 0 && ctx.Err() != nil {
			return route, ctx.Err()
		}
		for d := range directions {
			if to, _ := from.move(at, d, true); b.costs[to] != 0 && b.costs[to]+b.price(from.tiles[to]) == b.costs[at] {
				at = to
				break
			}
		}
		if from.tiles[at] == boulder {
			route.breaks++
		}
	}
	return route, nil
}
