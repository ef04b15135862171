package pokemon

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"hintline/games"
	"hintline/games/internal/sentence"
	"hintline/games/text"
	"hintline/solvers"
	"hintline/solvers/pokemon"
)

// wishQuestion is every reply to a wish but a route.
func (r request) wishQuestion(m sentence.Meaning) *games.Question {
	var view games.View
	reply, advice, known := games.QuestionReply, "Name yours.", r.wish
	switch m.Reply {
	case sentence.GiveHint:
		view, reply = r.hintView(m), games.HintReply
	case sentence.AskPlace:
		view, advice = r.askPlace(m), `Name one, such as "Ice Path in Crystal".`
	case sentence.AskVersion:
		view = r.askChoice("Which version are you playing?", "v-", m.Choices)
	case sentence.AskPart:
		view = r.askChoice("Which puzzle is it?", "part-", m.Choices)
	case sentence.AskHack:
		view, advice = r.askHack(), "If it is, leave out the word beside its name."
	case sentence.AskWay:
		view, advice = r.askWay(m), "Say only the place and your version, or give --from and --to."
	case sentence.SayLacking:
		view, reply, advice = r.sayLacking(m), games.LackingReply, ""
	default:
		view, reply, advice = r.sayUnknown(m), games.UnknownReply, ""
		known = sentence.Wish{Versions: r.wish.Versions}
	}
	if m.Name != "" && m.Reply != sentence.SayLacking {
		view.Intro = []string{m.Name + inBrackets(shortList(m.Versions, "/"))}
	}
	if r.wish.Braille != "" && m.Reply != sentence.SayUnknown {
		view.Intro = append(view.Intro, brailleReading(r.wish))
	}
	var history []bookmark
	_ = json.Unmarshal([]byte(r.back), &history) // without it there is only no way back
	view.Links.Buttons = append(view.Links.Buttons, guide{history: history}.backLinks()...)
	view.Links.Hear = r.hearWish(view.Links, known)

	q := r.question(m.Name, view, advice)
	q.Understood = games.Understanding{Reply: reply, Place: m.Name, Version: m.Versions.String()}
	if m.From != nil {
		q.Understood.From = spot(*m.From).String()
	}
	if m.To != nil {
		q.Understood.To = spot(*m.To).String()
	}
	if len(m.Hints) == 1 {
		q.Understood.Hint = m.Hints[0].ID
	}
	switch {
	case m.Reply == sentence.GiveHint:
		q.Listing, q.JSON = listHint(m.Hints[0])
	case m.Reply == sentence.AskWay && m.Place != nil && m.Hints == nil:
		floor := m.Place.Floor(cmp.Or(m.Floor, m.Journeys[0].From.Floor))
		g, hearWish := guideFor(m), q.View.Links.Hear
		hearCell := hearCell(m.Place, floor, func(s spot) guide { return g.strayedTo(m.Place, s) })
		q.View.Links.Hear = func(words string) (games.Query, bool) {
			if query, isCell := hearCell(words); isCell {
				return query, true
			}
			return hearWish(words)
		}
		q.Draw = func(string) (games.Picture, error) {
			shown := newScene(floor.Under(nil)).newMap(insideOf(floor), insideOf(floor), nil)
			shown.Title(floor.Place, "")
			return shown.Picture("A map of " + floor.Place + ".")
		}
	}
	return q
}

// question completes a question about a request that lacks something. The advice says how to go on without buttons.
func (r request) question(title string, view games.View, advice string) *games.Question {
	refusal := strings.Join(nonEmpty(strings.Replace(view.Headline+".", "?.", "?", 1), view.Figures, remarks[r.because], advice), " ")
	view.Details = nonEmpty(append([]string{remarks[r.because]}, view.Details...)...)
	return &games.Question{State: r.String(), Title: title, View: view, Refusal: strings.TrimSuffix(refusal, ".")}
}

// shortList names a few versions, and is "" for more than a line should hold.
func shortList(versions pokemon.Versions, separator string) string {
	const most = 3
	if len(versions) > most {
		return ""
	}
	return strings.Join(versions, separator)
}

func brailleReading(wish sentence.Wish) string { return "The Braille reads: " + wish.Braille }

func (r request) askChoice(question, prefix string, choices []sentence.Choice) (view games.View) {
	const mostButtons = 8
	view.Headline = question
	for _, choice := range choices {
		label := cmp.Or(choice.Label, "Another version")
		first, _, _ := strings.Cut(cmp.Or(choice.Label, "other"), " / ")
		view.Links.Buttons = append(view.Links.Buttons, r.wishing(choice.Wish).link(keyOf(prefix, first), text.Capitalised(label)))
	}
	if len(choices) > mostButtons {
		view.Links = games.Links{Menus: menusOf("Pick one", view.Links.Buttons)}
	}
	return view
}

// askPlace asks which of a few places is meant, or else for the version and then for one of its places.
func (r request) askPlace(m sentence.Meaning) (view games.View) {
	if m.Choices != nil {
		return r.askChoice("Which place are you in?", "in-", m.Choices)
	}
	view.Headline, view.Figures = "Where are you stuck?", "Pick from the list, or tell me the place and your version."
	if view.Links.Menus = placeMenus(m.Versions); len(m.Versions) > 0 {
		view.Figures = "Pick from the list, or tell me the place."
	}
	if r.because == seenNothing {
		view.Headline, view.Links.Buttons = "No floor or maze was found in your picture", []games.Link{typeFloor()}
	}
	return view
}

// placeMenus offers all that there is for some versions, or if there is nothing, the versions that have something.
func placeMenus(versions pokemon.Versions) []games.LinkMenu {
	var links []games.Link
	for _, name := range sentence.Served(versions) {
		links = append(links, request{wish: sentence.At(name, versions)}.link(keyOf("in-", name), name))
	}
	if len(links) > 0 && len(versions) <= 3 {
		return append(menusOf("Place", links), menusOf("Something else", request{}.hintLinks("", versions))...)
	}
	links = nil
	for _, version := range sentence.AllVersions() {
		if one := (pokemon.Versions{version}); sentence.Served(one) != nil {
			links = append(links, request{wish: sentence.Wish{Versions: one}}.link(keyOf("v-", version), version))
		}
	}
	return menusOf("Your version", links)
}

func (r request) askHack() (view games.View) {
	original, changed := r.wish, r.wish
	original.MaybeHack, changed.Hack = false, true
	view.Headline, view.Figures = "Are you playing the original game?", "I don't know the word beside its name, and a ROM hack may have changed things."
	view.Links.Buttons = []games.Link{primary(r.wishing(original).link("original", "Yes")), r.wishing(changed).link("hack", "No, a ROM hack")}
	return view
}

// askWay is for words that may mean more than was understood. It offers what was, and the likeliest others.
func (r request) askWay(m sentence.Meaning) (view games.View) {
	const likely = 2
	view.Headline = isThisIt
	for _, hint := range m.Hints {
		view.Links.Buttons = append(view.Links.Buttons, r.hintLink(hint, m.Versions))
	}
	if m.Place == nil {
		view.Links.Buttons = append(view.Links.Buttons, request{wish: sentence.Wish{Versions: m.Versions}}.link("area", "No, something else"))
		return withLikeliest(view)
	}
	g := guideFor(m)
	g.history = []bookmark{{Text: r.String()}}
	elsewhere := g.lost(m).link("elsewhere", "I'm somewhere else")
	if m.From == nil && m.Hints == nil {
		view.Headline, view.Figures = "Where are you now?", "The way depends on how far you have got. Pick below, or type a cell of this floor."
		elsewhere.Label = "Pick my spot"
		view.Links.Buttons = append(view.Links.Buttons, elsewhere)
	}
	if g.Journey == "" {
		view.Links.Buttons = append(view.Links.Buttons, g.link("start", "To "+wordSpot(m.Place, m.Place.Floor(m.To.Floor), m.To.At)))
	}
	for _, j := range m.Journeys[:min(len(m.Journeys), likely-min(len(m.Hints), 1))] {
		other := newGuide(m.Place, j)
		if other.history = g.history; j.Name == g.Journey {
			other = g
		}
		view.Links.Buttons = append(view.Links.Buttons, other.link(keyOf("way-", j.Name), text.Capitalised(j.Name)))
	}
	if m.From != nil || m.Hints != nil {
		view.Links.Buttons = append(view.Links.Buttons, elsewhere)
	}
	menu := g.journeyMenu(m.Place)
	menu.Links = slices.DeleteFunc(menu.Links, func(l games.Link) bool {
		return slices.ContainsFunc(view.Links.Buttons, func(button games.Link) bool { return button.Label == l.Label })
	})
	view.Links.Menus = []games.LinkMenu{menu}
	return withLikeliest(view)
}

const isThisIt = "Is this what you need?"

// withLikeliest marks the first button, so that a typed "yes" finds it too.
func withLikeliest(view games.View) games.View {
	first := &view.Links.Buttons[0]
	if first.Primary = true; view.Headline == isThisIt {
		first.Label = "Yes. " + first.Label
	}
	return view
}

// sayLacking names what is lacking, and what there is that is near. It gives no other version's route instead.
func (r request) sayLacking(m sentence.Meaning) (view games.View) {
	what := m.Name
	if r.wish.Part != "" {
		what += " puzzle " + r.wish.Part
	}
	version := shortList(m.Versions, " or ")
	switch {
	case r.wish.Hack:
		view.Headline, view.Figures = "I have no routes for ROM hacks or fan games", "A hack may have changed any floor, so the original's route could mislead you."
	case m.Name == "":
		view.Headline = "I have nothing on that for " + cmp.Or(version, "your version")
	case m.IsAbsent:
		view.Headline = fmt.Sprintf("I know of no %s in %s", what, cmp.Or(version, "your version"))
	case len(m.Versions) == 0:
		view.Headline = "I have no route for " + what
	default:
		view.Headline = fmt.Sprintf("I have no route for %s in %s", what, cmp.Or(version, "your version"))
	}
	if !r.wish.Hack {
		view.Links.Buttons = r.hintLinks(cmp.Or(m.Name, "no place"), m.Versions)
	}
	others := slices.DeleteFunc(sentence.AllVersions(), func(v string) bool { return !slices.Contains(sentence.Served(pokemon.Versions{v}), m.Name) })
	hasVersion := !r.wish.Hack && sentence.Served(m.Versions) != nil
	switch {
	case r.wish.Part != "" && others.Meets(m.Versions) && !r.wish.Hack:
		view.Links.Buttons = append(view.Links.Buttons, request{wish: sentence.At(m.Name, m.Versions)}.link("version", "Another puzzle there"))
	case len(others) > 0 && (r.wish.Hack || !others.Meets(m.Versions)):
		view.Details = []string{fmt.Sprintf("I have %s for %s.", m.Name, text.Join(others, "and"))}
		view.Links.Buttons = append(view.Links.Buttons, request{wish: sentence.At(m.Name, nil)}.link("version", "I play one of those"))
	case !hasVersion:
		view.Details = []string{"I know the places of the Game Boy and Advance games, and a few on the DS."}
	}
	if hasVersion {
		view.Links.Menus = placeMenus(m.Versions)
	} else if len(view.Links.Buttons) == 0 {
		view.Links.Menus = placeMenus(nil)
	}
	if m.IsTypable && !m.IsAbsent {
		view.Details = append(view.Details, "If you type a floor of ice, boulders or arrows, I will solve it.")
		view.Links.Buttons = append(view.Links.Buttons, typeFloor())
	}
	return view
}

func (r request) sayUnknown(m sentence.Meaning) (view games.View) {
	view.Headline = "I found no place that I know in your words"
	view.Figures = "I find the way through caves, towers and gyms, and have hints for what blocks it. Where are you stuck?"
	switch {
	case r.wish.Advice:
		view.Headline = "I can't advise on teams, battles or catching"
	case r.wish.Foreign:
		view.Headline = "I have no routes for that game"
		view.Figures = "I find the way through the caves, towers and gyms of the Pokémon games, and solve a few other puzzles, such as an ice maze from any game."
		if r.wish.Typable {
			view.Links.Buttons = []games.Link{typeFloor()}
		}
		return view
	case r.wish.Braille != "":
		view.Headline = brailleReading(r.wish)
	}
	view.Links.Menus = placeMenus(m.Versions)
	return view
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
