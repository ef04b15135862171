package pokemon

import (
	"archive/zip"
	_ "embed"
	"encoding/json"
	"io/fs"
	"slices"
	"strings"
	"sync"
)

// The atlas holds no routes and no graphics. Its grids, events and rules were worked out from the
// pret projects' decompilations, and Emerald's from the fork GriffinRichards/pokeemerald. HeartGold
// and SoulSilver's grids come from the land data as exported in Andrei243/antigravity-pokemon-test.
// It is a JSON file for each floor and place, and an index. TestTheAtlasIsCurrent makes it.
//
//go:embed atlas.zip
var archive string

// A PlaceEntry is what can be known of a place without loading it.
type PlaceEntry struct {
	ID       string
	Name     string   `json:"place"` // such as "Ice Path"
	Part     string   // such as "puzzle 4" or "at low tide"; mostly ""
	Versions Versions `json:"games"`
	Also     []string // other words for it: its town, its leader, a nickname
	FloorIDs []string `json:"floors"`
}

// A FloorEntry is what can be known of a floor without loading it.
type FloorEntry struct {
	ID       string
	Place    string   // such as "Ice Path B1F"
	Versions Versions `json:"games"`
	HasTrips bool     `json:"has_trips"`
}

type index struct {
	Places []PlaceEntry
	Floors []FloorEntry
}

// Places lists the atlas's places, in the order of their IDs. Callers share the list.
func Places() []PlaceEntry { return atlasIndex().Places }

// Floors lists the atlas's floors, in the order of their IDs. Callers share the list.
func Floors() []FloorEntry { return atlasIndex().Floors }

// FloorsWithTrips loads the floors that have trips, in the order of their IDs.
func FloorsWithTrips() (floors []*Floor) {
	for _, entry := range Floors() {
		if entry.HasTrips {
			floors = append(floors, FindFloor(entry.ID))
		}
	}
	return floors
}

// PlacesWith lists the places that a floor belongs to.
func PlacesWith(floorID string) []PlaceEntry {
	return slices.DeleteFunc(slices.Clone(Places()), func(p PlaceEntry) bool { return !slices.Contains(p.FloorIDs, floorID) })
}

// FindFloor loads the atlas's floor with that ID, or returns nil. It has the landmarks of all its versions.
func FindFloor(id string) *Floor {
	return load(&loadedFloors, "floors/"+id, (*Floor).findInside)
}

// FindPlace loads the atlas's place with that ID and its floors, or returns nil.
func FindPlace(id string) *Place {
	return load(&loadedPlaces, "places/"+id, func(p *Place) {
		for _, id := range p.FloorIDs {
			floor := *FindFloor(id)
			floor.Landmarks = slices.DeleteFunc(slices.Clone(floor.Landmarks), func(l Landmark) bool {
				return l.Versions != nil && len(p.Versions.And(l.Versions)) < len(p.Versions)
			})
			p.Floors = append(p.Floors, &floor)
		}
		p.world = newWorld(p.Floors, p.Facts)
	})
}

var (
	loadedFloors, loadedPlaces sync.Map

	atlasFiles = sync.OnceValue(func() fs.FS { return must(zip.NewReader(strings.NewReader(archive), int64(len(archive)))) })
	atlasIndex = sync.OnceValue(func() *index { return decode[index]("index") })
)

// load returns the one shared value of a file, or nil if there is no such file.
func load[T any](loaded *sync.Map, name string, prepare func(*T)) *T {
	kept, ok := loaded.Load(name)
	if !ok {
		value := decode[T](name)
		if value == nil {
			return nil
		}
		prepare(value)
		kept, _ = loaded.LoadOrStore(name, value)
	}
	return kept.(*T)
}

func decode[T any](name string) *T {
	data, err := fs.ReadFile(atlasFiles(), name+".json")
	if err != nil {
		return nil
	}
	value := new(T)
	return must(value, json.Unmarshal(data, value))
}

// must panics on an error, since the atlas is part of the program.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
