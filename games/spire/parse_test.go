//go:build unported

package spire

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"

	"hintline/games"
	"hintline/internal/testkit/conformance"
	"hintline/solvers"
)

func TestSeeds(t *testing.T) {
	for typed, want := range map[string]int64{
		"AGCK93XT": 673465884448, "sts00001": 1790050543751, "STSoOo01": 1790050543751,
		"42": 142, "5G24A25UXKXFF": -1, "5G24A25UXKXFG": 0,
		"5120937746018823419": 5120937746018823419, "-42": -42, "18446744073709551615": -1,
		"10000000000000": 10000000000000, "0000000000042": 142,
		"Seed: AGCK93XT": 673465884448, "seed AGCK93XT": 673465884448, "SEED=-1": -1, "SEED": 1175278,
	} {
		if got, err := readSeed(typed); err != nil || int64(got) != want {
			t.Errorf("%s: got %d and %v, want %d", typed, int64(got), err, want)
		}
	}
}

var readable = []struct {
	input   string
	options games.Options
	want    string
}{
	{"abc", nil, "seed:ABC ascension:0 act:1 charges:3"},
	{"oO", nil, "seed:0 ascension:0 act:1 charges:3"},
	{"seed:act", nil, "seed:ACT ascension:0 act:1 charges:3"},
	{"", games.Options{"seed": ` "0abc" `, "charges": "0"}, "seed:ABC ascension:0 act:1 charges:0"},
	{"seed:X act:2 charges:1", games.Options{"seed": "Y", "act": "3"}, "seed:Y ascension:0 act:3 charges:1"},
	{"/spire Seed: abc, Act 2 --charges 1 --ascension=20", nil, "seed:ABC ascension:20 act:2 charges:1"},
	{"My best run\nhello\nact: 2", nil, "seed:HELL0 ascension:0 act:2 charges:3"},
	{"abc floor:18 room:2", nil, "seed:ABC ascension:0 act:2 charges:3 floor:18 room:2"},
	{"abc floor:49 room:1 act:3", nil, "seed:ABC ascension:0 act:3 charges:3 floor:49 room:1"},
	{"abc floor:0", nil, "seed:ABC ascension:0 act:1 charges:3"},
	{"abc floor:16 room:1", nil, "seed:ABC ascension:0 act:2 charges:3"},
	{"abc floor:34", nil, "seed:ABC ascension:0 act:3 charges:3"},
	{"-42", nil, "seed:5G24A25UXKXE9 ascension:0 act:1 charges:3"},
	{"", games.Options{"seed": "Seed: abc"}, "seed:ABC ascension:0 act:1 charges:3"},
	{"abc prefer:elites shops:0 rest-first:false whole-run:0", nil, "seed:ABC ascension:0 act:1 charges:3"},
	{"abc --whole-run prefer Safety max-elites=0 rest-first shops 2 burning: TAKE", nil,
		"seed:ABC ascension:0 act:1 charges:3 burning:take shops:2 rest-first:true max-elites:0 prefer:safety whole-run:true"},
	{"abc rest-first", games.Options{"rest-first": "false", "whole-run": "true", "burning": "Avoid"}, "seed:ABC ascension:0 act:1 charges:3 burning:avoid whole-run:true"},
	{"My run\nseed:abc\nshops 2\nrest-first", nil, "seed:ABC ascension:0 act:1 charges:3 shops:2 rest-first:true"},
	{"abc walked:m?$/m boots-floor:3 mode:daily", games.Options{"act": "2", "seed": "abc"}, "seed:ABC ascension:0 act:2 walked:M?$/M/ boots-floor:3 mode:daily"},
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
	"":                           "the seed is missing",
	"act:2":                      "the seed is missing",
	"AB#C":                       `holds "#"`,
	"18446744073709551616":       "64 bits",
	"-9223372036854775809":       "64 bits",
	"ABC burning:yes":            "take or avoid",
	"ABC prefer:gold":            "elites, rests, shops, unknowns or safety",
	"ABC shops:16":               "from 0 to 15",
	"ABC rest-first:maybe":       "true or false",
	"ABC mode:daily":             "belong to a run file",
	"ABC walked:MXM":             "room letters",
	"ABC walked:M act:2":         "ended in act 1",
	"ABC walked:M shops:1":       "leave out shops",
	"ABC 20":                     "such as ascension:20",
	"ABC level:3":                "they are seed, ascension, act, charges, floor, room, burning",
	strings.Repeat("ABC ", 5000): "too long",
	"ABC act:1 act:2":            "act is given twice",
	"ABC act:":                   "act has no value",
	"ABC act:4":                  "from 1 to 3",
	"ABC charges:many":           "from 0 to 14",
	"ABC room:2":                 "a room needs its floor",
	"ABC floor:50":               "ends on floor 49",
	"ABC floor:17 room:2":        "only one room",
	"ABC act:1 floor:20":         "floors 1 to 15; leave out the act to plan act 2",
	"AGCK93XT floor:2":           "at ascension 0, it can be 1 (monster), 2 (monster) or 3 (monster)",
	"AGCK93XT floor:2 room:4":    "floor 2 has no room 4",
	"AGCK93XT floor:-1 room:1":   "from 0 to 57",
}

func TestMistakesSayWhatWouldBeRight(t *testing.T) {
	for input, want := range mistakes {
		_, err := Game.Read(input, nil)
		if mistake, ok := errors.AsType[*solvers.InputError](err); !ok || !strings.Contains(mistake.Message, want) {
			t.Errorf("%q: got %v, want %q", input, err, want)
		}
	}
}

func TestNotesAreSetAsideOrRefused(t *testing.T) {
	const refused = ""
	for input, want := range map[string]string{
		"AGCK93XT":            "seed:AGCK93XT ascension:0",
		"1nyp74n8h6npe":       "seed:1NYP74N8H6NPE ascension:0",
		"Seed: AGCK93XT":      "seed:AGCK93XT ascension:0",
		"-746095694205790993": "seed:58BMY4Q1TAZP8 ascension:0",
		"which way do I go on seed AGCK93XT at ascension 20?": `ascension:20 act:1 charges:3 Set aside: "which way do I go on"`,
		"Ironclad\nSeed: AGCK93XT\nAscension 20\nThanks all!": `ascension:20 act:1 charges:3 Set aside: "Ironclad" and "Thanks all!"`,
		"Seed: AGCK93XT\nburning take":                        "burning:take",
		"Ironclad A20\nSeed: AGCK93XT":                        refused,
		"Seed: AGCK93XT\nI have no Wing Boots":                refused,
		"Seed: AGCK93XT\nand I need the key":                  refused,
		"Seed: AGCK93XT\nthis is act two":                     refused,
		"Seed: AGCK93XT\nor maybe STS00001":                   refused,
		"Seed: 93XT AGCK":                                     refused,
		"a safe route for AGCK93XT":                           refused,
		"AGCK93XT second act":                                 refused,
		"AGCK93XT all acts":                                   refused,
		"AGCK93XT in the city":                                refused,
		"AGCK93XT asc twenty":                                 refused,
		"AGCK93XT no wings":                                   refused,
		"AGCK93XT avoid elites":                               refused,
		"AGCK93XT more campfires":                             refused,
		"see you on B2F":                                      refused,
		"hello":                                               refused,
		"12345678":                                            refused,
	} {
		req, err := games.Catalog{Game}.ReadMessage(games.Message{Text: input})
		if want == refused && err == nil || want != refused && (err != nil || !strings.Contains(req.Puzzle.Text()+" "+req.SetAsideNote(), want)) {
			t.Errorf("%q: got %v, %q and %v, want %q", input, req.Puzzle, req.SetAside, err, want)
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
	f.Add(runJSON(walkedPlainly, `,"relics_obtained":[{"floor":6,"key":"WingedGreaves"}],"is_daily":true`), "", "")
	f.Fuzz(func(t *testing.T, input, typedSeed, floor string) {
		req, err := Game.Read(input, games.Options{seedOption: typedSeed, floorOption: floor})
		if err != nil {
			mistake, ok := errors.AsType[*solvers.InputError](err)
			if !ok || !utf8.ValidString(mistake.Message) || strings.Contains(mistake.Message, "\n") {
				t.Fatalf("got %q, want an *InputError of one line", err)
			}
			return
		}
		again := ask(t, req.Puzzle.Text(), req.Job.Moves...)
		if again.Puzzle.Text() != req.Puzzle.Text() || again.printed() != req.Puzzle.Print(req.Job, again.answer) {
			t.Fatalf("%q reads back as %q", req.Puzzle.Text(), again.Puzzle.Text())
		}
		again.links()
	})
}

func TestAFloorWithOneRoomNeedsNoRoom(t *testing.T) {
	for s := range seed(20_000) {
		c := newActMap(s, 1, 0)
		for y := range rows {
			if len(c.rooms[y]) == 1 {
				if got := ask(t, fmt.Sprintf("seed:%s floor:%d", s, y+1)).Puzzle.(*puzzle); got.start != c.rooms[y][0] {
					t.Errorf("%s starts at %v, want %v", got.Text(), got.start, c.rooms[y][0])
				}
				return
			}
		}
	}
	t.Fatal("no map has such a floor")
}
