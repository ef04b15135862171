// Package atlas holds whole floors of the Pokémon games: their grids, their
// landmarks, and the trips that players make across them. It holds no routes
// and no graphics, and reads its files only when first asked.
//
// The grids, events and rules were worked out from the pret projects'
// decompilations. HeartGold and SoulSilver's grids come from the land data as
// exported in Andrei243/antigravity-pokemon-test.
package atlas

import (
	"embed"
	"encoding/json"
	"slices"
	"strings"
	"sync"
)

//go:embed floors/*.json looks/*.json
var files embed.FS

// Floors returns every floor, in the order of their IDs.
func Floors() []*Floor { return floors() }

// Find returns the floor with that ID, or nil.
func Find(id string) *Floor {
	i := slices.IndexFunc(Floors(), func(f *Floor) bool { return f.ID == id })
	if i < 0 {
		return nil
	}
	return Floors()[i]
}

var floors = sync.OnceValue(func() (all []*Floor) {
	for _, floor := range readAll[*Floor]("floors") {
		floor.value.findInside()
		all = append(all, floor.value)
	}
	return all
})

// A file is the content of one of the embedded files, and the ID that it is named for.
type file[T any] struct {
	id    string
	value T
}

// readAll panics on an error, since the files are part of the program.
func readAll[T any](folder string) []file[T] {
	entries, err := files.ReadDir(folder)
	if err != nil {
		panic(err)
	}
	all := make([]file[T], len(entries))
	for i, entry := range entries {
		data, err := files.ReadFile(folder + "/" + entry.Name())
		if err == nil {
			err = json.Unmarshal(data, &all[i].value)
		}
		if err != nil {
			panic(err)
		}
		all[i].id = strings.TrimSuffix(entry.Name(), ".json")
	}
	return all
}
