package pokemon

import (
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"hintline/solvers"
)

var heavy = os.Getenv("HINTLINE_HEAVY") != ""

func pick[T any](random *rand.Rand, among []T) T { return among[random.IntN(len(among))] }

func (p *plain) puzzle() (*Puzzle, error) {
	start := State{Spot: Spot{p.floor.ID, p.from}, Facts: p.given}
	if p.place != nil {
		return p.place.Puzzle(start, p.goal)
	}
	return p.floor.Puzzle(start, p.goal)
}

func (p *plain) String() string {
	if p.place != nil {
		return fmt.Sprintf("%s, from %s:%s with %v to %s:%s with %v", p.place.ID, p.floor.ID, p.from, p.given, p.goal.Floor, p.goal.To, p.goal.Want)
	}
	return fmt.Sprintf("\n%s\nfrom %v with %v: %+v\n%+v", strings.Join(p.floor.Grid, "\n"), p.from, p.given, p.goal, *p.floor)
}

// wander makes some presses under both sets of rules, and stops short of ending the puzzle.
// The position that it returns has been through a State.
func (p *plain) wander(t testing.TB, random *rand.Rand, at Position, presses int) (Position, plainState) {
	s, d := p.start(), Right
	for range presses {
		if random.IntN(3) == 0 {
			d = Move(random.IntN(int(directions)))
		}
		if s.won {
			break
		}
		next := p.move(s, d)
		step, err := at.Press(d)
		if err != nil && next == s {
			continue
		}
		if err != nil || step.After.Spot() != (Spot{next.floor.ID, next.at}) || next.won != (step.After.Status() == solvers.Won) || next.lost != (step.After.Status() == solvers.Lost) {
			t.Fatalf("%v: the rules differ on %v from %+v", p, d, at.State())
		}
		if !next.won && !next.lost {
			at, s = step.After, next
		}
	}
	again, err := at.Puzzle().At(at.State())
	if err != nil {
		if at.Letter(at.At()) != Wall { // a fall may end in a wall
			t.Fatalf("%v: %+v is refused: %v", p, at.State(), err)
		}
		return at, s
	}
	if !slices.Equal(again.layout, at.layout) {
		t.Fatalf("%v: %+v has changed", p, at.State())
	}
	return again, s
}

// agrees reports whether a route is what a plain search has found, or is no shorter than it has ruled out.
func (p *plain) agrees(s plainState, got Route, want int, exact bool) bool {
	switch {
	case !got.Found:
		return !exact || want == impossible
	case exact && !got.Unproven && len(got.Moves) != want:
		return false
	}
	return len(got.Moves) >= want && p.replays(s, got.Moves)
}

// randomJourney picks two spots of a place and some facts, and a moment on the way.
func randomJourney(t testing.TB, place *Place, seed uint64) (*plain, Position, plainState) {
	random := rand.New(rand.NewPCG(seed, 21))
	anySpot := func() (*Floor, Cell) {
		for {
			floor := pick(random, place.Floors)
			if random.IntN(3) == 0 {
				return floor, pick(random, floor.Landmarks).At
			}
			if c := (Cell{Row: random.IntN(floor.Height()), Column: random.IntN(floor.Width())}); floor.CanStand(c) {
				return floor, c
			}
		}
	}
	for {
		p := &plain{place: place, given: Facts{}, goal: Goal{Want: Facts{}}}
		for _, skill := range Skills {
			p.given[skill] = min(random.IntN(5), 1)
		}
		for _, fact := range place.Facts {
			if random.IntN(3) == 0 {
				p.given[fact.Name] = random.IntN(len(fact.Values))
			}
			if random.IntN(8*len(place.Facts)) == 0 {
				p.goal.Want[fact.Name] = random.IntN(len(fact.Values))
			}
		}
		last, to := anySpot()
		p.floor, p.from = anySpot()
		p.goal.Floor, p.goal.To = last.ID, &to
		if puzzle, err := p.puzzle(); err == nil {
			at, s := p.wander(t, random, puzzle.Start(), 150*random.IntN(2))
			return p, at, s
		}
	}
}

// needsSearch reports whether a place has anything that its relaxation leaves out.
func needsSearch(place *Place) bool {
	return slices.ContainsFunc(place.FloorIDs, func(id string) bool { return !place.world.board(id).isStatic })
}

func TestAPlainSearchAgreesOnPairsOfSpots(t *testing.T) {
	pairs, maxStates := 40, 5000
	if heavy {
		pairs, maxStates = 1000, 200_000
	}
	// The places where bounds matter come up three times as often.
	var places []*Place
	for _, entry := range Places() {
		if places = append(places, FindPlace(entry.ID)); needsSearch(FindPlace(entry.ID)) {
			places = append(places, FindPlace(entry.ID), FindPlace(entry.ID))
		}
	}
	compared, none, outOfSight, seed := 0, 0, 0, 0
	for ; compared < pairs; seed++ {
		const stride = 101 // a prime, so that every place has its turn
		p, at, s := randomJourney(t, places[seed*stride%len(places)], uint64(seed))
		ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
		got, err := SolveFrom(ctx, at)
		if err == nil && got.Unproven { // the shortest route lets a boulder out of sight
			got, outOfSight = Route{Found: true}, outOfSight+1
			for _, l := range must(newPlanner(at, nil).settle(ctx, 1)) {
				got.Moves = append(got.Moves, l.route...)
			}
		}
		cancel()
		want, exact := p.shortest(s, maxStates)
		if err != nil || !p.agrees(s, got, want, exact) {
			t.Fatalf("seed %d, %v, now at %v: got %+v, %v; want %d moves", seed, p, at.Spot(), got, err, want)
		}
		if exact {
			compared++
		}
		if want == impossible {
			none++
		}
	}
	t.Logf("%d pairs agree, %d of them with no route; on %d more the plain search met its limit; %d failed the check of sight", compared, none, seed-compared, outOfSight)
	if none < pairs/20 || none > pairs/2 || outOfSight > pairs/20 {
		t.Errorf("of %d pairs, %d have no route and %d fail the check of sight", pairs, none, outOfSight)
	}
}

// randomFloor makes a small floor of one of several sorts, with a start and a goal.
func randomFloor(random *rand.Rand) *plain {
	letters := pick(random, []string{
		"~~~~~~~~~~#PPH", "~~~~~~~~~~~~PP=D#", "....~~~#PH", "TTTTTT~#", "TTT..~~#P", ".......KK#~", "~~~~~><v^+#PT",
		".....nsweOOo~#", "...~~~#HTPKUDLR^v<>+=nsweOoCBWY@X", "~~~~~~~~PD#", "~~~~~~PBC#.", "~~~XXX#P", "~~WWY@>v#B",
	})
	width, height := 4+random.IntN(3), 4+random.IntN(2)
	anyCell := func() Cell { return Cell{Row: random.IntN(height), Column: random.IntN(width)} }
	f := &Floor{Currents: random.IntN(8) == 0}
	p := &plain{floor: f, from: anyCell(), given: Facts{}}
	for row := range height {
		f.Grid = append(f.Grid, "")
		for range width {
			f.Grid[row] += string(pick(random, []byte(letters)))
		}
	}
	if Obstacle(f.Letter(p.from)) != "" {
		f.Grid[p.from.Row] = replaced(f.Grid[p.from.Row], p.from.Column, Land)
	}
	for _, skill := range Skills {
		p.given[skill] = min(random.IntN(6), 1)
	}
	some := func(letters string, most int) (picked []Cell) {
		for i := range len(letters) {
			picked = append(picked, f.CellsWith(letters[i])...)
		}
		random.Shuffle(len(picked), func(i, j int) { picked[i], picked[j] = picked[j], picked[i] })
		return picked[:min(len(picked), most)]
	}
	task := func() Task {
		if len(f.CellsWith(ThinIce)) > 0 && random.IntN(3) > 0 {
			return Task{Crack: some("T", 1+random.IntN(30))}
		}
		return Task{Boulders: some(pick(random, []string{"H", "~H", "~P"}), min(len(f.CellsWith(Boulder)), 1+random.IntN(4)))}
	}
	if random.IntN(2) == 0 {
		p.goal.Task = task()
	}
	if to := anyCell(); len(p.goal.Boulders)+len(p.goal.Crack) == 0 || random.IntN(3) == 0 {
		p.goal.To, p.goal.Fall = &to, f.Letter(to) == Hole || strings.IndexByte("TX", f.Letter(to)) >= 0 && random.IntN(3) == 0
	}
	if cells := some("~", 3); len(cells) > 0 && random.IntN(3) == 0 {
		f.Gates = []Gate{{Cells: cells, Task: task()}}
	}
	if random.IntN(4) == 0 {
		f.Fences = Fences{North: []Cell{anyCell(), anyCell()}, East: []Cell{anyCell()}}
	}
	for kind, letter := range []string{"~", "#"} {
		for _, c := range some(letter, random.IntN(2)) {
			f.Landmarks = append(f.Landmarks, Landmark{Name: "it", Kind: []Kind{Door, Person}[kind], At: c})
		}
	}
	if random.IntN(3) == 0 {
		for _, c := range some("~H#", 1+random.IntN(4)) {
			f.Triggers = append(f.Triggers, Trigger{At: c, By: pick(random, []Cue{ByUse, ByStep, ByBoulder, ByBoulder}), Turn: Facts{"switch": 3}})
		}
		for _, c := range some("#", random.IntN(3)) {
			f.Changes = append(f.Changes, Change{Facts{"switch": random.IntN(3)}, map[Cell]string{c: "~"}})
		}
		if f.Triggers != nil && random.IntN(2) == 0 {
			p.goal.Want = Facts{"switch": random.IntN(3)}
		}
	}
	if random.IntN(8) == 0 {
		f.Turnstiles = []Turnstile{{anyCell(), [4]int{2, 1, 0, random.IntN(2)}, []int{0, 1, 3}, []int{0, 1, 2}}}
	}
	return p
}

func TestAPlainSearchAgreesOnSmallFloors(t *testing.T) {
	floors := 700
	if heavy {
		floors = 60_000
	}
	solved, grouped := 0, 0
	for seed, compared := uint64(0), 0; compared < floors; seed++ {
		random := rand.New(rand.NewPCG(seed, 12))
		p := randomFloor(random)
		puzzle, err := p.puzzle()
		if err != nil {
			t.Fatal(p, err)
		}
		at, s := p.wander(t, random, puzzle.Start(), 6*random.IntN(2))
		want, exact := p.shortest(s, 2000)
		if !exact {
			continue
		}
		compared++
		check := func(how string, got Route, err error) {
			if err != nil || !p.agrees(s, got, want, true) {
				t.Fatalf("seed %d, %s: got %+v, %v; want %d moves from %+v %+v in %v", seed, how, got, err, want, at.State(), at.State().Layout, p)
			}
		}
		got, err := SolveFrom(t.Context(), at)
		if check("solve", got, err); want == 0 {
			continue
		} else if got.Found {
			solved++
		}
		got, err = newPlanner(at, nil).route(t.Context(), 4)
		check("weighted", got, err)

		// A floor this small is done before the dearer bounds are tried, so they are tried here.
		planner, least := newPlanner(at, nil), far
		must(0, planner.findLegs(t.Context(), planner.first))
		for _, l := range planner.first.legs {
			b, err := newBound(t.Context(), l)
			if err != nil || b.isBarred(t.Context()) {
				continue
			}
			if size := min(len(b.goals), 2+int(seed%3)); size > 1 {
				must(0, b.useGroups(t.Context(), size))
				grouped++
			}
			l.tracked = slices.Repeat(layout{^uint64(0)}, b.words)
			if route, err := newSearch(b, 1).run(func(int, int) error { return nil }); err == nil {
				least = min(least, len(route))
			}
		}
		if least != want && (least != far || want != impossible) {
			t.Fatalf("seed %d, larger groups: got %d moves, want %d in %v", seed, least, want, p)
		}
	}
	if solved < floors/4 || grouped < floors/100 {
		t.Errorf("only %d floors had a route, and %d had larger groups", solved, grouped)
	}
}
