package pokemon

import (
	"slices"
	"strings"

	"hintline/games/internal/atlas"
	"hintline/games/text"
	"hintline/solvers"
	"hintline/solvers/pokemon"
)

// landmarksOf lists a floor's landmarks for people: a wide door once.
func landmarksOf(floor *pokemon.Floor) []pokemon.Landmark {
	var list []pokemon.Landmark
	for _, l := range floor.Landmarks {
		again := l.IsExit() && slices.ContainsFunc(list, func(earlier pokemon.Landmark) bool { return earlier.Name == l.Name })
		if !again && !strings.HasSuffix(l.Name, " half") {
			list = append(list, l)
		}
	}
	return list
}

func landmarkAt(floor *pokemon.Floor, at pokemon.Cell) (pokemon.Landmark, bool) {
	if i := slices.IndexFunc(floor.Landmarks, func(l pokemon.Landmark) bool { return l.At == at }); i >= 0 {
		return floor.Landmarks[i], true
	}
	return pokemon.Landmark{}, false
}

func areBeside(a, b pokemon.Cell) bool {
	return (a.Row-b.Row)*(a.Row-b.Row)+(a.Column-b.Column)*(a.Column-b.Column) == 1
}

// hasWords reports whether every typed word begins a word of a name.
func hasWords(name, typed string) bool {
	words := text.Keywords(name)
	return !slices.ContainsFunc(text.Keywords(typed), func(want string) bool {
		return !slices.ContainsFunc(words, func(word string) bool { return strings.HasPrefix(word, want) })
	})
}

// findCell reads the value of from or to: a label, or a landmark's name.
func findCell(floor *pokemon.Floor, key, typed string) (cell pokemon.Cell, err error) {
	if i := slices.IndexFunc(floor.Landmarks, func(l pokemon.Landmark) bool { return atlas.IsCalled(l, typed) }); i >= 0 {
		return floor.Landmarks[i].At, nil
	}
	last := wholeFloor(floor).Last
	if cell, ok := pokemon.ParseCell(typed); ok {
		if !floor.Contains(cell) {
			return cell, solvers.Invalid("%s is %s, which is outside the floor; its cells go from A1 to %s", key, cell, last)
		}
		return cell, nil
	}
	var names, matches []string
	for _, l := range landmarksOf(floor) {
		if names = append(names, l.Name); hasWords(l.Name, typed) {
			cell, matches = l.At, append(matches, l.Name)
		}
	}
	switch {
	case len(matches) == 1:
		return cell, nil
	case len(matches) > 1:
		return cell, solvers.Invalid("%s is %s, which could be: %s", key, solvers.Quote(typed), strings.Join(matches, "; "))
	case len(names) == 0:
		return cell, solvers.Invalid("%s is %s, but must be a cell from A1 to %s", key, solvers.Quote(typed), last)
	}
	return cell, solvers.Invalid("%s is %s, but must be a cell from A1 to %s, or one of: %s", key, solvers.Quote(typed), last, strings.Join(names, "; "))
}

// findStart reads from. An item or a person means the cell from which one comes to them.
func findStart(floor *pokemon.Floor, typed string) (pokemon.Cell, error) {
	cell, err := findCell(floor, fromKey, typed)
	if err != nil {
		return cell, err
	}
	if _, ok := landmarkAt(floor, cell); ok && floor.Letter(cell) == pokemon.Wall {
		return standingBeside(floor, cell), nil
	}
	if floor.ID != "" && floor.Letter(cell) != pokemon.Wall && !floor.Inside(cell) {
		return cell, solvers.Invalid("from is %s, which is beyond the floor's walls", cell)
	}
	return cell, nil
}

func standingBeside(floor *pokemon.Floor, thing pokemon.Cell) pokemon.Cell {
	var sides []pokemon.Cell
	for _, trip := range floor.Trips {
		if sides = append(sides, trip.From); trip.To != nil {
			sides = append(sides, *trip.To)
		}
	}
	for _, trip := range floor.Trips {
		sides = append(sides, floor.Reach(trip.From, false)...)
	}
	around := thing.Neighbours()
	sides = append(sides, around[:]...)
	i := slices.IndexFunc(sides, func(side pokemon.Cell) bool {
		return areBeside(side, thing) && !floor.Fenced(side, thing) && canStartOn(floor.Letter(side))
	})
	if i < 0 {
		return thing
	}
	return sides[i]
}

func canStartOn(letter byte) bool { return pokemon.Obstacle(letter) == "" }

func cannotStart(floor *pokemon.Floor, from pokemon.Cell) error {
	return solvers.Invalid("from is %s, which is %s; choose a cell where one can stand", from, pokemon.Obstacle(floor.Letter(from)))
}

// findTarget reads to. A hole means falling down it.
func findTarget(floor *pokemon.Floor, typed string) (pokemon.Cell, error) {
	cell, err := findCell(floor, toKey, typed)
	if _, isLandmark := landmarkAt(floor, cell); err == nil && (floor.Letter(cell) == pokemon.Wall && !isLandmark || pokemon.IsLedge(floor.Letter(cell))) {
		err = solvers.Invalid("to is %s, which is %s; choose a cell where one can stand", cell, pokemon.Obstacle(floor.Letter(cell)))
	}
	return cell, err
}

// A reach is the cells on which a player might come to rest from a start.
type reach struct {
	floor *pokemon.Floor
	cells []pokemon.Cell
}

func reachFrom(floor *pokemon.Floor, start pokemon.Cell, gatesShut bool) reach {
	return reach{floor, floor.Reach(start, gatesShut)}
}

// has reports whether the reach takes in a cell, or a side of it if it is a wall.
func (r reach) has(place pokemon.Cell) bool {
	return slices.ContainsFunc(r.cells, func(c pokemon.Cell) bool {
		return c == place || areBeside(c, place) && r.floor.Letter(place) == pokemon.Wall && !r.floor.Fenced(c, place)
	})
}

// nameOf gives a cell's label, and the landmark there or beside it.
func nameOf(floor *pokemon.Floor, at pokemon.Cell) string {
	if l, ok := landmarkAt(floor, at); ok {
		return at.String() + " (" + l.Name + ")"
	}
	for _, l := range floor.Landmarks {
		if floor.Letter(l.At) == pokemon.Wall && areBeside(at, l.At) && !floor.Fenced(at, l.At) {
			return at.String() + " (beside " + l.Name + ")"
		}
	}
	return at.String()
}
