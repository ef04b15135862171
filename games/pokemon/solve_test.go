package pokemon

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"hintline/games"
	"hintline/games/icemaze"
	"hintline/internal/testkit/conformance"
	"hintline/solvers"
	"hintline/solvers/pokemon"
)

func read(t testing.TB, input string, options games.Options) games.Request {
	t.Helper()
	return conformance.Read(t, Game, input, options)
}

func readTrip(t testing.TB, floor *pokemon.Floor, name string) games.Request {
	t.Helper()
	return read(t, "", games.Options{placeKey: floor.ID, tripKey: name})
}

func lengthOf(answer games.Answer) int {
	if !answer.Solved {
		return -1
	}
	return len(answer.Best())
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
		label := func(i int) string { return pokemon.Cell{Row: i / width, Column: i % width}.String() }
		floor, err := Game.ReadCanonical(request{from: label(start), to: label(finish), grid: strings.TrimSpace(grid)}.String())
		if err != nil {
			t.Fatal(err)
		}
		want, got := conformance.Solve(t, maze), conformance.Solve(t, floor)
		if lengthOf(got) != lengthOf(want) {
			t.Fatalf("%s\ngot %v, and the ice maze %v", floor.Text(), got, want)
		}
		if got.Solved {
			solved++
			maze.Job.Moves = got.Best()
			if rest, err := maze.Solve(t.Context()); err != nil || lengthOf(rest) != 0 {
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
	req := read(t, hardFloor, nil)
	answer, err := req.Solve(solvers.WithBudget(t.Context(), solvers.NewBudget(hardFloorBytes)))
	if err != nil || !answer.Unproven {
		t.Fatalf("got %+v, %v", answer, err)
	}
	if figures := req.View(answer).Figures; !strings.HasPrefix(figures, "Not proven shortest") || req.FitsPlay(answer) {
		t.Errorf("it is described as %q, and suits play: %t", figures, req.FitsPlay(answer))
	}

	// Its stages must all be of the same route.
	staged := read(t, req.Pinned(answer).Text(), nil)
	if again := conformance.Solve(t, staged); !again.Unproven || !slices.Equal(again.Best(), answer.Best()) {
		t.Errorf("in stages it is %+v", again)
	}
	if _, err := games.NewRunner(games.RunnerConfig{}).Assess(t.Context(), staged); !errors.Is(err, solvers.ErrOutOfTime) {
		t.Errorf("it was taken for par: %v", err)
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
		req := readTrip(t, pokemon.FindFloor(c.floor), c.trip)
		puzzle, answer := req.Puzzle.(*trip), conformance.Solve(t, req)
		blocked, moves, ok := puzzle.blockedByTrainer(nil, replay(puzzle.opening, arrows(answer.Best())))
		if !ok || len(req.Notes(answer)) != 1 {
			t.Errorf("%s: no way round is given: %+v", c.trip, answer)
			continue
		}
		if round := conformance.Solve(t, read(t, blocked.String(), nil)); moves+lengthOf(round) != c.played {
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
		req := read(t, input, nil)
		answer := conformance.Solve(t, req)
		why := games.NewRunner(games.RunnerConfig{}).Explain(t.Context(), req, answer, time.Minute).Why
		if answer.Solved || !strings.Contains(strings.Join(why.Lines, " "), want) {
			t.Errorf("%q: got %+v, %v; want %q", input, answer, why.Lines, want)
		}
	}
}
