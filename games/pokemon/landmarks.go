package pokemon

import (
	"context"
	"slices"
	"strings"

	"hintline/games/internal/atlas"
	"hintline/games/text"
	"hintline/solvers"
)

// landmarksOf lists a floor's landmarks for people: a wide door once.
func landmarksOf(floor *atlas.Floor) []atlas.Landmark {
	var list []atlas.Landmark
	for _, l := range floor.Landmarks {
		again := l.IsExit() && slices.ContainsFunc(list, func(earlier atlas.Landmark) bool { return earlier.Name == l.Name })
		if !again && !strings.HasSuffix(l.Name, " half") {
			list = append(list, l)
		}
	}
	return list
}

func landmarkAt(floor *atlas.Floor, at atlas.Cell) (atlas.Landmark, bool) {
	if i := slices.IndexFunc(floor.Landmarks, func(l atlas.Landmark) bool { return l.At == at }); i >= 0 {
		return floor.Landmarks[i], true
	}
	return atlas.Landmark{}, false
}

func areBeside(a, b atlas.Cell) bool {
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
func findCell(floor *atlas.Floor, key, typed string) (cell atlas.Cell, err error) {
	if i := slices.IndexFunc(floor.Landmarks, func(l atlas.Landmark) bool { return l.IsCalled(typed) }); i >= 0 {
		return floor.Landmarks[i].At, nil
	}
	last := atlas.Cell{Row: floor.Height() - 1, Column: floor.Width() - 1}
	if cell, ok := atlas.ParseCell(typed); ok {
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
func findStart(floor *atlas.Floor, typed string) (atlas.Cell, error) {
	cell, err := findCell(floor, fromKey, typed)
	if err != nil {
		return cell, err
	}
	if _, ok := landmarkAt(floor, cell); ok && floor.Letter(cell) == atlas.Wall {
		return standingBeside(floor, cell), nil
	}
	if floor.ID != "" && floor.Letter(cell) != atlas.Wall && !floor.Inside(cell) {
		return cell, solvers.Invalid("from is %s, which is beyond the floor's walls", cell)
	}
	return cell, nil
}

func standingBeside(floor *atlas.Floor, thing atlas.Cell) atlas.Cell {
	var sides []atlas.Cell
	for _, trip := range floor.Trips {
		if sides = append(sides, trip.From); trip.To != nil {
			sides = append(sides, *trip.To)
		}
	}
	for _, trip := range floor.Trips {
		sides = append(sides, reachFrom(floor, trip.From, false).places()...)
	}
	for d := range directions {
		sides = append(sides, d.from(thing))
	}
	i := slices.IndexFunc(sides, func(side atlas.Cell) bool {
		return areBeside(side, thing) && !floor.Fenced(side, thing) && canStartOn(floor.Letter(side))
	})
	if i < 0 {
		return thing
	}
	return sides[i]
}

func canStartOn(letter byte) bool {
	return letter == groundOf(letter) && letter != atlas.Wall && letter != atlas.Hole && !isLedge(letter)
}

func cannotStart(floor *atlas.Floor, from atlas.Cell) error {
	return solvers.Invalid("from is %s, which is %s; choose a cell where one can stand", from, aTile(floor.Letter(from)))
}

// findTarget reads to. A hole means falling down it.
func findTarget(floor *atlas.Floor, typed string) (atlas.Cell, error) {
	cell, err := findCell(floor, toKey, typed)
	if _, isLandmark := landmarkAt(floor, cell); err == nil && (floor.Letter(cell) == atlas.Wall && !isLandmark || isLedge(floor.Letter(cell))) {
		err = solvers.Invalid("to is %s, which is %s; choose a cell where one can stand", cell, aTile(floor.Letter(cell)))
	}
	return cell, err
}

// A reach is the cells on which a player might come to rest from a start, nearest first.
// It may hold more than can truly be reached, but never less.
type reach struct {
	*board
	moves []int32 // by cell
}

// reachFrom is for the atlas's floors, which are small enough to need no limits.
func reachFrom(floor *atlas.Floor, start atlas.Cell, gatesShut bool) reach {
	b := newBoard(floor, start)
	s, _ := newSketch(context.Background(), nil, newCourse(b, b.cellAt(start), atlas.Goal{}), b.cellAt(start))
	return reach{b, spread(len(b.tiles), []cell{s.start}, func(c cell) []cell {
		if gatesShut && b.tiles[c].gates != 0 && c != s.start {
			return nil
		}
		return s.onward[c]
	})}
}

func (r reach) places() (places []atlas.Cell) {
	cells := r.cellsWhere(func(t *tile) bool { return r.has(t.place) })
	slices.SortStableFunc(cells, func(a, b cell) int { return int(r.moves[a] - r.moves[b]) })
	for _, c := range cells {
		places = append(places, r.tiles[c].place)
	}
	return places
}

// has reports whether the reach takes in a cell, or a side of it if it is a wall.
func (r reach) has(place atlas.Cell) bool {
	if r.floor.Letter(place) != atlas.Wall {
		return r.moves[r.cellAt(place)] < far
	}
	for d := range directions {
		if side := d.from(place); r.moves[r.cellAt(side)] < far && !r.floor.Fenced(side, place) {
			return true
		}
	}
	return false
}

// nameOf gives a cell's label, and the landmark there or beside it.
func nameOf(floor *atlas.Floor, at atlas.Cell) string {
	if l, ok := landmarkAt(floor, at); ok {
		return at.String() + " (" + l.Name + ")"
	}
	for _, l := range floor.Landmarks {
		if floor.Letter(l.At) == atlas.Wall && areBeside(at, l.At) && !floor.Fenced(at, l.At) {
			return at.String() + " (beside " + l.Name + ")"
		}
	}
	return at.String()
}
