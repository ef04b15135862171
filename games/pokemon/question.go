package pokemon

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"hintline/games"
	"hintline/games/internal/atlas"
	"hintline/games/text"
	"hintline/solvers"
)

// A question is an order that lacks something, or that the atlas cannot meet.
type question struct {
	order   order
	title   string
	words   games.Description
	choices string // how to go on without buttons
	links   games.Links
}

func (q *question) Asks() bool       { return true }
func (q *question) Text() string     { return q.order.String() }
func (q *question) Title() string    { return q.title }
func (q *question) Size() games.Size { return games.Size{} }

func (q *question) Links(games.Job, games.OldAnswer) games.Links { return q.links }

func (q *question) Describe(games.Job, games.OldAnswer) games.Description {
	words := q.words
	words.Details = nonEmpty(append([]string{remarks[q.order[becauseKey]]}, words.Details...)...)
	return words
}

// Print is empty, so that the command line gives Solve's error.
func (q *question) Print(games.Job, games.OldAnswer) string { return "" }

func (q *question) Solve(context.Context, games.Job) (games.OldAnswer, error) {
	headline := q.words.Headline
	if !strings.HasSuffix(headline, "?") {
		headline += "."
	}
	lines := nonEmpty(headline, q.words.Figures, remarks[q.order[becauseKey]], q.choices)
	return games.OldAnswer{}, solvers.Invalid("%s", strings.TrimSuffix(strings.Join(lines, " "), "."))
}

func inWords(versions atlas.Versions) string { return text.Join(versions, "and") }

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

// areaMenu offers areas, in the order's versions.
func areaMenu(o order, prompt string, areas []*atlas.Area) games.LinkMenu {
	menu := games.LinkMenu{Prompt: prompt}
	for _, area := range areas {
		key := strings.Join(text.Keywords(area.Name), "")
		chosen := o.with(areaKey, area.Name, askKey, "", becauseKey, "")
		menu.Links = append(menu.Links, chosen.link("in-"+key[:min(len(key), 13)], area.Name))
	}
	return menu
}

// areasIn returns those that the atlas has for any of some versions, or for any at all.
func areasIn(versions atlas.Versions) []*atlas.Area {
	return slices.DeleteFunc(atlas.Areas(), func(a *atlas.Area) bool { return len(a.Floors(versions)) == 0 })
}

func areaNames(areas []*atlas.Area) (names []string) {
	for _, area := range areas {
		names = append(names, area.Name)
	}
	return names
}

// askArea asks which of some areas is meant, or with none, which of the atlas's.
func askArea(o order, areas []*atlas.Area) *question {
	q := &question{order: o.with(askKey, placeKey), words: games.Description{Headline: "Where are you stuck?"}}
	versions := o.versions()
	switch {
	case o[becauseKey] == seenNothing:
		q.words.Headline = "No floor or maze was found in this picture"
		if len(areas) == 0 {
			areas = atlas.Areas()
		}
	case len(areas) > 0:
		if o[becauseKey] == unknownPlace {
			q.order[becauseKey] = ""
		}
		q.words.Figures = "It may be " + text.Join(areaNames(areas), "or") + "."
	case len(versions) > 0 && len(areasIn(versions)) > 0:
		areas = areasIn(versions)
		q.words.Figures = "For " + inWords(versions) + " the atlas has " + text.Join(areaNames(areas), "and") + "."
	case len(versions) > 0:
		q.words.Headline = "The atlas has no floors of " + text.Join(versions, "or")
		q.words.Figures, q.links.Buttons = typeAdvice, []games.Link{typeFloor()}
		return q
	default:
		areas = atlas.Areas()
		q.words.Figures = "The atlas has " + text.Join(areaNames(areas), "and") + "."
	}
	q.choices = "Name a place, or type the floor."
	q.links = games.Links{Menus: []games.LinkMenu{areaMenu(o, "Which place?", areas)}, Buttons: []games.Link{typeFloor()}}
	return q
}

func versionLinks(o order, editions []atlas.Versions) (links []games.Link) {
	for _, edition := range editions {
		links = append(links, o.with(versionKey, edition.String(), askKey, o.askAfterVersion()).link("v-"+edition[0], strings.Join(edition, " / ")))
	}
	return links
}

// askAfterVersion is what is left to ask once the version is known.
func (o order) askAfterVersion() string {
	if o[askKey] == versionKey {
		return ""
	}
	return o[askKey]
}

func editionNames(editions []atlas.Versions) string {
	var names []string
	for _, edition := range editions {
		names = append(names, edition.String())
	}
	return text.Join(names, "and")
}

func askVersion(o order, area *atlas.Area, editions []atlas.Versions) *question {
	q := &question{order: o, title: area.Name, choices: "Name yours."}
	q.words = games.Description{
		Headline: "Which version are you playing?",
		Figures:  fmt.Sprintf("%s is not the same in all. The atlas has it for %s.", area.Name, editionNames(editions)),
	}
	q.links.Buttons = versionLinks(o, editions)
	if lacking := area.Lacking(); len(lacking) > 0 && o[placeKey] == "" {
		q.links.Buttons = append(q.links.Buttons, o.with(versionKey, lacking.String(), askKey, "").link("v-other", "Another version"))
	}
	return q
}

// sayLacking names what the atlas lacks. It offers no other version's floor in its place.
func sayLacking(o order, area *atlas.Area, what string) *question {
	q := &question{order: o, title: area.Name, choices: "Its letters are in the help of the pokemon command."}
	q.words = games.Description{Headline: "The atlas lacks " + what, Figures: typeAdvice}
	q.links.Buttons = []games.Link{typeFloor()}
	q.links.Buttons[0].Primary = true
	versions := o.versions()
	if len(versions) == 0 && len(area.Editions()) == 0 {
		versions = area.Lacking()
	}
	if len(versions) > 4 {
		q.words.Details = []string{"It lacks it for " + inWords(versions) + "."}
	} else if len(versions) > 0 {
		q.words.Headline += " in " + inWords(versions)
	}
	if floors := area.Floors(versions); len(floors) > 0 && what != area.Name {
		var places []string
		for _, floor := range floors {
			places = append(places, floor.Place)
		}
		q.words.Details = append(q.words.Details, "It has "+strings.Join(slices.Compact(places), "; ")+".")
		q.links.Buttons = append(q.links.Buttons, o.only(versionKey).with(areaKey, area.Name).link("area", "The floors that it has"))
	} else if editions := area.Editions(); len(editions) > 0 {
		q.words.Details = append(q.words.Details, "It has "+area.Name+" only for "+editionNames(editions)+", whose routes may not work in yours.")
		q.links.Buttons = append(q.links.Buttons, order{areaKey: area.Name, askKey: versionKey}.link("version", "I play one of those"))
	}
	if others := areasIn(o.versions()); len(others) > 0 {
		q.links.Menus = []games.LinkMenu{areaMenu(o.only(versionKey), "Another place", others)}
	}
	return q
}

// askFloor is for an order whose trip or cells suit several of an area's floors.
func askFloor(o order, area *atlas.Area, floors []*atlas.Floor) *question {
	q := &question{order: o, title: area.Name, words: games.Description{Headline: "Which floor are you on?", Figures: area.Name + " has several."}}
	var ids []string
	for i, floor := range floors {
		q.links.Buttons = append(q.links.Buttons, o.with(placeKey, floor.ID).link(fmt.Sprint("floor-", i), floor.Place))
		ids = append(ids, floor.ID)
	}
	q.choices = "Name one: " + text.Join(ids, "or") + "."
	return q
}

// A floorQuestion is a question with the labelled picture of its floor.
type floorQuestion struct {
	question
	floor *atlas.Floor
	from  *atlas.Cell
}

func askOnFloor(o order, floor *atlas.Floor) (games.OldPuzzle, error) {
	q := &floorQuestion{question: question{order: o, title: floor.Title()}, floor: floor}
	if o[fromKey] != "" {
		from, err := findStart(floor, o[fromKey])
		if err != nil {
			return nil, err
		}
		if !canStartOn(groundOf(floor.Letter(from))) {
			return nil, cannotStart(floor, from)
		}
		q.from = &from
	}
	const byNumber = "Pick a landmark by its number in the picture, or type any cell."
	switch ask := o[askKey]; {
	case ask == placeKey:
		return askArea(o.only(versionKey, askKey), nil), nil
	case ask == versionKey:
		return resolveArea(order{areaKey: floor.Area().Name, askKey: versionKey}, floor.Area())
	case ask == droppedKey && shafts[floor.ID] != nil:
		q.words = games.Description{Headline: "Which holes have a boulder down them?", Figures: "I take the other boulders to be in their first places."}
		q.links.Menus = []games.LinkMenu{droppedMenu(o, floor)}
	case ask == toKey && q.from != nil:
		q.words = games.Description{Headline: "Where to?", Figures: byNumber, Details: []string{"You are at " + nameOf(floor, *q.from) + "."}}
		q.links.Buttons = []games.Link{cellForm(o.with(toKey, ""), "Type a cell", toKey)}
		if menu := whereTo(o, floor, *q.from); len(menu.Links) > 0 {
			q.links.Menus = []games.LinkMenu{menu}
		}
	case ask != "":
		q.words = games.Description{Headline: "Where are you?", Figures: byNumber}
		q.links = games.Links{Menus: []games.LinkMenu{whereAreYou(o, floor)}, Buttons: []games.Link{cellForm(o.with(fromKey, ""), "Type a cell", fromKey)}}
	default:
		q.words = games.Description{Headline: "Which trip?", Figures: "Pick one, or say where you are.", Details: nonEmpty(floor.Note)}
		trips := games.LinkMenu{Prompt: "Which trip?"}
		for i, trip := range floor.Trips {
			trips.Links = append(trips.Links, o.with(tripKey, trip.Name).link(fmt.Sprint("trip-", i), text.Capitalised(trip.Name)))
		}
		start := o.under(waysAcross(floor)[0].order()).link("start", "The way through")
		start.Primary = true
		q.links = games.Links{Menus: []games.LinkMenu{trips, whereAreYou(o, floor)}, Buttons: []games.Link{start, cellForm(o, "Type a cell", fromKey)}}
	}
	return q, nil
}

// droppedMenu offers every set of Ice Path's holes.
func droppedMenu(o order, floor *atlas.Floor) games.LinkMenu {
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
		chosen := o.with(askKey, "", afterKey, "", droppedKey, strings.Join(drops, " "), tripKey, way.trip, toKey, way.to)
		menu.Links = append(menu.Links, chosen.link(fmt.Sprint("dropped-", set), label))
	}
	slices.SortStableFunc(menu.Links, func(a, b games.Link) int { return strings.Count(a.Label, "(") - strings.Count(b.Label, "(") })
	return menu
}

func (q *floorQuestion) Size() games.Size { return sizeOf(q.floor) }

// Print lists the floor's trips and landmarks.
func (q *floorQuestion) Print(games.Job, games.OldAnswer) string {
	lines := append(nonEmpty(q.floor.Title(), q.floor.Note), "", "Trips:")
	for _, trip := range q.floor.Trips {
		lines = append(lines, "  "+trip.Name)
	}
	lines = append(lines, "", "Landmarks:")
	for _, l := range q.floor.Landmarks {
		lines = append(lines, fmt.Sprintf("  %-4s  %s", l.At, l.Name))
	}
	return strings.Join(lines, "\n") + "\n"
}

// Export lists the same.
func (q *floorQuestion) Export(games.OldAnswer) (map[string]json.RawMessage, error) {
	type landmark struct {
		Name string `json:"name"`
		At   string `json:"at"`
	}
	var (
		trips     []string
		landmarks []landmark
	)
	for _, trip := range q.floor.Trips {
		trips = append(trips, trip.Name)
	}
	for _, l := range q.floor.Landmarks {
		landmarks = append(landmarks, landmark{l.Name, l.At.String()})
	}
	members := map[string]json.RawMessage{} // strings never fail
	members[placeKey], _ = json.Marshal(q.floor.ID)
	members["versions"], _ = json.Marshal(q.floor.Versions)
	members["trips"], _ = json.Marshal(trips)
	members["landmarks"], _ = json.Marshal(landmarks)
	return members, nil
}
