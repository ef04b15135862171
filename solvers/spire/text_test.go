package spire

import (
	"errors"
	"strings"
	"testing"

	"hintline/solvers"
)

const start = "seed:AGCK93XT ascension:1 act:1 charges:1"

var canonical = []string{
	start,
	start + " floor:8 room:2 burning:take shops:1 rest-first:true max-elites:0 prefer:safety whole-run:true key:locked free-flight:true",
	start + " burning:take history:1.2/charges+3/jump+15.1/key+held/key/relax+shops:1+max-elites:0/16.1/relax/jump+34.0/35.1",
	"seed:QC1RQ21Y8J ascension:3 act:2 charges:0 floor:19 room:2 first-floor:19 sequel-map:1M1.4M15/1E3.5*3/3R",
}

var mistakes = map[string]string{
	"":                                    "canonical",
	"AGCK93XT":                            "canonical",
	start + "\n":                          "canonical",
	start + " shops:0":                    "canonical",
	start + " prefer:safety burning:take": "canonical",
	start + " prefer:gold":                "wish",
	start + " shops:-1":                   "wish",
	start + " key:lost":                   "key",
	start + " floor:18 room:1":            "not a room of act 1",
	start + " history:2.1":                `event 1, "2.1", is not a room of the next floor`,
	start + " history:1.1/2.2/3.1":        "needs a charge",
	start + " history:jump+50.0":          "not a room",
	start + " history:charges+15":         "0 to 14 charges",
	start + " history:key" + strings.Repeat("/key", maxEvents): "at most 500",
	start + " first-floor:2 sequel-map:1M2/1R":                 "leads to no room",
	start + " first-floor:2 sequel-map:1M.1R":                  "at most one",
	"seed:A#B ascension:1 act:1 charges:1":                     `holds "#"`,
	"seed:A ascension:21 act:1 charges:1":                      "ascension",
	"seed:A ascension:1 act:4 charges:1":                       "act",
}

func TestOnlyCanonicalTextIsRead(t *testing.T) {
	for _, text := range canonical {
		if run, err := Parse(text); err != nil || run.String() != text {
			t.Errorf("%s: got %s and %v", text, run, err)
		}
	}
	for text, want := range mistakes {
		if _, err := Parse(text); !errors.As(err, new(*solvers.InputError)) || !strings.Contains(err.Error(), want) {
			t.Errorf("%.99q: got %v, want %q", text, err, want)
		}
	}
	if _, err := Solve(t.Context(), Run{}); !errors.As(err, new(*solvers.InputError)) {
		t.Errorf("a run of no act: got %v", err)
	}
}

func FuzzParse(f *testing.F) {
	for _, text := range canonical {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		run, err := Parse(text)
		if err != nil {
			return
		}
		plan, err := Solve(t.Context(), run)
		for _, step := range plan.Steps() {
			run = run.With(Event{Floor: step.Floor, Room: step.Number})
		}
		if end, illegal := run.Now(); err != nil || plan.Found && len(run.History) <= maxEvents && (illegal != nil || !end.AtBoss()) {
			t.Errorf("%q: the plan leads to %s: %v, %v", text, run, err, illegal)
		}
	})
}
