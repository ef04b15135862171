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

// resolveNames narrows what a sentence named down to one place. Where that would take a guess, it asks.
func resolveNames(r request) (puzzle, *games.Question, error) {
	if r.ask == placeKey || len(r.areas) == 0 {
		return nil, askPlace(r), nil
	}
	return resolveAmong(r, slices.DeleteFunc(slices.Clone(pokemon.Places()), func(p pokemon.PlaceEntry) bool { return !slices.Contains(r.areas, p.Name) }))
}

func resolveAmong(r request, places []pokemon.PlaceEntry) (puzzle, *games.Question, error) {
	named, title := r.versions(), text.Join(r.areas, "or")
	places = slices.DeleteFunc(places, func(p pokemon.PlaceEntry) bool { return len(named) > 0 && !p.Versions.Meets(named) })
	if len(places) == 0 {
		return nil, sayLacking(r, title), nil
	}
	if len(places) > 1 || r.ask == versionKey {
		view := games.View{Description: games.Description{Headline: "Which version are you playing?"}}
		differ := slices.ContainsFunc(places, func(p pokemon.PlaceEntry) bool { return nameWithPart(p) != nameWithPart(places[0]) })
		var links []games.Link
		for _, p := range places {
			chosen := r.asking("").inVersions(p.Versions)
			if differ {
				chosen.areas, chosen.place, view.Headline = nil, p.ID, "Which of these is it?"
				links = append(links, chosen.link(keyOf("in-", p.ID), titleOf(p)))
			} else {
				view.Links.Buttons = append(view.Links.Buttons, chosen.link(keyOf("v-", p.Versions[0]), strings.Join(p.Versions, " / ")))
			}
		}
		view.Figures, view.Links.Menus = "The atlas has "+text.Join(namesOf(places, titleOf), "and")+".", menusOf("Place", links)
		return nil, r.question(title, view, "Name one."), nil
	}
	place := pokemon.FindPlace(places[0].ID)
	if r.trip != "" && len(matching(place.Journeys, journeyName, r.trip)) == 0 {
		for _, floor := range place.Floors {
			if len(matching(floor.Trips, tripName, r.trip)) > 0 && cmp.Or(findFloor(place, r.level), floor) == floor {
				r.place = floor.ID
				return resolveFloor(r, pokemon.FindFloor(floor.ID))
			}
		}
	}
	g := newGuide(place, place.Journeys[0]).because(r.because)
	if to, err := findSpot(place, nil, toKey, r.want); r.want != "" && err == nil && to != g.To {
		g = g.aimingAt(to)
	}
	if floor := findFloor(place, r.level); floor != nil && r.from == "" && floor.ID != g.From.Floor {
		g.Ask, g.Floor = askSpot, floor.ID
	}
	g, err := g.withOptions(place, r)
	if err != nil {
		return nil, nil, err
	}
	return g.resolve()
}

// question completes a question about a request that lacks something. The advice says how to go on without buttons.
func (r request) question(title string, view games.View, advice string) *games.Question {
	refusal := strings.Join(nonEmpty(strings.Replace(view.Headline+".", "?.", "?", 1), view.Figures, remarks[r.because], advice), " ")
	view.Details = nonEmpty(append([]string{remarks[r.because]}, view.Details...)...)
	return &games.Question{State: r.String(), Title: title, View: view, Refusal: strings.TrimSuffix(refusal, ".")}
}

// askPlace asks for the version, and then for one of its places.
func askPlace(r request) *games.Question {
	view := games.View{Description: games.Description{Headline: "Where are you stuck?", Figures: "Pick from the list, or tell me the place and your version."}}
	if r.because == seenNothing {
		view.Headline = "No floor or maze was found in your picture"
	}
	var links []games.Link
	prompt, named := "Your version", r.versions()
	for _, version := range atlas.AllVersions() {
		if len(named) != 1 && slices.ContainsFunc(pokemon.Places(), func(p pokemon.PlaceEntry) bool { return slices.Contains(p.Versions, version) }) {
			links = append(links, request{version: version}.link(keyOf("v-", version), version))
		}
	}
	for _, p := range pokemon.Places() {
		if len(named) == 1 && p.Versions.Meets(named) {
			prompt, links = "Place", append(links, request{place: p.ID}.link(keyOf("in-", p.ID), nameWithPart(p)))
		}
	}
	view.Links = games.Links{Menus: menusOf(prompt, links), Buttons: []games.Link{typeFloor()}}
	return r.question("", view, "Name one, such as \"Ice Path in Crystal\".")
}

// askVersion is for a floor that is not the same in all the versions that were named.
func askVersion(r request, title string, twins []pokemon.FloorEntry) *games.Question {
	view := games.View{Description: games.Description{Headline: "Which version are you playing?"}}
	for _, twin := range twins {
		versions := twin.Versions.And(r.versions())
		view.Links.Buttons = append(view.Links.Buttons, r.inVersions(versions).link(keyOf("v-", versions[0]), strings.Join(versions, " / ")))
	}
	return r.question(title, view, "Name yours.")
}

// sayLacking names what the atlas lacks. It offers no other version's place instead.
func sayLacking(r request, what string) *games.Question {
	view := games.View{Description: games.Description{Headline: "The atlas lacks " + what, Figures: "If you type the floor, I will solve it."}}
	if named := r.versions(); len(named) > 0 {
		view.Headline += " in " + text.Join(named, "and")
	}
	view.Links.Buttons = []games.Link{typeFloor(), request{version: r.version}.link("area", "Another place")}
	return r.question(what, view, "Its letters are in the help of the pokemon command.")
}

// typeFloor offers the form for a floor that the atlas lacks.
func typeFloor() games.Link {
	return games.Link{
		Key: "type", Label: "Type a floor", Prompt: "Type a floor, a row a line",
		Fields: []games.Field{
			{Name: "floor", Label: "S start, F finish, . ice, ~ land, # wall", Multiline: true,
				Description: "H hole, T thin ice, P boulder, K ice block, U D L R ledges, ^ v < > arrows, + stop"},
			{Name: "goal", Label: "What must be done?", Value: "finish", Choices: []games.Suggestion{
				{Label: "Reach F", Value: "finish"}, {Label: "Crack all the thin ice", Value: crackKey}, {Label: "Fill every hole", Value: fillKey},
			}},
		},
		Follow: func(entered games.Options) (games.Query, error) {
			floor := text.Clean(entered["floor"])
			if strings.TrimSpace(floor) == "" {
				return games.Query{}, solvers.Invalid("the floor is empty; write rows such as S..# and #..F")
			}
			if goal := entered["goal"]; goal == crackKey || goal == fillKey {
				floor += "\n" + goal + ": " + all
			}
			return games.Query{Game: gameName, Text: floor}, nil
		},
	}
}

// related leads from one of the ice maze's rinks to its whole place, and to other versions'.
func related(title string) []games.Link {
	r := requestOf(atlas.Understand(title))
	if len(r.areas) != 1 {
		return nil
	}
	links := []games.Link{request{areas: r.areas, version: r.version}.link("whole-floor", "Whole place")}
	if slices.ContainsFunc(pokemon.Places(), func(p pokemon.PlaceEntry) bool { return p.Name == r.areas[0] && !p.Versions.Meets(r.versions()) }) {
		links = append(links, request{areas: r.areas}.link("version", "Another version"))
	}
	return links
}
