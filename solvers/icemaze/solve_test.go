package icemaze

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"hintline/solvers"
)

const example = "breaks: 1\nstart: 0 0\nfinish: 3 4\n~..#.\n..B..\n.H..#\n#...~\n"

func randomMaze(random *rand.Rand) Maze {
	m := Maze{Grid: NewGrid(2+random.IntN(7), 1+random.IntN(8)), Breaks: random.IntN(5)}
	for row := range m.height {
		for column := range m.width {
			m.Row(row)[column] = Tile("0000000001234444"[random.IntN(16)] - '0')
		}
	}
	for _, end := range []*solvers.Cell{&m.Start, &m.Finish} {
		*end = solvers.Cell{Row: random.IntN(m.height), Column: random.IntN(m.width)}
		m.Row(end.Row)[end.Column] = []Tile{Ice, Land}[random.IntN(2)]
	}
	return m
}

// printed writes a route as the plain solver does.
func printed(route Route) (out string) {
	if !route.Found {
		return "no\n"
	}
	for _, move := range route.Moves {
		out += move.String() + "\n"
	}
	return out
}

func TestSolveAgreesWithBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 4000 {
		made := randomMaze(random)
		m, err := Parse(made.String())
		if err != nil {
			t.Fatal(made, err)
		}
		plain, s := plainOf(made)
		from := State{At: m.Start}
		for range random.IntN(4) {
			move := solvers.Direction(random.IntN(4))
			next, err := m.Apply(from, move)
			to, ok := plain.move(s, move.String())
			if ok != (err == nil && m.Status(next) != solvers.Lost) {
				t.Fatalf("%sfrom %v, %s leads to %v, %v", m, from, move, next, err)
			}
			if ok && !plain.won(s) {
				s, from = to, next
			}
		}
		route, err := SolveFrom(t.Context(), m, from)
		want, broken := plain.solve(s)
		if err != nil || printed(route) != want || route.Found && len(from.Broken)+route.Breaks != broken {
			t.Fatalf("%sfrom %v: got %v, %v; want %q with %d breaks", m, from, route, err, want, broken)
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
			tileAt = func(row, column int) Tile { return tiled(row+rows, column+columns) }
		}
		m, budget := cornerToCorner(6+random.IntN(8), random.IntN(4), tileAt), solvers.NewBudget(solvers.SolveMemory)
		route, err := Solve(solvers.WithBudget(t.Context(), budget), m)
		plain, start := plainOf(m)
		if want, broken := plain.solve(start); err != nil || printed(route) != want || route.Breaks != broken {
			t.Fatalf("%sgot %v, %v; want %q with %d breaks", m, route, err, want, broken)
		}
		if budget.Charge(solvers.SolveMemory) != nil || budget.Charge(1) == nil {
			t.Fatalf("%sthe budget was not refunded exactly", m)
		}
	}
}

func TestSlideTableAgreesWithTheRules(t *testing.T) {
	for side := 2; side < 140; side += 7 {
		m := cornerToCorner(side, 0, scattered(uint64(side), 1, 1, 1, 1))
		slides, err := newSlideTable(m.Grid, nil)
		if err != nil {
			t.Fatal(err)
		}
		for i := range side * side {
			from, ends := State{At: solvers.Cell{Row: i / side, Column: i % side}}, [solvers.Directions]int32{}
			slides.ends(m.index(from.At), &ends)
			for d := range solvers.Directions {
				want, _ := m.Apply(from, d)
				if m.Status(want) == solvers.Lost {
					want = from
				}
				if got := m.cell(ends[d]); got != want.At && m.Status(from) != solvers.Lost {
					t.Fatalf("side %d: %s from %s ends on %s, want %s", side, d, from.At, got, want.At)
				}
			}
		}
	}
}

func TestSolveStops(t *testing.T) {
	m, _ := Parse(example)
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Solve(cancelled, m); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: %v", err)
	}
	if _, err := Solve(solvers.WithBudget(t.Context(), solvers.NewBudget(500)), m); !errors.Is(err, solvers.ErrOutOfMemory) {
		t.Errorf("small budget: %v", err)
	}
	if route, err := SolveFrom(t.Context(), m, State{At: solvers.Cell{Row: 2, Column: 1}}); err != nil || route.Found {
		t.Errorf("from a hole: %v, %v", route, err)
	}
	if _, err := Solve(t.Context(), Maze{}); !errors.As(err, new(*solvers.InputError)) {
		t.Errorf("the zero maze: %v", err)
	}
}

func TestExplanationsAgreeWithBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for explained := 0; explained < 150; {
		m := randomMaze(random)
		plain, start := plainOf(m)
		if route, _ := plain.solve(start); route != "no\n" || m.Count(Boulder) > 7 {
			continue
		}
		explained++
		cells, err := RestingCells(t.Context(), m)
		if err != nil {
			t.Fatal(err)
		}
		for i := range start.cells {
			to, cell := plain, solvers.Cell{Row: i / m.width, Column: i % m.width}
			to.targetRow, to.targetColumn = cell.Row, cell.Column
			if route, _ := to.solve(start); (route != "no\n") != slices.Contains(slices.Collect(cells), cell) {
				t.Fatalf("%s%s is wrong", m, cell)
			}
		}
		want := 0
		for plain.breaks = m.Count(Boulder); plain.breaks > 0; plain.breaks-- {
			if route, _ := plain.solve(start); route != "no\n" {
				want = plain.breaks
			}
		}
		if got, found, err := FewestBreaks(t.Context(), m); err != nil || got != want || found != (want > 0) {
			t.Fatalf("%sgot %d, %v, %v; want %d", m, got, found, err, want)
		}
	}
}

func TestParseTakesOnlyTheCanonicalText(t *testing.T) {
	for _, c := range [][3]string{
		{"breaks: 1\n", "", "must begin"}, {": 1", ": 01", "must begin"}, {"\n", "\r\n", "must begin"},
		{": 1", ": 1001", "1,000 breaks"}, {"3 4", "3 5", "ice or land"}, {"0 0", "-1 0", "ice or land"}, {"0 0", "2 1", "ice or land"},
		{"#...~\n", "#...~", "line end"}, {"~..#.", strings.Repeat(".", MaxSide+1), "2,000"},
		{"..B..", "..b..", "line 5, column 3"}, {"..B..", "..B.", "line 5, column 5"}, {"..B..", "..B....", "line 5, column 6"},
	} {
		_, err := Parse(strings.Replace(example, c[0], c[1], 1))
		if !errors.As(err, new(*solvers.InputError)) || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%.20q: got %v, want %q", c[1], err, c[2])
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(example)
	f.Fuzz(func(t *testing.T, text string) {
		if m, err := Parse(text); err == nil {
			if _, err := Solve(t.Context(), m); err != nil || m.String() != text {
				t.Errorf("%q: %v", text, err)
			}
		}
	})
}

// A bound that is too high prunes a best route only now and then, so the bounds are checked on their own.
func TestLowerBoundsNeverOverestimate(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 0))
	for range 100 {
		m := randomMaze(random)
		budget := solvers.BudgetOf(t.Context())
		s, _ := newSearch(m, m.index(m.Finish), budget)
		s.flags, _ = cellFlags(m.Grid, budget)
		for _, prices := range []pricing{movesOnly, breaksFirst, {4, 24}} {
			if err := s.addBound(t.Context(), prices); err != nil {
				t.Fatal(err)
			}
		}
		plain, _ := plainOf(m)
		for i := range m.Width() * m.Height() {
			if m.Start = (solvers.Cell{Row: i / m.Width(), Column: i % m.Width()}); !m.At(m.Start).CanStand() {
				continue
			}
			_, from := plainOf(m)
			route, _ := plain.solve(from)
			if moves, bound := countArrows(route), s.movesLeft(m.index(m.Start), m.Breaks); moves > 0 && bound > moves {
				t.Fatalf("the bound is %d, but %d moves solve\n%s", bound, moves, m)
			}
		}
	}
}

func countArrows(route string) (n int) {
	for _, arrow := range "→←↓↑" {
		n += strings.Count(route, string(arrow))
	}
	return n
}
