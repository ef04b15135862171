//go:build unported

package icemaze

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"hintline/games"
)

func TestExplanationsAgreeWithBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for explained := 0; explained < 150; {
		plain, start, input := randomMaze(random)
		boulders := strings.Count(start.cells, "4")
		if route, _ := plain.solve(start); route != "no\n" || boulders > 7 {
			continue
		}
		explained++
		m := read(t, input).(*maze)
		why, err := m.Explain(t.Context(), games.Job{}, games.Answer{})
		if err != nil || why.Unfinished {
			t.Fatal(why, err)
		}
		for cell := range start.cells {
			to := plain
			to.targetRow, to.targetColumn = cell/plain.width, cell%plain.width
			if route, _ := to.solve(start); (route != "no\n") != slices.Contains(why.Marks, m.cell(to.targetRow, to.targetColumn)) {
				t.Fatalf("%sthe mark on %d %d is wrong", input, to.targetRow, to.targetColumn)
			}
		}
		want := "No number of breaks"
		for plain.breaks = boulders; plain.breaks > 0; plain.breaks-- {
			if route, _ := plain.solve(start); route != "no\n" {
				want = fmt.Sprintf("With %d break", plain.breaks)
			}
		}
		if boulders > 0 && !strings.HasPrefix(why.Lines[1], want) {
			t.Fatalf("%sgot %q, want %q", input, why.Lines, want)
		}
	}
}

func TestRoomsTakeTheirKnownMoves(t *testing.T) {
	for i, want := range []int64{17, 7, 12, 27, 12, 11, 9, 51, 14, 12} {
		room := Game.Presets[i]
		if answer, err := read(t, room.Text).Solve(t.Context(), games.Job{}); err != nil || answer.Figures[movesName] != want {
			t.Errorf("%s: got %v, %v; want %d moves", room.Name, answer.Figures, err, want)
		}
	}
}

func TestCellsAreTypedAsLabelled(t *testing.T) {
	wide := "S" + strings.Repeat(".", 800) + "\n#" + strings.Repeat("~", 799) + "F"
	for typed, want := range map[string]string{
		"C2": "start: 1 2", " c 2 ": "start: 1 2", "2c": "start: 1 2", "Z1": "start: 0 25", "AA1": "start: 0 26", "AAA2": "start: 1 702",
		"A2": "which is a wall", "A3": "from A1 to ADU2", "A0": "outside", "2 3": "a column's letter",
	} {
		req, err := Game.Read(wide, games.Options{fromOption: typed})
		got := fmt.Sprint(err)
		if err == nil {
			got = req.Puzzle.Text()
		}
		if !strings.Contains(got, want) {
			t.Errorf("%q: got %.80q, want %q", typed, got, want)
		}
	}
}
