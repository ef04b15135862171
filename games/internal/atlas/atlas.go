// Package atlas holds what the dialogue and the picture reader know about the
// Pokémon floors: the names by which players ask for them, and how they look on
// screen. It holds no graphics, and reads its files only when first asked.
package atlas

import "hintline/solvers/pokemon"

// Floors returns every floor, in the order of their IDs.
func Floors() []*pokemon.Floor { return pokemon.FloorsWithTrips() }

// Find returns the floor with that ID, or nil.
func Find(id string) *pokemon.Floor { return pokemon.FindFloor(id) }
