package atlas

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func TestFloorsHangTogether(t *testing.T) {
	trips := 0
	for _, floor := range Floors() {
		for _, row := range floor.Grid {
			if len(row) != floor.Width() {
				t.Errorf("%s has a ragged row", floor.ID)
			}
		}
		for _, landmark := range floor.Landmarks {
			if to := landmark.LeadsTo; to != nil && !Find(to.Floor).CanStand(to.At) {
				t.Errorf("%s: %s leads to %v, where nobody can stand", floor.ID, landmark.Name, *to)
			}
		}
		for _, trip := range floor.Trips {
			trips++
			if !floor.CanStand(trip.From) {
				t.Errorf("%s: %s starts where nobody can stand", floor.ID, trip.Name)
			}
		}
	}
	if len(Floors()) != 45 || trips != 205 {
		t.Errorf("%d floors and %d trips, want 45 and 205", len(Floors()), trips)
	}
}

func TestLooksCoverTheirFloors(t *testing.T) {
	floors := map[*Floor]bool{}
	for _, look := range Looks() {
		floor := look.Floor
		floors[floor] = true
		if len(look.Tiles) != floor.Height() || len(look.Tiles[0]) != floor.Width() {
			t.Errorf("%s and its look differ in size", floor.ID)
		}
		if !slices.Contains(floor.Versions, look.Versions[0]) {
			t.Errorf("%s has a look for %s", floor.ID, look.Versions[0])
		}
	}
	if len(floors) != 36 {
		t.Errorf("%d floors have looks, want 36", len(floors))
	}
}

func TestLandBeyondTheWallsIsOutside(t *testing.T) {
	floor := Find("crystal-ice-path-1f")
	if corner := (Cell{}); floor.Letter(corner) != Land || floor.CanStand(corner) {
		t.Errorf("A1 is %c, and CanStand gives %t", floor.Letter(corner), floor.CanStand(corner))
	}
}

func TestLabels(t *testing.T) {
	for label, want := range map[string]Cell{"A1": {0, 0}, "C7": {6, 2}, "Z10": {9, 25}, "AB12": {11, 27}, "BH60": {59, 59}} {
		if got, ok := ParseCell(label); !ok || got != want || want.String() != label {
			t.Errorf("%s reads as %#v, and %#v is written %s", label, got, want, want)
		}
	}
	for _, label := range []string{"", "7", "C", "C0", "7C", "TM07", "door"} {
		if cell, ok := ParseCell(label); ok {
			t.Errorf("%q reads as %s", label, cell)
		}
	}
}

func TestPlayersInRealScreensStandWhereOneCan(t *testing.T) {
	shared := os.Getenv("HINTLINE_SHARED")
	if shared == "" {
		t.Skip("HINTLINE_SHARED is not set")
	}
	frames, _ := filepath.Glob(filepath.Join(shared, "atlas", "frames", "*-*", "*.png"))
	if len(frames) == 0 {
		t.Fatal("no frames were found")
	}
	for _, frame := range frames {
		id := filepath.Base(filepath.Dir(frame))
		t.Run(id+"/"+filepath.Base(frame), func(t *testing.T) {
			var at Cell
			if _, err := fmt.Sscanf(filepath.Base(frame), "%d-%d.png", &at.Row, &at.Column); err != nil {
				t.Fatal(err)
			}
			if floor := Find(id); floor == nil {
				t.Skipf("the atlas does not have %s yet", id)
			} else if !floor.CanStand(at) {
				t.Errorf("a player stands on %s (%c)", at, floor.Letter(at))
			}
		})
	}
}
