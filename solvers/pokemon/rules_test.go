package pokemon

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func everySkill() Facts {
	facts := Facts{}
	for _, skill := range Skills {
		facts[skill] = 1
	}
	return facts
}

// replay makes some presses from A1, with every skill.
func replay(floor *Floor, presses string) ([]Step, error) {
	moves, _ := ParseMoves(presses)
	return must(floor.Puzzle(State{Facts: everySkill()}, Goal{})).Start().Replay(moves)
}

// These need more room than the random floors have.
func TestLongSlides(t *testing.T) {
	for _, c := range []struct{ rule, rows, presses, end string }{
		{"three slopes down carry over three up", "~eee.www~", "→", "I1"},
		{"a fourth slope adds no speed", "~eeee.wwww~", "→", "I1"},
		{"a block that another freezes against is frozen too", "~~~~~ ~###. ~.K.K ####. ####.", "↓↓→←↑↑→→→→↓↓", "E2"},
	} {
		steps, err := replay(&Floor{Grid: strings.Fields(c.rows)}, c.presses)
		if got := steps[len(steps)-1].After.At().String(); got != c.end {
			t.Errorf("%s: ended on %s (%v), want %s", c.rule, got, err, c.end)
		}
	}
}

func TestALedgeIsNeverStoodOn(t *testing.T) {
	if steps, err := replay(&Floor{Grid: []string{"~RR~"}}, "→"); err == nil {
		t.Errorf("the hop ended on %s", steps[0].After.At())
	}
}

func TestStepsSayWhatHappened(t *testing.T) {
	floor := &Floor{
		Grid:       []string{"~C~W~~X~PH", "###Y######"},
		Triggers:   []Trigger{{At: Cell{Column: 9}, By: ByBoulder, Set: Facts{"dropped": 1}, Say: "It drops."}},
		Turnstiles: []Turnstile{{At: Cell{Column: 5}, Arms: [4]int{0, 0, 1, 0}, Anticlockwise: []int{0}}},
	}
	steps, err := replay(floor, "→→→→↓↑→→→→↑→→→")
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, s := range steps {
		events := fmt.Sprint(s.After.At(), s.Skills)
		for _, event := range []struct {
			happened bool
			word     string
		}{
			{s.Removed != nil, "removed"}, {s.Turned != nil, "turned"}, {s.Stopped, "stopped"},
			{s.Push != nil && s.Push.Dropped, "dropped"}, {s.Trigger != nil, "triggered"}, {s.Fell, "fell"},
		} {
			if event.happened {
				events += " " + event.word
			}
		}
		got = append(got, events)
	}
	want := []string{
		"A1 [cut] removed", "B1 []", "C1 []", "D1 [surf]", "D2 []", "D1 []", "E1 []", "F1 [] turned", "G1 [mach-bike]", "H1 []",
		"H1 [] stopped", "H1 [strength] dropped triggered", "I1 []", "J1 [] fell",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestAWayEndsOneLegAndBeginsTheNext(t *testing.T) {
	place := FindPlace("gsc-blackthorn-gym")
	puzzle := must(place.Puzzle(State{Spot: Spot{"gsc-blackthorn-gym-1f", Cell{Row: 7, Column: 0}}}, place.Journeys[0].Goal()))
	step := must(puzzle.Start().Press(Right))
	if !step.Arrived || step.Way.Kind != Ladder || step.Ended.Floor() != step.Before.Floor() || step.After.Spot() != *step.Way.LeadsTo {
		t.Errorf("got %+v", step)
	}
}

func TestStatesThatCannotBeAreRefused(t *testing.T) {
	place := FindPlace("emerald-victory-road")
	floor := place.Floors[0]
	bridge := (&Floor{Grid: floor.Levels}).CellsWith(Bridge)[0]
	for want, change := range map[string]func(*State){
		`"attic" is not a floor`:       func(s *State) { s.Floor = "attic" },
		"must be a cell from A1":       func(s *State) { s.At.Row = 500 },
		"which is a wall":              func(s *State) { s.At = Cell{} },
		"on a bridge or under it":      func(s *State) { s.At = bridge },
		`"fly" is not a skill`:         func(s *State) { s.Facts = Facts{"fly": 1} },
		"surf is 2, but must be from":  func(s *State) { s.Facts = Facts{Surf: 2} },
		"A1 cannot hold a boulder":     func(s *State) { s.Layout = &Layout{Boulders: []Cell{{}}} },
		"A900 cannot be cracked":       func(s *State) { s.Layout = &Layout{Cracked: []Cell{{Row: 899}}} },
		"has 0 turnstiles, not 1":      func(s *State) { s.Layout = &Layout{Turnstiles: []int{1}} },
		"the pace is 3, but must be f": func(s *State) { s.Layout = &Layout{Pace: 3} },
	} {
		start := place.Journeys[0].Start()
		start.Floor = floor.ID
		change(&start)
		if _, err := place.Puzzle(start, place.Journeys[0].Goal()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAPositionCanBeDrawn(t *testing.T) {
	floor := &Floor{
		Grid:       []string{"~T~~#~"},
		Gates:      []Gate{{Cells: []Cell{{Column: 3}}, Task: Task{Crack: []Cell{{Column: 1}}}}},
		Turnstiles: []Turnstile{{At: Cell{Column: 2}, Arms: [4]int{0, 0, 1, 2}, Anticlockwise: []int{0}}},
		Triggers:   []Trigger{{At: Cell{Column: 2}, By: ByStep, Set: Facts{"open": 1}}},
		Changes:    []Change{{Facts{"open": 1}, map[Cell]string{{Column: 4}: "W"}}},
	}
	steps := must(replay(floor, "→→"))
	look := func(p Position) string {
		var letters []byte
		for column := range floor.Width() {
			letters = append(letters, p.Letter(Cell{Column: column}))
		}
		return fmt.Sprintf("%s %s %t %v", letters, floor.Under(p.Facts()).Grid[0], p.IsOpen(floor.Gates[0]), p.Arms(0))
	}
	if got, want := look(steps[0].Before), "~T~~#~ ~T~~#~ false [0 0 1 2]"; got != want {
		t.Errorf("at first: got %s, want %s", got, want)
	}
	if got, want := look(steps[1].After), "~c~~W~ ~T~~W~ true [0 1 2 0]"; got != want {
		t.Errorf("at last: got %s, want %s", got, want)
	}
}

func TestARouteCanBeTriedUnderOtherFacts(t *testing.T) {
	puzzle := must((&Floor{Grid: []string{"~W~"}}).Puzzle(State{}, Goal{To: &Cell{Column: 2}}))
	surfing := must(puzzle.At(State{Facts: Facts{Surf: 1}}))
	if route := []Move{Right, Right}; puzzle.Start().WinsBy(route) || !surfing.WinsBy(route) || surfing.WinsBy(append(route, Left, Right)) {
		t.Error("only the player who can surf should win, and only by the last move")
	}
}

func TestWhereThePlayerCanRest(t *testing.T) {
	floor := &Floor{Grid: []string{"~.~P~~"}, Gates: []Gate{{Cells: []Cell{{Column: 4}}, Task: Task{Boulders: []Cell{{}}}}}}
	resting := must(floor.Puzzle(State{}, Goal{})).Start().RestingCells()
	if got, want := fmt.Sprint(resting, floor.Reach(Cell{}, true), floor.Reach(Cell{}, false)), "[A1 C1] [A1 C1 B1 D1] [A1 C1 B1 D1 E1 F1]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
