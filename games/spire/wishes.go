package spire

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hintline/games/text"
	"hintline/solvers/spire"
)

// A wish is one option of some wishes.
type wish struct{ option, value, words string }

// constraints lists the wishes that can rule a route out.
func constraints(w spire.Wishes) (list []wish) {
	if w.Burning != "" {
		list = append(list, wish{burningOption, string(w.Burning), string(w.Burning) + " the burning elite"})
	}
	if w.Shops > 0 {
		list = append(list, wish{shopsOption, strconv.Itoa(w.Shops), "at least " + text.Count(w.Shops, "shop")})
	}
	if w.RestFirst {
		list = append(list, wish{restFirstOption, "true", "rest before any elite"})
	}
	if w.LimitElites {
		list = append(list, wish{maxElitesOption, strconv.Itoa(w.MaxElites), "at most " + text.Count(w.MaxElites, "elite")})
	}
	return list
}

// listWishes lists every wish, in the order of the options.
func listWishes(w spire.Wishes) []wish {
	if w.Prefer == spire.Elites {
		return constraints(w)
	}
	return append(constraints(w), wish{preferOption, string(w.Prefer), goal(w.Prefer)})
}

// findWish returns the wish of an option, or the zero one.
func findWish(w spire.Wishes, option string) wish {
	list := append(listWishes(w), wish{})
	return list[slices.IndexFunc(list, func(one wish) bool { return one.option == option || one.option == "" })]
}

var preferredRooms = map[spire.Preference]string{
	spire.Elites: "elite", spire.Rests: "rest site", spire.Shops: "shop", spire.Unknowns: "unknown room", spire.Safety: "fight",
}

func goal(prefer spire.Preference) string {
	if prefer == spire.Safety {
		return "the fewest fights"
	}
	return fmt.Sprintf("the most %ss", preferredRooms[prefer])
}

// countPreferred is how many of the rooms in question a route enters.
func countPreferred(prefer spire.Preference, t spire.Tally) int {
	merit := prefer.Merits(t)[0]
	return max(merit, -merit)
}

// describeWishes says what each wish costs: how much better the best route is without it.
func (p plan) describeWishes() []string {
	var parts []string
	left := p.now().WishesLeft()
	for i, one := range listWishes(p.run.Wishes) {
		switch {
		case !p.spansActs() && findWish(left, one.option) == wish{}:
			one.words += " (behind you)"
		case p.Found && one.option == preferOption:
			one.words += " (costs " + p.cost(spire.Elites, *p.Without[i]) + ")"
		case p.Found:
			one.words += " (costs " + p.cost(left.Prefer, *p.Without[i]) + ")"
		}
		parts = append(parts, one.words)
	}
	if len(parts) == 0 {
		return nil
	}
	label := "Wishes"
	if p.spansActs() {
		label = "Wishes for each act"
		if p.run.Wishes.Burning == spire.Take {
			label += ", with one key in all"
		}
	}
	line := label + ": " + strings.Join(parts, "; ") + "."
	if cost := p.cost(spire.Elites, p.Unwished); p.Found && len(listWishes(left)) > 1 && cost != noCost {
		line += " Together they cost " + cost + "."
	}
	return []string{line}
}

const noCost = "nothing"

// cost names the weightiest merit in which another route is ahead of the plan.
func (p plan) cost(prefer spire.Preference, other spire.Tally) string {
	nouns := [...]string{preferredRooms[prefer], "charge", "rest site", "elite"}
	if prefer == spire.Safety {
		nouns[0], nouns[3] = "more fight", "more elite"
	}
	theirs, ours := prefer.Merits(other), prefer.Merits(p.total())
	for i, noun := range nouns {
		if theirs[i] != ours[i] {
			return text.Count(theirs[i]-ours[i], noun)
		}
	}
	return noCost
}

// advice says how to come by a remedy, with the options' names.
func (p plan) advice(r remedy) string {
	if r.Value != "" {
		eased := findWish(r.applyTo(p.run.Wishes), r.Options[0])
		return fmt.Sprintf("Ask for %s (%s:%s)", eased.words, eased.option, eased.value)
	}
	var names []string
	for _, option := range r.Options {
		names = append(names, fmt.Sprintf("%q (%s)", findWish(p.run.Wishes, option).words, option))
	}
	return "Drop " + text.Join(names, "and")
}
