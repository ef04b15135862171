package zombies

import (
	"context"
	"errors"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"hintline/games"
)

func mustParse(t *testing.T, input string) games.OldPuzzle {
	t.Helper()
	var none games.Options
	p, err := parse(input, none)
	if err != nil {
		t.Fatalf("%s: %v", input, err)
	}
	return p
}

func TestAgainstPelletByPellet(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for round := range 1500 {
		height, width := 1+random.IntN(6), 1+random.IntN(12)
		if round%10 == 0 {
			width += 60 + random.IntN(80)
		}
		var p puzzle
		var job games.Job
		added := make([]int64, height)
		for r := range height {
			cells := make([]byte, width)
			for c := range cells {
				cells[c] = "....SSS012"[random.IntN(10)]
			}
			p.lawn = append(p.lawn, string(cells))
			if random.IntN(3) == 0 {
				added[r]++
				job.Moves = append(job.Moves, games.Move(strconv.Itoa(r)))
			}
			for move := range int64(8) {
				if random.IntN(3) == 0 {
					p.zombies = append(p.zombies, zombie{move, int64(r), 1 + random.Int64N(int64(2+width*width/5))})
				}
			}
		}
		answer, err := mustParse(t, p.canonical()).Solve(t.Context(), job)
		want := plainBreach(p.lawn, p.zombies, added)
		if err != nil || answer.Solved != (want < 0) || answer.Figures[breachName] != max(want, 0) {
			t.Fatalf("%s with %v: got %v, %v; want %d", p.canonical(), job.Moves, answer, err, want)
		}
	}
}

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
		if got := mustParse(t, input).Text(); got != want || !fits(input) {
			t.Errorf("%s: got %s, fits %v", input, got, fits(input))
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
		strings.Repeat("1.\n", 201):      "too many rows",
		strings.Repeat(".", 201) + "\n.": "from 1 to 200",
	} {
		var none games.Options
		if _, err := parse(input, none); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", input, err, want)
		}
	}
}

func TestSolveEnds(t *testing.T) {
	p := mustParse(t, Game.Example)
	if answer, err := p.Solve(t.Context(), games.Job{}); err != nil || !answer.Solved {
		t.Errorf("example: %v, %v", answer, err)
	}
	if _, err := p.Solve(t.Context(), games.Job{Moves: []games.Move{"3"}}); err == nil {
		t.Error("a pellet was added to a row that is not there")
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := p.Solve(ctx, games.Job{}); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: %v", err)
	}
}
