package spire

import (
	"fmt"
	"strings"

	"hintline/games/text"
	"hintline/solvers/spire"
)

// describeWish words one of some wishes.
func describeWish(w spire.Wishes, option string) string {
	switch {
	case option == burningOption:
		return string(w.Burning) + " the burning elite"
	case option == shopsOption:
		return "at least " + text.Count(w.Shops, "shop")
	case option == restFirstOption:
		return "rest before any elite"
	case option == maxElitesOption:
		return "at most " + text.Count(w.MaxElites, "elite")
	case w.Prefer == spire.Safety:
		return "the fewest fights"
	}
	return "the most " + preferredRooms[w.Prefer] + "s"
}

var preferredRooms = map[spire.Preference]string{
	spire.Elites: "elite", spire.Rests: "rest site", spire.Shops: "shop", spire.Unknowns: "unknown room", spire.Safety: "fight",
}

// countPreferred is how many of the rooms in question a route enters.
func countPreferred(prefer spire.Preference, t spire.Tally) int {
	merit := prefer.Merits(t)[0]
	return max(merit, -merit)
}

// describeWishes says how the wishes stand, and perhaps what each costs: how much better the best route is without it.
func (p plan) describeWishes(withCosts bool) []string {
	var parts []string
	now := p.now()
	left := now.WishesLeft()
	_, hasBurning := now.Map.BurningElite()
	withCosts = withCosts && p.Found && p.Without != nil
	for i, option := range p.run.Wishes.Names() {
		words := describeWish(p.run.Wishes, option)
		switch inAct := now.Wishes.Get(option); {
		case option == burningOption && now.Key == spire.KeyHeld && !hasBurning:
			continue
		case inAct == "":
			words += " (not in this act)"
		case inAct != p.run.Wishes.Get(option):
			words += " (" + inAct + " in this act)"
		case !p.spansActs() && left.Get(option) == "":
			words += " (done)"
		case withCosts && option == preferOption:
			words += " (costs " + p.cost(spire.Elites, p.Without[i]) + ")"
		case withCosts:
			words += " (costs " + p.cost(left.Prefer, p.Without[i]) + ")"
		}
		parts = append(parts, words)
	}
	if len(parts) == 0 {
		return nil
	}
	label := "Wishes"
	if p.spansActs() {
		label = "Wishes for each act"
		if p.run.Wishes.Burning == spire.Take && now.Key != spire.KeyHeld {
			label += ", with one key in all"
		}
	}
	line := label + ": " + strings.Join(parts, "; ") + "."
	if withCosts && p.Unwished != nil && len(left.Names()) > 1 && p.cost(spire.Elites, p.Unwished) != noCost {
		line += " Together they cost " + p.cost(spire.Elites, p.Unwished) + "."
	}
	return []string{line}
}

const noCost = "nothing"

// cost names the weightiest merit in which another route is ahead of the plan.
func (p plan) cost(prefer spire.Preference, other *spire.Tally) string {
	nouns := [...]string{preferredRooms[prefer], "charge", "rest site", "elite"}
	if prefer == spire.Safety {
		nouns[0], nouns[3] = "more fight", "more elite"
	}
	theirs, ours := prefer.Merits(*other), prefer.Merits(p.total())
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
		return fmt.Sprintf("Ask for %s (%s:%s)", describeWish(r.applyTo(p.run.Wishes), r.Options[0]), r.Options[0], r.Value)
	}
	var names []string
	for _, option := range r.Options {
		names = append(names, fmt.Sprintf("%q (%s)", describeWish(p.run.Wishes, option), option))
	}
	return "Drop " + text.Join(names, "and")
}
