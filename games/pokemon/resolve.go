package pokemon

import (
	"cmp"
	"slices"
	"strings"

	"hintline/games"
	"hintline/games/internal/sentence"
	"hintline/solvers"
	"hintline/solvers/pokemon"
)

// resolveID takes a request whose place is an ID. One that is both a floor's and a place's means the floor
// only if that has trips, and nothing in the request is a place's alone.
func resolveID(r request) (puzzle, *games.Question, error) {
	floor, place := pokemon.FindFloor(r.place), pokemon.FindPlace(r.place)
	namesFloors := strings.Contains(r.from+r.to, ":")
	switch {
	case place == nil && namesFloors:
		r.wish, r.place = sentence.Within(pokemon.PlacesWith(floor.ID)[0]).In(floor.Versions), ""
		return resolveWish(r)
	case place != nil && (floor == nil || len(floor.Trips) == 0 || namesFloors || r.given != "" || isJourneyOnly(r.trip, floor, place)):
		return resolvePlace(r, place)
	}
	return resolveFloor(r, floor)
}

func isJourneyOnly(name string, floor *pokemon.Floor, place *pokemon.Place) bool {
	trips, journeys := matching(floor.Trips, tripName, name), matching(place.Journeys, journeyName, name)
	isExactly := func(names []string) bool { return len(names) == 1 && hasWords(name, names[0]) }
	return len(journeys) > 0 && (len(trips) == 0 || isExactly(namesOf(journeys, journeyName)) && !isExactly(namesOf(trips, tripName)))
}

// resolvePlace goes to the same place in another version, if the request names one.
func resolvePlace(r request, place *pokemon.Place) (puzzle, *games.Question, error) {
	if named := r.versions(); len(named) > len(named.And(place.Versions)) {
		r.wish, r.place = sentence.Within(place.PlaceEntry), ""
		return resolveWish(r)
	}
	g := newGuide(place, place.Journeys[0])
	if !r.hasWay() && r.given == "" {
		g.Ask = askJourney
	}
	g, err := g.withOptions(place, r)
	if err != nil {
		return nil, nil, err
	}
	return g.resolve()
}

// resolveFloor goes to the same floor in another version, if the request names one.
func resolveFloor(r request, floor *pokemon.Floor) (puzzle, *games.Question, error) {
	if named := r.versions(); len(named) > 0 {
		twins := slices.DeleteFunc(slices.Clone(pokemon.Floors()), func(f pokemon.FloorEntry) bool { return f.Place != floor.Place || !f.Versions.Meets(named) })
		if len(named.And(floor.Versions)) < len(named) {
			if len(twins) == 0 {
				return nil, r.wishQuestion(sentence.Meaning{Reply: sentence.SayLacking, Name: floor.Place, Versions: named, IsTypable: true}), nil
			} else if len(twins[0].Versions.And(named)) < len(named) {
				return nil, askVersion(r, floor.Place, twins), nil
			}
			floor = pokemon.FindFloor(twins[0].ID)
		}
		if r.place = floor.ID; len(named) == len(floor.Versions) {
			r.version = ""
		}
	}
	r.wish, r.level = sentence.Wish{}, ""
	if r.ask != "" { // these questions are the guide's
		g := guideOn(r, floor)
		g.Floor, g.Ask = floor.ID, askSpot
		if at, err := findStart(floor, r.from); err == nil && r.ask != fromKey {
			g.From, g.Room, g.Ask = spot{floor.ID, at}, roomSupposed, askGoal
		}
		return g.resolve()
	} else if !r.hasWay() {
		return nil, askTrip(r, floor), nil
	}
	return resolveTrip(r, floor)
}

// guideOn begins a guide in the place that a floor belongs to in a request's versions, if there is only one.
func guideOn(r request, floor *pokemon.Floor) guide {
	places, named := pokemon.PlacesWith(floor.ID), r.versions()
	places = slices.DeleteFunc(places, func(p pokemon.PlaceEntry) bool { return len(named) > 0 && !p.Versions.Meets(named) })
	if g := (guide{Facts: floor.Given}); len(places) == 1 {
		return g.in(pokemon.FindPlace(places[0].ID))
	}
	return guide{Facts: floor.Given}
}

// resolveTrip fills in a missing start or goal from the floor's own trips.
func resolveTrip(r request, floor *pokemon.Floor) (puzzle, *games.Question, error) {
	model, usual := pokemon.Trip{Given: floor.Given}, floor.Under(floor.Given)
	if from, err := findStart(usual, r.from); err == nil && r.dropped == nil && r.given == "" &&
		(isOneOf(usual.Letter(from), "PK") || levelAt(floor, from) == pokemon.Bridge) { // only a guide can ask about these
		g := guideOn(r, floor)
		if to, err := findTarget(usual, r.to); err == nil && r.to != "" {
			g = g.aimingAt(spot{floor.ID, to})
		}
		return g.standingAt(spot{floor.ID, from}).resolve()
	}
	if r.trip+r.to == "" {
		from, err := findStart(usual, r.from)
		if err != nil {
			return nil, nil, err
		} else if obstacle := pokemon.Obstacle(usual.Letter(from)); obstacle != "" {
			return nil, nil, solvers.Invalid("from is %s, which is %s; choose a cell where one can stand", from, obstacle)
		} else if r.trip = likeliestTrip(usual, from); r.trip == "" {
			return nil, askTrip(r, floor), nil
		}
	}
	if r.trip != "" {
		var err error
		if model, err = findNamed(floor.Title(), floor.Trips, tripName, r.trip); err != nil {
			return nil, nil, err
		}
		r.trip, r.from = model.Name, cmp.Or(r.from, model.From.String())
	} else if r.from == "" {
		to, err := findTarget(usual, r.to)
		if err != nil {
			return nil, nil, err
		}
		r.from = entranceFor(usual, to).String()
	}
	t, err := newTrip(r, floor, model)
	if err != nil {
		return nil, nil, err
	}
	// Both spellings of one of the atlas's trips are one puzzle.
	for i, known := range floor.Trips {
		if known.Name == r.trip {
			t.known = &floor.Trips[i]
		} else if goal := t.goal(); r.trip == "" && known.From == t.entered && known.To != nil && *known.To == *goal.To && known.Fall == goal.Fall &&
			len(known.Boulders)+len(known.Crack) == 0 {
			r.trip, r.to = known.Name, ""
			return resolveTrip(r, floor)
		}
	}
	return t, nil, nil
}

// mightReach returns a test of whether a player might come from a start to a cell, or to a side of it if it is a wall.
func mightReach(floor *pokemon.Floor, start pokemon.Cell, gatesShut bool) func(pokemon.Cell) bool {
	cells := floor.Reach(start, gatesShut)
	return func(target pokemon.Cell) bool {
		return slices.ContainsFunc(cells, func(c pokemon.Cell) bool { return isAt(floor, c, target) })
	}
}

func isAt(floor *pokemon.Floor, at, target pokemon.Cell) bool {
	return at == target || at.Distance(target) == 1 && floor.Letter(target) == pokemon.Wall && !floor.Fenced(at, target)
}

// likeliestTrip names the first trip that begins on a cell, or else the first that can be joined from there. It may be "".
func likeliestTrip(floor *pokemon.Floor, from pokemon.Cell) string {
	// One that moves boulders and then goes on is the way through.
	rank := func(t pokemon.Trip) int {
		if t.To == nil {
			return len(t.Boulders)
		}
		return 2 * len(t.Boulders)
	}
	trips := slices.SortedStableFunc(slices.Values(floor.Trips), func(a, b pokemon.Trip) int { return rank(b) - rank(a) })
	if i := slices.IndexFunc(trips, func(t pokemon.Trip) bool { return t.From == from }); i >= 0 {
		return trips[i].Name
	}
	near, anyhow := mightReach(floor, from, true), mightReach(floor, from, false)
	for _, t := range trips {
		hasTask := len(t.Boulders)+len(t.Crack) > 0
		if (t.To == nil || anyhow(*t.To) && !isAt(floor, from, *t.To)) && (hasTask && near(t.From) || !hasTask && near(*t.To)) {
			return t.Name
		}
	}
	return ""
}

// entranceFor returns the likeliest way in from which a cell can be reached.
func entranceFor(floor *pokemon.Floor, to pokemon.Cell) pokemon.Cell {
	var starts []pokemon.Cell
	for _, trip := range floor.Trips {
		starts = append(starts, trip.From)
	}
	for _, l := range floor.Landmarks {
		if pokemon.Obstacle(floor.Letter(l.At)) == "" {
			starts = append(starts, l.At)
		}
	}
	starts = append(slices.DeleteFunc(starts, func(c pokemon.Cell) bool { return c == to }), to)
	return starts[max(slices.IndexFunc(starts[:len(starts)-1], func(start pokemon.Cell) bool { return mightReach(floor, start, false)(to) }), 0)]
}
