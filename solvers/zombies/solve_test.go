package zombies

import (
	"encoding/json"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"hintline/internal/testkit/conformance"
	"hintline/solvers"
)

func mustNew(t testing.TB, rows []string, zombies []Zombie) *Lawn {
	t.Helper()
	lawn, err := New(rows, zombies)
	if err != nil {
		t.Fatal(err)
	}
	return lawn
}

func randomRows(random *rand.Rand, width, height int, kinds string) (rows []string) {
	for range height {
		cells := make([]byte, width)
		for c := range cells {
			cells[c] = kinds[random.IntN(len(kinds))]
		}
		rows = append(rows, string(cells))
	}
	return rows
}

func TestAgainstPelletByPellet(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for round := range 1500 {
		height, width := 1+random.IntN(6), 1+random.IntN(12)
		if round%10 == 0 {
			width += 60 + random.IntN(80)
		}
		var zombies []Zombie
		var added []int
		addedByRow := make([]int64, height)
		for r := range height {
			if random.IntN(3) == 0 {
				addedByRow[r], added = 1, append(added, r)
			}
			for move := range int64(8) {
				if random.IntN(3) == 0 {
					zombies = append(zombies, Zombie{move, int64(r), 1 + random.Int64N(int64(2+width*width/5))})
				}
			}
		}
		lawn := mustNew(t, randomRows(random, width, height, "....SSS012"), zombies)
		got, err := Solve(t.Context(), lawn, added...)
		if want := plainBreach(lawn.rows, zombies, addedByRow); err != nil || got.Holds != (want < 0) || got.Breach != max(want, 0) {
			t.Fatalf("%s with %v: got %v, %v; want %d", lawn, added, got, err, want)
		}
	}
}

func TestTraceAgreesWithPlainPlay(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 300 {
		width, height := 1+random.IntN(7), 1+random.IntN(4)
		var zombies []Zombie
		for move := random.Int64N(3); len(zombies) < 5; move += 1 + random.Int64N(6) {
			zombies = append(zombies, Zombie{move, random.Int64N(int64(height)), 1 + random.Int64N(12)})
		}
		lawn := mustNew(t, randomRows(random, width, height, "...SS12"), zombies)
		frames := map[int64]Frame{}
		for frame, err := range Trace(t.Context(), lawn) {
			if err != nil {
				t.Fatal(err)
			}
			frames[frame.Move] = frame.Clone()
		}
		latest, move := lawn.Start(), int64(0)
		plainPlay(lawn.rows, zombies, make([]int64, height), func(cells [][]byte, health [][]int64) {
			if frame, found := frames[move]; found {
				latest = frame
			}
			for r, row := range lawn.rows {
				got := make([]int64, width)
				for _, z := range frames[move].Zombies {
					if int(z.Row) == r {
						got[latest.Column(z)] = z.Health
					}
				}
				if intact := latest.Intact[r]; !slices.Equal(got, health[r]) || row[:intact]+strings.Repeat(".", width-intact) != string(cells[r]) {
					t.Fatalf("%s, move %d: got %+v; want %s and %v in row %d", lawn, move, latest, cells[r], health[r], r)
				}
			}
			delete(frames, move)
			move++
		})
		if len(frames) > 0 {
			t.Fatalf("%s: these frames come after the end: %v", lawn, frames)
		}
	}
}

func TestFewestPelletsAgreesWithTryingAll(t *testing.T) {
	const limit = 6
	random := rand.New(rand.NewPCG(3, 4))
	for range 100 {
		var cells []string
		var zombies []Zombie
		for row := range int64(3) {
			cells = append(cells, []string{"S....", "1.S..", "..2.."}[random.IntN(3)])
			zombies = append(zombies, Zombie{row * 2, row, 1 + random.Int64N(22)})
		}
		want := int64(limit + 1)
		for i := range int64(7 * 7 * 7) {
			if added := []int64{i % 7, i / 7 % 7, i / 49}; plainBreach(cells, zombies, added) < 0 {
				want = min(want, added[0]+added[1]+added[2])
			}
		}
		lawn := mustNew(t, cells, zombies)
		rows, found, err := FewestPellets(t.Context(), lawn, limit)
		if outcome, _ := Solve(t.Context(), lawn, rows...); err != nil || found != (want <= limit) || found != outcome.Holds || found && int64(len(rows)) != want {
			t.Fatalf("%s: got %v, %v, %v; want %d", lawn, rows, found, err, want)
		}
	}
}

func TestRefusals(t *testing.T) {
	for text, want := range map[string]string{
		``: "is JSON", `{"lawn":["1."]}`: "is JSON", `{"zombies":[]}`: "1 to 200 rows",
		`{"lawn":["1.","1"],"zombies":[]}`: "line 2: the rows", `{"lawn":["1 1"],"zombies":[]}`: "line 1: the rows",
		`{"lawn":["1."],"zombies":[[0,0]]}`: "three numbers", `{"lawn":["1."],"zombies":[[null,0,1]]}`: "three numbers",
		`{"lawn":["1."],"zombies":[[-1,0,1]]}`: "negative", `{"lawn":["1."],"zombies":[[0,0,1],[0,0,2]]}`: "line 3: two zombies",
	} {
		if _, err := Parse(text); !errors.As(err, new(*solvers.InputError)) || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
	if _, err := Solve(t.Context(), mustNew(t, []string{"1."}, nil), 1); !errors.As(err, new(*solvers.InputError)) {
		t.Errorf("a pellet in a row that is not there: got %v", err)
	}
}

func FuzzParse(f *testing.F) {
	f.Add(`{"lawn":["2..","S.."],"zombies":[[0,1,5]]}`)
	f.Fuzz(func(t *testing.T, text string) {
		lawn, err := Parse(text)
		if err != nil {
			return
		}
		if again, err := Parse(lawn.String()); err != nil || again.String() != lawn.String() {
			t.Errorf("%s reads back as %v, %v", lawn, again, err)
		}
		if _, err := Solve(t.Context(), lawn); err != nil {
			t.Errorf("%s: %v", lawn, err)
		}
	})
}

func BenchmarkBaseline(b *testing.B) {
	for _, name := range []string{"zombies-25-waves-16", "zombies-25-waves-160", "zombies-100-waves-100"} {
		b.Run(name, func(b *testing.B) {
			input := strings.ReplaceAll(compact(b, conformance.Reference(b, name+".json")), " ", ".")
			for b.Loop() {
				lawn, err := Parse(input)
				if err != nil {
					b.Fatal(err)
				}
				if breach := plainBreach(lawn.rows, lawn.zombies, make([]int64, len(lawn.rows))); breach >= 0 {
					b.Fatalf("the lawn fell on move %d", breach)
				}
			}
		})
	}
}

// compact leaves spaces only inside the strings of JSON, where they are empty cells.
func compact(b *testing.B, input string) string {
	out, err := json.Marshal(json.RawMessage(input))
	if err != nil {
		b.Fatal(err)
	}
	return string(out)
}
