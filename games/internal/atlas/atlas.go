// Package atlas holds what the dialogue and the picture reader know about the
// Pokémon floors: the names by which players ask for them, and how they look on
// screen. It holds no graphics, and reads its files only when first asked.
package atlas

import (
	"slices"
	"sync"

	"hintline/solvers/pokemon"
)

// Floors returns every floor, in the order of their IDs.
func Floors() []*pokemon.Floor { return floors() }

var floors = sync.OnceValue(func() (all []*pokemon.Floor) {
	for _, f := range pokemon.FloorsWithTrips() {
		f = f.Under(f.Given)
		f.Changes, f.Triggers, all = nil, nil, append(all, f)
	}
	return all
})

// Find returns the floor with that ID, or nil.
func Find(id string) *pokemon.Floor {
	if i := slices.IndexFunc(floors(), func(f *pokemon.Floor) bool { return f.ID == id }); i >= 0 {
		return floors()[i]
	}
	return nil
}
