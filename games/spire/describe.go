package spire

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hintline/games"
	"hintline/games/text"
	"hintline/solvers/spire"
)

var roomNames = map[spire.Kind]string{
	spire.Monster: "monster", spire.Elite: "elite", spire.RestSite: "rest site", spire.Shop: "shop", spire.Unknown: "unknown", spire.Treasure: "treasure",
}

func (p plan) view() games.View {
	shown, closeUp := p.shown()
	var d games.Description
	switch {
	case closeUp:
		d = p.describeNextStep()
	case p.run.Wishes == spire.Wishes{} && !p.run.WholeRun:
		d = p.describe(listFloors, shown)
	default: // the wishes need the room, and the picture has every floor
		d = p.describe(listStops, shown)
	}
	// The canonical text cannot tell three charges that were given from three that were not.
	if p.run.Charges == defaultCharges && len(p.run.History) == 0 {
		d.Details = slices.Insert(d.Details, 0, "This assumes that you have Wing Boots with all 3 charges.")
	}
	return games.View{Description: d, Links: p.links()}
}

func (p plan) print() string { return printed(p.describe(listFloors, p.Routes...)) }

func printed(d games.Description) string {
	return strings.Join(slices.Concat([]string{d.Headline, d.Figures}, d.Details), "\n") + "\n"
}

// describe gives the whole plan in brief, and lists some of its acts.
func (p plan) describe(list func([]spire.Route) []string, shown ...spire.Route) games.Description {
	lines := slices.Concat([]string{p.describeSettings()}, p.describeWishes())
	if !p.Found {
		for _, remedy := range p.Remedies {
			lines = append(lines, fmt.Sprintf("%s for a route with %s.", p.advice(remedy), p.describeTotal(remedy.Total)))
		}
		lines = slices.Concat(lines, p.describeBurning(p.Routes[0]), []string{p.caveat()})
		return games.Description{Headline: p.headline(), Figures: p.figures(), Details: lines}
	}
	lines = slices.Concat(lines, p.describeActs(), list(shown), []string{p.describeGains()})
	for _, r := range shown {
		lines = append(lines, p.describeBurning(r)...)
	}
	return games.Description{Headline: p.headline(), Figures: p.figures(), Details: append(lines, p.caveat())}
}

func listFloors(routes []spire.Route) (lines []string) {
	if slices.ContainsFunc(routes, func(r spire.Route) bool { return len(r.Steps) > 0 }) {
		lines = append(lines, "Rooms are counted from the left.")
	}
	for _, r := range routes {
		for _, step := range r.Steps {
			lines = append(lines, describeStep(step))
		}
		lines = append(lines, fmt.Sprintf("Floor %d: boss", r.From.Map.BossFloor()))
	}
	return lines
}

// listStops gives the floors of the rooms that a route is chosen for.
func listStops(routes []spire.Route) (lines []string) {
	for _, r := range routes {
		var parts []string
		for _, kind := range []spire.Kind{spire.Elite, spire.RestSite, spire.Shop} {
			if floors := floors(r.Steps, func(s spire.Step) bool { return s.Kind == kind }); len(floors) > 0 {
				parts = append(parts, roomNames[kind]+" on "+text.Join(floors, "and"))
			}
		}
		if len(parts) > 0 {
			lines = append(lines, fmt.Sprintf("Act %d by floor: %s.", r.From.Map.Act, strings.Join(parts, "; ")))
		}
	}
	return lines
}

// describeNextStep is short, so that it fits a phone's screen with its picture and buttons.
func (p plan) describeNextStep() games.Description {
	now, steps := p.now(), p.Routes[0].Steps
	standing := fmt.Sprintf("You are on floor %d, with %s left.", now.Room.Floor, text.Count(now.Charges, "charge"))
	if len(steps) == 0 {
		total := spire.Count(now.Path...)
		met := fmt.Sprintf("You met %s and %s.", text.Count(total.Elites, "elite"), text.Count(total.RestSites, "rest site"))
		return games.Description{Headline: "Only the boss is left", Figures: met, Details: []string{standing}}
	}
	next := steps[0]
	headline := fmt.Sprintf("Next: %s, %s", describeRoom(next.Room), direction(now.Room, next))
	if next.Flew { // one direction can have several rooms
		headline += fmt.Sprintf(", to room %d", next.Number)
	}
	return games.Description{Headline: headline, Figures: p.proven() + ". " + p.headline() + ".", Details: []string{standing}}
}

// direction says where a room of the next floor lies, as the game's map shows it.
func direction(from spire.Room, to spire.Step) string {
	switch {
	case from.IsEntrance():
		return [spire.Columns]string{"far left", "left", "left of the middle", "in the middle", "right of the middle", "right", "far right"}[to.X]
	case to.Flew && to.X == from.X:
		return "FLY straight up"
	case to.X == from.X:
		return "straight up"
	}
	side := "right"
	if to.X < from.X {
		side = "left"
	}
	if to.Flew {
		return "FLY " + side
	}
	return "up and " + side
}

func (p plan) headline() string {
	if !p.Found {
		return "No route fits these wishes"
	}
	if len(p.Routes) == 1 && len(p.Routes[0].Steps) == 0 {
		return "Only the boss is left"
	}
	total, prefer := p.total(), p.run.Wishes.Prefer
	rooms := text.Count(countPreferred(prefer, total), preferredRooms[prefer])
	if prefer != spire.Elites {
		rooms += " (" + text.Count(total.Elites, "elite") + ")"
	}
	if !p.now().Room.IsEntrance() {
		rooms += " ahead"
	} else if len(p.Routes) > 1 {
		rooms += " in " + text.Count(len(p.Routes), "act")
	}
	floors := floors(p.Steps(), func(s spire.Step) bool { return s.Flew })
	switch len(floors) {
	case 0:
		return rooms + ", without flying"
	case 1:
		return rooms + ": fly to floor " + floors[0]
	}
	return rooms + ": fly to floors " + text.Join(floors, "and")
}

func (p plan) figures() string {
	if !p.Found {
		return fmt.Sprintf("Proven impossible with %s.", text.Count(p.now().Charges, "charge"))
	}
	return p.proven() + ": " + p.describeTotal(p.total()) + "."
}

func (p plan) proven() string {
	if p.run.Wishes == (spire.Wishes{}) {
		return "Proven best"
	}
	return "Proven best for your wishes"
}

// describeTotal counts the rooms that the wishes are about.
func (p plan) describeTotal(t spire.Tally) string {
	parts := []string{
		text.Count(t.Elites, "elite"), fmt.Sprintf("%d of %s used", t.Flights, text.Count(p.now().Charges, "charge")), text.Count(t.RestSites, "rest site"),
	}
	if p.run.Wishes.Shops > 0 || p.run.Wishes.Prefer == spire.Shops {
		parts = append(parts, text.Count(t.Shops, "shop"))
	}
	switch p.run.Wishes.Prefer {
	case spire.Unknowns:
		parts = append(parts, text.Count(t.Unknowns, "unknown room"))
	case spire.Safety:
		parts = append(parts, text.Count(t.Monsters, "monster"))
	}
	return strings.Join(parts, ", ")
}

func (p plan) describeSettings() string {
	now := p.now()
	act := fmt.Sprintf("act %d", now.Map.Act)
	if p.spansActs() {
		act = fmt.Sprintf("acts %d to %d", now.Map.Act, spire.Acts)
	}
	line := fmt.Sprintf("Seed %s, %s, ascension %d, %s", p.run.Seed, act, p.run.Ascension, text.Count(now.Charges, "charge"))
	if !now.Room.IsEntrance() {
		line += fmt.Sprintf(", from %s (%s)", describePlace(now.Room), roomNames[now.Room.Kind])
	}
	return line + "."
}

func (p plan) describeActs() (lines []string) {
	if len(p.Routes) == 1 {
		return nil
	}
	for _, r := range p.Routes {
		t := spire.Count(r.Steps...)
		lines = append(lines, fmt.Sprintf("Act %d: %s, %s, %s.", r.From.Map.Act, text.Count(t.Elites, "elite"), text.Count(t.Flights, "charge"), text.Count(t.RestSites, "rest site")))
	}
	return lines
}

func describePlace(room spire.Room) string {
	return fmt.Sprintf("floor %d, room %d", room.Floor, room.Number)
}

// describeStep puts flights and elites in capitals, since the text has no markup.
func describeStep(step spire.Step) string {
	how := ""
	if step.Flew {
		how = "FLY to "
	}
	return fmt.Sprintf("Floor %d: %sroom %d, %s", step.Floor, how, step.Number, describeRoom(step.Room))
}

func describeRoom(room spire.Room) string {
	switch {
	case room.Burning:
		return "ELITE (burning)"
	case room.Kind == spire.Elite:
		return "ELITE"
	}
	return roomNames[room.Kind]
}

// describeGains gives each number of charges with its gain over one fewer.
func (p plan) describeGains() string {
	counts := p.Preferred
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
			parts = append(parts, label+": "+text.Count(*count, preferredRooms[p.run.Wishes.Prefer]))
		case charges > bootsCharges && charges < last && *counts[charges-1] == *counts[last]:
			return fmt.Sprintf("With %s; with %d to %d: %d (+0).", strings.Join(parts, "; with "), charges, last, *count)
		default:
			parts = append(parts, fmt.Sprintf("%s: %d (%+d)", label, *count, *count-*counts[charges-1]))
		}
	}
	return "With " + strings.Join(parts, "; with ") + "."
}

func (p plan) describeBurning(r spire.Route) []string {
	m, where := r.From.Map, "off the route"
	at, found := m.BurningElite()
	switch {
	case !found:
		return nil
	case enters(r.Steps, at):
		where = "on the route"
	case r.From.Room.Burning:
		where = "where you are"
	case at.Floor <= r.From.Room.Floor:
		where = "out of reach now"
	case !p.Found:
		where = "still ahead"
	}
	bonus := [...]string{
		fmt.Sprintf("%d Strength", m.Act+1),
		"25% more HP",
		fmt.Sprintf("%d Metallicize", 2*m.Act+2),
		fmt.Sprintf("%d Regenerate", 2*m.Act+1),
	}[m.Bonus]
	return []string{fmt.Sprintf("Burning elite, if your run has one: %s, %s, with %s.", describePlace(at), where, bonus)}
}

func (p plan) caveat() string {
	const others = "Some modifiers, Endless mode and the sequel give other maps."
	if p.run.Ascension == 0 {
		return others + " So does ascension 1 and up."
	}
	return others
}
