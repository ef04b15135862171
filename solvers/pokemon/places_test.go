package pokemon

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// randomPlace joins two small floors by ladders and holes, and picks a journey in them.
// They share a fact, which may reset. It returns nil if a floor has too little land.
func randomPlace(random *rand.Rand) *plain {
	place := &Place{Facts: []Fact{{Name: "switch", Values: make([]string, 3), Resets: random.IntN(2) == 0}}}
	p := &plain{place: place}
	var land []Spot // where a way or the start may put the player
	for _, id := range []string{"1f", "2f"} {
		trip := randomFloor(random)
		f := trip.floor
		f.ID, p.given, p.goal.Want = id, trip.given, trip.goal.Want
		place.FloorIDs, place.Floors = append(place.FloorIDs, id), append(place.Floors, f)
		if random.IntN(3) == 0 && !strings.ContainsAny(strings.Join(f.Grid, ""), Slopes) {
			for range f.Grid {
				f.Levels = append(f.Levels, pick(random, []string{"111111", "110222", "11f222", "22f220", "1ff011"})[:f.Width()])
			}
		}
		if boulders := f.CellsWith(Boulder); len(boulders) > 0 && random.IntN(2) == 0 {
			f.Changes = append(f.Changes, Change{Facts{"switch": 1}, map[Cell]string{pick(random, boulders): "~"}})
		}
		cells := slices.DeleteFunc(f.CellsWith(Land), func(c Cell) bool { return levelMark(f, c) == Bridge })
		if len(cells) == 0 {
			return nil
		}
		for _, c := range cells {
			land = append(land, Spot{id, c})
		}
	}
	for range 4 {
		from, way := pick(random, land), Landmark{Kind: Ladder, LeadsTo: new(pick(random, land))}
		if way.At = from.At; random.IntN(4) == 0 {
			way.When = Facts{"switch": random.IntN(3)}
		}
		place.Floor(from.Floor).Landmarks = append(place.Floor(from.Floor).Landmarks, way)
	}
	for _, f := range place.Floors {
		for _, c := range slices.Concat(f.CellsWith(Hole), f.CellsWith(ThinIce), f.CellsWith(CrackedFloor)) {
			f.Landmarks = append(f.Landmarks, Landmark{Kind: Drop, At: c, LeadsTo: new(pick(random, land))})
		}
	}
	place.world = newWorld(place.Floors, place.Facts)
	start, last := pick(random, land), pick(random, place.Floors)
	p.floor, p.from, p.given["switch"] = place.Floor(start.Floor), start.At, random.IntN(3)
	p.goal.Floor, p.goal.To = last.ID, &Cell{Row: random.IntN(last.Height()), Column: random.IntN(last.Width())}
	return p
}

func TestAPlainSearchAgreesOnSmallPlaces(t *testing.T) {
	places, crossing := 200, 0
	if heavy {
		places = 5000
	}
	for seed, compared := uint64(0), 0; compared < places; seed++ {
		random := rand.New(rand.NewPCG(seed, 7))
		p := randomPlace(random)
		if p == nil {
			continue
		}
		at, s := p.wander(t, random, must(p.puzzle()).Start(), 6*random.IntN(2))
		want, exact := p.shortest(s, 1000)
		if !exact {
			continue
		}
		compared++
		got, err := SolveFrom(t.Context(), at)
		if err != nil || got.Unproven || !p.agrees(s, got, want, true) {
			t.Fatalf("seed %d: got %+v, %v; want %d moves from %+v in %v\n%+v\n%+v", seed, got, err, want, at.State(), p, *p.place.Floors[0], *p.place.Floors[1])
		}
		if slices.ContainsFunc(must(at.Replay(got.Moves)), func(s Step) bool { return s.Arrived }) {
			crossing++
		}
	}
	if crossing < places/5 {
		t.Errorf("only %d routes took a way", crossing)
	}
}

// Random presses seldom move a boulder far or stop on a bridge, so these starts are laid out directly.
func TestAPlainSearchAgreesInMidPuzzle(t *testing.T) {
	starts := 30
	if heavy {
		starts = 400
	}
	var floors []*plain
	for _, entry := range Places() {
		place := FindPlace(entry.ID)
		for _, f := range place.Floors {
			if f.Levels != nil || f.CellsWith(Boulder) != nil {
				floors = append(floors, &plain{place: place, floor: f})
			}
		}
	}
	for seed, compared := uint64(0), 0; compared < starts; seed++ {
		random := rand.New(rand.NewPCG(seed, 8))
		p := *pick(random, floors)
		f := p.floor
		near := func(c Cell, by int) Cell { return c.Add(random.IntN(2*by+1)-by, random.IntN(2*by+1)-by) }
		centres := slices.Concat(f.CellsWith(Boulder), (&Floor{Grid: f.Levels}).CellsWith(Bridge))
		if len(centres) == 0 {
			continue
		}
		p.from, p.given = near(pick(random, centres), 2), everySkill()
		p.given[pick(random, Skills)] = 0
		for _, fact := range p.place.Facts {
			p.given[fact.Name] = random.IntN(len(fact.Values))
		}
		p.goal = Goal{Floor: f.ID, To: new(near(p.from, 7))} // a wall stands for an item or a person
		if !f.CanStand(p.from) || !f.Contains(*p.goal.To) {
			continue
		}
		s, layout := p.start(), new(Layout)
		for _, c := range f.Under(p.given).CellsWith(Boulder) {
			if to := near(c, 2); p.on(s, to, "~") && !s.has(to, things) {
				s.put(c, 0)
				s.put(to, Boulder)
				c = to
			}
			layout.Boulders = append(layout.Boulders, c)
		}
		if s.level == Bridge {
			s.level = pick(random, []byte(strings.ReplaceAll(strings.Join(f.Levels, ""), "f", "")))
			layout.Level = s.level
		}
		puzzle, err := p.place.Puzzle(State{Spot{f.ID, p.from}, p.given, layout}, p.goal)
		if err != nil { // something stands on the start
			continue
		}
		want, exact := p.shortest(s, 1500)
		if !exact {
			continue
		}
		compared++
		if got, err := Solve(t.Context(), puzzle); err != nil || !p.agrees(s, got, want, true) {
			t.Fatalf("seed %d, %v, with %+v: got %+v, %v; want %d moves", seed, &p, layout, got, err, want)
		}
	}
}
