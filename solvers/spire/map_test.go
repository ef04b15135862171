//go:build unported

package spire

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func sharedFile(t *testing.T, name string) []byte {
	t.Helper()
	folder := os.Getenv("HINTLINE_SHARED")
	if folder == "" {
		t.Skip("HINTLINE_SHARED is not set, so there are no reference cases")
	}
	content, err := os.ReadFile(filepath.Join(folder, "cases", name))
	if err != nil {
		t.Fatal(err)
	}
	return content
}

func TestTheReferenceMaps(t *testing.T) {
	content := sharedFile(t, "spire-maps.json")
	var maps []jsonAnswer
	if err := json.Unmarshal(content, &maps); err != nil || len(maps) != 180 {
		t.Fatalf("read %d maps, want 180: %v", len(maps), err)
	}
	for _, want := range maps {
		input := fmt.Sprintf("seed:%s ascension:%d act:%d", want.Seed, want.Ascension, want.Act)
		got := ask(t, input).export(t)
		got.Charges, got.ElitesByCharges, got.Route = 0, nil, nil
		if diff := cmp.Diff(want, got, cmp.AllowUnexported(jsonAnswer{})); diff != "" {
			t.Errorf("%s:\n%s", input, diff)
		}
	}
}

func TestTheRandomGenerator(t *testing.T) {
	raw, draws := newRNG(42), newRNG(42)
	for _, want := range []int64{3553440125194606449, -1850319953427250933, 2944846008281095542} {
		if got := int64(raw.next()); got != want {
			t.Errorf("got the output %d, want %d", got, want)
		}
	}
	for _, want := range []int{224, 341, 771, 88} {
		if got := draws.intN(1000); got != want {
			t.Errorf("drew %d, want %d", got, want)
		}
	}
	if *newRNG(0) != *newRNG(1 << 63) {
		t.Error("a start of 0 is not replaced by 2^63")
	}
}

func TestAKnownMap(t *testing.T) {
	want := []string{
		"M.M..M.", ".M.M?..", "$.M?$?.", ".M.MMM?", ".M.?.M?", "R.E.M.E", ".EM..M?", ".ME.M?M",
		".TT..TT", ".MR..ME", ".M.MR$R", ".?.?E?.", "..R.ME?", ".?.MMM.", "RR..R.R",
	}
	c := newActMap(673465884448, 1, 1)
	var got []string
	for y := range rows {
		letters := []byte(".......")
		for _, p := range c.rooms[y] {
			letters[p.x] = byte(c.at(p).kind)
		}
		got = append(got, string(letters))
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
	if want := (burningElite{place{5, 12}, 2}); *c.burning != want {
		t.Errorf("the burning elite is %v, want %v", *c.burning, want)
	}
}
