package pokemon

import (
	"slices"
	"strings"
)

// A Floor is one whole floor, as some versions have it. Callers share it, so none may change it.
type Floor struct {
	ID        string
	Versions  Versions
	Place     string // such as "Ice Path B1F"
	Note      string // what a player must know first
	FallsTo   string `json:"falls_to"` // the ID of the floor below, where cells line up with this one's
	Grid      []string
	Fences    Fences
	Gates     []Gate
	Trainer   *Trainer
	Landmarks []Landmark
	Trips     []Trip

	inside []bool // by row, then column
}

// Versions are some versions of the games, in the order of release.
type Versions []string

// String parts the versions by slashes.
func (v Versions) String() string { return strings.Join(v, "/") }

// And returns the versions that are also among the others.
func (v Versions) And(others Versions) Versions {
	return slices.DeleteFunc(slices.Clone(v), func(version string) bool { return !slices.Contains(others, version) })
}

// Meets reports whether any version is also among the others.
func (v Versions) Meets(others Versions) bool {
	return slices.ContainsFunc(v, func(version string) bool { return slices.Contains(others, version) })
}

// Fences are the cells with a side that nothing crosses, in either direction.
type Fences struct{ North, South, West, East []Cell }

// A Gate is cells that are walls, except while its task is done.
type Gate struct {
	Cells []Cell
	Task
}

// A Task is what must be done to a floor, to open a gate or to win a trip.
type Task struct {
	Boulders []Cell // each holds a boulder, or has swallowed one
	Crack    []Cell // each is cracked
}

// A Trainer walks, until beaten, into the way of a player who comes to the cell that they watch.
type Trainer struct {
	At, Sees Cell
	WalksTo  Cell `json:"walks_to"`
}

// A Landmark is something that a player can recognise.
type Landmark struct {
	Name    string
	Kind    Kind
	At      Cell
	LeadsTo *Spot  `json:"leads_to"` // on a floor of Gold, Silver and Crystal alike, this names Crystal's
	Press   string // an arrow: one further press that takes the door or stairs
}

// A Spot is a cell of the floor with that ID.
type Spot struct {
	Floor string
	At    Cell
}

// Kind is what a landmark is.
type Kind string

// The kinds of landmark. An item or a person is a wall in the grid.
const (
	Door    Kind = "door"
	Ladder  Kind = "ladder"
	Landing Kind = "landing"
	Item    Kind = "item"
	Person  Kind = "person"
)

// IsExit reports whether coming to the landmark leaves the floor.
func (l Landmark) IsExit() bool { return l.Kind == Door || l.Kind == Ladder }

// A Goal is what wins a trip.
type Goal struct {
	To   *Cell // where to come to rest, or beside which if it is a wall; nil for anywhere
	Fall bool  // the last move must be a fall, at To
	Task
}

// A Trip is something that players set out to do on a floor, with everything in its first place.
type Trip struct {
	Name string
	From Cell
	Goal

	Played   bool   // a shortest route was pressed in the running game
	Compared string // otherwise, what else confirms the trip, if anything does
}

// Title names the floor and its versions, such as "Ice Path 1F (Gold/Silver)".
func (f *Floor) Title() string { return f.Place + " (" + f.Versions.String() + ")" }

// Width is the number of columns.
func (f *Floor) Width() int { return len(f.Grid[0]) }

// Height is the number of rows.
func (f *Floor) Height() int { return len(f.Grid) }

// Contains reports whether the cell is on the grid.
func (f *Floor) Contains(c Cell) bool {
	return c.Row >= 0 && c.Row < f.Height() && c.Column >= 0 && c.Column < f.Width()
}

// Letter returns what a cell is. Outside the grid is wall.
func (f *Floor) Letter(c Cell) byte {
	if !f.Contains(c) {
		return Wall
	}
	return f.Grid[c.Row][c.Column]
}

// Fenced reports whether a fence parts two neighbouring cells.
func (f *Floor) Fenced(a, b Cell) bool {
	if b.Row < a.Row || b.Column < a.Column {
		a, b = b, a
	}
	if a.Row == b.Row {
		return slices.Contains(f.Fences.East, a) || slices.Contains(f.Fences.West, b)
	}
	return slices.Contains(f.Fences.South, a) || slices.Contains(f.Fences.North, b)
}

// Inside reports whether a cell of one of the atlas's floors is joined to a
// landmark. Some grids also have land beyond their walls, where nobody comes.
func (f *Floor) Inside(c Cell) bool { return f.Contains(c) && f.inside[f.index(c)] }

// CanStand reports whether a player can be seen on a cell of one of the
// atlas's floors, at rest or in mid-slide, once what can be moved has been.
func (f *Floor) CanStand(c Cell) bool {
	return f.Inside(c) && f.Letter(c) != Hole && !IsLedge(f.Letter(c))
}

// CellsWith lists the cells that have a letter, row by row.
func (f *Floor) CellsWith(letter byte) (cells []Cell) {
	for row, letters := range f.Grid {
		for column := range len(letters) {
			if letters[column] == letter {
				cells = append(cells, Cell{Row: row, Column: column})
			}
		}
	}
	return cells
}

// Part lists the cells that no wall or fence separates from any of some cells.
func (f *Floor) Part(from ...Cell) (cells []Cell) {
	seen := make([]bool, f.Width()*f.Height())
	add := func(c Cell) {
		if f.Letter(c) != Wall && !seen[f.index(c)] {
			seen[f.index(c)], cells = true, append(cells, c)
		}
	}
	for _, c := range from {
		add(c)
	}
	for i := 0; i < len(cells); i++ {
		for _, next := range cells[i].Neighbours() {
			if f.Contains(next) && !seen[f.index(next)] && !f.Fenced(cells[i], next) {
				add(next)
			}
		}
	}
	return cells
}

func (f *Floor) index(c Cell) int { return c.Row*f.Width() + c.Column }

func (f *Floor) findInside() {
	var landmarks []Cell
	for _, landmark := range f.Landmarks {
		landmarks = append(landmarks, landmark.At)
	}
	f.inside = make([]bool, f.Width()*f.Height())
	for _, c := range f.Part(landmarks...) {
		f.inside[f.index(c)] = true
	}
}
