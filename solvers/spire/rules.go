package spire

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"hintline/solvers"
)

// A score is what a route, or a part of one, meets and spends.
type score struct{ elites, flights, rests int }

func (s score) plus(t score) score {
	return score{s.elites + t.elites, s.flights + t.flights, s.rests + t.rests}
}

func (s score) betterThan(t score) bool {
	switch {
	case s.elites != t.elites:
		return s.elites > t.elites
	case s.flights != t.flights:
		return s.flights < t.flights
	}
	return s.rests > t.rests
}

// stepScore is the score of one step to a room of the next row.
func (m *actMap) stepScore(from, to place) (s score) {
	if from != entrance && !slices.Contains(m.at(from).exits, to.x) {
		s.flights = 1
	}
	switch m.at(to).kind {
	case elite:
		s.elites = 1
	case restSite:
		s.rests = 1
	}
	return s
}

// A state is a route so far. The room that the player began in is not scored.
type state struct {
	at    place
	flew  bool // to get here
	score score
}

// floor is the number that the game shows for a row.
func (p *puzzle) floor(y int) int { return (p.act-1)*floorsPerAct + y + 1 }

// move names a room as floor.room, such as "7.2".
func (p *puzzle) move(to place) solvers.Move {
	return solvers.Move(strconv.Itoa(p.floor(to.y)) + "." + strconv.Itoa(p.roomNumber(to)))
}

func (p *puzzle) Start() state { return state{at: p.start} }

func (p *puzzle) Apply(s state, move solvers.Move) (state, error) {
	if s.at.y == topRow {
		return s, errors.New("comes after the last floor before the boss")
	}
	next := p.row(s.at.y + 1)
	i := slices.IndexFunc(next, func(at place) bool { return p.move(at) == move })
	if i < 0 {
		return s, fmt.Errorf("is not a room of the next floor, which has %s to %s", p.move(next[0]), p.move(next[len(next)-1]))
	}
	if s = p.enter(s, next[i]); s.score.flights > p.charges {
		return s, errors.New("needs a charge, and none is left")
	}
	return s, nil
}

func (m *actMap) enter(s state, to place) state {
	step := m.stepScore(s.at, to)
	return state{to, step.flights > 0, s.score.plus(step)}
}

func (p *puzzle) Status(s state) (solvers.Status, string) {
	if s.at.y == topRow {
		return solvers.Won, "Only the boss is left."
	}
	return solvers.Playing, ""
}

// A route is an answer, replayed.
type route struct {
	from  state   // after the job's moves
	steps []state // one for each floor ahead
	total score
}

func (p *puzzle) route(job solvers.Job, answer solvers.Answer) route {
	from := solvers.After(p, job.Moves)
	r := route{from: from, total: from.score}
	for _, s := range solvers.Steps(p, from, answer.Solutions[0]) {
		r.steps, r.total = append(r.steps, s), s.score
	}
	return r
}

func (r route) enters(p place) bool {
	return slices.ContainsFunc(r.steps, func(s state) bool { return s.at == p })
}
