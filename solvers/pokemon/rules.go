package pokemon

import "slices"

const (
	topSpeed = 3 // on a slope
	topPace  = 2 // on the bike
)

// A result is what came of a press.
type result struct {
	at      cell
	legal   bool // if not, the layout may be spoilt
	changed bool // the layout did
	stepped bool
	fell    bool
	way     *Landmark // that was taken, or fallen through
}

// departs reports whether the move takes the player off the floor.
func (r result) departs() bool { return r.fell || r.way != nil }

// A trace is all that a press did, for words and pictures. A nil trace records nothing.
type trace struct {
	path     []cell // the player's, from the start
	levels   []int  // likewise, as a layout has them
	from, to cell   // of a boulder that was pushed, or a block that was struck
	froze    bool
	removed  []cell
	trigger  *Trigger
	stopped  bool // on the bike
}

// reset empties a trace, and keeps its memory.
func (t *trace) reset() *trace {
	*t = trace{path: t.path[:0], levels: t.levels[:0]}
	return t
}

func (t *trace) visit(l layout, c cell) {
	if t != nil {
		t.path, t.levels = append(t.path, c), append(t.levels, l.number(levelBits, 4))
	}
}

func (t *trace) shift(from, to cell, froze bool) {
	if t != nil {
		t.from, t.to, t.froze = from, to, froze
	}
}

// A move is one press, while it is being made.
type move struct {
	*board
	result
	l      layout
	trace  *trace
	closed uint8 // the gates, which change only between moves
}

// press makes one move from rest, and changes the layout to match.
func (b *board) press(l layout, at cell, d Move, t *trace) result {
	m := move{board: b, result: result{at: at}, l: l, trace: t, closed: b.closedGates(l)}
	head, pace := l[0], l.pace()
	t.visit(l, at)
	if !m.run(b.next(at, d), ByUse, d) && !m.shiftThing(d) && !m.travel(d) {
		return result{at: at}
	}
	if m.stepped {
		m.settle(at)
	}
	if !m.stepped && !m.changed && l[0] == head && pace > 0 {
		if t != nil {
			t.stopped = true
		}
		if m.fell = m.ground(at) == CrackedFloor; m.fell {
			m.settle(at)
		}
	}
	if m.stepped && l.has(onBike) {
		l.setNumber(paceBits, 2, min(pace+1, topPace))
	} else {
		l[0] &^= paceMask
	}
	m.changed = m.changed || l[0] != head
	m.legal = m.changed || m.fell || m.at != at
	return m.result
}

// settle runs the trigger where the player's steps have ended, and finds the way that is then taken.
func (m *move) settle(from cell) {
	if !m.fell {
		m.run(m.at, ByStep, 0)
	}
	if m.fell || m.at != from {
		m.way = m.tiles[m.at].wayUnder(m.l[0], m.fell)
	}
}

// wayUnder returns the first hole, or else the first exit, that exists on a tile.
func (t *tile) wayUnder(facts uint64, hole bool) *Landmark {
	for _, w := range t.ways {
		if (w.Kind == Drop) == hole && w.when.holds(facts) {
			return w.Landmark
		}
	}
	return nil
}

func (b *board) closedGates(l layout) (closed uint8) {
	for i, g := range b.gates {
		if !l.hasAll(g.task) && (g.when == nil || !g.when.holds(l[0])) {
			closed |= 1 << i
		}
	}
	return closed
}

func (m *move) ground(c cell) byte { return m.tiles[c].groundUnder(m.l[0]) }

// run runs the first of a cell's triggers that fits, and reports whether one did.
func (m *move) run(c cell, by Cue, d Move) bool {
	for _, t := range m.tiles[c].triggers {
		if t.By != by || !t.when.holds(m.l[0]) || t.Press != "" && t.Press != d.String() {
			continue
		}
		m.l[0] = m.l[0]&^t.set.mask | t.set.values
		for name, values := range t.Turn {
			at, width, _ := m.world.field(name)
			m.l.setNumber(at, width, (m.l.number(at, width)+1)%values)
		}
		if m.trace != nil {
			m.trace.trigger = t.Trigger
		}
		return true
	}
	return false
}

// level returns the player's, which is that of the last cell that was no bridge.
func (m *move) level() uint8 {
	if level := m.tiles[m.at].level; level != bridge {
		return level
	}
	return uint8(m.l.number(levelBits, 4))
}

// shut reports whether the cell next to one is shut to someone on a level, or on any if that is 0.
func (m *move) shut(from cell, d Move, level uint8) bool {
	to := &m.tiles[m.next(from, d)]
	if m.fenced(from, d) || to.gates&m.closed != 0 || level != 0 && to.level != 0 && to.level != bridge && to.level != level {
		return true
	}
	switch ground := to.groundUnder(m.l[0]); ground {
	case Land, Ice:
		return false
	case Wall:
		return true
	case Water:
		return !m.l.has(canSurf)
	case Waterfall:
		return !m.l.has(canSurf) || d == Left || d == Right || d == Up && !m.l.has(canClimb)
	default:
		return IsLedge(ground) || m.floor.Currents && IsArrow(ground) && !m.l.has(canSurf)
	}
}

func (t *tile) isTaken(l layout) bool { return l.has(t.boulder) || l.has(t.block) || l.has(t.obstacle) }

// removers gives the skill that removes each thing.
var removers = [256]bit{Tree: canCut, Rock: canSmash, Whirlpool: canCrossWhirls}

// shiftThing removes or pushes the thing on the next cell, and reports whether it could.
func (m *move) shiftThing(d Move) bool {
	next := m.next(m.at, d)
	t := &m.tiles[next]
	if !t.isTaken(m.l) || m.shut(m.at, d, m.level()) {
		return false
	}
	if m.l.has(t.obstacle) && m.l.has(removers[t.letter]) {
		m.remove(next)
		return true
	}
	if !m.l.has(t.boulder) || !m.l.has(canPush) || m.shut(next, d, m.level()) {
		return false
	}
	beyond := m.next(next, d)
	switch to := &m.tiles[beyond]; {
	case m.ground(beyond) == Hole:
		m.l.set(to.filled)
	case m.ground(beyond) == Land && !to.isTaken(m.l):
		m.l.set(to.boulder)
	default:
		return false
	}
	m.l.clear(t.boulder)
	m.changed = true
	m.trace.shift(next, beyond, false)
	m.run(beyond, ByBoulder, d)
	return true
}

func (m *move) remove(c cell) {
	m.l.clear(m.tiles[c].obstacle)
	m.changed = true
	if m.trace != nil {
		m.trace.removed = append(m.trace.removed, c)
	}
}

// ahead returns the cell that a step would end on, over any ledge, or noCell if that is shut.
func (m *move) ahead(d Move) cell {
	from, level := m.at, m.level()
	if next := m.next(from, d); m.ground(next) == Ledges[d] && !m.fenced(from, d) {
		from, level = next, 0
	}
	if m.shut(from, d, level) {
		return noCell
	}
	return m.next(from, d)
}

// travel walks, slides or rides the player until they rest or fall. It reports false for a ride that never ends.
func (m *move) travel(d Move) bool {
	var (
		before cell
		speed  int
		ride   rideWatch
	)
	for {
		next := m.ahead(d)
		ahead := &m.tiles[next]
		stopped := next == noCell || ahead.isTaken(m.l) || !m.pushTurnstile(d)
		if m.stepped {
			switch ground := m.ground(m.at); {
			case ground == Slopes[d.Opposite()] && (stopped || speed == 0):
				m.stepTo(before)
				return true
			case m.l.has(ahead.block):
				m.strike(next, d)
			case ground == Slopes[d.Opposite()]:
				speed--
			case ground == Slopes[d]:
				speed = min(speed+1, topSpeed)
			}
		}
		if stopped {
			return true
		}
		before = m.at
		m.stepTo(next)

		ground := m.ground(next)
		if ground == Hole || ground == CrackedFloor && m.l.pace() < topPace || m.l.has(ahead.cracked) {
			m.fell = true
			return true
		}
		if ground == ThinIce || ground == CrackedFloor {
			m.l.set(ahead.cracked)
			m.changed, ride.mark = true, noCell
		}
		if ball := &m.tiles[m.next(next, d)]; speed > 0 && m.l.has(ball.obstacle) && removers[ball.letter] == never {
			m.remove(m.next(next, d))
			ride.mark = noCell
		}
		if ground == Stop || ground == Water || ahead.wayUnder(m.l[0], false) != nil {
			return true
		}
		if turn, ok := directionIn(Arrows, ground); ok {
			if d = turn; ride.loops(next, speed) {
				return false
			}
		} else if ride.turns == 0 && !IsSlippery(ground) {
			return true
		}
	}
}

func (m *move) stepTo(c cell) {
	level := uint8(0)
	if m.tiles[c].level == bridge {
		level = m.level()
	}
	m.l.setNumber(levelBits, 4, int(level))
	m.at, m.stepped = c, true
	m.trace.visit(m.l, c)
}

// pushTurnstile turns the first whose arm a step crosses. It reports false if that one cannot turn.
func (m *move) pushTurnstile(d Move) bool {
	for _, a := range m.tiles[m.at].arms {
		t, field := &m.floor.Turnstiles[a.turnstile], m.turnstiles[a.turnstile]
		position := m.l.number(field, 2)
		if a.step != d || !m.l.has(field+2) || t.Arms[(a.side-position)&3] < a.length {
			continue
		}
		from, turn := t.Anticlockwise, 3
		if a.clockwise {
			from, turn = t.Clockwise, 1
		}
		if !slices.Contains(from, position) {
			return false
		}
		m.l.setNumber(field, 2, (position+turn)%4)
		m.changed = true
		break
	}
	return true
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

// strike slides a block that the player has run into.
func (m *move) strike(from cell, d Move) {
	if m.l.has(m.tiles[from].frozen) {
		return
	}
	to := from
	for !m.shut(to, d, 0) && m.ground(m.next(to, d)) == Ice && !m.tiles[m.next(to, d)].isTaken(m.l) {
		to = m.next(to, d)
	}
	rest, against := &m.tiles[to], &m.tiles[m.next(to, d)]
	m.l.clear(m.tiles[from].block)
	m.l.set(rest.block)
	freezes := m.l.has(against.block) || against.person
	if m.l.has(against.block) {
		m.l.set(against.frozen)
	}
	if freezes {
		m.l.set(rest.frozen)
	}
	if freezes || to != from {
		m.changed = true
		m.trace.shift(from, to, freezes)
	}
}
