package all

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"hintline/games"
	"hintline/internal/testkit/golden"
)

// Databases and buttons that were sent hold these hashes, so none may ever change.
func hashesOf(req games.Request) string {
	return fmt.Sprintf("%s %s %s %s", req.Hash(), req.PuzzleHash(), req.BaseHash(), req.Identity())
}

func TestThePresetsHashesNeverChange(t *testing.T) {
	var lines strings.Builder
	for _, preset := range Games.Presets() {
		req, err := Games.ReadPreset(preset.Name, nil)
		if err != nil {
			t.Fatal(err)
		}
		fmt.Fprintln(&lines, preset.Name, hashesOf(req))
	}
	for _, c := range [][2]string{
		{"megaman", "x.2.x seconds:true moves:W"},
		{"pokemon", "fill: all S~P~H #T#~# #..K. ##F##"},
		{"pokemon", "place: crystal-ice-path-b1f"},
		{"pokemon", "place: rb-rocket-hideout-b2f"},
		{"spire", "seed:AGCK93XT ascension:1 act:1 charges:3"},
		{"spire", "seed:2CAJIN5LPXFBF ascension:0 act:2 charges:0 burning:take shops:1 whole-run:true"},
	} {
		req, err := Games.Find(c[0]).Read("/"+c[0]+" "+c[1], nil)
		if err != nil {
			t.Fatal(c, err)
		}
		fmt.Fprintf(&lines, "%q %s\n", c, hashesOf(req))
	}
	golden.Check(t, "testdata/hashes.golden", lines.String())
}

func TestTheReferenceCasesHashesNeverChange(t *testing.T) {
	folder := os.Getenv("HINTLINE_SHARED")
	if folder == "" {
		t.Skip("HINTLINE_SHARED is not set")
	}
	var lines strings.Builder
	for _, name := range []string{"megaman", "icemaze", "zombies", "wingboots", "heatmap"} {
		cases, err := os.ReadFile(filepath.Join(folder, "cases", name+".jsonl"))
		if err != nil {
			t.Fatal(err)
		}
		digest := sha256.New()
		for _, line := range strings.Split(string(cases), "\n")[:150] { // more may be added
			var c struct{ Input string }
			if err := json.Unmarshal([]byte(line), &c); err != nil {
				t.Fatal(err)
			}
			if req, err := Games.Find(name).Read(c.Input, nil); err == nil {
				fmt.Fprintln(digest, hashesOf(req))
			}
		}
		fmt.Fprintf(&lines, "%s %x\n", name, digest.Sum(nil))
	}
	golden.Check(t, "testdata/reference-hashes.golden", lines.String())
}
