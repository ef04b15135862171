package atlas

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"hintline/solvers/pokemon"
)

func TestLooksCoverTheirFloors(t *testing.T) {
	floors := map[*pokemon.Floor]bool{}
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
			var at pokemon.Cell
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
