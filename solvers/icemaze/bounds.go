package icemaze

import (
	"context"

	"hintline/solvers"
)

const (
	// unreachable is more moves than any best route has, since it rests on no cell twice.
	unreachable = 1 << 22
	// maxCost is a cost past all that matter, which still fits a uint32.
	maxCost = (MaxBreaks + 2) * unreachable

	checkEvery = 4096 // cheap steps between two looks at the context
)

// A pricing is one Lagrangian cost function, in fixed point: a move costs 2^moveBits, and a break perBreak more.
type pricing struct{ moveBits, perBreak uint32 }

var (
	movesOnly   = pricing{0, 0}
	breaksFirst = pricing{0, unreachable}
)

// price is the cost of the move that ends on a tile.
func (p pricing) price(end Tile) uint32 {
	if end == Boulder {
		return 1<<p.moveBits + p.perBreak
	}
	return 1 << p.moveBits
}

// A lowerBound knows the least cost from each cell to the finish, if boulders grew
// back and breaks had no limit.
type lowerBound struct {
	pricing
	costs  []uint32 // by cell: 1 + the cost, or 0 if it was not reached
	beyond uint32   // a lower bound on the cost of the cells that were not reached
}

// movesLeft is the fewest moves that a route from the cell can take with so many breaks.
func (b *lowerBound) movesLeft(cell int32, breaks int) int {
	cost := b.costs[cell]
	if cost == 0 {
		cost = b.beyond
	}
	forMoves := int64(cost) - 1 - int64(breaks)*int64(b.perBreak)
	return int(min((forMoves+1<<(b.moveBits&63)-1)>>(b.moveBits&63), unreachable))
}

// A score is what a route takes.
type score struct{ moves, breaks int }

// cheapestRoute scores a route of the least cost from the start, which the bound must have reached.
func (s *search) cheapestRoute(ctx context.Context, b *lowerBound) (route score, err error) {
	var ends [solvers.Directions]int32
	for at := s.start; at != s.finish; route.moves++ {
		if route.moves%checkEvery == 0 && ctx.Err() != nil {
			return route, ctx.Err()
		}
		s.slides.ends(at, &ends)
		for d, to := range ends {
			if ahead := at + s.steps()[d]; s.tiles[ahead] == Boulder {
				to = ahead
			}
			if b.costs[to] != 0 && b.costs[to]+b.price(s.tiles[to]) == b.costs[at] {
				at = to
				break
			}
		}
		if s.tiles[at] == Boulder {
			route.breaks++
		}
	}
	return route, nil
}
