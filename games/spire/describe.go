package spire

import (
	"cmp"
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
	spire.Other: "other room",
}

// view leaves to the picture what it shows, so that the reply fits a phone's screen.
func (p plan) view() games.View {
	shown, closeUp := p.shown()
	if closeUp {
		return games.View{Description: p.describeNextStep(), Links: p.links()}
	}
	own, listed := p.planOf(shown), p.page >= listPages
	d := games.Description{Headline: own.headline(own.canFly()), Figures: own.figures(own.canFly()), Footnote: p.describeSettings(shown.From, true)}
	if p.run.WholeRun && !p.isCurrent(shown) { // one act's share need not be its own best
		d.Figures = "Part of the whole run's plan. " + p.figures(p.canFly())
	}
	if !p.isCurrent(shown) {
		d.Headline, d.Footnote = fmt.Sprintf("A look at act %d. %s", shown.From.Map.Act, d.Headline), d.Footnote+" That is if you keep to the route until then."
	} else if len(shown.Steps) > 0 {
		d.Details = []string{describeNext(shown) + "."}
	}
	if d.Details = append(d.Details, own.describeWishes(listed)...); listed {
		d.Details = slices.Concat(d.Details, own.describeActs(), listFloors(shown))
	}
	if listed && len(own.Preferred) > 1 {
		d.Details = append(d.Details, own.describeGains()...)
	}
	if listed || !own.Found && p.run.Wishes.Burning != "" {
		d.Details = append(d.Details, own.describeBurning(shown)...)
	}
	if listed || p.run.Sequel != nil {
		d.Footnote += " " + p.caveat()
	}
	return games.View{Description: d, Links: p.links()}
}

func (p plan) print() string {
	lines := slices.Concat([]string{p.describeSettings(p.now(), false)}, p.describeWishes(true))
	for _, remedy := range p.Remedies {
		lines = append(lines, fmt.Sprintf("%s for a route with %s.", p.advice(remedy), p.describeTotal(remedy.Total, true)))
	}
	if p.Found {
		lines = slices.Concat(lines, p.describeActs(), listFloors(p.Routes...), p.describeGains())
	}
	for _, r := range p.Routes {
		lines = append(lines, p.describeBurning(r)...)
	}
	return printed(games.Description{Headline: p.headline(true), Figures: p.figures(true), Details: append(lines, p.caveat())})
}

func printed(d games.Description) string {
	return strings.Join(slices.Concat([]string{d.Headline, d.Figures}, d.Details), "\n") + "\n"
}

func listFloors(routes ...spire.Route) (lines []string) {
	if slices.ContainsFunc(routes, func(r spire.Route) bool { return len(r.Steps) > 0 }) {
		lines = append(lines, "Rooms are counted from the left.")
	}
	for _, r := range routes {
		for _, step := range r.Steps {
			how := "room"
			if step.Flew {
				how = "FLY to room" // flights and elites are in capitals, since the text has no markup
			}
			lines = append(lines, fmt.Sprintf("Floor %d: %s %d, %s", step.Floor, how, step.Number, describeRoom(step.Room)))
		}
		lines = append(lines, fmt.Sprintf("Floor %d: boss", r.From.Map.BossFloor()))
	}
	return lines
}

// describeNextStep is short, so that it fits a phone's screen with its picture and buttons.
func (p plan) describeNextStep() games.Description {
	now := p.now()
	d := games.Description{Details: []string{fmt.Sprintf("You are on floor %d.", now.Room.Floor)}}
	if !p.run.FreeFlight && now.Charges+spire.Count(now.Path...).Flights > 0 {
		d.Details[0] = fmt.Sprintf("You are on floor %d, with %s left.", now.Room.Floor, text.Count(now.Charges, "charge"))
	}
	if !now.AtBoss() {
		d.Headline, d.Figures = describeNext(p.Routes[0]), p.proven()+". "+p.headline(p.canFly())+"."
		return d
	}
	met := spire.Count(now.Walked()...)
	d.Headline, d.Figures = "Only the boss is left", fmt.Sprintf("Along this plan you met %s and %s.", text.Count(met.Elites, "elite"), text.Count(met.RestSites, "rest site"))
	if p.run.Sequel != nil {
		d.Footnote = p.caveat()
	}
	return d
}

func describeNext(r spire.Route) string {
	return fmt.Sprintf("Next: %s, %s", strings.Replace(describeRoom(r.Steps[0].Room), "unknown", "unknown room (?)", 1), direction(r.From, r.Steps[0]))
}

// direction says where a room of the next floor lies, as the game's map shows it.
func direction(from spire.State, to spire.Step) string {
	place := fmt.Sprintf("room %d of %d from the left", to.Number, len(from.Map.Rows[to.Y]))
	switch {
	case from.Room.IsEntrance():
		return place
	case to.Flew:
		return "FLY to " + place
	}
	return [...]string{"up and left", "straight up", "up and right"}[1+cmp.Compare(to.X, from.Room.X)]
}

// headline names the floors to fly to, or for someone who cannot fly, those of the act's elites.
func (p plan) headline(ofFlights bool) string {
	if !p.Found {
		return "No route fits these wishes"
	} else if len(p.Steps()) == 0 {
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
	var floors []string
	for _, step := range p.Steps() {
		if step.Flew || !ofFlights && prefer == spire.Elites && len(p.Routes) == 1 && step.Kind == spire.Elite {
			floors = append(floors, strconv.Itoa(step.Floor))
		}
	}
	list := "floors " + text.Join(floors, "and")
	if len(floors) == 1 {
		list = "floor " + floors[0]
	}
	switch {
	case ofFlights && floors == nil:
		return rooms + ", without flying"
	case ofFlights:
		return rooms + ": fly to " + list
	case floors != nil:
		return rooms + ", on " + list
	}
	return rooms
}

func (p plan) figures(withCharges bool) string {
	if !p.Found {
		return fmt.Sprintf("Proven impossible with %s.", p.describeCharges(p.now()))
	}
	return p.proven() + ": " + p.describeTotal(p.total(), withCharges) + "."
}

func (p plan) proven() string {
	if p.run.Wishes == (spire.Wishes{}) {
		return "Proven best"
	}
	return "Proven best for your wishes"
}

// describeTotal counts the rooms that the wishes are about.
func (p plan) describeTotal(t spire.Tally, withCharges bool) string {
	parts := []string{text.Count(t.Elites, "elite")}
	if p.run.FreeFlight {
		parts = append(parts, text.Count(t.Flights, "free flight"))
	} else if withCharges {
		parts = append(parts, fmt.Sprintf("%d of %s used", t.Flights, p.describeCharges(p.now())))
	}
	parts = append(parts, text.Count(t.RestSites, "rest site"))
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

// listSettings is briefer in chat, where an ascension of 1 may only mean "1 and up".
func (p plan) listSettings(s spire.State, inChat bool) []string {
	act, ascension := fmt.Sprint("act ", s.Map.Act), fmt.Sprint("ascension ", p.run.Ascension)
	if p.spansActs() && s.Map.Act == p.now().Map.Act {
		act = fmt.Sprintf("acts %d to %d", s.Map.Act, spire.Acts)
	}
	if inChat && p.run.Ascension == 1 && p.run.Sequel == nil {
		ascension += "+"
	}
	if inChat && s.Charges == 0 {
		return []string{p.run.SeedText(), act, ascension}
	}
	return []string{p.run.SeedText(), act, ascension, p.describeCharges(s)}
}

func (p plan) describeSettings(s spire.State, inChat bool) string {
	line := "Seed " + strings.Join(p.listSettings(s, inChat), ", ")
	if !s.Room.IsEntrance() {
		line += fmt.Sprintf(", from floor %d, room %d (%s)", s.Room.Floor, s.Room.Number, roomNames[s.Room.Kind])
	}
	if s.Key == spire.KeyHeld {
		line += ", with the emerald key"
	}
	return line + "."
}

func (p plan) describeCharges(s spire.State) string {
	if p.run.FreeFlight {
		return "free flight"
	}
	return text.Count(s.Charges, "charge")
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
func (p plan) describeGains() []string {
	counts := p.Preferred
	if p.run.FreeFlight {
		return nil
	}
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
			return []string{fmt.Sprintf("With %s; with %d to %d: %d (+0).", strings.Join(parts, "; with "), charges, last, *count)}
		default:
			parts = append(parts, fmt.Sprintf("%s: %d (%+d)", label, *count, *count-*counts[charges-1]))
		}
	}
	return []string{"With " + strings.Join(parts, "; with ") + "."}
}

func (p plan) describeBurning(r spire.Route) []string {
	m, where := r.From.Map, "off the route"
	at, found := m.BurningElite()
	switch {
	case !found && r.From.Wishes.Burning == spire.Take && r.From.Key != spire.KeyHeld && !p.Found:
		return []string{"This map has no burning elite."}
	case !found:
		return nil
	case enters(r.Steps, at):
		where = "on the route"
	case r.From.Room.Burning:
		where = "where you are"
	case enters(r.From.Path, at):
		where = "behind you"
	case at.Floor <= r.From.Room.Floor:
		where = "out of reach now"
	case !p.Found:
		where = "still ahead"
	}
	bonus := [...]string{fmt.Sprint(m.Act+1, " Strength"), "25% more HP", fmt.Sprint(2*m.Act+2, " Metallicize"), fmt.Sprint(2*m.Act+1, " Regenerate")}
	return []string{fmt.Sprintf("Burning elite, if your run has one: floor %d, room %d, %s, with %s.", at.Floor, at.Number, where, bonus[m.Bonus])}
}

func (p plan) caveat() string {
	const others = "Some modifiers, Endless mode and the sequel give other maps."
	if p.run.Sequel != nil {
		return "The sequel's save has only this act's map, so send it again in the next act."
	} else if p.run.Ascension == 0 {
		return others + " So does ascension 1 and up."
	}
	return others
}
