package pokemon

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"slices"
	"strings"

	"hintline/games"
	"hintline/games/internal/grid"
	"hintline/games/text"
	"hintline/solvers"
	"hintline/solvers/pokemon"
)

// A topic is what a guide asks, or shows, before any search.
type topic string

const (
	askJourney topic = "journey"
	askFloor   topic = "floor"
	askSpot    topic = "spot" // on Floor
	askFall    topic = "fall" // which hole of the floor of From
	askGoal    topic = "goal"
	askFacts   topic = "facts" // each of Unsure, whether or not it matters
	showTips   topic = "tips"  // on the place, and on Floor
)

// question returns what must be asked before any search, or nil.
func (g guide) question(place *pokemon.Place) *games.Question {
	q := &games.Question{State: g.String(), Title: titleOf(place.PlaceEntry)}
	fact := slices.IndexFunc(place.Facts, func(f pokemon.Fact) bool { return slices.Contains(g.Unsure, f.Name) })
	about, floor := g.Ask, place.Floor(g.Floor)
	switch {
	case about == askSpot && floor == nil:
		about = askFloor
	case slices.Contains([]topic{askJourney, askFloor, askSpot, askGoal, showTips}, about), about == askFacts && fact >= 0:
	case g.From == (spot{}):
		about, g.Aiming = askFloor, false
	case g.To == (spot{}):
		about = askGoal
	case about != askFall:
		return nil
	}
	if about == askFloor && len(place.Floors) == 1 {
		about, floor = askSpot, place.Floors[0]
	}
	switch about {
	case askJourney:
		q.View = g.askJourney(place)
		list := listingOf(nil, place)
		q.Listing, q.JSON = list.print(q.Title, place.Note), list
		floor = place.Floor(place.Journeys[0].From.Floor)
		q.Draw = func(string) (games.Picture, error) { return drawLandmarks(floor.Under(nil), landmarksOf(floor), 0) }
	case askFloor:
		q.View = g.askFloor(place)
	case askSpot:
		q.View, q.Draw = g.askSpot(place, floor)
	case askFall:
		q.View, q.Draw = g.askFall(place)
	case askGoal:
		q.View.Headline, q.View.Links.Menus = "Where to?", []games.LinkMenu{g.after(0).goalMenu(place, "Where to?")}
	case askFacts:
		q.View = g.askFact(place.Facts[fact], g.after(0).asking(askFacts), g.after(0))
	case showTips:
		q.View.Headline, q.View.Details = "Good to know", []string{place.Note}
		if floor != nil && len(place.Floors) > 1 {
			q.View.Details = append(q.View.Details, text.Capitalised(floorName(place, floor))+": "+floor.Note)
		}
	}
	q.View.Intro = nonEmpty(append([]string{q.Title, remarks[g.Because]}, q.View.Intro...)...)
	q.View.Links.Buttons = append(q.View.Links.Buttons, g.backLinks()...)
	q.View.Links = g.after(0).listening(place, q.View.Links)
	q.Understood = g.understood(place)
	q.Refusal = q.View.Headline + " Give --from and --to, each a landmark or FLOOR:CELL"
	return q
}

// askIfMoved is for a start that was typed, on the first cell of a boulder or a block. It may be a slip.
func (g guide) askIfMoved(place *pokemon.Place) *games.Question {
	thing, lost := pokemon.Obstacle(place.Floor(g.From.Floor).Under(g.Facts).Letter(g.From.At)), g.after(0)
	q := &games.Question{State: g.String(), Title: titleOf(place.PlaceEntry)}
	q.Refusal = fmt.Sprintf("from is %s, which is %s; choose a cell where one can stand", g.From.At, thing)
	q.View.Headline, q.View.Figures = "Have you moved what was there?", fmt.Sprintf("%s is where %s first stands.", g.From.At, thing)
	elsewhere := lost.asking(askFloor).link("elsewhere", "I'm somewhere else")
	lost.Room = roomUnknown
	q.View.Links.Buttons = []games.Link{primary(lost.link("disturbed", "Yes: reset the room")), elsewhere}
	return q
}

// resolvePlace finds the place of a guide that knows only a floor. Versions may share a floor, and not the rest.
func (g guide) resolvePlace() (puzzle, *games.Question, error) {
	id := cmp.Or(g.Floor, g.From.Floor)
	places := pokemon.PlacesWith(id)
	switch len(places) {
	case 0:
		return nil, nil, noSuchPlace(id)
	case 1:
		return g.in(pokemon.FindPlace(places[0].ID)).resolve()
	}
	q := &games.Question{State: g.String(), Title: places[0].Name, Refusal: "Which version are you playing? Name yours"}
	q.View.Headline, q.View.Figures = "Which version are you playing?", places[0].Name+" is not the same in all."
	for _, p := range places {
		q.View.Links.Buttons = append(q.View.Links.Buttons, g.in(pokemon.FindPlace(p.ID)).link(keyOf("v-", p.Versions[0]), strings.Join(p.Versions, " / ")))
	}
	return nil, q, nil
}

// keyOf makes a link's key of a name, which may be too long for one.
func keyOf(prefix, name string) string {
	if key := prefix + name; len(key) <= 16 && !strings.Contains(key, ":") {
		return key
	}
	return fmt.Sprintf("%s%08x", prefix, crc32.ChecksumIEEE([]byte(name)))
}

// menusOf spreads links over as many menus as they need.
func menusOf(prompt string, links []games.Link) (menus []games.LinkMenu) {
	const longestMenu = 25
	for part := range slices.Chunk(links, longestMenu) {
		menus, prompt = append(menus, games.LinkMenu{Prompt: prompt, Links: part}), "More…"
	}
	return menus
}

func primary(link games.Link) games.Link { link.Primary = true; return link }

func (g guide) askJourney(place *pokemon.Place) (view games.View) {
	next := g.after(0)
	first := primary(next.link("start", text.Capitalised(place.Journeys[0].Name)))
	view.Headline, view.Figures = "Which way are you going?", "Pick a journey, or say where you are."
	view.Links.Menus = []games.LinkMenu{next.journeyMenu(place)}
	view.Links.Buttons = []games.Link{first, next.asking(askFloor).link("elsewhere", "I'm somewhere else")}
	return view
}

func (g guide) journeyMenu(place *pokemon.Place) games.LinkMenu {
	menu := games.LinkMenu{Prompt: "Another journey"}
	for _, j := range place.Journeys {
		other := newGuide(place, j)
		other.history = g.history
		menu.Links = append(menu.Links, other.link(keyOf("trip-", j.Name), text.Capitalised(j.Name)))
	}
	menu.Links = append(append(menu.Links, g.otherGoal()), request{back: g.historyText()}.hintLinks(place.Name, place.Versions)...)
	return menu
}

// goalMenu offers the goals of the place's journeys, from where the player is.
func (g guide) goalMenu(place *pokemon.Place, prompt string) games.LinkMenu {
	menu := games.LinkMenu{Prompt: prompt}
	for i, j := range place.Journeys {
		label, _ := wordGoal(place, j.Name, spot(j.To), j.Want)
		isSame := func(earlier pokemon.Journey) bool {
			return earlier.To == j.To && (len(earlier.Want) > 0) == (len(j.Want) > 0)
		}
		isOffered := func(l games.Link) bool { return strings.EqualFold(l.Label, label) }
		if !slices.ContainsFunc(place.Journeys[:i], isSame) && !slices.ContainsFunc(menu.Links, isOffered) {
			menu.Links = append(menu.Links, g.aimingAs(j).link(keyOf("to-", j.Name), text.Capitalised(label)))
		}
	}
	menu.Links = append(menu.Links, g.otherGoal())
	return menu
}

func (g guide) otherGoal() games.Link {
	g.Aiming = true
	return g.asking(askFloor).link("to-cell", "To somewhere else…")
}

func (g guide) askFloor(place *pokemon.Place) (view games.View) {
	view.Headline = "Which floor are you on?"
	if g.Aiming {
		view.Headline = "To which floor?"
	}
	next := g.after(0).asking(askSpot)
	next.Aiming = g.Aiming
	var links []games.Link
	for _, floor := range place.Floors {
		next.Floor = floor.ID
		link := next.link(keyOf("floor-", floor.ID), text.Capitalised(floorName(place, floor)))
		if links = append(links, link); floor.ID == g.From.Floor && !g.Aiming && g.Because != fell {
			link.Key, link.Label = "same-floor", "Still here: "+floorName(place, floor)
			view.Links.Buttons = append(view.Links.Buttons, link)
		}
	}
	view.Links.Menus = menusOf("Floor", links)
	return view
}

type drawing = func(title string) (games.Picture, error)

// askSpot offers a floor's landmarks, numbered as its picture numbers them, and then any cell by its label.
func (g guide) askSpot(place *pokemon.Place, floor *pokemon.Floor) (view games.View, draw drawing) {
	next, landmarks := g.after(0), landmarksOf(floor)
	question, prefix, key := "Where to?", "to-", toKey
	choose := next.aimingAt
	if !g.Aiming {
		question, prefix, key = "Where are you?", "at-", fromKey
		choose = func(s spot) guide { return next.because(cmp.Or(g.Because, pointed)).standingAt(next.footing(place, s)) }
		landmarks = slices.DeleteFunc(landmarks, func(l pokemon.Landmark) bool { return l.Kind == pokemon.Drop })
	}
	var links []games.Link
	for i, l := range landmarks {
		links = append(links, choose(spot{floor.ID, l.At}).link(prefix+fmt.Sprint(i+1), fmt.Sprintf("%d. %s", i+1, text.Capitalised(l.Name))))
	}
	view.Headline = strings.TrimSuffix(question, "?") + inBrackets(floorName(place, floor)) + "?"
	view.Figures = "Pick a landmark by its number in the picture, or type any cell."
	view.Links.Menus = menusOf(question, links)

	zoom := games.LinkMenu{Prompt: "Zoom in"}
	whole := insideOf(floor)
	for i, part := range zoomsOf(floor) {
		closer := g
		closer.Zoom = i + 1
		side := text.Capitalised(cmp.Or(compass(centreOf(whole), centreOf(part)), "middle"))
		zoom.Links = append(zoom.Links, closer.link(fmt.Sprint("zoom-", i), fmt.Sprintf("%s: %s to %s", side, part.First, part.Last)))
	}
	if len(zoom.Links) > 0 {
		view.Links.Menus = append(view.Links.Menus, zoom)
	}

	follow := func(typed string) (games.Query, error) {
		if strings.TrimSpace(typed) == "" {
			return games.Query{}, solvers.Invalid("no cell was given; give one such as C7")
		}
		s, err := findSpot(place, floor, key, strings.TrimSpace(typed))
		return choose(s).query(), err
	}
	view.Links.Buttons = []games.Link{{
		Key: "cell", Label: "Type a cell", Prompt: question, Fields: []games.Field{cellField(key, question, "")},
		Follow: func(entered games.Options) (games.Query, error) { return follow(entered[key]) },
	}}
	view.Links.Hear = hearCell(place, floor, choose)
	return view, func(string) (games.Picture, error) { return drawLandmarks(floor.Under(g.Facts), landmarks, g.Zoom) }
}

func cellField(key, label, value string) games.Field {
	return games.Field{Name: key, Label: label, Value: value, Description: "The column's letters and the row's number, as the picture labels them: C7"}
}

// hearCell takes a cell's label, perhaps after the name of another floor. One off the floor leads to an error that says so.
func hearCell(place *pokemon.Place, floor *pokemon.Floor, choose func(spot) guide) func(string) (games.Query, bool) {
	return func(words string) (games.Query, bool) {
		on := floor
		at, ok := pokemon.ParseCell(words)
		if !ok {
			cut := strings.LastIndexAny(words, ": ")
			if at, ok = pokemon.ParseCell(words[cut+1:]); ok {
				on = findFloor(place, words[:cut])
			}
		}
		if !ok || on == nil {
			return games.Query{}, false
		}
		return choose(spot{on.ID, at}).query(), true
	}
}

func centreOf(b grid.Box) pokemon.Cell { return b.First.Add(b.Height()/2, b.Width()/2) }

// holesOf lists the holes of the player's floor that lead somewhere in the place.
func (g guide) holesOf(place *pokemon.Place) []pokemon.Landmark {
	return slices.DeleteFunc(landmarksOf(place.Floor(g.From.Floor).Under(g.Facts)), func(l pokemon.Landmark) bool {
		return l.Kind != pokemon.Drop || !leadsWithin(place, l)
	})
}

// fallen returns the guide for a player who has fallen from the floor of From, and false if there is nowhere to fall to.
func (g guide) fallen(place *pokemon.Place) (guide, bool) {
	floor, holes := place.Floor(g.From.Floor), g.holesOf(place)
	g = g.doubting(place, floor).because(fell)
	switch {
	case place.Floor(floor.FallsTo) != nil && (len(holes) == 0 || strings.ContainsAny(strings.Join(floor.Grid, ""), "TX")):
		g.Ask, g.Floor = askSpot, floor.FallsTo
	case slices.ContainsFunc(floor.Landmarks, func(l pokemon.Landmark) bool { return l.Kind == pokemon.Drop && l.When != nil }):
		g.Ask = askFloor // where a hole leads depends on a fact, as it does over a current
	case len(holes) == 1:
		g = g.landedBy(holes[0])
	default:
		g.Ask = askFall
	}
	return g, g.Ask != askFall || len(holes) > 0
}

func (g guide) landedBy(hole pokemon.Landmark) guide {
	g.From, g.Layout, g.Room, g.Route = spot(*hole.LeadsTo), nil, roomKnown, ""
	return g
}

func (g guide) askFall(place *pokemon.Place) (view games.View, draw drawing) {
	holes, next := g.holesOf(place), g.after(0)
	var links []games.Link
	for i, hole := range holes {
		links = append(links, next.landedBy(hole).link(fmt.Sprint("hole-", i), fmt.Sprintf("%d. %s", i+1, text.Capitalised(hole.Name))))
	}
	view.Headline, view.Figures = "Which hole did you fall down?", "The picture shows the floor that you fell from."
	view.Links = games.Links{Menus: menusOf("Which hole?", links), Buttons: []games.Link{next.asking(askFloor).link("elsewhere", "I can't tell")}}
	return view, func(string) (games.Picture, error) {
		return drawLandmarks(place.Floor(g.From.Floor).Under(g.Facts), holes, 0)
	}
}

// askTrip offers the trips of a floor alone, and the way through its whole place.
func askTrip(r request, floor *pokemon.Floor) *games.Question {
	view := games.View{Description: games.Description{Headline: "Which trip?", Figures: "Pick one, or say where you are."}}
	var trips []games.Link
	for i, trip := range floor.Trips {
		chosen := r
		chosen.trip = trip.Name
		trips = append(trips, chosen.link(fmt.Sprint("trip-", i), text.Capitalised(trip.Name)))
	}
	if len(trips) == 0 {
		view.Description = games.Description{Headline: "Where are you on this floor?"}
	}
	view.Links = games.Links{Menus: menusOf("Which trip?", trips), Buttons: []games.Link{primary(r.asking(fromKey).link("at-cell", "Say where I am"))}}
	usual := floor.Under(floor.Given)
	list := listingOf(floor, pokemon.FindPlace(floor.ID))
	return &games.Question{
		State: r.String(), Title: floor.Title(), Summary: sizeOf(floor).Label, View: view,
		Listing: list.print(floor.Title(), floor.Note), JSON: list, Refusal: "Which trip? Name one, or give from and to",
		Draw: func(string) (games.Picture, error) { return drawLandmarks(usual, landmarksOf(usual), 0) },
	}
}
