package pokemon

import (
	"iter"
	"slices"
	"strings"

	"hintline/games/internal/atlas"
	"hintline/solvers/pokemon"
)

// A leg is one trip of a tour: an atlas's trip by name, or the way to a cell.
type leg struct {
	place, trip, from, to string

	goesOn bool   // it begins wherever the last leg ended, with the floor as that left it
	then   string // what to do before the next leg, where the atlas has no floor for it
}

// A tour is the trips by which players cross an area. Where Gold's floors
// differ from Crystal's, or Ruby's from Emerald's, it names either twin.
type tour struct {
	versions string
	legs     []leg
}

// Past the end of a tour, and off it, a door leads to the first of the atlas's trips that begins there.
var tours = []tour{
	{"Gold/Silver/Crystal", []leg{
		{place: "crystal-ice-path-1f", trip: "Route 44 door to the ladder down"},
		{place: "crystal-ice-path-b1f", trip: "all four boulders, then the ladder down"},
		{place: "gsc-ice-path-b2f-mahogany-side", trip: "to the ladder down"},
		{place: "crystal-ice-path-b3f", trip: "on to the Blackthorn side"},
		{place: "gsc-ice-path-b2f-blackthorn-side", trip: "to the ladder up"},
		{place: "crystal-ice-path-b1f", trip: "across the south rink to 1F"},
		{place: "crystal-ice-path-1f", trip: "south ladder to the Blackthorn door"},
	}},
	{"HeartGold/SoulSilver", []leg{
		{place: "heartgold-ice-path-1f", trip: "through the first rink to HM07"},
		{place: "heartgold-ice-path-1f", trip: "from HM07 to the ladder to B1F"},
		{place: "heartgold-ice-path-b1f", trip: "push all four boulders down their holes"},
		{place: "heartgold-ice-path-b1f", to: "L11", goesOn: true},
		{place: "heartgold-ice-path-b2f", trip: "from the north-west landing to the ladder to B3F", then: crossB3F},
		{place: "heartgold-ice-path-b2f", trip: "Blackthorn side: to the ladder to B1F"},
		{place: "heartgold-ice-path-b1f", from: "AB41", to: "G43"},
		{place: "heartgold-ice-path-1f", trip: "from the south ladder to Blackthorn City"},
	}},
	{"HeartGold/SoulSilver", []leg{
		{place: "heartgold-ice-path-b1f", from: "G43", to: "AB41"},
		{place: "heartgold-ice-path-b2f", trip: "Blackthorn side: back to the ladder to B3F", then: crossB3F},
		{place: "heartgold-ice-path-b2f", trip: "from the middle ladder back to B1F"},
		{place: "heartgold-ice-path-b1f", from: "Z9", to: "G22"},
	}},
	{"HeartGold/SoulSilver", []leg{
		{place: "heartgold-mahogany-gym-room-1", trip: "to the second room"},
		{place: "heartgold-mahogany-gym-room-2", trip: "to Pryce's room"},
		{place: "heartgold-mahogany-gym-room-3", trip: "to Pryce"},
	}},
	{"Gold/Silver/Crystal", []leg{
		{place: "gsc-blackthorn-gym-2f", trip: "both east boulders, then the east stairs"},
	}},
	{"Ruby/Sapphire", []leg{
		{place: "ruby-sootopolis-gym", trip: "first section"},
		{place: "ruby-sootopolis-gym", trip: "second section"},
		{place: "ruby-sootopolis-gym", trip: "third section, to Wallace"},
	}},
	{"Emerald", []leg{
		{place: "emerald-sootopolis-gym", trip: "first section"},
		{place: "emerald-sootopolis-gym", trip: "second section"},
		{place: "emerald-sootopolis-gym", trip: "third section, to Juan"},
	}},
	{"Platinum", []leg{
		{place: "platinum-snowpoint-temple-b3f", trip: "to the stairs to B4F", then: "Cross B4F, which the atlas lacks, and take its stairs down."},
		{place: "platinum-snowpoint-temple-b5f", trip: "to Regigigas"},
	}},
	{"FireRed/LeafGreen", []leg{
		{place: "firered-icefall-cave-1f", trip: "toward HM07, first fall: the northernmost thin ice"},
		{place: "firered-icefall-cave-b1f", trip: "from the first fall to the north ladder"},
		{place: "firered-icefall-cave-1f", trip: "toward HM07, second fall: the thin ice at the south end"},
		{place: "firered-icefall-cave-b1f", trip: "to the ladder to HM07"},
		{place: "firered-icefall-cave-1f", trip: "to HM07 Waterfall"},
	}},
	{"FireRed/LeafGreen", []leg{
		{place: "firered-icefall-cave-b1f", from: "I10", to: "M13"},
		{place: "firered-icefall-cave-1f", from: "M13", trip: "toward HM07, first fall: the northernmost thin ice"},
	}},
	{"Red/Blue", []leg{
		{place: "rb-rocket-hideout-b2f", from: "AB9", to: "V9"},
		{place: "rb-rocket-hideout-b3f", trip: "through the maze to B4F", then: fetchLiftKey},
		{place: "rb-rocket-hideout-b3f", trip: "back to B2F"},
		{place: "rb-rocket-hideout-b2f", trip: "through the maze to the lift"},
	}},
	{"FireRed/LeafGreen", []leg{
		{place: "firered-rocket-hideout-b2f", trip: "to the stairs to B3F"},
		{place: "firered-rocket-hideout-b3f", trip: "through the maze to B4F", then: fetchLiftKey},
		{place: "firered-rocket-hideout-b3f", trip: "back to B2F"},
		{place: "firered-rocket-hideout-b2f", trip: "from the B3F stairs to the lift"},
	}},
	{"Red/Blue", []leg{
		{place: "rb-seafoam-islands-1f", trip: "west boulder into its hole"},
		{place: "rb-seafoam-islands-1f", to: "R7", goesOn: true},
		{place: "rb-seafoam-islands-b1f", trip: "west boulder into its hole"},
		{place: "rb-seafoam-islands-b1f", to: "S7", goesOn: true},
		{place: "rb-seafoam-islands-b2f", trip: "west boulder into its hole"},
	}},
	{"Red/Blue", []leg{
		{place: "rb-seafoam-islands-1f", trip: "east boulder into its hole"},
		{place: "rb-seafoam-islands-1f", to: "Y7", goesOn: true},
		{place: "rb-seafoam-islands-b1f", trip: "east boulder into its hole"},
		{place: "rb-seafoam-islands-b1f", to: "X7", goesOn: true},
		{place: "rb-seafoam-islands-b2f", trip: "east boulder into its hole"},
	}},
	{"Red/Blue", []leg{
		{place: "rb-victory-road-1f", trip: "switch, then the ladder up"},
		{place: "rb-victory-road-2f", trip: "west switch, then the ladder up"},
		{place: "rb-victory-road-3f", trip: "switch, then the boulder down the hole"},
		{place: "rb-victory-road-3f", to: "X16", goesOn: true},
		{place: "rb-victory-road-2f", trip: "second switch, then the south-east ladder"},
		{place: "rb-victory-road-3f", trip: "south-east ladder to the ladder for the exit"},
		{place: "rb-victory-road-2f", trip: "last ladder to the exit"},
	}},
	{"FireRed/LeafGreen", []leg{
		{place: "firered-victory-road-1f", trip: "the boulder onto the switch"},
		{place: "firered-victory-road-1f", to: "D3", goesOn: true},
		{place: "firered-victory-road-2f", trip: "the first boulder onto its switch"},
		{place: "firered-victory-road-2f", to: "AI10", goesOn: true},
		{place: "firered-victory-road-3f", trip: "the boulder onto the switch"},
		{place: "firered-victory-road-3f", trip: "beyond the barrier, the boulder down the hole", goesOn: true},
		{place: "firered-victory-road-3f", to: "AI19", goesOn: true},
		{place: "firered-victory-road-2f", trip: "the dropped boulder onto its switch"},
		{place: "firered-victory-road-2f", to: "AK18", goesOn: true},
		{place: "firered-victory-road-3f", from: "AN18", to: "AL11"},
		{place: "firered-victory-road-2f", from: "AM10", to: "AW13"},
	}},
}

const (
	crossB3F     = "Walk across B3F, which the atlas lacks, and climb its other ladder."
	fetchLiftKey = "Get the Lift Key on B4F, which the atlas lacks, and come back up these stairs."
)

// legsOn yields each leg of a tour on a floor, with the leg after it or nil.
func legsOn(floor *pokemon.Floor) iter.Seq2[leg, *leg] {
	return func(yield func(leg, *leg) bool) {
		for _, tour := range tours {
			if !floor.Versions.Meets(strings.Split(tour.versions, "/")) {
				continue
			}
			for i, this := range tour.legs {
				var next *leg
				if i+1 < len(tour.legs) {
					next = &tour.legs[i+1]
				}
				if atlas.Find(this.place).Place == floor.Place && !yield(this, next) {
					return
				}
			}
		}
	}
}

// mainTour returns the legs by which players first cross an area in one edition.
func mainTour(area *atlas.Area, versions pokemon.Versions) []leg {
	for _, tour := range tours {
		if versions.Meets(strings.Split(tour.versions, "/")) && atlas.AreaOf(atlas.Find(tour.legs[0].place)) == area {
			return tour.legs
		}
	}
	floor := area.Floors(versions)[0]
	return []leg{{place: floor.ID, trip: floor.Trips[0].Name}}
}

func (l leg) request() request {
	return request{place: l.place, trip: l.trip, from: l.from, to: l.to}
}

// on gives a leg's start and goal on a floor. One that goes on from another may have no start.
func (l leg) on(floor *pokemon.Floor) (start *pokemon.Cell, goal pokemon.Goal) {
	if i := slices.IndexFunc(floor.Trips, func(t pokemon.Trip) bool { return t.Name == l.trip }); i >= 0 {
		start, goal = &floor.Trips[i].From, floor.Trips[i].Goal
	}
	if from, ok := pokemon.ParseCell(l.from); ok {
		start = &from
	}
	if to, ok := pokemon.ParseCell(l.to); ok {
		goal.To, goal.Fall = &to, floor.Letter(to) == pokemon.Hole
	}
	return start, goal
}

// waysAcross lists what players do on a floor, the likeliest first.
func waysAcross(floor *pokemon.Floor) (legs []leg) {
	for this := range legsOn(floor) {
		legs = append(legs, leg{place: floor.ID, trip: this.trip, from: this.from, to: this.to})
	}
	for _, trip := range floor.Trips {
		legs = append(legs, leg{place: floor.ID, trip: trip.Name})
	}
	return legs
}

// wayOn returns the likeliest thing to do from a cell. If done is not nil the
// player has been busy here: gates may be open, the goals that it reports are
// passed over, and failing all else the way is to a door.
func wayOn(floor *pokemon.Floor, at pokemon.Cell, done func(pokemon.Goal) bool) (leg, bool) {
	ways := waysAcross(floor)
	for _, l := range floor.Landmarks {
		if done != nil && l.Kind == pokemon.Door {
			ways = append(ways, leg{place: floor.ID, to: l.At.String()})
		}
	}
	ways = slices.DeleteFunc(ways, func(way leg) bool {
		_, goal := way.on(floor)
		return done != nil && done(goal)
	})
	for _, way := range ways {
		if start, _ := way.on(floor); start != nil && *start == at {
			return way, true
		}
	}
	near, anyhow := reachFrom(floor, at, done == nil), reachFrom(floor, at, false)
	for _, way := range ways {
		start, goal := way.on(floor)
		hasTask := len(goal.Boulders)+len(goal.Crack) > 0
		switch {
		case goal.To != nil && (!anyhow.has(*goal.To) || *goal.To == at || floor.Letter(*goal.To) == pokemon.Wall && areBeside(*goal.To, at)):
		case hasTask && near.has(*start), !hasTask && near.has(*goal.To) && (start != nil || !goal.Fall):
			return way, true
		}
	}
	return leg{}, false
}

// floorsBelow gives the floor onto which one falls, where the atlas has it and its cells do not line up.
var floorsBelow = map[string]string{
	"gold-ice-path-b1f": "gsc-ice-path-b2f-mahogany-side", "crystal-ice-path-b1f": "gsc-ice-path-b2f-mahogany-side",
	"heartgold-ice-path-b1f": "heartgold-ice-path-b2f", "rb-victory-road-3f": "rb-victory-road-2f",
	"rb-seafoam-islands-1f": "rb-seafoam-islands-b1f", "rb-seafoam-islands-b1f": "rb-seafoam-islands-b2f",
}

// A shaft is one of Ice Path's holes, and the one boulder that is meant for it.
type shaft struct{ name, drop string }

var (
	shaftsOfGameBoy = []shaft{{"north", "L8>L3"}, {"west", "H9>E8"}, {"south-west", "I10>F13"}, {"south-east", "R8>M14"}}

	shafts = map[string][]shaft{
		"gold-ice-path-b1f": shaftsOfGameBoy, "crystal-ice-path-b1f": shaftsOfGameBoy,
		"heartgold-ice-path-b1f": {{"north-west", "K14>L11"}, {"north-east", "S13>S8"}, {"south-west", "N15>K19"}, {"south-east", "Z13>T20"}},
	}
)

// fallenBoulders returns the walls of Ice Path B2F that are boulders from above: one is beside each landing.
func fallenBoulders(floor *pokemon.Floor) (cells []pokemon.Cell) {
	for _, l := range floor.Landmarks {
		for _, side := range l.At.Neighbours() {
			if l.Kind == pokemon.Landing && floor.Letter(side) == pokemon.Wall && floor.Contains(side) {
				cells = append(cells, side)
			}
		}
	}
	return cells
}
