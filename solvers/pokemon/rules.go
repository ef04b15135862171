package pokemon

import "slices"

const topSpeed = 3

// A result is what came of a press.
type result struct {
	at      cell
	legal   bool // if not, the layout may be spoilt
	changed bool // the layout did
	fell    bool
}

// A trace is all that a press did, for words and pictures. A nil trace records nothing.
type trace struct {
	path     []cell // the player's, from the start
	from, to cell   // of a boulder that was pushed, or a block that was struck
	froze    bool
	broke    []cell // snowballs
}

func (t *trace) visit(c cell) {
	if t != nil {
		t.path = append(t.path, c)
	}
}

func (t *trace) shift(from, to cell, froze bool) {
	if t != nil {
		t.from, t.to, t.froze = from, to, froze
	}
}

// press makes one move from rest, and changes the layout to match.
func (b *board) press(l layout, at cell, d Move, t *trace) result {
	t.visit(at)
	closed := b.closedGates(l)
	next := b.open(at, d, closed)
	if l.has(b.tiles[next].boulder) {
		beyond := b.open(next, d, closed)
		pushed := b.push(l, next, beyond)
		t.shift(next, beyond, false)
		return result{at: at, legal: pushed, changed: pushed}
	}
	r := b.travel(l, at, d, closed, t)
	r.legal = r.legal && (r.changed || r.fell || r.at != at)
	return r
}

func (b *board) closedGates(l layout) (closed uint8) {
	for i, opens := range b.gates {
		if !l.hasAll(opens) {
			closed |= 1 << i
		}
	}
	return closed
}

// open returns the next cell, or noCell if it is shut.
func (b *board) open(at cell, d Move, closed uint8) cell {
	next := b.tiles[at].next[d]
	if b.tiles[next].gates&closed != 0 {
		return noCell
	}
	return next
}

func (t *tile) isTaken(l layout) bool { return l.has(t.boulder) || l.has(t.block) || l.has(t.snowball) }

func (b *board) push(l layout, from, to cell) bool {
	switch t := &b.tiles[to]; {
	case t.ground == Hole:
		l.set(t.filled)
	case t.ground == Land && !t.isTaken(l):
		l.set(t.boulder)
	default:
		return false
	}
	l.clear(b.tiles[from].boulder)
	return true
}

// travel walks, slides or rides the player until they come to rest or fall.
func (b *board) travel(l layout, at cell, d Move, closed uint8, t *trace) result {
	r := result{at: at, legal: true}
	var (
		before cell // noCell until the player has moved
		speed  int
		ride   rideWatch
	)
	for {
		next := b.open(r.at, d, closed)
		if b.tiles[next].ground == Ledges[d] {
			next = b.open(next, d, closed)
		}
		ground, ahead := b.tiles[r.at].ground, &b.tiles[next]
		stopped := next == noCell || ahead.isTaken(l)
		if before != noCell {
			uphill := ground == Slopes[d.Opposite()]
			switch {
			case uphill && (stopped || speed == 0):
				r.at = before
				t.visit(before)
				return r
			case l.has(ahead.block):
				r.changed = b.strike(l, next, d, t) || r.changed
			case uphill:
				speed--
			case ground == Slopes[d]:
				speed = min(speed+1, topSpeed)
			}
		}
		if stopped {
			return r
		}
		before, r.at = r.at, next
		t.visit(next)

		if ahead.ground == Hole || l.has(ahead.cracked) {
			r.fell = true
			return r
		}
		if ahead.ground == ThinIce {
			l.set(ahead.cracked)
			r.changed, ride.mark = true, noCell
		}
		if ball := ahead.beside[d]; speed > 0 && l.has(b.tiles[ball].snowball) {
			l.clear(b.tiles[ball].snowball)
			r.changed, ride.mark = true, noCell
			if t != nil {
				t.broke = append(t.broke, ball)
			}
		}
		if turn, ok := directionIn(Arrows, ahead.ground); ok {
			if d = turn; ride.loops(next, speed) {
				return result{at: at}
			}
		} else if ahead.exit || ahead.ground == Stop || ride.turns == 0 && !IsSlippery(ahead.ground) {
			return r
		}
	}
}

// A rideWatch notices a ride that never ends, by Brent's method.
type rideWatch struct {
	turns int
	mark  cell // an arrow that was met with this speed, with nothing changed since
	speed int
}

func (w *rideWatch) loops(arrow cell, speed int) bool {
	if arrow == w.mark && speed == w.speed {
		return true
	}
	if w.turns++; w.turns&(w.turns-1) == 0 {
		w.mark, w.speed = arrow, speed
	}
	return false
}

// strike slides a block that the player has run into, and reports whether anything changed.
func (b *board) strike(l layout, from cell, d Move, t *trace) bool {
	if l.has(b.tiles[from].frozen) {
		return false
	}
	to := from
	for next := &b.tiles[b.tiles[to].next[d]]; next.ground == Ice && !next.isTaken(l); next = &b.tiles[b.tiles[to].next[d]] {
		to = b.tiles[to].next[d]
	}
	rest := &b.tiles[to]
	l.clear(b.tiles[from].block)
	l.set(rest.block)
	against := &b.tiles[rest.beside[d]]
	if l.has(against.block) {
		l.set(against.frozen)
	}
	freezes := l.has(against.block) || slices.ContainsFunc(b.floor.Landmarks, func(landmark Landmark) bool {
		return landmark.Kind == Person && landmark.At == d.From(rest.place)
	})
	if !freezes && to == from {
		return false
	}
	if freezes {
		l.set(rest.frozen)
	}
	t.shift(from, to, freezes)
	return true
}

// A course is a board with a goal.
type course struct {
	*board
	home    cell   // the one door or ladder that does not end the trip
	task    layout // the facts that must be so
	targets []bool // by cell: the trip may be won here
	fall    bool   // and only by falling
}

func newCourse(b *board, home cell, goal Goal) *course {
	c := &course{board: b, home: home, task: b.factsOf(goal.Task), targets: make([]bool, len(b.tiles)), fall: goal.Fall}
	switch {
	case goal.To == nil:
		for i := range c.targets {
			c.targets[i] = true
		}
	case b.floor.Letter(*goal.To) == Wall:
		for d := range directions {
			if side := d.From(*goal.To); !b.floor.Fenced(side, *goal.To) {
				c.targets[b.cellAt(side)] = true
			}
		}
	default:
		c.targets[b.cellAt(*goal.To)] = true
	}
	c.targets[noCell] = false
	return c
}

func (c *course) wins(l layout, r result) bool {
	return c.targets[r.at] && r.fell == c.fall && l.hasAll(c.task)
}

// ends reports whether a move takes the player off the floor.
func (c *course) ends(r result) bool { return r.fell || c.leaves(r.at) }

func (c *course) leaves(at cell) bool { return c.tiles[at].exit && at != c.home }
