package pokemon

import (
	"slices"
	"strings"

	"hintline/games"
	"hintline/games/internal/atlas"
	"hintline/games/text"
	"hintline/solvers/pokemon"
)

// suggest completes an option from what the others say.
func suggest(option string, given games.Options) []games.Suggestion {
	const longest = 100 // of a suggestion's label or value
	typed := strings.TrimSpace(given[option])
	if text.Length(typed) > longest {
		return nil
	}
	versions := atlas.ParseVersions(given[versionKey])
	if option == placeKey {
		return suggestPlaces(typed, versions)
	}
	var all []games.Suggestion
	floors := floorsMeant(given[placeKey], versions, option != versionKey)
	add := func(label, value string) {
		if hasWords(label, typed) && !slices.ContainsFunc(all, func(s games.Suggestion) bool { return s.Value == value }) {
			all = append(all, games.Suggestion{Label: label, Value: value})
		}
	}
	if cell, ok := pokemon.ParseCell(typed); ok && (option == fromKey || option == toKey) {
		add(typed, cell.String()) // first, so that Enter keeps it
	}
	for _, floor := range floors {
		switch option {
		case versionKey:
			for _, version := range floor.Versions {
				add(version, version)
			}
		case tripKey:
			for _, trip := range floor.Trips {
				add(trip.Name, trip.Name)
			}
		default:
			for _, l := range landmarksOf(floor) {
				add(l.Name, l.Name)
			}
		}
	}
	// A short form, or a version that the atlas lacks, is the player's own all the same.
	if named := atlas.ParseVersions(typed); option == versionKey && len(named) > 0 && text.Length(named.String()) <= longest {
		all = slices.DeleteFunc(all, func(s games.Suggestion) bool { return s.Value == named.String() })
		all = slices.Insert(all, 0, games.Suggestion{Label: named.String(), Value: named.String()})
	}
	return all
}

// floorsMeant returns the floors that the place option may mean. If exact is false, its whole area's will do.
func floorsMeant(place string, versions pokemon.Versions, exact bool) (floors []*pokemon.Floor) {
	switch floor := atlas.Find(strings.ToLower(strings.TrimSpace(place))); {
	case floor != nil && exact && atlas.Twin(floor, versions) != nil:
		return []*pokemon.Floor{atlas.Twin(floor, versions)}
	case floor != nil && exact:
		return []*pokemon.Floor{floor}
	case floor != nil:
		return atlas.AreaOf(floor).Floors(nil)
	case place == "" && !exact:
		return atlas.Floors()
	}
	wish := atlas.Understand(place)
	if versions = slices.Concat(versions, wish.Versions); !exact {
		versions = nil
	}
	for _, area := range wish.Areas {
		floors = append(floors, area.Floors(versions)...)
	}
	return floors
}

// suggestPlaces puts areas before floors, since an area asks for the version and a floor takes it for granted.
func suggestPlaces(typed string, versions pokemon.Versions) (all []games.Suggestion) {
	wish := atlas.Understand(typed)
	if wish.Sure && atlas.Find(typed) == nil {
		all = append(all, games.Suggestion{Label: typed, Value: typed}) // first, so that Enter keeps the whole sentence
	}
	versions = slices.Concat(versions, wish.Versions)
	for _, area := range areasIn(versions) {
		if hasWords(area.Name, typed) && !strings.EqualFold(area.Name, typed) {
			all = append(all, games.Suggestion{Label: area.Name, Value: area.Name})
		}
	}
	for _, floor := range atlas.Floors() {
		named := typed != "" && hasWords(floor.Title()+" "+floor.ID, typed) || wish.Sure && slices.Contains(wish.Areas, atlas.AreaOf(floor))
		if suggestion := (games.Suggestion{Label: floor.Title(), Value: floor.ID}); floor.ID == typed {
			all = slices.Insert(all, 0, suggestion)
		} else if named && (len(versions) == 0 || floor.Versions.Meets(versions)) {
			all = append(all, suggestion)
		}
	}
	return all
}

// related leads from one of the ice maze's rinks to its whole floor, and to other versions'.
func related(title string) []games.Link {
	wish := atlas.Understand(title)
	if len(wish.Areas) != 1 {
		return nil
	}
	area := wish.Areas[0]
	links := []games.Link{requestOf(wish).link("whole-floor", "Whole floor")}
	if len(area.Versions()) > len(wish.Versions) {
		links = append(links, request{areas: []string{area.Name}}.link("version", "Another version"))
	}
	return links
}
