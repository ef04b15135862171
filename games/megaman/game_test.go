package megaman

import (
	"math/rand/v2"
	"strings"
	"testing"

	"hintline/games"
	"hintline/internal/testkit/conformance"
)

const canonical = "x.2.x"

var forms = []string{
	"X.2.X\r\n", "`x.2.x`", " x . 2 . x ", "x,.,2,.,x,,", `"x.2.x"`, "Level 3\n\nx.2.x\nthanks!", "Level 3 x.2.x please",
	`print(solve("x.2.x"))`, "echo x.2.x | ./a.out", "python3 main.py x.2.x", "/megaman level: x.2.x",
}

var mistakes = [][2]string{
	{"x.6.x", `line 1, column 3: "6" is not a square`},
	{"Title\n x.é.x", `line 2, column 4: "é"`},
	{"x.1.", "column 4: a level must end with x"},
	{"1x", "column 1: a level must begin with x"},
	{"x", "at least 2"},
	{"x.x\nxx", "line 2, column 1: a level is one row"},
	{"x.x 2x", `column 5: "2x" stands apart`},
	{"x,,x", "column 2: a cell is empty"},
	{"hello there", "no preset matches"},
	{large() + "x", "at most 100,000 squares"},
}

var illegal = map[string]string{"U": "is not W", "L1": "leaves", "R2": `move 1, "R2", loses. You fell`, "W R2 R2 W": "after the game is won"}

var descriptions = map[string]games.Description{
	canonical: {Headline: "W R2×2", Figures: "Proven best: 3 seconds, 2 jumps."},
	"x.x...x": {Headline: "No way across", Figures: "Impossible: the farthest you can get is square 3 of 7."},
}

func large() string { return strings.Repeat("x", maxSquares) }

func TestAgainstPlainSearch(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for i := range 600 {
		length, kinds := random.IntN(16), "xx..12345"
		if i%20 == 0 {
			length, kinds = 60+random.IntN(90), "xxxxx1122345" // spans several words
		}
		row := "x"
		for range length {
			row += string(kinds[random.IntN(len(kinds))])
		}
		l := read(t, row+"x").(level)
		var job games.Job
		var from state
		for range i % 3 * length {
			move := actions[random.IntN(len(actions))]
			if next, err := l.Apply(from, move); err == nil && from.square != l.goal() && holds(l[next.square], next.second) {
				from, job.Moves = next, append(job.Moves, move)
			}
		}
		want, farthest := plainSolve(row+"x", from.square, from.second)
		got, err := l.Solve(t.Context(), job)
		if err != nil || got.Solved != (want != nil) {
			t.Fatalf("%s after %v: got %v, %v; want %v", l, job.Moves, got, err, want)
		}
		if want == nil {
			if got.Figures[farthestName] != int64(farthest+1) {
				t.Fatalf("%s after %v: got %v, want square %d", l, job.Moves, got, farthest+1)
			}
			continue
		}
		s := from
		for i, move := range got.Solutions[0] {
			if s, err = l.Apply(s, move); err != nil || !holds(l[s.square], s.second) || s.square != want.squares[i+1] {
				t.Fatalf("%s after %v: got %v, %v; want %v", l, job.Moves, got, err, want)
			}
		}
		if s.square != l.goal() || got.Figures[secondsName] != int64(s.second) || got.Figures[effortName] != int64(s.effort) {
			t.Fatalf("%s after %v: %v ends at %+v", l, job.Moves, got, s)
		}
	}
}

func TestPrint(t *testing.T) {
	for _, c := range []struct{ input, flags, want string }{
		{canonical, "", "WR2R2\n"}, {canonical, secondsName, "3\n"}, {"x.x...x", "", "3\n"}, {"x.x...x", secondsName, "-1\n"},
	} {
		puzzle, job := read(t, c.input), games.Job{Flags: strings.Fields(c.flags)}
		answer, err := puzzle.Solve(t.Context(), job)
		if got := puzzle.Print(job, answer); err != nil || got != c.want {
			t.Errorf("%+v: got %q, %v", c, got, err)
		}
	}
}

func read(t testing.TB, input string) games.Puzzle {
	t.Helper()
	req, err := Game.Read(input, nil)
	if err != nil {
		t.Fatalf("%.80q: %v", input, err)
	}
	return req.Puzzle
}

func TestCases(t *testing.T) {
	conformance.Cases{
		Canonical: canonical, Forms: forms, Mistakes: mistakes, IllegalMoves: illegal, Descriptions: descriptions, Large: large(),
	}.Check(t, Game)
}
