package spire

import (
	"cmp"
	"fmt"
	"math/bits"
	"slices"
	"strings"

	"hintline/games"
	"hintline/games/text"
)

// An alternative is the best route under other wishes, from where the player stands.
type alternative struct {
	wishes  wishes
	dropped []wish
	eased   wish // if none is dropped: the wish with its new number
	found   bool
	total   tally
}

func (p *puzzle) withWishes(w wishes) *puzzle {
	other := *p
	other.wishes = w
	return &other
}

func (p plan) under(w wishes) alternative {
	other := p.withWishes(w)
	total, found := planner{other, p.table}.bestTotal(games.After(other, p.made))
	return alternative{wishes: w, found: found, total: total}
}

func (p plan) without(dropped ...wish) alternative {
	a := p.under(p.wishes.without(dropped...))
	a.dropped = dropped
	return a
}

// remedies lists the smallest changes to the wishes that let a route fit, best first.
// There is always one, since every map has a route.
func (p plan) remedies() (found []alternative) {
	constraints := p.wishes.constraints()
	for size := 1; size <= len(constraints) && len(found) == 0; size++ {
		for subset := range uint(1) << len(constraints) {
			if bits.OnesCount(subset) != size {
				continue
			}
			var dropped []wish
			for i, one := range constraints {
				if subset>>i&1 == 1 {
					dropped = append(dropped, one)
				}
			}
			if a := p.without(dropped...); a.found {
				found = append(found, a)
			}
		}
	}
	slices.SortStableFunc(found, func(a, b alternative) int {
		return cmp.Compare(p.wishes.prefer.score(b.total), p.wishes.prefer.score(a.total))
	})
	var eased []alternative
	for _, a := range found {
		if len(a.dropped) == 1 {
			eased = append(eased, p.ease(a.dropped[0].option)...)
		}
	}
	return append(found, eased...)
}

// ease finds the nearest number that fits, if there is one, for a wish that need only be dropped.
func (p plan) ease(option string) []alternative {
	var nearest alternative
	switch w := p.wishes; option {
	case shopsOption:
		for w.shops = 1; w.shops < p.wishes.shops; w.shops++ {
			a := p.under(w)
			if !a.found {
				break
			}
			nearest = a
		}
	case maxElitesOption:
		for !nearest.found {
			w.maxElites++
			nearest = p.under(w)
		}
	}
	for _, one := range nearest.wishes.constraints() {
		if one.option == option {
			nearest.eased = one
			return []alternative{nearest}
		}
	}
	return nil
}

// byCharges returns the best route's count of the preferred rooms for each
// number of charges, from 0 up to those that are left. It is nil where no route fits.
func (p plan) byCharges(prefer preference) []*int {
	w := p.wishes
	w.prefer = prefer
	other := p.withWishes(w)
	routes, from := planner{other, p.table}, games.After(other, p.made)
	counts := make([]*int, from.charges+1)
	for from.charges = range counts {
		if total, found := routes.bestTotal(from); found {
			counts[from.charges] = new(prefer.count(total))
		}
	}
	return counts
}

// describeWishes says what each wish costs: how much better the best route is without it.
func (p plan) describeWishes() []string {
	var parts []string
	open := p.now().wishes.list()
	for _, one := range p.wishes.list() {
		switch {
		case p.now().next == nil && !slices.ContainsFunc(open, func(o wish) bool { return o.option == one.option }):
			parts = append(parts, one.words+" (behind you)")
		case p.found:
			parts = append(parts, fmt.Sprintf("%s (costs %s)", one.words, p.without(one).advantageOver(p.total())))
		default:
			parts = append(parts, one.words)
		}
	}
	if len(parts) == 0 {
		return nil
	}
	label := "Wishes"
	if p.now().next != nil {
		label = "Wishes for each act"
		if p.wishes.burning == takeBurning {
			label += ", with one key in all"
		}
	}
	line := label + ": " + strings.Join(parts, "; ") + "."
	if p.found && len(open) > 1 {
		if cost := p.under(wishes{}).advantageOver(p.total()); cost != noCost {
			line += " Together they cost " + cost + "."
		}
	}
	return []string{line}
}

const noCost = "nothing"

// advantageOver names the weightiest merit in which the alternative is ahead of a route.
func (a alternative) advantageOver(t tally) string {
	prefer := a.wishes.prefer
	nouns := [...]string{prefer.noun(), "charge", "rest site", "elite"}
	if prefer == preferSafety {
		nouns[0], nouns[3] = "more fight", "more elite"
	}
	theirs, ours := prefer.merits(a.total), prefer.merits(t)
	for i, noun := range nouns {
		if theirs[i] != ours[i] {
			return text.Count(theirs[i]-ours[i], noun)
		}
	}
	return noCost
}

// advice says how to come by a remedy, with the options' names.
func (a alternative) advice() string {
	if len(a.dropped) == 0 {
		return fmt.Sprintf("Ask for %s (%s:%s)", a.eased.words, a.eased.option, a.eased.value)
	}
	var names []string
	for _, one := range a.dropped {
		names = append(names, fmt.Sprintf("%q (%s)", one.words, one.option))
	}
	return "Drop " + text.Join(names, "and")
}
