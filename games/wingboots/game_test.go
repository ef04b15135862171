package wingboots

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"hintline/games"
	"hintline/internal/testkit/conformance"
)

const canonical = "0 2.0-5.0 3.1 5.0"

var forms = []string{
	canonical, "0 2-5 3.1", "0\r\n3.1\r\n\r\n2–5 2-5", `"0","2-5","3.1",,`, "Act 1\n0 2-5 3.1\nthanks!",
	"python3 main.py 0 2-5 3.1", "echo 0 2-5 3.1 | ./a.out", `solve("0 2-5 3.1")`, "charges: 0\n2-5 3.1", "Wing Boots 0 2-5 3.1",
}

var mistakes = [][2]string{
	{"1 5-2", `line 1, column 5: in "5-2", a link must go to a higher floor`},
	{"1\n5-5.1", "line 2, column 3"},
	{"1 5-", "column 5"},
	{"1 5.1.2", "column 6"},
	{"2 charges\n1 2-5", "line 2, column 1"},
	{"1001 2-5", "at most 1,000"},
	{"1 2-99999999999999999999", "at most 1,000,000"},
	{"hello there", "no preset matches"},
	{grid(1, 5001, 1, 0), "limit of 5,000"},
	{grid(1, 2, 448, 448), "limit of 200,000"},
}

var illegal = map[string]string{"4": "not one of the elites", "2 2": "higher floor", "2 3.1": `move 2, "3.1", needs a charge`}

var descriptions = map[string]games.Description{
	"1 2-5 6.1": {Headline: "2.0 → 5.0 → jump to 6.1 (1 charge)", Figures: "Proven best: 3 elites, using 1 charge. In all, 1 option."},
	"3":         {Headline: "No elites ahead", Figures: "Proven best: 0 elites, using 0 charges. In all, 1 option."},
}

// grid links each elite to the first few nodes of the next floor.
func grid(charges, floors, nodes, links int) string {
	out := []byte(strconv.Itoa(charges))
	for floor := range floors {
		for node := range nodes {
			out = eliteAt(floor, node).appendTo(append(out, ' '))
			for to := 0; to < links && floor+1 < floors; to++ {
				out = eliteAt(floor+1, to).appendTo(append(out, '-'))
			}
		}
	}
	return string(out)
}

func large() string { return grid(1000, 1250, 4, 2) }

func TestAgainstPlainSearch(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 3000 {
		input := strconv.Itoa(random.IntN(5))
		for range random.IntN(9) {
			floor := random.IntN(5)
			input += fmt.Sprintf(" %d.%d", floor, random.IntN(2))
			for range random.IntN(4) {
				input += fmt.Sprintf("-%d.%d", floor+1+random.IntN(3), random.IntN(2))
			}
		}
		a := read(t, input).(*act)
		if again := read(t, a.Text()).Text(); again != a.Text() {
			t.Fatalf("%q reads back as %q", a.Text(), again)
		}
		var start plainRoute
		for range random.IntN(3) {
			if steps := plainSteps(a, start); len(steps) > 0 {
				start = steps[random.IntN(min(3, len(steps)))]
			}
		}
		want, job := plainOptions(a, start), games.Job{Moves: start.moves(a), Keep: 1 << 20}
		got, err := a.Solve(t.Context(), job)
		same := slices.EqualFunc(got.Solutions, want, func(s games.Solution, r plainRoute) bool {
			end, err := games.Replay(t.Context(), a.anyRoute(), r.moves(a))
			return err == nil && end.used == r.used && slices.Equal(slices.Concat(job.Moves, s), r.moves(a))
		})
		if err != nil || !same || got.Total != strconv.Itoa(len(want)) ||
			got.Figures[elitesName] != int64(len(want[0].elites)) || got.Figures[usedName] != int64(want[0].used) {
			t.Fatalf("%q after %v: got %v, %v; want %v", input, job.Moves, got, err, want)
		}
	}
}

func TestHugeCount(t *testing.T) {
	puzzle := read(t, grid(200, 200, 3, 1))
	got, err := puzzle.Solve(t.Context(), games.Job{Keep: 1})
	if want := new(big.Int).Exp(big.NewInt(3), big.NewInt(200), nil).String(); err != nil || got.Total != want {
		t.Errorf("got %s, %v; want %s", got.Total, err, want)
	}
	if figures := puzzle.Describe(games.Job{}, got).Figures; !strings.HasSuffix(figures, ". In all, about 2.7 × 10^95 options.") {
		t.Errorf("described as %q", figures)
	}
}

func TestChargesOptionAndPrinting(t *testing.T) {
	req, err := Game.Read("0 2 3.1", games.Options{chargesName: "1"})
	if err != nil {
		t.Fatal(err)
	}
	a := req.Puzzle.(games.Old).OldPuzzle.(*act)
	answer, err := a.Solve(t.Context(), req.Job)
	if err != nil {
		t.Fatal(err)
	}
	const want = "1 options found with 2 elites.\nOption 1:\n\tFloor 2, Node 0 (0 wingboots used)\n" +
		"\tJump prior to Floor 3, Node 1 (1 wingboots used)\n"
	if got := a.PrintSolution([]byte(a.Print(req.Job, answer)), req.Job, 1, answer.Solutions[0]); string(got) != want {
		t.Errorf("got %q", got)
	}
}

func read(t testing.TB, input string) games.OldPuzzle {
	t.Helper()
	req, err := Game.Read(input, nil)
	if err != nil {
		t.Fatalf("%.80q: %v", input, err)
	}
	return req.Puzzle.(games.Old).OldPuzzle
}

func TestCases(t *testing.T) {
	conformance.Cases{
		Canonical: canonical, Forms: forms, Mistakes: mistakes, IllegalMoves: illegal, Descriptions: descriptions, Large: large(),
	}.Check(t, Game)
}
