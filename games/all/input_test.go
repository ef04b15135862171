package all

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"hintline/games"
	"hintline/internal/testkit/conformance"
)

// A spelled is a clean puzzle, and other ways in which people write it.
type spelled struct {
	game, clean string
	inputs      []string
}

var spellings = []spelled{
	{"icemaze", "breaks: 1\nS.B.\n###.\n###F", []string{
		"Breaks 1\nS.B.\n###.\n###F",
		"breaks,1,,\nS,.,B,.\n#,#,#,.\n#,#,#,F",
		"boulders: 1\nS.B.\n###.\n###F",
		"S.B.\n###.\n###F\n1 break",
		"S.B.\n###.\n###F\n(breaks: 1)",
		"**Breaks:** 1\nS.B.\n###.\n###F",
		"My cave, max breaks = 1\nS.B.\n###.\n###F",
		"S.B.\n###.\n###F\n--breaks 1",
		"/icemaze map:breaks: 1 S.B. ###. ###F",
		"/icemaze map:S.B. ###. ###F breaks:1",
		`{"maze": ["S.B.", "###.", "###F"], "breaks": 1}`,
		"{\n  \"breaks\": 1,\n  \"grid\": [\n    \"S.B.\",\n    \"###.\",\n    \"###F\"\n  ]\n}",
		"0 0\n2 3\nbreaks 1\n2 0 4 0\n1 1 1 0\n1 1 1 2",
		"(0, 0)\n(2, 3)\n1\n2 0 4 0\n1 1 1 0\n1 1 1 2",
		"start: 0 0\nend: 2 3\nbreaks: 1\n2 0 4 0\n1 1 1 0\n1 1 1 2",
		"0 0\n2 3\n1\nGrid:\n2040\n1110\n1112 thanks",
		"0,0,,\n2,3,,\n1,,,\n2,,4,\n1,1,1,\n1,1,1,2",
	}},
	{"icemaze", ".....\nS#...\n.#..F", []string{
		"Maze: .....\nS#...\n.#..F",
		"Here is my maze: .....\nS#...\n.#..F",
		"..... (top)\nS#...\n.#..F",
		".....\nS#...\n.#..F thanks!",
		"Ice maze: ..... S#... .#..F",
		"how do I get through ..... S#... .#..F?",
		",,,,\nS,#,,,\n,#,,,F",
		"\t\t\t\t\nS\t#\t\t\t\n\t#\t\t\tF",
		"     \nS#   \n #  F",
		`rink = [".....", "S#...", ".#..F"]`,
		"rink := []string{\n\t\".....\",\n\t\"S#...\",\n\t\".#..F\",\n}",
		`["     ", "S#   ", " #  F"]`,
		`[[".",".",".",".","."],["S","#",".",".","."],[".","#",".",".","F"]]`,
		"> .....\n> S#...\n> .#..F",
		"sep=;\n.;.;.;.;.\nS;#;.;.;.\n.;#;.;.;F",
		"My cave\n2024-05-03\n.....\nS#...\n.#..F",
		"## My cave\n3 May 2024\n-------\n.....\nS#...\n.#..F\n\n出典\nhttps://example.com/a/1",
		"3\n5\n.....\nS#...\n.#..F",
		"3\n.....\nS#...\n.#..F",
		"Size: 5x3\n.....\nS#...\n.#..F\nS = start, F = finish, . = ice, # = wall",
		"TODO\n.....\nS#...\n.#..F\nhaha\nP.S. thanks",
		`(".....", "S#...", ".#..F")`,
		`[["","","","",""],["S","#","","",""],["","#","","","F"]]`,
		"<@1234567890> help\n.....\nS#...\n.#..F",
		"level1.txt\n.....\nS#...\n.#..F\n👍",
	}},
	{"icemaze", "....#\n.#...\nstart: 0 0\nfinish: 1 4", []string{
		"....#\n.#...\nStart: 0 0\nEnd: 1 4",
		"....#\n.#...\nstart = (0, 0)\ngoal = [1, 4]",
		"....#\n.#...\nstart at A1, finish at E2",
		"....#\n.#...\nStart: row 0, column 0\nTarget: row 1, col 4",
		"....#\n.#...\nfrom: A1 to: E2",
	}},
	{"icemaze", "S.#\n#.F", []string{
		":person_standing::ice_cube::black_large_square:\n:black_large_square::ice_cube::checkered_flag:",
		"🧍🧊⬛\n⬛🧊🏁\nmerci, tr\xe8s bien",
		"S,,#\n#,,F",
	}},
	{"zombies", "1...\n.S..\n0 0 9\n1 1 2", []string{
		"1...\n.S..\nzombies: 0 0 9, 1 1 2",
		"Lawn: 1...\n.S..\nZombies: [[0, 0, 9], [1, 1, 2]]",
		"1...\n.S..\nmove,row,health\n0,0,9\n1,1,2",
		"1...\n.S..\n(0, 0, 9)\n(1, 1, 2) thanks",
		"It's my lawn\n1...\n.S..\n[0,0,9]\n[1,1,2]",
		"1   \n S  \n0 0 9\n1 1 2",
		"1,,,\n,S,,\n0,0,9,\n1,1,2,",
		"1,,,\n,S,,\n,,,\n0,0,9,\n1,1,2,",
		"/zombies map:1... .S.. 0 0 9 1 1 2",
		"does 1... .S.. 0 0 9 1 1 2 hold?",
		"My lawn\n5/3/24\n> 1...\n> .S..\n> 0 0 9\n> 1 1 2",
	}},
	{"megaman", "x.2.x", []string{
		"/megaman map:x.2.x", "how do I beat x.2.x?", "Mega Man X\nx.2.x", "Mega Man 2 x.2.x :)", "> x.2.x\n\n出典\nhttps://example.com/x.1",
		"My level\n2024-05-03\nx.2.x",
	}},
	{"wingboots", "2 5-7 8.1", []string{
		"5-7 8.1\ncharges: 2", "2 charges\n5-7 8.1", "Charges,2\n5-7,8.1", "2 charges 5-7 8.1", "elites: 8.1 5-7\nboots = 2",
		"Act 1\n2024-05-03\n2 5-7\n8.1 // thanks", "/wingboots map:1 5-7 8.1 charges:2", `args = ["2", "5-7", "8.1"]`,
		"Poziom 3\n2 5-7 8.1",
	}},
	{"wingboots", "3 6 8.1 12", []string{"elites: 6 8.1 12"}},
	{"heatmap", "1: 2\n2: 1 3\n3: 2", []string{
		"Region 1: 2\nRegion 2: 1 3\nRegion 3: 2", "Paper: 1: 2\n2: 1 3\n3: 2 thanks", "/heatmap map:1: 2; 2: 1 3; 3: 2",
		"Mega Man 2\n1: 2\n2: 1 3\n3: 2\ntried it twice",
		"My paper\n2024-05-03 10:30\n> 1: 2\n> 2: 1 3\n> 3: 2", "paper = {\n1: [2],\n2: [1, 3],\n3: [2]\n}",
	}},
}

func TestSpellingsReadAsTheCleanPuzzle(t *testing.T) {
	for _, s := range spellings {
		game := Games.Find(s.game)
		want, err := game.Read(s.clean, nil)
		if err != nil {
			t.Fatal(err)
		}
		for _, input := range s.inputs {
			for _, read := range []func(string, games.Options) (games.Request, error){game.Read, Games.Read} {
				if got, err := read(input, nil); err != nil {
					t.Errorf("%q: %v", input, err)
				} else if got.Hash() != want.Hash() {
					t.Errorf("%q was read as %q", input, got.Text())
				}
			}
		}
	}
}

// Each has a part that can be neither read nor dropped. The game is "" for solve.
var refusals = []struct{ game, input, want string }{
	{"icemaze", "XXXX\nS..#\n#..F\nXXXX", `line 1, column 1: "X" is not a cell`},
	{"icemaze", "S..#\n#..F\nwwww", `line 3, column 1: "w" is not a cell`},
	{"icemaze", "XOOX\nS..#\n#..F", `line 1, column 1: "X" is not a cell`},
	{"icemaze", "S.#\n#.F\nhmm ...", `line 3, column 1: "hmm ..." could be`},
	{"icemaze", "S.#\n#.F\nBob", `line 3, column 1: "Bob" could be`},
	{"icemaze", "S.B.\n###F\nyou may smash two rocks", "line 3, column 1"},
	{"icemaze", "S.B.\n###F\nI solved it with 2 breaks", "line 3"},
	{"icemaze", "Braeks 1\nS.B.\n###F", "line 1, column 1"},
	{"icemaze", "hammers: 1\nS.B.\n###F", "line 1, column 1"},
	{"icemaze", "2\nS.B.\n###F", "the size or the breaks"},
	{"icemaze", "S.O.\n###F\nO = hole", `gives "O" another meaning`},
	{"icemaze", "rows: 3\nS...\n###F", "the size is given as 3"},
	{"icemaze", "S...\nand then\n###F", `line 2, column 1: "and then" is in the middle`},
	{"icemaze", "S   #\n##\n#   E", "could be empty cells"},
	{"icemaze", "Title,,,\n,,,\nS,,,#\n#,,,F", "could be empty cells"},
	{"icemaze", "S..# #...\n..#F ....", "line 1, column 1: the blanks"},
	{"icemaze", `["S..#", "#..F",`, "never closed"},
	{"icemaze", "0 0\n1 2\n0\n2 0 S\n1 1 2", `line 4, column 5: "S" is not a cell; use 0 for ice`},
	{"icemaze", "S..\n#...\n..#F", "line 1, column 1: this row has 3 cells"},
	{"icemaze", `{"cols":3,"rows":2,"cells":[7,5,6,6,5,9]}`, `JSON with "cells", "cols" and "rows"`},
	{"icemaze", "Ice maze: S..# #... ..#", "this row has 3 cells"},
	{"icemaze", "S.\xe9\n..F", "save the file as UTF-8"},
	{"zombies", "1..\n.S..\n2...\n0 0 9", "line 1, column 1: this row has 3 cells"},
	{"zombies", "1...\n.S..\nrow,move,health\n0,1,9", "line 3, column 1"},
	{"zombies", "1...\n.S..\n0 0 9\nand one at move 1, row 1, health 2", "line 4, column 1"},
	{"zombies", "1...\n.S..\nenemies: 0-0-9", "line 3, column 1"},
	{"zombies", "1...\n.S..\n0 0 9\nalso 1 1 2", "line 4, column 1"},
	{"zombies", "1,,,\n2,1,1,\n0,0,9,", "a row or a zombie"},
	{"zombies", "1,.,,.\n.,S,,.\n0,0,9,", "line 1, column 1: the blanks"},
	{"zombies", `{"lawn": ["1   "], "zombies": []}` + "\n0 0 9", "line 2"},
	{"zombies", `lawn = ["1   "]; z = [[0,0,9]]; z += Zombie(move=1, row=0, hp=2)`, "is not a zombie"},
	{"megaman", "x.2.x\nand then x.3.x", "line 2"},
	{"icemaze", "S.B.\n###.\n###F\n1 break allowed", "line 4, column 1: \"1 break allowed\" may give the breaks"},
	{"wingboots", "I have 2 charges 5-7 8.1", "may give the charges"},
	{"zombies", `lawn = ["2  "]; zombies = [[0, 0, 4]; [1, 0]; [2, 0, 9]]`, `"[1, 0]" is not a zombie`},
	{"icemaze", "0 0\n1 B2\n0\n200\n002", "the finish is outside the grid"},
	{"icemaze", "Beaks 1\nS.B.\n###.\n###F", "may give the breaks"},
	{"wingboots", "charges:\n5-7 8.1", "may give the charges"},
	{"icemaze", "S.B.\n###.\n###F\nbreaks: ", "may give the breaks"},
	{"wingboots", "2 5-7\n8.1 thanks", "line 2, column 1"},
	{"wingboots", "World 1-2\n2 5-7 8.1", "line 1, column 1"},
	{"heatmap", "1: 2\n2: 1\ntried 3 times", "line 3, column 1"},
	{"wingboots", "1 5-7\nand 9", "line 2, column 1"},
	{"wingboots", "5-7 9.1\nno charges left", "line 2, column 1"},
	{"wingboots", "5-7 9.1\nthere is an elite on floor 12 too", "line 2, column 1"},
	{"wingboots", "5-7 9.1\nchrages 2", "line 2, column 1"},
	{"wingboots", "1 5-7\nFloor 9", "line 2, column 1"},
	{"heatmap", "1: 2\n2:\nall links are mutual", "line 3"},
	{"heatmap", "1: 2\n2: 1\nalso 3", "line 3"},
	{"icemaze", "S...\n...F\nthere is a rock on B2", "line 3"},
	{"wingboots", "1 5-7\ncharges: 2", "a second time"},
	{"heatmap", "1: 2\n2: 1\nand 3 warms 1", "line 3"},
	{"heatmap", "1: 2; 2: one", `"one" is not a whole number`},
	{"", "XXXXX\nXS..X\nX..FX\nXXXXX", `"X" is not a cell`},
	{"", "XXXXX XS..X X..FX XXXXX", `"X" is not a cell`},
	{"", "S.*.\n..*F\n1 2", `"*" is not a cell`},
	{"", `{"cols":3,"rows":2,"cells":[7,5,6,6,5,9]}`, `JSON with "cells", "cols" and "rows"`},
	{"", "we won 2-3", "does not look like a puzzle"},
}

func TestWhatCouldBePartOfThePuzzleIsRefused(t *testing.T) {
	for _, c := range refusals {
		read := Games.Read
		if c.game != "" {
			read = Games.Find(c.game).Read
		}
		got, err := read(c.input, nil)
		if err = conformance.Refusal(got, err); err == nil {
			t.Errorf("%q was read as %q", c.input, got.Text())
		} else if !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q: got %v, want %q", c.input, err, c.want)
		}
	}
}

func TestAGridIsNeverAName(t *testing.T) {
	for _, grid := range []string{"Ice maze: S..# #... ..#F", "ice S.F", "ice path S F", "ice S_F", "🧍🧊🏁", "gold s~f", "warm x.1.x"} {
		if req, err := Games.ReadPreset(grid, nil); err == nil {
			t.Errorf("%q names %s", grid, req.Title())
		}
		if found := Games.Find("icemaze").FindPresets(grid); len(found) > 0 {
			t.Errorf("%q finds %s", grid, found[0].Name)
		}
	}
}

func TestPresetsAreSuggestedByTitleFirst(t *testing.T) {
	if found := Games.Find("icemaze").FindPresets("mahog"); len(found) != 2 || found[0].Name != "crystal-mahogany-gym" {
		t.Errorf("got %v", found)
	}
}

func TestPresetsOnOneGridKeepTheirTitles(t *testing.T) {
	game := *Games.Find("icemaze")
	game.Presets = slices.Clone(game.Presets)
	for column := range 2 {
		game.Presets = append(game.Presets, games.Preset{
			Name: fmt.Sprint("trip-", column), Title: fmt.Sprint("Trip ", column), Text: fmt.Sprintf("start: 0 0\nfinish: 1 %d\n~~\n~~", column),
		})
	}
	for _, preset := range game.Presets {
		if req, err := game.ReadPreset(preset.Name, nil); err != nil || req.Title() != preset.Title {
			t.Errorf("%s is titled %q: %v", preset.Name, req.Title(), err)
		}
	}
}

func TestNotesPastTheirLimitAreRefused(t *testing.T) {
	for _, name := range []string{"megaman", "icemaze", "zombies", "wingboots", "heatmap", "pokemon"} {
		game, notes := Games.Find(name), strings.Repeat("hello there\n", 500)
		if _, err := game.Read(notes+game.Example, nil); err != nil {
			t.Errorf("%s under 500 lines of notes: %v", name, err)
		}
		for _, input := range []string{notes + "hello there\n" + game.Example, game.Example + "\nhello there\n" + notes} {
			if _, err := game.Read(input, nil); err == nil || !strings.Contains(err.Error(), "at most 500 lines") {
				t.Errorf("%s with 501 lines of notes: %v", name, err)
			}
		}
	}
}

func TestASpreadsheetsEmptyRowsAreAllReadOrAllIgnored(t *testing.T) {
	game := Games.Find("icemaze")
	emptyRows := func(count int) string { return strings.Repeat(",,\n", count) }
	for input, want := range map[string]string{
		"S,,#\n" + emptyRows(700) + "F,,#\n":   "3 × 702",
		"S,,#\nF,,#\n" + emptyRows(700):        "3 × 702",
		"S,.,#\nF,.,#\n" + emptyRows(1<<20):    "3 × 2",
		emptyRows(6000) + "S,.,#\nF,.,#\n":     "3 × 2",
		"S,,#\n" + emptyRows(6000) + "F,,#\n":  "larger than the limit",
		strings.Repeat("S,.,#\n,,\n", 130_000): "at most 250,000 lines",
	} {
		req, err := game.Read(input, nil)
		got := fmt.Sprint(err)
		if err == nil {
			got = req.Summary()
		}
		if !strings.Contains(got, want) {
			t.Errorf("%.20q, of %d bytes: got %q, want %q", input, len(input), got, want)
		}
	}
}
