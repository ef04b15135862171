package pokemon

import (
	"slices"
	"strings"

	"hintline/games"
	"hintline/games/internal/sentence"
	"hintline/games/text"
	"hintline/solvers/pokemon"
)

// suggest completes an option from what the others say.
func suggest(option string, given games.Options) (all []games.Suggestion) {
	const longest = 100 // of a suggestion's label or value
	typed := strings.TrimSpace(given[option])
	if text.Length(typed) > longest {
		return nil
	}
	offer := func(label, value string) {
		if text.Length(label) <= longest && text.Length(value) <= longest && !slices.ContainsFunc(all, func(s games.Suggestion) bool { return s.Value == value }) {
			all = append(all, games.Suggestion{Label: label, Value: value})
		}
	}
	add := func(label, value string) {
		if hasWords(label, typed) {
			offer(label, value)
		}
	}
	versions := sentence.ParseVersions(given[versionKey])
	floor, places := meantBy(given[placeKey], versions)
	switch option {
	case placeKey:
		suggestPlaces(typed, versions, offer)
	case versionKey:
		// A short form, or a version that the atlas lacks, is the player's own all the same.
		if named := sentence.ParseVersions(typed); len(named) > 0 {
			offer(named.String(), named.String())
		}
		_, places = meantBy(given[placeKey], nil)
		for _, p := range pokemon.Places() {
			if len(places) == 0 || p.Name == places[0].Name {
				for _, version := range p.Versions {
					add(version, version)
				}
			}
		}
	case tripKey:
		if floor != nil {
			for _, trip := range floor.Trips {
				add(trip.Name, trip.Name)
			}
		}
		for _, place := range places {
			for _, j := range place.Journeys {
				add(j.Name, j.Name)
			}
		}
	case givenKey:
		suggestFacts(typed, places, offer)
	default:
		// What was typed comes first if it is a cell, so that Enter keeps it.
		if cell, ok := pokemon.ParseCell(typed[strings.LastIndex(typed, ":")+1:]); ok {
			offer(typed, typed[:strings.LastIndex(typed, ":")+1]+cell.String())
		}
		if floor != nil {
			for _, l := range landmarksOf(floor) {
				add(l.Name, l.Name)
			}
		}
		for _, place := range places {
			for _, f := range place.Floors {
				for _, l := range landmarksOf(f) {
					name := strings.TrimPrefix(floorName(place, f)+": "+l.Name, ": ")
					add(name, name)
				}
			}
		}
	}
	return all
}

// meantBy returns the floor and the places that the place option may mean.
func meantBy(typed string, versions pokemon.Versions) (floor *pokemon.Floor, places []*pokemon.Place) {
	id := strings.ToLower(strings.TrimSpace(typed))
	if floor = pokemon.FindFloor(id); pokemon.FindPlace(id) != nil {
		return floor, []*pokemon.Place{pokemon.FindPlace(id)}
	} else if floor != nil {
		return floor, nil
	}
	wish, _ := sentence.Read(typed)
	versions = slices.Concat(versions, wish.Versions)
	for _, p := range pokemon.Places() {
		if wish.Names(p.Name) && (len(versions) == 0 || p.Versions.Meets(versions)) {
			places = append(places, pokemon.FindPlace(p.ID))
		}
	}
	return nil, places
}

// suggestPlaces puts whole places before their floors.
func suggestPlaces(typed string, versions pokemon.Versions, offer func(label, value string)) {
	wish, isOurs := sentence.Read(typed)
	if floor := pokemon.FindFloor(typed); floor != nil {
		offer(floor.Title(), typed)
	} else if isOurs && wish.Places != nil && pokemon.FindPlace(typed) == nil {
		offer(typed, typed) // first, so that Enter keeps the whole sentence
	}
	versions = slices.Concat(versions, wish.Versions)
	suits := func(v pokemon.Versions) bool { return len(versions) == 0 || v.Meets(versions) }
	for _, p := range pokemon.Places() {
		if suits(p.Versions) && (hasWords(titleOf(p)+" "+p.ID, typed) || wish.Names(p.Name)) {
			offer(titleOf(p), p.ID)
		}
	}
	for _, f := range pokemon.Floors() {
		if title := f.Place + inBrackets(f.Versions.String()); f.HasTrips && typed != "" && suits(f.Versions) && hasWords(title+" "+f.ID, typed) {
			offer(title, f.ID)
		}
	}
}

// suggestFacts completes the last item of a list.
func suggestFacts(typed string, places []*pokemon.Place, offer func(label, value string)) {
	cut := strings.LastIndex(typed, ",") + 1
	earlier, last := typed[:cut], typed[cut:]
	add := func(item, meaning string) {
		if hasWords(item, last) && !slices.Contains(strings.Split(earlier, ","), item) {
			offer(earlier+item+inBrackets(meaning), earlier+item)
		}
	}
	if earlier == "" {
		add(noFacts, "")
	}
	for _, skill := range skills {
		if len(places) == 0 || slices.ContainsFunc(places, skill.isOfUseIn) {
			add(skill.name, "")
		}
	}
	for _, place := range places {
		for _, fact := range place.Facts {
			for value, answer := range fact.Values[1:] {
				add(formatFacts(pokemon.Facts{fact.Name: value + 1}), answer)
			}
		}
	}
}
