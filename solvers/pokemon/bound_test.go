package pokemon

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// The search never expands a state twice, which is safe only if no move lowers the bound by more than one.
func TestTheBoundIsConsistent(t *testing.T) {
	checked := 0
	for seed := uint64(800); seed < 1000; seed++ { // in 934 a spare boulder is pushed back to where it is of use
		random := rand.New(rand.NewPCG(seed, 9))
		floor := &Floor{Grid: make([]string, 5)}
		for i := range 30 {
			floor.Grid[i/6] += string(pick(random, []byte("~~~~~~~~~##PPP")))
		}
		land := floor.CellsWith(Land)
		random.Shuffle(len(land), func(i, j int) { land[i], land[j] = land[j], land[i] })
		puzzle := must(floor.Puzzle(State{Spot: Spot{At: land[0]}}, Goal{To: &land[1], Task: Task{Boulders: land[2:4]}}))
		planner, at := newPlanner(puzzle.Start(), nil), puzzle.Start()
		if must(0, planner.findLegs(t.Context(), planner.first)); planner.first.legs == nil || len(floor.CellsWith(Boulder)) < 2 {
			continue
		}
		b := must(newBound(t.Context(), planner.first.legs[0]))
		must(0, b.useGroups(t.Context(), 2))
		row := make([]uint8, b.rowLength())
		estimate := func(p Position) int {
			if base, ok := b.estimate(p.layout, row); ok && row[b.slotOf[p.at]] != noWalk {
				return int(base) + int(row[b.slotOf[p.at]])
			}
			return far
		}
		seen := []Position{at}
		for i := 0; i < min(len(seen), 60) && estimate(at) < far; i++ {
			for d := range directions {
				step, err := seen[i].Press(d)
				if err != nil {
					continue
				}
				if checked++; estimate(step.Before) > estimate(step.After)+1 {
					t.Fatalf("seed %d: %v lowers the bound from %d to %d", seed, d, estimate(step.Before), estimate(step.After))
				}
				if !slices.ContainsFunc(seen, func(p Position) bool { return p.at == step.After.at && slices.Equal(p.layout, step.After.layout) }) {
					seen = append(seen, step.After)
				}
			}
		}
	}
	if checked < 2000 {
		t.Errorf("only %d moves were checked", checked)
	}
}

func TestADeadEndOfThinIceMayBeLeftByAFall(t *testing.T) {
	floor := &Floor{Grid: []string{"~TT"}}
	goal := Goal{To: &Cell{Column: 1}, Fall: true, Task: Task{Crack: floor.CellsWith(ThinIce)}}
	if got := must(Solve(t.Context(), must(floor.Puzzle(State{}, goal)))); FormatMoves(got.Moves) != "→→←" {
		t.Errorf("got %+v", got)
	}
}

// A wanted fact decides whether a leg may cross the goal, even on a floor that never mentions it.
func TestLegsShareFindingsUnlessAWantedFactDiffers(t *testing.T) {
	floors := []*Floor{{ID: "1f", Grid: []string{"~~P"}}}
	place := &Place{world: newWorld(floors, []Fact{{Name: "key", Values: make([]string, 2)}, {Name: "lamp", Values: make([]string, 2)}})}
	puzzle := must(place.Puzzle(State{Spot: Spot{Floor: "1f"}}, Goal{Floor: "1f", To: &Cell{Column: 1}, Want: Facts{"key": 1}}))
	planner := newPlanner(puzzle.Start(), nil)
	findingsUnder := func(facts Facts) *findings {
		l := &leg{from: planner.newStop(must(puzzle.At(State{Spot: Spot{Floor: "1f"}, Facts: facts}))), findings: new(findings)}
		planner.shareFindings(l)
		return l.findings
	}
	if first := findingsUnder(nil); findingsUnder(Facts{"lamp": 1}) != first || findingsUnder(Facts{"key": 1}) == first {
		t.Error("only the leg with the lamp should share the findings of the first")
	}
}
