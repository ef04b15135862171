package spire

import (
	"bytes"
	"encoding/json"
	"image/png"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hintline/solvers"
)

func TestWhatTheReplySays(t *testing.T) {
	for input, wanted := range map[string][]string{
		Game.Example: {
			"5 elites: fly to floors 7, 8 and 10\nProven best: 5 elites, 3 of 3 charges used, 2 rest sites.\n",
			"act 1, ascension 1, 3 charges", "Floor 7: FLY to room 1, ELITE\n", "Floor 13: room 3, ELITE (burning)\n", "Floor 16: boss\n",
			"With 0 charges: 3 elites; with 1: 4 (+1); with 2: 4 (+0); with 3: 5 (+1).",
			"floor 13, room 3, on the route, with 4 Metallicize", "modifiers", "sequel",
		},
		"AGCK93XT charges:0":                    {"without flying", "ascension 0, 0 charges", "So does ascension 1 and up"},
		"AGCK93XT ascension:1 charges:14":       {" to 14: "},
		"AGCK93XT ascension:1 floor:13 room:3":  {"0 elites ahead", "from floor 13, room 3 (elite)", "where you are"},
		"AGCK93XT ascension:1 floor:15 room:1":  {"Only the boss is left", "out of reach now"},
		"STS00001 ascension:20 floor:22 room:2": {"act 2", "Floor 23: ", "Floor 33: boss", "off the route"},
	} {
		c, answer := solved(t, input)
		printed := c.Print(solvers.Job{}, answer)
		for _, want := range wanted {
			if !strings.Contains(printed, want) {
				t.Errorf("%s: no %q in\n%s", input, want, printed)
			}
		}
	}
}

func TestACachedAnswerIsShownAlikeAndFitsAPhone(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for i := range 16 {
		input := randomAct(random) + " charges:14"
		if whole, _ := solved(t, input); i > 0 {
			whole.start = whole.row(i - 1)[0]
			input = whole.Text()
		}
		c, answer := solved(t, input)
		var cached solvers.Answer
		encoded, _ := json.Marshal(answer)
		if err := json.Unmarshal(encoded, &cached); err != nil {
			t.Fatal(err)
		}
		fresh, err := Game.Parse(c.Text(), nil)
		if err != nil {
			t.Fatal(err)
		}
		printed := c.Print(solvers.Job{}, answer)
		if printed != fresh.Print(solvers.Job{}, cached) || len(printed) > 1200 {
			t.Errorf("%s: the reply changes or is too long:\n%s", input, printed)
		}
		if diff := cmp.Diff(export(t, c, answer), export(t, fresh.(*puzzle), cached)); diff != "" {
			t.Errorf("%s:\n%s", input, diff)
		}
		picture := draw(t, fresh.(solvers.Drawer), cached)
		if _, err := png.Decode(bytes.NewReader(picture.Data)); err != nil || !cmp.Equal(picture, draw(t, c, answer)) {
			t.Errorf("%s: the picture changes or is broken: %v", input, err)
		}
		if len(picture.Alt) > 1000 || !strings.Contains(picture.Alt, c.Describe(solvers.Job{}, answer).Headline) {
			t.Errorf("%s: the alt text is %q", input, picture.Alt)
		}
	}
}

func draw(t testing.TB, drawer solvers.Drawer, answer solvers.Answer) solvers.Picture {
	t.Helper()
	picture, err := drawer.Draw(Game.Title, solvers.Job{}, answer)
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

func BenchmarkSolveAndDraw(b *testing.B) {
	for b.Loop() {
		c, answer := solved(b, Game.Example)
		draw(b, c, answer)
	}
}
