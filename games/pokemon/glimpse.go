package pokemon

import (
	"maps"
	"slices"
	"strings"

	"hintline/games/internal/grid"
	"hintline/games/internal/vision/places"
	"hintline/solvers/pokemon"
)

// A glimpse is what a screenshot showed of the things on a floor. The floor's
// layout is worked out from it and the facts, which decide what boulders there are.
type glimpse struct {
	From     spot           `json:"from"` // it holds only while the guide starts there
	Screen   grid.Box       `json:"screen"`
	Hidden   []pokemon.Cell `json:"hidden,omitempty"` // the screen's cells that were dark, or under a text box
	Boulders []pokemon.Cell `json:"boulders,omitempty"`
	Cracked  []pokemon.Cell `json:"cracked,omitempty"`
	Cleared  []pokemon.Cell `json:"cleared,omitempty"`

	Followed bool `json:"followed,omitempty"` // the player says that they have followed our arrows
}

// newGlimpse returns nil for a floor with nothing that a picture can tell of.
func newGlimpse(floor *pokemon.Floor, found places.Place) *glimpse {
	if len(found.Shown) == 0 || len(floor.Turnstiles) > 0 || !strings.ContainsAny(strings.Join(floor.Grid, ""), "PTBC") && boulderFacts(floor) == nil {
		return nil
	}
	s := &glimpse{From: spot{floor.ID, found.At}, Screen: grid.Around(found.At), Boulders: found.Boulders, Cracked: found.Cracked, Cleared: found.Cleared}
	for _, c := range found.Shown {
		s.Screen = s.Screen.With(c)
	}
	for c := range s.Screen.Cells() {
		if floor.Inside(c) && !slices.Contains(found.Shown, c) {
			s.Hidden = append(s.Hidden, c)
		}
	}
	return s
}

// boulderFacts names the facts that put a boulder on a floor, or take one away.
func boulderFacts(floor *pokemon.Floor) (names []string) {
	for _, change := range floor.Changes {
		for c, letter := range change.Cells {
			if letter[0] == pokemon.Boulder || floor.Letter(c) == pokemon.Boulder {
				names = slices.AppendSeq(names, maps.Keys(change.When))
			}
		}
	}
	return names
}

func (s *glimpse) shows(c pokemon.Cell) bool { return s.Screen.Has(c) && !slices.Contains(s.Hidden, c) }

func (s *glimpse) unseen(cells []pokemon.Cell) []pokemon.Cell {
	return slices.DeleteFunc(slices.Clone(cells), s.shows)
}

// layout is what was seen, and what was not as it is first found or on a switch. It takes a floor under some facts.
func (s *glimpse) layout(floor *pokemon.Floor) *pokemon.Layout {
	first := floor.CellsWith(pokemon.Boulder)
	away := s.unseen(first)
	// Where that makes too many, some have come into view: likeliest the nearest.
	slices.SortStableFunc(away, func(a, b pokemon.Cell) int { return b.Distance(s.From.At) - a.Distance(s.From.At) })
	away = away[:min(len(away), max(len(first)-len(s.Boulders), 0))]
	if switches := s.unseen(switchesOf(floor)); len(switches) == len(first)-len(s.Boulders)-len(away) { // that explains those that are missing
		away = append(away, switches...)
	}
	layout := &pokemon.Layout{Boulders: slices.Concat(s.Boulders, away), Cracked: slices.Clone(s.Cracked), Removed: s.Cleared}
	for _, gate := range floor.Gates {
		if s.isPast(floor, gate) {
			layout.Cracked = append(layout.Cracked, s.unseen(gate.Crack)...)
		}
	}
	return layout
}

// switchesOf lists the cells on which a boulder stays, and opens something.
func switchesOf(floor *pokemon.Floor) (cells []pokemon.Cell) {
	for _, gate := range floor.Gates {
		cells = append(cells, gate.Boulders...)
	}
	for _, t := range floor.Triggers {
		if t.By == pokemon.ByBoulder && floor.Letter(t.At) == pokemon.Land && !slices.Contains(cells, t.At) {
			cells = append(cells, t.At)
		}
	}
	return cells
}

// isPast reports whether the player has come through a gate that cracked ice opens.
func (s *glimpse) isPast(floor *pokemon.Floor, gate pokemon.Gate) bool {
	return len(gate.Crack) > 0 && !slices.Contains(walledOff(floor, gate.Cells).Part(gate.Crack[0]), s.From.At)
}

func walledOff(floor *pokemon.Floor, cells []pokemon.Cell) *pokemon.Floor {
	walled := pokemon.Floor{Grid: floor.Grid, Fences: floor.Fences, Changes: []pokemon.Change{{Cells: map[pokemon.Cell]string{}}}}
	for _, c := range cells {
		walled.Changes[0].Cells[c] = string(pokemon.Wall)
	}
	return walled.Under(nil)
}

// mayBeCracked reports whether the player could have walked to thin ice that is out of view, and not known to be cracked.
func (s *glimpse) mayBeCracked(floor *pokemon.Floor) bool {
	cracked := s.layout(floor).Cracked
	whole := slices.DeleteFunc(floor.CellsWith(pokemon.ThinIce), func(c pokemon.Cell) bool { return slices.Contains(cracked, c) })
	untrodden := slices.DeleteFunc(slices.Clone(whole), func(c pokemon.Cell) bool { return !s.shows(c) })
	for _, gate := range floor.Gates {
		if len(gate.Crack) > 0 && !s.isPast(floor, gate) {
			untrodden = append(untrodden, gate.Cells...)
		}
	}
	return slices.ContainsFunc(walledOff(floor, untrodden).Part(s.From.At), func(c pokemon.Cell) bool { return slices.Contains(whole, c) })
}

// asSeen lays out the floor of a guide that has a glimpse of it. The room is known if nothing that can change is out of view.
func (g guide) asSeen(floor *pokemon.Floor) guide {
	if g.Seen == nil || g.Seen.From != g.From || g.Room == roomUnknown && !g.Seen.Followed {
		g.Seen = nil
		return g
	}
	under := floor.Under(g.Facts)
	g.Layout = g.Seen.layout(under)
	if l, first := g.Layout, under.CellsWith(pokemon.Boulder); len(l.Cracked)+len(l.Removed) == 0 && len(l.Boulders) == len(first) &&
		!slices.ContainsFunc(first, func(c pokemon.Cell) bool { return !slices.Contains(l.Boulders, c) }) {
		g.Layout = nil
	}
	if g.Room == roomSupposed && len(g.Seen.Boulders) == len(under.CellsWith(pokemon.Boulder)) && !g.isUnsureOfBoulders(floor) && !g.Seen.mayBeCracked(under) {
		g.Room = roomKnown
	}
	return g
}

// isUnsureOfBoulders reports whether a fact that decides how many boulders a floor has is only supposed.
func (g guide) isUnsureOfBoulders(floor *pokemon.Floor) bool {
	names := boulderFacts(floor)
	return slices.ContainsFunc(g.Unsure, func(name string) bool { return slices.Contains(names, name) })
}

// knowingSwitches settles the facts that some boulders set by where they stand.
func (g guide) knowingSwitches(floor *pokemon.Floor, boulders []pokemon.Cell) guide {
	for _, t := range floor.Triggers {
		if t.By == pokemon.ByBoulder && slices.Contains(boulders, t.At) {
			for name, value := range t.Set {
				g = g.knowing(name, value)
			}
		}
	}
	return g
}
