package pokemon

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"hintline/games"
	"hintline/games/internal/atlas"
	"hintline/games/text"
	"hintline/solvers"
	"hintline/solvers/pokemon"
)

// links leads through the stages, on to the next trip, and back from a mishap.
func (t *trip) links(a answer, p page) (links games.Links) {
	here := t.request
	here.because, here.route = "", nil
	if t.isTyped() {
		links.Buttons = append(t.stageLinks(a, p), cellForm(here, "From here", fromKey, toKey))
		return links
	}
	links.Menus = []games.LinkMenu{whereAreYou(here, t.shown), whereTo(here, t.shown, t.opening.At())}
	links.Buttons = t.stageLinks(a, p)
	if blocked, moves, ok := t.blockedByTrainer(a.Job.Moves, p.route); ok && moves >= p.first && moves <= p.first+len(p.stage) {
		links.Buttons = append(links.Buttons, blocked.link("trainer", "A trainer is in the way"))
	}
	dropped := t.droppedAfter(a.Job, p.route[:p.first])
	if t.canFall() {
		links.Buttons = append(links.Buttons, t.afterFall(dropped).link("fell", "I fell"))
	}
	if t.canSpoil() {
		label := "I pushed it wrong"
		if t.has("Oo") {
			label = "I broke the wrong one"
		}
		links.Buttons = append(links.Buttons, t.afresh(dropped, pushedWrong).link("wrong", label))
	}
	if p.index > 0 {
		return links
	}
	if shafts[t.shown.ID] != nil && t.isFillingHoles() {
		links.Buttons = append(links.Buttons, here.asking(droppedKey).link("dropped", "Some have dropped"))
	}
	if because := t.request.because; because == seenHere || because == seenOnThinIce {
		links.Buttons = append(links.Buttons, request{place: here.place, version: here.version, ask: fromKey}.link("elsewhere", "Not here?"))
	} else if area := atlas.AreaOf(t.shown); len(area.Versions()) > len(t.shown.Versions) && t.request.after == nil {
		links.Buttons = append(links.Buttons, request{areas: []string{area.Name}}.link("version", "Another version"))
	}
	return links
}

func (t *trip) stageLinks(a answer, p page) (links []games.Link) {
	if !a.Solved {
		return nil
	}
	turn := func(key, label string, page int) games.Link {
		query := t.request.query()
		query.Moves, query.Page = a.Job.Moves, page
		return games.LinkTo(key, label, query)
	}
	if p.index > 0 {
		links = append(links, turn("back", "Back", p.index-1))
	}
	next := turn("next", "Next", p.index+1)
	if mayDiffer(a) && len(a.Job.Moves) == 0 {
		fixed := t.request
		fixed.route = movesIn(p.route)
		next = fixed.link("next", "In stages")
	} else if p.isLast() {
		r, _, ok := t.next(a.Job, p.route)
		if !ok {
			return links
		}
		next = r.link("next", "Next")
	}
	next.Primary = true
	return append(links, next)
}

// elsewhere puts a request for another trip in the versions that the player may have.
func (t *trip) elsewhere(r request) request {
	r.version = cmp.Or(t.request.version, t.shown.Versions.String())
	return r
}

// goingOn returns this trip's request, with some more moves behind it.
func (t *trip) goingOn(made []games.Move, steps []pokemon.Step) request {
	r := t.request
	r.after, r.because, r.route = slices.Concat(r.after, arrows(made), movesIn(steps)), "", nil
	return r
}

// next returns the trip that follows a route, and anything that must be done between them.
func (t *trip) next(job games.Job, route []pokemon.Step) (_ request, then string, ok bool) {
	if t.isTyped() {
		return request{}, "", false
	}
	end := games.After(t, slices.Concat(job.Moves, games.SolutionOf(movesIn(route))))
	at, layout := end.At(), end.State().Layout
	exit, _ := landmarkAt(t.shown, at)
	if t.request.unsure && exit.LeadsTo != nil {
		return t.elsewhere(request{place: exit.LeadsTo.Floor, from: exit.LeadsTo.At.String(), ask: droppedKey}), "", true
	}
	for this, next := range legsOn(t.shown) {
		if _, goal := this.on(t.shown); next == nil || !sameGoal(goal, t.goal) {
			continue
		}
		if next.goesOn {
			return t.goingOn(job.Moves, route).aiming(next.trip, next.to), "", true
		}
		return t.elsewhere(next.request()), this.then, true
	}
	switch {
	case end.Fell() && t.shown.FallsTo != "":
		return t.elsewhere(request{place: t.shown.FallsTo, from: at.String()}), "", true
	case end.Fell():
		return t.afterFall(t.droppedAfter(job, route)), "", true
	case exit.LeadsTo != nil:
		return t.elsewhere(request{place: exit.LeadsTo.Floor, from: exit.LeadsTo.At.String()}), "", true
	case exit.IsExit(), len(layout.Cracked) > 0:
		return request{}, "", false // past cracked ice, the way back is to fall
	}
	// A way that begins with the same boulders comes first.
	way, ok := wayOn(t.shown, at, func(goal pokemon.Goal) bool {
		return t.goal.To != nil || goal.To == nil || len(goal.Boulders) == 0 || !slices.Equal(goal.Boulders, t.goal.Boulders)
	})
	if !ok {
		way, ok = wayOn(t.shown, at, func(goal pokemon.Goal) bool {
			return sameGoal(goal, t.goal) || goal.To == nil && end.HasDone(goal.Task)
		})
	}
	if r := t.request; reflect.DeepEqual(layout, t.entry.State().Layout) {
		return request{place: r.place, version: r.version, dropped: r.dropped, unsure: r.unsure, from: at.String()}.aiming(way.trip, way.to), "", ok
	}
	// The way to one hole may have spoilt the boulders for the others.
	if _, goal := way.on(t.shown); len(goal.Boulders) > 0 && len(t.shown.Gates) == 0 && t.hasStrayBoulder(layout) {
		return t.afresh(t.droppedAfter(job, route), pushedWrong).aiming(way.trip, way.to), "", ok
	}
	return t.goingOn(job.Moves, route).aiming(way.trip, way.to), "", ok
}

func (t *trip) hasStrayBoulder(layout *pokemon.Layout) bool {
	return slices.ContainsFunc(layout.Boulders, func(c pokemon.Cell) bool { return t.shown.Letter(c) != pokemon.Boulder })
}

// hasSections reports whether the floor is crossed by cracking all its ice, so that there is no way back but to fall.
func hasSections(floor *pokemon.Floor) bool {
	return len(floor.Gates) > 0 && len(floor.Gates[0].Crack) > 0
}

func (t *trip) canFall() bool {
	return !t.request.unsure && t.has("HT")
}

func (t *trip) canSpoil() bool {
	return (len(t.opening.State().Layout.Boulders) > 0 || t.has("KOo")) && (len(t.goal.Boulders)+len(t.shown.Gates) > 0 || shafts[t.shown.ID] == nil)
}

func (t *trip) isFillingHoles() bool { return len(t.goal.Boulders) > 0 && t.request.after == nil }

// afterFall leads to the floor below, or where the atlas lacks that, back to this one.
func (t *trip) afterFall(dropped []drop) request {
	below := cmp.Or(t.shown.FallsTo, floorsBelow[t.shown.ID])
	if below == "" {
		r := t.afresh(dropped, fellAndClimbed)
		if hasSections(t.shown) {
			ladder := slices.IndexFunc(t.shown.Landmarks, func(l pokemon.Landmark) bool { return l.Kind == pokemon.Ladder })
			r.ask, r.trip, r.to, r.from = "", t.shown.Trips[0].Name, "", t.shown.Landmarks[ladder].At.String()
		}
		return r
	}
	r := t.elsewhere(request{place: below, ask: fromKey, because: fellBelow})
	if shafts := shafts[t.shown.ID]; len(dropped) < len(shafts) {
		// The way on is shut until all have dropped, so the way is back up.
		r.unsure, r.to = true, atlas.Find(below).Landmarks[0].At.String()
	}
	return r
}

// afresh is the same trip after leaving the floor and coming back. It asks by which door, unless the trip began at one.
func (t *trip) afresh(dropped []drop, because reason) request {
	r := t.request
	r.dropped, r.because, r.after, r.route, r.trainer, r.unsure = dropped, because, nil, nil, false, false
	if l, _ := landmarkAt(t.shown, t.entered); !l.IsExit() && !strings.HasPrefix(l.Name, "entrance") {
		r.ask = fromKey
	}
	return r
}

// whereAreYou offers a floor's landmarks, any other cell, and the area's other floors.
func whereAreYou(r request, floor *pokemon.Floor) games.LinkMenu {
	menu := games.LinkMenu{Prompt: "Where are you?"}
	for i, l := range landmarksOf(floor) {
		if r.because == fellBelow && l.Kind != pokemon.Landing {
			continue
		}
		menu.Links = append(menu.Links, games.Link{
			Key: "at-" + l.At.String(), Label: landmarkLabel(r, i, l),
			Follow: func(games.Options) (games.Query, error) { return startingAt(r, floor, l.At.String()) },
		})
	}
	if r.ask != fromKey {
		menu.Links = append(menu.Links, r.asking(fromKey).link("at-cell", "Another cell…"))
	}
	versions := cmp.Or(r.version, floor.Versions.String())
	for i, other := range atlas.AreaOf(floor).Floors(nil) {
		if other.Place != floor.Place && other.Versions.Meets(atlas.ParseVersions(versions)) && !menuHas(menu, "On "+other.Place+"…") {
			there := request{place: other.ID, version: versions, ask: fromKey}
			menu.Links = append(menu.Links, there.link(fmt.Sprint("floor-", i), "On "+other.Place+"…"))
		}
	}
	menu.Links = append(menu.Links, request{version: r.version, ask: placeKey}.link("area", "In another place…"))
	return menu
}

func menuHas(menu games.LinkMenu, label string) bool {
	return slices.ContainsFunc(menu.Links, func(l games.Link) bool { return l.Label == label })
}

// landmarkLabel has the landmark's number where the picture numbers them, which a question's does.
func landmarkLabel(r request, index int, l pokemon.Landmark) string {
	label := fmt.Sprintf("%s (%s)", text.Capitalised(l.Name), l.At)
	if r.ask != "" || r.trip+r.to == "" {
		return fmt.Sprintf("%d. %s", index+1, label)
	}
	return label
}

// startingAt moves a request's start. It keeps the goal if that can still be reached, and is not the start itself.
func startingAt(r request, floor *pokemon.Floor, typed string) (games.Query, error) {
	from, err := findStart(floor, typed)
	if err != nil {
		return games.Query{}, err
	}
	moved := request{place: r.place, version: r.version, trip: r.trip, from: from.String(), to: r.to, dropped: r.dropped, unsure: r.unsure, want: r.want}
	if start, goal := (leg{trip: r.trip, to: r.to}).on(floor); canStartOn(floor.Letter(from)) && (goal.To != nil || start != nil) {
		target := *cmp.Or(goal.To, start)
		arrived := goal.To != nil && len(goal.Boulders) == 0 && (target == from || floor.Letter(target) == pokemon.Wall && areBeside(target, from))
		if arrived || !reachFrom(floor, from, false).has(target) {
			moved = moved.aiming("", "")
		}
	}
	return moved.query(), nil
}

// whereTo offers the floor's tasks, the landmarks that might be reached from a start, and any other cell.
func whereTo(r request, floor *pokemon.Floor, from pokemon.Cell) games.LinkMenu {
	menu := games.LinkMenu{Prompt: "Where to?"}
	reach := reachFrom(floor, from, false)
	aimless := r.aiming("", "").asking("")
	aimless.because = ""
	for i, trip := range floor.Trips {
		if (len(trip.Boulders) > 0 || trip.Fall) && reach.has(trip.From) || len(trip.Crack) > 0 && trip.From == from {
			menu.Links = append(menu.Links, aimless.aiming(trip.Name, "").link(fmt.Sprint("trip-", i), text.Capitalised(trip.Name)))
		}
	}
	for i, l := range landmarksOf(floor) {
		if l.At != from && reach.has(l.At) && (l.Kind != pokemon.Landing || strings.HasPrefix(l.Name, "entrance")) {
			menu.Links = append(menu.Links, aimless.or(wayTo(floor, r.from, l.At)).link("to-"+l.At.String(), landmarkLabel(r, i, l)))
		}
	}
	if r.ask != toKey {
		menu.Links = append(menu.Links, r.asking(toKey).link("to-cell", "Another cell…"))
	}
	return menu
}

// cellForm asks for cells by their labels.
func cellForm(r request, label string, keys ...string) games.Link {
	link := games.Link{Key: "cell", Label: label, Prompt: label}
	for _, key := range keys {
		link.Fields = append(link.Fields, games.Field{
			Name: key, Label: map[string]string{fromKey: "Where are you?", toKey: "Where to?"}[key], Value: map[string]string{fromKey: r.from, toKey: r.to}[key],
			Description: "The column's letters and the row's number, as the picture labels them: C7",
		})
	}
	link.Follow = func(entered games.Options) (games.Query, error) {
		from, to := strings.Join(strings.Fields(entered[fromKey]), " "), strings.Join(strings.Fields(entered[toKey]), " ")
		switch floor := atlas.Find(r.place); {
		case from+to == "":
			return games.Query{}, solvers.Invalid("no cell was given; give one such as C7")
		case floor == nil:
			return games.Query{Game: gameName, Text: r.String(), Options: games.Options{fromKey: from, toKey: to}}, nil
		case from != "":
			return startingAt(r, floor, from)
		}
		return games.Query{Game: gameName, Text: r.asking("").aiming("", r.to).String(), Options: games.Options{toKey: to}}, nil
	}
	return link
}
