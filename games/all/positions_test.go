package all

import (
	"bytes"
	"errors"
	"strings"
	"testing"

	"hintline/games"
	"hintline/internal/testkit/conformance"
	"hintline/solvers"
)

func mustRead(t *testing.T, game, input string, options games.Options) games.Request {
	t.Helper()
	req, err := Games.Find(game).Read(input, options)
	if err != nil {
		t.Fatalf("%q: %v", input, err)
	}
	return req
}

func TestFiguresAreWhatIsLeft(t *testing.T) {
	for _, c := range []struct{ game, input, moves, want string }{
		{"megaman", "x.2.x", "W R2", "1 second and 1 jump to go"},
		{"heatmap", "reksio", "1 3", "10 clicks to go"},
	} {
		req := mustRead(t, c.game, c.input, games.Options{"moves": c.moves})
		answer, err := req.Solve(t.Context())
		if got := req.View(answer).Figures; err != nil || !strings.Contains(got, c.want) {
			t.Errorf("%s: got %q, %v; want %q", c.game, got, err, c.want)
		}
	}
}

func TestAHeatMapMarksTheClicksMade(t *testing.T) {
	var pictures [][]byte
	for _, moves := range []string{"1", "3"} {
		req := mustRead(t, "heatmap", "reksio", games.Options{"moves": moves})
		answer := conformance.Solve(t, req)
		answer.Outcome = games.SolvedBy(games.Solution{"7"})
		picture, err := conformance.Runner.Draw(t.Context(), req, answer)
		if pictures = append(pictures, picture.Data); err != nil {
			t.Fatal(err)
		}
	}
	if bytes.Equal(pictures[0], pictures[1]) {
		t.Error("the picture is the same whichever region was clicked")
	}
}

func TestFlightsAreSpelledWhereTheyAre(t *testing.T) {
	req := mustRead(t, "wingboots", "1 6-7 7 8-9", nil)
	if got := req.Spell([]games.Move{"6.0"}, []games.Move{"7.0", "8.0", "9.0"}); got != "7.0 fly 8.0 9.0" {
		t.Errorf("got %q", got)
	}
}

func TestPelletsAreLimitedAndNoGuessIsFree(t *testing.T) {
	runner, req := games.NewRunner(games.RunnerConfig{}), mustRead(t, "zombies", ".. .. 0 0 4", nil) // par is 0 0
	play := func(typed string) (games.Position, error) {
		moves, _ := req.Game.ReadMoves(typed)
		return runner.Play(t.Context(), req, moves)
	}
	if at, err := play("1"); err != nil || !strings.Contains(at.Remark, "4 pellets left") || !strings.Contains(req.Goal(), "par + 3") {
		t.Errorf("the limit is not told: %q, %v", at.Remark, err)
	}
	_, right := play("0 0 9")
	if _, wrong := play("1 1 9"); right == nil || wrong == nil || right.Error() != wrong.Error() {
		t.Errorf("a right guess got %v, and a wrong one %v", right, wrong)
	}
	if at, err := play("1×9"); err != nil || at.Status != solvers.Lost || len(at.Moves) != 5 {
		t.Errorf("a wrong guess with moves to spare must be played: %+v, %v", at, err)
	}
	if _, err := play("0 0 1"); !errors.Is(err, games.ErrAfterWin) {
		t.Errorf("after the win: %v", err)
	}
}

func TestAPuzzleHasOneIdentity(t *testing.T) {
	type options = games.Options
	seen := map[string]int{}
	for puzzle, variants := range [][]games.Request{
		{
			mustRead(t, "icemaze", "S.B. .#.F", nil),
			mustRead(t, "icemaze", "S.B. .#.F", options{"from": "B1", "to": "A2", "breaks": "3"}),
			mustRead(t, "icemaze", "S.~. .#.F", nil), // From here, with the boulder broken
			mustRead(t, "icemaze", "####### ##S.B.# ##.#.F# #######", nil),
		},
		{mustRead(t, "icemaze", "S.B. #..F", nil)},
		{mustRead(t, "wingboots", "1 6-8 9", nil), mustRead(t, "wingboots", "3 6-8 9", nil)},
		{mustRead(t, "heatmap", "1: 2; 2: 1", nil), mustRead(t, "heatmap", "1: 2\n2: 1\nat: 1 5 5", options{"moves": "1"})},
		{mustRead(t, "megaman", "x.2.x", nil), mustRead(t, "megaman", "x.2.x", options{"moves": "W", "seconds": "true"})},
	} {
		for i, req := range variants {
			if first, known := seen[req.Identity()]; known != (i > 0) || known && first != puzzle {
				t.Errorf("%q is counted wrongly", req.Text())
			}
			seen[req.Identity()] = puzzle
		}
	}
}

func TestHardnessIsTheLengthOfTheSolution(t *testing.T) {
	for input, want := range map[string]int64{"SF##### #######": 1, "S~~F": 3, "S#F": 0} {
		req := mustRead(t, "icemaze", input, nil)
		if answer, err := req.Solve(t.Context()); err != nil || answer.Hardness().Value != want {
			t.Errorf("%s: got %v, %v; want %d", input, answer.Hardness(), err, want)
		}
	}
}
