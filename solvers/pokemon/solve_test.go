package pokemon

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"hintline/solvers"
)

func solve(t testing.TB, puzzle *Puzzle) Route {
	t.Helper()
	route, err := Solve(t.Context(), puzzle)
	if err != nil {
		t.Fatal(err)
	}
	return route
}

func within(ctx context.Context, bytes int64) context.Context {
	return solvers.WithBudget(ctx, solvers.NewBudget(bytes))
}

func (p plain) puzzle(t testing.TB) *Puzzle {
	t.Helper()
	puzzle, err := p.floor.Puzzle(State{Spot: Spot{At: p.from}}, p.goal)
	if err != nil {
		t.Fatal(err)
	}
	return puzzle
}

func lengthOf(route Route) int {
	if !route.Found {
		return impossible
	}
	return len(route.Moves)
}

func TestEveryTripHasItsKnownLength(t *testing.T) {
	lengths, err := os.ReadFile("testdata/lengths.txt")
	if err != nil {
		t.Fatal(err)
	}
	trips := 0
	for line := range strings.Lines(string(lengths)) {
		words := strings.Fields(line)
		floor := FindFloor(words[0])
		for i, known := range floor.Trips {
			trips++
			got, err := Solve(within(t.Context(), 64<<20), plain{floor, known.From, known.Goal}.puzzle(t))
			if want, _ := strconv.Atoi(words[i+1]); err != nil || got.Unproven || lengthOf(got) != want {
				t.Errorf("%s, %s: got %+v, %v; want %d moves", floor.ID, known.Name, got, err, want)
			} else if !(plain{floor, known.From, known.Goal}).replays(got.Moves) {
				t.Errorf("%s, %s: %v breaks the rules", floor.ID, known.Name, got.Moves)
			}
		}
	}
	if trips != 205 {
		t.Errorf("%d trips were solved, want 205", trips)
	}
}

func TestTheRoutesThatWerePlayedWin(t *testing.T) {
	shared := os.Getenv("HINTLINE_SHARED")
	if shared == "" {
		t.Skip("HINTLINE_SHARED is not set")
	}
	for _, floor := range FloorsWithTrips() {
		var reference struct {
			Trips []struct{ Route string }
		}
		data, err := os.ReadFile(filepath.Join(shared, "atlas", "floors", floor.ID+".json"))
		if err := errors.Join(err, json.Unmarshal(data, &reference)); err != nil {
			t.Fatal(err)
		}
		for i, known := range floor.Trips {
			route, _ := ParseMoves(reference.Trips[i].Route)
			steps, err := plain{floor, known.From, known.Goal}.puzzle(t).Start().Replay(route)
			if err != nil || steps[len(steps)-1].After.Status() != solvers.Won {
				t.Errorf("%s, %s: the route does not win: %v", floor.ID, known.Name, err)
			}
		}
	}
}

// randomFloor makes a small floor of one of several sorts, with a start and a goal.
func randomFloor(random *rand.Rand) plain {
	sorts := []string{
		"~~~~~~~~~~#PPH", "~~~~~~~~~~~~PP=D#", "....~~~#PH", "TTTTTT~#", "TTT..~~#P", ".......KK#~", "~~~~~><v^+#PT",
		".....nsweOOo~#", "...~~~#HTPKUDLR^v<>+=nsweOo", "~~~~~~~~PD#",
	}
	sort := random.IntN(len(sorts))
	width, height, mirrored := 4+random.IntN(3), 4+random.IntN(2), sort == len(sorts)-1
	cells := make([][]byte, height)
	for row := range cells {
		for column := range width {
			letter := sorts[sort][random.IntN(len(sorts[sort]))]
			if mirrored && column > (width-1)/2 {
				letter = cells[row][width-1-column]
			}
			cells[row] = append(cells[row], letter)
		}
	}
	anyCell := func() Cell { return Cell{Row: random.IntN(height), Column: random.IntN(width)} }
	p := plain{floor: &Floor{}, from: anyCell()}
	if Obstacle(cells[p.from.Row][p.from.Column]) != "" {
		cells[p.from.Row][p.from.Column] = Land
	}
	for _, row := range cells {
		p.floor.Grid = append(p.floor.Grid, string(row))
	}
	some := func(letters string, most int) (picked []Cell) {
		for i := range len(letters) {
			picked = append(picked, p.floor.CellsWith(letters[i])...)
		}
		random.Shuffle(len(picked), func(i, j int) { picked[i], picked[j] = picked[j], picked[i] })
		return picked[:min(len(picked), most)]
	}
	task := func() Task {
		if len(p.floor.CellsWith(ThinIce)) > 0 && random.IntN(3) > 0 {
			return Task{Crack: some("T", 1+random.IntN(30))}
		}
		return Task{Boulders: some([]string{"H", "~H", "~P"}[random.IntN(3)], min(len(p.floor.CellsWith(Boulder)), 1+random.IntN(4)))}
	}
	if mirrored {
		for _, c := range some("~", 1+random.IntN(2)) {
			for _, c := range []Cell{c, {Row: c.Row, Column: width - 1 - c.Column}} {
				if !slices.Contains(p.goal.Boulders, c) && p.floor.Letter(c) == Land {
					p.goal.Boulders = append(p.goal.Boulders, c)
				}
			}
		}
		return p
	}
	if random.IntN(2) == 0 {
		p.goal.Task = task()
	}
	if to := anyCell(); len(p.goal.Boulders)+len(p.goal.Crack) == 0 || random.IntN(3) == 0 {
		p.goal.To, p.goal.Fall = &to, p.floor.Letter(to) == Hole || p.floor.Letter(to) == ThinIce && random.IntN(3) == 0
	}
	if random.IntN(4) == 0 {
		p.floor.Gates = []Gate{{Cells: some("~", 3), Task: task()}}
	}
	if random.IntN(4) == 0 {
		p.floor.Fences = Fences{North: []Cell{anyCell(), anyCell()}, East: []Cell{anyCell()}}
	}
	for kind, letter := range []string{"~", "#"} {
		for _, c := range some(letter, random.IntN(2)) {
			p.floor.Landmarks = append(p.floor.Landmarks, Landmark{Name: "it", Kind: []Kind{Door, Person}[kind], At: c})
		}
	}
	return p
}

// isOffBoard reports whether a task wants a boulder left where it is, beyond the walls. No floor of the atlas does.
func isOffBoard(p plain, b *board) bool {
	tasks := slices.Clone(p.goal.Boulders)
	for _, gate := range p.floor.Gates {
		tasks = append(tasks, gate.Boulders...)
	}
	return slices.ContainsFunc(tasks, func(c Cell) bool { return b.cellAt(c) == noCell && p.floor.Letter(c) == Boulder })
}

func TestAPlainSearchAgrees(t *testing.T) {
	floors := 2000
	if os.Getenv("HINTLINE_HEAVY") != "" {
		floors = 60_000
	}
	solved, mirrored, grouped := 0, 0, 0
	for seed, compared := uint64(0), 0; compared < floors; seed++ {
		p := randomFloor(rand.New(rand.NewPCG(seed, 12)))
		want := p.shortest(3000)
		puzzle := p.puzzle(t)
		if want == tooMany || isOffBoard(p, puzzle.course.board) {
			continue
		}
		compared++
		check := func(how string, route []Move, found, shortest bool) {
			if found != (want != impossible) || found && (!p.replays(route) || shortest && len(route) != want) {
				t.Fatalf("seed %d, %s: got %v, %t; want %d moves\n%s\nfrom %v: %+v\n%+v", seed, how, route, found, want, strings.Join(p.floor.Grid, "\n"), p.from, p.goal, *p.floor)
			}
		}
		got := solve(t, puzzle)
		check("solve", got.Moves, got.Found, true)
		if want > 0 {
			solved++
		}
		b, err := boundFrom(t.Context(), nil, puzzle.course, puzzle.start)
		if err != nil || want == 0 {
			continue
		}
		if findMirror(puzzle.course) != nil && want > 0 {
			mirrored++
		}
		route, err := shortestRoute(t.Context(), nil, b, puzzle.course.first, 4)
		check("weighted", route, err == nil, false)
		// A floor this small never needs the larger groups.
		for size := 2; size <= min(len(b.goals), largestGroup); size++ {
			if err := b.useGroups(t.Context(), nil, size); err != nil {
				t.Fatal(err)
			}
			route, err := shortestRoute(t.Context(), nil, b, puzzle.course.first, 1)
			check(fmt.Sprint("groups of ", size), route, err == nil, true)
			if err == nil {
				grouped++
			}
		}
	}
	if solved < floors/4 || mirrored < floors/400 || grouped < floors/100 {
		t.Errorf("only %d floors had a route, %d with a mirror and %d with larger groups", solved, mirrored, grouped)
	}
}

func TestOneRideMayCrackManyCells(t *testing.T) {
	if got := solve(t, parse(t, "from: B2\ncrack: all\n>TTTTT+\n~~#####")); lengthOf(got) != 2 {
		t.Errorf("got %v, want the 2 moves onto the arrow", got.Moves)
	}
}

func TestADoorOnOneSideIsNoMirror(t *testing.T) {
	floor := &Floor{Grid: []string{"~~~~~", "~~P~~", "~~~~~"}}
	isMirrored := func() bool {
		b := newBoard(floor, Cell{Column: 2})
		return findMirror(newCourse(b, b.cellAt(Cell{Column: 2}), Goal{To: &Cell{Row: 2, Column: 2}})) != nil
	}
	if !isMirrored() {
		t.Fatal("the bare room has no mirror")
	}
	if floor.Landmarks = []Landmark{{Kind: Door, At: Cell{Row: 1, Column: 1}}}; isMirrored() {
		t.Error("the way past the door is taken for as good as its image")
	}
}

// hardFloor takes more than hardFloorBytes to prove, and less to find some route for.
const (
	hardFloor = `from: A1
fill: all
~~~~~~~~~~
~~P~~P~~~H
~~~~#~~~~~
~P~~~~P~~H
~~~#~~~~~~
~~P~~~~~~H
H~~~~~~~~H`
	hardFloorBytes = 1 << 20
)

func TestARouteThatIsNotProvenSaysSo(t *testing.T) {
	puzzle := parse(t, hardFloor)
	route, err := Solve(within(t.Context(), hardFloorBytes), puzzle)
	if err != nil || !route.Unproven || !(plain{puzzle.Start().Floor(), Cell{}, puzzle.Goal()}).replays(route.Moves) {
		t.Fatalf("got %+v, %v", route, err)
	}
}

func TestALimitIsNeverImpossible(t *testing.T) {
	puzzle := parse(t, hardFloor)
	if _, err := Solve(within(t.Context(), 50_000), puzzle); !errors.Is(err, solvers.ErrOutOfMemory) {
		t.Errorf("with little memory: %v", err)
	}
	ctx, cancel := context.WithTimeout(t.Context(), 0)
	defer cancel()
	if _, err := Solve(ctx, puzzle); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("with no time: %v", err)
	}
}
