package spire

import (
	"encoding/json"
	"strconv"

	"hintline/solvers"
)

// jsonAnswer is what the JSON answer holds beside its figures.
type jsonAnswer struct {
	Seed            string            `json:"seed"`
	SeedNumber      string            `json:"seed_number"` // text, since many JSON readers round 64 bits
	Ascension       int               `json:"ascension"`
	Act             int               `json:"act"`
	Charges         int               `json:"charges"`
	ElitesByCharges []int             `json:"elites_by_charges"`
	Route           []jsonStep        `json:"route"`
	BurningElite    *jsonBurningElite `json:"burning_elite"`
	Nodes           []jsonNode        `json:"nodes"`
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

func (p *puzzle) Export(answer solvers.Answer) (map[string]json.RawMessage, error) {
	r := p.route(solvers.Job{}, answer)
	out := jsonAnswer{
		Seed: p.seed.String(), SeedNumber: strconv.FormatInt(int64(p.seed), 10),
		Ascension: p.ascension, Act: p.act, Charges: p.charges,
		ElitesByCharges: p.elitesByCharges(r.from), Route: []jsonStep{},
	}
	for _, s := range r.steps {
		out.Route = append(out.Route, jsonStep{p.floor(s.at.y), s.at.x, s.at.y, string(p.at(s.at).kind), s.flew})
	}
	if b := p.burning; b != nil {
		out.BurningElite = &jsonBurningElite{b.at.x, b.at.y, b.buff}
	}
	for _, at := range p.places() {
		edges := append([]int{}, p.at(at).exits...) // never null
		out.Nodes = append(out.Nodes, jsonNode{at.x, at.y, string(p.at(at).kind), edges})
	}

	encoded, err := json.Marshal(out)
	if err != nil {
		return nil, err
	}
	var members map[string]json.RawMessage
	err = json.Unmarshal(encoded, &members)
	return members, err
}
