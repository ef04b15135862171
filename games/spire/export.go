package spire

import (
	"slices"
	"strconv"

	"hintline/solvers/spire"
)

// jsonPlan has the map and the route of the first act that is planned.
type jsonPlan struct {
	jsonFigures
	Act             int               `json:"act"`
	Acts            []jsonAct         `json:"acts,omitzero"`
	Ascension       int               `json:"ascension"`
	BurningElite    *jsonBurningElite `json:"burning_elite"`
	Charges         int               `json:"charges"`
	ElitesByCharges []*int            `json:"elites_by_charges"`
	Nodes           []jsonNode        `json:"nodes"`
	Route           []jsonStep        `json:"route"`
	jsonSeed
	Wishes []jsonWish `json:"wishes,omitempty"`
}

type jsonReview struct {
	jsonFigures
	Acts      []jsonActReview `json:"acts"`
	Ascension int             `json:"ascension"`
	jsonSeed
}

// jsonFigures are null where there is no route.
type jsonFigures struct {
	Elites      *int `json:"elites"`
	ChargesUsed *int `json:"charges_used"`
	RestSites   *int `json:"rest_sites"`
}

type jsonSeed struct {
	Seed       string `json:"seed"`
	SeedNumber string `json:"seed_number"` // text, since many JSON readers round 64 bits
}

type jsonMap struct {
	Act          int               `json:"act"`
	BurningElite *jsonBurningElite `json:"burning_elite"`
	Nodes        []jsonNode        `json:"nodes"`
}

type jsonAct struct {
	jsonMap
	jsonRoute
	Charges int `json:"charges"`
}

type jsonActReview struct {
	jsonMap
	Walked  string     `json:"walked"`
	Paths   int        `json:"paths"`
	Flights *int       `json:"fewest_flights"`
	Columns [][]int    `json:"columns"`
	Best    *jsonRoute `json:"best"`
}

type jsonRoute struct {
	jsonTally
	Route []jsonStep `json:"route"`
}

type jsonTally struct {
	Elites    int `json:"elites"`
	Flights   int `json:"charges_used"`
	RestSites int `json:"rest_sites"`
	Shops     int `json:"shops"`
	Unknowns  int `json:"unknowns"`
	Monsters  int `json:"monsters"`
}

type jsonWish struct {
	Option  string     `json:"option"`
	Value   string     `json:"value"`
	Without *jsonTally `json:"without"` // null if no route fits even then
}

type jsonNode struct {
	X     int    `json:"x"`
	Y     int    `json:"y"`
	Room  string `json:"room"`
	Edges []int  `json:"edges"`
}

type jsonStep struct {
	Floor int    `json:"floor"`
	X     int    `json:"x"`
	Y     int    `json:"y"`
	Room  string `json:"room"`
	Fly   bool   `json:"fly"`
}

type jsonBurningElite struct {
	X    int `json:"x"`
	Y    int `json:"y"`
	Buff int `json:"buff"`
}

func (p plan) export() any {
	m := exportMap(p.now().Map)
	out := jsonPlan{
		jsonSeed: exportSeed(p.run), Ascension: p.run.Ascension, Act: m.Act, BurningElite: m.BurningElite, Nodes: m.Nodes,
		Route: exportRoute(p.Routes[0]).Route, Charges: p.now().Charges, ElitesByCharges: p.analysis.Elites,
	}
	if p.Found {
		out.jsonFigures = exportFigures(spire.Count(slices.Concat(p.now().Path, p.Steps())...))
	}
	for i, one := range listWishes(p.run.Wishes) {
		out.Wishes = append(out.Wishes, jsonWish{one.option, one.value, (*jsonTally)(p.Without[i])})
	}
	if p.run.WholeRun {
		out.Acts = []jsonAct{}
	}
	for _, r := range p.Routes {
		if p.run.WholeRun && p.Found {
			out.Acts = append(out.Acts, jsonAct{exportMap(r.From.Map), exportRoute(r), r.From.Charges})
		}
	}
	return out
}

func (r review) export() any {
	out := jsonReview{jsonSeed: exportSeed(r.run), Ascension: r.run.Ascension}
	for _, a := range r.Acts {
		act := jsonActReview{jsonMap: exportMap(a.Best.From.Map), Walked: a.Letters, Paths: a.Paths, Columns: make([][]int, len(a.Rooms))}
		if r.Misfit == 0 {
			out.jsonFigures, act.Flights, act.Best = exportFigures(r.walked()), &a.Flights, new(exportRoute(a.Best))
		}
		for _, room := range slices.Concat(a.Rooms...) {
			act.Columns[room.Y] = append(act.Columns[room.Y], room.X)
		}
		out.Acts = append(out.Acts, act)
	}
	return out
}

func exportFigures(t spire.Tally) jsonFigures {
	return jsonFigures{&t.Elites, &t.Flights, &t.RestSites}
}

func exportSeed(run spire.Run) jsonSeed {
	return jsonSeed{run.Seed.String(), strconv.FormatInt(int64(run.Seed), 10)}
}

func exportMap(m *spire.Map) jsonMap {
	out := jsonMap{Act: m.Act}
	for _, room := range slices.Concat(m.Rows...) {
		edges := append([]int{}, room.Exits...) // never null
		out.Nodes = append(out.Nodes, jsonNode{room.X, room.Y, string(room.Kind), edges})
		if room.Burning {
			out.BurningElite = &jsonBurningElite{room.X, room.Y, m.Bonus}
		}
	}
	return out
}

func exportRoute(r spire.Route) jsonRoute {
	out := jsonRoute{jsonTally(spire.Count(r.Steps...)), []jsonStep{}}
	for _, step := range r.Steps {
		out.Route = append(out.Route, jsonStep{step.Floor, step.X, step.Y, string(step.Kind), step.Flew})
	}
	return out
}
