package spire

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"

	"hintline/internal/testkit/conformance"
	"hintline/solvers"
)

func TestSeeds(t *testing.T) {
	for typed, want := range map[string]int64{
		"AGCK93XT": 673465884448, "sts00001": 1790050543751, "STSoOo01": 1790050543751,
		"42": 142, "5G24A25UXKXFF": -1, "5G24A25UXKXFG": 0,
	} {
		if got, err := readSeed(typed); err != nil || int64(got) != want {
			t.Errorf("%s: got %d and %v, want %d", typed, int64(got), err, want)
		}
	}
}

var readable = []struct {
	input   string
	options solvers.Options
	want    string
}{
	{"abc", nil, "seed:ABC ascension:0 act:1 charges:3"},
	{"oO", nil, "seed:0 ascension:0 act:1 charges:3"},
	{"seed:act", nil, "seed:ACT ascension:0 act:1 charges:3"},
	{"", solvers.Options{"seed": ` "0abc" `, "charges": "0"}, "seed:ABC ascension:0 act:1 charges:0"},
	{"seed:X act:2 charges:1", solvers.Options{"seed": "Y", "act": "3"}, "seed:Y ascension:0 act:3 charges:1"},
	{"/spire Seed: abc, Act 2 --charges 1 --ascension=20", nil, "seed:ABC ascension:20 act:2 charges:1"},
	{"My best run\nhello\nact: 2", nil, "seed:HELL0 ascension:0 act:2 charges:3"},
	{"abc floor:18 room:2", nil, "seed:ABC ascension:0 act:2 charges:3 floor:18 room:2"},
	{"abc floor:49 room:1 act:3", nil, "seed:ABC ascension:0 act:3 charges:3 floor:49 room:1"},
	{"abc floor:0", nil, "seed:ABC ascension:0 act:1 charges:3"},
	{"abc floor:16 room:1", nil, "seed:ABC ascension:0 act:2 charges:3"},
	{"abc floor:34", nil, "seed:ABC ascension:0 act:3 charges:3"},
}

func TestReading(t *testing.T) {
	for _, c := range readable {
		if req, err := Game.Read(c.input, c.options); err != nil {
			t.Errorf("%q: %v", c.input, err)
		} else if got := req.Puzzle.Text(); got != c.want {
			t.Errorf("%q: got %q, want %q", c.input, got, c.want)
		}
	}
	for name, spelling := range conformance.Spellings(Game.Example) {
		if req, err := Game.Read(spelling, nil); err != nil || req.Puzzle.Text() != Game.Example {
			t.Errorf("%s: got %v and %v", name, req.Puzzle, err)
		}
	}
}

var mistakes = map[string]string{
	"":                         "the seed is missing",
	"act:2":                    "the seed is missing",
	"AB#C":                     `holds "#"`,
	"-1":                       "that seed is 5G24A25UXKXFF",
	"ABC 20":                   "such as ascension:20",
	"ABC level:3":              "they are seed, ascension, act, charges, floor and room",
	"ABC act:1 act:2":          "act is given twice",
	"ABC act:":                 "act has no value",
	"ABC act:4":                "from 1 to 3",
	"ABC charges:many":         "from 0 to 14",
	"ABC room:2":               "a room needs its floor",
	"ABC floor:50":             "ends on floor 49",
	"ABC floor:17 room:2":      "only one room",
	"ABC act:1 floor:20":       "floors 1 to 15; leave out the act to plan act 2",
	"AGCK93XT floor:2":         "at ascension 0, it can be 1 (monster), 2 (monster) or 3 (monster)",
	"AGCK93XT floor:2 room:4":  "floor 2 has no room 4",
	"AGCK93XT floor:-1 room:1": "from 0 to 57",
}

func TestMistakesSayWhatWouldBeRight(t *testing.T) {
	for input, want := range mistakes {
		_, err := Game.Read(input, nil)
		if mistake, ok := errors.AsType[*solvers.InputError](err); !ok || !strings.Contains(mistake.Message, want) {
			t.Errorf("%q: got %v, want %q", input, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, c := range readable {
		f.Add(c.input, c.options[seedOption], c.options[floorOption])
	}
	for input := range mistakes {
		f.Add(input, "", "")
	}
	f.Fuzz(func(t *testing.T, input, typedSeed, floor string) {
		req, err := Game.Read(input, solvers.Options{seedOption: typedSeed, floorOption: floor})
		if err != nil {
			mistake, ok := errors.AsType[*solvers.InputError](err)
			if !ok || !utf8.ValidString(mistake.Message) || strings.Contains(mistake.Message, "\n") {
				t.Fatalf("got %q, want an *InputError of one line", err)
			}
			return
		}
		again, answer := solved(t, req.Puzzle.Text())
		if again.Text() != req.Puzzle.Text() || again.Print(req.Job, answer) != req.Puzzle.Print(req.Job, answer) {
			t.Fatalf("%q reads back as %q", req.Puzzle.Text(), again.Text())
		}
	})
}

func TestAFloorWithOneRoomNeedsNoRoom(t *testing.T) {
	for s := range seed(20_000) {
		c := newActMap(s, 1, 0)
		for y := range rows {
			if len(c.row(y)) == 1 {
				if got, _ := solved(t, fmt.Sprintf("seed:%s floor:%d", s, y+1)); got.start != c.row(y)[0] {
					t.Errorf("%s starts at %v, want %v", got.Text(), got.start, c.row(y)[0])
				}
				return
			}
		}
	}
	t.Fatal("no map has such a floor")
}
