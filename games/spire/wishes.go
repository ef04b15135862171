package spire

import (
	"fmt"
	"slices"
	"strconv"

	"hintline/games"
	"hintline/games/text"
)

// wishes are what a player asks of a route. The zero value asks for the most
// elites. Entering a room meets or uses up some of them, so the same type says
// what is still asked of the rooms ahead.
type wishes struct {
	burning   burningWish
	shops     int // at least
	restFirst bool
	limited   bool // by maxElites
	maxElites int
	prefer    preference
}

type burningWish int

const (
	takeBurning burningWish = iota + 1
	avoidBurning
)

var burningNames = []string{takeBurning: "take", avoidBurning: "avoid"}

// A preference is what the best route has the most of.
type preference int

const (
	preferElites preference = iota
	preferRests
	preferShops
	preferUnknowns
	preferSafety
)

var (
	preferenceNames = []string{"elites", "rests", "shops", "unknowns", "safety"}
	preferenceNouns = []string{"elite", "rest site", "shop", "unknown room", "fight"}
)

// readWishes takes values that have been checked.
func readWishes(values games.Options) wishes {
	w := wishes{
		burning:   burningWish(slices.Index(burningNames, values[burningOption])),
		restFirst: values[restFirstOption] == "true",
		prefer:    preference(max(slices.Index(preferenceNames, values[preferOption]), 0)),
	}
	w.shops, _ = values.Number(shopsOption)
	w.maxElites, w.limited = values.Number(maxElitesOption)
	return w
}

// allows reports whether a route may enter a room.
func (w wishes) allows(m *actMap, room place) bool {
	if m.at(room).kind != elite {
		return true
	}
	return !w.restFirst && (!w.limited || w.maxElites > 0) && (w.burning != avoidBurning || !m.isBurning(room))
}

// after returns what is left of the wishes once a room is entered.
func (w wishes) after(m *actMap, room place) wishes {
	switch m.at(room).kind {
	case elite:
		w.maxElites = max(w.maxElites-1, 0)
		if m.isBurning(room) {
			w.burning = 0
		}
	case shop:
		w.shops = max(w.shops-1, 0)
	case restSite:
		w.restFirst = false
	}
	return w
}

// withinReach reports whether the rows above y have the rooms that are wished
// for. The key can wait for a later act.
func (w wishes) withinReach(m *actMap, y int) bool {
	return w.shops <= m.shopRowsFrom[y+1] && (w.burning != takeBurning || m.next != nil || m.burning != nil && m.burning.at.y > y)
}

// renewed returns the wishes for the next act, given what this one left of them.
func (w wishes) renewed(left wishes) wishes {
	w.burning = left.burning
	return w
}

// A wish is one option of some wishes.
type wish struct {
	option, value string
	words         string
	drop          func(*wishes)
}

// constraints lists the wishes that can rule a route out.
func (w wishes) constraints() (list []wish) {
	if w.burning != 0 {
		name := burningNames[w.burning]
		list = append(list, wish{burningOption, name, name + " the burning elite", func(w *wishes) { w.burning = 0 }})
	}
	if w.shops > 0 {
		list = append(list, wish{shopsOption, strconv.Itoa(w.shops), "at least " + text.Count(w.shops, "shop"), func(w *wishes) { w.shops = 0 }})
	}
	if w.restFirst {
		list = append(list, wish{restFirstOption, "true", "rest before any elite", func(w *wishes) { w.restFirst = false }})
	}
	if w.limited {
		list = append(list, wish{maxElitesOption, strconv.Itoa(w.maxElites), "at most " + text.Count(w.maxElites, "elite"),
			func(w *wishes) { w.limited, w.maxElites = false, 0 }})
	}
	return list
}

// list lists every wish, in the order of the options.
func (w wishes) list() []wish {
	if w.prefer == preferElites {
		return w.constraints()
	}
	return append(w.constraints(), wish{preferOption, preferenceNames[w.prefer], w.prefer.goal(), func(w *wishes) { w.prefer = preferElites }})
}

func (w wishes) without(dropped ...wish) wishes {
	for _, one := range dropped {
		one.drop(&w)
	}
	return w
}

func (p preference) noun() string { return preferenceNouns[p] }

func (p preference) goal() string {
	if p == preferSafety {
		return "the fewest fights"
	}
	return fmt.Sprintf("the most %ss", p.noun())
}

// count is how many of the rooms in question a route enters.
func (p preference) count(t tally) int {
	return [...]int{t.elites, t.rests, t.shops, t.unknowns, t.monsters + t.elites}[p]
}

// merits are what routes are compared by, weightiest first. More is better.
func (p preference) merits(t tally) [4]int {
	if p == preferSafety {
		return [...]int{-p.count(t), -t.flights, t.rests, -t.elites}
	}
	return [...]int{p.count(t), -t.flights, t.rests, t.elites}
}
