package pokemon

import (
	"fmt"
	"slices"
	"strings"

	"hintline/games"
	"hintline/games/internal/atlas"
	"hintline/solvers"
)

// A sighting is a floor that a picture may show, and where the player stands if it shows that.
type sighting struct {
	floor *atlas.Floor
	at    *atlas.Cell
}

func (s sighting) String() string {
	if s.at == nil {
		return s.floor.ID
	}
	return s.floor.ID + "@" + s.at.String()
}

func (s sighting) cell() string {
	_, label, _ := strings.Cut(s.String(), "@")
	return label
}

// seen returns the request for a picture that may show any of some sightings, or none, and the words that came with it.
func seen(words string, sightings ...sighting) games.Query {
	wish := atlas.Understand(words)
	o := orderOf(wish)
	if len(sightings) == 0 && !wish.Sure {
		return o.with(becauseKey, seenNothing).query()
	}
	var list []string
	for _, s := range sightings {
		list = append(list, s.String())
	}
	if !wish.Sure {
		o = o.with(areaKey, "")
	}
	if len(sightings) > 0 {
		var areas []*atlas.Area
		for _, s := range sightings {
			areas = append(areas, s.floor.Area())
		}
		o[wantKey] = atlas.FindLandmark(words, areas)
	}
	return o.with(seenKey, strings.Join(list, " "), askKey, "", becauseKey, "").query()
}

func readSightings(typed string) (sightings []sighting, err error) {
	const maxSightings = 8
	for word := range strings.FieldsSeq(typed) {
		id, label, placed := strings.Cut(word, "@")
		s := sighting{floor: atlas.Find(id)}
		if at, ok := atlas.ParseCell(label); ok {
			s.at = &at
		}
		if s.floor == nil || placed && s.at == nil || len(sightings) == maxSightings {
			return nil, solvers.Invalid("seen has %s, but must be at most %d floors, each perhaps with a cell after an @", solvers.Quote(word), maxSightings)
		}
		sightings = append(sightings, s)
	}
	return sightings, nil
}

// resolveSightings takes the one sighting that suits the order's words, or asks which.
func resolveSightings(o order) (games.OldPuzzle, error) {
	sightings, err := readSightings(o[seenKey])
	if err != nil {
		return nil, err
	}
	narrow := func(keep func(sighting) bool) bool {
		kept := slices.DeleteFunc(slices.Clone(sightings), func(s sighting) bool { return !keep(s) })
		if len(kept) > 0 {
			sightings = kept
		}
		return len(kept) > 0
	}
	named := o.versions()
	agrees := len(named) == 0 || narrow(func(s sighting) bool { return s.floor.Versions.Meets(named) })
	narrow(func(s sighting) bool { return strings.Contains(o[areaKey], s.floor.Area().Name) })
	if agrees && len(sightings) == 1 {
		return resolveSighting(o, sightings[0])
	}

	q := &question{order: o, words: games.Description{Headline: "Which of these is it?", Figures: "Your picture fits each of them."}}
	if !agrees {
		q.words = games.Description{
			Headline: "Your picture does not look like " + strings.Join(named, " or "),
			Figures:  "It fits what is below. A route for one version may not work in another.",
		}
	}
	// A phone cuts a long label, so it holds only what differs.
	differ := func(part func(sighting) string) bool {
		return !agrees || slices.ContainsFunc(sightings, func(s sighting) bool { return part(s) != part(sightings[0]) })
	}
	placesDiffer, cellsDiffer := differ(func(s sighting) string { return s.floor.Place }), differ(sighting.cell)
	if !placesDiffer {
		q.title, q.words.Figures = sightings[0].floor.Place, "Your picture shows "+sightings[0].floor.Place+", and fits each of them."
	}
	var labels []string
	for i, s := range sightings {
		label := s.floor.Versions.String()
		if placesDiffer {
			label = s.floor.Title()
		}
		if cellsDiffer && s.at != nil {
			label += ", at " + s.cell()
		}
		chosen := o.with(seenKey, s.String())
		if !agrees {
			chosen[versionKey] = ""
		}
		labels, q.links.Buttons = append(labels, label), append(q.links.Buttons, chosen.link(fmt.Sprint("seen-", i), label))
	}
	q.choices = strings.Join(labels, "; ") + "."
	q.links.Menus = []games.LinkMenu{areaMenu(o.only(versionKey), "None of these", atlas.Areas())}
	return q, nil
}

func resolveSighting(o order, s sighting) (games.OldPuzzle, error) {
	o = o.with(seenKey, "", areaKey, "", levelKey, "", placeKey, s.floor.ID, versionKey, o.versions().And(s.floor.Versions).String())
	switch {
	case o[fromKey] != "": // the player's own word comes first
	case s.at == nil || !s.floor.Inside(*s.at) || !canStartOn(s.floor.Letter(*s.at)):
		o = o.with(askKey, fromKey, becauseKey, seenFloor)
	case hasSections(s.floor) && sectionAt(s.floor, *s.at) != nil:
		o = o.with(tripKey, sectionAt(s.floor, *s.at).Name, toKey, "", becauseKey, seenOnThinIce)
	default:
		o = o.with(fromKey, s.at.String(), becauseKey, seenHere)
	}
	return resolveFloor(o, s.floor)
}

// sectionAt returns the trip over the thin ice that a cell is on or on the stairs to, if it is past the first of it.
func sectionAt(floor *atlas.Floor, at atlas.Cell) *atlas.Trip {
	first := floor.Trips[0].Crack
	if at.Row > first[len(first)-1].Row {
		return nil
	}
	for i, trip := range floor.Trips {
		if trip.Crack[0].Row <= at.Row {
			return &floor.Trips[i]
		}
	}
	return nil
}
