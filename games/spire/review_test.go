package spire

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"hintline/games"
	"hintline/internal/testkit/conformance"
	"hintline/solvers/spire"
)

// Walks through act 1 of AGCK93XT at ascension 1.
const (
	walkedPlainly  = "MM$MMREMTMM?R?R"
	walkedByFlying = "MM$MMEEETEMEEMR"
)

func runJSON(letters, more string) string {
	path, _ := json.Marshal(strings.Split(letters, ""))
	return `{"character_chosen":"DEFECT","play_id":"f00d","seed_played":"673465884448","ascension_level":1,"relics":["Anchor"],"path_taken":` +
		strings.ReplaceAll(string(path), "/", "BOSS") + more + "}"
}

func (a asked) review(t *testing.T) jsonReview {
	return decode[jsonReview](t, a)
}

func TestOnlyWhatTheReviewNeedsIsKept(t *testing.T) {
	const settings = "seed:AGCK93XT ascension:1 act:1 "
	for _, c := range []struct{ letters, more, want string }{
		{"MM$", "", "walked:MM$/"},
		{"", "", "walked:/"},
		{"M/M/M//R$E/", "", "walked:M/M/M/"},
		{"MX", "", "walked:M*/"},
		{"M", `,"relics":["WingedGreaves"]`, "walked:M/ boots-floor:0"},
		{"M", `,"relics_obtained":[{"floor":9.0,"key":"WingedGreaves"}]`, "walked:M/ boots-floor:9"},
		{"M", `,"items_purchased":["Bash","WingedGreaves"],"item_purchase_floors":[3,20]`, "walked:M/ boots-floor:20"},
		{"M", `,"event_choices":[{"relics_lost":["WingedGreaves"]}]`, "walked:M/ boots-floor:0"},
		{"M", `,"is_daily":true`, "walked:M/ mode:daily"},
		{"M", `,"is_trial":true`, "walked:M/ mode:custom"},
		{"M", `,"build_version":"2018-03-01-PROD1"`, "walked:M/ mode:early-access"},
		{"M", `,"seed_played":673465884448`, "walked:M/"},
		{"M", ",\"mod\":{\"seed_played\":\"1\",\"shop\":[\"WingedGreaves\"],\"card\":\"“Quoted” `code`…\"},\"event_choices\":7", "walked:M/"},
	} {
		if got := ask(t, runJSON(c.letters, c.more)).Text(); got != settings+c.want {
			t.Errorf("%s%s: got %q, want %q", c.letters, c.more, got, c.want)
		}
	}
}

func TestARunFileIsReadHoweverItIsSaved(t *testing.T) {
	file := runJSON(walkedPlainly, "")
	var indented bytes.Buffer
	if err := json.Indent(&indented, []byte(file), "", "  "); err != nil {
		t.Fatal(err)
	}
	want := ask(t, file).Hash()
	for _, saved := range []string{file, indented.String()} {
		for name, spelling := range conformance.Spellings(saved) {
			if slices.Contains([]string{"capitals", "small letters", "a phone's keyboard", "no-break spaces"}, name) {
				continue // no longer the game's file
			}
			if got, err := (games.Catalog{Game}).Read(spelling, nil); err != nil || got.Hash() != want {
				t.Errorf("%s: got %v, %v", name, got.Puzzle, err)
			}
		}
	}
}

func TestARunFileThatCannotBeReviewedSaysWhy(t *testing.T) {
	file := runJSON("MM", "")
	for input, want := range map[string]string{
		file[:len(file)-4]:                      "cut short",
		file + "\n" + file:                      "more than one run",
		"[" + file + "]":                        "holds one run",
		runJSON("M", `,"seed_played":"AB"`):     "seed is not as",
		runJSON("M", `,"seed_played":"1.5"`):    "64 bits",
		runJSON("M", `,"ascension_level":25`):   "0 to 20",
		runJSON("M", `,"path_taken":"M"`):       "path_taken is not",
		`{"path_taken":["M"]}`:                  "no seed of 64 bits",
		`{"seed":"7K2","map_point_history":[]}`: "history file of Slay the Spire 2",
	} {
		if _, err := (games.Catalog{Game}).Read(input, nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", input, err, want)
		}
	}
	for option, value := range map[string]string{"seed": "ABC", "ascension": "0", "charges": "1", "whole-run": "true"} {
		if _, err := Game.Read(file, games.Options{option: value}); err == nil || !strings.Contains(err.Error(), option) {
			t.Errorf("%s is dropped in silence: %v", option, err)
		}
	}
}

func TestWhatAReviewSays(t *testing.T) {
	const boots = `,"relics":["WingedGreaves"]`
	for _, c := range []struct {
		letters, more string
		fits          bool
		want          []string
	}{
		{walkedPlainly, "", true, []string{"You met 1 elite; the best routes meet 3", "agree on 14 of 15 rooms", "AGCK93XT (673465884448), ascension 1", "no flight needed"}},
		{walkedPlainly[:14], "", true, []string{"One path fits"}},
		{"MM", "", true, []string{"Several paths fit", "to floor 2", "2 paths fit, and agree on 0 of 2 rooms", "in the whole act"}},
		{"", "", true, []string{"no rooms walked"}},
		{walkedByFlying, boots, false, []string{"No path"}},
		{"MM$MME", boots, true, []string{"at least 1 flight"}},
		{"MM$MME", "", false, []string{"No path", "at floor 6", "Early access"}},
		{"MM$MME", `,"relics_obtained":[{"floor":6,"key":"WingedGreaves"}]`, false, []string{"at floor 6"}},
		{"MM$MME", `,"relics_obtained":[{"floor":5,"key":"WingedGreaves"}]`, true, []string{"at least 1 flight"}},
		{"MM/M", "", false, []string{"at floor 3"}},
		{walkedPlainly + "M", "", false, []string{"at floor 16"}},
		{"ME", `,"is_daily":true`, false, []string{"a daily run"}},
		{"M", `,"is_daily":true`, true, []string{"may fit by chance"}},
	} {
		a := ask(t, runJSON(c.letters, c.more))
		says(t, a.printed(), c.want...)
		if drawn := !strings.Contains(a.draw(t).Alt, "with no path"); a.answer.Solved != c.fits || drawn != c.fits || (len(a.review(t).Acts[0].Columns) > 0) != (c.fits && c.letters != "") {
			t.Errorf("%s%s: solved is %t and drawn is %t", c.letters, c.more, a.answer.Solved, drawn)
		}
	}
}

func TestAReviewLeadsToItsActsAndToPlans(t *testing.T) {
	second := ask(t, runJSON(walkedPlainly+"/M", "")).press(t, "act-2")
	says(t, second.draw(t).Alt, "Act 2, to floor 18")
	says(t, second.press(t, "key").Text(), "seed:AGCK93XT ascension:1 act:2 charges:0 burning:take")
}

func TestAMatchIsEveryPathThroughTheSameKindsOfRoom(t *testing.T) {
	random := rand.New(rand.NewPCG(11, 12))
	for range 60 {
		charges := random.IntN(2)
		run := spire.Run{Seed: spire.Seed(random.Uint64()), Act: 1, Charges: charges}
		start := now(run)
		var letters []byte
		for s := start; !s.AtBoss(); letters = append(letters, byte(s.Room.Kind)) {
			steps := run.Choices(s)
			s, _ = run.Apply(s, entering(steps[random.IntN(len(steps))])[0])
		}
		want := match{Flights: charges, Rooms: make([][]spire.Room, actRows)}
		var try func(s spire.State)
		try = func(s spire.State) {
			for _, step := range run.Choices(s) {
				if next, _ := run.Apply(s, entering(step)[0]); byte(step.Kind) == letters[step.Y] {
					try(next)
				}
			}
			if !s.AtBoss() {
				return
			}
			want.Paths, want.Flights = want.Paths+1, min(want.Flights, charges-s.Charges)
			for y, step := range s.Path {
				if i, found := slices.BinarySearchFunc(want.Rooms[y], step.X, func(r spire.Room, x int) int { return r.X - x }); !found {
					want.Rooms[y] = slices.Insert(want.Rooms[y], i, step.Room)
				}
			}
		}
		try(start)
		if got := matchPaths(start.Map, string(letters), charges, 0); fmt.Sprint(got) != fmt.Sprint(want) {
			t.Errorf("%s: got %v, want %v", letters, got, want)
		}
	}
}

func TestRealRuns(t *testing.T) {
	runs := 0
	for line := range bytes.Lines(sharedFile(t, "public/spire-runs.jsonl")) {
		var c struct {
			Fits    bool
			Flights int `json:"fewest_flights"`
			Run     json.RawMessage
		}
		if err := json.Unmarshal(line, &c); err != nil {
			t.Fatal(err)
		}
		a := ask(t, string(c.Run))
		if a.answer.Solved != c.Fits || c.Fits && *a.review(t).ChargesUsed != c.Flights || !bytes.Contains(c.Run, []byte(`"`+a.review(t).SeedNumber+`"`)) {
			t.Errorf("%s: got %+v", line, a.answer)
		}
		runs++
	}
	if runs == 0 {
		t.Error("there are no runs")
	}
}

func BenchmarkReview(b *testing.B) {
	file := runJSON(walkedPlainly+"/MM", `,"relics":["WingedGreaves"]`)
	for b.Loop() {
		ask(b, file).described()
	}
}
