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
	type visit struct{ number, flights int } // of a room, whose row is known
	onward := func(from visit, y int) (visits []visit) {
		for _, to := range m.Floor(m.Entrance().Floor + 1 + y) {
			flights, walks := from.flights, y == 0 || m.Rows[y-1][from.number-1].LeadsTo(to)
			if !walks {
				flights++
			}
			if to.Kind == spire.Kind(letters[y]) && flights <= charges && (walks || to.Floor > bootsFloor) {
				visits = append(visits, visit{to.Number, flights})
			}
		}
		return visits
	}

	// Count the ways to each visit going up, then keep those that lead to the end.
	ways := []map[visit]int{{{}: 1}}
	for y := range letters {
		next := map[visit]int{}
		for from, count := range ways[y] {
			for _, to := range onward(from, y) {
				next[to] += count
			}
		}
		if len(next) == 0 {
			return match{Rooms: make([][]spire.Room, y)}
		}
		ways = append(ways, next)
	}
	found := match{Flights: charges, Rooms: make([][]spire.Room, len(letters))}
	for end, count := range ways[len(letters)] {
		found.Paths, found.Flights = found.Paths+count, min(found.Flights, end.flights)
	}
	for y := len(letters) - 1; y >= 0; y-- {
		entered := map[int]bool{}
		for v := range ways[y+1] {
			if y+1 < len(letters) && !slices.ContainsFunc(onward(v, y+1), func(to visit) bool { return ways[y+2][to] > 0 }) {
				delete(ways[y+1], v)
			} else {
				entered[v.number] = true
			}
		}
		found.Rooms[y] = slices.DeleteFunc(slices.Clone(m.Rows[y]), func(room spire.Room) bool { return !entered[room.Number] })
	}
	return found
}
