package spire

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"hintline/games"
	"hintline/games/text"
	"hintline/solvers/spire"
)

// nextStep asks for the close-up of a run's next step.
func nextStep(run spire.Run) games.Query {
	moves := games.SolutionOf(run.History)
	run.History = nil
	return games.Query{Game: gameName, Text: run.String(), Moves: moves}
}

// overview asks for the whole map.
func overview(run spire.Run) games.Query {
	query := nextStep(run)
	query.Page = min(len(run.History), 1)
	return query
}

func (p plan) mapQuery(act int) games.Query {
	query := overview(p.run)
	query.Page += act - p.now().Map.Act
	return query
}

// links come in three rows: the way on, the plans, and what they assume.
func (p plan) links() (links games.Links) {
	shown, closeUp := p.shown()
	var onward []games.Link
	if !p.Found {
		remedies := p.remedyLinks()
		if len(remedies) > 1 {
			links.Menus = append(links.Menus, games.LinkMenu{Prompt: "Change another wish", Links: remedies[1:]})
		}
		onward = append(onward, primary(remedies[0]))
	}
	if p.isCurrent(shown) {
		if len(shown.Steps) > 0 {
			onward = append(onward, primary(p.stepLink("next", "Next floor", shown.Steps[0])))
		} else if closeUp { // the next act takes the place of Next floor
			onward = p.actLinks(shown)
		}
		if rooms := p.elsewhereLinks(); len(rooms) > 0 {
			links.Menus = append(links.Menus, games.LinkMenu{Prompt: "I went elsewhere", Links: rooms})
		}
		if made := len(p.run.History); made > 0 && (closeUp || !p.Found) {
			earlier := p.run
			earlier.History = earlier.History[:made-1]
			onward = append(onward, games.LinkTo("back", "Back", nextStep(earlier)))
		}
	}
	if closeUp {
		links.Buttons = inRows(append(onward, games.LinkTo("map", "Whole map", p.mapQuery(shown.From.Map.Act))), planLinks(p.run))
		return links
	}
	onward = slices.Concat(onward, p.actLinks(shown), []games.Link{p.hereLink()})
	links.Buttons = inRows(onward, planLinks(p.run), p.settingLinks())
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

func (p plan) stepLink(key, label string, to spire.Step) games.Link {
	return games.LinkTo(key, label, nextStep(p.run.With(entering(to)...)))
}

// elsewhereLinks name the next floor's other rooms by what a player sees of them.
func (p plan) elsewhereLinks() (links []games.Link) {
	now := p.now()
	for _, step := range p.run.Choices(now) {
		if enters(p.Routes[0].Steps, step.Room) {
			continue
		}
		label := fmt.Sprintf("%d · %s, %s", step.Number, describeRoom(step.Room), direction(now.Room, step))
		var beyond []string
		for _, x := range step.Exits {
			room, _ := now.Map.At(x, step.Y+1)
			beyond = append(beyond, roomNames[room.Kind])
		}
		if len(beyond) > 0 {
			label += ", before " + text.Join(slices.Compact(beyond), "or")
		}
		links = append(links, p.stepLink("room-"+strconv.Itoa(step.Number), label, step))
	}
	return links
}

// actLinks turn the pages of a whole run. Otherwise they plan another act, the
// next one with the charges and the key that this one leaves.
func (p plan) actLinks(shown spire.Route) (links []games.Link) {
	link := func(act int, query games.Query) games.Link {
		return games.LinkTo("act-"+strconv.Itoa(act), "Act "+strconv.Itoa(act), query)
	}
	act, atBoss := shown.From.Map.Act, shown.From.AtBoss()
	if !p.isCurrent(shown) {
		links = append(links, link(act-1, p.mapQuery(act-1)))
	} else if act > 1 && shown.From.Room.IsEntrance() {
		links = append(links, link(act-1, nextStep(fromEntrance(p.run, act-1, spire.State{Charges: p.run.Charges}))))
	}
	switch {
	case act == spire.Acts:
	case len(p.Routes) > 1 && !atBoss:
		links = append(links, link(act+1, p.mapQuery(act+1)))
	default:
		next := link(act+1, nextStep(fromEntrance(p.run, act+1, now(p.run.With(entering(shown.Steps...)...)))))
		next.Primary = atBoss && p.Found
		links = append(links, next)
	}
	return links
}

// fromEntrance returns the run that begins an act with the charges and the key of a state.
func fromEntrance(run spire.Run, act int, s spire.State) spire.Run {
	run.Act, run.Floor, run.Room, run.Charges, run.History = act, 0, 0, s.Charges, nil
	if s.Key == spire.KeyHeld {
		run.Wishes.Burning = ""
	}
	return run
}

func (p plan) remedyLinks() (links []games.Link) {
	for _, r := range p.Remedies {
		key, label := "drop-", "Drop "+text.Join(r.Options, "and")
		for _, option := range r.Options {
			key += option[:1]
		}
		if option := r.Options[0]; r.Value != "" {
			key, label = "ease-"+option, "Ask for "+findWish(r.applyTo(p.run.Wishes), option).words
		} else if len(r.Options) == 1 {
			label = "Drop: " + findWish(p.run.Wishes, option).words
		}
		links = append(links, games.LinkTo(key, label, overview(r.in(p.run))))
	}
	return links
}

func planLinks(run spire.Run) []games.Link {
	usual := func(key, label string, w spire.Wishes) games.Link {
		other := run
		other.Wishes = w
		return games.LinkTo(key, label, overview(other))
	}
	return []games.Link{
		usual("elites", "Most elites", spire.Wishes{}),
		usual("key", "For the key", spire.Wishes{Burning: spire.Take}),
		usual("safe", "Safe", spire.Wishes{Prefer: spire.Safety}),
		wishesLink(run),
	}
}

func (p plan) settingLinks() (links []games.Link) {
	change := func(key, label string, edit func(*spire.Run)) {
		other := p.run
		edit(&other)
		links = append(links, games.LinkTo(key, label, overview(other)))
	}
	if p.run.Charges == 0 {
		change("boots", "I have Wing Boots", func(other *spire.Run) { other.Charges = bootsCharges })
	} else if spire.Count(p.now().Path...).Flights == 0 {
		change("no-boots", "I have no Wing Boots", func(other *spire.Run) { other.Charges = 0 })
	}
	switch {
	case p.run.Act == spire.Acts || p.now().Map.Act != p.run.Act:
	case p.run.WholeRun:
		change("one-act", "This act only", func(other *spire.Run) { other.WholeRun = false })
	default:
		change("whole-run", "Whole run", func(other *spire.Run) { other.WholeRun = true })
	}
	return links
}

// restFrom returns the run that begins at a state, with what is left of the
// wishes. Those of a whole run must stay whole, for its later acts.
func restFrom(run spire.Run, s spire.State) spire.Run {
	if run = fromEntrance(run, s.Map.Act, s); !run.WholeRun || run.Act == spire.Acts {
		run.Wishes = s.WishesLeft()
	}
	if !s.Room.IsEntrance() {
		run.Floor, run.Room = s.Room.Floor, s.Room.Number
	}
	return run
}

// noWish is the choice that leaves an option out.
const noWish = "any"

func wishesLink(run spire.Run) games.Link {
	rest := restFrom(run, now(run))
	known := games.Options{burningOption: noWish, restFirstOption: "false", preferOption: "elites"}
	for _, one := range listWishes(rest.Wishes) {
		known[one.option] = one.value
	}
	var preferences []games.Suggestion
	for _, prefer := range []spire.Preference{spire.Elites, spire.Rests, spire.Shops, spire.Unknowns, spire.Safety} {
		preferences = append(preferences, games.Suggestion{Label: text.Capitalised(goal(prefer)), Value: cmp.Or(string(prefer), "elites")})
	}
	fields := []games.Field{
		{Name: preferOption, Label: "Aim for", Choices: preferences},
		{Name: burningOption, Label: "The burning elite", Description: "It holds the emerald key, which you need for the Heart", Choices: []games.Suggestion{
			{Label: "Either way", Value: noWish}, {Label: "Take it", Value: string(spire.Take)}, {Label: "Avoid it", Value: string(spire.Avoid)},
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
			rest.Wishes = spire.Wishes{}
			query := nextStep(rest)
			query.Options = games.Options{}
			for _, field := range fields {
				if entered[field.Name] != noWish {
					query.Options[field.Name] = entered[field.Name]
				}
			}
			return query, nil
		}}
}
