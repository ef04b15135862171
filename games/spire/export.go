package spire

import (
	"slices"
	"strconv"

	"hintline/solvers/spire"
)

// jsonPlan has the map and the route of the first act that is planned.
type jsonPlan struct {
	jsonRun
	jsonMap
	Charges         int        `json:"charges"`
	ElitesByCharges []*int     `json:"elites_by_charges"`
	Route           []jsonStep `json:"route"`
	Acts            []jsonAct  `json:"acts,omitzero"`
	Wishes          []jsonWish `json:"wishes,omitempty"`
	Floor           int        `json:"floor,omitzero"`
	Room            int        `json:"room,omitzero"`
	Key             spire.Key  `json:"key,omitzero"`
}

type jsonReview struct {
	jsonRun
	Acts []jsonActReview `json:"acts"`
}

// The figures of a jsonRun are null where there is no route.
type jsonRun struct {
	Elites      *int   `json:"elites"`
	ChargesUsed *int   `json:"charges_used"`
	RestSites   *int   `json:"rest_sites"`
	Ascension   int    `json:"ascension"`
	Seed        string `json:"seed"`
	SeedNumber  string `json:"seed_number,omitzero"` // text, since many JSON readers round 64 bits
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
	spire.Tally
	Route []jsonStep `json:"route"`
}

type jsonWish struct {
	Option  string       `json:"option"`
	Value   string       `json:"value"`
	Without *spire.Tally `json:"without"` // null if no route fits even then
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
	now := p.now()
	out := jsonPlan{
		jsonRun: exportRun(p.run, p.Found, spire.Count(slices.Concat(now.Path, p.Steps())...)), jsonMap: exportMap(now.Map),
		Route: exportRoute(p.Routes[0]).Route, Charges: now.Charges, ElitesByCharges: p.Elites, Floor: now.Room.Floor, Room: now.Room.Number, Key: now.Key,
	}
	for i, option := range p.run.Wishes.Names() {
		out.Wishes = append(out.Wishes, jsonWish{option, p.run.Wishes.Get(option), p.Without[i]})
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
	out := jsonReview{jsonRun: exportRun(r.run, r.Misfit == 0, r.Walked)}
	for _, a := range r.Acts {
		act := jsonActReview{jsonMap: exportMap(a.Best.From.Map), Walked: a.Letters, Paths: a.Paths, Columns: make([][]int, len(a.Rooms))}
		if r.Misfit == 0 {
			act.Flights, act.Best = &a.Flights, new(exportRoute(a.Best))
		}
		for _, room := range slices.Concat(a.Rooms...) {
			act.Columns[room.Y] = append(act.Columns[room.Y], room.X)
		}
		out.Acts = append(out.Acts, act)
	}
	return out
}

func exportRun(run spire.Run, solved bool, t spire.Tally) jsonRun {
	out := jsonRun{Ascension: run.Ascension, Seed: run.SeedText()}
	if run.Sequel == nil {
		out.SeedNumber = strconv.FormatInt(int64(run.Seed), 10)
	}
	if solved {
		out.Elites, out.ChargesUsed, out.RestSites = &t.Elites, &t.Flights, &t.RestSites
	}
	return out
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
	out := jsonRoute{spire.Count(r.Steps...), []jsonStep{}}
	for _, step := range r.Steps {
		out.Route = append(out.Route, jsonStep{step.Floor, step.X, step.Y, string(step.Kind), step.Flew})
	}
	return out
}
