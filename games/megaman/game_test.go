package megaman

import (
	"strings"
	"testing"

	"hintline/games"
	"hintline/internal/testkit/conformance"
	"hintline/solvers/megaman"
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

func large() string { return strings.Repeat("x", megaman.MaxSquares) }

func TestPrint(t *testing.T) {
	for _, c := range []struct{ input, seconds, want string }{
		{canonical, "", "WR2R2\n"}, {canonical, "true", "3\n"}, {"x.x...x", "", "3\n"}, {"x.x...x", "true", "-1\n"},
	} {
		req := conformance.Read(t, Game, c.input, games.Options{secondsFlag: c.seconds})
		if got := req.Print(conformance.Solve(t, req)); got != c.want {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}

func TestCases(t *testing.T) {
	conformance.Cases{
		Canonical: canonical, Forms: forms, Mistakes: mistakes, IllegalMoves: illegal, Descriptions: descriptions, Large: large(),
	}.Check(t, Game)
}
