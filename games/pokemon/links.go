package pokemon

import (
	"slices"
	"strings"

	"hintline/games"
	"hintline/solvers"
	"hintline/solvers/pokemon"
)

// turnLinks turn the pages of one answer, so they never search.
func turnLinks(p plan, text string, made []games.Move) (links []games.Link) {
	turn := func(key, label string, page int) games.Link {
		return games.LinkTo(key, label, games.Query{Game: gameName, Text: text, Moves: made, Page: page})
	}
	if p.index > 0 {
		links = append(links, turn("back", "Back", p.index-1))
	}
	if len(p.stages) > 0 && !p.isLast() {
		links = append(links, primary(turn("next", "Next", p.index+1)))
	}
	return links
}

// inRow begins a row with some links, unless there is only one.
func inRow(links ...games.Link) []games.Link {
	if len(links) > 1 {
		links[0].NewRow = true
	}
	return links
}

func (j *journey) links(p plan, made []games.Move) (links games.Links) {
	place, at := j.place, j.opening
	here := j.guide.after(max(p.index, 0))
	if p.index > 0 && !p.stage().resets {
		at = p.stage().from
		here = here.movedTo(at)
	}
	floor := place.Floor(here.From.Floor)
	links.Hear = j.hearWhere(here, floor)

	if links.Buttons = turnLinks(p, j.String(), made); p.index <= 0 {
		links.Buttons = append(j.guide.backLinks(), links.Buttons...)
	}
	if entrance, ok := j.usualEntrance(); ok && len(p.stages) == 0 {
		again := here.because(wentOn)
		again.From, again.Facts, again.Layout, again.Room = entrance, j.lasting(again.Facts), nil, roomKnown
		links.Buttons = append(links.Buttons, primary(again.link("entrance", "Start from there")))
	}
	links.Buttons = append(links.Buttons, inRow(here.mishapLinks(place, rules{at})...)...)

	var options []games.Link
	if p.index <= 0 {
		options = j.factLinks(here, p)
	}
	tips := here.asking(showTips)
	tips.Floor = floor.ID
	links.Buttons = append(links.Buttons, inRow(append(options, tips.link("tips", "Tips"))...)...)

	if len(p.stages) > 0 && p.isLast() && !j.isThere(p) {
		done := here.movedTo(p.stage().last().After).because(wentOn)
		if last := p.stage().last(); !last.Arrived && (last.Way != nil || last.Fell) { // out of the place, and in again
			done.Layout, done.Facts = nil, j.lasting(done.Facts)
		}
		links.Menus = []games.LinkMenu{done.goalMenu(place, "Where next?")}
	}
	if p.index <= 0 { // a lone stage may not have been followed yet
		links.Menus = []games.LinkMenu{j.otherRoutes(here)}
	}
	return here.listening(place, links)
}

// usualEntrance returns the way in from which a journey leads to the goal, unless the player is there already.
func (j *journey) usualEntrance() (spot, bool) {
	for _, known := range j.place.Journeys {
		if way, _ := landmarkAt(j.place.Floor(known.From.Floor), known.From.At); spot(known.To) == j.guide.To && way.IsExit() && !leadsWithin(j.place, way) {
			return spot(known.From), spot(known.From) != j.guide.From
		}
	}
	return spot{}, false
}

// otherRoutes offers whole journeys until the player has said where they are, and then only their goals.
func (j *journey) otherRoutes(next guide) games.LinkMenu {
	isUsual := slices.ContainsFunc(j.place.Journeys, func(known pokemon.Journey) bool { return known.Name == next.Journey && spot(known.From) == next.From })
	if isUsual && next.isFirstContact() {
		return next.journeyMenu(j.place)
	}
	return next.goalMenu(j.place, "Where to?")
}

// mishapLinks correct a guide whose player has left the route at some position.
func (g guide) mishapLinks(place *pokemon.Place, room rules) []games.Link {
	links := []games.Link{g.strayed(place).asking(askFloor).link("elsewhere", "I'm somewhere else")}
	if fallen, ok := g.fallen(place); ok && room.has("HfTcXx") {
		links = append(links, fallen.link("fell", "I fell"))
	}
	if label := room.spoilLabel(); label != "" {
		spoilt := g.doubting(place, place.Floor(g.From.Floor)).because(pushedWrong)
		spoilt.Room, spoilt.Layout = roomUnknown, nil
		links = append(links, spoilt.link("wrong", label))
	}
	return links
}

// strayed is for a player who may have been anywhere in the place.
func (g guide) strayed(place *pokemon.Place) guide {
	return g.doubting(place, place.Floors...).because(wentElsewhere)
}

// strayedTo is for a player who has left the route, and says that they are at a spot.
func (g guide) strayedTo(place *pokemon.Place, s spot) guide {
	return g.strayed(place).standingAt(g.footing(place, s))
}

// spoilLabel is what a player says who has spoilt the room, or "" if it cannot be.
func (r rules) spoilLabel() string {
	switch {
	case r.has("PKZ") || len(r.opening.Floor().Turnstiles) > 0:
		return "I pushed it wrong"
	case r.has("Oo"):
		return "I broke the wrong one"
	}
	return ""
}

// hearWhere takes a typed cell for where the player is now.
func (j *journey) hearWhere(next guide, floor *pokemon.Floor) func(string) (games.Query, bool) {
	return hearCell(j.place, floor, func(s spot) guide { return next.strayedTo(j.place, s) })
}

// factLinks deny a skill that the route uses, or where there is no route, claim one. The last asks every fact again.
func (j *journey) factLinks(next guide, p plan) (links []games.Link) {
	for _, skill := range p.needs() {
		links = append(links, next.knowing(skill.name, 0).link("no-"+skill.name, "No "+strings.TrimPrefix(skill.label, "the ")))
	}
	for _, skill := range skills {
		if len(p.stages) == 0 && next.Facts[skill.name] == 0 && skill.isOfUseIn(j.place) {
			links = append(links, next.knowing(skill.name, 1).link("have-"+skill.name, "I have "+skill.label))
		}
	}
	next.Unsure = nil
	for _, fact := range j.place.Facts {
		if !j.isToldByRoom(fact) {
			next.Unsure = append(next.Unsure, fact.Name)
		}
	}
	if next.Unsure != nil {
		links = append(links, next.asking(askFacts).link("facts", "What I've done…"))
	}
	return links
}

// links leads through a trip's stages. Whatever leaves its floor goes on in the guide.
func (t *trip) links(a answer, p plan) (links games.Links) {
	links.Buttons = turnLinks(p, t.String(), a.Job.Moves)
	if t.isTyped() {
		links.Buttons = append(links.Buttons, t.fromHere())
		return links
	}
	at, route := t.opening, p.steps()
	if a.Solved {
		at = p.stage().from
	}
	if a.Solved && p.isLast() {
		links.Buttons = append(links.Buttons, primary(t.onward(p).link("next", "Next")))
	}
	if blocked, moves, ok := t.blockedByTrainer(a.Job.Moves, route); ok {
		if first := len(plan{stages: p.stages[:p.index]}.steps()); moves >= first && moves <= first+len(p.stage().steps) {
			links.Buttons = append(links.Buttons, blocked.link("trainer", "A trainer is in the way"))
		}
	}
	// Places that share a floor have the same holes and boulders on it, so any of them says which links there are.
	here := t.guideFrom(at, max(p.index, 0))
	place := pokemon.FindPlace(pokemon.PlacesWith(t.shown.ID)[0].ID)
	if here.Place != "" {
		place = pokemon.FindPlace(here.Place)
	}
	links.Buttons = append(links.Buttons, inRow(here.mishapLinks(place, rules{at})...)...)
	if !a.Solved {
		links.Buttons = append(links.Buttons, primary(here.link("whole", "Try the other floors")))
	}
	return links
}

// guideFrom goes on from a position of a trip in the whole place: to the trip's goal, unless that was only a step on the way.
func (t *trip) guideFrom(at pokemon.Position, page int) guide {
	g := guideOn(t.request, t.shown)
	facts := g.Facts.With(at.Facts())
	g = g.movedTo(at)
	g.Facts, g.history = facts, []bookmark{{t.String(), page}}
	if goal := t.goal(); goal.To != nil && len(goal.Boulders)+len(goal.Crack) == 0 {
		g = g.aimingAt(spot{t.shown.ID, *goal.To})
	}
	return g
}

// onward asks where to go once a trip is done, from beyond any way that it ends on.
func (t *trip) onward(p plan) guide {
	last := p.stage().last()
	g := t.guideFrom(p.stage().end(), p.index).because(wentOn).asking(askGoal)
	if g.Floor = t.shown.ID; last.Way != nil || last.Fell {
		g.Layout = nil
	}
	if last.Way != nil && last.Way.LeadsTo != nil {
		g.From = spot(*last.Way.LeadsTo)
	} else if last.Fell && t.shown.FallsTo != "" {
		g.From.Floor = t.shown.FallsTo
	}
	return g
}

// fromHere asks for another start or finish on a typed floor.
func (t *trip) fromHere() games.Link {
	r := t.request
	r.route = nil
	return games.Link{
		Key: "cell", Label: "From here", Prompt: "From here",
		Fields: []games.Field{cellField(fromKey, "Where are you?", r.from), cellField(toKey, "Where to?", r.to)},
		Follow: func(entered games.Options) (games.Query, error) {
			if strings.TrimSpace(entered[fromKey]+entered[toKey]) == "" {
				return games.Query{}, solvers.Invalid("no cell was given; give one such as C7")
			}
			return games.Query{Game: gameName, Text: r.String(), Options: games.Options{fromKey: entered[fromKey], toKey: entered[toKey]}}, nil
		},
	}
}
