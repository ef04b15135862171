package pokemon

import (
	"cmp"
	"slices"
)

// A sightRule is the rule by which the Advance games put a boulder back once it is out of sight.
// Its layouts have a further word for each boulder: its present cell, or noCell once it is to stay.
// After those comes the layout as it would be if no boulder went back.
type sightRule struct {
	*board
	homes []cell // each boulder's first cell
	trace trace
}

// newSightRule also returns the longer layout. A boulder that has already
// been moved is taken to be from the nearest first cell that is empty.
func newSightRule(b *board, l layout) (*sightRule, layout) {
	m, longer, first := &sightRule{board: b}, slices.Clone(l), b.layOut(l.facts())
	empty := slices.DeleteFunc(b.boulders(first), func(c cell) bool { return l.has(b.tiles[c].boulder) })
	for _, c := range b.boulders(l) {
		home := c
		if !first.has(b.tiles[c].boulder) && len(empty) > 0 {
			distance := func(other cell) int { return b.placeOf(c).Distance(b.placeOf(other)) }
			home = slices.MinFunc(empty, func(a, b cell) int { return cmp.Compare(distance(a), distance(b)) })
			empty = slices.DeleteFunc(empty, func(other cell) bool { return other == home })
		}
		if slices.ContainsFunc(b.tiles[c].triggers, trigger.byBoulder) {
			c = noCell
		}
		m.homes, longer = append(m.homes, home), append(longer, uint64(c))
	}
	return m, append(longer, l...)
}

// press allows only a move that does the same whether or not boulders have gone back.
// A route that counted on one going back could not be replayed, or shown to the player.
func (m *sightRule) press(l layout, at cell, d Move) result {
	t, without := &m.trace, l[m.words+len(m.homes):]
	without[0] = l[0]
	same := m.board.press(without, at, d, t.reset())
	pushed := t.from
	r := m.board.press(l, at, d, t.reset())
	if r != same || t.from != pushed {
		return result{at: at}
	}
	without[0] = 0 // the search may drop the pace from l, so a copy here would tell equal states apart
	player, sight := m.placeOf(r.at), m.floor.Sight
	sees := func(c cell) bool {
		rows, columns := m.placeOf(c).Row-player.Row, m.placeOf(c).Column-player.Column
		return -sight.North <= rows && rows <= sight.South && -sight.West <= columns && columns <= sight.East
	}
	for i, home := range m.homes {
		now := cell(l[m.words+i])
		switch {
		case now == noCell:
		case now == t.from && (t.trigger != nil || !l.has(m.tiles[t.to].boulder)):
			now = noCell
		case now == t.from:
			now = t.to
		case !r.departs() && !l.has(m.tiles[home].boulder) && !sees(now) && !sees(home):
			l.clear(m.tiles[now].boulder)
			l.set(m.tiles[home].boulder)
			now, r.changed = home, true
		}
		l[m.words+i] = uint64(now)
	}
	return r
}

// survivesSight reports whether a leg's route does the same with boulders out of sight going back.
func (l *leg) survivesSight() bool {
	b, p := l.from.relaxation.board, l.from.relaxation.puzzle
	if b.floor.Sight == nil {
		return true
	}
	m, now := newSightRule(b, l.from.layout)
	r, e := result{at: l.from.at}, ending{}
	for _, d := range l.route {
		if r = m.press(now, r.at, d); !r.legal || e != (ending{}) {
			return false
		}
		e = p.judge(b, r, now)
	}
	return l.endsWith(e, now)
}
