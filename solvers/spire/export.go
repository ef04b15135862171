package spire

import (
	"encoding/json"
	"strconv"

	"hintline/solvers"
)

// exported is what the JSON answer holds beside its figures.
type exported struct {
	Seed            string           `json:"seed"`
	SeedNumber      string           `json:"seed_number"` // text, since many JSON readers round 64 bits
	Ascension       int              `json:"ascension"`
	Act             int              `json:"act"`
	Charges         int              `json:"charges"`
	ElitesByCharges []int            `json:"elites_by_charges"`
	Route           []exportedStep   `json:"route"`
	BurningElite    *exportedBurning `json:"burning_elite"`
	Nodes           []exportedNode   `json:"nodes"`
}

type exportedNode struct {
	X     int    `json:"x"`
	Y     int    `json:"y"`
	Room  string `json:"room"`
	Edges []int  `json:"edges"`
}

type exportedStep struct {
	Floor int    `json:"floor"`
	X     int    `json:"x"`
	Y     int    `json:"y"`
	Room  string `json:"room"`
	Fly   bool   `json:"fly"`
}

type exportedBurning struct {
	X    int `json:"x"`
	Y    int `json:"y"`
	Buff int `json:"buff"`
}

func (c *climb) Export(answer solvers.Answer) (map[string]json.RawMessage, error) {
	states, err := c.replay(answer.Solutions[0])
	if err != nil {
		return nil, err
	}
	out := exported{
		Seed: c.seed.String(), SeedNumber: strconv.FormatInt(int64(c.seed), 10),
		Ascension: c.ascension, Act: c.act, Charges: c.charges,
		ElitesByCharges: c.elitesByCharges(states[0]), Route: []exportedStep{},
	}
	for _, s := range states[1:] {
		out.Route = append(out.Route, exportedStep{c.floor(s.at.y), s.at.x, s.at.y, string(c.at(s.at).kind), s.flew})
	}
	if b := c.burning; b != nil {
		out.BurningElite = &exportedBurning{b.at.x, b.at.y, b.buff}
	}
	for _, p := range c.places() {
		edges := append([]int{}, c.at(p).exits...) // never null
		out.Nodes = append(out.Nodes, exportedNode{p.x, p.y, string(c.at(p).kind), edges})
	}

	encoded, err := json.Marshal(out)
	if err != nil {
		return nil, err
	}
	var members map[string]json.RawMessage
	err = json.Unmarshal(encoded, &members)
	return members, err
}
