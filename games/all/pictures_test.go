package all

import (
	"strings"
	"testing"

	"hintline/internal/testkit/conformance"
)

func TestPicturesOfOddPuzzles(t *testing.T) {
	for game, puzzles := range map[string][]string{
		"megaman": {"xx", "x..x", "x" + strings.Repeat("1x.5", 300) + "x", strings.Repeat("x", 500) + "...x"},
		"icemaze": {
			"SF", "S#F", "start: 0 0\nfinish: 0 0\n..", "S" + strings.Repeat("~", 1998) + "F", "S\n" + strings.Repeat("~\n", 300) + "#\nF",
			"S" + strings.Repeat(".", 60) + "\n" + strings.Repeat("B"+strings.Repeat("~", 60)+"\n", 60) + strings.Repeat("H", 60) + "F",
		},
		"zombies":   {`{"lawn":["."],"zombies":[]}`, `{"lawn":["."],"zombies":[[1000000000000,0,1000000000000]]}`, strings.Repeat(strings.Repeat("S.", 100)+"\n", 200) + "0 7 900000"},
		"wingboots": {"3", "0 5", "1 1.999999 1000000.5"},
		"heatmap":   {"1: []", "1: []; 2: []; 3: []", "1: 2; 2: 1; at: 1 5 5; at: 2 5 5", "1: 2; 2: 1 3; 3: 2; at: 1 50 50"},
	} {
		for _, puzzle := range puzzles {
			t.Run(game, func(t *testing.T) {
				req, err := Games.Find(game).Read(puzzle, nil)
				if err != nil {
					t.Fatal(err)
				}
				conformance.CheckPictures(t, req)
			})
		}
	}
}
