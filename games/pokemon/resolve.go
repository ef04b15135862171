package pokemon

import (
	"cmp"
	"slices"
	"strings"

	"hintline/games"
	"hintline/games/internal/atlas"
	"hintline/games/text"
	"hintline/solvers"
)

// resolve narrows an order down from an area to a version, a floor and a trip.
// Where that would take a guess, it returns a question.
func resolve(o order) (games.OldPuzzle, error) {
	switch {
	case o[seenKey] != "":
		return resolveSightings(o)
	case o[placeKey] != "":
		return resolveFloor(o.with(areaKey, "", levelKey, ""), atlas.Find(o[placeKey]))
	}
	var areas []*atlas.Area
	for name := range strings.SplitSeq(o[areaKey], areaSeparator) {
		if area := atlas.FindArea(name); area != nil {
			areas = append(areas, area)
		} else if name != "" {
			return nil, solvers.Invalid("there is no area called %s", solvers.Quote(name))
		}
	}
	if len(areas) != 1 || o[askKey] == placeKey {
		return askArea(o, areas), nil
	}
	return resolveArea(o, areas[0])
}

func resolveArea(o order, area *atlas.Area) (games.OldPuzzle, error) {
	editions := area.Editions()
	versions := area.Versions()
	if named := o.versions(); len(named) > 0 {
		versions = versions.And(named)
	}
	editions = slices.DeleteFunc(editions, func(e atlas.Versions) bool { return !e.Meets(versions) })
	switch {
	case len(editions) == 0:
		return sayLacking(o, area, area.Name), nil
	case len(editions) > 1 || versions.Meets(area.Lacking()) || o[askKey] == versionKey:
		return askVersion(o, area, editions), nil
	}
	floors := area.Floors(versions)
	if level := o[levelKey]; level != "" {
		onLevel := slices.DeleteFunc(slices.Clone(floors), func(f *atlas.Floor) bool { return !isLevel(f, level) })
		// A level means nothing in an area of one floor that has no number, such as a gym.
		if len(onLevel) == 0 && (len(floors) > 1 || strings.HasSuffix(floors[0].Place, "F") || strings.Contains(floors[0].ID, "-room-")) {
			return sayLacking(o, area, area.Name+" "+level), nil
		} else if len(onLevel) > 0 {
			floors = onLevel
		}
	}
	chosen := o.with(areaKey, "", levelKey, "", versionKey, versions.String())
	floor, way := pickFloor(o, floors, mainTour(area, versions), versions)
	if floor == nil {
		return askFloor(o.with(versionKey, versions.String()), area, floors), nil
	}
	if way != nil {
		chosen = chosen.under(way.order()).with(wantKey, "")
	}
	return resolveFloor(chosen.with(placeKey, floor.ID), floor)
}

func isLevel(floor *atlas.Floor, level string) bool {
	if level == "Blackthorn side" && floor.Place == "Ice Path B2F" { // one floor has both sides
		return true
	}
	if number, ok := strings.CutPrefix(level, "room "); ok {
		return strings.HasSuffix(floor.ID, "-room-"+number)
	}
	return strings.Contains(floor.Place+",", " "+level+",")
}

// pickFloor chooses among an area's floors, and a way across it unless the order has its own.
func pickFloor(o order, floors []*atlas.Floor, tour []leg, versions atlas.Versions) (*atlas.Floor, *leg) {
	// The floors of the tour come first, in its order.
	var toured []*atlas.Floor
	var legs []leg
	for _, l := range tour {
		if floor := atlas.Find(l.place).Twin(versions); slices.Contains(floors, floor) {
			toured, legs = append(toured, floor), append(legs, l)
		}
	}
	floors = append(toured, floors...)
	if o[tripKey]+o[fromKey]+o[toKey] != "" {
		fitting := slices.DeleteFunc(slices.Clone(floors), func(f *atlas.Floor) bool { return !o.fits(f) })
		if len(fitting) == 0 {
			fitting = floors // so that its error says what the floor has
		}
		if slices.ContainsFunc(fitting, func(f *atlas.Floor) bool { return f != fitting[0] }) {
			return nil, nil
		}
		return fitting[0], nil
	}
	for _, floor := range floors {
		want, ok := wanted(floor, o[wantKey])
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

// fits reports whether a floor has the trip and the cells that an order names.
func (o order) fits(floor *atlas.Floor) bool {
	_, noTrip := findTrip(floor, o[tripKey])
	from, noStart := findStart(floor, o[fromKey])
	_, noTarget := findTarget(floor, o[toKey])
	return noTrip == nil && (o[fromKey] == "" || noStart == nil && canStartOn(floor.Letter(from))) && (o[toKey] == "" || noTarget == nil)
}

func wanted(floor *atlas.Floor, name string) (atlas.Landmark, bool) {
	if i := slices.IndexFunc(floor.Landmarks, func(l atlas.Landmark) bool { return l.IsCalled(name) }); i >= 0 {
		return floor.Landmarks[i], true
	}
	return atlas.Landmark{}, false
}

// resolveFloor goes to the floor's twin if the order's versions have that one instead.
func resolveFloor(o order, floor *atlas.Floor) (games.OldPuzzle, error) {
	if named := o.versions(); len(named) > 0 {
		area := floor.Area()
		versions := named.And(area.Versions())
		var twins []atlas.Versions
		for _, version := range versions {
			twin := floor.Twin(atlas.Versions{version})
			if twin != nil && !slices.ContainsFunc(twins, func(v atlas.Versions) bool { return slices.Contains(v, version) }) {
				twins = append(twins, twin.Versions.And(versions))
			}
		}
		switch {
		case len(twins) == 0:
			return sayLacking(o, area, floor.Place), nil
		case len(twins[0]) < len(versions):
			return askVersion(o, area, twins), nil
		}
		floor = floor.Twin(versions)
		if o = o.with(placeKey, floor.ID, versionKey, versions.String()); len(versions) == len(floor.Versions) {
			o[versionKey] = ""
		}
	}
	if want, ok := wanted(floor, o[wantKey]); ok && o[toKey]+o[tripKey] == "" {
		o = o.under(wayTo(floor, o[fromKey], want.At))
	}
	if o = o.with(wantKey, ""); o[askKey] != "" || o[tripKey]+o[fromKey]+o[toKey] == "" {
		return askOnFloor(o, floor)
	}
	return resolveTrip(o, floor)
}

// wayTo is the way to a cell: the atlas's own trip there, if it has one from the start that is given.
func wayTo(floor *atlas.Floor, from string, to atlas.Cell) order {
	for _, trip := range floor.Trips {
		arrives := trip.To != nil && !trip.Fall && (*trip.To == to || floor.Letter(to) == atlas.Wall && areBeside(*trip.To, to))
		if arrives && (from == "" || from == trip.From.String()) && len(trip.Crack) == 0 {
			return order{tripKey: trip.Name}
		}
	}
	return order{toKey: to.String()}
}

// resolveTrip fills in a missing start or goal.
func resolveTrip(o order, floor *atlas.Floor) (games.OldPuzzle, error) {
	if o[tripKey]+o[toKey] == "" {
		from, err := findStart(floor, o[fromKey])
		if err != nil {
			return nil, err
		}
		if !canStartOn(floor.Letter(from)) {
			return nil, cannotStart(floor, from)
		}
		way, ok := wayOn(floor, from, nil)
		if !ok {
			return askOnFloor(o.with(askKey, toKey), floor)
		}
		o = o.with(tripKey, way.trip, toKey, way.to)
	}
	known, err := findTrip(floor, o[tripKey])
	if err != nil {
		return nil, err
	}
	var goal atlas.Goal
	if known != nil {
		goal, o = known.Goal, o.with(tripKey, known.Name, fromKey, cmp.Or(o[fromKey], known.From.String()))
	} else if o[fromKey] == "" {
		to, err := findTarget(floor, o[toKey])
		if err != nil {
			return nil, err
		}
		o = o.with(fromKey, entranceFor(floor, to).String())
	}
	t, err := newTrip(o, floor, goal)
	if err != nil {
		return nil, err
	}
	if t.known = known; known == nil {
		t.recognise()
	}
	return t, nil
}

// recognise names the trip if it is one of the atlas's, so that both spellings are one puzzle.
func (t *trip) recognise() {
	for i, known := range t.shown.Trips {
		if known.From == t.entered && sameGoal(known.Goal, t.goal) {
			t.known, t.order[tripKey], t.order[toKey] = &t.shown.Trips[i], known.Name, ""
			return
		}
	}
}

func sameGoal(a, b atlas.Goal) bool {
	return (a.To == nil) == (b.To == nil) && (a.To == nil || *a.To == *b.To) && a.Fall == b.Fall &&
		slices.Equal(a.Boulders, b.Boulders) && slices.Equal(a.Crack, b.Crack)
}

// entranceFor returns the likeliest way in from which a cell can be reached.
func entranceFor(floor *atlas.Floor, to atlas.Cell) atlas.Cell {
	var starts []atlas.Cell
	for _, way := range waysAcross(floor) {
		if start, _ := way.on(floor); start != nil && *start != to && !slices.Contains(starts, *start) {
			starts = append(starts, *start)
		}
	}
	for _, l := range floor.Landmarks {
		if floor.Letter(l.At) != atlas.Wall && l.At != to && !slices.Contains(starts, l.At) {
			starts = append(starts, l.At)
		}
	}
	if len(starts) == 0 {
		return to
	}
	return starts[max(slices.IndexFunc(starts, func(start atlas.Cell) bool { return reachFrom(floor, start, false).has(to) }), 0)]
}

// findTrip returns the trip with a name, or the only one with its words. It is nil for no name.
func findTrip(floor *atlas.Floor, name string) (*atlas.Trip, error) {
	if name == "" {
		return nil, nil
	}
	var names, matches []string
	var found *atlas.Trip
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
