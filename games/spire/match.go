package spire

import (
	"slices"

	"hintline/solvers/spire"
)

// A run file names only the kind of each room that was entered. A match is the
// paths of an act's map that go through those kinds.
type match struct {
	Paths   int
	Flights int            // the fewest of any path
	Rooms   [][]spire.Room // for each floor, the rooms that some path enters
}

// certain returns the room of a row that every path enters, if there is one.
func (m match) certain(y int) (spire.Room, bool) {
	if y < 0 || y >= len(m.Rooms) || len(m.Rooms[y]) != 1 {
		return spire.Room{}, false
	}
	return m.Rooms[y][0], true
}

// matchPaths allows so many flights, from the floor that the boots were found on.
// Where no path fits, Rooms ends below the first floor that none reaches.
func matchPaths(m *spire.Map, letters string, charges, bootsFloor int) match {
	type visit struct{ x, y, flights int }
	found, known := match{Flights: charges}, map[visit]int{}
	var count func(from spire.Room, flights int) int // the paths from a room to the last letter
	count = func(from spire.Room, flights int) int {
		paths, seen := known[visit{from.X, from.Y, flights}]
		if y := from.Y + 1; y == len(letters) {
			paths, found.Flights = 1, min(found.Flights, flights)
		} else if !seen {
			for _, to := range m.Floor(from.Floor + 1) {
				if fits := to.Kind == spire.Kind(letters[y]); fits && from.LeadsTo(to) {
					paths += count(to, flights)
				} else if fits && flights < charges && to.Floor > bootsFloor {
					paths += count(to, flights+1)
				}
			}
		}
		known[visit{from.X, from.Y, flights}] = paths
		return paths
	}
	found.Paths = count(m.Entrance(), 0)
	for _, row := range m.Rows {
		reached, entered := false, [spire.Columns]bool{}
		for v, paths := range known {
			if v.y == row[0].Y {
				reached, entered[v.x] = true, entered[v.x] || paths > 0
			}
		}
		if reached {
			found.Rooms = append(found.Rooms, slices.DeleteFunc(slices.Clone(row), func(room spire.Room) bool { return !entered[room.X] }))
		}
	}
	return found
}
