package spire

import "slices"

// A run file names only the kind of each room that was entered. A match is the
// paths of an act's map that go through those kinds.
type match struct {
	paths   int
	flights int       // the fewest of any path
	rooms   [][]place // for each floor, the rooms that some path enters
}

// certain returns the room of a row that every path enters, if there is one.
func (m match) certain(y int) (place, bool) {
	if y < 0 || y >= len(m.rooms) || len(m.rooms[y]) != 1 {
		return entrance, false
	}
	return m.rooms[y][0], true
}

// match allows so many flights, from the floor that the boots were found on.
// Where no path fits, rooms ends below the first floor that none reaches.
func (m *actMap) match(letters string, charges, bootsFloor int) match {
	type visit struct {
		at      place
		flights int
	}
	onward := func(from visit) (visits []visit) {
		y := from.at.y + 1
		for _, to := range m.rooms[y] {
			flights := m.flights(from.at, to)
			if m.at(to).kind == roomKind(letters[y]) && from.flights+flights <= charges && (flights == 0 || m.floor(y) > bootsFloor) {
				visits = append(visits, visit{to, from.flights + flights})
			}
		}
		return visits
	}

	// Count the ways to each visit going up, then keep those that lead to the end.
	ways := []map[visit]int{{{at: entrance}: 1}}
	for y := range letters {
		next := map[visit]int{}
		for from, count := range ways[y] {
			if y < rows {
				for _, to := range onward(from) {
					next[to] += count
				}
			}
		}
		if len(next) == 0 {
			return match{rooms: make([][]place, y)}
		}
		ways = append(ways, next)
	}
	found := match{flights: charges, rooms: make([][]place, len(letters))}
	for end, count := range ways[len(letters)] {
		found.paths, found.flights = found.paths+count, min(found.flights, end.flights)
	}
	for y := len(letters) - 1; y >= 0; y-- {
		for v := range ways[y+1] {
			if y+1 < len(letters) && !slices.ContainsFunc(onward(v), func(to visit) bool { return ways[y+2][to] > 0 }) {
				delete(ways[y+1], v)
			} else if !slices.Contains(found.rooms[y], v.at) {
				found.rooms[y] = append(found.rooms[y], v.at)
			}
		}
		slices.SortFunc(found.rooms[y], func(a, b place) int { return a.x - b.x })
	}
	return found
}
