package places

import (
	"image"
	"maps"
	"slices"
	"strings"

	"hintline/solvers/pokemon"
)

// A clue is what a screen shows of a cell that the place's facts can change.
type clue struct {
	cell    pokemon.Cell
	letters string // those that it may be
	weight  int
}

// settled is the weight of the clues that rule a value out. One person out of place weighs less.
const settled = 2

// facts returns the facts that a screen settles: those with the same value in every state that it could show.
func (r reading) facts(m match, steady steady) pokemon.Facts {
	clues := r.clues(m, steady)
	if len(clues) == 0 {
		return nil
	}
	states := statesOf(m.Floor)
	against := make([]int, len(states))
	for i, facts := range states {
		floor := m.Floor.Under(facts)
		for _, c := range clues {
			letter := pokemon.GroundOf(floor.Letter(c.cell))
			if slices.ContainsFunc(floor.Gates, func(g pokemon.Gate) bool { return slices.Contains(g.Cells, c.cell) && !facts.Hold(g.OpenWhen) }) {
				letter = pokemon.Wall
			}
			against[i] += c.weight * count(!strings.ContainsRune(c.letters, rune(letter)))
		}
	}
	least := slices.Min(against)
	if least >= settled { // no state looks like this
		return nil
	}
	known := maps.Clone(states[slices.Index(against, least)])
	for i, facts := range states {
		if against[i] < least+settled {
			maps.DeleteFunc(known, func(name string, value int) bool { return facts[name] != value })
		}
	}
	return known
}

// statesOf lists every combination of the facts that change a floor.
func statesOf(floor *pokemon.Floor) []pokemon.Facts {
	used, states := pokemon.Facts{}, []pokemon.Facts{{}}
	for _, change := range floor.Changes {
		maps.Copy(used, change.When)
	}
	for _, gate := range floor.Gates {
		maps.Copy(used, gate.OpenWhen)
	}
	for _, entry := range pokemon.PlacesWith(floor.ID) {
		for _, fact := range pokemon.FindPlace(entry.ID).Facts {
			if _, changes := used[fact.Name]; !changes {
				continue
			}
			delete(used, fact.Name)
			var longer []pokemon.Facts
			for _, state := range states {
				for value := range fact.Values {
					longer = append(longer, maps.Clone(state))
					longer[len(longer)-1][fact.Name] = value
				}
			}
			states = longer
		}
	}
	return states
}

// steady is what the cells of a screen that never change say of its looks.
type steady struct {
	letters map[int]string // of each look
	looks   map[int][]int  // of each tile
}

func (r reading) steadyCells(m match) steady {
	s := steady{map[int]string{}, map[int][]int{}}
	for p := range m.view.ground(r.looks.Bounds) {
		if cell := p.Add(m.offset); !m.ground().mayChange(cell) && (m.Floor.Inside(cellAt(cell)) || m.ground().walkable[m.tile(cell)] <= 0) {
			s.letters[*r.looks.At(p)] += string(m.Floor.Letter(cellAt(cell)))
			s.looks[m.tile(cell)] = append(s.looks[m.tile(cell)], *r.looks.At(p))
		}
	}
	return s
}

// cleared returns the cells of trees and cracked rocks that show their bare tile, the player or a boulder.
func (r reading) cleared(m match, steady steady) (found []pokemon.Cell) {
	for p := range m.view.cells(r.looks.Bounds) {
		cell := m.cell(p)
		isBare := slices.Contains(steady.looks[m.tile(pointAt(cell))], *r.looks.At(p)) || cell == m.At || slices.Contains(m.Boulders, cell)
		if letter := m.Floor.Letter(cell); isBare && (letter == pokemon.Rock || letter == pokemon.Tree) {
			found = append(found, cell)
		}
	}
	return found
}

// clues compares the cells that facts change with those that never change.
func (r reading) clues(m match, steady steady) (clues []clue) {
	changing := map[pokemon.Cell]bool{}
	for _, change := range m.Floor.Changes {
		for cell := range change.Cells {
			changing[cell] = true
		}
	}
	for _, gate := range m.Floor.Gates {
		for _, cell := range gate.Cells {
			changing[cell] = gate.OpenWhen != nil
		}
	}
	for p := range m.view.ground(r.looks.Bounds) {
		cell, look := p.Add(m.offset), *r.looks.At(p)
		if !changing[cellAt(cell)] || r.foggy || slices.Contains(m.Boulders, cellAt(cell)) {
			continue
		}
		onGround := m.ground().walkable[m.tile(cell)] > 0
		switch {
		case steady.letters[look] != "":
			clues = append(clues, clue{cellAt(cell), steady.letters[look], settled - count(onGround)})
		case onGround && len(steady.looks[m.tile(cell)]) > 2 && r.differs(p, steady.looks[m.tile(cell)]):
			clues = append(clues, clue{cellAt(cell), string(pokemon.Wall), 1})
		}
	}
	return clues
}

// differs reports whether a cell is far from each of some looks: by more than a shadow or noise.
func (r reading) differs(p image.Point, looks []int) bool {
	const far = 3
	return !slices.ContainsFunc(looks, func(look int) bool { return r.looks.Of(p).Unlike(&r.looks.All[look].Patch, far) < far })
}
