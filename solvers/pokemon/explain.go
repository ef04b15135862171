package pokemon

import (
	"context"
	"slices"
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
func Explain(ctx context.Context, from Position) (Reason, error) { return Reason{}, ctx.Err() }

// RestingCells lists where the player can come to rest on this floor without changing anything, nearest first.
func (p Position) RestingCells() []Cell {
	cells, seen := []cell{p.at}, map[cell]bool{p.at: true}
	for i := 0; i < len(cells); i++ {
		for d := range directions {
			if r := p.board.press(slices.Clone(p.layout), cells[i], d, nil); r.legal && !r.changed && !r.fell && !seen[r.at] {
				cells, seen[r.at] = append(cells, r.at), true
			}
		}
	}
	return p.board.placesOf(cells)
}

// Reach lists the cells that a player might come to from a start.
func (f *Floor) Reach(start Cell, _ bool) []Cell { return f.Part(start) }

// Remedies lists changes of facts that would each open a way.
func Remedies(ctx context.Context, from Position) (remedies []Facts, err error) {
	for _, name := range from.puzzle.world.names() {
		_, _, values := from.puzzle.world.field(name)
		for value := range values {
			other, err := from.puzzle.At(State{Spot: from.Spot(), Facts: from.Facts().With(Facts{name: value})})
			if err != nil || value == from.Facts()[name] {
				continue
			}
			if route, _ := SolveFrom(ctx, other); route.Found {
				remedies = append(remedies, Facts{name: value})
			}
		}
	}
	return remedies, ctx.Err()
}
