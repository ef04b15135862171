package megaman

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"hintline/solvers"
)

func TestAgainstPlainSearch(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for i := range 600 {
		length, kinds := random.IntN(16), "xx..12345"
		if i%20 == 0 {
			length, kinds = 60+random.IntN(90), "xxxxx1122345" // takes more than a period
		}
		row := "x"
		for range length {
			row += string(kinds[random.IntN(len(kinds))])
		}
		level := Level(row + "x")
		var from State
		for range i % 3 * length {
			next, err := level.Apply(from, Left2+Move(random.IntN(5)))
			if err == nil && level.Status(from) == solvers.Playing && level.Status(next) != solvers.Lost {
				from = next
			}
		}
		want, farthest := plainSolve(string(level), from.Square, from.Second)
		got, err := SolveFrom(t.Context(), level, from)
		if err != nil || got.Across != (want != nil) || got.Farthest != farthest {
			t.Fatalf("%s from %+v: got %+v, %v; want %v, as far as %d", level, from, got, err, want, farthest)
		}
		s := from
		for i, move := range got.Moves {
			if s, err = level.Apply(s, move); err != nil || s.Square != want.squares[i+1] {
				t.Fatalf("%s from %+v: got %+v, %v; want %v", level, from, got, err, want)
			}
		}
		if got.Across && (level.Status(s) != solvers.Won || got.Seconds != s.Second || got.Jumps != s.Jumps) {
			t.Fatalf("%s from %+v: %+v ends at %+v", level, from, got, s)
		}
	}
}

func TestOnlyALevelIsSolved(t *testing.T) {
	for text, want := range map[string]string{
		"": "must begin", "X.x": `column 1: "X" is not a square`, "x.x\n": `column 4: "\n"`, "x.": "column 2: a level must end",
		"x": "at least 2", strings.Repeat("x", MaxSquares+1): "at most",
	} {
		_, err := Solve(t.Context(), Level(text))
		if !errors.As(err, new(*solvers.InputError)) || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20q: got %v, want %q", text, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("x.2.x")
	f.Fuzz(func(t *testing.T, text string) {
		if level, err := Parse(text); err == nil {
			if _, err := Solve(t.Context(), level); err != nil || level.String() != text {
				t.Errorf("%q: %v", text, err)
			}
		}
	})
}
