package heatmap

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"hintline/games/text"
	"hintline/solvers"
	"hintline/solvers/heatmap"
)

func canonical(t *testing.T, input string) string {
	t.Helper()
	request, err := Game.Read(input, nil)
	if err != nil {
		t.Errorf("%q: %v", input, err)
		return ""
	}
	if !hasShape(text.Clean(input)) {
		t.Errorf("%q does not fit", input)
	}
	return request.Text()
}

func TestForms(t *testing.T) {
	for _, input := range []string{
		`{"numberOfVerteces": 3, "1": [2], "2": [1, 3], "3": [2]}`,
		"{\n  \"3\": [\n    2\n  ],\n  \"2\": [3, 1,],\n  \"1\":\n  [2],\n  \"NUMBEROFVERTICES\": 3\n}\n",
		"```json\n{“1”: [2], “2”: [1, 3], “3”: [2]}\n```",
		"paper = {1: [2], 2: [1, 3], 3: [2]};",
		"Level 4 {'1': [2], '2': [1, 3], '3': [2]} thanks!",
		`solve("{\"1\": [2], \"2\": [1, 3], \"3\": [2]}")`,
		`solve("1: 2\n2: 1 3\n3: 2")`,
		`echo '{"1":[2],"2":[1,3],"3":[2]}' | python3 main.py`,
		`python3 main.py "1: 2; 2: 1 3; 3: 2"`,
		"/heatmap 1: 2 2: 1 3 3: 2",
		"My paper 1: 2 2: 1 3 3: 2",
		"Level 7: the cave\r\n\r\n1: 2\r\n2 : 1,3\r\n3:2\r\nfound on Monday",
		"\"1:\",2,,\n\"2:\",1,3,\n,,,\n\"3:\"\t2\t\t",
	} {
		if got := canonical(t, input); got != "1: 2\n2: 1 3\n3: 2\n" {
			t.Errorf("%q gave %q", input, got)
		}
	}
}

func TestCentres(t *testing.T) {
	for _, input := range []string{"AT: 2 81 29\n1: 2\n2:\nat: 1 0 5", "{1: [2], 2: []}\nat: 1 0 5 at: 2 81 29"} {
		if got := canonical(t, input); got != "1: 2\n2:\nat: 1 0 5\nat: 2 81 29\n" {
			t.Errorf("%q gave %q", input, got)
		}
	}
	preset := Game.Presets[0].Text
	bare, _, _ := strings.Cut(preset, "at:")
	if canonical(t, bare) != preset || canonical(t, preset) != preset {
		t.Error("Reksio's paper does not have its centres")
	}
	if own := bare + "at: 1 2 3\n"; canonical(t, own) != own {
		t.Error("Reksio's centres replaced those given")
	}
}

func TestCanonicalTextParsesBack(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for i := range 200 {
		regions, density := 1+random.IntN(20), random.Float64()
		if i == 0 {
			regions = heatmap.MaxRegions
		}
		if want := paperText(regions, func(_, _ int) bool { return random.Float64() < density }); canonical(t, want) != want {
			t.Fatalf("%q changed", want)
		}
	}
}

func TestErrors(t *testing.T) {
	for input, want := range map[string]string{
		"1: 1":                                 "line 1, column 4: region 1 is listed as its own neighbour",
		"1: 2 2\n2: 1":                         "line 1, column 6: region 1 lists 2 twice",
		"1: 2\n2: 1\n1: 2":                     "line 3, column 1: region 1 already has a list",
		"1: 2\n2: 3":                           "line 2, column 4: there is no region 3",
		"1: 3\n3: 1":                           "region 2 of 3 has no list",
		"1: 2\n2 1":                            `line 2, column 1: "2" does not begin a region`,
		"1 2\n2: 1":                            `line 1, column 1: "1" does not begin a region`,
		"1: 2\n2: one":                         `line 2, column 1: "2: one" could be a note or part of the puzzle`,
		"1: -2":                                `line 1, column 4: "-2" is not a whole number`,
		"0: 1":                                 "line 1, column 1: a region's number must be a whole number from 1 to 500",
		"501: 1":                               "line 1, column 1: a region's number must be a whole number from 1 to 500",
		"1:" + strings.Repeat(" 2", 501):       "line 1, column 1004: this list is too long",
		`{"numberOfVerteces": 501}`:            "line 1, column 22: the number of regions must be a whole number from 1 to 500",
		`{"numberOfVerteces": 2, "1": []}`:     "region 2 of 2 has no list",
		`{"numberOfVerteces":1,"1":[],"2":[]}`: "line 1, column 31: there is no region 2",
		`{"1": [2, "2": [1]}`:                  "line 1, column 16: a bracket is never closed",
		`{"1": [2], "2": [1]`:                  "line 1, column 1: a bracket is never closed",
		`{"1": []} 7`:                          `line 1, column 11: "7" does not begin`,
		"1:\nat: 1 5":                          "line 2, column 5: a position is a region, x and y",
		"1:\nat: 2 5 5":                        "line 2, column 5: there is no region 2",
		"1:\nat: 1 5 5\nat: 1 6 6":             "line 3, column 5: region 1 already has a position",
		"just words":                           "no preset matches",
	} {
		_, err := Game.Read(input, nil)
		if _, ok := errors.AsType[*solvers.InputError](err); !ok || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%.40q: got %v, want %q", input, err, want)
		}
	}
}

func TestOtherGamesDoNotFit(t *testing.T) {
	for _, input := range []string{
		"x.1.x", "Level 1:\nx.1.x", "Act 1: 3 5-7 7-11", "breaks: 2\nstart: 3 4\nS..F",
		"0 0\n0 1\n0\n22", `{"lawn": ["2  "], "zombies": [[0, 0, 1]]}`,
	} {
		if hasShape(input) {
			t.Errorf("%q fits", input)
		}
	}
}
