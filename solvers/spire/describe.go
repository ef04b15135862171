package spire

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hintline/internal/text"
	"hintline/solvers"
)

var roomNames = map[roomKind]string{
	monster: "monster", elite: "elite", restSite: "rest site", shop: "shop", unknown: "unknown", treasure: "treasure",
}

func (p *puzzle) Describe(job solvers.Job, answer solvers.Answer) solvers.Description {
	r := p.route(job, answer)
	details := []string{p.describeSettings()}
	if len(r.steps) > 0 {
		details = append(details, "Rooms are counted from the left.")
	}
	for _, step := range r.steps {
		details = append(details, p.describeStep(step))
	}
	details = append(details, fmt.Sprintf("Floor %d: boss", p.floor(rows)), describeGains(p.elitesByCharges(r.from)))
	if p.burning != nil {
		details = append(details, p.describeBurning(r))
	}
	return solvers.Description{
		Headline: p.headline(r),
		Figures: fmt.Sprintf("Proven best: %s, %d of %s used, %s.", text.Count(r.total.elites, "elite"),
			r.total.flights, text.Count(p.charges, "charge"), text.Count(r.total.rests, "rest site")),
		Details: append(details, p.caveat()),
	}
}

func (p *puzzle) Print(job solvers.Job, answer solvers.Answer) string {
	d := p.Describe(job, answer)
	return strings.Join(slices.Concat([]string{d.Headline, d.Figures}, d.Details), "\n") + "\n"
}

func (p *puzzle) headline(r route) string {
	if len(r.steps) == 0 {
		return "Only the boss is left"
	}
	elites := text.Count(r.total.elites, "elite")
	if p.start != entrance {
		elites += " ahead"
	}
	var floors []string
	for _, step := range r.steps {
		if step.flew {
			floors = append(floors, strconv.Itoa(p.floor(step.at.y)))
		}
	}
	switch len(floors) {
	case 0:
		return elites + ", without flying"
	case 1:
		return elites + ": fly to floor " + floors[0]
	}
	return elites + ": fly to floors " + text.Join(floors, "and")
}

func (p *puzzle) describeSettings() string {
	line := fmt.Sprintf("Seed %s, act %d, ascension %d, %s", p.seed, p.act, p.ascension, text.Count(p.charges, "charge"))
	if p.start != entrance {
		line += fmt.Sprintf(", from %s (%s)", p.describePlace(p.start), roomNames[p.at(p.start).kind])
	}
	return line + "."
}

func (p *puzzle) describePlace(at place) string {
	return fmt.Sprintf("floor %d, room %d", p.floor(at.y), p.roomNumber(at))
}

// describeStep puts flights and elites in capitals, since the text has no markup.
func (p *puzzle) describeStep(step state) string {
	how, what := "", roomNames[p.at(step.at).kind]
	if step.flew {
		how = "FLY to "
	}
	if p.at(step.at).kind == elite {
		what = "ELITE"
	}
	if p.isBurning(step.at) {
		what += " (burning)"
	}
	return fmt.Sprintf("Floor %d: %sroom %d, %s", p.floor(step.at.y), how, p.roomNumber(step.at), what)
}

// describeGains gives each number of charges with its gain over one fewer.
func describeGains(elites []int) string {
	parts := []string{"0 charges: " + text.Count(elites[0], "elite")}
	last := len(elites) - 1
	for charges := 1; charges <= last; charges++ {
		if charges > defaultCharges && charges < last && elites[charges-1] == elites[last] {
			parts = append(parts, fmt.Sprintf("%d to %d: %d (+0)", charges, last, elites[last]))
			break
		}
		parts = append(parts, fmt.Sprintf("%d: %d (+%d)", charges, elites[charges], elites[charges]-elites[charges-1]))
	}
	return "With " + strings.Join(parts, "; with ") + "."
}

func (p *puzzle) describeBurning(r route) string {
	at, where := p.burning.at, "off the route"
	switch {
	case r.enters(at):
		where = "on the route"
	case at == r.from.at:
		where = "where you are"
	case at.y <= r.from.at.y:
		where = "out of reach now"
	}
	bonus := [...]string{
		fmt.Sprintf("%d Strength", p.act+1),
		"25% more HP",
		fmt.Sprintf("%d Metallicize", 2*p.act+2),
		fmt.Sprintf("%d Regenerate", 2*p.act+1),
	}[p.burning.buff]
	return fmt.Sprintf("Burning elite, if your run has one: %s, %s, with %s.", p.describePlace(at), where, bonus)
}

func (p *puzzle) caveat() string {
	const others = "Some modifiers, Endless mode and the sequel give other maps."
	if p.ascension == 0 {
		return others + " So does ascension 1 and up."
	}
	return others
}
