package places

import (
	"image"
	"math"

	"hintline/games/internal/vision/tiles"
)

// A tally counts how often each tile of an overlay has each look in the picture.
type tally struct {
	overlay
	looks tiles.Looks

	cells   []image.Point
	pairs   []int16 // by tile, then look
	perTile []int
	perLook []int
	usual   []int  // each tile's commonest look, or -1 if none is repeated
	claimed []bool // the looks that are some tile's usual one
}

func (t *tally) tile(p image.Point) int { return t.Tile(cellAt(p.Add(t.offset))) }

func (t *tally) mayChange(p image.Point) bool {
	p = p.Add(t.offset)
	return p.In(t.changes.Bounds) && *t.changes.At(p)
}

func (t *tally) pair(tile, look int) *int16 { return &t.pairs[tile*len(t.looks.All)+look] }

func zeroed[T any](s []T, length int) []T { return append(s[:0], make([]T, length)...) }

// count starts again, with the cells of a part that are not hidden.
func (t *tally) count(o overlay, part, hidden image.Rectangle) {
	t.overlay, t.cells = o, t.cells[:0]
	t.pairs, t.perTile, t.usual = zeroed(t.pairs, o.kinds*len(t.looks.All)), zeroed(t.perTile, o.kinds), zeroed(t.usual, o.kinds)
	t.perLook, t.claimed = zeroed(t.perLook, len(t.looks.All)), zeroed(t.claimed, len(t.looks.All))
	for p := range tiles.Cells(part) {
		if p.In(hidden) {
			continue
		}
		tile, look := t.tile(p), *t.looks.At(p)
		t.cells = append(t.cells, p)
		t.perTile[tile]++
		t.perLook[look]++
		if *t.pair(tile, look)++; *t.pair(tile, look) > *t.pair(tile, t.usual[tile]) {
			t.usual[tile] = look
		}
	}
	for tile, look := range t.usual {
		if *t.pair(tile, look) < 2 {
			t.usual[tile] = -1
		} else {
			t.claimed[look] = true
		}
	}
}

// A score says how well an overlay explains a picture.
type score struct {
	// evidence is the logarithm of how much likelier the cells' looks are if
	// each follows from its tile, than if they were dealt at random.
	evidence float64
	possible float64 // the evidence that a perfect match would have
	expected float64 // and that this floor would give, if all its tiles could be told apart
	cells    int
	covered  int  // cells with a look of no tile's, as under a person, a button or a drawn route
	cut      bool // the screen would reach past the picture's edge
	wrong    int  // cells with the look of another tile
}

// The chances that a cell does not look as its tile should.
const (
	coveredChance = 0.25
	wrongChance   = 0.02
	twinChance    = 0.3 // a tile that is seen once cannot be told from another
)

func (t *tally) score() (s score) {
	var lone float64
	for _, count := range t.perLook {
		if count == 1 {
			lone++
		}
	}
	others := float64(len(t.cells) - 1)
	for _, p := range t.cells {
		tile, look := t.tile(p), *t.looks.At(p)
		chance := float64(t.perLook[look]-1) / others
		if t.perLook[look] == 1 {
			chance = (lone + 3) / (others + 4)
		}
		stray := t.perTile[tile] > 1 && t.usual[tile] != look
		if stray && t.mayChange(p) {
			continue
		}
		foretold, slip := 0.0, wrongChance
		switch {
		case t.perTile[tile] == 1 && t.perLook[look] == 1:
			foretold, slip = 1, twinChance
		case t.perTile[tile] == 1:
			slip = twinChance
		default:
			foretold = float64(*t.pair(tile, look)-1) / float64(t.perTile[tile]-1)
			if stray && t.claimed[look] {
				s.wrong++
			} else if stray {
				s.covered++
				slip = coveredChance
			}
		}
		s.cells++
		s.evidence += math.Log(slip + (1-slip)*foretold/chance)
		s.possible -= math.Log(chance)
		if t.perTile[tile] > 1 {
			s.expected -= math.Log(float64(t.perTile[tile]-1) / others)
		}
	}
	return s
}

// fit is how much of the picture the floor explains, from about 0 to 1.
func (s score) fit() float64 { return s.evidence / max(s.possible, 1) }

// shown is how much of the floor's pattern is in the picture, from about 0 to 1.
func (s score) shown() float64 { return s.evidence / max(s.expected, 1) }

// merit ranks matches of different grids, which have different numbers of cells.
func (s score) merit() float64 {
	merit := max(s.evidence, 0) * math.Pow(s.fit(), 4)
	if s.cut {
		return merit * 0.7
	}
	return merit
}
