package spire

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hintline/games"
	"hintline/games/text"
)

var roomNames = map[roomKind]string{
	monster: "monster", elite: "elite", restSite: "rest site", shop: "shop", unknown: "unknown", treasure: "treasure",
}

func (p *puzzle) Describe(job games.Job, answer games.OldAnswer) games.Description {
	plan := p.plan(job, answer)
	shown, closeUp := plan.page(job.Page)
	var d games.Description
	switch {
	case closeUp:
		d = plan.describeNextStep()
	case p.wishes == wishes{} && !p.wholeRun:
		d = plan.describe(listFloors, shown)
	default: // the wishes need the room, and the picture has every floor
		d = plan.describe(listStops, shown)
	}
	// The canonical text cannot tell three charges that were given from three that were not.
	if p.charges == defaultCharges && len(job.Moves) == 0 {
		d.Details = slices.Insert(d.Details, 0, "This assumes that you have Wing Boots with all 3 charges.")
	}
	return d
}

func (p *puzzle) Print(job games.Job, answer games.OldAnswer) string {
	plan := p.plan(job, answer)
	return printed(plan.describe(listFloors, plan.routes...))
}

func printed(d games.Description) string {
	return strings.Join(slices.Concat([]string{d.Headline, d.Figures}, d.Details), "\n") + "\n"
}

// describe gives the whole plan in brief, and lists some of its acts.
func (p plan) describe(list func([]route) []string, shown ...route) games.Description {
	lines := slices.Concat([]string{p.describeSettings()}, p.describeWishes())
	if !p.found {
		for _, remedy := range p.remedies() {
			lines = append(lines, fmt.Sprintf("%s for a route with %s.", remedy.advice(), p.describeTotal(remedy.total)))
		}
		lines = slices.Concat(lines, p.describeBurning(p.routes[0]), []string{p.caveat()})
		return games.Description{Headline: p.headline(), Figures: p.figures(), Details: lines}
	}
	lines = slices.Concat(lines, p.describeActs(), list(shown), []string{p.describeGains()})
	for _, r := range shown {
		lines = append(lines, p.describeBurning(r)...)
	}
	return games.Description{Headline: p.headline(), Figures: p.figures(), Details: append(lines, p.caveat())}
}

func listFloors(routes []route) (lines []string) {
	if slices.ContainsFunc(routes, func(r route) bool { return len(r.steps) > 0 }) {
		lines = append(lines, "Rooms are counted from the left.")
	}
	for _, r := range routes {
		for _, step := range r.steps {
			lines = append(lines, describeStep(step))
		}
		lines = append(lines, fmt.Sprintf("Floor %d: boss", r.from.floor(rows)))
	}
	return lines
}

// listStops gives the floors of the rooms that a route is chosen for.
func listStops(routes []route) (lines []string) {
	for _, r := range routes {
		var parts []string
		for _, kind := range []roomKind{elite, restSite, shop} {
			if floors := r.floors(func(s state) bool { return s.at(s.here).kind == kind }); len(floors) > 0 {
				parts = append(parts, roomNames[kind]+" on "+text.Join(floors, "and"))
			}
		}
		if len(parts) > 0 {
			lines = append(lines, fmt.Sprintf("Act %d by floor: %s.", r.from.act, strings.Join(parts, "; ")))
		}
	}
	return lines
}

// describeNextStep is short, so that it fits a phone's screen with its picture and buttons.
func (p plan) describeNextStep() games.Description {
	now, steps := p.now(), p.routes[0].steps
	standing := fmt.Sprintf("You are on floor %d, with %s left.", now.floor(now.here.y), text.Count(now.charges, "charge"))
	if len(steps) == 0 {
		met := fmt.Sprintf("You met %s and %s.", text.Count(now.total.elites, "elite"), text.Count(now.total.rests, "rest site"))
		return games.Description{Headline: "Only the boss is left", Figures: met, Details: []string{standing}}
	}
	next := steps[0]
	headline := fmt.Sprintf("Next: %s, %s", describeRoom(next), direction(now, next))
	if next.flew { // one direction can have several rooms
		headline += fmt.Sprintf(", to room %d", next.roomNumber(next.here))
	}
	return games.Description{Headline: headline, Figures: p.proven() + ". " + p.headline() + ".", Details: []string{standing}}
}

// direction says where a room of the next floor lies, as the game's map shows it.
func direction(from, to state) string {
	switch {
	case from.here == entrance:
		return [columns]string{"far left", "left", "left of the middle", "in the middle", "right of the middle", "right", "far right"}[to.here.x]
	case to.flew && to.here.x == from.here.x:
		return "FLY straight up"
	case to.here.x == from.here.x:
		return "straight up"
	}
	side := "right"
	if to.here.x < from.here.x {
		side = "left"
	}
	if to.flew {
		return "FLY " + side
	}
	return "up and " + side
}

func (p plan) headline() string {
	if !p.found {
		return "No route fits these wishes"
	}
	if len(p.routes) == 1 && len(p.routes[0].steps) == 0 {
		return "Only the boss is left"
	}
	total, prefer := p.total(), p.wishes.prefer
	rooms := text.Count(prefer.count(total), prefer.noun())
	if prefer != preferElites {
		rooms += " (" + text.Count(total.elites, "elite") + ")"
	}
	if p.now().here != entrance {
		rooms += " ahead"
	} else if len(p.routes) > 1 {
		rooms += " in " + text.Count(len(p.routes), "act")
	}
	var floors []string
	for _, r := range p.routes {
		floors = append(floors, r.floors(func(s state) bool { return s.flew })...)
	}
	switch len(floors) {
	case 0:
		return rooms + ", without flying"
	case 1:
		return rooms + ": fly to floor " + floors[0]
	}
	return rooms + ": fly to floors " + text.Join(floors, "and")
}

func (p plan) figures() string {
	if !p.found {
		return fmt.Sprintf("Proven impossible with %s.", text.Count(p.now().charges, "charge"))
	}
	return p.proven() + ": " + p.describeTotal(p.total()) + "."
}

func (p plan) proven() string {
	if p.wishes == (wishes{}) {
		return "Proven best"
	}
	return "Proven best for your wishes"
}

// describeTotal counts the rooms that the wishes are about.
func (p plan) describeTotal(t tally) string {
	parts := []string{
		text.Count(t.elites, "elite"), fmt.Sprintf("%d of %s used", t.flights, text.Count(p.now().charges, "charge")), text.Count(t.rests, "rest site"),
	}
	if p.wishes.shops > 0 || p.wishes.prefer == preferShops {
		parts = append(parts, text.Count(t.shops, "shop"))
	}
	switch p.wishes.prefer {
	case preferUnknowns:
		parts = append(parts, text.Count(t.unknowns, "unknown room"))
	case preferSafety:
		parts = append(parts, text.Count(t.monsters, "monster"))
	}
	return strings.Join(parts, ", ")
}

func (p plan) describeSettings() string {
	now := p.now()
	act := fmt.Sprintf("act %d", now.act)
	if now.next != nil {
		act = fmt.Sprintf("acts %d to %d", now.act, acts)
	}
	line := fmt.Sprintf("Seed %s, %s, ascension %d, %s", p.seed, act, p.ascension, text.Count(now.charges, "charge"))
	if now.here != entrance {
		line += fmt.Sprintf(", from %s (%s)", now.describePlace(now.here), roomNames[now.at(now.here).kind])
	}
	return line + "."
}

func (p plan) describeActs() (lines []string) {
	if len(p.routes) == 1 {
		return nil
	}
	for _, r := range p.routes {
		t := r.total()
		lines = append(lines, fmt.Sprintf("Act %d: %s, %s, %s.", r.from.act, text.Count(t.elites, "elite"), text.Count(t.flights, "charge"), text.Count(t.rests, "rest site")))
	}
	return lines
}

func (m *actMap) describePlace(at place) string {
	return fmt.Sprintf("floor %d, room %d", m.floor(at.y), m.roomNumber(at))
}

// describeStep puts flights and elites in capitals, since the text has no markup.
func describeStep(step state) string {
	how := ""
	if step.flew {
		how = "FLY to "
	}
	return fmt.Sprintf("Floor %d: %sroom %d, %s", step.floor(step.here.y), how, step.roomNumber(step.here), describeRoom(step))
}

func describeRoom(s state) string {
	switch kind := s.at(s.here).kind; {
	case s.isBurning(s.here) && !s.hasKey:
		return "ELITE (burning)"
	case kind == elite:
		return "ELITE"
	default:
		return roomNames[kind]
	}
}

// describeGains gives each number of charges with its gain over one fewer.
func (p plan) describeGains() string {
	counts := p.byCharges(p.wishes.prefer)
	last := len(counts) - 1
	var parts []string
	for charges, count := range counts {
		label := strconv.Itoa(charges)
		if charges == 0 {
			label = "0 charges"
		}
		switch {
		case count == nil:
			parts = append(parts, label+": no route")
		case charges == 0 || counts[charges-1] == nil:
			parts = append(parts, label+": "+text.Count(*count, p.wishes.prefer.noun()))
		case charges > defaultCharges && charges < last && *counts[charges-1] == *counts[last]:
			return fmt.Sprintf("With %s; with %d to %d: %d (+0).", strings.Join(parts, "; with "), charges, last, *count)
		default:
			parts = append(parts, fmt.Sprintf("%s: %d (%+d)", label, *count, *count-*counts[charges-1]))
		}
	}
	return "With " + strings.Join(parts, "; with ") + "."
}

func (p plan) describeBurning(r route) []string {
	if !r.hasBurningElite() {
		return nil
	}
	m, at, where := r.from.actMap, r.from.burning.at, "off the route"
	switch {
	case r.enters(at):
		where = "on the route"
	case at == r.from.here:
		where = "where you are"
	case at.y <= r.from.here.y:
		where = "out of reach now"
	case !p.found:
		where = "still ahead"
	}
	bonus := [...]string{
		fmt.Sprintf("%d Strength", m.act+1),
		"25% more HP",
		fmt.Sprintf("%d Metallicize", 2*m.act+2),
		fmt.Sprintf("%d Regenerate", 2*m.act+1),
	}[m.burning.buff]
	return []string{fmt.Sprintf("Burning elite, if your run has one: %s, %s, with %s.", m.describePlace(at), where, bonus)}
}

func (p *puzzle) caveat() string {
	const others = "Some modifiers, Endless mode and the sequel give other maps."
	if p.ascension == 0 {
		return others + " So does ascension 1 and up."
	}
	return others
}
