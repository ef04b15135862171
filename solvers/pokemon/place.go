package pokemon

import (
	"maps"
	"slices"
)

// A Place is a whole cave, tower, hideout or gym, as some versions have it.
// Callers share it, so none may change it.
type Place struct {
	PlaceEntry
	Note     string // what a player must know first
	Facts    []Fact
	Journeys []Journey // the first is what most people come for
	Floors   []*Floor  `json:"-"` // with only the landmarks of the place's versions

	world *world
}

// Floor returns the place's floor with that ID, or nil.
func (p *Place) Floor(id string) *Floor {
	if i := slices.Index(p.FloorIDs, id); i >= 0 {
		return p.Floors[i]
	}
	return nil
}

// A Journey is something that players set out to do in a place.
type Journey struct {
	Name        string
	From, To    Spot
	Given, Want Facts
	Checked     Checked
}

// Start returns the state in which the journey begins.
func (j Journey) Start() State { return State{Spot: j.From, Facts: j.Given} }

// Goal returns what wins the journey.
func (j Journey) Goal() Goal { return Goal{Floor: j.To.Floor, To: &j.To.At, Want: j.Want} }

// Checked says what confirms a trip or a journey: "played", "read" or
// "nothing", or else how far a published walkthrough agrees.
type Checked string

// Played reports whether a shortest route was pressed in the running game.
func (c Checked) Played() bool { return c == "played" }

// Compared says how far a published walkthrough agrees, or is "".
func (c Checked) Compared() string {
	if c.Played() || c == "read" || c == "nothing" {
		return ""
	}
	return string(c)
}

// A Fact is something that can differ from one visit to a place to the next, such as a
// key in the bag, a switch's position or a boulder that has dropped. It is 0 on a first visit.
type Fact struct {
	Name   string
	Ask    string   // a question that a player can answer
	Values []string // the answers for 0, 1 and so on
	Resets bool     // to 0, whenever the player comes to a different floor
}

// The skills are the facts that are the same everywhere. Each is 1 if the player can use it.
const (
	Strength    = "strength"
	Surf        = "surf"
	Cut         = "cut"
	RockSmash   = "rock-smash"
	ClimbFalls  = "waterfall"
	CrossWhirls = "whirlpool"
	MachBike    = "mach-bike"
)

// Skills lists the skills.
var Skills = []string{Strength, Surf, Cut, RockSmash, ClimbFalls, CrossWhirls, MachBike}

// Facts gives facts their values, by name. A fact that is left out of a state is 0.
type Facts map[string]int

// Hold reports whether each fact of a condition has the value that it has here.
func (f Facts) Hold(when Facts) bool {
	for name, value := range when {
		if f[name] != value {
			return false
		}
	}
	return true
}

// With returns a copy with some values changed, and without the facts that are 0.
func (f Facts) With(changes Facts) Facts {
	all := Facts{}
	maps.Copy(all, f)
	maps.Copy(all, changes)
	maps.DeleteFunc(all, func(_ string, value int) bool { return value == 0 })
	return all
}
