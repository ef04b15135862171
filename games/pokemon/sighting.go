package pokemon

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"hintline/games"
	"hintline/games/internal/sentence"
	"hintline/games/internal/vision/places"
	"hintline/games/text"
	"hintline/solvers"
	"hintline/solvers/pokemon"
)

// seen returns the request for a picture that may show any of some places, or none, and the words
// that came with it. Each place becomes a whole guide, so the words need not be kept.
func seen(words string, found []places.Place) games.Query {
	wish, _ := sentence.Read(words)
	r := request{version: wish.Versions.String()}
	if len(found) == 0 || len(found) > places.MaxAlike {
		if r.because = seenNothing; len(found) > 0 {
			r.because = seenTooLittle
		}
		if wish.Places != nil {
			r.wish = wish
		}
		return r.query()
	}
	for _, place := range found {
		r.seen = append(r.seen, guidesFor(place, words)...)
	}
	if named := onlyWhere(r.seen, func(g guide) bool { return wish.Names(pokemon.FindPlace(g.Place).Name) }); len(named) > 0 {
		r.seen = named
	}
	return r.query()
}

func onlyWhere(guides []guide, keep func(guide) bool) []guide {
	return slices.DeleteFunc(slices.Clone(guides), func(g guide) bool { return !keep(g) })
}

// guidesFor sets out from what a picture shows, in each place that has its floor.
func guidesFor(found places.Place, words string) (guides []guide) {
	for _, entry := range pokemon.PlacesWith(found.Floor.ID) {
		if !entry.Versions.Meets(found.Versions) {
			continue
		}
		place := pokemon.FindPlace(entry.ID)
		g, floor := newGuide(place, place.Journeys[0]), place.Floor(found.Floor.ID)
		g = g.aimingAs(place.Journeys[0]) // the player may have come here by any field move
		wish, _ := sentence.Within(place.PlaceEntry).Continue(words)
		if g = g.aimedBy(words, wish, floor); found.Placed {
			g = g.seeing(place, floor, found)
		} else {
			g = g.onMap()
		}
		if at, ok := pokemon.ParseCell(wish.FromCell); ok && floor.CanStand(at) { // the player's own word comes first
			g = g.placedAt(spot{floor.ID, at})
		}
		g.Floor = floor.ID
		guides = append(guides, g)
	}
	return guides
}

// onMap asks where on the floor the player is, before anything else.
func (g guide) onMap() guide {
	if g.Ask != "" {
		g.To = spot{}
	}
	g.Aiming = false
	return g.because(seenFloor).asking(askSpot)
}

// placedAt is for a player who has said where they are, whatever the picture shows.
func (g guide) placedAt(s spot) guide {
	if !g.Aiming && g.Ask == askSpot {
		g.Ask = ""
	}
	return g.standingAt(s)
}

// aimedBy takes any goal that the words beside a picture name. "To the ladder" means one on the floor in the picture.
func (g guide) aimedBy(words string, wish sentence.Wish, floor *pokemon.Floor) guide {
	const shortestName = 4
	if at, ok := pokemon.ParseCell(wish.ToCell); ok && floor.Contains(at) {
		return g.aimingAt(spot{floor.ID, at})
	}
	m := wish.Resolve()
	isMeant := wish.SaysGoal() && m.Place != nil && m.Place.ID == g.Place && m.To != nil
	if isMeant && m.IsGoalSettled {
		return g.aimingAsMeant(m)
	}
	words = " " + strings.ToLower(words)
	if i := strings.LastIndex(words, " to "); i >= 0 {
		for name := text.Keywords(strings.TrimPrefix(words[i+len(" to "):], "the ")); len(strings.Join(name, " ")) >= shortestName; name = name[:len(name)-1] {
			if here := matching(landmarksOf(floor), landmarkName, strings.Join(name, " ")); len(here) == 1 {
				return g.aimingAt(spot{floor.ID, here[0].At})
			} else if len(here) > 1 {
				g.Aiming = true
				return g.asking(askSpot)
			}
		}
	}
	if isMeant {
		return g.asking(askGoal)
	}
	return g
}

// seeing moves a guide to where a screenshot was taken, with the facts and things that it shows.
func (g guide) seeing(place *pokemon.Place, floor *pokemon.Floor, found places.Place) guide {
	first := g.Facts
	for _, fact := range place.Facts {
		if value, ok := found.Facts[fact.Name]; ok {
			g = g.knowing(fact.Name, value)
		}
	}
	g = g.knowingSwitches(floor, found.Boulders)
	if !floor.Contains(found.At) {
		return g.onMap()
	}
	isShut := func(facts pokemon.Facts) bool { return floor.Under(facts).Letter(found.At) == pokemon.Wall }
	for _, change := range floor.Changes { // something must have opened the cell where the player stands
		if isShut(g.Facts) && !isShut(g.Facts.With(change.When)) {
			g.Facts = g.Facts.With(change.When)
		}
	}
	if isShut(g.Facts) { // such as an item's, which stays a wall
		return g.onMap()
	}
	g = g.standingAt(spot{floor.ID, found.At}).because(seenHere)
	if g.Seen = newGlimpse(floor, found); !sameFacts(g.Facts, first) {
		g.Because = seenChanged
	}
	return g
}

// seenSetting also reads the release's form, which lists floors, each perhaps with a cell after an @.
func seenSetting(guides *[]guide) setting {
	return setting{seenKey, strings.TrimPrefix(asJSON(guides), "null"), func(value string) error {
		if json.Unmarshal([]byte(value), guides) != nil {
			*guides = nil
			for _, word := range strings.SplitN(value, " ", places.MaxPlaces) {
				id, label, _ := strings.Cut(word, "@")
				if floor := pokemon.FindFloor(id); floor != nil {
					at, placed := pokemon.ParseCell(label)
					*guides = append(*guides, guidesFor(places.Place{Floor: floor, Versions: floor.Versions, Placed: placed, At: at}, "")...)
				}
			}
		}
		if len(*guides) == 0 || len(*guides) > 4*places.MaxAlike || slices.ContainsFunc(*guides, func(g guide) bool {
			place := pokemon.FindPlace(g.Place)
			return place == nil || place.Floor(g.Floor) == nil
		}) {
			return solvers.Invalid("seen is for what a button remembers, and this is damaged; send the picture again")
		}
		return nil
	}}
}

// resolveSeen takes the one guide that suits the request's version, or asks which floor, and then which cell.
func resolveSeen(r request) (puzzle, *games.Question, error) {
	named := r.versions()
	suited := onlyWhere(r.seen, func(g guide) bool { return len(named) == 0 || pokemon.FindPlace(g.Place).Versions.Meets(named) })
	if len(suited) == 1 {
		g := suited[0]
		if r.level = g.Floor; r.from != "" && !g.Aiming || r.to != "" && (g.Aiming || g.Ask == askGoal) {
			g.Ask, g.Aiming = "", false
		}
		if r.from != "" && g.asSeen(pokemon.FindFloor(g.Floor)).Layout == nil {
			g.Because, g.Seen = "", nil // it is now a typed start
		}
		g, err := g.withOptions(pokemon.FindPlace(g.Place), r)
		if err != nil {
			return nil, nil, err
		}
		return g.resolve()
	}
	q := &games.Question{State: r.String(), Title: pokemon.FindPlace(r.seen[0].Place).Name}
	if len(suited) == 0 {
		r.version = ""
		q.View = r.askWhichFloor()
		q.View.Headline, q.View.Figures = "Your picture does not look like "+text.Join(named, "or"), "It fits what is below. A route for one version may not work in another."
	} else if r.seen = suited; len(byFloor(suited)) > 1 {
		q.View = r.askWhichFloor()
	} else {
		q.View, q.Draw = r.askWhichCell()
	}
	var labels []string
	for _, g := range r.seen {
		labels = append(labels, pokemon.FindFloor(g.Floor).Place+inBrackets(pokemon.FindPlace(g.Place).Versions.String()))
	}
	q.Refusal = q.View.Headline + " It fits " + strings.Join(slices.Compact(labels), "; ") + ". Give --version or --from"
	other := request{version: named.String()}.link("area", "None of these")
	if first := r.seen[0]; len(byFloor(r.seen)) == 1 && len(suited) > 0 {
		other = first.asking(askFloor).link("area", "None of these")
	}
	q.View.Links.Buttons = append(q.View.Links.Buttons, other)
	return nil, q, nil
}

// byFloor groups guides by their place and floor, in order.
func byFloor(guides []guide) (groups [][]guide) {
	for _, g := range guides {
		if i := slices.IndexFunc(groups, func(group []guide) bool { return group[0].Place == g.Place && group[0].Floor == g.Floor }); i >= 0 {
			groups[i] = append(groups[i], g)
		} else {
			groups = append(groups, []guide{g})
		}
	}
	return groups
}

func (r request) askWhichFloor() (view games.View) {
	const mostButtons = 4
	groups := byFloor(r.seen)
	nameOf := func(g guide) string {
		place := pokemon.FindPlace(g.Place)
		return strings.Join(nonEmpty(place.Floor(g.Floor).Place, place.Part), ", ")
	}
	// A phone cuts a long label, so it holds only what differs.
	name := nameOf(r.seen[0])
	isOneFloor := len(groups) > 1 && !slices.ContainsFunc(r.seen, func(g guide) bool { return nameOf(g) != name })
	view.Headline, view.Figures = "Which of these is it?", "Your picture fits each of them."
	if isOneFloor {
		view.Headline, view.Figures = "Which version are you playing?", "Your picture shows "+name+", which looks the same in these."
	}
	for i, group := range groups {
		label := pokemon.FindPlace(group[0].Place).Versions.String()
		if !isOneFloor {
			label = nameOf(group[0]) + inBrackets(label)
		}
		r.seen = group
		view.Links.Buttons = append(view.Links.Buttons, r.link(fmt.Sprint("seen-", i), label))
	}
	if len(groups) > mostButtons {
		view.Links = games.Links{Menus: menusOf("Which is it?", view.Links.Buttons)}
	}
	return view
}

func (r request) askWhichCell() (view games.View, draw drawing) {
	place, guides := pokemon.FindPlace(r.seen[0].Place), r.seen
	floor := place.Floor(guides[0].Floor)
	slices.SortStableFunc(guides, func(a, b guide) int {
		return (a.From.At.Row-b.From.At.Row)*floor.Width() + a.From.At.Column - b.From.At.Column
	})
	var spots []pokemon.Landmark
	var links []games.Link
	for i, g := range guides {
		r.seen = []guide{g}
		spots, links = append(spots, pokemon.Landmark{At: g.From.At}), append(links, r.link(fmt.Sprint("seen-", i), fmt.Sprintf("%d. At %s", i+1, g.From.At)))
	}
	view.Intro, view.Links.Menus = []string{floor.Title()}, menusOf("Where are you?", links)
	view.Headline, view.Figures = "Where are you?", "Your picture fits each numbered spot. Pick yours, or take a few steps and send another screenshot."
	return view, func(string) (games.Picture, error) { return drawLandmarks(floor.Under(guides[0].Facts), spots, 0) }
}
