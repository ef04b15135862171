package pokemon

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

type object = map[string]any

// trainers are those who can walk into a trip's route. The source has only a route round each.
var trainers = map[string]object{
	"firered-viridian-gym":        {"at": "K3", "sees": "K6", "walks_to": "K5"},
	"ruby-seafloor-cavern-room-3": {"at": "K6", "sees": "K8", "walks_to": "K7"},
}

// TestTheAtlasIsCurrent compares atlas.zip with its source. With HINTLINE_UPDATE=1 it makes the file afresh.
func TestTheAtlasIsCurrent(t *testing.T) {
	files, index := map[string][]byte{}, map[string][]object{}
	for kind, keys := range map[string][]string{"floors": {"id", "place", "games", "has_trips"}, "places": {"id", "place", "part", "games", "also", "floors"}} {
		for _, source := range readSource[object](t, kind) {
			id := source["id"].(string)
			packed := compact("", source).(object)
			if trainer, ok := trainers[id]; ok && kind == "floors" {
				packed["trainer"] = trainer
			}
			files[kind+"/"+id+".json"] = must(json.Marshal(packed))
			packed["has_trips"] = packed["trips"] != nil
			maps.DeleteFunc(packed, func(key string, value any) bool { return !slices.Contains(keys, key) || value == false })
			index[kind] = append(index[kind], packed)
		}
		slices.SortFunc(index[kind], func(a, b object) int { return strings.Compare(a["id"].(string), b["id"].(string)) })
	}
	files["index.json"] = must(json.Marshal(index))

	if os.Getenv("HINTLINE_UPDATE") != "" {
		var archive bytes.Buffer
		w := zip.NewWriter(&archive)
		for _, name := range slices.Sorted(maps.Keys(files)) {
			must(must(w.Create(name)).Write(files[name]))
		}
		must(0, w.Close())
		must(0, os.WriteFile("atlas.zip", archive.Bytes(), 0o644))
		return
	}
	for name, want := range files {
		if got, _ := fs.ReadFile(atlasFiles(), name); !bytes.Equal(got, want) {
			t.Errorf("%s differs from its source; run this test with HINTLINE_UPDATE=1", name)
		}
	}
}

// readSource reads the floors or the places that the atlas is made from.
func readSource[T any](t testing.TB, kind string) (all []T) {
	shared := os.Getenv("HINTLINE_SHARED")
	if shared == "" {
		t.Skip("HINTLINE_SHARED is not set")
	}
	for _, path := range must(filepath.Glob(filepath.Join(shared, "atlas", kind, "*.json"))) {
		var value T
		must(0, json.Unmarshal(must(os.ReadFile(path)), &value))
		all = append(all, value)
	}
	return all
}

// compact rewrites a value of the source with labels for cells, and without routes, lengths and empty lists.
func compact(key string, value any) any {
	switch value := value.(type) {
	case object:
		if key == "facts" {
			var facts []object
			for _, name := range slices.Sorted(maps.Keys(value)) {
				value[name].(object)["name"] = name
				facts = append(facts, value[name].(object))
			}
			return facts
		}
		packed := object{}
		for key, member := range value {
			if list, ok := member.([]any); (!ok || len(list) > 0) && key != "route" && key != "moves" && key != "with_trainers" {
				packed[key] = compact(key, member)
			}
		}
		return packed
	case []any:
		return compactList(key, value)
	}
	return value
}

func compactList(key string, list []any) any {
	label := func(cell []any) string {
		return Cell{Row: int(cell[0].(float64)), Column: int(cell[1].(float64))}.String()
	}
	var shape string
	for _, member := range list {
		shape += fmt.Sprintf("%T ", member)
	}
	switch first, _ := list[0].([]any); {
	case shape == "float64 float64 " && !strings.HasSuffix(key, "clockwise"):
		return label(list)
	case shape == "string float64 float64 ":
		return object{"floor": list[0], "at": label(list[1:])}
	case key == "fences":
		sides := map[string][]string{}
		for _, fence := range list {
			side := fence.([]any)[2].(string)
			sides[side] = append(sides[side], label(fence.([]any)))
		}
		return sides
	case key == "cells" && len(first) == 3:
		letters := object{}
		for _, cell := range list {
			letters[label(cell.([]any))] = cell.([]any)[2]
		}
		return letters
	}
	var packed []any
	for _, member := range list {
		packed = append(packed, compact("", member))
	}
	return packed
}
