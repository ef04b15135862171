package icemaze

import (
	"strings"
	"testing"

	"hintline/games"
	"hintline/solvers/icemaze"
)

func TestForms(t *testing.T) {
	const want = "breaks: 0\nstart: 1 1\nfinish: 1 3\n#####\n#~.~#\n#####\n"
	for _, input := range []string{
		want,
		"1 1\n1 3\n0\n1 1 1 1 1\n1 2 0 2 1\n1 1 1 1 1",
		"1 1\n1 3\n11111\n12021\n11111",
		"1 1 1 3 0 11111 12021 11111",
		"1 1 1 3 1 1 1 1 1 1 2 0 2 1 1 1 1 1 1",
		`echo -e "1 1\n1 3\n0\n11111\n12021\n11111" | ./a.out`,
		`solve("##### #S.F# #####")`,
		"My cave\n5 3\nOOOOO\n0s_g0\nooooo\nBreaks: 0\nThanks!",
		"⬛⬛⬛⬛⬛\n⬛🧍🧊🏁⬛\n⬛⬛⬛⬛⬛BREAKS = 0",
		"3x5 ##### #S.F# ##### breaks: 0",
		"⬛⬛⬛⬛⬛\n⬛🧍🏽‍♀️🧊🏁⬛\n🧱🧱🧱🧱🧱",
	} {
		request, err := games.Catalog{Game}.Read(input, nil)
		if err != nil || request.Text() != want {
			t.Errorf("%q: got %v, %v", input, request.Puzzle, err)
		}
	}
}

func TestBreaksOptionOverrides(t *testing.T) {
	request, err := Game.Read(Game.Example, games.Options{breaksName: "0"})
	if err != nil || !strings.HasPrefix(request.Text(), "breaks: 0\n") {
		t.Errorf("got %v, %v", request.Puzzle, err)
	}
}

func TestErrors(t *testing.T) {
	for input, want := range map[string]string{
		"S.?\n..F":                               `line 1, column 3: "?" is not a cell`,
		"S.F\n...\nOXO":                          `line 3, column 2: "X" is not a cell`,
		"S..\n.F":                                "line 2, column 1: this row has 2 cells",
		"S.S\n..F":                               `line 1, column 3: this is a second start`,
		"S..\n...":                               "no finish",
		"S . . F":                                "rows cannot be told",
		"4 4\nS.\n.F":                            "line 1: the size is given as 4 × 4",
		"breaks: 1001\nSF":                       "line 1, column 9: the number of breaks must be",
		"0 0\n1 1\n20\n00\n02":                   `line 3, column 1: "20" could be`,
		"0 0\n0 1\n0\n2 1":                       "line 2, column 1: the finish 0 1 is a wall",
		"0 0\n0 1\n0\n2 2 0 1 3 4 5 0 0 0":       `line 4, column 13: "5" is not a cell`,
		"0 0 1 1 0 2 0 0 2":                      "no single width",
		"SF" + strings.Repeat(".", 1999):         "limit",
		strings.Repeat("S\n", icemaze.MaxSide+1): "limit",
	} {
		if _, err := Game.Read(input, nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: got %v, want %q", input, err, want)
		}
	}
}

func TestOtherGamesDoNotFit(t *testing.T) {
	for _, input := range []string{"x.2.x", "3 5-7 7.1", "2 5.1 7.2", "1: 2\n2: 1", "2.S..\n.3...\n0 1 10", `{"1": [2]}`, "hello there"} {
		if hasShape(input) {
			t.Errorf("%q fits", input)
		}
	}
}
