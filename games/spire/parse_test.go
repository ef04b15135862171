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
	"hintline/solvers/spire"
)

func TestSeeds(t *testing.T) {
	for typed, want := range map[string]int64{
		"AGCK93XT": 673465884448, "42": 142,
		"5120937746018823419": 5120937746018823419, "-42": -42, "18446744073709551615": -1,
		"10000000000000": 10000000000000, "0000000000042": 142,
		"Seed: AGCK93XT": 673465884448, "seed AGCK93XT": 673465884448, "SEED=-1": -1, "SEED": 1175278,
	} {
		if got := askWith(t, "", games.Options{seedOption: typed}).run().Seed; int64(got) != want {
			t.Errorf("%s: got %d, want %d", typed, int64(got), want)
		}
	}
}

var readable = []struct {
	input   string
	options games.Options
	want    string
}{
	{"abc", nil, "seed:ABC ascension:0 act:1 charges:0"},
	{"oO", nil, "seed:0 ascension:0 act:1 charges:0"},
	{"seed:act", nil, "seed:ACT ascension:0 act:1 charges:0"},
	{"", games.Options{"seed": ` "0abc" `, "charges": "0"}, "seed:ABC ascension:0 act:1 charges:0"},
	{"seed:X act:2 charges:1", games.Options{"seed": "Y", "act": "3"}, "seed:Y ascension:0 act:3 charges:1"},
	{"/spire Seed: abc, Act 2 --charges 1 --ascension=20", nil, "seed:ABC ascension:20 act:2 charges:1"},
	{"My best run\nhello\nact: 2", nil, "seed:HELL0 ascension:0 act:2 charges:0"},
	{"", games.Options{"seed": "AGCK93XT A20 no boots", "shops": "1"}, "seed:AGCK93XT ascension:20 act:1 charges:0 shops:1"},
	{"Seed:\nAGCK93XT\nAscension 20 charges 2 act 2 shops 1", nil, "seed:AGCK93XT ascension:20 act:2 charges:2 shops:1"},
	{"seed:A20 asc. 3 key:held", nil, "seed:A20 ascension:3 act:1 charges:0 key:held"},
	{"AGCK93XT A20H act2 2 charges left", nil, "seed:AGCK93XT ascension:20 act:2 charges:2"},
	{"AGCK93XT ascension level 7", nil, "seed:AGCK93XT ascension:7 act:1 charges:0"},
	{"seed 12345", nil, "seed:12345 ascension:0 act:1 charges:0"},
	{"abc floor:18 room:2", nil, "seed:ABC ascension:0 act:2 charges:0 floor:18 room:2"},
	{"abc floor:49 room:1 act:3", nil, "seed:ABC ascension:0 act:3 charges:0 floor:49 room:1"},
	{"abc floor:0", nil, "seed:ABC ascension:0 act:1 charges:0"},
	{"abc floor:16 room:1", nil, "seed:ABC ascension:0 act:2 charges:0"},
	{"abc floor:34", nil, "seed:ABC ascension:0 act:3 charges:0"},
	{"-42", nil, "seed:5G24A25UXKXE9 ascension:0 act:1 charges:0"},
	{"", games.Options{"seed": "Seed: abc"}, "seed:ABC ascension:0 act:1 charges:0"},
	{"abc prefer:elites shops:0 rest-first:false whole-run:0", nil, "seed:ABC ascension:0 act:1 charges:0"},
	{"abc --whole-run prefer Safety max-elites=0 rest-first shops 2 burning: TAKE", nil,
		"seed:ABC ascension:0 act:1 charges:0 burning:take shops:2 rest-first:true max-elites:0 prefer:safety whole-run:true"},
	{"abc rest-first", games.Options{"rest-first": "false", "whole-run": "true", "burning": "Avoid"}, "seed:ABC ascension:0 act:1 charges:0 burning:avoid whole-run:true"},
	{"My run\nseed:abc\nshops 2\nrest-first", nil, "seed:ABC ascension:0 act:1 charges:0 shops:2 rest-first:true"},
	{"seed:abc walked:m?$/m boots-floor:3 mode:daily", games.Options{"act": "2", "seed": "abc"}, "seed:ABC ascension:0 act:2 walked:M?$/M/ boots-floor:3 mode:daily"},
}

func TestReading(t *testing.T) {
	for _, c := range readable {
		if got := askWith(t, c.input, c.options).Text(); got != c.want {
			t.Errorf("%q: got %q, want %q", c.input, got, c.want)
		}
	}
	for name, spelling := range conformance.Spellings(Game.Example) {
		a := ask(t, spelling)
		if name == "a note" || name == "a fence amid words" {
			a = a.press(t, "note")
		}
		if a.Text() != Game.Example {
			t.Errorf("%s: got %s", name, a.Text())
		}
	}
}

var mistakes = map[string]string{
	"":                                    "the seed is missing",
	"act:2":                               "the seed is missing",
	"AB#C":                                `holds "#"`,
	"18446744073709551616":                "64 bits",
	"-9223372036854775809":                "64 bits",
	"ABC burning:yes":                     "take or avoid",
	"ABC prefer:gold":                     "elites, rests, shops, unknowns or safety",
	"ABC shops:16":                        "from 0 to 15",
	"ABC rest-first:maybe":                "true or false",
	"ABC mode:daily":                      "belong to a run file",
	"walked:MM":                           "the seed is missing",
	"seed:AB#C walked:MM":                 `holds "#"`,
	"ABC walked:MXM":                      "room letters",
	"ABC walked:M act:2":                  "ended in act 1",
	"ABC walked:M shops:1":                "leave out shops",
	"ABC 20":                              "such as ascension:20",
	"7 charges 2":                         "plainly the seed",
	"AGCK93XT level:3":                    `"level:3" could be a note`,
	"Slay the Spire II\nseed: 7QW2M4XK9B": "the sequel",
	"sts2 7QW2M4XK9B":                     "the sequel",
	"seed:A seed:B":                       "seed is given twice",
	strings.Repeat("ABC ", 5000):          "neither a seed",
	"ABC act:1 act:2":                     "act is given twice",
	"ABC act:":                            "plainly the seed",
	"ABC act:4":                           "from 1 to 3",
	"ABC charges:many":                    "from 0 to 14",
	"ABC room:2":                          "a room needs its floor",
	"ABC floor:50":                        "ends on floor 49",
	"ABC floor:17 room:2":                 "only one room",
	"ABC act:1 floor:20":                  "leave out the act to plan act 2",
	"AGCK93XT floor:2":                    "at ascension 0, it can be 1 (monster), 2 (monster) or 3 (monster)",
	"AGCK93XT floor:2 room:4":             "floor 2 has no room 4",
	"AGCK93XT floor:-1 room:1":            "from 0 to 57",
}

func TestMistakesSayWhatWouldBeRight(t *testing.T) {
	for input, want := range mistakes {
		req, err := Game.Read(input, nil)
		if err == nil {
			req, err = req.OrDefault()
		}
		if err == nil {
			_, err = req.Solve(t.Context())
		}
		if mistake, ok := errors.AsType[*solvers.InputError](err); !ok || !strings.Contains(mistake.Message, want) {
			t.Errorf("%q: got %v, want %q", input, err, want)
		}
	}
}

func TestNotesAreSetAsideOrAskedAbout(t *testing.T) {
	const refused, asks = "", "Does your note change the puzzle?"
	for input, want := range map[string]string{
		"AGCK93XT ascension 0":                                      "Seed AGCK93XT, act 1, ascension 0",
		"1nyp74n8h6npe a0":                                          "Seed 1NYP74N8H6NPE",
		"agck93xt A0":                                               "Seed AGCK93XT",
		"-746095694205790993 A1":                                    "Seed 58BMY4Q1TAZP8",
		"Ironclad\nSeed: AGCK93XT\nAscension 20":                    `Set aside: "Ironclad"`,
		"Slay the Spire\nAGCK93XT A20":                              "ascension 20",
		"Seed: AGCK93XT asc 20\nburning take":                       "take the burning elite",
		"AGCK93XT A20 2 charges 1 shop":                             "ascension 20, 2 charges.\nWishes: at least 1 shop",
		"AGCK93XT ascension 20 no boots":                            "ascension 20, 0 charges",
		"> **Seed:** AGCK93XT\n> **Ascension:** 3\n> No Wing Boots": "ascension 3, 0 charges",

		"which way do I go on seed AGCK93XT at ascension 20?": asks,
		"Ironclad\nSeed: AGCK93XT\nAscension 20\nThanks all!": asks,
		"Ironclad\nwith wings\nSeed: AGCK93XT":                asks,
		"Necesito esmeralda\nSeed: AGCK93XT A20":              asks,
		"要绿钥匙\nSeed: AGCK93XT A20":                            asks,
		"杀戮尖塔二\nSeed: AGCK93XT A0":                            asks,
		"Слей зе Спайр II\n" + Game.Example:                   asks,
		"Slay the Spire II\n" + Game.Example:                  "Send me your save",
		"Slay the Spire Ⅱ\nSeed: 7QW2M4XK9B A0":               "Send me your save",
		"Necrobinder 7QW2M4XK9B A0":                           "Send me your save",
		"sts2":                                                "Send me your save",
		"Seed: AGCK93XT\nI have no Wing Boots":                asks,
		"Seed: AGCK93XT\nand I need the key":                  asks,
		"Seed: AGCK93XT\nI need the emerald":                  asks,
		"I need the emerald\nSeed: AGCK93XT":                  asks,
		"Seed: AGCK93XT\nnecesito la llave":                   asks,
		"Seed: AGCK93XT\n鍵がほしい":                               asks,
		"Seed: AGCK93XT\nthis is act two":                     asks,
		"Seed: AGCK93XT\nor maybe STS00001":                   asks,
		"Seed: 93XT AGCK":                                     asks,
		"a safe route for AGCK93XT":                           asks,
		"AGCK93XT second act":                                 asks,
		"AGCK93XT all acts":                                   asks,
		"AGCK93XT in the city":                                asks,
		"AGCK93XT asc twenty":                                 asks,
		"AGCK93XT no wings":                                   asks,
		"AGCK93XT no shops":                                   asks,
		"AGCK93XT avoid elites":                               asks,
		"AGCK93XT more campfires":                             asks,

		"see you on B2F": refused,
		"route119":       refused,
		"hello":          refused,
		"12345678":       refused,
	} {
		req, err := games.Catalog{Game}.ReadMessage(games.Message{Text: input})
		if (err != nil) != (want == refused) {
			t.Errorf("%q: got %v, want %q", input, err, want)
			continue
		} else if err != nil {
			continue
		}
		var got string
		if a := answered(t, req); req.Question == nil {
			got = a.printed() + req.SetAsideNote()
		} else if got = a.described(); req.Question.Refusal == "" || req.Question.Default != nil || strings.Contains(req.Text(), "emerald") {
			t.Errorf("%q: the command line would go on, or the note is stored in %s", input, req.Text())
		}
		if !strings.Contains(got, want) {
			t.Errorf("%q: got %s, want %q", input, got, want)
		}
	}
}

func TestTheAnswersKeepAllElse(t *testing.T) {
	question := askWith(t, "AGCK93XT 2 charges\nI need the emerald", games.Options{"shops": "1", "moves": "1.2 2.2"})
	const settings = "seed:AGCK93XT ascension:1 act:1 "
	for want, a := range map[string]asked{
		"charges:2 shops:1":              question.press(t, "note", "1"),
		"charges:2 burning:take shops:1": question.press(t, "burning", "1"),
		"charges:1 shops:1":              question.follow(t, "other", games.Options{"charges": "1"}).press(t, "1"),
	} {
		if a.Text() != settings+want || len(a.Job.Moves) != 2 {
			t.Errorf("got %s after %v, want %s", a.Text(), a.Job.Moves, want)
		}
	}
}

func TestWhatASeedLeavesOpenIsAsked(t *testing.T) {
	const ascension, game, digits = "Is your ascension 0, or 1 and up?", "Which game", "Where is this seed from?"
	for _, c := range []struct {
		words, question string
		taps            []string
		want            string
	}{
		{"agck93xt", ascension, []string{"1"}, "Seed AGCK93XT, act 1, ascension 1+."},
		{"AGCK93XT 2 charges", ascension, []string{"0"}, "ascension 0, 2 charges"},
		{"seed 12345 A3", digits, []string{"code"}, "Seed 12345,"},
		{"seed 42 A3", digits, []string{"number"}, "Seed 17,"},
		{"673465884448", digits, []string{"number", "1"}, "Seed AGCK93XT,"},
		{"230187287830", digits, []string{"sequel"}, "current_run.save"},
		{"TQM88QFMHSQR A10", game, []string{"sequel"}, "current_run.save"},
		{"QC1RQ21Y8J", game, []string{"first", "0"}, "Seed QC1RQ21Y8J,"},
		{"TQM88QFMHSQR A11", "Proven best", nil, "ascension 11"},
		{"sts1 TQM88QFMHSQR A0", "Proven best", nil, "ascension 0"},
	} {
		a := send(t, c.words)
		says(t, a.described(), c.question)
		says(t, a.press(t, c.taps...).described(), c.want)
	}
}

// hear types words under a reply.
func (a asked) hear(t *testing.T, words string) (games.Request, error) {
	t.Helper()
	query, heard := a.links().Hear(words)
	if !heard {
		t.Fatalf("%q is not heard", words)
	}
	return games.Catalog{Game}.ReadQuery(query)
}

func TestTypedSettingsThatCannotBeFollowedSayWhy(t *testing.T) {
	first, sequel := ask(t, Game.Example), ask(t, aSequel(2, "", ""))
	for _, c := range []struct {
		under       asked
		words, want string
	}{
		{first, "floor 8 room 3", "how many charges"}, {first, "floor 8 room 7", "no room 7"}, {first, "A21", "from 0 to 20"},
		{sequel, "act 3", "no map of act 3"}, {sequel, "burning take", "no burning elite"}, {sequel, "key held", "no burning elite"},
	} {
		if _, err := c.under.hear(t, c.words); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q: got %v, want %q", c.words, err, c.want)
		}
	}
}

func TestSettingsCanBeTypedInAnswer(t *testing.T) {
	a := send(t, "AGCK93XT")
	for _, words := range []string{"0", "2 charges", "floor 5", "A20", "burning take", "whole-run"} {
		req, err := a.hear(t, words)
		if err != nil {
			t.Fatalf("%q: %v", words, err)
		}
		a = answered(t, req)
	}
	says(t, a.described(), "acts 1 to 3, ascension 20, 2 charges, from floor 5", "take the burning elite")
	if req, err := a.hear(t, "act 3"); err != nil || !strings.HasPrefix(answered(t, req).described(), "A look at act 3") {
		t.Errorf("act 3 is not shown: %v", err)
	}
	for _, words := range []string{"sts2", "STS00001", "seed 5 A3", "no charges left on my phone", "thanks"} {
		if _, heard := a.links().Hear(words); heard {
			t.Errorf("%q is taken for an answer", words)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, c := range readable {
		f.Add(c.input, c.options[seedOption], c.options[floorOption])
	}
	for input := range mistakes {
		f.Add(input, "", "")
	}
	f.Add(runJSON(walkedPlainly, `,"relics_obtained":[{"floor":6,"key":"WingedGreaves"}],"is_daily":true`), "", "")
	f.Add("draft?seed=42&ascension=1", "", "")
	f.Fuzz(func(t *testing.T, input, typedSeed, floor string) {
		req, err := Game.Read(input, games.Options{seedOption: typedSeed, floorOption: floor})
		if err != nil {
			mistake, ok := errors.AsType[*solvers.InputError](err)
			if !ok || !utf8.ValidString(mistake.Message) || strings.Contains(mistake.Message, "\n") {
				t.Fatalf("got %q, want an *InputError of one line", err)
			}
			return
		}
		checkReadsBack(t, req)
	})
}

func checkReadsBack(t *testing.T, req games.Request) {
	again, err := Game.ReadCanonical(req.Text())
	if err != nil || again.Text() != req.Text() {
		t.Fatalf("%q does not read back: %v", req.Text(), err)
	}
	a := answered(t, again)
	if a.links(); req.Question == nil && a.printed() != req.Print(a.answer) {
		t.Fatalf("%q reads back as another run", req.Text())
	}
}

func TestAFloorWithOneRoomNeedsNoRoom(t *testing.T) {
	for seed := range spire.Seed(20_000) {
		for _, row := range spire.Generate(seed, 1, 0).Rows {
			if len(row) == 1 {
				if got := ask(t, fmt.Sprintf("seed:%s floor:%d", seed, row[0].Floor)).run(); got.Floor != row[0].Floor || got.Room != 1 {
					t.Errorf("got %s, want %+v", got, row[0])
				}
				return
			}
		}
	}
	t.Fatal("no map has such a floor")
}
