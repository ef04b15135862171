package spire

import (
	"encoding/json"

	"hintline/games"
)

// jsonAnswer is what the JSON answer holds beside its figures. Its map is the first act's.
type jsonAnswer struct {
	jsonSeed
	jsonMap
	Charges         int        `json:"charges"`
	ElitesByCharges []*int     `json:"elites_by_charges"`
	Route           []jsonStep `json:"route"`
	Wishes          []jsonWish `json:"wishes,omitempty"`
	Acts            []jsonAct  `json:"acts,omitzero"`
}

type jsonSeed struct {
	Seed       string `json:"seed"`
	SeedNumber string `json:"seed_number"` // text, since many JSON readers round 64 bits
	Ascension  int    `json:"ascension"`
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

type jsonRoute struct {
	jsonTally
	Route []jsonStep `json:"route"`
}

type jsonTally struct {
	Elites      int `json:"elites"`
	ChargesUsed int `json:"charges_used"`
	RestSites   int `json:"rest_sites"`
	Shops       int `json:"shops"`
	Unknowns    int `json:"unknowns"`
	Monsters    int `json:"monsters"`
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

func (p *puzzle) Export(answer games.OldAnswer) (map[string]json.RawMessage, error) {
	return p.ExportJob(games.Job{}, answer)
}

func (p *puzzle) ExportJob(job games.Job, answer games.OldAnswer) (map[string]json.RawMessage, error) {
	plan := p.plan(job, answer)
	first := plan.routes[0]
	out := jsonAnswer{
		jsonSeed: p.exportSeed(), jsonMap: first.exportMap(), Route: first.export().Route,
		Charges: first.from.charges, ElitesByCharges: plan.byCharges(preferElites),
	}
	for _, one := range p.wishes.list() {
		wish := jsonWish{Option: one.option, Value: one.value}
		if other := plan.without(one); other.found {
			wish.Without = new(other.total.export())
		}
		out.Wishes = append(out.Wishes, wish)
	}
	if p.wholeRun {
		out.Acts = []jsonAct{}
	}
	for _, r := range plan.routes {
		if p.wholeRun && plan.found {
			out.Acts = append(out.Acts, jsonAct{r.exportMap(), r.export(), r.from.charges})
		}
	}
	return members(out)
}

func (p *puzzle) exportSeed() jsonSeed {
	return jsonSeed{p.seed.String(), p.seed.number(), p.ascension}
}

func (r route) exportMap() jsonMap {
	m := r.from.actMap
	out := jsonMap{Act: m.act}
	if r.hasBurningElite() {
		out.BurningElite = &jsonBurningElite{m.burning.at.x, m.burning.at.y, m.burning.buff}
	}
	for _, at := range m.places() {
		edges := append([]int{}, m.at(at).exits...) // never null
		out.Nodes = append(out.Nodes, jsonNode{at.x, at.y, string(m.at(at).kind), edges})
	}
	return out
}

func (r route) export() jsonRoute {
	out := jsonRoute{r.total().export(), []jsonStep{}}
	for _, s := range r.steps {
		out.Route = append(out.Route, jsonStep{s.floor(s.here.y), s.here.x, s.here.y, string(s.at(s.here).kind), s.flew})
	}
	return out
}

func (t tally) export() jsonTally {
	return jsonTally{t.elites, t.flights, t.rests, t.shops, t.unknowns, t.monsters}
}

// members splits a struct into the members of its JSON object.
func members(object any) (split map[string]json.RawMessage, err error) {
	encoded, err := json.Marshal(object)
	if err == nil {
		err = json.Unmarshal(encoded, &split)
	}
	return split, err
}
