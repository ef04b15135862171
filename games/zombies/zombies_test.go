package zombies

import (
	"context"
	"errors"
	"strings"
	"testing"

	"hintline/games"
	"hintline/games/internal/input"
	"hintline/internal/testkit/conformance"
)

func TestForms(t *testing.T) {
	const want = `{"lawn":["3.S.","1..."],"zombies":[[0,1,14],[1,0,20]]}`
	for _, input := range []string{
		want,
		"My lawn\n3.s.\n1...\n\n1,0,20\n0;1;14\nThanks!",
		"3.S. 1... 0 1 14 1 0 20",
		`solve("3.S.\n1...\n0 1 14\n1 0 20")`,
		"echo '" + want + "' | ./a.out",
		"zombies = ((0, 1, 14), (1, 0, 20),) # it's [1]\nlawn = ('3 S ', '1   ')",
		`lawn := []string{"3 S ", "1   "}; z := [][3]int{{0, 1, 14}, /* 2 */ {1, 0, 20}}`,
		`let l: [&str; 2] = [String::from("3 S "), "1   ".to_string()]; assert_eq!(f(&l, &vec![vec![0,1,14], vec![1,0,20]]), Some(4));`,
		`assertEquals(4, f(new String[]{"3 S ", "1   "}, new int[][]{new int[]{0,1,14}, {1,0,20}}));`,
		`vector<string> l{"3 S ", "1   "}; int z[2][3] = {{0,1,14}, {1,0,20}};`,
		`f(arrayOf("3 S ", "1   "), arrayOf(intArrayOf(0,1,14), intArrayOf(1,0,20)))`,
	} {
		if got := conformance.Read(t, Game, input, nil).Text(); got != want || !hasShape(input) {
			t.Errorf("%s: got %s, fits %v", input, got, hasShape(input))
		}
	}
}

func TestErrors(t *testing.T) {
	for input, want := range map[string]string{
		"1..\n1.?\n0 0 1":                "line 2, column 3: \"?\"",
		"1..\n1.\n0 0 1":                 "line 2, column 1: this row has 2",
		"1..\n0 1 1":                     "line 2, column 1: this zombie is in row 1",
		"1..\n0 0 1\n0 0 2":              "line 3, column 1: two zombies",
		"1..\n0 0 99999999999999999999":  "10^12",
		`["1 "] [[0,0,-1]]`:              "column 9: \"[0,0,-1]\" is not a zombie",
		`["1 "] [[0,0,1]`:                "never closed",
		`["1 "] [["n/a",0,9],[1,0,1]]`:   "column 9: something in this list is not a zombie",
		`["1 "] [[1,0,1],[a,b,c]]`:       "column 17: something in this list is not a zombie",
		`["1 "] [[1,0,1],[0,(0),9]]`:     "column 17: something in this list is not a zombie",
		`["1 "] [[1,0,1],"0 0 9"]`:       "something in this list is not a zombie",
		`["1 "] [["0","0","9"]]`:         "in quotes",
		`["1 "]`:                         "no list of zombies",
		strings.Repeat("1.\n", 201):      "limit of 200 × 200",
		strings.Repeat(".", 201) + "\n.": "limit of 200 × 200",
	} {
		if _, _, err := read(document(input), nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", input, err, want)
		}
	}
}

func TestSolveEnds(t *testing.T) {
	req := conformance.Read(t, Game, Game.Example, nil)
	if answer := conformance.Solve(t, req); !answer.Solved {
		t.Errorf("example: %v", answer)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := req.Solve(ctx); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: %v", err)
	}
	req.Job.Moves = []games.Move{"3"}
	if _, err := req.Solve(t.Context()); err == nil {
		t.Error("a pellet was added to a row that is not there")
	}
}

// The lawn's par is 3, so pellets beyond 6 show that the par given was used and none was searched for.
func TestAPressUsesTheParThatIsKnown(t *testing.T) {
	req := conformance.Read(t, Game, "1... .... 0 0 9 0 1 3", nil)
	for par, want := range map[int]string{0: "5 pellets left", 3: "5 pellets left", 6: "8 pellets left"} {
		req.Job.Par = par
		if at, err := conformance.Runner.Play(t.Context(), req, []games.Move{"1"}); err != nil || !strings.Contains(at.Remark, want) {
			t.Errorf("with par %d: got %+v, %v; want %q", par, at, err, want)
		}
	}
}

func document(text string) *input.Document { return &input.Document{Text: text} }
