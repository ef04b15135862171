package spire

import (
	"fmt"
	"slices"
	"strconv"

	"hintline/games"
	"hintline/games/text"
)

func (p *puzzle) query(moves ...games.Move) games.Query {
	return games.Query{Game: gameName, Text: p.Text(), Moves: moves}
}

// overview asks for the whole map, where query leads to the next step.
func (p *puzzle) overview(moves []games.Move) games.Query {
	query := p.query(moves...)
	query.Page = min(len(moves), 1)
	return query
}

func (p plan) mapQuery(act int) games.Query {
	query := p.overview(p.made)
	query.Page += act - p.now().act
	return query
}

// Links come in three rows: the way on, the plans, and what they assume.
func (p *puzzle) Links(job games.Job, answer games.OldAnswer) (links games.Links) {
	plan := p.plan(job, answer)
	shown, closeUp := plan.page(job.Page)
	var onward []games.Link
	if !plan.found {
		remedies := plan.remedyLinks()
		if len(remedies) > 1 {
			links.Menus = append(links.Menus, games.LinkMenu{Prompt: "Change another wish", Links: remedies[1:]})
		}
		onward = append(onward, primary(remedies[0]))
	}
	if shown.from == plan.now() {
		if len(shown.steps) > 0 {
			onward = append(onward, primary(plan.stepLink("next", "Next floor", shown.steps[0])))
		} else if closeUp { // the next act takes the place of Next floor
			onward = plan.actLinks(shown)
		}
		if rooms := plan.elsewhereLinks(); len(rooms) > 0 {
			links.Menus = append(links.Menus, games.LinkMenu{Prompt: "I went elsewhere", Links: rooms})
		}
		if made := len(job.Moves); made > 0 && (closeUp || !plan.found) {
			onward = append(onward, games.LinkTo("back", "Back", p.query(job.Moves[:made-1]...)))
		}
	}
	if closeUp {
		links.Buttons = inRows(append(onward, games.LinkTo("map", "Whole map", plan.mapQuery(shown.from.act))), plan.planLinks())
		return links
	}
	onward = slices.Concat(onward, plan.actLinks(shown), []games.Link{plan.hereLink()})
	links.Buttons = inRows(onward, plan.planLinks(), plan.settingLinks())
	return links
}

func primary(link games.Link) games.Link {
	link.Primary = true
	return link
}

func inRows(rows ...[]games.Link) []games.Link {
	for _, row := range rows {
		if len(row) > 0 {
			row[0].NewRow = true
		}
	}
	return slices.Concat(rows...)
}

func (p plan) stepLink(key, label string, to state) games.Link {
	return games.LinkTo(key, label, p.query(append(slices.Clone(p.made), to.move(to.here))...))
}

// elsewhereLinks name the next floor's other rooms by what a player sees of them.
func (p plan) elsewhereLinks() (links []games.Link) {
	now := p.now()
	for _, room := range now.reachable() {
		if p.routes[0].enters(room) {
			continue
		}
		to, number := now.enter(room), now.roomNumber(room)
		label := fmt.Sprintf("%d · %s, %s", number, describeRoom(to), direction(now, to))
		var beyond []string
		for _, x := range now.at(room).exits {
			beyond = append(beyond, roomNames[now.at(place{x, room.y + 1}).kind])
		}
		if len(beyond) > 0 {
			label += ", before " + text.Join(slices.Compact(beyond), "or")
		}
		links = append(links, p.stepLink("room-"+strconv.Itoa(number), label, to))
	}
	return links
}

// actLinks turn the pages of a whole run. Otherwise they plan another act, the
// next one with the charges and the key that this one leaves.
func (p plan) actLinks(shown route) (links []games.Link) {
	link := func(act int, query games.Query) games.Link {
		return games.LinkTo("act-"+strconv.Itoa(act), "Act "+strconv.Itoa(act), query)
	}
	act, atBoss := shown.from.act, shown.from.here.y == topRow
	if act > p.now().act {
		links = append(links, link(act-1, p.mapQuery(act-1)))
	} else if act > 1 && shown.from.here == entrance {
		links = append(links, link(act-1, p.from(act-1, p.charges).query()))
	}
	switch end := shown.end(); {
	case act == acts:
	case len(p.routes) > 1 && !atBoss:
		links = append(links, link(act+1, p.mapQuery(act+1)))
	default:
		next := link(act+1, p.withWishes(p.wishes.renewed(end.wishes)).from(act+1, end.charges).query())
		next.Primary = atBoss && p.found
		links = append(links, next)
	}
	return links
}

func (p plan) remedyLinks() (links []games.Link) {
	for _, remedy := range p.remedies() {
		key, label := "ease-"+remedy.eased.option, "Ask for "+remedy.eased.words
		if len(remedy.dropped) > 0 {
			var words []string
			key = "drop-"
			for _, one := range remedy.dropped {
				key, words = key+one.option[:1], append(words, one.option)
			}
			label = "Drop " + text.Join(words, "and")
			if len(words) == 1 {
				label = "Drop: " + remedy.dropped[0].words
			}
		}
		links = append(links, games.LinkTo(key, label, p.withWishes(remedy.wishes).overview(p.made)))
	}
	return links
}

func (p plan) planLinks() []games.Link {
	usual := func(key, label string, w wishes) games.Link {
		return games.LinkTo(key, label, p.withWishes(w).overview(p.made))
	}
	return []games.Link{
		usual("elites", "Most elites", wishes{}),
		usual("key", "For the key", wishes{burning: takeBurning}),
		usual("safe", "Safe", wishes{prefer: preferSafety}),
		p.wishesLink(),
	}
}

func (p plan) settingLinks() (links []games.Link) {
	change := func(key, label string, edit func(*puzzle)) {
		other := *p.puzzle
		edit(&other)
		links = append(links, games.LinkTo(key, label, other.overview(p.made)))
	}
	if p.charges == 0 {
		change("boots", "I have Wing Boots", func(other *puzzle) { other.charges = defaultCharges })
	} else if p.now().total.flights == 0 {
		change("no-boots", "I have no Wing Boots", func(other *puzzle) { other.charges = 0 })
	}
	switch {
	case p.act == acts || p.now().act != p.act:
	case p.wholeRun:
		change("one-act", "This act only", func(other *puzzle) { other.wholeRun = false })
	default:
		change("whole-run", "Whole run", func(other *puzzle) { other.wholeRun = true })
	}
	return links
}

// restFrom returns the puzzle that begins at a state, with what is left of the
// wishes. Those of a whole run must stay whole, for its later acts.
func (p *puzzle) restFrom(s state) *puzzle {
	rest := p.withWishes(s.wishes)
	if s.next != nil {
		rest.wishes = p.wishes.renewed(s.wishes)
	}
	rest.actMap, rest.start, rest.charges = s.actMap, s.here, s.charges
	return rest
}

// noWish is the choice that leaves an option out.
const noWish = "any"

func (p plan) wishesLink() games.Link {
	rest := p.restFrom(p.now())
	known := games.Options{burningOption: noWish, restFirstOption: "false", preferOption: preferenceNames[preferElites]}
	for _, one := range rest.wishes.list() {
		known[one.option] = one.value
	}
	var preferences []games.Suggestion
	for prefer, name := range preferenceNames {
		preferences = append(preferences, games.Suggestion{Label: text.Capitalised(preference(prefer).goal()), Value: name})
	}
	fields := []games.Field{
		{Name: preferOption, Label: "Aim for", Choices: preferences},
		{Name: burningOption, Label: "The burning elite", Description: "It holds the emerald key, which you need for the Heart", Choices: []games.Suggestion{
			{Label: "Either way", Value: noWish}, {Label: "Take it", Value: burningNames[takeBurning]}, {Label: "Avoid it", Value: burningNames[avoidBurning]},
		}},
		{Name: shopsOption, Label: "Shops, at least", Description: "A number, or empty for any"},
		{Name: maxElitesOption, Label: "Elites, at most", Description: "A number, or empty for any"},
		{Name: restFirstOption, Label: "The first elite", Choices: []games.Suggestion{
			{Label: "At any time", Value: "false"}, {Label: "Only after a rest site", Value: "true"},
		}},
	}
	for i := range fields {
		fields[i].Value = known[fields[i].Name]
	}
	return games.Link{Key: "wishes", Label: "Wishes…", Prompt: "Wishes for the rooms ahead", Fields: fields,
		Follow: func(entered games.Options) (games.Query, error) {
			query := rest.withWishes(wishes{}).query()
			query.Options = games.Options{}
			for _, field := range fields {
				if entered[field.Name] != noWish {
					query.Options[field.Name] = entered[field.Name]
				}
			}
			return query, nil
		}}
}
