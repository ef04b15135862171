package pokemon

import (
	"context"
	"errors"
	"math"
	"slices"

	"hintline/solvers"
)

const (
	largestTable = 8 << 20 // bytes, of a table of walks for more than one boulder

	// bytesPerLayout is how much of a table can be filled in the time that a search takes for each layout.
	bytesPerLayout = 256

	leastEffort = 256 // in layouts; about what it costs to set a search up

	// sightEffort is how many layouts a search may take to get round a boulder that goes back.
	// It must track every boulder, so it could not prove in any useful time that there is no way round.
	sightEffort = 20_000
)

var (
	errNoRoute   = errors.New("no route")
	errLimit     = errors.New("the search met its limit")
	errNotWanted = errors.New("the leg is no longer in the shortest chain")
)

// searchLeg finds a leg's route, or that it has none, or that it is too long to be wanted for now.
func (p *planner) searchLeg(ctx context.Context, l *leg) error {
	defer p.budget.Scope()()
	route, err := p.findRoute(ctx, l)
	switch {
	case errors.Is(err, errNoRoute):
		l.least = far
	case errors.Is(err, errNotWanted):
	case err != nil:
		return err
	default:
		if l.weight = p.weight; l.route == nil || len(route) < len(l.route) {
			l.route = route
		}
	}
	return nil
}

// findRoute searches with the table that the bound has. Once a search has cost about as much as the
// table for larger groups would, it starts again with that. It also starts again whenever
// its route runs into something that was left out. Each time that its work has tripled, it
// raises the leg's bound to what it has proven, and gives way if another chain is then shorter.
func (p *planner) findRoute(ctx context.Context, l *leg) ([]Move, error) {
	b, err := newBound(ctx, l)
	if err != nil {
		return nil, err
	}
	if l.tracked == nil {
		l.tracked = b.thingsThatMatter()
	}
	mayBeBarred := len(b.goals) > 0
	for spent := 0; ; {
		most, size := math.MaxInt, b.table.size+1
		if bytes := tableBytes(len(b.live), b.rowLength(), size); p.weight == 1 && size <= min(len(b.goals), largestGroup) && bytes <= largestTable {
			most = bytes / bytesPerLayout
		}
		s := newSearch(b, p.weight)
		route, err := s.run(func(least, layouts int) error {
			if p.weight == 1 && least > l.least && spent+layouts >= l.effort {
				l.least, l.effort = least, 3*(spent+layouts)+leastEffort
				if !p.stillWants(l) {
					return errNotWanted
				}
			}
			if mayBeBarred && spent+layouts > leastEffort/4 {
				if mayBeBarred = false; b.isBarred(ctx) {
					return errNoRoute
				}
			}
			if l.usesSight && layouts > sightEffort {
				return errNoRoute // which the planner never reports as proven
			}
			if layouts > most {
				return errLimit
			}
			return ctx.Err()
		})
		spent += int(s.layouts.count)
		if errors.Is(err, errLimit) {
			err = b.useGroups(ctx, size)
		} else if err == nil && !b.trackTouched(route) {
			return route, nil
		}
		if err != nil {
			return nil, err
		}
	}
}

// isBarred reports whether the leg's end is out of reach even with every gate open and no task. A search
// would learn that a boulder bars the way only after moving those that serve the task to every cell.
func (c *course) isBarred(ctx context.Context) bool {
	// A gate may stop a slide, and a trigger may open the ground, so such a floor could be harder without them.
	if c.dependsOnFacts || c.hasSlides || c.hasCracks || c.puzzle.to == noCell {
		return false
	}
	open := *c.floor
	open.Gates, open.Triggers = nil, nil
	start := Position{puzzle: c.puzzle, board: c.board, layout: c.from.layout, at: c.from.at}.State()
	return !slices.ContainsFunc(c.ends, func(end *node) bool {
		puzzle, err := open.Puzzle(start, Goal{To: new(c.placeOf(end.at)), Fall: end.fell})
		if err == nil && puzzle.start.status != solvers.Won {
			defer c.budget.Scope()()
			puzzle.home = c.puzzle.home
			_, err = newPlanner(puzzle.start, c.budget).settle(ctx, quickWeights[0])
		}
		return !errors.Is(err, errNoRoute)
	})
}

// thingsThatMatter returns the bits that a search must have from the start. A tree, a rock or a boulder
// that can serve no goal, no switch and no slide is only ever in the way. It is left out, and a boulder
// vanishes once it is pushed to such a cell. Without them no route is longer, so a route that touches
// none is the shortest with them, and where there is no route there is none with them.
func (b *bound) thingsThatMatter() layout {
	tracked := slices.Repeat(layout{^uint64(0)}, b.words)
	if b.hasCracks { // a push changes the pace
		return tracked
	}
	var useful []cell
	for _, c := range b.switches {
		if served := b.tiles[c].served(); !b.milestones.has(served) || b.from.layout.has(b.tiles[c].filled) {
			useful = append(useful, c)
		}
	}
	for c, stops := range b.stoppers {
		if stops {
			useful = append(useful, cell(c))
		}
	}
	for c, pushes := range b.countPushes(useful, true) {
		t := &b.tiles[c]
		if pushes == far && b.table.index[c] < 0 {
			tracked.clear(t.boulder)
		}
		if removers[t.letter] != never && !b.stoppers[c] {
			tracked.clear(t.obstacle)
		}
	}
	tracked.setAll(b.kept)
	return tracked
}

// trackTouched tracks whatever was left out and is in a route's way. It reports whether anything was.
func (c *course) trackTouched(route []Move) bool {
	if c.usesSight {
		return false
	}
	l, at := slices.Clone(c.from.layout), c.from.at
	leftOut, touched := c.emptyLayout(), c.emptyLayout()
	for _, d := range route {
		for i := range l {
			leftOut[i] |= l[i] &^ c.tracked[i]
		}
		l.keep(c.tracked)
		var t trace
		at = c.press(l, at, d, &t).at
		for _, entered := range append(t.path, t.to) {
			for _, thing := range []bit{c.tiles[entered].boulder, c.tiles[entered].obstacle} {
				if leftOut.has(thing) {
					touched.set(thing)
				}
			}
		}
	}
	more := !c.tracked.hasAll(touched)
	c.tracked.setAll(touched)
	return more
}
