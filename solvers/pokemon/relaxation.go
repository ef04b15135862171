package pokemon

import (
	"context"
	"slices"

	"hintline/solvers"
)

// A relaxation is an easier floor, on which every true move can be made too. It has nothing that the
// player can move or remove, and no turnstiles. A slide may also stop wherever something could
// have stopped it, a crack may hold or give way, and a boulder is always at hand for a switch.
//
// What is left of a layout is its phase: the facts, the level, whatever the player cannot move, and
// the milestones. A milestone is done for good: a boulder is on a switch that it can never leave or
// down a hole that has a trigger, or all of a gate's ice is cracked.
type relaxation struct {
	*board
	puzzle *Puzzle
	budget *solvers.Budget
	easy   board // with the loose gates open

	kept       layout   // the bits that a phase takes as they are
	cracks     []layout // and those that it takes once all are set
	milestones layout
	switches   []cell // where a boulder runs a trigger or helps to open a gate
	looseGates uint8  // those that no milestones open
	stoppers   []bool // by cell: a thing there could stop a slide or a ride

	phases layoutSet
	nodeAt [][][]*node // by phase, then page, then cell and manner of ending
	visits int         // counts the calls of breadthFirst

	trace        trace // scratch
	after, phase layout
}

// A node is a phase and the cell where the player rests, or leaves the floor.
type node struct {
	phase                  uint32
	at                     cell
	leaves, fell, expanded bool
	ending
	onward, backward []edge

	best   int   // the fewest moves in which it is known to be reached from the puzzle's start, plus 1
	joined *node // the last that was joined to this
	visit  int   // the last call of breadthFirst that came here
	moves  int   // and its distance then
}

// An edge is a move. One that is free is a push, which is counted elsewhere, or the end of some cracking.
type edge struct {
	*node
	free bool
}

// The memory of a node and an edge, in slices that may be half empty.
const nodeBytes, edgeBytes = 128, 64

// newRelaxation makes the relaxation for a player who has the skills that are among some facts.
func newRelaxation(p *Puzzle, b *board, facts uint64, budget *solvers.Budget) *relaxation {
	s := &relaxation{
		board: b, puzzle: p, budget: budget, easy: *b,
		kept: b.emptyLayout(), milestones: b.emptyLayout(), after: b.emptyLayout(), phase: b.emptyLayout(),
		stoppers: make([]bool, len(b.tiles)), phases: newLayoutSet(b.words),
	}
	skills := layout{facts}
	s.kept[0] = ^uint64(paceMask)
	for c := range b.tiles {
		t := &b.tiles[c]
		if !skills.has(canPush) {
			s.kept.set(t.boulder)
		}
		if remover := removers[t.letter]; remover != never && !skills.has(remover) {
			s.kept.set(t.obstacle)
		}
		if t.served() != never && (slices.ContainsFunc(t.triggers, trigger.byBoulder) ||
			slices.ContainsFunc(b.gates, func(g gate) bool { return g.task.has(t.served()) })) {
			if s.switches = append(s.switches, cell(c)); b.holdsForGood(cell(c)) {
				s.kept.set(t.served())
				s.milestones.set(t.served())
			}
		}
	}
	s.easy.gates = slices.Clone(b.gates)
	for i, g := range b.floor.Gates {
		if cracks := b.bitsOf(Task{Crack: g.Crack}); g.Crack != nil && !cracks.has(never) && !b.hasArrows {
			s.cracks = append(s.cracks, cracks)
			s.milestones.setAll(cracks)
		}
		if !s.milestones.hasAll(b.gates[i].task) || g.Crack != nil && b.hasArrows {
			s.loosen(i)
		}
	}
	return s
}

// loosen takes a gate for open, or for shut where that would stop a slide.
func (s *relaxation) loosen(gate int) {
	s.looseGates |= 1 << gate
	s.easy.gates[gate].task = nil
}

// mayPush reports whether no wall or fence keeps a boulder from being pushed off a cell.
func (b *board) mayPush(from cell, d Move) bool {
	return b.tiles[from].boulder != never && b.tiles[b.next(from, d)].served() != never &&
		!b.fenced(from, d) && !b.fenced(from, d.Opposite())
}

// holdsForGood reports whether a boulder can never leave a cell.
func (b *board) holdsForGood(c cell) bool {
	for d := range directions {
		if behind := &b.tiles[b.next(c, d.Opposite())]; b.mayPush(c, d) && (behind.letter != Wall || behind.changes != nil) {
			return false
		}
	}
	return true
}

// phaseOf returns a layout's phase, which lasts until the next call.
func (s *relaxation) phaseOf(l layout) layout {
	copy(s.phase, l)
	s.phase.keep(s.kept)
	for _, cracks := range s.cracks {
		if l.hasAll(cracks) {
			s.phase.setAll(cracks)
		}
	}
	return s.phase
}

// node returns the node that a move has come to.
func (s *relaxation) node(l layout, r result) (*node, error) {
	const (
		manners = 3  // at rest, by a way, and in a fall
		page    = 64 // cells; a phase often reaches only a part of the floor
	)
	phase, added, err := s.phases.number(s.budget, s.phaseOf(l))
	if err != nil {
		return nil, err
	}
	if added {
		s.nodeAt = append(s.nodeAt, make([][]*node, len(s.tiles)/page+1))
	}
	nodes := &s.nodeAt[phase][r.at/page]
	if *nodes == nil {
		if *nodes, err = solvers.Make[*node](s.budget, manners*page); err != nil {
			return nil, err
		}
	}
	leaves, i := s.puzzle.leaves(r), manners*int(r.at%page)
	if r.fell {
		i += 2
	} else if leaves {
		i++
	}
	n := &(*nodes)[i]
	if *n == nil {
		*n = &node{phase: phase, at: r.at, leaves: leaves, fell: r.fell, expanded: leaves, ending: s.puzzle.outcome(s.board, r, l.facts())}
		err = s.budget.Charge(nodeBytes)
	}
	return *n, err
}

// expand finds a node's edges.
func (s *relaxation) expand(from *node) (err error) {
	phase := layout(s.phases.at(from.phase))
	join := func(r result, free bool) {
		var to *node
		if err == nil {
			to, err = s.node(s.after, r)
		}
		if err == nil && to != from && (to.joined != from || free) {
			to.joined = from
			from.onward, to.backward = append(from.onward, edge{to, free}), append(to.backward, edge{from, free})
			err = s.budget.Charge(edgeBytes)
		}
	}
	t := &s.trace
	// endAt ends the traced move early.
	endAt := func(i int, fell bool) {
		copy(s.after, phase)
		s.after.setNumber(levelBits, 4, t.levels[i])
		m := move{board: s.board, result: result{at: t.path[i], fell: fell}, l: s.after}
		m.settle(from.at)
		join(m.result, false)
	}
	for d := range directions {
		copy(s.after, phase)
		if s.hasCracks && phase.has(onBike) {
			s.after.setNumber(paceBits, 2, topPace)
		}
		if r := s.easy.press(s.after, from.at, d, t.reset()); r.legal {
			join(r, false)
		}
		for i, c := range t.path {
			if here := &s.tiles[c]; here.cracked != never && (i > 0 || here.ground != ThinIce && phase.has(onBike)) {
				endAt(i, true)
			}
			if i == 0 || i+1 == len(t.path) {
				continue
			}
			next := &s.tiles[t.path[i+1]]
			if next.boulder != never && phase.has(canPush) || next.block|next.obstacle != never || next.gates&s.looseGates != 0 || s.tiles[c].arms != nil {
				s.stoppers[t.path[i+1]] = true
				if endAt(i, false); isSlope(s.tiles[c].ground) {
					endAt(i-1, false)
				}
			}
		}
		if next := s.next(from.at, d); s.mayPush(next, d) && slices.Contains(s.switches, s.next(next, d)) {
			copy(s.after, phase)
			s.after.set(s.tiles[next].boulder)
			if r := s.easy.press(s.after, from.at, d, t.reset()); t.to != noCell {
				join(r, true)
			}
		}
	}
	for _, cracks := range s.cracks {
		if cracks.has(s.tiles[from.at].cracked) {
			copy(s.after, phase)
			s.after.setAll(cracks)
			join(result{at: from.at}, true)
		}
	}
	from.expanded = err == nil
	return err
}

// breadthFirst is a 0-1 breadth-first search from some nodes. It lists the nodes that it reaches, nearest first, and sets their moves.
func (s *relaxation) breadthFirst(ctx context.Context, from []*node, edges func(*node) ([]edge, error)) (reached []*node, err error) {
	s.visits++
	var now, later []*node
	reach := func(queue *[]*node, n *node, moves int) {
		if n.visit != s.visits || moves < n.moves {
			n.visit, n.moves, *queue = s.visits, moves, append(*queue, n)
		}
	}
	for _, n := range from {
		reach(&now, n, 0)
	}
	for moves := 0; len(now) > 0; moves, now, later = moves+1, later, now[:0] {
		for i := 0; i < len(now); i++ {
			if now[i].moves < moves {
				continue
			}
			if len(reached)%checkEvery == 0 && ctx.Err() != nil {
				return nil, ctx.Err()
			}
			reached = append(reached, now[i])
			onward, err := edges(now[i])
			if err != nil {
				return nil, err
			}
			for _, e := range onward {
				if e.free {
					reach(&now, e.node, moves)
				} else {
					reach(&later, e.node, moves+1)
				}
			}
		}
	}
	return reached, nil
}

// explore lists the nodes that can be reached from a state, nearest first.
// If goesOn is not nil, it expands only the nodes that pass that test.
func (s *relaxation) explore(ctx context.Context, l layout, at cell, goesOn func(*node) bool) ([]*node, error) {
	start, err := s.node(l, result{at: at})
	if err != nil {
		return nil, err
	}
	return s.breadthFirst(ctx, []*node{start}, func(n *node) (_ []edge, err error) {
		if goesOn != nil && !goesOn(n) {
			return nil, nil
		}
		if !n.expanded {
			err = s.expand(n)
		}
		return n.onward, err
	})
}
