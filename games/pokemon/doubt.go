package pokemon

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"hintline/games"
	"hintline/games/text"
	"hintline/solvers/pokemon"
)

// doubt returns the question that an answer rests on, if there is one. Facts come
// first, since they decide where the boulders are that the player is then shown.
func (j *journey) doubt(a answer, p plan) (view games.View, asks bool) {
	g := j.guide
	if a.Job.Page > 0 || len(a.Job.Moves) > 0 {
		return view, false
	}
	next := g.after(0)
	switch fact, matters := j.factThatMatters(a, p); {
	case a.Details.OnRoute != nil:
		view = j.askOnRoute(next, *a.Details.OnRoute)
	case matters && !j.isToldByRoom(fact):
		everything := next
		if g.isFirstContact() {
			everything = j.withRoomKnown(next)
		}
		view = g.askFact(fact, next, everything)
	case g.Seen != nil && g.Room == roomSupposed:
		view = j.askUnseen(next)
	case matters || g.Room == roomSupposed:
		lost := next
		lost.Room = roomUnknown
		view = j.askRoom(g.Layout == nil, j.withRoomKnown(next).link("untouched", "Yes"), lost.link("disturbed", "No, or I can't tell"))
		view.Links.Buttons = append(view.Links.Buttons, j.mendLinks(next)...)
	default:
		return view, false
	}
	return j.framed(view, next), true
}

// framed adds to a question what it is about, and the ways to correct that.
func (j *journey) framed(view games.View, next guide) games.View {
	g := j.guide
	view.Intro, view.Asks = nonEmpty(j.question(), remarks[g.Because]), true
	elsewhere := next.asking(askFloor).link("elsewhere", "I'm somewhere else")
	elsewhere.NewRow = true
	view.Links.Buttons = slices.Concat(view.Links.Buttons, []games.Link{elsewhere}, g.backLinks())
	view.Links.Menus = append(view.Links.Menus, j.otherRoutes(next))
	view.Links.Hear = j.hearWhere(next, j.floor())
	return view
}

func (j *journey) asks(a answer, p plan) bool {
	_, asks := j.doubt(a, p)
	return asks
}

// factThatMatters returns an unsure fact of which another value, alone or with a second
// fact's, would make the route fail. Where there is no route, any of them may be why.
// Before a search, only those matter that decide which boulders the room has.
func (j *journey) factThatMatters(a answer, p plan) (pokemon.Fact, bool) {
	g := j.guide
	unsure := slices.DeleteFunc(slices.Clone(j.place.Facts), func(f pokemon.Fact) bool {
		return !slices.Contains(g.Unsure, f.Name) || j.isToldByGoal(f) || f.Resets && g.Room == roomUnknown
	})
	// What the journey takes for granted, such as a key, comes before what the player may have done here.
	slices.SortStableFunc(unsure, func(a, b pokemon.Fact) int { return min(g.Facts[b.Name], 1) - min(g.Facts[a.Name], 1) })
	if len(unsure) > 0 && !a.Solved && !j.waitsForRoom() {
		return unsure[0], true
	}
	var changes []pokemon.Facts
	var changed []pokemon.Fact
	for _, fact := range unsure {
		for value := range fact.Values {
			if value != g.Facts[fact.Name] {
				changes, changed = append(changes, pokemon.Facts{fact.Name: value}), append(changed, fact)
			}
		}
	}
	fails := func(change pokemon.Facts) bool {
		from, err := j.startUnder(g.Facts.With(change))
		if j.waitsForRoom() {
			under := func(facts pokemon.Facts) []pokemon.Cell { return firstLayout(j.floor(), facts, g.From.At).Boulders }
			return !slices.Equal(under(g.Facts), under(g.Facts.With(change)))
		} else if a.Details.Reset != nil {
			from, err = p.from.Puzzle().At(pokemon.State{Spot: p.from.Spot(), Facts: p.from.Facts().With(change)})
		}
		return err == nil && !from.WinsBy(p.moves)
	}
	if i := slices.IndexFunc(changes, fails); i >= 0 {
		return changed[i], true
	}
	for i, first := range changes {
		for _, second := range changes[i+1:] {
			both := maps.Clone(first)
			if maps.Copy(both, second); len(both) == 2 && fails(both) {
				return changed[i], true
			}
		}
	}
	return pokemon.Fact{}, false
}

// isToldByGoal reports whether a fact says that the goal's item has been picked up. Whoever asks the way to it has not.
func (j *journey) isToldByGoal(fact pokemon.Fact) bool {
	floor := j.place.Floor(j.guide.To.Floor)
	goal, _ := landmarkAt(floor, j.guide.To.At)
	return goal.Kind == pokemon.Item && j.guide.Facts[fact.Name] == 0 &&
		slices.ContainsFunc(floor.Triggers, func(t pokemon.Trigger) bool { return t.At == goal.At && t.Set[fact.Name] > 0 })
}

// isToldByRoom reports whether a fact only says where a boulder of this floor now stands.
func (j *journey) isToldByRoom(fact pokemon.Fact) bool {
	return fact.Resets && slices.ContainsFunc(j.floor().Triggers, func(t pokemon.Trigger) bool { return t.By == pokemon.ByBoulder && t.Set[fact.Name] > 0 })
}

// withRoomKnown is for a player who has said that the room is as we suppose.
func (j *journey) withRoomKnown(g guide) guide {
	if g.Room == roomUnknown {
		return g
	}
	for _, fact := range j.place.Facts {
		if j.isToldByRoom(fact) {
			g.Unsure = without(g.Unsure, fact.Name)
		}
	}
	if g.Room = roomKnown; j.opening.Letter(g.From.At) == pokemon.ThinIce {
		g.Layout = standingIn(*j.opening.State().Layout, j.floor(), g.From.At)
	}
	return g
}

// askFact leads on from next. One tap says that every fact is as supposed, and leads on from everything.
func (g guide) askFact(fact pokemon.Fact, next, everything guide) (view games.View) {
	const longestButton, mostButtons = 24, 4
	question, explanation, _ := strings.Cut(fact.Ask, "? ")
	view.Headline, view.Figures = strings.TrimSuffix(question, "?")+"?", explanation
	everything.Unsure = nil
	switch supposed := g.Facts[fact.Name]; {
	case g.isFirstContact() && supposed == 0:
		view.Links.Buttons = append(view.Links.Buttons, primary(everything.link("fresh", "I've only just come in")))
	case !g.isFirstContact() && len(g.Unsure) > 1:
		view.Links.Buttons = append(view.Links.Buttons, everything.link("fresh", "Nothing else has changed"))
		view.Details = []string{"So far I have it as “" + fact.Values[supposed] + "”."}
	}
	var answers []games.Link
	for value, words := range fact.Values {
		answered := next.knowing(fact.Name, value)
		if value > g.Facts[fact.Name] && g.isFirstContact() {
			answered.Because = wentOn
		}
		answers = append(answers, answered.link(fmt.Sprint("fact-", value), text.Capitalised(words)))
	}
	if len(answers) > mostButtons || slices.ContainsFunc(fact.Values, func(words string) bool { return text.Length(words) > longestButton }) {
		view.Links.Menus = menusOf("Your answer", answers)
	} else {
		answers[0].NewRow = len(view.Links.Buttons) > 0
		view.Links.Buttons = append(view.Links.Buttons, answers...)
	}
	if next.Ask, next.Room = "", roomUnknown; fact.Resets {
		view.Links.Buttons = append(view.Links.Buttons, next.link("disturbed", "I can't tell"))
	}
	return view
}

// isFirstContact reports whether the player may still have only just come in.
func (g guide) isFirstContact() bool {
	return g.Layout == nil && g.Ask == "" && !slices.Contains([]reason{wentElsewhere, wentOn, fell, pushedWrong}, g.Because)
}

// roomQuestion asks whether the player's part of the floor is as its picture shows. It is "" if nothing there can be disturbed.
func (r rules) roomQuestion() string {
	switch {
	case r.has("P"):
		return "Are the boulders where the picture shows them?"
	case r.has("Tc"):
		return "Is the thin ice ahead of you as the picture shows it?"
	case r.has("KZ"):
		return "Are the ice blocks where the picture shows them?"
	case r.has("Oo"):
		return "Are the snowballs as the picture shows them?"
	case len(r.opening.Floor().Turnstiles) > 0:
		return "Do the gates stand as the picture shows them?"
	}
	return ""
}

func (r rules) askRoom(asFirstFound bool, yes, no games.Link) (view games.View) {
	view.Headline, view.Figures = r.roomQuestion(), "If not, I will show you how to reset the room."
	if asFirstFound {
		view.Figures = "Yes, if you have changed nothing since coming to this floor."
	}
	view.Asks, view.Links.Buttons = true, []games.Link{primary(yes), no}
	return view
}

// asks reports whether a trip starts on a cell of the player's own, in a room that they may have disturbed.
func (t *trip) asks(a answer, _ plan) bool {
	r := t.request
	way, _ := landmarkAt(t.shown, t.entered)
	isUsual := way.IsExit() || slices.ContainsFunc(t.shown.Trips, func(known pokemon.Trip) bool { return known.From == t.entered })
	return a.Job.Page == 0 && !t.isTyped() && !isUsual && r.because != untouched && len(r.after) == 0 && t.roomQuestion() != ""
}

func (t *trip) doubt() games.View {
	same, lost := t.request, t.guideFrom(t.opening, 0)
	same.because, lost.Room = untouched, roomUnknown
	yes := same.link("untouched", "Yes")
	if t.opening.Letter(t.entered) == pokemon.ThinIce { // a trip takes the ice under the player to be whole
		known := t.guideFrom(t.opening, 0)
		known.Layout = firstLayout(t.shown, nil, t.entered)
		yes = known.link("untouched", "Yes")
	}
	view := t.askRoom(t.request.dropped == nil, yes, lost.link("disturbed", "No, or I can't tell"))
	view.Intro = []string{t.question()}
	return view
}
