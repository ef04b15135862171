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
	budget, p, b := solvers.BudgetOf(ctx), from.puzzle, from.board
	defer budget.Scope()()
	s := from.openRelaxation(budget)
	nodes, err := s.explore(ctx, from.layout, from.at, nil)
	if err != nil {
		return Reason{}, err
	}
	isTarget := func(n *node) bool { return p.isTarget(b, n.at, from.layout.facts()) }
	if !slices.ContainsFunc(nodes, isTarget) {
		part := b.floor.Under(from.Facts()).Part(from.At())
		if slices.ContainsFunc(part, func(c Cell) bool { return isTarget(&node{at: b.cellAt(c)}) }) {
			return Reason{Cause: NoStop}, nil
		}
		return Reason{Cause: WalledOff}, nil
	}
	c, err := newCourse(ctx, &leg{from: &stop{relaxation: s, layout: from.layout, at: from.at}, ends: nodes, findings: new(findings)})
	if err != nil {
		return Reason{}, err
	}
	for _, place := range p.goal.Crack {
		if c.slotOf[b.cellAt(place)] == 0 {
			return Reason{Cause: IceOutOfReach, At: place}, nil
		}
	}
	boulders, needed := b.boulders(from.layout), 0
	pushes := c.countPushes(boulders, false)
	for _, place := range p.goal.Boulders {
		if from.Letter(place) == FilledHole {
			continue
		}
		if needed++; pushes[b.cellAt(place)] == far {
			return Reason{Cause: NoBoulderCanArrive, At: place}, nil
		}
	}
	if needed > len(boulders) {
		return Reason{Cause: TooFewBoulders, Needed: needed, Boulders: len(boulders)}, nil
	}
	for i, gate := range b.floor.Gates {
		if near, err := s.exploreWithin(ctx, from, 1<<i); err != nil {
			return Reason{}, err
		} else if !from.IsOpen(gate) && !slices.ContainsFunc(near, isTarget) {
			return Reason{Cause: GateShut, At: gate.Cells[0]}, nil
		}
	}
	return Reason{}, nil
}

// openRelaxation returns the relaxation of the player's floor with every gate open.
func (p Position) openRelaxation(budget *solvers.Budget) *relaxation {
	s := newRelaxation(p.puzzle, p.board, p.layout.facts(), budget)
	for i := range s.gates {
		s.loosen(i)
	}
	return s
}

// exploreWithin lists the nodes that can be reached from a position, without resting on some gates.
func (s *relaxation) exploreWithin(ctx context.Context, from Position, gates uint8) ([]*node, error) {
	barred := func(n *node) bool { return s.tiles[n.at].gates&gates != 0 && n.at != from.at }
	nodes, err := s.explore(ctx, from.layout, from.at, func(n *node) bool { return !barred(n) })
	return slices.DeleteFunc(nodes, barred), err
}

// RestingCells lists where the player can come to rest on this floor without changing anything, nearest first.
func (p Position) RestingCells() []Cell {
	results, seen := []result{{at: p.at}}, map[cell]bool{p.at: true}
	var cells []cell
	for i := 0; i < len(results); i++ {
		cells = append(cells, results[i].at)
		for d := Right; d < directions && !p.puzzle.leaves(results[i]); d++ {
			l := slices.Clone(p.layout)
			if r := p.board.press(l, cells[i], d, nil); r.legal && !r.changed && !r.fell && !seen[r.at] {
				results, seen[r.at] = append(results, r), true
			}
		}
	}
	return p.board.placesOf(cells)
}

// Reach lists the cells of a floor alone on which a player might come to rest from a start,
// nearest first. It may hold more than can truly be reached, but never less.
func (f *Floor) Reach(start Cell, gatesShut bool) (cells []Cell) {
	p, err := f.Puzzle(State{Spot: Spot{At: start}}, Goal{})
	if err != nil {
		return nil
	}
	s, gates := p.start.openRelaxation(nil), uint8(0)
	if gatesShut {
		gates = ^gates
	}
	// With no budget and no deadline, nothing fails.
	nodes := must(s.exploreWithin(context.Background(), p.start, gates))
	seen := map[cell]bool{}
	for _, n := range nodes {
		if !seen[n.at] {
			cells, seen[n.at] = append(cells, s.placeOf(n.at)), true
		}
	}
	return cells
}
