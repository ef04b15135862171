//go:build unported

package icemaze

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hintline/games"
	"hintline/solvers"
)

func read(t testing.TB, input string) games.Puzzle {
	t.Helper()
	request, err := Game.Read(input, nil)
	if err != nil {
		t.Fatalf("%q: %v", input, err)
	}
	return request.Puzzle
}

func randomMaze(random *rand.Rand) (m plainMaze, s plainState, input string) {
	width, height := 2+random.IntN(7), 1+random.IntN(8)
	m = plainMaze{width, height, random.IntN(height), random.IntN(width), random.IntN(5)}
	s = plainState{row: random.IntN(height), column: random.IntN(width)}
	cells := make([]byte, width*height)
	for i := range cells {
		cells[i] = "0000000001234444"[random.IntN(16)]
	}
	cells[s.row*width+s.column], cells[m.targetRow*width+m.targetColumn] = "02"[random.IntN(2)], "02"[random.IntN(2)]
	s.cells = string(cells)
	input = fmt.Sprintf("%d %d\n%d %d\n%d\n", s.row, s.column, m.targetRow, m.targetColumn, m.breaks)
	for row := range height {
		input += strings.Join(strings.Split(s.cells[row*width:][:width], ""), " ") + "\n"
	}
	return m, s, input
}

func TestSolveAgreesWithBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 4000 {
		m, s, input := randomMaze(random)
		var job games.Job
		for range random.IntN(4) {
			arrow := arrows[random.IntN(4)]
			if to, ok := m.move(s, arrow); ok && !m.won(s) {
				s, job.Moves = to, append(job.Moves, arrow)
			}
		}
		puzzle := read(t, read(t, input).Text())
		answer, err := puzzle.Solve(t.Context(), job)
		if err != nil {
			t.Fatal(err)
		}
		want, broken := m.solve(s)
		if got := puzzle.Print(job, answer); got != want || answer.Figures[breaksName] != int64(broken) {
			t.Fatalf("%safter %v: got %q %v, want %q with %d breaks", input, job.Moves, got, answer.Figures, want, broken)
		}
	}
}

// Here breaks are scarce and worth much, so the bounds that price them come into play.
func TestPruningAgreesWithBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for seed := range uint64(900) {
		tileAt := scattered(seed, random.IntN(15), random.IntN(30), random.IntN(8), 15+random.IntN(30))
		if seed%3 == 0 {
			rows, columns := random.IntN(7), random.IntN(7)
			tileAt = func(row, column int) tile { return tiled(row+rows, column+columns) }
		}
		input := cornerToCorner(6+random.IntN(8), random.IntN(4), tileAt)
		m, job := read(t, input).(*maze), games.Job{Budget: solvers.NewBudget(solvers.SolveMemory)}
		answer, err := m.Solve(t.Context(), job)
		if err != nil {
			t.Fatal(err)
		}
		plain, start := plainOf(m)
		want, broken := plain.solve(start)
		if got := m.Print(job, answer); got != want || answer.Figures[breaksName] != int64(broken) {
			t.Fatalf("%sgot %q %v, want %q with %d breaks", input, got, answer.Figures, want, broken)
		}
		if job.Budget.Charge(solvers.SolveMemory) != nil || job.Budget.Charge(1) == nil {
			t.Fatalf("%sthe budget was not refunded exactly", input)
		}
	}
}

func TestSliderAgreesWithTheRules(t *testing.T) {
	for side := 2; side < 140; side += 7 {
		m := read(t, cornerToCorner(side, 0, scattered(uint64(side), 1, 1, 1, 1))).(*maze)
		slides, err := newSlider(&m.grid, nil)
		if err != nil {
			t.Fatal(err)
		}
		for i := range side * side {
			cell, ends := m.cell(i/side, i%side), [directions]int32{}
			slides.ends(cell, &ends)
			for d, got := range ends {
				want, result := m.move(cell, direction(d), false)
				if result == fell {
					want = cell
				}
				if got != want {
					t.Fatalf("side %d: %s from %s ends on %s, want %s", side, arrows[d], m.label(cell), m.label(got), m.label(want))
				}
			}
		}
	}
}

func TestSolveStops(t *testing.T) {
	puzzle := read(t, Game.Example)
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := puzzle.Solve(cancelled, games.Job{}); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: %v", err)
	}
	if _, err := puzzle.Solve(t.Context(), games.Job{Budget: solvers.NewBudget(500)}); !errors.Is(err, solvers.ErrOutOfMemory) {
		t.Errorf("small budget: %v", err)
	}
	for want, moves := range map[string][]games.Move{
		`move 1, "←", is blocked`: {"←"}, `move 2, "→", loses. You fell into the hole`: {"↓", "→"}, `move 1, "x", is not`: {"x"},
	} {
		if _, err := puzzle.Solve(t.Context(), games.Job{Moves: moves}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: got %v, want %q", moves, err, want)
		}
	}
}

func TestDescribe(t *testing.T) {
	puzzle := read(t, Game.Example)
	answer, err := puzzle.Solve(t.Context(), games.Job{})
	want := games.Description{
		Headline: "→ ↓×2 →",
		Figures:  "Proven best: 4 moves, 1 boulder broken.",
		Details:  []string{"From A1 to E4."},
		Diagram:  "S - v # .\n. . * . .\n. H | . #\n# . > - F\nS to F by > < v ^, * = break",
	}
	if got := puzzle.Describe(games.Job{}, answer); err != nil || !cmp.Equal(got, want) {
		t.Errorf("got %q, %v", got, err)
	}
}
