package pokemon

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"hintline/solvers"
)

func within(ctx context.Context, bytes int64) context.Context {
	return solvers.WithBudget(ctx, solvers.NewBudget(bytes))
}

func replaysPlainly(puzzle *Puzzle, route []Move) bool {
	start := puzzle.Start()
	p := &plain{floor: start.Floor(), from: start.At(), given: start.Facts(), goal: puzzle.Goal()}
	return p.replays(p.start(), route)
}

// A known is a trip or a journey, with the length that the atlas's source gives it.
type known struct {
	*plain
	name  string
	moves int
}

// readKnown reads testdata/trips.txt or journeys.txt, which have an ID and its lengths on each line.
func readKnown(kind string) (all []known) {
	for line := range strings.Lines(string(must(os.ReadFile("testdata/" + kind + ".txt")))) {
		words := strings.Fields(line)
		for i, length := range words[1:] {
			var k known
			if kind == "trips" {
				floor := FindFloor(words[0])
				trip := floor.Trips[i]
				k = known{plain: &plain{floor: floor, from: trip.From, given: trip.Start().Facts, goal: trip.Goal}, name: trip.Name}
			} else {
				place := FindPlace(words[0])
				j := place.Journeys[i]
				k = known{plain: &plain{place: place, floor: place.Floor(j.From.Floor), from: j.From.At, given: j.Given, goal: j.Goal()}, name: j.Name}
			}
			must(fmt.Sscan(length, &k.moves))
			k.name = words[0] + ", " + k.name
			all = append(all, k)
		}
	}
	return all
}

// isSlow picks those that only a heavy run solves: the Tanoby Key, and all but the first journey of some places.
func (k known) isSlow() bool {
	first := k.place == nil || strings.HasSuffix(k.name, ", "+k.place.Journeys[0].Name)
	return strings.Contains(k.name, "tanoby") || !first && (strings.Contains(k.name, "victory-road") || strings.Contains(k.name, "ice-path"))
}

func TestEveryTripAndJourneyHasItsKnownLength(t *testing.T) {
	for kind, count := range map[string]int{"trips": 205, "journeys": 665} {
		all := readKnown(kind)
		if len(all) != count {
			t.Errorf("there are %d %s, want %d", len(all), kind, count)
		}
		for _, k := range all {
			if k.isSlow() && !heavy {
				continue
			}
			got, err := Solve(within(t.Context(), 64<<20), must(k.puzzle()))
			if err != nil || got.Unproven || len(got.Moves) != k.moves || !k.replays(k.start(), got.Moves) {
				t.Errorf("%s: got %+v, %v; want %d moves", k.name, got, err, k.moves)
			}
		}
	}
}

func TestTheRoutesThatWerePlayedWin(t *testing.T) {
	type source struct {
		ID              string
		Trips, Journeys []struct{ Route string }
	}
	check := func(puzzle *Puzzle, id, route string) {
		if moves, _ := ParseMoves(route); !puzzle.Start().WinsBy(moves) {
			t.Errorf("%s: %s does not win", id, route)
		}
	}
	for _, stored := range readSource[source](t, "floors") {
		floor := FindFloor(stored.ID)
		for i, trip := range floor.Trips {
			check(must(floor.Puzzle(trip.Start(), trip.Goal)), floor.ID, stored.Trips[i].Route)
		}
	}
	for _, stored := range readSource[source](t, "places") {
		place := FindPlace(stored.ID)
		for i, journey := range place.Journeys {
			check(must(place.Puzzle(journey.Start(), journey.Goal())), place.ID, stored.Journeys[i].Route)
		}
	}
}

func TestOneRideMayCrackManyCells(t *testing.T) {
	if got := must(Solve(t.Context(), parse(t, "from: B2\ncrack: all\n>TTTTT+\n~~#####"))); len(got.Moves) != 2 {
		t.Errorf("got %v, want the 2 moves onto the arrow", got.Moves)
	}
}

func TestAMoveThatStaysAtTheGoalWinsAJourney(t *testing.T) {
	place := FindPlace("emerald-trick-house-4")
	floor := place.Floors[0]
	pushes := 0
	for _, boulder := range floor.CellsWith(Boulder) {
		at := Left.From(boulder)
		if floor.Letter(at) != Land || floor.Letter(Right.From(boulder)) != Land {
			continue
		}
		pushes++
		puzzle := must(place.Puzzle(State{Spot: Spot{floor.ID, at}, Facts: Facts{Strength: 1}}, Goal{Floor: floor.ID, To: &at}))
		if got := must(Solve(t.Context(), puzzle)); len(got.Moves) != 1 {
			t.Errorf("at %s: got %v, want one push", at, got.Moves)
		}
	}
	if pushes == 0 {
		t.Error("no boulder can be pushed east")
	}
}

func TestATripIsNotBarredByTheDoorThatItBeganOn(t *testing.T) {
	floor := &Floor{Grid: []string{"~~~P"}, Landmarks: []Landmark{{Kind: Door, At: Cell{Column: 1}}}}
	puzzle := must(floor.Puzzle(State{Spot: Spot{At: Cell{Column: 1}}}, Goal{To: &Cell{Column: 2}}))
	planner := newPlanner(must(puzzle.Start().Press(Left)).After, nil)
	must(0, planner.findLegs(t.Context(), planner.first))
	if must(newCourse(t.Context(), planner.first.legs[0])).isBarred(t.Context()) {
		t.Error("the way back over the door is taken for barred")
	}
}

func TestABoulderOutOfSightGoesBack(t *testing.T) {
	// The way back from the switch is open only while the boulder stays where it was pushed.
	solve := func(sight int, rows ...string) (Route, error) {
		floor := &Floor{
			Grid: rows, Sight: &Sight{sight, sight, sight, sight},
			Triggers: []Trigger{{At: Cell{Row: 1, Column: 7}, By: ByStep, Set: Facts{"switch": 1}}},
		}
		return Solve(t.Context(), must(floor.Puzzle(State{}, Goal{To: &Cell{}, Want: Facts{"switch": 1}})))
	}
	corridor := []string{"~P~#####", "#~~~~~~~"}
	if got, err := solve(9, corridor...); err != nil || got.Unproven || len(got.Moves) != 17 {
		t.Errorf("in sight: got %+v, %v", got, err)
	}
	if got, err := solve(3, corridor...); !errors.As(err, new(*solvers.InputError)) {
		t.Errorf("out of sight, with no other way: got %+v, %v", got, err)
	}
	got, err := solve(3, "~P~#####", "U~~~~~~~", "~#~#####", "~~~#####")
	if want := "→→↓→→→→→→←←←←←↓↓←←↑↑"; err != nil || !got.Unproven || FormatMoves(got.Moves) != want {
		t.Errorf("out of sight, with a longer way: got %+v, %v; want %s", got, err, want)
	}
}

func TestARouteNeverCountsOnABoulderGoingBack(t *testing.T) {
	place, at := FindPlace("emerald-trick-house-4"), Cell{Row: 1, Column: 13}
	start := State{Spot: Spot{place.FloorIDs[0], at}, Facts: Facts{Strength: 1}}
	puzzle := must(place.Puzzle(start, Goal{Floor: start.Floor, To: &at, Want: Facts{"scroll": 1}}))
	if got, err := Solve(t.Context(), puzzle); !errors.As(err, new(*solvers.InputError)) && !puzzle.Start().WinsBy(got.Moves) {
		t.Errorf("got %+v, %v; want a route that replays, or a reason", got, err)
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
	if err != nil || !route.Unproven || !replaysPlainly(puzzle, route.Moves) {
		t.Fatalf("got %+v, %v", route, err)
	}
	place := FindPlace("firered-tanoby-key")
	puzzle = must(place.Puzzle(place.Journeys[0].Start(), place.Journeys[0].Goal()))
	route, err = Solve(within(t.Context(), 8<<20), puzzle)
	if err != nil || !route.Unproven || !puzzle.Start().WinsBy(route.Moves) {
		t.Fatalf("on a journey: got %+v, %v", route, err)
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

	// Wherever the memory runs out, the answer is true or an error.
	place := FindPlace("gsc-blackthorn-gym")
	puzzle = must(place.Puzzle(place.Journeys[0].Start(), place.Journeys[0].Goal()))
	for bytes := int64(10_000); bytes < 4<<20; bytes += bytes / 2 {
		got, err := Solve(within(t.Context(), bytes), puzzle)
		if !errors.Is(err, solvers.ErrOutOfMemory) && (!puzzle.Start().WinsBy(got.Moves) || !got.Unproven && len(got.Moves) != 86) {
			t.Errorf("with %d bytes: got %+v, %v", bytes, got, err)
		}
	}
}

func TestRemedies(t *testing.T) {
	for rows, want := range map[string][]Facts{
		"~C~ ~W~": {{Surf: 1}, {Cut: 1}},
		"~WB~":    {{Surf: 1, RockSmash: 1}},
		"~#~":     nil,
	} {
		floor := &Floor{Grid: strings.Fields(rows)}
		puzzle := must(floor.Puzzle(State{}, Goal{To: &Cell{Column: floor.Width() - 1}}))
		if diff := cmp.Diff(want, must(Remedies(t.Context(), puzzle.Start()))); diff != "" {
			t.Errorf("%s: %s", rows, diff)
		}
	}
	floor := &Floor{Grid: []string{"~#~"}, Changes: []Change{{Facts{"key": 1}, map[Cell]string{{Column: 1}: "~"}}}}
	got := must(Remedies(t.Context(), must(floor.Puzzle(State{}, Goal{To: &Cell{Column: 2}})).Start()))
	if diff := cmp.Diff([]Facts{{"key": 1}}, got); diff != "" {
		t.Error(diff)
	}
}

func TestExplain(t *testing.T) {
	for text, want := range map[string]Reason{
		"to: C1\n~#~":             {Cause: WalledOff},
		"to: B1\n~.~":             {Cause: NoStop},
		"crack: all\n~#T":         {Cause: IceOutOfReach, At: Cell{Column: 2}},
		"fill: all\n~~P\nH~~":     {Cause: NoBoulderCanArrive, At: Cell{Row: 1}},
		"fill: all\n~~~~~\nH~P~H": {Cause: TooFewBoulders, Needed: 2, Boulders: 1},
		"to: D1\n~P~~":            {Cause: Exhausted},
	} {
		puzzle := parse(t, "from: A1\n"+text)
		if got := must(Explain(t.Context(), puzzle.Start())); got != want || must(Solve(t.Context(), puzzle)).Found {
			t.Errorf("%q: got %+v, want %+v", text, got, want)
		}
	}
	floor := &Floor{Grid: []string{"~~~T"}, Gates: []Gate{{Cells: []Cell{{Column: 1}}, Task: Task{Crack: []Cell{{Column: 3}}}}}}
	if got := must(Explain(t.Context(), must(floor.Puzzle(State{}, Goal{To: &Cell{Column: 2}})).Start())); got != (Reason{Cause: GateShut, At: Cell{Column: 1}}) {
		t.Errorf("behind a gate: got %+v", got)
	}
	floor = &Floor{
		Grid:     []string{"~#P~"},
		Triggers: []Trigger{{At: Cell{Column: 1}, By: ByUse, When: Facts{"open": 0}, Set: Facts{"open": 1}}},
		Changes:  []Change{{Facts{"open": 1}, map[Cell]string{{Column: 1}: "~"}}},
	}
	if got := must(Explain(t.Context(), must(floor.Puzzle(State{}, Goal{To: &Cell{Column: 3}})).Start())); got.Cause != Exhausted {
		t.Errorf("behind a wall that a switch opens: got %+v", got)
	}
}

// benchmarkEach loads and solves each of some puzzles with nothing cached, and reports how their times are spread.
func benchmarkEach(b *testing.B, all []known) {
	var times []time.Duration
	for b.Loop() {
		for _, k := range all {
			loadedFloors.Clear()
			loadedPlaces.Clear()
			began, fresh := time.Now(), *k.plain
			if k.place != nil {
				fresh.place = FindPlace(k.place.ID)
			} else {
				fresh.floor = FindFloor(k.floor.ID)
			}
			if _, err := Solve(b.Context(), must(fresh.puzzle())); err != nil {
				b.Log(err) // a few seeded pairs need a boulder to go out of sight
			}
			times = append(times, time.Since(began))
		}
	}
	slices.Sort(times)
	for unit, percent := range map[string]int{"median-ms": 50, "p99-ms": 99, "slowest-ms": 100} {
		b.ReportMetric(times[(len(times)*percent+99)/100-1].Seconds()*1000, unit)
	}
}

func BenchmarkJourneys(b *testing.B) { benchmarkEach(b, readKnown("journeys")) }
func BenchmarkTrips(b *testing.B)    { benchmarkEach(b, readKnown("trips")) }

func BenchmarkPairsOfSpots(b *testing.B) {
	var all []known
	for i := range 10 * len(Places()) {
		p, _, _ := randomJourney(b, FindPlace(Places()[i/10].ID), uint64(i))
		all = append(all, known{plain: p})
	}
	benchmarkEach(b, all)
}
