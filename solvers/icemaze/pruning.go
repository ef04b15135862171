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

// movesLeft is the most that any bound proves.
func (p *pruner) movesLeft(cell int32, breaks int) (moves int) {
	for i := range p.bounds {
		moves = max(moves, p.bounds[i].movesLeft(cell, breaks))
	}
	return moves
}

func (s *search) addBound(ctx context.Context, t pricing) error {
	b, err := s.newLowerBound(ctx, t)
	s.bounds = append(s.bounds, b)
	return err
}

// boundIsDue reports whether the searches, with so many nodes more, have cost
// about as much as another bound would.
func (s *search) boundIsDue(nodes int) bool {
	return len(s.bounds) > 0 && !s.unlimited && !s.priceIsBest && s.work+nodes > len(s.tiles)/8
}

// tighten adds a bound that charges for breaks: first all it can, and later the
// price at which the routes with too many and with few enough cost the same.
func (s *search) tighten(ctx context.Context) error {
	t := breaksFirst
	if len(s.bounds) > 1 {
		const moveBits = 4 // prices go in sixteenths of a move
		perBreak := (s.fewEnoughBreaks.moves - s.tooManyBreaks.moves) << moveBits / (s.tooManyBreaks.breaks - s.fewEnoughBreaks.breaks)
		t = pricing{moveBits, uint32(min(max(perBreak, 1), unreachable))}
	}
	if err := s.addBound(ctx, t); err != nil {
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
