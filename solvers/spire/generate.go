package spire

// The shape of the first game's acts.
const (
	Acts = 3

	rows         = 15
	topRow       = rows - 1
	floorsPerAct = rows + 2 // the boss and its chest have a floor each
)

// A grid is a map while it is being generated.
type grid struct{ cells [rows][Columns]cell }

type cell struct {
	kind     Kind
	burning  bool
	exits    []int // columns in the row above, ascending
	arrivals []int // the column that each path came from, oldest first, with repeats
}

type place struct{ x, y int }

// actOffsets is what each act adds to the seed.
var actOffsets = [Acts]uint64{1, 200, 600}

// Generate returns the first game's map of an act from 1 to 3, with its burning
// elite. Ascension 0 has one map, and all higher levels share another.
func Generate(seed Seed, act, ascension int) *Map {
	random := newRNG(uint64(seed) + actOffsets[act-1])
	var g grid
	g.layPaths(random)
	g.assignRooms(random, ascension)
	m := &Map{Act: act, Rows: make([][]Room, rows), Bonus: g.pickBurningElite(random)}
	for _, p := range g.places() {
		c := g.at(p)
		m.Rows[p.y] = append(m.Rows[p.y], Room{X: p.x, Kind: c.kind, Exits: c.exits, Burning: c.burning})
	}
	m.number((act-1)*floorsPerAct + 1)
	return m
}

// ActAhead returns the act of the first game whose map a player on a floor is
// choosing from. From a boss or its chest, that is the next one.
func ActAhead(floor int) int { return (floor+1)/floorsPerAct + 1 }

func (g *grid) at(p place) *cell { return &g.cells[p.y][p.x] }

// places lists the cells that paths go through, row by row from the bottom.
func (g *grid) places() (places []place) {
	for y := range rows {
		for x := range Columns {
			if c := &g.cells[y][x]; len(c.exits) > 0 || y == topRow && len(c.arrivals) > 0 {
				places = append(places, place{x, y})
			}
		}
	}
	return places
}
