package spire

import (
	"slices"
	"strconv"
)

// Wishes are what a player asks of an act's route. The zero value asks for the most elites.
type Wishes struct {
	Burning     BurningWish
	Shops       int  // at least
	RestFirst   bool // no elite before a rest site
	LimitElites bool // to MaxElites
	MaxElites   int
	Prefer      Preference
}

// A BurningWish is about the burning elite. A whole run takes it once, in any act.
type BurningWish string

// The wishes about the burning elite. The empty one leaves it open.
const (
	Take  BurningWish = "take"
	Avoid BurningWish = "avoid"
)

// A Preference is what the best route has the most of.
type Preference string

// The preferences. Safety is the fewest monsters and elites.
const (
	Elites   Preference = ""
	Rests    Preference = "rests"
	Shops    Preference = "shops"
	Unknowns Preference = "unknowns"
	Safety   Preference = "safety"
)

// Set changes one wish, by its name and value in a run's text. The empty value
// drops the wish, and any other name changes nothing.
func (w *Wishes) Set(name, value string) {
	number, err := strconv.Atoi(value)
	switch name {
	case "burning":
		w.Burning = BurningWish(value)
	case "shops":
		w.Shops = number
	case "rest-first":
		w.RestFirst = value == "true"
	case "max-elites":
		w.LimitElites, w.MaxElites = err == nil, number
	case "prefer":
		if w.Prefer = Preference(value); value == "elites" {
			w.Prefer = Elites
		}
	}
}

// Get returns a wish's value as [Wishes.Set] takes it, or "" if there is no such wish.
func (w Wishes) Get(name string) string {
	switch {
	case name == "burning":
		return string(w.Burning)
	case name == "shops" && w.Shops != 0:
		return strconv.Itoa(w.Shops)
	case name == "rest-first" && w.RestFirst:
		return "true"
	case name == "max-elites" && w.LimitElites:
		return strconv.Itoa(w.MaxElites)
	case name == "prefer":
		return string(w.Prefer)
	}
	return ""
}

// Names lists the wishes that there are, in the order of a run's text.
func (w Wishes) Names() []string {
	return slices.DeleteFunc([]string{"burning", "shops", "rest-first", "max-elites", "prefer"}, func(name string) bool { return w.Get(name) == "" })
}

func (w Wishes) valid() bool {
	return slices.Contains([]BurningWish{"", Take, Avoid}, w.Burning) && min(w.Shops, w.MaxElites) >= 0 && max(w.Shops, w.MaxElites) <= rows &&
		slices.Contains([]Preference{Elites, Rests, Shops, Unknowns, Safety}, w.Prefer)
}

// allows reports whether a route may enter a room.
func (w Wishes) allows(room Room) bool {
	return room.Kind != Elite || !w.RestFirst && (!w.LimitElites || w.MaxElites > 0) && (w.Burning != Avoid || !room.Burning)
}

// after returns what is left of the wishes once a kind of room is entered.
func (w Wishes) after(kind Kind) Wishes {
	switch kind {
	case Elite:
		w.MaxElites = max(w.MaxElites-1, 0)
	case Shop:
		w.Shops = max(w.Shops-1, 0)
	case RestSite:
		w.RestFirst = false
	}
	return w
}

// A Tally is what some steps meet and spend.
type Tally struct {
	Elites    int `json:"elites"`
	Flights   int `json:"charges_used"`
	RestSites int `json:"rest_sites"`
	Shops     int `json:"shops"`
	Unknowns  int `json:"unknowns"`
	Monsters  int `json:"monsters"`
}

// Count returns the tally of some steps.
func Count(steps ...Step) (t Tally) {
	for _, step := range steps {
		switch step.Kind {
		case Elite:
			t.Elites++
		case RestSite:
			t.RestSites++
		case Shop:
			t.Shops++
		case Unknown:
			t.Unknowns++
		case Monster:
			t.Monsters++
		}
		if step.Flew {
			t.Flights++
		}
	}
	return t
}

// Merits returns what routes are compared by, weightiest first: the preferred rooms,
// flights, rest sites and elites. Each is negative where fewer is better.
func (p Preference) Merits(t Tally) [4]int {
	merits := [...]int{t.Elites, -t.Flights, t.RestSites, t.Elites}
	switch p {
	case Rests:
		merits[0] = t.RestSites
	case Shops:
		merits[0] = t.Shops
	case Unknowns:
		merits[0] = t.Unknowns
	case Safety:
		merits[0], merits[3] = -t.Monsters-t.Elites, -t.Elites
	}
	return merits
}
