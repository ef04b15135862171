package pokemon

import (
	"cmp"
	"encoding/json"
	"reflect"
	"slices"
	"strings"

	"hintline/games"
	"hintline/solvers"
	"hintline/solvers/pokemon"
)

// A guide is all that a conversation about a whole place remembers. A link makes a changed copy,
// and the next question or the route is worked out from that. Its JSON is its canonical text.
type guide struct {
	Place   string `json:"place,omitempty"`   // its ID; if empty, it is found from the floor
	Journey string `json:"journey,omitempty"` // the one whose goal this is, if any

	// A spot that is zero is asked for.
	From spot          `json:"from,omitzero"`
	To   spot          `json:"to,omitzero"`
	Want pokemon.Facts `json:"want,omitempty"`

	Facts  pokemon.Facts `json:"facts,omitempty"`  // with the skills, as far as we know
	Unsure []string      `json:"unsure,omitempty"` // those that are only supposed, and are asked about if they matter
	Lacks  []string      `json:"lacks,omitempty"`  // skills that the player has said they lack

	Layout *pokemon.Layout `json:"layout,omitempty"` // of the floor of From; nil for as it is first found
	Level  byte            `json:"level,omitempty"`  // where From is on a bridge or under one; if 0, it is asked for
	Room   roomKnowledge   `json:"room,omitempty"`
	Seen   *glimpse        `json:"seen,omitempty"` // if set, Layout is worked out from it

	Route string `json:"route,omitempty"` // one that was found before, but not proven

	Because reason `json:"because,omitempty"`
	Ask     topic  `json:"ask,omitempty"`
	Aiming  bool   `json:"aiming,omitempty"` // the floor or the spot that is asked for is the goal's
	Floor   string `json:"floor,omitempty"`  // on which a spot is asked for
	Zoom    int    `json:"zoom,omitempty"`   // which part of that floor is shown, from 1

	history []bookmark // the latest is last
}

// roomKnowledge says how far the layout of boulders, thin ice and gates is known.
type roomKnowledge string

const (
	roomKnown    roomKnowledge = ""
	roomSupposed roomKnowledge = "supposed" // the player is shown it, and asked
	roomUnknown  roomKnowledge = "unknown"  // so the route begins by resetting it
)

// A bookmark is a reply that Back returns to.
type bookmark struct {
	Text string `json:"text"`
	Page int    `json:"page,omitempty"`
}

// A spot is a cell of a floor. Its text is FLOOR:CELL.
type spot pokemon.Spot

func (s spot) String() string { return s.Floor + ":" + s.At.String() }

func (s spot) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

func (s *spot) UnmarshalText(text []byte) error {
	var label string
	s.Floor, label, _ = strings.Cut(string(text), ":")
	return s.At.UnmarshalText([]byte(label))
}

// newGuide sets out on a journey. What the journey's name does not tell is only supposed.
func newGuide(place *pokemon.Place, j pokemon.Journey) guide {
	g := guide{Place: place.ID, Journey: j.Name, From: spot(j.From), To: spot(j.To), Want: j.Want, Facts: j.Given}
	for _, fact := range place.Facts {
		if j.Given[fact.Name] == 0 || j.Name == place.Journeys[0].Name {
			g.Unsure = append(g.Unsure, fact.Name)
		}
	}
	// Whoever stands on a door can reset the room by it, and is told to.
	if l, _ := landmarkAt(place.Floor(j.From.Floor), j.From.At); !l.IsExit() && l.Kind != pokemon.Landing {
		g.Room = roomSupposed
	}
	return g
}

// standingAt moves the start to where the player says that they are.
func (g guide) standingAt(s spot) guide {
	if s.Floor != g.From.Floor {
		g.Layout = nil
	}
	if g.Room == roomKnown || s.Floor != g.From.Floor {
		g.Room = roomSupposed
	}
	if g.Seen != nil && s != g.From { // the picture was misread, or is out of date
		g.Seen, g.Layout = nil, nil
	}
	g.From, g.Level, g.Route = s, 0, ""
	return g
}

// aimingAt changes the goal. The player is taken to have every field move that they have not denied.
func (g guide) aimingAt(s spot) guide {
	g.Journey, g.To, g.Want, g.Route = "", s, nil, ""
	for _, skill := range pokemon.Skills {
		if skill != pokemon.MachBike && !slices.Contains(g.Lacks, skill) {
			g.Facts = g.Facts.With(pokemon.Facts{skill: 1})
		}
	}
	return g
}

// aimingAs takes the goal of a journey.
func (g guide) aimingAs(j pokemon.Journey) guide {
	g = g.aimingAt(spot(j.To))
	if g.Journey, g.Want = j.Name, j.Want; !slices.Contains(g.Lacks, pokemon.MachBike) {
		g.Facts = g.Facts.With(pokemon.Facts{pokemon.MachBike: j.Given[pokemon.MachBike]})
	}
	return g
}

// movedTo brings the guide to a position that its route leads through.
func (g guide) movedTo(at pokemon.Position) guide {
	state := at.State()
	state.Layout.Pace = 0 // whoever stops to press a button has let go of the pad
	g.From, g.Facts, g.Layout, g.Room, g.Route = spot(state.Spot), state.Facts, state.Layout, roomKnown, ""
	g.Level, g.Seen = state.Layout.Level, nil
	if fresh, err := at.Puzzle().At(pokemon.State{Spot: state.Spot, Facts: state.Facts}); err == nil && reflect.DeepEqual(fresh.State(), state) {
		g.Layout = nil
	}
	return g
}

// doubting makes unsure every fact that a player who has left the route may have changed on some floors.
func (g guide) doubting(place *pokemon.Place, floors ...*pokemon.Floor) guide {
	var unsure []string
	for _, fact := range place.Facts {
		name, value := fact.Name, g.Facts[fact.Name]
		alters := func(t pokemon.Trigger) bool {
			needed, needs := t.When[name]
			set, sets := t.Set[name]
			return (!needs || needed == value) && (sets && set != value || t.Turn[name] > 0)
		}
		if slices.Contains(g.Unsure, name) || fact.Resets ||
			slices.ContainsFunc(floors, func(f *pokemon.Floor) bool { return slices.ContainsFunc(f.Triggers, alters) }) {
			unsure = append(unsure, name)
		}
	}
	g.Unsure = unsure
	return g
}

// knowing settles a fact or a skill.
func (g guide) knowing(name string, value int) guide {
	if g.Facts[name] != value && g.Layout != nil && slices.Contains(g.Unsure, name) && g.Room != roomUnknown && g.Seen == nil {
		g.Layout, g.Room = nil, roomSupposed // a boulder that has dropped is no longer where it was
	}
	g.Facts, g.Unsure, g.Lacks = g.Facts.With(pokemon.Facts{name: value}), without(g.Unsure, name), without(g.Lacks, name)
	if value == 0 && slices.Contains(pokemon.Skills, name) {
		g.Lacks = append(g.Lacks, name)
	}
	return g
}

func without(names []string, name string) []string {
	return slices.DeleteFunc(slices.Clone(names), func(other string) bool { return other == name })
}

func (g guide) asking(about topic) guide { g.Ask = about; return g }

func (g guide) because(why reason) guide { g.Because = why; return g }

// after returns what a link under a page of this guide starts from: the guide with its question closed, and a way back.
func (g guide) after(page int) guide {
	const mostBookmarks = 8
	earlier := g.history[max(len(g.history)-mostBookmarks+1, 0):]
	g.history = nil
	g.history = append(slices.Clip(earlier), bookmark{g.String(), page})
	g.Ask, g.Aiming, g.Floor, g.Zoom = "", false, "", 0
	return g
}

// backLinks holds the link that undoes the last one, if there was any.
func (g guide) backLinks() []games.Link {
	if len(g.history) == 0 {
		return nil
	}
	last := g.history[len(g.history)-1]
	text := last.Text + historyLine(g.history[:len(g.history)-1])
	return []games.Link{games.LinkTo("back", "Back", games.Query{Game: gameName, Text: text, Page: last.Page})}
}

func (g guide) String() string { return guideKey + ": " + asJSON(g) + historyLine(g.history) }

func historyLine(history []bookmark) string {
	if len(history) == 0 {
		return ""
	}
	return "\n" + backKey + ": " + asJSON(history)
}

func asJSON[T any](value T) string {
	encoded, _ := json.Marshal(value) // strings, numbers and cells never fail
	return string(encoded)
}

func readGuide(state, history string) (g guide, err error) {
	if err = json.Unmarshal([]byte(state), &g); err == nil && history != "" {
		err = json.Unmarshal([]byte(history), &g.history)
	}
	if err != nil {
		return g, solvers.Invalid("guide and back are for what a button remembers, and these are damaged; name a place instead")
	}
	return g, nil
}

func (g guide) query() games.Query { return games.Query{Game: gameName, Text: g.String()} }

func (g guide) link(key, label string) games.Link {
	return games.Link{Key: key, Label: label, Follow: func(games.Options) (games.Query, error) { return g.query(), nil }}
}

// resolve returns the journey that a guide describes, or the question that must come before any search.
func (g guide) resolve() (puzzle, *games.Question, error) {
	if g.Place == "" {
		return g.resolvePlace()
	}
	place := pokemon.FindPlace(g.Place)
	if place == nil {
		return nil, nil, noSuchPlace(g.Place)
	}
	// A way from a floor that versions share may name another version's floor.
	if beyond := pokemon.FindFloor(g.From.Floor); beyond != nil && g.Because == wentOn && place.Floor(beyond.ID) == nil {
		if i := slices.IndexFunc(place.Floors, func(f *pokemon.Floor) bool { return f.Place == beyond.Place }); i >= 0 {
			g.From.Floor = place.FloorIDs[i]
		}
	}
	if err := g.check(place); err != nil {
		return nil, nil, err
	}
	if question := g.question(place); question != nil {
		return nil, question, nil
	}
	if levels := bridgeLevels(place.Floor(g.From.Floor), g.From.At); len(levels) == 1 {
		g.Level = levels[0]
	} else if levels != nil && !slices.Contains(levels, g.Level) {
		return nil, g.askLevel(place, levels), nil
	}
	g = g.asSeen(place.Floor(g.From.Floor))
	// A player can stand where a boulder or a block should be only if it has moved.
	if layout := cmp.Or(g.Layout, firstLayout(place.Floor(g.From.Floor), g.Facts, g.From.At)); g.Room != roomUnknown &&
		slices.Contains(slices.Concat(layout.Boulders, layout.Blocks), g.From.At) {
		if g.Because == "" {
			return nil, g.askIfMoved(place), nil
		}
		g.Room = roomUnknown
	}
	j, err := newJourney(g, place)
	if err == nil && j.waitsForRoom() && (g.Because == seenHere || g.Because == seenChanged) {
		return nil, j.askBeforeSearch(), nil
	}
	return j, nil, err
}

// check refuses a typed text that does not suit its place, as far as a question would rely on it. The puzzle checks the rest.
func (g guide) check(place *pokemon.Place) error {
	for _, s := range []spot{g.From, g.To, {Floor: g.Floor}} {
		if floor := place.Floor(s.Floor); s != (spot{}) && floor == nil {
			return solvers.Invalid("%s is not a floor of %s", solvers.Quote(s.Floor), titleOf(place.PlaceEntry))
		} else if floor != nil && !floor.Contains(s.At) {
			return solvers.Invalid("%s is outside the floor; its cells go from A1 to %s", s.At, wholeFloor(floor).Last)
		}
	}
	for _, fact := range place.Facts {
		if value := g.Facts[fact.Name]; value < 0 || value >= len(fact.Values) {
			return solvers.Invalid("%s is %d, but must be from 0 to %d", fact.Name, value, len(fact.Values)-1)
		}
	}
	if g.Journey != "" && !slices.ContainsFunc(place.Journeys, func(j pokemon.Journey) bool { return j.Name == g.Journey }) {
		return solvers.Invalid("%s has no journey %s", titleOf(place.PlaceEntry), solvers.Quote(g.Journey))
	}
	return nil
}

// in puts a guide that knew only a floor into a place. Its goal, unless it has one or is to ask, is the first journey's.
func (g guide) in(place *pokemon.Place) guide {
	first, supposed := newGuide(place, place.Journeys[0]), g.Facts
	g.Place, g.Facts, g.Unsure = place.ID, first.Facts, first.Unsure
	for _, fact := range place.Facts {
		if value, ok := supposed[fact.Name]; ok {
			g.Facts = g.Facts.With(pokemon.Facts{fact.Name: value})
		}
	}
	if g.To == (spot{}) {
		return g.aimingAs(place.Journeys[0])
	}
	return g.aimingAt(g.To)
}
