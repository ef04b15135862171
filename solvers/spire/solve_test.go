package spire

import (
	"encoding/json"
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"testing"
)

// A plainRoute is a route as the enumeration sees it, which knows only the map.
type plainRoute struct {
	columns                                          [maxRows]int
	length                                           int
	elites, monsters, rests, shops, unknown, flights int
	burning, eliteBeforeRest                         bool
}

func (r plainRoute) through(from, to *Room) plainRoute {
	r.columns[r.length] = to.X
	r.length++
	if from != nil && !slices.Contains(from.Exits, to.X) {
		r.flights++
	}
	switch to.Kind {
	case 'E':
		r.elites++
		r.eliteBeforeRest = r.eliteBeforeRest || r.rests == 0
		r.burning = r.burning || to.Burning
	case 'M':
		r.monsters++
	case 'R':
		r.rests++
	case '$':
		r.shops++
	case '?':
		r.unknown++
	}
	return r
}

// everyRoute visits every route from left to right.
func everyRoute(m *Map, start *Room, charges int, visit func(*plainRoute)) {
	var sofar [maxRows + 1]plainRoute
	var try func(at *Room, y int)
	try = func(at *Room, y int) {
		if y == len(m.Rows) {
			visit(&sofar[y])
			return
		}
		for i := range m.Rows[y] {
			to := &m.Rows[y][i]
			if at == nil || sofar[y].flights < charges || slices.Contains(at.Exits, to.X) {
				sofar[y+1] = sofar[y].through(at, to)
				try(to, y+1)
			}
		}
	}
	if start == nil {
		try(nil, 0)
	} else {
		try(start, start.Y+1)
	}
}

func plainMerits(r *plainRoute, prefer string) [4]int {
	switch prefer {
	case "safety":
		return [4]int{-r.monsters - r.elites, -r.flights, r.rests, -r.elites}
	case "rests":
		return [4]int{r.rests, -r.flights, r.rests, r.elites}
	case "shops":
		return [4]int{r.shops, -r.flights, r.rests, r.elites}
	case "unknowns":
		return [4]int{r.unknown, -r.flights, r.rests, r.elites}
	}
	return [4]int{r.elites, -r.flights, r.rests, r.elites}
}

// A plainPlan is one route for each act.
type plainPlan struct {
	columns []int
	merits  [4]int
	key     bool
}

func (p plainPlan) betterThan(q plainPlan) bool {
	order := slices.Compare(p.merits[:], q.merits[:])
	return order > 0 || order == 0 && slices.Compare(p.columns, q.columns) < 0
}

// plainBest keeps each act's best route for each number of flights, with and
// without the burning elite, and tries every way of joining those.
func plainBest(acts []*Map, start *Room, charges int, options map[string]string) (best plainPlan, found bool) {
	shops, _ := strconv.Atoi(options["shops"])
	maxElites, err := strconv.Atoi(options["max-elites"])
	limited := err == nil
	restFirst, burning, prefer := options["rest-first"] != "", options["burning"], options["prefer"]
	hasKey := start != nil && start.Burning
	plans := []plainPlan{{key: hasKey}}
	for _, m := range acts {
		var kept [2 * (MaxCharges + 1)]*plainPlan
		everyRoute(m, start, charges, func(r *plainRoute) {
			if r.shops < shops || limited && r.elites > maxElites || restFirst && r.eliteBeforeRest || burning == "avoid" && r.burning && !hasKey {
				return
			}
			slot, merits := 2*r.flights, plainMerits(r, prefer)
			if r.burning {
				slot++
			}
			if kept[slot] == nil || slices.Compare(merits[:], kept[slot].merits[:]) > 0 {
				kept[slot] = &plainPlan{slices.Clone(r.columns[:r.length]), merits, r.burning}
			}
		})
		var longer []plainPlan
		for _, before := range plans {
			for _, r := range kept {
				if r == nil {
					continue
				}
				joined := plainPlan{columns: slices.Concat(before.columns, r.columns), key: before.key || r.key}
				for i := range joined.merits {
					joined.merits[i] = before.merits[i] + r.merits[i]
				}
				if -joined.merits[1] <= charges {
					longer = append(longer, joined)
				}
			}
		}
		plans, start = longer, nil
	}
	for _, plan := range plans {
		if (burning != "take" || plan.key) && (!found || plan.betterThan(best)) {
			best, found = plan, true
		}
	}
	return best, found
}

func randomWishes(random *rand.Rand) map[string]string {
	options := map[string]string{}
	for _, option := range [][]string{
		{"burning", "take", "avoid"}, {"shops", "1", "1", "2", "3"}, {"rest-first", "true"},
		{"max-elites", "0", "1", "2", "3", "4"}, {"prefer", "elites", "rests", "shops", "unknowns", "safety"},
	} {
		if random.IntN(5) < 2 {
			options[option[0]] = option[1+random.IntN(len(option)-1)]
		}
	}
	return options
}

// agrees gives a run wishes, a random place and charges, and holds its plan to the enumeration.
func agrees(t *testing.T, random *rand.Rand, run Run, options map[string]string, maps []*Map) (found bool) {
	t.Helper()
	for name, value := range options {
		run.Wishes.Set(name, value)
	}
	var start *Room
	if rooms := slices.Concat(maps[0].Rows...); random.IntN(2) == 0 {
		start = &rooms[random.IntN(len(rooms))]
		run.Floor, run.Room = start.Floor, start.Number
	}
	// Routes multiply with the charges, so by default more charges start higher up.
	run.Charges = random.IntN(2)
	switch late := start != nil && len(maps) == 1; {
	case late && start.Y >= len(maps[0].Rows)-7:
		run.Charges = random.IntN(MaxCharges + 1)
	case late && start.Y >= 5, os.Getenv("HINTLINE_HEAVY") != "", random.IntN(100) == 0:
		run.Charges = random.IntN(4)
	}
	want, found := plainBest(maps, start, run.Charges, options)
	if run.Charges > 6 && random.IntN(2) == 0 { // that is a charge for every step
		run.Charges, run.FreeFlight = 0, true
	}
	run, err := Parse(run.String())
	if err != nil {
		t.Fatal(err)
	}
	plan, err := Solve(t.Context(), run)
	var columns []int
	for _, step := range plan.Steps() {
		columns = append(columns, step.X)
	}
	if got := Count(plan.Steps()...); err != nil || plan.Found != found || !slices.Equal(columns, want.columns) ||
		got.Flights != -want.merits[1] || got.RestSites != want.merits[2] || got.Elites != max(want.merits[3], -want.merits[3]) {
		t.Errorf("%s: got %v, %+v and %v, want %+v", run, columns, got, err, want)
	}
	return found
}

func TestAnEnumerationAgreesOnMixesOfWishes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	unsolved := 0
	for range 2000 {
		run := Run{Seed: Seed(random.Uint64()), Ascension: 20 * random.IntN(2), Act: 1 + random.IntN(Acts), WholeRun: random.IntN(6) == 0}
		var maps []*Map
		for act := run.Act; act == run.Act || run.WholeRun && act <= Acts; act++ {
			maps = append(maps, Generate(run.Seed, act, run.Ascension))
		}
		if !agrees(t, random, run, randomWishes(random), maps) {
			unsolved++
		}
	}
	if unsolved < 100 || unsolved > 1000 {
		t.Errorf("%d mixes have no route, so one of the two outcomes is hardly tested", unsolved)
	}
}

// sequelsMap lays random paths, as the sequel does, through 12 to 16 floors of any rooms.
func sequelsMap(t *testing.T, random *rand.Rand) *Map {
	grid := make([][Columns]Room, 12+random.IntN(5))
	for range 7 {
		for x, y := random.IntN(Columns), 0; y < len(grid); y++ {
			room := &grid[y][x]
			room.X, room.Kind = x, kinds[random.IntN(len(kinds))]
			x = min(max(x-1+random.IntN(3), 0), Columns-1)
			room.Exits = append(room.Exits, x)
		}
	}
	rows := make([][]Room, len(grid))
	for y, row := range grid {
		rows[y] = slices.DeleteFunc(row[:], func(r Room) bool { return r.Kind == 0 })
	}
	m, err := NewMap(2, 19, rows)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestAnEnumerationAgreesOnMapsOfTheSequelsShape(t *testing.T) {
	random, unsolved := rand.New(rand.NewPCG(3, 4)), 0
	for range 400 {
		m, wishes := sequelsMap(t, random), randomWishes(random)
		delete(wishes, "burning")
		if !agrees(t, random, Run{Sequel: &Sequel{Seed: "A", Map: m}, Act: 2}, wishes, []*Map{m}) {
			unsolved++
		}
	}
	if unsolved < 10 || unsolved > 200 {
		t.Errorf("%d mixes have no route, so one of the two outcomes is hardly tested", unsolved)
	}
}

// savedMap reads the map in a save of the sequel.
func savedMap(t *testing.T, path string) *Map {
	type coordinate struct{ Col, Row int }
	var save struct {
		Index int `json:"current_act_index"`
		Acts  []struct {
			Map struct {
				Points []struct {
					Coord    coordinate
					Type     string
					Children []coordinate
				}
			} `json:"saved_map"`
		}
	}
	content, err := os.ReadFile(path)
	if err := errors.Join(err, json.Unmarshal(content, &save)); err != nil {
		t.Fatal(err)
	}
	kindOf := map[string]Kind{"monster": Monster, "elite": Elite, "rest_site": RestSite, "shop": Shop, "unknown": Unknown, "treasure": Treasure}
	rows := make([][]Room, maxRows)
	for _, point := range save.Acts[save.Index].Map.Points {
		room := Room{X: point.Coord.Col, Kind: kindOf[point.Type]}
		for _, child := range point.Children {
			room.Exits = append(room.Exits, child.Col)
		}
		rows[point.Coord.Row-1] = append(rows[point.Coord.Row-1], room)
	}
	m, err := NewMap(1, 2, slices.DeleteFunc(rows, func(row []Room) bool { return row == nil }))
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestAnEnumerationAgreesOnTheSequelsRealMaps(t *testing.T) {
	folder := os.Getenv("HINTLINE_SHARED")
	if folder == "" {
		t.Skip("HINTLINE_SHARED is not set, so there are no real saves")
	}
	saves, _ := filepath.Glob(filepath.Join(folder, "cases", "public", "spire-saves", "sequel-*.save"))
	random, solved := rand.New(rand.NewPCG(5, 6)), map[bool]int{}
	for _, path := range saves {
		m := savedMap(t, path)
		for range 100 {
			wishes := randomWishes(random)
			delete(wishes, "burning")
			solved[agrees(t, random, Run{Sequel: &Sequel{Seed: "A", Map: m}, Act: 1}, wishes, []*Map{m})]++
		}
	}
	if solved[true] < 100 || solved[false] < 10 {
		t.Errorf("of %d saves, one of the two outcomes is hardly tested: %v", len(saves), solved)
	}
}
