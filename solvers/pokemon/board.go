package pokemon

import "slices"

// A cell is the number, from 1, of a place on a board that is no wall.
type cell uint16

const noCell cell = 0

// A layout is all that a move can change but the player's cell, a bit for each fact.
type layout []uint64

// A fact is a bit of a layout, such as "a boulder is on C7".
type fact uint16

// never stands for whatever cannot be so, such as a block on land.
const never fact = 0

func (l layout) has(f fact) bool { return l[f/64]>>(f%64)&1 != 0 }
func (l layout) set(f fact)      { l[f/64] |= 1 << (f % 64) }
func (l layout) clear(f fact)    { l[f/64] &^= 1 << (f % 64) }

func (l layout) hasAll(facts layout) bool {
	for i, word := range facts {
		if word&^l[i] != 0 {
			return false
		}
	}
	return true
}

// A tile is what never changes about a cell.
type tile struct {
	place  Cell
	ground byte // its letter, with nothing on it
	exit   bool // a door or ladder
	gates  uint8

	beside [directions]cell // whatever is between
	next   [directions]cell // unless a fence or the wrong side of a ledge shuts it

	// The fact of a boulder is numbered as its cell is.
	boulder, block, frozen, snowball, cracked, filled fact
}

// A board is the part of a floor that is joined to one cell, numbered for speed.
type board struct {
	floor *Floor
	tiles []tile   // by cell; that of noCell is a wall
	cells []cell   // by row, then column
	gates []layout // what opens each
	first layout   // everything in its place
}

func newBoard(floor *Floor, start Cell) *board {
	b := &board{floor: floor, cells: make([]cell, floor.Width()*floor.Height())}
	b.numberCells(start)
	b.numberFacts()
	for _, landmark := range floor.Landmarks {
		if c := b.cellAt(landmark.At); c != noCell && landmark.IsExit() {
			b.tiles[c].exit = true
		}
	}
	for i, gate := range floor.Gates {
		b.gates = append(b.gates, b.factsOf(gate.Task))
		for _, place := range gate.Cells {
			if c := b.cellAt(place); c != noCell {
				b.tiles[c].gates |= 1 << i
			}
		}
	}
	return b
}

func (b *board) cellAt(place Cell) cell {
	if !b.floor.Contains(place) {
		return noCell
	}
	return b.cells[place.Row*b.floor.Width()+place.Column]
}

func (b *board) numberCells(start Cell) {
	b.tiles = []tile{{ground: Wall}}
	number := func(place Cell) cell {
		if letter := b.floor.Letter(place); letter != Wall && b.cellAt(place) == noCell {
			b.cells[place.Row*b.floor.Width()+place.Column] = cell(len(b.tiles))
			b.tiles = append(b.tiles, tile{place: place, ground: GroundOf(letter)})
		}
		return b.cellAt(place)
	}
	for c := number(start); int(c) < len(b.tiles); c++ {
		for d := range directions {
			place := b.tiles[c].place
			beside := number(d.From(place))
			b.tiles[c].beside[d] = beside
			ground := b.tiles[beside].ground
			if !b.floor.Fenced(place, d.From(place)) && (!IsLedge(ground) || ground == Ledges[d]) {
				b.tiles[c].next[d] = beside
			}
		}
	}
}

func (b *board) numberFacts() {
	holds := func(letter byte) bool {
		return slices.ContainsFunc(b.tiles[1:], func(t tile) bool { return b.floor.Letter(t.place) == letter })
	}
	boulders, blocks := holds(Boulder), holds(Block)
	last := never
	if boulders {
		last = fact(len(b.tiles) - 1)
	}
	another := func() fact { last++; return last }
	var first []fact
	for c := 1; c < len(b.tiles); c++ {
		t := &b.tiles[c]
		switch {
		case t.ground == Land && boulders:
			t.boulder = fact(c)
		case t.ground == Hole && boulders:
			t.filled = another()
		case t.ground == Ice && blocks:
			t.block, t.frozen = another(), another()
		case t.ground == ThinIce:
			t.cracked = another()
		}
		switch b.floor.Letter(t.place) {
		case Boulder:
			first = append(first, t.boulder)
		case Block:
			first = append(first, t.block)
		case IceSnowball, LandSnowball:
			t.snowball = another()
			first = append(first, t.snowball)
		}
	}
	b.first = make(layout, last/64+1)
	for _, f := range first {
		b.first.set(f)
	}
}

// factsOf returns the facts that make a task done. They include never if it is off the board.
func (b *board) factsOf(task Task) layout {
	facts := b.emptyLayout()
	for _, place := range task.Boulders {
		t := &b.tiles[b.cellAt(place)]
		facts.set(max(t.boulder, t.filled))
	}
	for _, place := range task.Crack {
		facts.set(b.tiles[b.cellAt(place)].cracked)
	}
	return facts
}

func (b *board) emptyLayout() layout { return make(layout, len(b.first)) }

// cellsWhere lists the cells whose tile passes a test.
func (b *board) cellsWhere(test func(*tile) bool) (cells []cell) {
	for c := 1; c < len(b.tiles); c++ {
		if test(&b.tiles[c]) {
			cells = append(cells, cell(c))
		}
	}
	return cells
}
