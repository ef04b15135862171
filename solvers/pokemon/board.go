package pokemon

import (
	"maps"
	"slices"
	"strings"
)

// A cell is the number of a place on a board, row by row. A board has a border of wall.
type cell uint16

const noCell cell = 0

// border is wide enough for the cell beyond the next to be always on the board.
const border = 2

// A tile is what never changes about a cell.
type tile struct {
	letter byte  // on a first visit
	ground byte  // likewise, with nothing on it
	level  uint8 // 0 for stairs, or bridge
	fences uint8 // a bit for each direction
	gates  uint8 // a bit for each gate that it is a part of

	// Each of these is never, unless it may be so here.
	boulder, block, frozen bit
	obstacle               bit // a snowball, tree, rock or whirlpool is still there
	cracked, filled        bit

	*features // shared by the many tiles that have none
}

const bridge = 15

type features struct {
	changes  []change
	triggers []trigger
	ways     []way
	arms     []arm
	person   bool
}

var noFeatures = new(features)

type change struct {
	when   condition
	letter byte
}

type trigger struct {
	*Trigger
	when, set condition
}

func (t trigger) byBoulder() bool { return t.By == ByBoulder }

type way struct {
	*Landmark
	when condition
}

// An arm is where one of a turnstile's may lie across a step from a cell.
type arm struct {
	turnstile int
	step      Move
	side      int // north, east, south or west
	length    int // that it needs to reach this far
	clockwise bool
}

type gate struct {
	task layout
	when *condition
}

// A board is a floor, numbered for speed.
type board struct {
	world      *world
	floor      *Floor
	tiles      []tile
	offsets    [directions]cell // from a cell to the next; they wrap round
	gates      []gate
	turnstiles []bit  // two for each one's position, and a third that is set while it is there
	things     []cell // where one may be laid out
	words      int    // in a layout
	mentioned  uint64 // the bits of the facts that its rules mention

	hasCracks      bool // cracked floor, where the pace matters
	hasArrows      bool
	hasSlides      bool // of any kind
	dependsOnFacts bool // its ground or its ways depend on facts
	isStatic       bool // a move changes only facts and the level, so its relaxation is exact
}

func newBoard(w *world, f *Floor) *board {
	stride := f.Width() + 2*border
	b := &board{
		world: w, floor: f,
		tiles:   slices.Repeat([]tile{{letter: Wall, ground: Wall, features: noFeatures}}, stride*(f.Height()+2*border)),
		offsets: [directions]cell{Right: 1, Left: ^cell(0), Down: cell(stride), Up: -cell(stride)},
	}
	for row, letters := range f.Grid {
		for column := range len(letters) {
			t := b.tileAt(Cell{Row: row, Column: column})
			t.letter, t.ground = letters[column], GroundOf(letters[column])
			if f.Levels != nil {
				t.level = levelOf(f.Levels[row][column])
			}
		}
	}
	for d, cells := range [directions][]Cell{Right: f.Fences.East, Left: f.Fences.West, Down: f.Fences.South, Up: f.Fences.North} {
		for _, place := range cells {
			b.tileAt(place).fences |= 1 << d
			b.tiles[b.next(b.cellAt(place), Move(d))].fences |= 1 << Move(d).Opposite()
		}
	}
	b.mentioned = w.condition(factsIn(f)).mask
	b.addFeatures()
	b.numberBits()
	for i, g := range f.Gates {
		b.gates = append(b.gates, gate{task: b.bitsOf(g.Task)})
		if g.OpenWhen != nil {
			b.gates[i].when = new(w.condition(g.OpenWhen))
		}
		for _, place := range g.Cells {
			b.tileAt(place).gates |= 1 << i
		}
	}
	return b
}

// levelMarks are the marks of Floor.Levels, by level.
const levelMarks = "0123456789abcdef"

func levelOf(mark byte) uint8 { return uint8(max(strings.IndexByte(levelMarks, mark), 0)) }

// cellAt returns noCell for a place that is off the grid.
func (b *board) cellAt(place Cell) cell {
	if !b.floor.Contains(place) {
		return noCell
	}
	return cell(place.Row+border)*b.offsets[Down] + cell(place.Column+border)
}

func (b *board) placeOf(c cell) Cell {
	return Cell{Row: int(c/b.offsets[Down]) - border, Column: int(c%b.offsets[Down]) - border}
}

func (b *board) placesOf(cells []cell) (places []Cell) {
	for _, c := range cells {
		places = append(places, b.placeOf(c))
	}
	return places
}

func (b *board) tileAt(place Cell) *tile    { return &b.tiles[b.cellAt(place)] }
func (b *board) next(c cell, d Move) cell   { return c + b.offsets[d] }
func (b *board) fenced(c cell, d Move) bool { return b.tiles[c].fences&(1<<d) != 0 }
func (b *board) emptyLayout() layout        { return make(layout, b.words) }

// featuresAt returns a cell's own features, to add to.
func (b *board) featuresAt(place Cell) *features {
	t := b.tileAt(place)
	if t.features == noFeatures {
		t.features = new(features)
	}
	return t.features
}

func (b *board) addFeatures() {
	w, f := b.world, b.floor
	for _, c := range f.Changes {
		for place, letter := range c.Cells {
			at := b.featuresAt(place)
			at.changes = append(at.changes, change{w.condition(c.When), letter[0]})
			b.dependsOnFacts = b.dependsOnFacts || GroundOf(letter[0]) != b.tileAt(place).ground
		}
	}
	for i, t := range f.Triggers {
		at := b.featuresAt(t.At)
		at.triggers = append(at.triggers, trigger{&f.Triggers[i], w.condition(t.When), w.condition(t.Set)})
	}
	for i, l := range f.Landmarks {
		if l.IsWay() {
			at := b.featuresAt(l.At)
			at.ways = append(at.ways, way{&f.Landmarks[i], w.condition(l.When)})
			b.dependsOnFacts = b.dependsOnFacts || l.When != nil
		} else if l.Kind == Person {
			b.featuresAt(l.At).person = true
		}
	}
	for i, t := range f.Turnstiles {
		for n := range slices.Max(t.Arms[:]) {
			// For each side, the step that crosses an arm's nth cell clockwise.
			for side, cross := range [4]struct {
				from Cell
				step Move
			}{{t.At.Add(-1-n, -1), Right}, {t.At.Add(-1, n), Down}, {t.At.Add(n, 0), Left}, {t.At.Add(0, -1-n), Up}} {
				forth, back := b.featuresAt(cross.from), b.featuresAt(cross.step.From(cross.from))
				forth.arms = append(forth.arms, arm{i, cross.step, side, n + 1, true})
				back.arms = append(back.arms, arm{i, cross.step.Opposite(), side, n + 1, false})
			}
		}
	}
}

// may reports whether a tile has one of some letters, under any facts.
func (t *tile) may(letters string) bool {
	return strings.IndexByte(letters, t.letter) >= 0 ||
		slices.ContainsFunc(t.changes, func(c change) bool { return strings.IndexByte(letters, c.letter) >= 0 })
}

func (b *board) numberBits() {
	free := firstFree
	take := func(count bit) bit { free += count; return free - count }
	for range b.floor.Turnstiles {
		b.turnstiles = append(b.turnstiles, take(4))
	}
	letters := strings.Join(b.floor.Grid, "")
	for _, c := range b.floor.Changes {
		letters += strings.Join(slices.Collect(maps.Values(c.Cells)), "")
	}
	boulders, blocks := strings.ContainsRune(letters, Boulder), strings.ContainsRune(letters, Block)
	b.hasCracks, b.hasArrows = strings.ContainsRune(letters, CrackedFloor), strings.ContainsAny(letters, Arrows)
	b.hasSlides = strings.ContainsAny(letters, ".KOY"+Slopes+Arrows)
	b.isStatic = !strings.ContainsAny(letters, "PKOoCB@TX") && b.turnstiles == nil && b.floor.Gates == nil
	for c := range b.tiles {
		t := &b.tiles[c]
		if t.letter == Wall && t.changes == nil {
			continue
		}
		if boulders && t.may("~PoCB") {
			t.boulder = take(1)
		}
		if boulders && t.may("H") {
			t.filled = take(1)
		}
		if blocks && t.may(".KO") {
			t.block, t.frozen = take(1), take(1)
		}
		if t.may("TX") {
			t.cracked = take(1)
		}
		if t.may("OoCB@") {
			t.obstacle = take(1)
		}
		if t.may("PKOoCB@") {
			b.things = append(b.things, cell(c))
		}
	}
	b.words = int(free+63) / 64
}

// letterUnder returns what a tile is when the player comes to the floor.
func (t *tile) letterUnder(facts uint64) byte {
	for _, c := range slices.Backward(t.changes) {
		if c.when.holds(facts) {
			return c.letter
		}
	}
	return t.letter
}

func (t *tile) groundUnder(facts uint64) byte {
	if t.changes == nil {
		return t.ground
	}
	return GroundOf(t.letterUnder(facts))
}

// layOut returns the layout of a floor that the player has just come to.
func (b *board) layOut(facts uint64) layout {
	l := b.emptyLayout()
	l[0] = facts
	for _, position := range b.turnstiles {
		l.set(position + 2)
	}
	for _, c := range b.things {
		switch t := &b.tiles[c]; t.letterUnder(facts) {
		case Boulder:
			l.set(t.boulder)
		case Block:
			l.set(t.block)
		case IceSnowball, LandSnowball, Tree, Rock, Whirlpool:
			l.set(t.obstacle)
		}
	}
	return l
}

// bitsOf returns the bits that make a task done. They include never if it cannot be.
func (b *board) bitsOf(task Task) layout {
	bits := b.emptyLayout()
	for _, place := range task.Boulders {
		bits.set(b.tileAt(place).served())
	}
	for _, place := range task.Crack {
		bits.set(b.tileAt(place).cracked)
	}
	return bits
}

// served is the bit for a tile's holding a boulder, or having swallowed one.
func (t *tile) served() bit { return max(t.boulder, t.filled) }

// cellsWhere lists the cells whose tile passes a test.
func (b *board) cellsWhere(test func(*tile) bool) (cells []cell) {
	for c := range b.tiles {
		if test(&b.tiles[c]) {
			cells = append(cells, cell(c))
		}
	}
	return cells
}
