package pokemon

import (
	"slices"

	"hintline/games"
	"hintline/games/internal/atlas"
)

// A cell is the number, from 1, of a place on a board that is no wall.
type cell uint16

const noCell cell = 0

// A direction is an index of arrows, and of atlas.Ledges, Arrows and Slopes.
type direction uint8

const directions direction = 4

var arrows = [directions]games.Move{"→", "←", "↓", "↑"}

func (d direction) opposite() direction { return d ^ 1 }

func (d direction) from(c atlas.Cell) atlas.Cell {
	return c.Add([...]int{0, 0, 1, -1}[d], [...]int{1, -1, 0, 0}[d])
}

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
	place  atlas.Cell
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
	floor *atlas.Floor
	tiles []tile   // by cell; that of noCell is a wall
	cells []cell   // by row, then column
	gates []layout // what opens each
	first layout   // everything in its place
}

func newBoard(floor *atlas.Floor, start atlas.Cell) *board {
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

func (b *board) cellAt(place atlas.Cell) cell {
	if !b.floor.Contains(place) {
		return noCell
	}
	return b.cells[place.Row*b.floor.Width()+place.Column]
}

func (b *board) numberCells(start atlas.Cell) {
	b.tiles = []tile{{ground: atlas.Wall}}
	number := func(place atlas.Cell) cell {
		if letter := b.floor.Letter(place); letter != atlas.Wall && b.cellAt(place) == noCell {
			b.cells[place.Row*b.floor.Width()+place.Column] = cell(len(b.tiles))
			b.tiles = append(b.tiles, tile{place: place, ground: groundOf(letter)})
		}
		return b.cellAt(place)
	}
	for c := number(start); int(c) < len(b.tiles); c++ {
		for d := range directions {
			place := b.tiles[c].place
			beside := number(d.from(place))
			b.tiles[c].beside[d] = beside
			ground := b.tiles[beside].ground
			if !b.floor.Fenced(place, d.from(place)) && (!isLedge(ground) || ground == atlas.Ledges[d]) {
				b.tiles[c].next[d] = beside
			}
		}
	}
}

func (b *board) numberFacts() {
	holds := func(letter byte) bool {
		return slices.ContainsFunc(b.tiles[1:], func(t tile) bool { return b.floor.Letter(t.place) == letter })
	}
	boulders, blocks := holds(atlas.Boulder), holds(atlas.Block)
	last := never
	if boulders {
		last = fact(len(b.tiles) - 1)
	}
	another := func() fact { last++; return last }
	var first []fact
	for c := 1; c < len(b.tiles); c++ {
		t := &b.tiles[c]
		switch {
		case t.ground == atlas.Land && boulders:
			t.boulder = fact(c)
		case t.ground == atlas.Hole && boulders:
			t.filled = another()
		case t.ground == atlas.Ice && blocks:
			t.block, t.frozen = another(), another()
		case t.ground == atlas.ThinIce:
			t.cracked = another()
		}
		switch b.floor.Letter(t.place) {
		case atlas.Boulder:
			first = append(first, t.boulder)
		case atlas.Block:
			first = append(first, t.block)
		case atlas.IceSnowball, atlas.LandSnowball:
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
func (b *board) factsOf(task atlas.Task) layout {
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

// partOf lists the places that no wall or fence parts from a cell.
func (b *board) partOf(start cell) (places []atlas.Cell) {
	distances := spread(len(b.tiles), []cell{start}, func(c cell) []cell {
		return slices.DeleteFunc(slices.Clone(b.tiles[c].beside[:]), func(side cell) bool {
			return side == noCell || b.floor.Fenced(b.tiles[c].place, b.tiles[side].place)
		})
	})
	for c, distance := range distances {
		if distance < far {
			places = append(places, b.tiles[c].place)
		}
	}
	return places
}

func groundOf(letter byte) byte {
	switch letter {
	case atlas.Boulder, atlas.LandSnowball:
		return atlas.Land
	case atlas.Block, atlas.IceSnowball:
		return atlas.Ice
	}
	return letter
}

// directionIn finds a letter in atlas.Ledges, Arrows or Slopes.
func directionIn(letters string, letter byte) (direction, bool) {
	for d := range directions {
		if letters[d] == letter {
			return d, true
		}
	}
	return 0, false
}

func isLedge(letter byte) bool { _, ok := directionIn(atlas.Ledges, letter); return ok }
func isArrow(letter byte) bool { _, ok := directionIn(atlas.Arrows, letter); return ok }
func isSlope(letter byte) bool { _, ok := directionIn(atlas.Slopes, letter); return ok }

func isSlippery(letter byte) bool { return letter == atlas.Ice || isSlope(letter) }
