package pokemon

import (
	"fmt"
	"slices"
	"strings"

	"hintline/games"
	"hintline/games/internal/atlas"
	"hintline/games/text"
	"hintline/solvers"
	"hintline/solvers/pokemon"
)

// question completes a question about a request that lacks something, or that the atlas cannot meet.
// The advice says how to go on without buttons.
func (r request) question(title string, q games.View, advice string) *games.Question {
	headline := q.Headline
	if !strings.HasSuffix(headline, "?") {
		headline += "."
	}
	refusal := strings.TrimSuffix(strings.Join(nonEmpty(headline, q.Figures, remarks[r.because], advice), " "), ".")
	q.Details = nonEmpty(append([]string{remarks[r.because]}, q.Details...)...)
	return &games.Question{State: r.String(), Title: title, View: q, Refusal: refusal}
}

func inWords(versions pokemon.Versions) string { return text.Join(versions, "and") }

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

const typeAdvice = "If you type the floor, I will solve it."

// areaMenu offers areas, in the request's versions.
func areaMenu(r request, prompt string, areas []*atlas.Area) games.LinkMenu {
	menu := games.LinkMenu{Prompt: prompt}
	for _, area := range areas {
		key := strings.Join(text.Keywords(area.Name), "")
		r.areas, r.ask, r.because = []string{area.Name}, "", ""
		menu.Links = append(menu.Links, r.link("in-"+key[:min(len(key), 13)], area.Name))
	}
	return menu
}

// areasIn returns those that the atlas has for any of some versions, or for any at all.
func areasIn(versions pokemon.Versions) []*atlas.Area {
	return slices.DeleteFunc(atlas.Areas(), func(a *atlas.Area) bool { return len(a.Floors(versions)) == 0 })
}

func areaNames(areas []*atlas.Area) (names []string) {
	for _, area := range areas {
		names = append(names, area.Name)
	}
	return names
}

// askArea asks which of some areas is meant, or with none, which of the atlas's.
func askArea(r request, areas []*atlas.Area) *games.Question {
	r.ask = placeKey
	q := games.View{Description: games.Description{Headline: "Where are you stuck?"}}
	versions := r.versions()
	switch {
	case r.because == seenNothing:
		q.Headline = "No floor or maze was found in this picture"
		if len(areas) == 0 {
			areas = atlas.Areas()
		}
	case len(areas) > 0:
		if r.because == unknownPlace {
			r.because = ""
		}
		q.Figures = "It may be " + text.Join(areaNames(areas), "or") + "."
	case len(versions) > 0 && len(areasIn(versions)) > 0:
		areas = areasIn(versions)
		q.Figures = "For " + inWords(versions) + " the atlas has " + text.Join(areaNames(areas), "and") + "."
	case len(versions) > 0:
		q.Headline = "The atlas has no floors of " + text.Join(versions, "or")
		q.Figures, q.Links.Buttons = typeAdvice, []games.Link{typeFloor()}
		return r.question("", q, "")
	default:
		areas = atlas.Areas()
		q.Figures = "The atlas has " + text.Join(areaNames(areas), "and") + "."
	}
	q.Links = games.Links{Menus: []games.LinkMenu{areaMenu(r, "Which place?", areas)}, Buttons: []games.Link{typeFloor()}}
	return r.question("", q, "Name a place, or type the floor.")
}

func versionLinks(r request, editions []pokemon.Versions) (links []games.Link) {
	for _, edition := range editions {
		links = append(links, r.inVersions(edition).asking(r.askAfterVersion()).link("v-"+edition[0], strings.Join(edition, " / ")))
	}
	return links
}

// askAfterVersion is what is left to ask once the version is known.
func (r request) askAfterVersion() string {
	if r.ask == versionKey {
		return ""
	}
	return r.ask
}

func editionNames(editions []pokemon.Versions) string {
	var names []string
	for _, edition := range editions {
		names = append(names, edition.String())
	}
	return text.Join(names, "and")
}

func askVersion(r request, area *atlas.Area, editions []pokemon.Versions) *games.Question {
	var q games.View
	q.Description = games.Description{
		Headline: "Which version are you playing?",
		Figures:  fmt.Sprintf("%s is not the same in all. The atlas has it for %s.", area.Name, editionNames(editions)),
	}
	q.Links.Buttons = versionLinks(r, editions)
	if lacking := area.Lacking(); len(lacking) > 0 && r.place == "" {
		q.Links.Buttons = append(q.Links.Buttons, r.inVersions(lacking).asking("").link("v-other", "Another version"))
	}
	return r.question(area.Name, q, "Name yours.")
}

// sayLacking names what the atlas lacks. It offers no other version's floor in its place.
func sayLacking(r request, area *atlas.Area, what string) *games.Question {
	var q games.View
	q.Description = games.Description{Headline: "The atlas lacks " + what, Figures: typeAdvice}
	q.Links.Buttons = []games.Link{typeFloor()}
	q.Links.Buttons[0].Primary = true
	versions := r.versions()
	if len(versions) == 0 && len(area.Editions()) == 0 {
		versions = area.Lacking()
	}
	if len(versions) > 4 {
		q.Details = []string{"It lacks it for " + inWords(versions) + "."}
	} else if len(versions) > 0 {
		q.Headline += " in " + inWords(versions)
	}
	if floors := area.Floors(versions); len(floors) > 0 && what != area.Name {
		var places []string
		for _, floor := range floors {
			places = append(places, floor.Place)
		}
		q.Details = append(q.Details, "It has "+strings.Join(slices.Compact(places), "; ")+".")
		q.Links.Buttons = append(q.Links.Buttons, request{areas: []string{area.Name}, version: r.version}.link("area", "The floors that it has"))
	} else if editions := area.Editions(); len(editions) > 0 {
		q.Details = append(q.Details, "It has "+area.Name+" only for "+editionNames(editions)+", whose routes may not work in yours.")
		q.Links.Buttons = append(q.Links.Buttons, request{areas: []string{area.Name}, ask: versionKey}.link("version", "I play one of those"))
	}
	if others := areasIn(r.versions()); len(others) > 0 {
		q.Links.Menus = []games.LinkMenu{areaMenu(request{version: r.version}, "Another place", others)}
	}
	return r.question(area.Name, q, "Its letters are in the help of the pokemon command.")
}

// askFloor is for a request whose trip or cells suit several of an area's floors.
func askFloor(r request, area *atlas.Area, floors []*pokemon.Floor) *games.Question {
	q := games.View{Description: games.Description{Headline: "Which floor are you on?", Figures: area.Name + " has several."}}
	var ids []string
	for i, floor := range floors {
		q.Links.Buttons = append(q.Links.Buttons, r.onFloor(floor).link(fmt.Sprint("floor-", i), floor.Place))
		ids = append(ids, floor.ID)
	}
	return r.question(area.Name, q, "Name one: "+text.Join(ids, "or")+".")
}

// askOnFloor asks with the labelled picture of a floor.
func askOnFloor(r request, floor *pokemon.Floor) (*trip, *games.Question, error) {
	var (
		q    games.View
		here *pokemon.Cell
	)
	if r.from != "" {
		from, err := findStart(floor, r.from)
		if err != nil {
			return nil, nil, err
		}
		if !canStartOn(pokemon.GroundOf(floor.Letter(from))) {
			return nil, nil, cannotStart(floor, from)
		}
		here = &from
	}
	const byNumber = "Pick a landmark by its number in the picture, or type any cell."
	switch ask := r.ask; {
	case ask == placeKey:
		return nil, askArea(request{version: r.version}, nil), nil
	case ask == versionKey:
		return resolveArea(request{areas: []string{atlas.AreaOf(floor).Name}, ask: versionKey}, atlas.AreaOf(floor))
	case ask == droppedKey && shafts[floor.ID] != nil:
		q.Description = games.Description{Headline: "Which holes have a boulder down them?", Figures: "I take the other boulders to be in their first places."}
		q.Links.Menus = []games.LinkMenu{droppedMenu(r, floor)}
	case ask == toKey && here != nil:
		q.Description = games.Description{Headline: "Where to?", Figures: byNumber, Details: []string{"You are at " + nameOf(floor, *here) + "."}}
		q.Links.Buttons = []games.Link{cellForm(r.aiming(r.trip, ""), "Type a cell", toKey)}
		if menu := whereTo(r, floor, *here); len(menu.Links) > 0 {
			q.Links.Menus = []games.LinkMenu{menu}
		}
	case ask != "":
		q.Description = games.Description{Headline: "Where are you?", Figures: byNumber}
		anywhere := r
		anywhere.from = ""
		q.Links = games.Links{Menus: []games.LinkMenu{whereAreYou(r, floor)}, Buttons: []games.Link{cellForm(anywhere, "Type a cell", fromKey)}}
	default:
		q.Description = games.Description{Headline: "Which trip?", Figures: "Pick one, or say where you are.", Details: nonEmpty(floor.Note)}
		trips := games.LinkMenu{Prompt: "Which trip?"}
		for i, trip := range floor.Trips {
			trips.Links = append(trips.Links, r.aiming(trip.Name, r.to).link(fmt.Sprint("trip-", i), text.Capitalised(trip.Name)))
		}
		start := r.or(waysAcross(floor)[0].request()).link("start", "The way through")
		start.Primary = true
		q.Links = games.Links{Menus: []games.LinkMenu{trips, whereAreYou(r, floor)}, Buttons: []games.Link{start, cellForm(r, "Type a cell", fromKey)}}
	}
	question := r.question(floor.Title(), q, "")
	question.Summary, question.Listing, question.JSON = sizeOf(floor).Label, listFloor(floor), floorMembers(floor)
	if r.ask != toKey {
		here = nil
	}
	question.Draw = func(title string) (games.Picture, error) { return drawLandmarks(title, floor, here) }
	return nil, question, nil
}

// droppedMenu offers every set of Ice Path's holes.
func droppedMenu(r request, floor *pokemon.Floor) games.LinkMenu {
	menu := games.LinkMenu{Prompt: "Which have dropped?"}
	holes := shafts[floor.ID]
	for set := range 1 << len(holes) {
		var names, drops []string
		for i, hole := range holes {
			if set>>i&1 != 0 {
				names, drops = append(names, hole.name+" ("+hole.drop[strings.Index(hole.drop, ">")+1:]+")"), append(drops, hole.drop)
			}
		}
		label := "None"
		if set > 0 {
			label = text.Capitalised(text.Join(names, "and"))
		}
		way := waysAcross(floor)[0]
		chosen := r.asking("").aiming(way.trip, way.to)
		chosen.after = nil
		chosen.dropped, _ = readDrops(strings.Join(drops, " "))
		menu.Links = append(menu.Links, chosen.link(fmt.Sprint("dropped-", set), label))
	}
	slices.SortStableFunc(menu.Links, func(a, b games.Link) int { return strings.Count(a.Label, "(") - strings.Count(b.Label, "(") })
	return menu
}

// listFloor lists the floor's trips and landmarks.
func listFloor(floor *pokemon.Floor) string {
	lines := append(nonEmpty(floor.Title(), floor.Note), "", "Trips:")
	for _, trip := range floor.Trips {
		lines = append(lines, "  "+trip.Name)
	}
	lines = append(lines, "", "Landmarks:")
	for _, l := range floor.Landmarks {
		lines = append(lines, fmt.Sprintf("  %-4s  %s", l.At, l.Name))
	}
	return strings.Join(lines, "\n") + "\n"
}

// floorMembers lists the same for --json.
func floorMembers(floor *pokemon.Floor) any {
	type landmark struct {
		Name string       `json:"name"`
		At   pokemon.Cell `json:"at"`
	}
	members := struct {
		Landmarks []landmark `json:"landmarks"`
		Place     string     `json:"place"`
		Trips     []string   `json:"trips"`
		Versions  []string   `json:"versions"`
	}{Place: floor.ID, Versions: floor.Versions}
	for _, trip := range floor.Trips {
		members.Trips = append(members.Trips, trip.Name)
	}
	for _, l := range floor.Landmarks {
		members.Landmarks = append(members.Landmarks, landmark{l.Name, l.At})
	}
	return members
}
