package spire

import "slices"

const (
	acts    = 3
	columns = 7
	rows    = 15
	topRow  = rows - 1

	floorsPerAct = rows + 2 // the boss and its chest have a floor each
)

// A roomKind is what a room holds, as its letter.
type roomKind byte

const (
	noRoom   roomKind = 0
	monster  roomKind = 'M'
	elite    roomKind = 'E'
	restSite roomKind = 'R'
	shop     roomKind = '$'
	unknown  roomKind = '?'
	treasure roomKind = 'T'
)

// A place is a column from the left and a row from the bottom, both from 0.
type place struct{ x, y int }

// entrance is where a player stands before choosing the act's first room.
var entrance = place{0, -1}

type cell struct {
	kind     roomKind
	exits    []int // columns in the row above, ascending
	arrivals []int // the column that each path came from, oldest first, with repeats
}

// An actMap is the map of one act.
type actMap struct {
	cells   [rows][columns]cell
	burning *burningElite // nil on a map without elites
}

type burningElite struct {
	at   place
	buff int // from 0 to 3
}

// actOffsets is what each act adds to the seed.
var actOffsets = [acts]uint64{1, 200, 600}

func newActMap(s seed, act, ascension int) *actMap {
	random := newRNG(uint64(s) + actOffsets[act-1])
	m := new(actMap)
	m.layPaths(random)
	m.assignRooms(random, ascension)
	m.pickBurningElite(random)
	return m
}

func (m *actMap) at(p place) *cell { return &m.cells[p.y][p.x] }

// row lists a row's rooms from the left.
func (m *actMap) row(y int) []place {
	rooms := make([]place, 0, columns)
	for x := range columns {
		if here := &m.cells[y][x]; len(here.exits) > 0 || y == topRow && len(here.arrivals) > 0 {
			rooms = append(rooms, place{x, y})
		}
	}
	return rooms
}

// places lists every room, row by row from the bottom.
func (m *actMap) places() []place {
	var rooms []place
	for y := range rows {
		rooms = append(rooms, m.row(y)...)
	}
	return rooms
}

// roomNumber counts a room from the left of its floor, from 1, as a player would.
func (m *actMap) roomNumber(p place) int { return slices.Index(m.row(p.y), p) + 1 }

func (m *actMap) isBurning(p place) bool { return m.burning != nil && m.burning.at == p }
