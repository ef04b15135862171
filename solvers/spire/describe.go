package spire

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hintline/internal/text"
	"hintline/solvers"
)

var kindNames = map[kind]string{
	monster: "monster", elite: "elite", restSite: "rest site", shop: "shop", unknown: "unknown", treasure: "treasure",
}

func (c *climb) Describe(job solvers.Job, answer solvers.Answer) solvers.Description {
	r := c.route(job, answer)
	details := []string{c.settings()}
	if len(r.steps) > 0 {
		details = append(details, "Rooms are counted from the left.")
	}
	for _, step := range r.steps {
		details = append(details, c.describeStep(step))
	}
	details = append(details, fmt.Sprintf("Floor %d: boss", c.floor(rows)), describeGains(c.elitesByCharges(r.from)))
	if c.burning != nil {
		details = append(details, c.describeBurning(r))
	}
	return solvers.Description{
		Headline: c.headline(r),
		Figures: fmt.Sprintf("Proven best: %s, %d of %s used, %s.", text.Count(r.total.elites, "elite"),
			r.total.flights, text.Count(c.charges, "charge"), text.Count(r.total.rests, "rest site")),
		Details: append(details, c.caveat()),
	}
}

func (c *climb) Print(job solvers.Job, answer solvers.Answer) string {
	d := c.Describe(job, answer)
	return strings.Join(slices.Concat([]string{d.Headline, d.Figures}, d.Details), "\n") + "\n"
}

func (c *climb) headline(r route) string {
	if len(r.steps) == 0 {
		return "Only the boss is left"
	}
	elites := text.Count(r.total.elites, "elite")
	if c.start != entrance {
		elites += " ahead"
	}
	var floors []string
	for _, step := range r.steps {
		if step.flew {
			floors = append(floors, strconv.Itoa(c.floor(step.at.y)))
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

func (c *climb) settings() string {
	line := fmt.Sprintf("Seed %s, act %d, ascension %d, %s", c.seed, c.act, c.ascension, text.Count(c.charges, "charge"))
	if c.start != entrance {
		line += fmt.Sprintf(", from %s (%s)", c.describePlace(c.start), kindNames[c.at(c.start).kind])
	}
	return line + "."
}

func (c *climb) describePlace(p place) string {
	return fmt.Sprintf("floor %d, room %d", c.floor(p.y), c.number(p))
}

// describeStep puts flights and elites in capitals, since the text has no markup.
func (c *climb) describeStep(step state) string {
	how, what := "", kindNames[c.at(step.at).kind]
	if step.flew {
		how = "FLY to "
	}
	if c.at(step.at).kind == elite {
		what = "ELITE"
	}
	if c.burns(step.at) {
		what += " (burning)"
	}
	return fmt.Sprintf("Floor %d: %sroom %d, %s", c.floor(step.at.y), how, c.number(step.at), what)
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

func (c *climb) describeBurning(r route) string {
	at, where := c.burning.at, "off the route"
	switch {
	case r.enters(at):
		where = "on the route"
	case at == r.from.at:
		where = "where you are"
	case at.y <= r.from.at.y:
		where = "out of reach now"
	}
	bonus := [...]string{
		fmt.Sprintf("%d Strength", c.act+1),
		"25% more HP",
		fmt.Sprintf("%d Metallicize", 2*c.act+2),
		fmt.Sprintf("%d Regenerate", 2*c.act+1),
	}[c.burning.buff]
	return fmt.Sprintf("Burning elite, if your run has one: %s, %s, with %s.", c.describePlace(at), where, bonus)
}

func (c *climb) caveat() string {
	const others = "Some modifiers, Endless mode and the sequel give other maps."
	if c.ascension == 0 {
		return others + " So does ascension 1 and up."
	}
	return others
}
