package spire

import (
	"slices"
	"strconv"

	"hintline/games"
)

// A route is the way through what is left of one act.
type route struct {
	from  state
	steps []state // one for each floor ahead
}

func (r route) end() state {
	if len(r.steps) == 0 {
		return r.from
	}
	return r.steps[len(r.steps)-1]
}

func (r route) total() (t tally) {
	for _, step := range r.steps {
		t = t.plus(step.step())
	}
	return t
}

func (r route) enters(p place) bool {
	return slices.ContainsFunc(r.steps, func(s state) bool { return s.here == p })
}

// floors lists the floors of some steps.
func (r route) floors(keep func(state) bool) (floors []string) {
	for _, step := range r.steps {
		if keep(step) {
			floors = append(floors, strconv.Itoa(step.floor(step.here.y)))
		}
	}
	return floors
}

func (r route) hasBurningElite() bool { return r.from.burning != nil && !r.from.hasKey }

// A plan is an answer, replayed.
type plan struct {
	*puzzle
	found  bool         // whether any route fits the wishes
	made   []games.Move // the job's moves, which lead to the first route
	routes []route      // one for each act; if none is found, one with no steps
	table  table        // for the best routes under other wishes
}

func (p *puzzle) plan(job games.Job, answer games.OldAnswer) plan {
	from := games.After(p, job.Moves)
	out := plan{puzzle: p, found: answer.Solved, made: job.Moves, routes: []route{{from: from}}, table: table{}}
	if !answer.Solved {
		return out
	}
	for _, s := range games.Steps(p, from, answer.Solutions[0]) {
		if last := out.routes[len(out.routes)-1]; s.actMap != last.from.actMap {
			out.routes = append(out.routes, route{from: p.pastBoss(last.end())})
		}
		last := &out.routes[len(out.routes)-1]
		last.steps = append(last.steps, s)
	}
	return out
}

// now is where the player stands.
func (p plan) now() state { return p.routes[0].from }

// page returns the route that a page shows. Once a move is made, the first page
// is a close-up of the next step, and the acts' maps follow it.
func (p plan) page(number int) (shown route, closeUp bool) {
	if len(p.made) > 0 && p.found {
		closeUp, number = number == 0, max(number-1, 0)
	}
	return p.routes[min(number, len(p.routes)-1)], closeUp
}

// total counts what lies ahead.
func (p plan) total() (t tally) {
	for _, r := range p.routes {
		t = t.plus(r.total())
	}
	return t
}
