// Package spire rebuilds a Slay the Spire map from its seed, and plans the
// route that a player wishes for through it, or through a map of the sequel.
//
// An act is about 15 floors of up to 7 rooms, and a route enters one room on each.
// The first room and every step along a path are free; flying to any other room
// of the next floor costs one Wing Boots charge. Of the routes that meet the
// wishes, the best has the most of the preferred room, then the fewest flights,
// the most rest sites and the most elites, and then keeps left.
//
// The planner is dynamic programming. A state is (room, charges left, what is
// left of the wishes), and nothing else of the way there limits the way on. One
// table holds the best score that lies ahead of each. Scores add up step by step,
// and adding the same step to two scores keeps their order, so the rest of a best
// route is itself best: the table is exact. It costs about 15 × 7 × 4 steps for each
// number of charges and each remainder of the wishes. A whole run is three acts in one table.
//
// The map comes from one random stream, so the generator (generate.go, paths.go,
// rooms.go) must make the game's own draws in the game's own order, slips included.
package spire

import (
	"regexp"
	"slices"

	"hintline/solvers"
)

// The limits of a run.
const (
	MaxAscension = 20
	MaxCharges   = rows - 1 // a flight at every step of an act

	maxEvents = 500
)

// A Run is all that is known of a player's run: how it stood at one moment,
// what has happened since, and what they wish of the rest.
type Run struct {
	Seed      Seed
	Sequel    *Sequel // if it is not nil, it takes the place of the seed
	Ascension int

	Act         int // from 1
	Floor, Room int // the player's room, by its Floor and Number; both 0 at the act's entrance
	Charges     int // of Wing Boots
	Key         Key
	FreeFlight  bool // the Flight modifier: flying uses no charge

	Wishes   Wishes // for each act
	WholeRun bool   // plan the later acts too, sharing the charges

	History []Event
}

// A Sequel is one act of Slay the Spire 2, whose save files hold the map.
type Sequel struct {
	Seed string // up to 32 capitals and digits; it only names the run
	Map  *Map
}

var sequelSeed = regexp.MustCompile(`^[0-9A-Z]{1,32}$`)

// A Key says how a run stands with the emerald key. Only while it is missing does an act have a burning elite.
type Key string

// The states of the key.
const (
	KeyMissing Key = ""
	KeyHeld    Key = "held"
	KeyLocked  Key = "locked" // the player has not unlocked the final act
)

// With returns the run after more events.
func (r Run) With(events ...Event) Run {
	r.History = slices.Concat(r.History, events)
	return r
}

// Now returns how the run stands after its history. For a run that cannot be, the error is a *solvers.InputError.
func (r Run) Now() (State, error) {
	switch {
	case r.Ascension < 0 || r.Ascension > MaxAscension:
		return State{}, solvers.Invalid("the ascension must be from 0 to %d", MaxAscension)
	case r.Sequel == nil && (r.Act < 1 || r.Act > Acts):
		return State{}, solvers.Invalid("the act must be from 1 to %d", Acts)
	case r.Sequel != nil && (!sequelSeed.MatchString(r.Sequel.Seed) || r.Sequel.Map == nil || r.Sequel.Map.Act != r.Act || r.Act < 1):
		return State{}, solvers.Invalid("a run of the sequel needs its seed, and the map of its act")
	case len(r.History) > maxEvents:
		return State{}, solvers.Invalid("a run's history may have at most %d events; start again from where you are", maxEvents)
	}
	s := State{Charges: r.Charges, Key: r.Key, Wishes: r.Wishes, Map: r.mapOf(r.Act, r.Key)}
	s.Room = s.Map.Entrance()
	err := s.check()
	if err == nil && (r.Floor != 0 || r.Room != 0) {
		s.Room, err = s.Map.room(r.Floor, r.Room)
	}
	if err != nil {
		return State{}, solvers.Invalid("the run's start %v", err)
	}
	if s.Room.Burning { // the key is that fight's reward
		s.Key = KeyHeld
	}
	for i, event := range r.History {
		if s, err = r.Apply(s, event); err != nil {
			return State{}, solvers.Invalid("event %d, %s, %v", i+1, solvers.Quote(event.String()), err)
		}
	}
	return s, nil
}

// LastAct is the last act whose map is known.
func (r Run) LastAct() int {
	if r.Sequel != nil {
		return r.Act
	}
	return Acts
}

func (r Run) mapOf(act int, key Key) *Map {
	if r.Sequel != nil {
		return r.Sequel.Map
	}
	m := Generate(r.Seed, act, r.Ascension)
	if room, found := m.BurningElite(); found && key != KeyMissing {
		m.Rows[room.Y][room.Number-1].Burning = false
	}
	return m
}
