package pokemon

import (
	"cmp"
	"slices"
	"strings"

	"hintline/games"
	"hintline/games/internal/atlas"
	"hintline/games/text"
	"hintline/solvers"
	"hintline/solvers/pokemon"
)

// resolve narrows a request down from an area to a version, a floor and a trip.
// Where that would take a guess, it returns a question.
func resolve(r request) (*trip, *games.Question, error) {
	switch {
	case r.seen != nil:
		return resolveSightings(r)
	case r.place != "":
		return resolveFloor(r.onFloor(atlas.Find(r.place)), atlas.Find(r.place))
	}
	var areas []*atlas.Area
	for _, name := range r.areas {
		if area := atlas.FindArea(name); area != nil {
			areas = append(areas, area)
		} else if name != "" {
			return nil, nil, solvers.Invalid("there is no area called %s", solvers.Quote(name))
		}
	}
	if len(areas) != 1 || r.ask == placeKey {
		return nil, askArea(r, areas), nil
	}
	return resolveArea(r, areas[0])
}

func resolveArea(r request, area *atlas.Area) (*trip, *games.Question, error) {
	editions := area.Editions()
	versions := area.Versions()
	if named := r.versions(); len(named) > 0 {
		versions = versions.And(named)
	}
	editions = slices.DeleteFunc(editions, func(e pokemon.Versions) bool { return !e.Meets(versions) })
	switch {
	case len(editions) == 0:
		return nil, sayLacking(r, area, area.Name), nil
	case len(editions) > 1 || versions.Meets(area.Lacking()) || r.ask == versionKey:
		return nil, askVersion(r, area, editions), nil
	}
	floors := area.Floors(versions)
	if level := r.level; level != "" {
		onLevel := slices.DeleteFunc(slices.Clone(floors), func(f *pokemon.Floor) bool { return !isLevel(f, level) })
		// A level means nothing in an area of one floor that has no number, such as a gym.
		if len(onLevel) == 0 && (len(floors) > 1 || strings.HasSuffix(floors[0].Place, "F") || strings.Contains(floors[0].ID, "-room-")) {
			return nil, sayLacking(r, area, area.Name+" "+level), nil
		} else if len(onLevel) > 0 {
			floors = onLevel
		}
	}
	r = r.inVersions(versions)
	floor, way := pickFloor(r, floors, mainTour(area, versions), versions)
	if floor == nil {
		return nil, askFloor(r, area, floors), nil
	}
	if way != nil {
		r = r.or(way.request())
		r.want = ""
	}
	return resolveFloor(r.onFloor(floor), floor)
}

func isLevel(floor *pokemon.Floor, level string) bool {
	if level == "Blackthorn side" && floor.Place == "Ice Path B2F" { // one floor has both sides
		return true
	}
	if number, ok := strings.CutPrefix(level, "room "); ok {
		return strings.HasSuffix(floor.ID, "-room-"+number)
	}
	return strings.Contains(floor.Place+",", " "+level+",")
}

// pickFloor chooses among an area's floors, and a way across it unless the request has its own.
func pickFloor(r request, floors []*pokemon.Floor, tour []leg, versions pokemon.Versions) (*pokemon.Floor, *leg) {
	// The floors of the tour come first, in its order.
	var toured []*pokemon.Floor
	var legs []leg
	for _, l := range tour {
		if floor := atlas.Twin(atlas.Find(l.place), versions); slices.Contains(floors, floor) {
			toured, legs = append(toured, floor), append(legs, l)
		}
	}
	floors = append(toured, floors...)
	if r.hasWay() {
		fitting := slices.DeleteFunc(slices.Clone(floors), func(f *pokemon.Floor) bool { return !r.fits(f) })
		if len(fitting) == 0 {
			fitting = floors // so that its error says what the floor has
		}
		if slices.ContainsFunc(fitting, func(f *pokemon.Floor) bool { return f != fitting[0] }) {
			return nil, nil
		}
		return fitting[0], nil
	}
	for _, floor := range floors {
		want, ok := wanted(floor, r.want)
		if !ok {
			continue
		}
		// What a tour ends at is reached by the whole tour.
		if last := len(legs) - 1; last > 0 && toured[last] == floor {
			if _, goal := legs[last].on(floor); goal.To != nil && areBeside(*goal.To, want.At) {
				break
			}
		}
		return floor, nil
	}
	if len(legs) == 0 {
		return floors[0], &waysAcross(floors[0])[0]
	}
	return floors[0], &legs[0]
}

// fits reports whether a floor has the trip and the cells that a request names.
func (r request) fits(floor *pokemon.Floor) bool {
	_, noTrip := findTrip(floor, r.trip)
	from, noStart := findStart(floor, r.from)
	_, noTarget := findTarget(floor, r.to)
	return noTrip == nil && (r.from == "" || noStart == nil && canStartOn(floor.Letter(from))) && (r.to == "" || noTarget == nil)
}

func wanted(floor *pokemon.Floor, name string) (pokemon.Landmark, bool) {
	if i := slices.IndexFunc(floor.Landmarks, func(l pokemon.Landmark) bool { return atlas.IsCalled(l, name) }); i >= 0 {
		return floor.Landmarks[i], true
	}
	return pokemon.Landmark{}, false
}

// resolveFloor goes to the floor's twin if the request's versions have that one instead.
func resolveFloor(r request, floor *pokemon.Floor) (*trip, *games.Question, error) {
	if named := r.versions(); len(named) > 0 {
		area := atlas.AreaOf(floor)
		versions := named.And(area.Versions())
		var twins []pokemon.Versions
		for _, version := range versions {
			twin := atlas.Twin(floor, pokemon.Versions{version})
			if twin != nil && !slices.ContainsFunc(twins, func(v pokemon.Versions) bool { return slices.Contains(v, version) }) {
				twins = append(twins, twin.Versions.And(versions))
			}
		}
		switch {
		case len(twins) == 0:
			return nil, sayLacking(r, area, floor.Place), nil
		case len(twins[0]) < len(versions):
			return nil, askVersion(r, area, twins), nil
		}
		floor = atlas.Twin(floor, versions)
		if r = r.onFloor(floor).inVersions(versions); len(versions) == len(floor.Versions) {
			r.version = ""
		}
	}
	if want, ok := wanted(floor, r.want); ok && r.to+r.trip == "" {
		r = r.or(wayTo(floor, r.from, want.At))
	}
	if r.want = ""; r.ask != "" || !r.hasWay() {
		return askOnFloor(r, floor)
	}
	return resolveTrip(r, floor)
}

// wayTo is the way to a cell: the atlas's own trip there, if it has one from the start that is given.
func wayTo(floor *pokemon.Floor, from string, to pokemon.Cell) request {
	for _, trip := range floor.Trips {
		arrives := trip.To != nil && !trip.Fall && (*trip.To == to || floor.Letter(to) == pokemon.Wall && areBeside(*trip.To, to))
		if arrives && (from == "" || from == trip.From.String()) && len(trip.Crack) == 0 {
			return request{trip: trip.Name}
		}
	}
	return request{to: to.String()}
}

// resolveTrip fills in a missing start or goal.
func resolveTrip(r request, floor *pokemon.Floor) (*trip, *games.Question, error) {
	if r.trip+r.to == "" {
		from, err := findStart(floor, r.from)
		if err != nil {
			return nil, nil, err
		}
		if !canStartOn(floor.Letter(from)) {
			return nil, nil, cannotStart(floor, from)
		}
		way, ok := wayOn(floor, from, nil)
		if !ok {
			return askOnFloor(r.asking(toKey), floor)
		}
		r = r.aiming(way.trip, way.to)
	}
	known, err := findTrip(floor, r.trip)
	if err != nil {
		return nil, nil, err
	}
	var goal pokemon.Goal
	if known != nil {
		goal, r.trip, r.from = known.Goal, known.Name, cmp.Or(r.from, known.From.String())
	} else if r.from == "" {
		to, err := findTarget(floor, r.to)
		if err != nil {
			return nil, nil, err
		}
		r.from = entranceFor(floor, to).String()
	}
	t, err := newTrip(r, floor, goal)
	if err != nil {
		return nil, nil, err
	}
	if t.known = known; known == nil {
		t.recognise()
	}
	return t, nil, nil
}

// recognise names the trip if it is one of the atlas's, so that both spellings are one puzzle.
func (t *trip) recognise() {
	for i, known := range t.shown.Trips {
		if known.From == t.entered && sameGoal(known.Goal, t.goal) {
			t.known, t.request.trip, t.request.to = &t.shown.Trips[i], known.Name, ""
			return
		}
	}
}

func sameGoal(a, b pokemon.Goal) bool {
	return (a.To == nil) == (b.To == nil) && (a.To == nil || *a.To == *b.To) && a.Fall == b.Fall &&
		slices.Equal(a.Boulders, b.Boulders) && slices.Equal(a.Crack, b.Crack)
}

// entranceFor returns the likeliest way in from which a cell can be reached.
func entranceFor(floor *pokemon.Floor, to pokemon.Cell) pokemon.Cell {
	var starts []pokemon.Cell
	for _, way := range waysAcross(floor) {
		if start, _ := way.on(floor); start != nil && *start != to && !slices.Contains(starts, *start) {
			starts = append(starts, *start)
		}
	}
	for _, l := range floor.Landmarks {
		if floor.Letter(l.At) != pokemon.Wall && l.At != to && !slices.Contains(starts, l.At) {
			starts = append(starts, l.At)
		}
	}
	if len(starts) == 0 {
		return to
	}
	return starts[max(slices.IndexFunc(starts, func(start pokemon.Cell) bool { return reachFrom(floor, start, false).has(to) }), 0)]
}

// findTrip returns the trip with a name, or the only one with its words. It is nil for no name.
func findTrip(floor *pokemon.Floor, name string) (*pokemon.Trip, error) {
	if name == "" {
		return nil, nil
	}
	var names, matches []string
	var found *pokemon.Trip
	for i, trip := range floor.Trips {
		if slices.Equal(text.Keywords(trip.Name), text.Keywords(name)) {
			return &floor.Trips[i], nil
		}
		if names = append(names, trip.Name); hasWords(trip.Name, name) {
			found, matches = &floor.Trips[i], append(matches, trip.Name)
		}
	}
	switch len(matches) {
	case 0:
		return nil, solvers.Invalid("%s has no trip %s; its trips are:\n  %s", floor.Title(), solvers.Quote(name), strings.Join(names, "\n  "))
	case 1:
		return found, nil
	}
	return nil, solvers.Invalid("the trip %s could be any of these:\n  %s", solvers.Quote(name), strings.Join(matches, "\n  "))
}
