package spire

import (
	"fmt"
	"slices"
	"strconv"

	"hintline/games"
	"hintline/games/text"
	"hintline/solvers/spire"
)

// links come in three rows: the way on, the wishes, and the rest. Each adds to the run,
// takes a step back, or turns a page. None starts from what an earlier plan left over.
func (p plan) links() (links games.Links) {
	shown, closeUp := p.shown()
	var onward []games.Link
	if remedies := p.remedyLinks(); len(remedies) > 0 {
		onward = append(onward, primary(remedies[0]))
		links.Menus = addMenu(links.Menus, "Change another wish", remedies[1:])
	}
	if p.isCurrent(shown) {
		if len(shown.Steps) > 0 {
			onward = append(onward, primary(p.stepLink("next", "Next floor", shown.Steps[0])))
		} else if m := shown.From.Map; shown.From.AtBoss() && m.Act < p.run.LastAct() {
			onward = append(onward, primary(actLink(m.Act+1, overview(p.run.With(beatingBoss(m))))))
		}
		if earlier, ok := stepBack(p.run); ok {
			onward = append(onward, games.LinkTo("back", "Back", nextStep(earlier)))
		}
		links.Menus = addMenu(links.Menus, "I went elsewhere", p.elsewhereLinks())
	}
	if links.Hear = p.hear; closeUp {
		links.Buttons = inRows(append(onward, games.LinkTo("map", "Whole map", overview(p.run))), wishLinks(p.run, true))
	} else {
		links.Buttons = inRows(slices.Concat(onward, p.lookLinks(shown), []games.Link{p.hereLink()}), wishLinks(p.run, true), p.otherLinks(shown))
	}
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

func addMenu(menus []games.LinkMenu, prompt string, links []games.Link) []games.LinkMenu {
	if len(links) == 0 {
		return menus
	}
	return append(menus, games.LinkMenu{Prompt: prompt, Links: links})
}

func actLink(act int, query games.Query) games.Link {
	return games.LinkTo("act-"+strconv.Itoa(act), "Act "+strconv.Itoa(act), query)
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
		label := fmt.Sprintf("%d · %s", step.Number, describeRoom(step.Room))
		if step.Flew {
			label += ", by flying"
		} else if !now.Room.IsEntrance() {
			label += ", " + direction(now, step)
		}
		links = append(links, p.stepLink("room-"+strconv.Itoa(step.Number), label, step))
	}
	return links
}

// lookLinks turn to the maps of other acts.
func (p plan) lookLinks(shown spire.Route) (links []games.Link) {
	act := shown.From.Map.Act
	if !p.isCurrent(shown) {
		there := games.LinkTo("start", fmt.Sprintf("Start act %d", act), overview(p.followedTo(shown.From.Room.Floor)))
		links = append(links, primary(there), actLink(act-1, p.lookAt(act-1)))
	}
	if act+1 < p.now().Map.Act+len(p.allRoutes()) && !shown.From.AtBoss() {
		links = append(links, actLink(act+1, p.lookAt(act+1)))
	}
	return links
}

// remedyLinks give up a wish for this act alone, wherever that is enough.
func (p plan) remedyLinks() (links []games.Link) {
	for _, r := range p.Remedies {
		key, verb, words := "drop-", "Drop", r.Options
		for _, option := range r.Options {
			key += option[:1]
		}
		if option := r.Options[0]; r.Value != "" {
			key, verb, words = "ease-"+option, "Ask", []string{describeWish(r.applyTo(p.run.Wishes), option)}
		} else if len(r.Options) == 1 {
			words = []string{describeWish(p.run.Wishes, option)}
		}
		scope, run := "in every act", r.in(p.run)
		if r.SufficesForAct {
			scope, run = "in this act", r.inAct(p.run)
		}
		links = append(links, games.LinkTo(key, fmt.Sprintf("%s %s: %s", verb, scope, text.Join(words, "and")), overview(run)))
	}
	return links
}

// wishLinks each set one wish, and keep the others. Under a run's plan, those that would change nothing are left out.
func wishLinks(run spire.Run, isPlanned bool) (links []games.Link) {
	offer := func(key, label, option, value string) {
		if !isPlanned || run.Wishes.Get(option) != value {
			links = append(links, games.LinkTo(key, label, overview(change{[]string{option}, value}.in(run))))
		}
	}
	offer("elites", "Most elites", preferOption, string(spire.Elites))
	if run.Sequel == nil && now(run).Key == spire.KeyMissing {
		offer("key", "For the key", burningOption, string(spire.Take))
	}
	offer("safe", "Safe", preferOption, string(spire.Safety))
	return append(links, wishesLink(run))
}

func (p plan) otherLinks(shown spire.Route) (links []games.Link) {
	list := p.lookAt(shown.From.Map.Act)
	if p.page >= listPages {
		links = append(links, games.LinkTo("map", "Hide floors", list))
	} else if list.Page += listPages; len(shown.Steps) > 0 {
		links = append(links, games.LinkTo("floors", "List floors", list))
	}
	boots := func(key, label string, charges int) {
		links = append(links, games.LinkTo(key, label, overview(told(p.run, spire.Event{Action: spire.SetCharges, Charges: charges}))))
	}
	switch now := p.now(); {
	case p.run.FreeFlight || spire.Count(now.Path...).Flights > 0:
	case now.Charges == 0:
		boots("boots", "I have Wing Boots", bootsCharges)
	default:
		boots("no-boots", "I have no Wing Boots", 0)
	}
	other := p.run
	if other.WholeRun = !p.run.WholeRun; p.spansActs() {
		links = append(links, games.LinkTo("one-act", "This act only", overview(other)))
	} else if p.now().Map.Act < p.run.LastAct() {
		links = append(links, games.LinkTo("whole-run", "Whole run", overview(other)))
	}
	return links
}
