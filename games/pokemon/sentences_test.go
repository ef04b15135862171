package pokemon

import (
	"os"
	"strings"
	"testing"

	"hintline/solvers/pokemon"
)

// In testdata/sentences.txt, a line that begins with = says where the sentences below it lead: to the place of a floor, or nowhere.
func TestSentences(t *testing.T) {
	file, err := os.ReadFile("testdata/sentences.txt")
	if err != nil {
		t.Fatal(err)
	}
	want := ""
	for line := range strings.Lines(string(file)) {
		if line = strings.TrimSpace(line); strings.HasPrefix(line, "= ") {
			want = strings.Fields(line)[1]
		} else if line != "" && matchesSentence(line) == (want == "-") {
			t.Errorf("%q must lead to %s", line, want)
		} else if floor := pokemon.FindFloor(want); floor != nil && line != "" {
			req, err := Game.Read(line, nil)
			if err != nil {
				t.Errorf("%q: %v", line, err)
			} else if j, ok := req.Puzzle.(*journey); ok && j.place.Floor(want) == nil && !strings.HasPrefix(floor.Place, j.place.Name) {
				t.Errorf("%q leads to %s, want %s", line, j.place.ID, want)
			}
		}
	}
}
