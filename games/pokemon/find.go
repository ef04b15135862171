package pokemon

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"hintline/games/internal/sentence"
	"hintline/games/text"
	"hintline/solvers"
	"hintline/solvers/pokemon"
)

// hasWords reports whether every typed word begins a word of a name.
func hasWords(name, typed string) bool {
	words := text.Keywords(name)
	return !slices.ContainsFunc(text.Keywords(typed), func(want string) bool {
		return !slices.ContainsFunc(words, func(word string) bool { return strings.HasPrefix(word, want) })
	})
}

// matching returns the item that has exactly some name, or else all that have its words.
func matching[T any](items []T, nameOf func(T) string, typed string) []T {
	if i := slices.IndexFunc(items, func(item T) bool { return slices.Equal(text.Keywords(nameOf(item)), text.Keywords(typed)) }); i >= 0 {
		return items[i : i+1]
	}
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !hasWords(nameOf(item), typed) })
}

func namesOf[T any](items []T, nameOf func(T) string) (names []string) {
	for _, item := range items {
		names = append(names, nameOf(item))
	}
	return names
}

func tripName(t pokemon.Trip) string         { return t.Name }
func journeyName(j pokemon.Journey) string   { return j.Name }
func landmarkName(l pokemon.Landmark) string { return l.Name }

// findNamed returns the one trip or journey that a name means.
func findNamed[T any](title string, items []T, nameOf func(T) string, typed string) (item T, err error) {
	switch matches := matching(items, nameOf, typed); len(matches) {
	case 0:
		return item, solvers.Invalid("%s has no trip %s; its trips are:\n  %s", title, solvers.Quote(typed), strings.Join(namesOf(items, nameOf), "\n  "))
	case 1:
		return matches[0], nil
	default:
		return item, solvers.Invalid("the trip %s could be any of these:\n  %s", solvers.Quote(typed), strings.Join(namesOf(matches, nameOf), "\n  "))
	}
}

// findCell reads the value of from or to on one floor: a label, or a landmark's name.
func findCell(floor *pokemon.Floor, key, typed string) (cell pokemon.Cell, err error) {
	if i := slices.IndexFunc(floor.Landmarks, func(l pokemon.Landmark) bool { return sentence.IsCalled(l, typed) }); i >= 0 {
		return floor.Landmarks[i].At, nil
	}
	last := wholeFloor(floor).Last
	if cell, ok := pokemon.ParseCell(typed); ok {
		if !floor.Contains(cell) {
			return cell, solvers.Invalid("%s is %s, which is outside the floor; its cells go from A1 to %s", key, cell, last)
		}
		return cell, nil
	}
	all := landmarksOf(floor)
	switch matches := matching(all, landmarkName, typed); {
	case len(matches) == 1:
		return matches[0].At, nil
	case len(matches) > 1:
		return cell, solvers.Invalid("%s is %s, which could be: %s", key, solvers.Quote(typed), strings.Join(namesOf(matches, landmarkName), "; "))
	case len(all) == 0:
		return cell, solvers.Invalid("%s is %s, but must be a cell from A1 to %s", key, solvers.Quote(typed), last)
	}
	return cell, solvers.Invalid("%s is %s, but must be a cell from A1 to %s, or one of: %s", key, solvers.Quote(typed), last, strings.Join(namesOf(all, landmarkName), "; "))
}

// findStart reads from. An item or a person means the cell from which one comes to them.
func findStart(floor *pokemon.Floor, typed string) (pokemon.Cell, error) {
	cell, err := findCell(floor, fromKey, typed)
	if err != nil {
		return cell, err
	}
	if _, ok := landmarkAt(floor, cell); ok && floor.Letter(cell) == pokemon.Wall {
		var usual []pokemon.Cell
		for _, trip := range floor.Trips {
			usual = append(usual, trip.From, *cmp.Or(trip.To, &trip.From))
		}
		for _, trip := range floor.Trips {
			usual = append(usual, floor.Reach(trip.From, false)...)
		}
		return standingBeside(floor, cell, usual), nil
	}
	if floor.ID != "" && floor.Letter(cell) != pokemon.Wall && !floor.Inside(cell) {
		return cell, solvers.Invalid("from is %s, which is beyond the floor's walls", cell)
	}
	return cell, nil
}

// standingBeside returns a cell from which a player can face a thing: one of the usual cells if it can, or else from the south.
func standingBeside(floor *pokemon.Floor, thing pokemon.Cell, usual []pokemon.Cell) pokemon.Cell {
	around := thing.Neighbours()
	for _, side := range slices.Concat(usual, around[pokemon.Down:], around[:]) {
		if side.Distance(thing) == 1 && !floor.Fenced(side, thing) && pokemon.Obstacle(floor.Letter(side)) == "" && floor.Inside(side) {
			return side
		}
	}
	return thing
}

// findTarget reads to. A hole means falling down it.
func findTarget(floor *pokemon.Floor, typed string) (pokemon.Cell, error) {
	cell, err := findCell(floor, toKey, typed)
	if _, isLandmark := landmarkAt(floor, cell); err == nil && (floor.Letter(cell) == pokemon.Wall && !isLandmark || pokemon.IsLedge(floor.Letter(cell))) {
		err = solvers.Invalid("to is %s, which is %s; choose a cell where one can stand", cell, pokemon.Obstacle(floor.Letter(cell)))
	}
	return cell, err
}

// findFloor returns the floor of a place that has some ID or name, such as 5F, or nil.
func findFloor(place *pokemon.Place, typed string) *pokemon.Floor {
	if matches := matching(place.Floors, func(f *pokemon.Floor) string { return floorName(place, f) }, typed); len(matches) == 1 && typed != "" {
		return matches[0]
	}
	return place.Floor(strings.ToLower(strings.TrimSpace(typed)))
}

// findSpot reads FLOOR:CELL, FLOOR:LANDMARK or a landmark alone. A cell alone is on the floor that is meant, if one is.
func findSpot(place *pokemon.Place, meant *pokemon.Floor, key, typed string) (spot, error) {
	if len(place.Floors) == 1 {
		meant = place.Floors[0]
	}
	if name, rest, ok := strings.Cut(typed, ":"); ok {
		if meant, typed = findFloor(place, name), strings.TrimSpace(rest); meant == nil {
			return spot{}, solvers.Invalid("%s names the floor %s, but the floors are: %s", key, solvers.Quote(name), strings.Join(place.FloorIDs, ", "))
		}
	}
	if meant != nil {
		cell, err := findCell(meant, key, typed)
		return spot{meant.ID, cell}, err
	}
	var exact, partial []spot
	cell, isCell := pokemon.ParseCell(typed)
	for _, floor := range place.Floors {
		if isCell && floor.CanStand(cell) {
			exact = append(exact, spot{floor.ID, cell})
		}
		for _, l := range landmarksOf(floor) {
			if sentence.IsCalled(l, typed) {
				exact = append(exact, spot{floor.ID, l.At})
			} else if hasWords(l.Name, typed) {
				partial = append(partial, spot{floor.ID, l.At})
			}
		}
	}
	if exact == nil {
		exact = partial
	}
	if len(exact) == 0 {
		example := strings.ReplaceAll(floorName(place, place.Floors[0]), "main floor", place.FloorIDs[0])
		return spot{}, solvers.Invalid("%s is %s, but must be a landmark of %s, or a floor and a cell such as \"%s:C7\"", key, solvers.Quote(typed), place.Name, example)
	} else if len(exact) > 1 {
		return spot{}, solvers.Invalid("%s is %s, which could be: %s", key, solvers.Quote(typed), strings.Join(namesOf(exact, func(s spot) string { return labelSpot(place, s) }), "; "))
	}
	return exact[0], nil
}

// labelSpot gives a spot as it may be typed, and its landmark.
func labelSpot(place *pokemon.Place, s spot) string {
	floor := place.Floor(s.Floor)
	return strings.TrimPrefix(floorName(place, floor)+":", ":") + labelOf(floor, s.At)
}

// footing returns where a player stands who says that they are at a spot, which may be an item or a person.
func (g guide) footing(place *pokemon.Place, s spot) spot {
	floor := place.Floor(s.Floor)
	l, _ := landmarkAt(floor, s.At)
	if l.Name != "" && l.Kind != pokemon.Landing && !l.IsWay() && floor.Under(g.Facts).Letter(s.At) == pokemon.Wall {
		var usual []pokemon.Cell
		for _, j := range place.Journeys {
			if j.From.Floor == s.Floor {
				usual = append(usual, j.From.At)
			}
		}
		s.At = standingBeside(floor.Under(g.Facts), s.At, usual)
	}
	return s
}

// withOptions lays a request's trip, given, to and from over a guide.
func (g guide) withOptions(place *pokemon.Place, r request) (guide, error) {
	if r.trip != "" {
		j, err := findNamed(titleOf(place.PlaceEntry), place.Journeys, journeyName, r.trip)
		if err != nil {
			return g, err
		}
		g = newGuide(place, j)
	}
	meant := findFloor(place, r.level)
	if r.to != "" {
		to, err := findSpot(place, meant, toKey, r.to)
		if err != nil {
			return g, err
		}
		facts := g.Facts
		if g = g.aimingAt(to); r.trip != "" { // a journey has its own facts
			g.Facts = facts
		}
	}
	if r.given != "" {
		facts, err := readFacts(r.given)
		if err != nil {
			return g, err
		}
		g.Facts, g.Unsure = facts, nil
		g.Lacks = slices.DeleteFunc(slices.Clone(pokemon.Skills), func(skill string) bool { return facts[skill] > 0 })
	}
	if r.from != "" {
		from, err := findSpot(place, meant, fromKey, r.from)
		if err != nil {
			return g, err
		}
		g = g.standingAt(g.footing(place, from))
	}
	return g, nil
}

const noFacts = "none"

// readFacts reads such as "surf, cut, switch=1". Whether a place has them is for its puzzle to say.
func readFacts(typed string) (pokemon.Facts, error) {
	facts := pokemon.Facts{}
	if typed = strings.ToLower(typed); typed == noFacts {
		return facts, nil
	}
	for item := range strings.SplitSeq(typed, ",") {
		name, number, hasValue := strings.Cut(item, "=")
		value, err := strconv.Atoi(strings.TrimSpace(number))
		if !hasValue {
			value, err = 1, nil
		}
		name = strings.Join(strings.Fields(name), "-")
		if earlier, again := facts[name]; err != nil || name == "" || again && earlier != value {
			return nil, solvers.Invalid("given has %s, but must name each skill or fact once, as in surf,cut,switch=1; or be none", solvers.Quote(item))
		}
		facts[name] = value
	}
	return facts, nil
}

// formatFacts is the inverse of readFacts.
func formatFacts(facts pokemon.Facts) string {
	facts = facts.With(nil)
	items := namesOf(slices.Sorted(maps.Keys(facts)), func(name string) string {
		return strings.TrimSuffix(name+"="+strconv.Itoa(facts[name]), "=1")
	})
	return cmp.Or(strings.Join(items, ","), noFacts)
}
