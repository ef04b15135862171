package spire

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hintline/games"
)

func randomWishes(random *rand.Rand) games.Options {
	options := games.Options{}
	for _, option := range [][]string{
		{"burning", "take", "avoid"}, {"shops", "1", "1", "2", "3"}, {"rest-first", "true"},
		{"max-elites", "0", "1", "2", "3", "4"}, {"prefer", "elites", "rests", "shops", "unknowns", "safety"},
	} {
		if random.IntN(5) < 2 {
			options[option[0]] = option[1+random.IntN(len(option)-1)]
		}
	}
	return options
}

func sharedFile(t *testing.T, name string) []byte {
	t.Helper()
	folder := os.Getenv("HINTLINE_SHARED")
	if folder == "" {
		t.Skip("HINTLINE_SHARED is not set, so there are no reference cases")
	}
	content, err := os.ReadFile(filepath.Join(folder, "cases", name))
	if err != nil {
		t.Fatal(err)
	}
	return content
}

func TestTheReferenceMaps(t *testing.T) {
	content := sharedFile(t, "spire-maps.json")
	var maps []jsonPlan
	if err := json.Unmarshal(content, &maps); err != nil || len(maps) != 180 {
		t.Fatalf("read %d maps, want 180: %v", len(maps), err)
	}
	for _, want := range maps {
		input := fmt.Sprintf("seed:%s ascension:%d act:%d", want.Seed, want.Ascension, want.Act)
		got := ask(t, input).export(t)
		got.Elites, got.ChargesUsed, got.RestSites, got.Floor, got.ElitesByCharges, got.Route = nil, nil, nil, 0, nil, nil
		if diff := cmp.Diff(want, got, cmp.AllowUnexported(jsonPlan{})); diff != "" {
			t.Errorf("%s:\n%s", input, diff)
		}
	}
}

func TestTheReferenceWishes(t *testing.T) {
	cases := 0
	for line := range bytes.Lines(sharedFile(t, "spire-wishes.jsonl")) {
		var c struct {
			Options map[string]any
			Best    *struct {
				Count   int
				Charges int `json:"charges_used"`
			}
		}
		if err := json.Unmarshal(line, &c); err != nil {
			t.Fatal(err)
		}
		options := games.Options{chargesOption: "3"} // the cases' default
		for name, value := range c.Options {
			options[name] = fmt.Sprint(value)
		}
		got := askWith(t, "", options)
		total := got.total(t)
		count := countPreferred(got.run().Wishes.Prefer, total)
		if got.answer.Solved != (c.Best != nil) || c.Best != nil && (count != c.Best.Count || total.Flights != c.Best.Charges) {
			t.Errorf("%s: got %d and %v", line, count, total)
		}
		cases++
	}
	if cases == 0 {
		t.Error("there are no cases")
	}
}

// What the reply says of other wishes and charges is what asking for those gives.
func TestAlternativesAreWhatAskingGives(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	for range 100 {
		input, options := fmt.Sprintf("%s charges:%d whole-run:%t", randomAct(random), random.IntN(3), random.IntN(4) == 0), randomWishes(random)
		a := askWith(t, input, options)
		got := a.export(t)
		for _, wish := range got.Wishes {
			fewer := maps.Clone(options)
			delete(fewer, wish.Option)
			want := askWith(t, input, fewer)
			if w := wish.Without; want.answer.Solved != (w != nil) || w != nil && *w != want.total(t) {
				t.Errorf("%s without %s: got %+v, want %v", a.Text(), wish.Option, w, want.total(t))
			}
		}
		for charges, elites := range got.ElitesByCharges {
			want := askWith(t, a.Text(), games.Options{"charges": strconv.Itoa(charges), "prefer": "elites"})
			if want.answer.Solved != (elites != nil) || elites != nil && *elites != want.total(t).Elites {
				t.Errorf("%s: with %d charges, want %v", a.Text(), charges, want.total(t))
			}
		}
		if !a.answer.Solved {
			for _, remedy := range a.plan(t).remedyLinks() {
				if !a.follow(t, remedy.Key, nil).answer.Solved {
					t.Errorf("%s: %q does not help", a.Text(), remedy.Label)
				}
			}
		}
	}
}

func TestWhatTheReplySaysOfWishes(t *testing.T) {
	for input, wanted := range map[string][]string{
		"AGCK93XT burning:take shops:2 rest-first max-elites:3": {
			"Proven best for your wishes: 3 elites, 2 of 3 charges used, 3 rest sites, 2 shops.",
			"take the burning elite (costs nothing); at least 2 shops (costs 1 charge)", "at most 3 elites (costs 1 elite). Together they cost 2 elites.",
			"With 0 charges: no route; with 1: 2 elites; with 2: 3 (+1)",
		},
		"AGCK93XT burning:take prefer:safety whole-run": {
			"12 fights (2 elites) in 3 acts", "acts 1 to 3", "with one key in all", "Act 2: 0 elites, 1 charge", "with 1: 14 (-2)", "Floor 49: ",
		},
		"AGCK93XT shops:9":                                    {"No route fits", "Proven impossible", `Drop "at least 9 shops" (shops) for a route with 5 elites`, "Ask for at least 2 shops (shops:2)"},
		"AGCK93XT burning:take max-elites:0":                  {`Drop "take the burning elite"`, `Drop "at most 0 elites"`, "(max-elites:1)"},
		"AGCK93XT burning:take floor:14 room:1":               {"No route fits", "out of reach now"},
		"8X6Y87A2I charges:0 rest-first burning:take shops:3": {`Drop "at least 3 shops" (shops) and "rest before any elite" (rest-first) for`},
	} {
		if !strings.Contains(input, "charges:") {
			input += " charges:3"
		}
		says(t, ask(t, input+" ascension:20").printed(), wanted...)
	}
}

func TestNoBurningEliteComesAfterTheKey(t *testing.T) {
	var burning []bool
	for _, act := range ask(t, Game.Example+" burning:take whole-run").export(t).Acts {
		burning = append(burning, act.BurningElite != nil)
	}
	if want := []bool{true, false, false}; !slices.Equal(burning, want) {
		t.Errorf("got %v, want %v", burning, want)
	}
}
