package pokemon

import (
	"maps"
	"slices"
	"strings"
)

// A Floor is one whole floor, as some versions have it. Callers share it, so none may change it.
type Floor struct {
	ID       string
	Versions Versions `json:"games"`
	Place    string   // such as "Ice Path B1F"
	Note     string   // what a player must know first
	Dark     bool     // it needs Flash to be seen
	Currents bool     // its arrows are water
	FallsTo  string   `json:"falls_to"` // the ID of the floor below, where cells line up with this one's
	Given    Facts    // those that hold, with Strength, when the floor is asked for alone

	Grid       []string // on a first visit
	Levels     []string // a mark for each cell, only where one path crosses over another
	Fences     Fences
	Gates      []Gate
	Changes    []Change
	Triggers   []Trigger
	Turnstiles []Turnstile
	Sight      *Sight
	Trainer    *Trainer
	Landmarks  []Landmark
	Trips      []Trip

	inside []bool // by row, then column
}

// The marks of [Floor.Levels] that are not levels.
const (
	Stairs = '0' // open to every level
	Bridge = 'f' // likewise, and the player keeps their level on it
)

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

// A Gate is cells that are walls, except while its task is done or it has an OpenWhen that holds.
type Gate struct {
	Cells []Cell
	Task
	OpenWhen Facts `json:"open_when"`
}

// A Change makes some cells other letters while a condition holds. A later change wins.
// The ground changes at once, but things are laid out only on coming to the floor.
type Change struct {
	When  Facts
	Cells map[Cell]string
}

// A Trigger changes facts. Only the first that fits is run.
type Trigger struct {
	At    Cell
	By    Cue
	Press string // for ByUse: the only arrow that runs it, or ""
	When  Facts
	Set   Facts
	Turn  Facts  // each fact goes to the next of so many values, going round
	Say   string // what to tell the player
}

// A Cue is what runs a trigger.
type Cue string

// The cues.
const (
	ByUse     Cue = "use"     // the player presses toward it: in the game, faces it and presses A
	ByStep    Cue = "step"    // the player's steps end on it
	ByBoulder Cue = "boulder" // a boulder is pushed onto it, or into it
)

// A Turnstile is a rotating gate, which turns about the top left corner of a cell.
// Its position is the number of quarter turns clockwise since it was found.
type Turnstile struct {
	At                       Cell
	Arms                     [4]int // the lengths of the north, east, south and west arms, at position 0
	Clockwise, Anticlockwise []int  // the positions from which it can turn that way
}

// Sight is how far from the player the game remembers a boulder that was moved.
type Sight struct{ North, South, West, East int }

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

// A Landmark is something that a player can recognise. Those with equal names on one floor are parts of one thing.
type Landmark struct {
	Name     string
	Kind     Kind
	At       Cell
	LeadsTo  *Spot    `json:"leads_to"` // nil for a way that leads out of the atlas
	Press    string   // an arrow: one further press that takes the door or stairs, and is not counted
	Say      string   // what to tell the player on taking it or reaching it
	When     Facts    // it exists only while this holds
	Versions Versions `json:"games"` // it exists only in these; nil for all of the floor's
}

// A Spot is a cell of the floor with that ID.
type Spot struct {
	Floor string
	At    Cell
}

// Kind is what a landmark is.
type Kind string

// The kinds of landmark. The first four are ways. An item or a person is a wall while it is there.
const (
	Door    Kind = "door"
	Ladder  Kind = "ladder"
	Pad     Kind = "pad" // a teleporter
	Drop    Kind = "hole"
	Landing Kind = "landing"
	Switch  Kind = "switch"
	Item    Kind = "item"
	Person  Kind = "person"
)

// IsExit reports whether a move that ends on the landmark takes it.
func (l Landmark) IsExit() bool { return l.Kind == Door || l.Kind == Ladder || l.Kind == Pad }

// IsWay reports whether the landmark is an exit, or a hole to fall through.
func (l Landmark) IsWay() bool { return l.IsExit() || l.Kind == Drop }

// A Goal is what wins a trip or a journey.
type Goal struct {
	Floor string // the ID of the floor that To is on; not needed for a trip
	To    *Cell  // where to come to rest, or beside which if it is a wall; nil for anywhere, on a trip
	Want  Facts  // these must hold

	Fall bool // on a trip: the last move must be a fall, at To
	Task      // on a trip
}

// A Trip is something that players set out to do on a floor, with everything in its first place.
type Trip struct {
	Name  string
	From  Cell
	Given Facts
	Goal
	Checked Checked
}

// Start returns the state in which the trip begins.
func (t Trip) Start() State {
	return State{Spot: Spot{At: t.From}, Facts: t.Given.With(Facts{Strength: 1})}
}

// Under returns the floor as a player finds it under some facts: its grid
// has their changes, and it has only the landmarks that then exist.
func (f *Floor) Under(facts Facts) *Floor {
	under := *f
	under.Grid = slices.Clone(f.Grid)
	for _, change := range f.Changes {
		if facts.Hold(change.When) {
			for c, letter := range change.Cells {
				under.Grid[c.Row] = under.Grid[c.Row][:c.Column] + letter + under.Grid[c.Row][c.Column+1:]
			}
		}
	}
	under.Landmarks = slices.DeleteFunc(slices.Clone(f.Landmarks), func(l Landmark) bool { return !facts.Hold(l.When) })
	return &under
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

// Inside reports whether a cell of one of the atlas's floors is joined to a landmark,
// under any facts. Some grids also have land beyond their walls, where nobody comes.
func (f *Floor) Inside(c Cell) bool { return f.Contains(c) && f.inside[f.index(c)] }

// CanStand reports whether a player can be seen on a cell of one of the
// atlas's floors, at rest or in mid-slide, once what can be moved has been.
func (f *Floor) CanStand(c Cell) bool {
	return f.Inside(c) && f.Letter(c) != Wall && f.Letter(c) != Hole && !IsLedge(f.Letter(c))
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
	open := Floor{Grid: f.Grid, Fences: f.Fences}
	for _, change := range f.Changes {
		cells := maps.Clone(change.Cells)
		maps.DeleteFunc(cells, func(_ Cell, letter string) bool { return letter[0] == Wall })
		open.Changes = append(open.Changes, Change{Cells: cells})
	}
	var landmarks []Cell
	for _, landmark := range f.Landmarks {
		landmarks = append(landmarks, landmark.At)
	}
	f.inside = make([]bool, f.Width()*f.Height())
	for _, c := range open.Under(nil).Part(landmarks...) {
		f.inside[f.index(c)] = true
	}
}
