package icemaze

import "context"

const maxBounds = 6

// A pruner holds the bounds of a search, and chooses the pricing of the next.
type pruner struct {
	flags  []uint8 // by cell
	bounds []lowerBound
	work   int // nodes made since the last bound
	// The best price for a break lies between those that led to these routes.
	tooManyBreaks, fewEnoughBreaks score
	priceIsBest                    bool // no other pricing would prove more about the player's cell
}

// movesLeft returns the highest of the lower bounds on the moves from a cell to the finish.
func (p *pruner) movesLeft(cell int32, breaks int) (moves int) {
	for i := range p.bounds {
		moves = max(moves, p.bounds[i].movesLeft(cell, breaks))
	}
	return moves
}

func (s *search) addBound(ctx context.Context, prices pricing) error {
	b, err := s.newLowerBound(ctx, prices)
	s.bounds = append(s.bounds, b)
	return err
}

// boundIsDue reports whether the searches since the last bound, with the given nodes
// of the current one, have taken about as long as computing another bound would.
func (s *search) boundIsDue(nodes int) bool {
	return len(s.bounds) > 0 && !s.unlimited && !s.priceIsBest && s.work+nodes > len(s.tiles)/8
}

// tighten adds a lower bound that puts a price on breaks. The first price is prohibitive. Each later one
// makes the latest route with too many breaks cost the same as the latest with few enough.
func (s *search) tighten(ctx context.Context) error {
	prices := breaksFirst
	if len(s.bounds) > 1 {
		const moveBits = 4 // prices go in sixteenths of a move
		perBreak := (s.fewEnoughBreaks.moves - s.tooManyBreaks.moves) << moveBits / (s.tooManyBreaks.breaks - s.fewEnoughBreaks.breaks)
		prices = pricing{moveBits, uint32(min(max(perBreak, 1), unreachable))}
	}
	if err := s.addBound(ctx, prices); err != nil {
		return err
	}
	b := &s.bounds[len(s.bounds)-1]
	if b.costs[s.start] == 0 {
		s.priceIsBest = true
		return nil
	}
	route, err := s.cheapestRoute(ctx, b)
	s.priceIsBest = len(s.bounds) == maxBounds || route == s.tooManyBreaks || route == s.fewEnoughBreaks
	if route.breaks > s.breaksLeft {
		s.tooManyBreaks = route
	} else {
		s.fewEnoughBreaks = route
	}
	return err
}
