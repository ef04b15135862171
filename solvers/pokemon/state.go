package pokemon

import (
	"slices"

	"hintline/solvers"
)

// A State is where the player is and how things stand, as plain data.
type State struct {
	Spot
	Facts  Facts
	Layout *Layout // nil for a floor that the player has only just come to
}

// A Layout is all but the facts that can change while the player stays on a floor.
type Layout struct {
	Boulders []Cell // all of them, moved or not
	Blocks   []Cell // likewise
	Frozen   []Cell // those of the blocks that can never move again
	Removed  []Cell // snowballs, trees, rocks and whirlpools
	Cracked  []Cell // thin ice, and cracked floor that has been crossed
	Filled   []Cell // holes that have swallowed a boulder

	Turnstiles []int // the position of each of the floor's; nil while all are at 0
	Level      byte  // the player's mark of Floor.Levels, while on a bridge or under one; otherwise 0
	Pace       int   // on the Mach Bike, from 0 to 2
}

// A list is one of a Layout's, with a tile's bit for it.
type list struct {
	cells   *[]Cell
	what    string
	bit     func(*tile) bit
	listsIf bool // the bit is so
}

func (l *Layout) lists() []list {
	return []list{
		{&l.Boulders, "hold a boulder", func(t *tile) bit { return t.boulder }, true},
		{&l.Blocks, "hold an ice block", func(t *tile) bit { return t.block }, true},
		{&l.Frozen, "hold an ice block", func(t *tile) bit { return t.frozen }, true},
		{&l.Removed, "have been cleared", func(t *tile) bit { return t.obstacle }, false},
		{&l.Cracked, "be cracked", func(t *tile) bit { return t.cracked }, true},
		{&l.Filled, "have swallowed a boulder", func(t *tile) bit { return t.filled }, true},
	}
}

// pack changes a layout that was just laid out into one that is given.
func (b *board) pack(l layout, at cell, from *Layout) error {
	for _, c := range b.things {
		l.clear(b.tiles[c].boulder)
		l.clear(b.tiles[c].block)
	}
	for _, list := range from.lists() {
		for _, place := range *list.cells {
			switch bit := list.bit(b.tileAt(place)); {
			case bit == never:
				return solvers.Invalid("%s cannot %s", place, list.what)
			case list.listsIf:
				l.set(bit)
			default:
				l.clear(bit)
			}
		}
	}
	switch {
	case from.Turnstiles != nil && len(from.Turnstiles) != len(b.turnstiles):
		return solvers.Invalid("the floor has %d turnstiles, not %d", len(b.turnstiles), len(from.Turnstiles))
	case from.Pace < 0 || from.Pace > topPace:
		return solvers.Invalid("the pace is %d, but must be from 0 to %d", from.Pace, topPace)
	}
	for i, position := range from.Turnstiles {
		l.setNumber(b.turnstiles[i], 2, position&3)
	}
	if b.tiles[at].level == bridge {
		l.setNumber(levelBits, 4, int(levelOf(from.Level)))
	}
	if l.has(onBike) {
		l.setNumber(paceBits, 2, from.Pace)
	}
	return nil
}

// State returns the position as plain data, with each list in reading order.
func (p Position) State() State {
	b, l := p.board, &Layout{Pace: p.layout.pace()}
	for _, list := range l.lists() {
		*list.cells = b.placesOf(b.cellsWhere(func(t *tile) bool {
			return list.bit(t) != never && p.layout.has(list.bit(t)) == list.listsIf
		}))
	}
	for _, position := range b.turnstiles {
		l.Turnstiles = append(l.Turnstiles, p.layout.number(position, 2))
	}
	if !slices.ContainsFunc(l.Turnstiles, func(position int) bool { return position != 0 }) {
		l.Turnstiles = nil
	}
	if b.tiles[p.at].level == bridge {
		l.Level = levelMarks[p.layout.number(levelBits, 4)]
	}
	return State{p.Spot(), p.Facts(), l}
}
