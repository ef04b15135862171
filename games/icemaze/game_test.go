package icemaze

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"hintline/games"
	"hintline/internal/testkit/conformance"
	"hintline/solvers"
	"hintline/solvers/icemaze"
)

func TestRoomsTakeTheirKnownMoves(t *testing.T) {
	for i, want := range []int{17, 7, 12, 27, 12, 11, 9, 51, 14, 12} {
		room := Game.Presets[i]
		if got := conformance.Solve(t, conformance.Read(t, Game, room.Text, nil)).Best(); len(got) != want {
			t.Errorf("%s: got %v; want %d moves", room.Name, got, want)
		}
	}
}

func TestIllegalMovesAreNamed(t *testing.T) {
	req := conformance.Read(t, Game, Game.Example, nil)
	for want, moves := range map[string][]games.Move{
		`move 1, "←", is blocked`: {"←"}, `move 2, "→", loses. You fell into the hole`: {"↓", "→"}, `move 1, "x", is not`: {"x"},
	} {
		req.Job.Moves = moves
		if _, err := req.Solve(t.Context()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: got %v, want %q", moves, err, want)
		}
	}
}

func TestDescribe(t *testing.T) {
	req := conformance.Read(t, Game, Game.Example, nil)
	want := games.Description{
		Headline: "→ ↓×2 →",
		Figures:  "Proven best: 4 moves, 1 boulder broken.",
		Details:  []string{"From A1 to E4."},
		Diagram:  "S - v # .\n. . * . .\n. H | . #\n# . > - F\nS to F by > < v ^, * = break",
	}
	if got := req.View(conformance.Solve(t, req)).Description; !cmp.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestFiguresCountTheMovesMade(t *testing.T) {
	req := conformance.Read(t, Game, Game.Example, nil)
	req.Job.Moves = []games.Move{"→", "↓"}
	answer := conformance.Solve(t, req)
	if members, err := req.JSON(answer); err != nil || string(members) != `{"moves":4,"breaks":1}` || req.Print(answer) != "↓\n→\n" {
		t.Errorf("got %s, %v and %q", members, err, req.Print(answer))
	}
}

func TestExplain(t *testing.T) {
	for _, c := range []struct {
		input string
		moves []games.Move
		want  string
	}{
		{"S..#F", nil, "[You can come to rest on 2 cells, but not on E1.] [0 2]"},
		{"S#F\n~#B", nil, "No number of breaks would open a route.] [0 3]"},
		{"breaks: 1\nSBBBF", []games.Move{"→"}, "With 3 breaks there would be a route, and no fewer would do.] [1 0]"},
		{"S" + strings.Repeat("B", icemaze.MaxBreaks+1) + "F", nil, "Not even 1,000 breaks would"},
	} {
		req := conformance.Read(t, Game, c.input, nil)
		req.Job.Moves = c.moves
		why := conformance.Runner.Explain(t.Context(), req, conformance.Solve(t, req), time.Minute).Why
		if got := fmt.Sprint(why.Lines, why.Marks); !strings.Contains(got, c.want) || why.Unfinished {
			t.Errorf("%.20q: got %s, want %s", c.input, got, c.want)
		}
	}
}

func TestAPressSearchesOnlyWhereThatIsTrivial(t *testing.T) {
	for input, want := range map[string]solvers.Status{
		"SF\n~#":             solvers.Playing,
		"S..\n.#.\n###\nF##": solvers.Lost,
		"breaks: 9\nS..\n.#.\n###\nF##" + strings.Repeat("\nBBB", 9): solvers.Playing,
	} {
		req := conformance.Read(t, Game, input, nil)
		req.Job.Moves = []games.Move{"↓"}
		if at, err := conformance.Runner.Position(t.Context(), req); err != nil || at.Status != want || strings.Contains(at.Remark, "stuck") != (want == solvers.Lost) {
			t.Errorf("%q: got %+v, %v", input, at, err)
		}
	}
	for difficulty := range games.Hard + 1 {
		if !searchIsTrivial(conformance.Generated(t, Game, difficulty, 1).Puzzle.(maze)) {
			t.Errorf("a player on %s would not be told of being stuck", difficulty)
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
			got = req.Text()
		}
		if !strings.Contains(got, want) {
			t.Errorf("%q: got %.80q, want %q", typed, got, want)
		}
	}
}
