package pokemon

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hintline/games"
	"hintline/games/internal/atlas"
	"hintline/games/text"
	"hintline/solvers"
)

// Links leads through the stages, on to the next trip, and back from a mishap.
func (t *trip) Links(job games.Job, answer games.OldAnswer) games.Links {
	var links games.Links
	here := t.order.with(becauseKey, "", routeKey, "")
	if t.isTyped() {
		links.Buttons = append(t.stageLinks(job, answer), cellForm(here, "From here", fromKey, toKey))
		return links
	}
	links.Menus = []games.LinkMenu{whereAreYou(here, t.shown), whereTo(here, t.shown, t.place(t.opening))}
	links.Buttons = t.stageLinks(job, answer)
	var p page
	if answer.Solved {
		p = t.pageOf(job, answer)
	}
	if blocked, moves, ok := t.blockedByTrainer(job.Moves, p.route); ok && moves >= p.first && moves <= p.first+len(p.stage) {
		links.Buttons = append(links.Buttons, blocked.link("trainer", "A trainer is in the way"))
	}
	dropped := t.droppedAfter(job, p.route[:p.first])
	if t.canFall() {
		links.Buttons = append(links.Buttons, t.afterFall(dropped).link("fell", "I fell"))
	}
	if t.canSpoil() {
		label := "I pushed it wrong"
		if slices.ContainsFunc(t.tiles, func(t tile) bool { return t.snowball != never }) {
			label = "I broke the wrong one"
		}
		links.Buttons = append(links.Buttons, t.afresh(dropped, pushedWrong).link("wrong", label))
	}
	if p.index > 0 {
		return links
	}
	if shafts[t.shown.ID] != nil && t.isFillingHoles() {
		links.Buttons = append(links.Buttons, here.with(askKey, droppedKey).link("dropped", "Some have dropped"))
	}
	if because := t.order[becauseKey]; because == seenHere || because == seenOnThinIce {
		links.Buttons = append(links.Buttons, here.only(placeKey, versionKey).with(askKey, fromKey).link("elsewhere", "Not here?"))
	} else if area := t.shown.Area(); len(area.Versions()) > len(t.shown.Versions) && t.order[afterKey] == "" {
		links.Buttons = append(links.Buttons, order{areaKey: area.Name}.link("version", "Another version"))
	}
	return links
}

func (t *trip) stageLinks(job games.Job, answer games.OldAnswer) (links []games.Link) {
	if !answer.Solved {
		return nil
	}
	p := t.pageOf(job, answer)
	turn := func(key, label string, page int) games.Link {
		query := t.order.query()
		query.Moves, query.Page = job.Moves, page
		return games.LinkTo(key, label, query)
	}
	if p.index > 0 {
		links = append(links, turn("back", "Back", p.index-1))
	}
	next := turn("next", "Next", p.index+1)
	if t.mayDiffer(answer) && len(job.Moves) == 0 {
		next = t.order.with(routeKey, arrowsText(answer.Solutions[0])).link("next", "In stages")
	} else if p.isLast() {
		o, _, ok := t.next(job, p.route)
		if !ok {
			return links
		}
		next = o.link("next", "Next")
	}
	next.Primary = true
	return append(links, next)
}

// elsewhere begins an order for another trip, in the versions that the player may have.
func (t *trip) elsewhere(pairs ...string) order {
	return order{versionKey: cmp.Or(t.order[versionKey], t.shown.Versions.String())}.with(pairs...)
}

// goingOn returns this trip's order, with some more moves behind it.
func (t *trip) goingOn(made []games.Move, steps []step) order {
	return t.order.with(afterKey, t.order[afterKey]+arrowsText(made)+arrowsText(movesIn(steps)), becauseKey, "", routeKey, "")
}

// next returns the trip that follows a route, and anything that must be done between them.
func (t *trip) next(job games.Job, route []step) (_ order, then string, ok bool) {
	if t.isTyped() {
		return nil, "", false
	}
	end := games.After(t, slices.Concat(job.Moves, movesIn(route)))
	at := t.place(end)
	exit, _ := landmarkAt(t.shown, at)
	if t.order[unsureKey] != "" && exit.LeadsTo != nil {
		return t.elsewhere(placeKey, exit.LeadsTo.Floor, fromKey, exit.LeadsTo.At.String(), askKey, droppedKey), "", true
	}
	for this, next := range legsOn(t.shown) {
		if _, goal := this.on(t.shown); next == nil || !sameGoal(goal, t.goal) {
			continue
		}
		if next.goesOn {
			return t.goingOn(job.Moves, route).with(tripKey, next.trip, toKey, next.to), "", true
		}
		return t.elsewhere().under(next.order()), this.then, true
	}
	switch {
	case end.fell && t.shown.FallsTo != "":
		return t.elsewhere(placeKey, t.shown.FallsTo, fromKey, at.String()), "", true
	case end.fell:
		return t.afterFall(t.droppedAfter(job, route)), "", true
	case exit.LeadsTo != nil:
		return t.elsewhere(placeKey, exit.LeadsTo.Floor, fromKey, exit.LeadsTo.At.String()), "", true
	case exit.IsExit(), slices.ContainsFunc(t.tiles, func(tile tile) bool { return end.layout.has(tile.cracked) }):
		return nil, "", false // past cracked ice, the way back is to fall
	}
	// A way that begins with the same boulders comes first.
	way, ok := wayOn(t.shown, at, func(goal atlas.Goal) bool {
		return t.goal.To != nil || goal.To == nil || len(goal.Boulders) == 0 || !slices.Equal(goal.Boulders, t.goal.Boulders)
	})
	if !ok {
		way, ok = wayOn(t.shown, at, func(goal atlas.Goal) bool {
			return sameGoal(goal, t.goal) || goal.To == nil && end.layout.hasAll(t.factsOf(goal.Task))
		})
	}
	if slices.Equal(end.layout, t.entry.layout) {
		return t.order.only(placeKey, versionKey, droppedKey, unsureKey).with(fromKey, at.String(), tripKey, way.trip, toKey, way.to), "", ok
	}
	// The way to one hole may have spoilt the boulders for the others.
	if _, goal := way.on(t.shown); len(goal.Boulders) > 0 && len(t.gates) == 0 && t.hasStrayBoulder(end.layout) {
		return t.afresh(t.droppedAfter(job, route), pushedWrong).with(tripKey, way.trip, toKey, way.to), "", ok
	}
	return t.goingOn(job.Moves, route).with(tripKey, way.trip, toKey, way.to), "", ok
}

func (t *trip) hasStrayBoulder(l layout) bool {
	return slices.ContainsFunc(t.tiles, func(tile tile) bool { return l.has(tile.boulder) && !t.first.has(tile.boulder) })
}

// hasSections reports whether the floor is crossed by cracking all its ice, so that there is no way back but to fall.
func hasSections(floor *atlas.Floor) bool {
	return len(floor.Gates) > 0 && len(floor.Gates[0].Crack) > 0
}

func (t *trip) canFall() bool {
	return t.order[unsureKey] == "" && slices.ContainsFunc(t.tiles, func(t tile) bool { return t.ground == atlas.Hole || t.ground == atlas.ThinIce })
}

func (t *trip) canSpoil() bool {
	return slices.ContainsFunc(t.tiles, func(tile tile) bool {
		return t.opening.layout.has(tile.boulder) || tile.block|tile.snowball != never
	}) && (len(t.goal.Boulders)+len(t.gates) > 0 || shafts[t.shown.ID] == nil)
}

func (t *trip) isFillingHoles() bool { return len(t.goal.Boulders) > 0 && t.order[afterKey] == "" }

// afterFall leads to the floor below, or where the atlas lacks that, back to this one.
func (t *trip) afterFall(dropped string) order {
	below := cmp.Or(t.shown.FallsTo, floorsBelow[t.shown.ID])
	if below == "" {
		o := t.afresh(dropped, fellAndClimbed)
		if hasSections(t.shown) {
			ladder := slices.IndexFunc(t.shown.Landmarks, func(l atlas.Landmark) bool { return l.Kind == atlas.Ladder })
			o = o.with(askKey, "", tripKey, t.shown.Trips[0].Name, toKey, "", fromKey, t.shown.Landmarks[ladder].At.String())
		}
		return o
	}
	o := t.elsewhere(placeKey, below, askKey, fromKey, becauseKey, fellBelow)
	if shafts := shafts[t.shown.ID]; len(strings.Fields(dropped)) < len(shafts) {
		// The way on is shut until all have dropped, so the way is back up.
		o = o.with(unsureKey, yes, toKey, atlas.Find(below).Landmarks[0].At.String())
	}
	return o
}

// afresh is the same trip after leaving the floor and coming back. It asks by which door, unless the trip began at one.
func (t *trip) afresh(dropped, because string) order {
	o := t.order.only(placeKey, versionKey, tripKey, fromKey, toKey).with(droppedKey, dropped, becauseKey, because)
	if l, _ := landmarkAt(t.shown, t.entered); !l.IsExit() && !strings.HasPrefix(l.Name, "entrance") {
		o[askKey] = fromKey
	}
	return o
}

// whereAreYou offers a floor's landmarks, any other cell, and the area's other floors.
func whereAreYou(o order, floor *atlas.Floor) games.LinkMenu {
	menu := games.LinkMenu{Prompt: "Where are you?"}
	for i, l := range landmarksOf(floor) {
		if o[becauseKey] == fellBelow && l.Kind != atlas.Landing {
			continue
		}
		menu.Links = append(menu.Links, games.Link{
			Key: "at-" + l.At.String(), Label: landmarkLabel(o, i, l),
			Follow: func(games.Options) (games.Query, error) { return startingAt(o, floor, l.At.String()) },
		})
	}
	if o[askKey] != fromKey {
		menu.Links = append(menu.Links, o.with(askKey, fromKey).link("at-cell", "Another cell…"))
	}
	versions := cmp.Or(o[versionKey], floor.Versions.String())
	for i, other := range floor.Area().Floors(nil) {
		if other.Place != floor.Place && other.Versions.Meets(atlas.ParseVersions(versions)) && !menuHas(menu, "On "+other.Place+"…") {
			there := order{placeKey: other.ID, versionKey: versions, askKey: fromKey}
			menu.Links = append(menu.Links, there.link(fmt.Sprint("floor-", i), "On "+other.Place+"…"))
		}
	}
	menu.Links = append(menu.Links, order{versionKey: o[versionKey], askKey: placeKey}.link("area", "In another place…"))
	return menu
}

func menuHas(menu games.LinkMenu, label string) bool {
	return slices.ContainsFunc(menu.Links, func(l games.Link) bool { return l.Label == label })
}

// landmarkLabel has the landmark's number where the picture numbers them, which a question's does.
func landmarkLabel(o order, index int, l atlas.Landmark) string {
	label := fmt.Sprintf("%s (%s)", text.Capitalised(l.Name), l.At)
	if o[askKey] != "" || o[tripKey]+o[toKey] == "" {
		return fmt.Sprintf("%d. %s", index+1, label)
	}
	return label
}

// startingAt moves an order's start. It keeps the goal if that can still be reached, and is not the start itself.
func startingAt(o order, floor *atlas.Floor, typed string) (games.Query, error) {
	from, err := findStart(floor, typed)
	if err != nil {
		return games.Query{}, err
	}
	moved := o.only(placeKey, versionKey, tripKey, toKey, droppedKey, unsureKey, wantKey).with(fromKey, from.String())
	if start, goal := (leg{trip: o[tripKey], to: o[toKey]}).on(floor); canStartOn(floor.Letter(from)) && (goal.To != nil || start != nil) {
		target := *cmp.Or(goal.To, start)
		arrived := goal.To != nil && len(goal.Boulders) == 0 && (target == from || floor.Letter(target) == atlas.Wall && areBeside(target, from))
		if arrived || !reachFrom(floor, from, false).has(target) {
			moved = moved.with(tripKey, "", toKey, "")
		}
	}
	return moved.query(), nil
}

// whereTo offers the floor's tasks, the landmarks that might be reached from a start, and any other cell.
func whereTo(o order, floor *atlas.Floor, from atlas.Cell) games.LinkMenu {
	menu := games.LinkMenu{Prompt: "Where to?"}
	reach := reachFrom(floor, from, false)
	aimless := o.with(tripKey, "", toKey, "", askKey, "", becauseKey, "")
	for i, trip := range floor.Trips {
		if (len(trip.Boulders) > 0 || trip.Fall) && reach.has(trip.From) || len(trip.Crack) > 0 && trip.From == from {
			menu.Links = append(menu.Links, aimless.with(tripKey, trip.Name).link(fmt.Sprint("trip-", i), text.Capitalised(trip.Name)))
		}
	}
	for i, l := range landmarksOf(floor) {
		if l.At != from && reach.has(l.At) && (l.Kind != atlas.Landing || strings.HasPrefix(l.Name, "entrance")) {
			menu.Links = append(menu.Links, aimless.under(wayTo(floor, o[fromKey], l.At)).link("to-"+l.At.String(), landmarkLabel(o, i, l)))
		}
	}
	if o[askKey] != toKey {
		menu.Links = append(menu.Links, o.with(askKey, toKey).link("to-cell", "Another cell…"))
	}
	return menu
}

// cellForm asks for cells by their labels.
func cellForm(o order, label string, keys ...string) games.Link {
	link := games.Link{Key: "cell", Label: label, Prompt: label}
	for _, key := range keys {
		link.Fields = append(link.Fields, games.Field{
			Name: key, Label: map[string]string{fromKey: "Where are you?", toKey: "Where to?"}[key], Value: o[key],
			Description: "The column's letters and the row's number, as the picture labels them: C7",
		})
	}
	link.Follow = func(entered games.Options) (games.Query, error) {
		from, to := strings.Join(strings.Fields(entered[fromKey]), " "), strings.Join(strings.Fields(entered[toKey]), " ")
		switch floor := atlas.Find(o[placeKey]); {
		case from+to == "":
			return games.Query{}, solvers.Invalid("no cell was given; give one such as C7")
		case floor == nil:
			return games.Query{Game: gameName, Text: o.String(), Options: games.Options{fromKey: from, toKey: to}}, nil
		case from != "":
			return startingAt(o, floor, from)
		}
		return games.Query{Game: gameName, Text: o.with(askKey, "", tripKey, "").String(), Options: games.Options{toKey: to}}, nil
	}
	return link
}
