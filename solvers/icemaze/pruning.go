package icemaze

import (
	"context"

	"hintline/solvers"
)

const mostBounds = 6

// A pruner holds the bounds of a search, and chooses the tariff of the next.
type pruner struct {
	traits []uint8 // by cell
	bounds []bound
	work   int // labels made since the last bound
	// The best price for a break lies between those that led to these routes.
	lavish, frugal score // with too many breaks, and with few enough
	settled        bool  // no other tariff would prove more about the player's cell
}

func (p *pruner) free(budget *solvers.Budget) {
	solvers.Free(budget, p.traits)
	for _, b := range p.bounds {
		solvers.Free(budget, b.costs)
	}
}

// movesLeft is the most that any bound proves.
func (p *pruner) movesLeft(cell int32, breaks int) (moves int) {
	for i := range p.bounds {
		moves = max(moves, p.bounds[i].movesLeft(cell, breaks))
	}
	return moves
}

func (s *search) addBound(ctx context.Context, t tariff) error {
	b, err := s.newBound(ctx, t)
	s.bounds = append(s.bounds, b)
	return err
}

// boundIsDue reports whether the searches, with so many labels more, have cost
// about as much as another bound would.
func (s *search) boundIsDue(labels int) bool {
	return len(s.bounds) > 0 && !s.unlimited && !s.settled && s.work+labels > len(s.tiles)/8
}

// tighten adds a bound that charges for breaks: first all it can, and later the
// price at which the lavish and the frugal route cost the same.
func (s *search) tighten(ctx context.Context) error {
	t := breaksFirst
	if len(s.bounds) > 1 {
		const moveBits = 4 // prices go in sixteenths of a move
		perBreak := (s.frugal.moves - s.lavish.moves) << moveBits / (s.lavish.breaks - s.frugal.breaks)
		t = tariff{moveBits, uint32(min(max(perBreak, 1), hopeless))}
	}
	if err := s.addBound(ctx, t); err != nil {
		return err
	}
	b := &s.bounds[len(s.bounds)-1]
	if b.costs[s.at] == 0 {
		s.settled = true
		return nil
	}
	route, err := b.cheapest(ctx, &s.position, s.target)
	s.settled = len(s.bounds) == mostBounds || route == s.lavish || route == s.frugal
	if route.breaks > s.breaksLeft {
		s.lavish = route
	} else {
		s.frugal = route
	}
	return err
}
