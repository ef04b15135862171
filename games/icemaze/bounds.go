package icemaze

import "context"

const (
	// unreachable is more moves than any best route has, since it rests on no cell twice.
	unreachable = 1 << 22
	// maxCost is a cost past all that matter, which still fits a uint32.
	maxCost = (maxBreaks + 2) * unreachable

	checkEvery = 4096 // cheap steps between two looks at the context
)

// A pricing prices a route: 2^moveBits for a move, and perBreak more for a break.
type pricing struct{ moveBits, perBreak uint32 }

var (
	movesOnly   = pricing{0, 0}
	breaksFirst = pricing{0, unreachable}
)

// price is the cost of the move that ends on a tile.
func (t pricing) price(end tile) uint32 {
	if end == boulder {
		return 1<<t.moveBits + t.perBreak
	}
	return 1 << t.moveBits
}

// A bound knows the least cost from each cell to the target, if boulders grew
// back and breaks had no limit.
type bound struct {
	pricing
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
	return int(min((forMoves+1<<(b.moveBits&63)-1)>>(b.moveBits&63), unreachable))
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
			if to, result := from.move(at, d, true); result != fell && b.costs[to] != 0 && b.costs[to]+b.price(from.tiles[to]) == b.costs[at] {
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
