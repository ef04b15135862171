package spire

import "slices"

const (
	acts    = 3
	columns = 7
	rows    = 15
	topRow  = rows - 1

	floorsPerAct = rows + 2 // the boss and its chest have a floor each
)

// A kind is what a room holds, as its letter.
type kind byte

const (
	noRoom   kind = 0
	monster  kind = 'M'
	elite    kind = 'E'
	restSite kind = 'R'
	shop     kind = '$'
	unknown  kind = '?'
	treasure kind = 'T'
)

// A place is a column from the left and a row from the bottom, both from 0.
type place struct{ x, y int }

// entrance is where a player stands before choosing the act's first room.
var entrance = place{0, -1}

type cell struct {
	kind     kind
	exits    []int // columns in the row above, ascending
	arrivals []int // the column that each path came from, oldest first, with repeats
}

// A chart is the map of one act.
type chart struct {
	cells   [rows][columns]cell
	burning *burningElite // nil on a map without elites
}

type burningElite struct {
	at   place
	buff int // from 0 to 3
}

// actOffsets is what each act adds to the seed.
var actOffsets = [acts]uint64{1, 200, 600}

func newChart(s seed, act, ascension int) *chart {
	random := newStream(uint64(s) + actOffsets[act-1])
	c := new(chart)
	c.layPaths(random)
	c.dealRooms(random, ascension)
	c.lightElite(random)
	return c
}

func (c *chart) at(p place) *cell { return &c.cells[p.y][p.x] }

// row lists a row's rooms from the left.
func (c *chart) row(y int) []place {
	rooms := make([]place, 0, columns)
	for x := range columns {
		if here := &c.cells[y][x]; len(here.exits) > 0 || y == topRow && len(here.arrivals) > 0 {
			rooms = append(rooms, place{x, y})
		}
	}
	return rooms
}

// places lists every room, row by row from the bottom.
func (c *chart) places() []place {
	var rooms []place
	for y := range rows {
		rooms = append(rooms, c.row(y)...)
	}
	return rooms
}

// number counts a room from the left of its floor, from 1, as a player would.
func (c *chart) number(p place) int { return slices.Index(c.row(p.y), p) + 1 }

func (c *chart) burns(p place) bool { return c.burning != nil && c.burning.at == p }
