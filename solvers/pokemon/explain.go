package pokemon

import (
	"context"
	"slices"

	"hintline/solvers"
)

// A Reason is the plainest cause that can be proven for there being no route.
type Reason struct {
	Cause Cause
	At    Cell // what the cause is about, where it says so

	Needed, Boulders int // for TooFewBoulders
}

// Cause is a kind of [Reason].
type Cause int

// The causes.
const (
	Exhausted          Cause = iota // no plainer one than that every order of moves fails
	WalledOff                       // walls or fences separate the player from the target
	NoStop                          // no move ends on the target, whatever is moved
	IceOutOfReach                   // At is thin ice that must be cracked
	NoBoulderCanArrive              // At needs a boulder
	TooFewBoulders
	GateShut // At is a cell of a gate that must be passed
)

// Explain says why a position on a floor alone has no route, given that [SolveFrom] found none.
func Explain(ctx context.Context, from Position) (Reason, error) {
	c, goal := from.puzzle.course, from.puzzle.goal
	s, err := newSketch(ctx, solvers.BudgetOf(ctx), c, from.at)
	if err != nil {
		return Reason{}, err
	}
	moves := spread(len(c.tiles), []cell{from.at}, func(c cell) []cell { return s.onward[c] })
	reached := func(c cell) bool { return moves[c] < far }
	switch {
	case !slices.ContainsFunc(c.floor.Part(from.At()), func(place Cell) bool { return c.targets[c.cellAt(place)] }):
		return Reason{Cause: WalledOff}, nil
	case !slices.ContainsFunc(s.targetCells(), reached):
		return Reason{Cause: NoStop}, nil
	}
	for _, place := range goal.Crack {
		if !reached(c.cellAt(place)) {
			return Reason{Cause: IceOutOfReach, At: place}, nil
		}
	}
	boulders, needed := c.cellsWhere(func(t *tile) bool { return from.layout.has(t.boulder) }), 0
	for _, place := range goal.Boulders {
		if from.Letter(place) == FilledHole {
			continue
		}
		needed++
		if pushes := s.pushesTo(c.cellAt(place)); !slices.ContainsFunc(boulders, func(c cell) bool { return pushes[c] < far }) {
			return Reason{Cause: NoBoulderCanArrive, At: place}, nil
		}
	}
	if needed > len(boulders) {
		return Reason{Cause: TooFewBoulders, Needed: needed, Boulders: len(boulders)}, nil
	}
	for i, gate := range c.floor.Gates {
		if !from.HasDone(gate.Task) && s.movesToTarget(1 << i)[from.at] == far {
			return Reason{Cause: GateShut, At: gate.Cells[0]}, nil
		}
	}
	return Reason{}, nil
}

// RestingCells lists where the player can come to rest on this floor without changing anything.
func (p Position) RestingCells() []Cell {
	c := p.puzzle.course
	var onward []cell
	return c.nearestFirst(spread(len(c.tiles), []cell{p.at}, func(at cell) []cell {
		onward = onward[:0]
		for d := Right; d < directions && !c.leaves(at); d++ {
			if r := c.press(slices.Clone(p.layout), at, d, nil); r.legal && !r.changed && !r.fell {
				onward = append(onward, r.at)
			}
		}
		return onward
	}))
}

// Reach lists the cells of one of the atlas's floors on which a player might come to rest
// from a start, nearest first. It may hold more than can truly be reached, but never less.
func (f *Floor) Reach(start Cell, gatesShut bool) []Cell {
	b := newBoard(f, start)
	s, _ := newSketch(context.Background(), nil, newCourse(b, b.cellAt(start), Goal{}), b.cellAt(start))
	return b.nearestFirst(spread(len(b.tiles), []cell{s.start}, func(c cell) []cell {
		if gatesShut && b.tiles[c].gates != 0 && c != s.start {
			return nil
		}
		return s.onward[c]
	}))
}

func (b *board) nearestFirst(moves []int32) []Cell {
	cells := b.cellsWhere(func(t *tile) bool { return moves[b.cellAt(t.place)] < far })
	slices.SortStableFunc(cells, func(a, b cell) int { return int(moves[a] - moves[b]) })
	return b.placesOf(cells)
}
