//go:build unported

package spire

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"testing"

	"hintline/games"
)

// A plainRoute is a route as the enumeration sees it, which knows only the JSON map.
type plainRoute struct {
	columns                                          [rows]int
	length                                           int
	elites, monsters, rests, shops, unknown, flights int
	burning, eliteBeforeRest                         bool
}

func (r plainRoute) through(m jsonMap, from, to *jsonNode) plainRoute {
	r.columns[r.length] = to.X
	r.length++
	if from != nil && !slices.Contains(from.Edges, to.X) {
		r.flights++
	}
	switch to.Room[0] {
	case 'E':
		r.elites++
		r.eliteBeforeRest = r.eliteBeforeRest || r.rests == 0
		r.burning = r.burning || m.BurningElite.X == to.X && m.BurningElite.Y == to.Y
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
func everyRoute(m jsonMap, start *jsonNode, charges int, visit func(*plainRoute)) {
	var byRow [rows + 1][]*jsonNode
	for i, node := range m.Nodes {
		byRow[node.Y] = append(byRow[node.Y], &m.Nodes[i])
	}
	var sofar [rows + 1]plainRoute
	var try func(at *jsonNode, y int)
	try = func(at *jsonNode, y int) {
		if y == rows {
			visit(&sofar[y])
		}
		for _, to := range byRow[y] {
			if at == nil || sofar[y].flights < charges || slices.Contains(at.Edges, to.X) {
				sofar[y+1] = sofar[y].through(m, at, to)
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
func plainBest(acts []jsonMap, start *jsonNode, charges int, options games.Options) (best plainPlan, found bool) {
	shops, _ := options.Number("shops")
	maxElites, limited := options.Number("max-elites")
	restFirst, burning, prefer := options["rest-first"] != "", options["burning"], options["prefer"]
	plans := []plainPlan{{}}
	for _, m := range acts {
		var kept [2 * (maxCharges + 1)]*plainPlan
		everyRoute(m, start, charges, func(r *plainRoute) {
			if r.shops < shops || limited && r.elites > maxElites || restFirst && r.eliteBeforeRest || burning == "avoid" && r.burning {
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

func randomWishes(random *rand.Rand) games.Options {
	options := games.Options{}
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

func askWith(t testing.TB, input string, options games.Options) asked {
	t.Helper()
	req, err := Game.Read(input, options)
	if err != nil {
		t.Fatalf("%s %v: %v", input, options, err)
	}
	return solve(t, req)
}

func TestAnEnumerationAgreesOnMixesOfWishes(t *testing.T) {
	// Routes multiply with the charges, so by default more charges start higher up.
	heavy := os.Getenv("HINTLINE_HEAVY") != ""
	random := rand.New(rand.NewPCG(1, 2))
	unsolved := 0
	for range 2000 {
		runSeed, ascension, act := seed(random.Uint64()), 20*random.IntN(2), 1+random.IntN(acts)
		options, wholeRun := randomWishes(random), random.IntN(6) == 0
		var actMaps []jsonMap
		for later := act; later == act || wholeRun && later <= acts; later++ {
			actMaps = append(actMaps, route{from: state{actMap: newActMap(runSeed, later, ascension)}}.exportMap())
		}
		input := fmt.Sprintf("seed:%s ascension:%d act:%d whole-run:%t", runSeed, ascension, act, wholeRun)
		var start *jsonNode
		if nodes := actMaps[0].Nodes; random.IntN(2) == 0 {
			i := random.IntN(len(nodes))
			start = &nodes[i]
			leftmost := slices.IndexFunc(nodes, func(n jsonNode) bool { return n.Y == start.Y })
			input += fmt.Sprintf(" floor:%d room:%d", []int{1, 18, 35}[act-1]+start.Y, i-leftmost+1)
		}
		charges := random.IntN(2)
		switch late := start != nil && len(actMaps) == 1; {
		case late && start.Y >= 8:
			charges = random.IntN(maxCharges + 1)
		case late && start.Y >= 5, heavy, random.IntN(100) == 0:
			charges = random.IntN(4)
		}
		input += fmt.Sprintf(" charges:%d", charges)

		got := askWith(t, input, options)
		want, found := plainBest(actMaps, start, charges, options)
		var columns []int
		for _, r := range got.Puzzle.(*puzzle).plan(got.Job, got.answer).routes {
			for _, step := range r.steps {
				columns = append(columns, step.here.x)
			}
		}
		figures := got.answer.Figures
		if got.answer.Solved != found || !slices.Equal(columns, want.columns) || figures[chargesUsedFigure] != int64(-want.merits[1]) ||
			figures[restSitesFigure] != int64(want.merits[2]) || figures[elitesFigure] != int64(max(want.merits[3], -want.merits[3])) {
			t.Errorf("%s: got %v %v, want %+v", got.Puzzle.Text(), columns, figures, want)
		}
		if !found {
			unsolved++
		}
	}
	if unsolved < 100 || unsolved > 1000 {
		t.Errorf("%d mixes have no route, so one of the two outcomes is hardly tested", unsolved)
	}
}

func TestTheReferenceWishes(t *testing.T) {
	cases := 0
	for line := range bytes.Lines(sharedFile(t, "spire-wishes.jsonl")) {
		var c struct {
			Options map[string]any
			Best    *struct {
				Count   int
				Charges int64 `json:"charges_used"`
			}
		}
		if err := json.Unmarshal(line, &c); err != nil {
			t.Fatal(err)
		}
		options := games.Options{}
		for name, value := range c.Options {
			options[name] = fmt.Sprint(value)
		}
		got := askWith(t, "", options)
		p := got.Puzzle.(*puzzle)
		count := p.wishes.prefer.count(p.plan(got.Job, got.answer).total())
		if got.answer.Solved != (c.Best != nil) || c.Best != nil && (count != c.Best.Count || got.answer.Figures[chargesUsedFigure] != c.Best.Charges) {
			t.Errorf("%s: got %d and %v", line, count, got.answer.Figures)
		}
		cases++
	}
	if cases == 0 {
		t.Error("there are no cases")
	}
}

// What the reply says of other wishes and charges is what asking for those gives.
func TestAlternativesAreWhatAskingGives(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	for range 100 {
		input, options := fmt.Sprintf("%s charges:%d whole-run:%t", randomAct(random), random.IntN(3), random.IntN(4) == 0), randomWishes(random)
		a := askWith(t, input, options)
		got := a.export(t)
		for _, wish := range got.Wishes {
			fewer := maps.Clone(options)
			delete(fewer, wish.Option)
			want := askWith(t, input, fewer).answer
			if w := wish.Without; want.Solved != (w != nil) || w != nil && !maps.Equal(want.Figures, figures(tally{elites: w.Elites, flights: w.ChargesUsed, rests: w.RestSites})) {
				t.Errorf("%s without %s: got %+v, want %v", a.Puzzle.Text(), wish.Option, w, want.Figures)
			}
		}
		for charges, elites := range got.ElitesByCharges {
			want := askWith(t, a.Puzzle.Text(), games.Options{"charges": strconv.Itoa(charges), "prefer": "elites"}).answer
			if want.Solved != (elites != nil) || elites != nil && int64(*elites) != want.Figures[elitesFigure] {
				t.Errorf("%s: with %d charges, want %v", a.Puzzle.Text(), charges, want.Figures)
			}
		}
		if !a.answer.Solved {
			for _, remedy := range a.Puzzle.(*puzzle).plan(a.Job, a.answer).remedyLinks() {
				if !a.follow(t, remedy.Key, nil).answer.Solved {
					t.Errorf("%s: %q does not help", a.Puzzle.Text(), remedy.Label)
				}
			}
		}
	}
}

func TestWhatTheReplySaysOfWishes(t *testing.T) {
	for input, wanted := range map[string][]string{
		"AGCK93XT burning:take shops:2 rest-first max-elites:3": {
			"Proven best for your wishes: 3 elites, 2 of 3 charges used, 3 rest sites, 2 shops.",
			"take the burning elite (costs nothing); at least 2 shops (costs 1 charge)", "at most 3 elites (costs 1 elite). Together they cost 2 elites.",
			"With 0 charges: no route; with 1: 2 elites; with 2: 3 (+1)",
		},
		"AGCK93XT burning:take prefer:safety whole-run": {
			"12 fights (2 elites) in 3 acts", "acts 1 to 3", "with one key in all", "Act 2: 0 elites, 1 charge", "with 1: 14 (-2)", "Floor 49: ",
		},
		"AGCK93XT shops:9":                                    {"No route fits", "Proven impossible", `Drop "at least 9 shops" (shops) for a route with 5 elites`, "Ask for at least 2 shops (shops:2)"},
		"AGCK93XT burning:take max-elites:0":                  {`Drop "take the burning elite"`, `Drop "at most 0 elites"`, "(max-elites:1)"},
		"AGCK93XT burning:take floor:14 room:1":               {"No route fits", "out of reach now"},
		"8X6Y87A2I charges:0 rest-first burning:take shops:3": {`Drop "at least 3 shops" (shops) and "rest before any elite" (rest-first) for`},
	} {
		says(t, ask(t, input+" ascension:20").printed(), wanted...)
	}
}

func TestNoBurningEliteComesAfterTheKey(t *testing.T) {
	var burning []bool
	for _, act := range ask(t, Game.Example+" burning:take whole-run").export(t).Acts {
		burning = append(burning, act.BurningElite != nil)
	}
	if want := []bool{true, false, false}; !slices.Equal(burning, want) {
		t.Errorf("got %v, want %v", burning, want)
	}
}
