package spire

import (
	"slices"

	"hintline/solvers"
)

// Columns is the width of every map.
const Columns = 7

// maxRows is about twice the height of either game's maps.
const maxRows = 30

// A Kind is what a room holds, as its letter.
type Kind byte

// The kinds of room. Other is any that a mod adds.
const (
	Monster  Kind = 'M'
	Elite    Kind = 'E'
	RestSite Kind = 'R'
	Shop     Kind = '$'
	Unknown  Kind = '?'
	Treasure Kind = 'T'
	Other    Kind = '*'
)

var kinds = []Kind{Monster, Elite, RestSite, Shop, Unknown, Treasure, Other}

// A Room is one room of a map.
type Room struct {
	X, Y    int // its column from the left and its row from the bottom, both from 0
	Floor   int // as the game shows it
	Number  int // among its floor's rooms, from the left and from 1
	Kind    Kind
	Exits   []int // the columns that paths lead to in the next row, ascending
	Burning bool  // it is the elite that holds the emerald key
}

// IsEntrance reports whether this is no room, but where a player stands before an act's first.
func (r Room) IsEntrance() bool { return r.Number == 0 }

// LeadsTo reports whether a room of the next row can be entered without flying.
func (r Room) LeadsTo(next Room) bool { return r.IsEntrance() || slices.Contains(r.Exits, next.X) }

// A Map is the rooms of one act. Every room of its last row leads to the boss.
type Map struct {
	Act   int
	Rows  [][]Room // from the bottom, each from the left
	Bonus int      // the burning elite's: 0 Strength, 1 more HP, 2 Metallicize, 3 Regenerate
}

// NewMap makes a map of rooms that have their X, Kind and Exits, and keeps the
// slices. Its error is a *solvers.InputError.
func NewMap(act, firstFloor int, rows [][]Room) (*Map, error) {
	if len(rows) == 0 || len(rows) > maxRows || firstFloor < 1 || firstFloor > 999 {
		return nil, solvers.Invalid("a map has 1 to %d rows, and begins on a floor from 1 to 999", maxRows)
	}
	for y, row := range slices.Backward(rows) {
		if len(row) == 0 {
			return nil, solvers.Invalid("floor %d has no room", firstFloor+y)
		}
		slices.SortFunc(row, func(a, b Room) int { return a.X - b.X })
		for i, room := range row {
			leadsNowhere := func(x int) bool { return !slices.ContainsFunc(rows[y+1], func(r Room) bool { return r.X == x }) }
			switch {
			case room.X < 0 || room.X >= Columns || i > 0 && room.X == row[i-1].X || !slices.Contains(kinds, room.Kind):
				return nil, solvers.Invalid("floor %d must have rooms of known kinds, at most one in each of %d columns", firstFloor+y, Columns)
			case y == len(rows)-1:
				room.Exits = nil
			case len(room.Exits) == 0 || slices.ContainsFunc(room.Exits, leadsNowhere):
				return nil, solvers.Invalid("a path from floor %d leads to no room", firstFloor+y)
			}
			row[i].Exits = slices.Compact(slices.Sorted(slices.Values(room.Exits)))
		}
	}
	m := &Map{Act: act, Rows: rows}
	m.number(firstFloor)
	return m, nil
}

func (m *Map) number(firstFloor int) {
	for y, row := range m.Rows {
		for i := range row {
			row[i].Y, row[i].Floor, row[i].Number = y, firstFloor+y, i+1
		}
	}
}

// Entrance is where a player stands before choosing the act's first room.
func (m *Map) Entrance() Room { return Room{Y: -1, Floor: m.Rows[0][0].Floor - 1} }

// BossFloor is the floor above the last row.
func (m *Map) BossFloor() int { return m.Rows[0][0].Floor + len(m.Rows) }

// Floor returns the rooms of a floor, or none if the map lacks it.
func (m *Map) Floor(floor int) []Room {
	if y := floor - m.Rows[0][0].Floor; y >= 0 && y < len(m.Rows) {
		return m.Rows[y]
	}
	return nil
}

// At returns the room in a column and a row, if there is one.
func (m *Map) At(x, y int) (Room, bool) {
	return m.find(func(r Room) bool { return r.X == x && r.Y == y })
}

// BurningElite returns the burning elite's room, if there is one.
func (m *Map) BurningElite() (Room, bool) { return m.find(func(r Room) bool { return r.Burning }) }

func (m *Map) find(matches func(Room) bool) (Room, bool) {
	for _, row := range m.Rows {
		if i := slices.IndexFunc(row, matches); i >= 0 {
			return row[i], true
		}
	}
	return Room{}, false
}
