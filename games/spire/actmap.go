package spire

import (
	"slices"
	"strconv"

	"hintline/games"
)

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
	act     int
	cells   [rows][columns]cell
	rooms   [rows][]place // the cells that paths go through, from the left
	burning *burningElite // nil on a map without elites
	next    *actMap       // nil for the last act that is planned

	shopRowsFrom [rows + 1]int // how many rows have a shop, from each one up
}

type burningElite struct {
	at   place
	buff int // from 0 to 3
}

// actOffsets is what each act adds to the seed.
var actOffsets = [acts]uint64{1, 200, 600}

func newActMap(s seed, act, ascension int) *actMap {
	random := newRNG(uint64(s) + actOffsets[act-1])
	m := &actMap{act: act}
	m.layPaths(random)
	m.listRooms()
	m.assignRooms(random, ascension)
	m.pickBurningElite(random)
	for y := topRow; y >= 0; y-- {
		m.shopRowsFrom[y] = m.shopRowsFrom[y+1]
		if slices.ContainsFunc(m.rooms[y], func(p place) bool { return m.at(p).kind == shop }) {
			m.shopRowsFrom[y]++
		}
	}
	return m
}

func (m *actMap) at(p place) *cell { return &m.cells[p.y][p.x] }

func (m *actMap) listRooms() {
	for y := range rows {
		m.rooms[y] = make([]place, 0, columns)
		for x := range columns {
			if here := &m.cells[y][x]; len(here.exits) > 0 || y == topRow && len(here.arrivals) > 0 {
				m.rooms[y] = append(m.rooms[y], place{x, y})
			}
		}
	}
}

// places lists every room, row by row from the bottom.
func (m *actMap) places() []place { return slices.Concat(m.rooms[:]...) }

// floor is the number that the game shows for a row.
func (m *actMap) floor(y int) int { return (m.act-1)*floorsPerAct + y + 1 }

// roomNumber counts a room from the left of its floor, from 1, as a player would.
func (m *actMap) roomNumber(p place) int { return slices.Index(m.rooms[p.y], p) + 1 }

// move names a room as floor.room, such as "7.2".
func (m *actMap) move(to place) games.Move {
	return games.Move(strconv.Itoa(m.floor(to.y)) + "." + strconv.Itoa(m.roomNumber(to)))
}

// flights is 1 if a step to the next row needs a charge, and else 0.
func (m *actMap) flights(from, to place) int {
	if from == entrance || slices.Contains(m.at(from).exits, to.x) {
		return 0
	}
	return 1
}

func (m *actMap) isBurning(p place) bool { return m.burning != nil && m.burning.at == p }
