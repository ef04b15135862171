package pokemon

import (
	"slices"
)

const checkEvery = 1024 // steps of a search, between looks at its context

// A search is A* over the single moves of a leg. Each layout is stored and bounded
// once, with a byte for each slot: the bound there, or noWalk once it was visited.
type search struct {
	*bound
	weight    int
	first     layout
	sightRule *sightRule // nil unless boulders out of sight go back

	layouts layoutSet
	entries records[entry] // by layout
	rows    records[uint8]
	changes records[turningPoint]
	queue   queue

	scratch layout
	row     []uint8
}

// An entry is a layout's bound: base, plus the player's slot in a row.
type entry struct {
	base int32 // far if the layout cannot be won
	row  uint32
}

// A turningPoint is a state just after a move that changed the layout. The first is the start.
type turningPoint struct {
	layout, before uint32
	at             slot
}

func newSearch(b *bound, weight int) *search {
	s := &search{bound: b, weight: weight, first: slices.Clone(b.from.layout), row: make([]uint8, b.rowLength())}
	if b.usesSight {
		s.sightRule, s.first = newSightRule(b.board, s.first)
	} else {
		s.first.keep(b.tracked)
	}
	if !b.hasCracks {
		s.first[0] &^= paceMask
	}
	s.layouts, s.scratch = newLayoutSet(len(s.first)), make(layout, len(s.first))
	s.entries, s.rows, s.changes = newRecords[entry](1), newRecords[uint8](len(s.row)), newRecords[turningPoint](1)
	return s
}

// run returns the leg's route, or errNoRoute. Now and then it tells check how long
// the route is at least and how many layouts it has, and it stops if that fails.
func (s *search) run(check func(least, layouts int) error) ([]Move, error) {
	defer s.budget.Scope()()
	if _, err := s.changes.add(s.budget, turningPoint{}); err != nil {
		return nil, err
	}
	if err := s.enter(s.first, s.slotOf[s.from.at], 0, 0); err != nil {
		return nil, err
	}
	for turn := 0; ; turn++ {
		cost, v, ok := s.queue.pop()
		if !ok {
			return nil, errNoRoute
		}
		if turn%(checkEvery/8) == 0 {
			if err := check(cost, int(s.layouts.count)); err != nil {
				return nil, err
			}
		}
		if route, err := s.expand(cost, v); route != nil || err != nil {
			return route, err
		}
	}
}

// step makes a move as the search sees it, from one layout into another.
func (s *search) step(after, l layout, at cell, d Move) (r result) {
	copy(after, l)
	if s.sightRule != nil {
		r = s.sightRule.press(after, at, d)
	} else {
		r = s.press(after, at, d, nil)
		after.keep(s.tracked)
	}
	if !s.hasCracks { // nothing else depends on the pace
		after[0] &^= paceMask
	}
	r.changed = r.changed && !slices.Equal(after, l)
	return r
}

// judge reports whether a move ends the leg as it should, and whether it ends it in any way.
func (s *search) judge(l layout, r result) (arrives, ends bool) {
	if !r.departs() && !s.mayWin[s.slotOf[r.at]] {
		return false, false
	}
	e := s.puzzle.judge(s.board, r, l)
	return s.endsWith(e, l), e != ending{}
}

// left is the weighted bound of a state. It is never 0, since no state that waits has won.
// That is what lets the search stop as soon as it sees a winning move.
func (s *search) left(e entry, walk uint8) int { return s.weight * max(int(e.base)+int(walk), 1) }

// expand tries every move from a state, and returns the route if one wins.
func (s *search) expand(cost int, v visit) (route []Move, err error) {
	e := s.entries.at(v.layout)[0]
	row := s.rows.at(e.row)
	if row[v.at] == noWalk {
		return nil, nil
	}
	moves := cost - s.left(e, row[v.at]) + 1
	row[v.at] = noWalk
	if s.changes.at(v.change)[0].layout != v.layout {
		if v.change, err = s.changes.add(s.budget, turningPoint{v.layout, v.change, v.at}); err != nil {
			return nil, err
		}
	}
	l := layout(s.layouts.at(v.layout))
	for d, plain := range s.plainSteps[v.at] {
		if plain == blocked {
			continue
		}
		after, r := l, result{at: plain, legal: true}
		if plain == noCell || l.has(s.tiles[plain].boulder) {
			after = s.scratch
			if r = s.step(after, l, s.cells[v.at], Move(d)); !r.legal {
				continue
			}
		}
		arrives, ends := s.judge(after, r)
		switch to := s.slotOf[r.at]; {
		case arrives:
			return s.routeTo(v.change), nil
		case ends:
		case r.changed:
			err = s.enter(after, to, moves, v.change)
		case row[to] != noWalk:
			err = s.queue.push(s.budget, moves+s.left(e, row[to]), visit{v.layout, v.change, to})
		}
		if err != nil {
			return nil, err
		}
	}
	return nil, nil
}

// enter queues the state that a change has led to, unless it is hopeless or was visited.
func (s *search) enter(l layout, at slot, moves int, lastChange uint32) error {
	if s.thin.isHopeless(l, at) {
		return nil
	}
	n, added, err := s.layouts.number(s.budget, l)
	if err != nil {
		return err
	}
	if added {
		e := entry{base: far}
		if base, ok := s.estimate(l, s.row); ok {
			e.base = base
			if e.row, err = s.rows.add(s.budget, s.row...); err != nil {
				return err
			}
		}
		if _, err := s.entries.add(s.budget, e); err != nil {
			return err
		}
	}
	e := s.entries.at(n)[0]
	if e.base == far {
		return nil
	}
	walk := s.rows.at(e.row)[at]
	if walk == noWalk {
		return nil
	}
	return s.queue.push(s.budget, moves+s.left(e, walk), visit{n, lastChange, at})
}

// routeTo fills in the walks between the changes up to the last, and from that to the end.
func (s *search) routeTo(last uint32) (route []Move) {
	var changes []turningPoint
	for i := last; i != 0; i = changes[len(changes)-1].before {
		changes = append(changes, s.changes.at(i)[0])
	}
	l, at := s.first, s.from.at
	for _, next := range slices.Backward(changes) {
		route = append(route, s.straightestWalk(l, at, func(l layout, r result) bool {
			_, ends := s.judge(l, r)
			return !ends && r.at == s.cells[next.at] && slices.Equal(l, s.layouts.at(next.layout))
		})...)
		l, at = s.layouts.at(next.layout), s.cells[next.at]
	}
	return append(route, s.straightestWalk(l, at, func(l layout, r result) bool {
		arrives, _ := s.judge(l, r)
		return arrives
	})...)
}

// straightestWalk finds the fewest moves that change nothing until the last
// arrives. Of those it takes the fewest turns, which are the easiest to follow.
func (s *search) straightestWalk(l layout, from cell, arrives func(layout, result) bool) []Move {
	type step struct {
		at     cell
		d      Move
		turns  int
		before int // its index in steps
	}
	var (
		steps = []step{{at: from, d: directions}}
		found = make([][directions]int32, len(s.cells)) // by slot: indexes in steps
		best  *step
	)
	for first, end := 0, 1; best == nil; first, end = end, len(steps) {
		for i := first; i < end; i++ {
			for d := range directions {
				r := s.step(s.scratch, l, steps[i].at, d)
				next := step{r.at, d, steps[i].turns, i}
				if d != steps[i].d {
					next.turns++
				}
				_, ends := s.judge(s.scratch, r)
				switch known := &found[s.slotOf[r.at]][d]; {
				case !r.legal:
				case arrives(s.scratch, r):
					if best == nil || next.turns < best.turns {
						best = new(next)
					}
				case r.changed || ends || s.slotOf[r.at] == 0:
				case *known == 0:
					*known, steps = int32(len(steps)), append(steps, next)
				case int(*known) >= end && next.turns < steps[*known].turns:
					steps[*known] = next
				}
			}
		}
	}
	var walk []Move
	for at := *best; at.d != directions; at = steps[at.before] {
		walk = append(walk, at.d)
	}
	slices.Reverse(walk)
	return walk
}
