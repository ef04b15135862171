package pokemon

import (
	"context"
	"errors"
	"slices"

	"hintline/solvers"
)

const checkEvery = 1024 // steps of a search, between looks at its context

var (
	errNoRoute = errors.New("no route")
	errTooLong = errors.New("the search met its limit of layouts")
)

// A search is A* over single moves. Each layout is stored and bounded once,
// with a byte for each cell: the bound there, or noWalk once it was visited.
type search struct {
	*bound
	budget *solvers.Budget
	first  layout
	weight int // of the bound; above 1 the search is quicker, and its route not always shortest

	layouts layoutSet
	entries records[entry] // by layout
	rows    records[uint8]
	changes records[change]
	queue   queue

	steps   [][directions]cell // by cell: where a press leads if it is only a step onto land
	mirror  mirror
	scratch layout
	image   layout
	row     []uint8
}

// An entry is a layout's bound: base, plus the player's cell in a row.
type entry struct {
	base int32 // far if the layout cannot be won
	row  uint32
}

// A change is a state just after a move that changed the layout. The first is the start.
type change struct {
	layout, before uint32
	at             cell
}

// findRoute searches from a layout and the sketch's start, which have not won yet.
func findRoute(ctx context.Context, budget *solvers.Budget, b *bound, start layout, weight int, maxLayouts uint32) ([]Move, error) {
	n := b.table.cells
	s := &search{
		bound: b, budget: budget, first: start, weight: weight,
		layouts: layoutSet{records: newRecords[uint64](len(start))},
		entries: newRecords[entry](1), rows: newRecords[uint8](n), changes: newRecords[change](1),
		steps: b.plainSteps(), mirror: findMirror(b.course),
		scratch: b.emptyLayout(), image: b.emptyLayout(), row: make([]uint8, n),
	}
	defer budget.Scope()()
	if _, err := s.changes.add(budget, change{}); err != nil {
		return nil, err
	}
	if err := s.enter(start, b.start, 0, 0); err != nil {
		return nil, err
	}
	for turn := 0; ; turn++ {
		cost, v, ok := s.queue.pop()
		switch {
		case !ok:
			return nil, errNoRoute
		case s.layouts.count > maxLayouts:
			return nil, errTooLong
		case turn%(checkEvery/8) == 0 && ctx.Err() != nil:
			return nil, ctx.Err()
		}
		if route, err := s.expand(cost, v); route != nil || err != nil {
			return route, err
		}
	}
}

// plainSteps finds the presses that need no rules unless a boulder is in the way.
func (c *course) plainSteps() [][directions]cell {
	steps := make([][directions]cell, len(c.tiles))
	for from := range c.tiles {
		for d, next := range c.tiles[from].next {
			if t := &c.tiles[next]; t.ground == Land && t.snowball == never && t.gates == 0 && !t.exit {
				steps[from][d] = next
			}
		}
	}
	return steps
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
		if v.change, err = s.changes.add(s.budget, change{v.layout, v.change, v.at}); err != nil {
			return nil, err
		}
	}
	l := layout(s.layouts.at(v.layout))
	for d := range directions {
		after, r := l, result{at: s.steps[v.at][d], legal: true}
		if r.at == noCell || l.has(s.tiles[r.at].boulder) {
			if s.tiles[v.at].next[d] == noCell {
				continue
			}
			after = s.scratch
			copy(after, l)
			if r = s.press(after, v.at, d, nil); !r.legal {
				continue
			}
		}
		switch {
		case s.wins(after, r):
			return s.routeTo(v.change), nil
		case s.ends(r):
		case r.changed:
			err = s.enter(after, r.at, moves, v.change)
		case row[r.at] != noWalk:
			err = s.queue.push(s.budget, moves+s.left(e, row[r.at]), visit{v.layout, v.change, r.at})
		}
		if err != nil {
			return nil, err
		}
	}
	return nil, nil
}

// enter queues the state that a change has led to, unless it is hopeless or was visited.
func (s *search) enter(l layout, at cell, moves int, lastChange uint32) error {
	if s.thin.strands(l, at) {
		return nil
	}
	l, at = s.mirror.choose(s.image, l, at)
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

// routeTo fills in the walks between the changes up to the last, and from that to the win.
func (s *search) routeTo(last uint32) []Move {
	var changes []change
	for i := last; i != 0; i = changes[len(changes)-1].before {
		changes = append(changes, s.changes.at(i)[0])
	}
	var route []Move
	l, at := slices.Clone(s.first), s.start
	for _, next := range slices.Backward(changes) {
		for _, d := range s.straightestWalk(l, at, func(l layout, r result) bool {
			l, at := s.mirror.choose(s.image, l, r.at)
			return at == next.at && !s.ends(r) && slices.Equal(l, s.layouts.at(next.layout))
		}) {
			route, at = append(route, d), s.press(l, at, d, nil).at
		}
	}
	return append(route, s.straightestWalk(l, at, s.wins)...)
}

// straightestWalk finds the fewest moves that change nothing until the last
// arrives. Of those it takes the fewest turns, which are the easiest to follow.
func (c *course) straightestWalk(l layout, from cell, arrives func(layout, result) bool) []Move {
	type step struct {
		at     cell
		d      Move
		turns  int
		before int // its index in steps
	}
	var (
		steps   = []step{{at: from, d: directions}}
		found   = make([][directions]int, len(c.tiles)) // indexes in steps
		scratch = c.emptyLayout()
		best    *step
	)
	for first, end := 0, 1; best == nil; first, end = end, len(steps) {
		for i := first; i < end; i++ {
			for d := range directions {
				copy(scratch, l)
				r := c.press(scratch, steps[i].at, d, nil)
				next := step{r.at, d, steps[i].turns, i}
				if d != steps[i].d {
					next.turns++
				}
				switch known := &found[r.at][d]; {
				case !r.legal:
				case arrives(scratch, r):
					if best == nil || next.turns < best.turns {
						best = new(next)
					}
				case r.changed || c.ends(r):
				case *known == 0:
					*known, steps = len(steps), append(steps, next)
				case *known >= end && next.turns < steps[*known].turns:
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
