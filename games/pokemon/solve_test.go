//go:build unported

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

	"hintline/games"
	"hintline/games/icemaze"
	"hintline/games/internal/atlas"
	"hintline/solvers"
)

func read(t testing.TB, input string, options games.Options) games.Request {
	t.Helper()
	req, err := Game.Read(input, options)
	if err != nil {
		t.Fatalf("reading %q with %v: %v", input, options, err)
	}
	return req
}

func solve(t testing.TB, puzzle games.Puzzle) games.Answer {
	t.Helper()
	answer, err := puzzle.Solve(t.Context(), games.Job{Budget: solvers.NewBudget(solvers.SolveMemory)})
	if err != nil {
		t.Fatalf("solving %q: %v", puzzle.Text(), err)
	}
	return answer
}

func readTrip(t testing.TB, floor *atlas.Floor, name string) *trip {
	return read(t, "", games.Options{placeKey: floor.ID, tripKey: name}).Puzzle.(*trip)
}

func lengthOf(answer games.Answer) int {
	if !answer.Solved {
		return impossible
	}
	return len(answer.Solutions[0])
}

func TestEveryTripHasItsKnownLength(t *testing.T) {
	lengths, err := os.ReadFile("testdata/lengths.txt")
	if err != nil {
		t.Fatal(err)
	}
	trips := 0
	for line := range strings.Lines(string(lengths)) {
		words := strings.Fields(line)
		floor := atlas.Find(words[0])
		for i, known := range floor.Trips {
			trips++
			answer, err := readTrip(t, floor, known.Name).Solve(t.Context(), games.Job{Budget: solvers.NewBudget(64 << 20)})
			if want, _ := strconv.Atoi(words[i+1]); err != nil || answer.Unproven || lengthOf(answer) != want {
				t.Errorf("%s, %s: got %+v, %v; want %d moves", floor.ID, known.Name, answer, err, want)
			} else if !(plain{floor, known.From, known.Goal}).replays(answer.Solutions[0]) {
				t.Errorf("%s, %s: %v breaks the rules", floor.ID, known.Name, answer.Solutions[0])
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
	for _, floor := range atlas.Floors() {
		var reference struct {
			Trips []struct{ Name, Route string }
		}
		data, err := os.ReadFile(filepath.Join(shared, "atlas", "floors", floor.ID+".json"))
		if err := errors.Join(err, json.Unmarshal(data, &reference)); err != nil {
			t.Fatal(err)
		}
		for _, known := range reference.Trips {
			route, _ := readArrows("route", known.Route)
			puzzle := readTrip(t, floor, known.Name)
			if end, err := games.Replay(t.Context(), puzzle, route); err != nil || !puzzle.wins(end.layout, end.result) {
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
	anyCell := func() atlas.Cell { return atlas.Cell{Row: random.IntN(height), Column: random.IntN(width)} }
	p := plain{floor: &atlas.Floor{}, from: anyCell()}
	if !canStartOn(cells[p.from.Row][p.from.Column]) {
		cells[p.from.Row][p.from.Column] = atlas.Land
	}
	for _, row := range cells {
		p.floor.Grid = append(p.floor.Grid, string(row))
	}
	some := func(letters string, most int) (picked []atlas.Cell) {
		for i := range len(letters) {
			picked = append(picked, cellsWith(p.floor, letters[i])...)
		}
		random.Shuffle(len(picked), func(i, j int) { picked[i], picked[j] = picked[j], picked[i] })
		return picked[:min(len(picked), most)]
	}
	task := func() atlas.Task {
		if len(cellsWith(p.floor, atlas.ThinIce)) > 0 && random.IntN(3) > 0 {
			return atlas.Task{Crack: some("T", 1+random.IntN(30))}
		}
		return atlas.Task{Boulders: some([]string{"H", "~H", "~P"}[random.IntN(3)], min(len(cellsWith(p.floor, atlas.Boulder)), 1+random.IntN(4)))}
	}
	if mirrored {
		for _, c := range some("~", 1+random.IntN(2)) {
			for _, c := range []atlas.Cell{c, {Row: c.Row, Column: width - 1 - c.Column}} {
				if !slices.Contains(p.goal.Boulders, c) && p.floor.Letter(c) == atlas.Land {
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
		p.goal.To, p.goal.Fall = &to, p.floor.Letter(to) == atlas.Hole || p.floor.Letter(to) == atlas.ThinIce && random.IntN(3) == 0
	}
	if random.IntN(4) == 0 {
		p.floor.Gates = []atlas.Gate{{Cells: some("~", 3), Task: task()}}
	}
	if random.IntN(4) == 0 {
		p.floor.Fences = atlas.Fences{North: []atlas.Cell{anyCell(), anyCell()}, East: []atlas.Cell{anyCell()}}
	}
	for kind, letter := range []string{"~", "#"} {
		for _, c := range some(letter, random.IntN(2)) {
			p.floor.Landmarks = append(p.floor.Landmarks, atlas.Landmark{Name: "it", Kind: []atlas.Kind{atlas.Door, atlas.Person}[kind], At: c})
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
	return slices.ContainsFunc(tasks, func(c atlas.Cell) bool { return b.cellAt(c) == noCell && p.floor.Letter(c) == atlas.Boulder })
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
		puzzle, err := newTrip(order{fromKey: p.from.String()}, p.floor, p.goal)
		if err != nil {
			t.Fatal(err)
		}
		if want == tooMany || isOffBoard(p, puzzle.board) {
			continue
		}
		compared++
		check := func(how string, route []games.Move, found, shortest bool) {
			if found != (want != impossible) || found && (!p.replays(route) || shortest && len(route) != want) {
				t.Fatalf("seed %d, %s: got %v, %t; want %d moves\n%s\nfrom %v: %+v\n%+v", seed, how, route, found, want, strings.Join(p.floor.Grid, "\n"), p.from, p.goal, *p.floor)
			}
		}
		answer := solve(t, puzzle)
		check("solve", slices.Concat(answer.Solutions...), answer.Solved, true)
		if want > 0 {
			solved++
		}
		b, err := boundFrom(t.Context(), nil, puzzle.course, puzzle.opening)
		if err != nil || want == 0 {
			continue
		}
		if findMirror(puzzle.course) != nil && want > 0 {
			mirrored++
		}
		route, err := shortestRoute(t.Context(), nil, b, puzzle.first, 4)
		check("weighted", movesOf(route), err == nil, false)
		// A floor this small never needs the larger groups.
		for size := 2; size <= min(len(b.goals), largestGroup); size++ {
			if err := b.useGroups(t.Context(), nil, size); err != nil {
				t.Fatal(err)
			}
			route, err := shortestRoute(t.Context(), nil, b, puzzle.first, 1)
			check(fmt.Sprint("groups of ", size), movesOf(route), err == nil, true)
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
	if answer := solve(t, read(t, "crack: all >TTTTT+ ~S#####", nil).Puzzle); lengthOf(answer) != 2 {
		t.Errorf("got %v, want the 2 moves onto the arrow", answer.Solutions)
	}
}

func TestADoorOnOneSideIsNoMirror(t *testing.T) {
	floor := &atlas.Floor{Grid: []string{"~~~~~", "~~P~~", "~~~~~"}}
	isMirrored := func() bool {
		b := newBoard(floor, atlas.Cell{Column: 2})
		return findMirror(newCourse(b, b.cellAt(atlas.Cell{Column: 2}), atlas.Goal{To: &atlas.Cell{Row: 2, Column: 2}})) != nil
	}
	if !isMirrored() {
		t.Fatal("the bare room has no mirror")
	}
	if floor.Landmarks = []atlas.Landmark{{Kind: atlas.Door, At: atlas.Cell{Row: 1, Column: 1}}}; isMirrored() {
		t.Error("the way past the door is taken for as good as its image")
	}
}

func TestIcemazeAgrees(t *testing.T) {
	solved := 0
	for seed := range uint64(500) {
		random := rand.New(rand.NewPCG(seed, 13))
		width, height := 3+random.IntN(10), 2+random.IntN(8)
		cells := make([]byte, width*height)
		for i := range cells {
			cells[i] = "........~~##H"[random.IntN(13)]
		}
		// An ice maze's start and finish are ice, unless they are given as settings.
		start, finish := random.IntN(len(cells)), random.IntN(len(cells))
		cells[start], cells[finish] = "~."[random.IntN(2)], "~."[random.IntN(2)]
		var grid string
		for row := range slices.Chunk(cells, width) {
			grid += string(row) + "\n"
		}
		maze, err := icemaze.Game.Read(fmt.Sprintf("start: %d %d\nfinish: %d %d\n%s", start/width, start%width, finish/width, finish%width, grid), nil)
		if err != nil {
			t.Fatal(err)
		}
		label := func(i int) string { return atlas.Cell{Row: i / width, Column: i % width}.String() }
		floor, err := newTypedTrip(order{fromKey: label(start), toKey: label(finish), gridKey: strings.TrimSpace(grid)})
		if err != nil {
			t.Fatal(err)
		}
		want, got := solve(t, maze.Puzzle), solve(t, floor)
		if lengthOf(got) != lengthOf(want) {
			t.Fatalf("%s\ngot %v, and the ice maze %v", floor.Text(), got, want)
		}
		if got.Solved {
			solved++
			if rest, err := maze.Puzzle.Solve(t.Context(), games.Job{Moves: got.Solutions[0]}); err != nil || lengthOf(rest) != 0 {
				t.Fatalf("%s\n%v does not win the ice maze: %v", floor.Text(), got.Solutions[0], err)
			}
		}
	}
	if solved < 100 {
		t.Errorf("only %d mazes had a route", solved)
	}
}

// hardFloor takes more than hardFloorBytes to prove, and less to find some route for.
const (
	hardFloor = `fill: all
S~~~~~~~~~
~~P~~P~~~H
~~~~#~~~~~
~P~~~~P~~H
~~~#~~~~~~
~~P~~~~~~H
H~~~~~~~~H`
	hardFloorBytes = 1 << 20
)

func TestARouteThatIsNotProvenSaysSo(t *testing.T) {
	puzzle := read(t, hardFloor, nil).Puzzle.(*trip)
	job := games.Job{Budget: solvers.NewBudget(hardFloorBytes)}
	answer, err := puzzle.Solve(t.Context(), job)
	if err != nil || !answer.Unproven || !(plain{puzzle.floor, puzzle.entered, puzzle.goal}).replays(answer.Solutions[0]) {
		t.Fatalf("got %+v, %v", answer, err)
	}
	if figures := puzzle.Describe(job, answer).Figures; !strings.HasPrefix(figures, "Not proven shortest") || puzzle.Suits(answer) {
		t.Errorf("it is described as %q, and suits play: %t", figures, puzzle.Suits(answer))
	}
	if _, err := puzzle.Assess(t.Context(), games.Job{Budget: solvers.NewBudget(hardFloorBytes)}); !errors.Is(err, solvers.ErrOutOfTime) {
		t.Errorf("it was taken for par: %v", err)
	}

	// Its stages must all be of the same route.
	staged := follow(t, puzzle.Links(job, answer), "next", nil)
	if again := solve(t, staged.Puzzle); !again.Unproven || !slices.Equal(again.Solutions[0], answer.Solutions[0]) {
		t.Errorf("in stages it is %+v", again)
	}
}

func TestALimitIsNeverImpossible(t *testing.T) {
	puzzle := read(t, hardFloor, nil).Puzzle
	if _, err := puzzle.Solve(t.Context(), games.Job{Budget: solvers.NewBudget(50_000)}); !errors.Is(err, solvers.ErrOutOfMemory) {
		t.Errorf("with little memory: %v", err)
	}
	ctx, cancel := context.WithTimeout(t.Context(), 0)
	defer cancel()
	if _, err := puzzle.Solve(ctx, games.Job{}); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("with no time: %v", err)
	}
}

func TestTheWayRoundATrainer(t *testing.T) {
	for _, c := range []struct {
		floor, trip string
		played      int // the length of a way round that was played in the game
	}{
		{"firered-viridian-gym", "to Giovanni", 67},
		{"ruby-seafloor-cavern-room-3", "the way on, from the south-west door", 32},
		{"ruby-seafloor-cavern-room-3", "the way on, from the south-east door", 27},
	} {
		puzzle := readTrip(t, atlas.Find(c.floor), c.trip)
		answer := solve(t, puzzle)
		blocked, moves, ok := puzzle.blockedByTrainer(nil, puzzle.routeOf(games.Job{}, answer))
		if !ok || len(answer.Notes) != 1 {
			t.Errorf("%s: no way round is given: %+v", c.trip, answer)
			continue
		}
		if round := solve(t, read(t, blocked.String(), nil).Puzzle); moves+lengthOf(round) != c.played {
			t.Errorf("%s: %d moves and then %v, want %d in all", c.trip, moves, round.Solutions, c.played)
		}
	}
}

func TestWhyNot(t *testing.T) {
	for input, want := range map[string]string{
		"S~#~F ~P#~~":                                   "Walls part A1 from E1.",
		"to: B1\nS..~\n###T":                            "no moves stop at B1",
		"crack: all ST#T":                               "The thin ice at D1 cannot be reached",
		"crack: all #T# STT #T#":                        "Every path over the thin ice was tried",
		"fill: all S~P ~~~ H~~":                         "No boulder can be pushed to A3.",
		"fill: all S~~~~ ~~P~H ~~~~~ ~~H~~":             "2 boulders are needed, and the floor has 1",
		"SPPF ####":                                     "Every order of moves was tried",
		"place: gold-ice-path-1f\nfrom: E20\nto: AK28":  "in another part of this floor",
		"place: rb-victory-road-3f\nfrom: E16\nto: AA9": "Every order of moves was tried",
		"place: ruby-sootopolis-gym\nfrom: I4\nto: I26": "through the barrier",
	} {
		puzzle := read(t, input, nil).Puzzle.(*trip)
		answer := solve(t, puzzle)
		why, err := puzzle.Explain(t.Context(), games.Job{}, answer)
		if answer.Solved || err != nil || !strings.Contains(strings.Join(why.Lines, " "), want) {
			t.Errorf("%q: got %+v, %v, %v; want %q", input, answer, why.Lines, err, want)
		}
	}
}
