package spire

import (
	"bytes"
	"context"
	"image/png"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"hintline/games"
	"hintline/internal/testkit/conformance"
)

func TestWhatTheReplySays(t *testing.T) {
	for input, wanted := range map[string][]string{
		Game.Example: {
			"5 elites: fly to floors 7, 8 and 10\nProven best: 5 elites, 3 of 3 charges used, 2 rest sites.\n",
			"act 1, ascension 1, 3 charges", "Floor 7: FLY to room 1, ELITE\n", "Floor 13: room 3, ELITE (burning)\n", "Floor 16: boss\n",
			"With 0 charges: 3 elites; with 1: 4 (+1); with 2: 4 (+0); with 3: 5 (+1).",
			"floor 13, room 3, on the route, with 4 Metallicize", "modifiers", "sequel",
		},
		"AGCK93XT":                              {"without flying", "ascension 0, 0 charges", "So does ascension 1 and up"},
		"AGCK93XT ascension:1 charges:14":       {" to 14: "},
		"AGCK93XT ascension:1 floor:13 room:3":  {"0 elites ahead", "from floor 13, room 3 (elite)", "where you are"},
		"AGCK93XT ascension:1 floor:15 room:1":  {"Only the boss is left", "out of reach now"},
		"STS00001 ascension:20 floor:22 room:2": {"act 2", "Floor 23: ", "Floor 33: boss", "off the route"},
	} {
		says(t, ask(t, input).printed(), wanted...)
	}
}

func TestAReplyLeadsWithThePlanAndKeepsTheFloorsBehindAButton(t *testing.T) {
	a := ask(t, "AGCK93XT A20")
	if reply := a.described(); !strings.HasPrefix(reply, "3 elites, on floors ") || strings.Contains(reply, "Floor 2:") || strings.Contains(reply, "charges") || len(strings.Fields(reply)) > 40 {
		t.Errorf("the reply is\n%s", reply)
	}
	says(t, a.press(t, "floors").described(), "Floor 2: room", "Floor 16: boss", "Burning elite")
	if a.press(t, "floors", "map").described() != a.described() {
		t.Error("the list cannot be hidden again")
	}
}

// lastAnswer is a cache of one answer.
type lastAnswer struct{ encoded []byte }

func (c *lastAnswer) LoadAnswer(context.Context, string, int) ([]byte, bool, error) {
	return c.encoded, c.encoded != nil, nil
}

func (c *lastAnswer) SaveAnswer(_ context.Context, _ string, _ int, encoded []byte) error {
	c.encoded = encoded
	return nil
}

func TestACachedAnswerIsShownAlikeAndFitsAPhone(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for i := range 16 {
		input := randomAct(random) + " charges:14"
		if run := ask(t, input).run(); i > 0 {
			run.Floor, run.Room = now(run).Room.Floor+i, 1
			input = run.String()
		}
		if i%2 == 1 {
			input += " burning:take shops:1 rest-first max-elites:4 prefer:unknowns whole-run"
		}
		a := ask(t, input)
		cached := ask(t, a.Text())
		runner := games.NewRunner(games.RunnerConfig{Timeout: time.Hour, Cache: new(lastAnswer)})
		for range 2 {
			cached.answer, _ = runner.Solve(t.Context(), cached.Request)
		}
		if !cached.answer.Cached {
			t.Fatalf("%s is not cached", input)
		}
		if described := a.described(); described != cached.described() || len(described) > 1800 {
			t.Errorf("%s: the reply changes or is too long:\n%s", input, described)
		}
		if diff := cmp.Diff(a.export(t), cached.export(t), cmp.AllowUnexported(jsonPlan{}, jsonAct{}, jsonRoute{})); diff != "" {
			t.Errorf("%s:\n%s", input, diff)
		}
		picture := cached.draw(t)
		if _, err := png.DecodeConfig(bytes.NewReader(picture.Data)); err != nil || !bytes.Equal(picture.Data, a.draw(t).Data) {
			t.Errorf("%s: the picture changes or is broken: %v", input, err)
		}
		if len(picture.Alt) > 1000 || !strings.Contains(picture.Alt, a.View(a.answer).Headline) {
			t.Errorf("%s: the alt text is %q", input, picture.Alt)
		}
	}
}

func (a asked) draw(t testing.TB) games.Picture {
	t.Helper()
	picture, err := conformance.Runner.Draw(t.Context(), a.Request, a.answer)
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

func BenchmarkSolveAndDraw(b *testing.B) {
	for b.Loop() {
		ask(b, Game.Example).draw(b)
	}
}
