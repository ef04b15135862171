package places

import (
	"image"
	"iter"
	"math"
	"slices"

	"hintline/games/internal/vision/tiles"
)

// A tally counts how often each tile of an overlay has each look in the picture.
// Tiles and looks of different classes count as different.
type tally struct {
	overlay
	looks  tiles.Looks
	period int // 1, or fogPeriod

	cells   []sample
	pairs   []int16 // by tile, then look
	perTile []int16
	perLook []int16
	usual   []int16 // each tile's commonest look, if that is repeated
	claimed []bool  // the looks that are some tile's usual one
}

// A sample is one cell of the picture.
type sample struct {
	class, tile, look int16
	mayChange         bool
}

const noLook = -1

func (t *tally) reset(looks tiles.Looks, foggy bool) {
	t.clear()
	period := 1
	if foggy {
		period = fogPeriod
	}
	t.looks, t.period = looks, period
	kinds, all := maxTiles*period*period, len(looks.All)*period*period
	t.pairs, t.perTile, t.usual = grown(t.pairs, kinds*len(looks.All)), grown(t.perTile, kinds), slices.Repeat([]int16{noLook}, kinds)
	t.perLook, t.claimed = grown(t.perLook, all), grown(t.claimed, all)
}

func grown[T any](s []T, length int) []T { return append(s, make([]T, max(length-len(s), 0))...) }

func (t *tally) clear() {
	for _, c := range t.cells {
		*t.pair(c.tile, c.look), t.perTile[c.tile], t.usual[c.tile], t.perLook[c.look], t.claimed[c.look] = 0, 0, noLook, 0, false
	}
	t.cells = t.cells[:0]
}

func (t *tally) sample(p image.Point) sample {
	class, cell := p.Y&(t.period-1)*t.period+p.X&(t.period-1), p.Add(t.offset)
	return sample{int16(class), int16(class*maxTiles + t.tile(cell)), int16(class*len(t.looks.All) + *t.looks.At(p)), t.ground().mayChange(cell)}
}

func (t *tally) pair(tile, look int16) *int16 {
	return &t.pairs[int(tile)*len(t.looks.All)+int(look)-int(tile)/maxTiles*len(t.looks.All)]
}

// count starts again, with some cells. One that may change is left out if it seems to have.
func (t *tally) count(o overlay, cells iter.Seq[image.Point]) {
	t.clear()
	t.overlay = o
	for p := range cells {
		c := t.sample(p)
		t.cells = append(t.cells, c)
		t.add(c, 1)
		if pair, usual := *t.pair(c.tile, c.look), t.usual[c.tile]; pair > 1 && (usual == noLook || pair > *t.pair(c.tile, usual)) {
			t.usual[c.tile] = c.look
		}
	}
	t.cells = slices.DeleteFunc(t.cells, func(c sample) bool {
		changed := c.mayChange && t.usual[c.tile] != c.look
		if changed {
			t.add(c, -1)
		} else if t.usual[c.tile] == c.look {
			t.claimed[c.look] = true
		}
		return changed
	})
}

func (t *tally) add(c sample, n int16) {
	t.perTile[c.tile] += n
	t.perLook[c.look] += n
	*t.pair(c.tile, c.look) += n
}

// A score says how well an overlay explains a picture.
type score struct {
	// evidence is the logarithm of how much likelier the cells' looks are if
	// each follows from its tile, than if they were dealt at random.
	evidence float64
	possible float64 // the evidence that a perfect match would have
	expected float64 // and that this floor would give, if all its tiles could be told apart
	cells    int
	kinds    int  // the tiles that are seen more than once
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
	var size, lone [fogPeriod * fogPeriod]float64 // by class
	for _, c := range t.cells {
		if size[c.class]++; t.perLook[c.look] == 1 {
			lone[c.class]++
		}
	}
	kinds := 0.0
	for _, c := range t.cells {
		others, perTile, perLook := size[c.class]-1, float64(t.perTile[c.tile]), float64(t.perLook[c.look])
		chance := (perLook - 1) / others
		if perLook == 1 {
			chance = (lone[c.class] + 3) / (others + 5)
		}
		foretold, slip := 0.0, wrongChance
		switch stray := t.usual[c.tile] != c.look; {
		case perTile == 1 && perLook == 1:
			foretold, slip = 1, twinChance
		case perTile == 1:
			slip = twinChance
		default:
			foretold = float64(*t.pair(c.tile, c.look)-1) / (perTile - 1)
			kinds += 1 / perTile
			s.expected += math.Log(others / (perTile - 1))
			if stray && t.claimed[c.look] {
				s.wrong++
			} else if stray {
				s.covered++
				slip = coveredChance
			}
		}
		s.evidence += math.Log(slip + (1-slip)*foretold/chance)
		s.possible -= math.Log(chance)
	}
	s.cells, s.kinds = len(t.cells), int(math.Round(kinds))
	return s
}

// fit is how much of the picture the floor explains, from about 0 to 1.
func (s score) fit() float64 { return s.evidence / max(s.possible, 1) }

// shown is how much of the floor's pattern is in the picture, from about 0 to 1.
func (s score) shown() float64 { return s.evidence / max(s.expected, 1) }

// merit ranks matches of different grids, which have different numbers of cells.
func (s score) merit() float64 {
	merit := max(s.evidence, 0) * math.Pow(s.fit(), 4) * min(s.shown(), 1)
	if s.cut {
		return merit * 0.7
	}
	return merit
}
