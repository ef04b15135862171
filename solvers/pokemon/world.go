package pokemon

import (
	"maps"
	"slices"
	"sync"

	"hintline/solvers"
)

// A world is the floors of a place, or one floor alone, with their facts numbered.
type world struct {
	facts  []Fact
	resets uint64                   // the bits of the facts that reset
	boards map[string]func() *board // by the floor's ID; each is built when it is first needed
}

func newWorld(floors []*Floor, facts []Fact) *world {
	w := &world{facts: facts, boards: map[string]func() *board{}}
	for _, fact := range facts {
		if fact.Resets {
			w.resets |= w.condition(Facts{fact.Name: 0}).mask
		}
	}
	for _, floor := range floors {
		w.boards[floor.ID] = sync.OnceValue(func() *board { return newBoard(w, floor) })
	}
	return w
}

// board returns nil for a floor that is not in the world.
func (w *world) board(id string) *board {
	if build, ok := w.boards[id]; ok {
		return build()
	}
	return nil
}

// factsIn returns the facts that a floor's rules mention, with some value each.
func factsIn(f *Floor) Facts {
	names := Facts{}
	for _, change := range f.Changes {
		maps.Copy(names, change.When)
	}
	for _, gate := range f.Gates {
		maps.Copy(names, gate.OpenWhen)
	}
	for _, landmark := range f.Landmarks {
		maps.Copy(names, landmark.When)
	}
	for _, trigger := range f.Triggers {
		maps.Copy(names, trigger.When)
		maps.Copy(names, trigger.Set)
		maps.Copy(names, trigger.Turn)
	}
	return names
}

// factsOf lists the facts of a floor alone, which may have any value.
func factsOf(f *Floor) (facts []Fact) {
	for _, name := range slices.Sorted(maps.Keys(factsIn(f))) {
		facts = append(facts, Fact{Name: name, Values: make([]string, 1<<factBits)})
	}
	return facts
}

// field says where a fact lies in a layout, and how many values it has: none, if there is no such fact.
func (w *world) field(name string) (at bit, width, values int) {
	if i := slices.Index(Skills, name); i >= 0 {
		return canPush + bit(i), 1, 2
	}
	if i := slices.IndexFunc(w.facts, func(f Fact) bool { return f.Name == name }); i >= 0 {
		return firstFact + bit(i*factBits), factBits, len(w.facts[i].Values)
	}
	return never, 0, 0
}

// check refuses facts that the world does not have, and values that they cannot have.
func (w *world) check(facts Facts) error {
	for _, name := range slices.Sorted(maps.Keys(facts)) {
		switch _, _, values := w.field(name); {
		case values == 0:
			return solvers.Invalid("%s is not a skill, nor a fact of this place", solvers.Quote(name))
		case facts[name] < 0 || facts[name] >= values:
			return solvers.Invalid("%s is %d, but must be from 0 to %d", name, facts[name], values-1)
		}
	}
	return nil
}

func (w *world) condition(facts Facts) (c condition) {
	for name, value := range facts {
		at, width, _ := w.field(name)
		c.mask |= (1<<width - 1) << at
		c.values |= uint64(value) << at
	}
	return c
}

// named returns the facts of a layout that are not 0.
func (w *world) named(l layout) Facts {
	facts := Facts{}
	for _, name := range w.names() {
		if at, width, _ := w.field(name); l.number(at, width) != 0 {
			facts[name] = l.number(at, width)
		}
	}
	return facts
}

// names lists the skills, and then the world's own facts.
func (w *world) names() []string {
	names := slices.Clone(Skills)
	for _, fact := range w.facts {
		names = append(names, fact.Name)
	}
	return names
}
