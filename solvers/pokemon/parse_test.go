package pokemon

import (
	"errors"
	"strings"
	"testing"

	"hintline/solvers"
)

func parse(t testing.TB, text string) *Puzzle {
	t.Helper()
	puzzle, err := Parse(text)
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return puzzle
}

var mistakes = map[string]string{
	"":                                     "row 1 is empty",
	"~~":                                   `from is "", but must be a cell from A1 to B1`,
	"from: a1\nto: B1\n~~":                 `from is "a1"`,
	"to: B1\nfrom: A1\n~~":                 `row 1 has "from: A1"`,
	"from: A1\nto: C1\n~~":                 `to is "C1"`,
	"from: A1\nto: B1\n~#":                 "to is B1, which is a wall",
	"from: A1\nto: B1\nP~":                 "from is A1, which is a boulder",
	"from: A1\nto: B1\n~~\n":               "row 2 is empty",
	"from: A1\nto: B1\nSF":                 `row 1 has "SF"`,
	"from: A1\n~~":                         "there is no goal",
	"from: A1\ncrack: 2\n~T":               `can only be "all"`,
	"from: A1\ncrack: all\n~~":             "there is no thin ice",
	"from: A1\nfill: all\n~~":              "there is no hole",
	"from: A1\nto: A1\n~KKKKKKKKKKKKKKKKK": "17 of K",
	"from: A1\nto: A1" + strings.Repeat("\n~", 65): "64 × 64",
}

func TestParseIsStrict(t *testing.T) {
	for text, want := range mistakes {
		if _, err := Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("from: A1\nto: D3\ncrack: all\n~T>+\n#TPv\n.K~~")
	f.Add("from: A1\nfill: all\n~~P~H\n~RD~.")
	for text := range mistakes {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		puzzle, err := Parse(text)
		if _, ok := errors.AsType[*solvers.InputError](err); ok {
			return
		} else if err != nil {
			t.Fatal(err)
		}
		route, _ := Solve(within(t.Context(), 1<<20), puzzle)
		if route.Found && !replaysPlainly(puzzle, route.Moves) {
			t.Errorf("%v breaks the rules", route.Moves)
		}
	})
}
