package pokemon

import (
	"embed"
	"encoding/json"
	"slices"
	"sync"
)

// The atlas holds no routes and no graphics. Its grids, events and rules were
// worked out from the pret projects' decompilations. HeartGold and SoulSilver's
// grids come from the land data as exported in Andrei243/antigravity-pokemon-test.
//
//go:embed floors/*.json
var files embed.FS

// FloorsWithTrips returns the floors that have trips, in the order of their IDs.
func FloorsWithTrips() []*Floor { return floors() }

// FindFloor returns the atlas's floor with that ID, or nil.
func FindFloor(id string) *Floor {
	if i := slices.IndexFunc(floors(), func(f *Floor) bool { return f.ID == id }); i >= 0 {
		return floors()[i]
	}
	return nil
}

// floors panics on an error, since the files are part of the program.
var floors = sync.OnceValue(func() (all []*Floor) {
	entries, _ := files.ReadDir("floors")
	for _, entry := range entries {
		floor := new(Floor)
		data, _ := files.ReadFile("floors/" + entry.Name())
		if err := json.Unmarshal(data, floor); err != nil {
			panic(err)
		}
		floor.findInside()
		all = append(all, floor)
	}
	return all
})
