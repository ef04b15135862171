package spire

import (
	"context"
	"math"

	"hintline/games"
)

// A score packs a route's merits into one number, so that scores add up and
// compare as the merits do.
type score int32

const (
	meritBase = 64 // above any count of a run's 45 rooms

	// noRoute is so low that adding a whole run's score leaves it below noRoute/2.
	noRoute score = math.MinInt32 / 2
)

func (p preference) score(t tally) (s score) {
	for _, merit := range p.merits(t) {
		s = s*meritBase + score(merit)
	}
	return s
}

// scores are the best that can be had with each number of charges.
type scores [maxCharges + 1]score

// rowScores are the scores of entering a row, and of all that follows.
type rowScores struct {
	byColumn [columns]scores
	anyRoom  scores
}

// A table is filled on demand, so it holds only the wishes that some route can
// be left with. Puzzles that differ only in their wishes can share one.
type table map[rowKey]*rowScores

type rowKey struct {
	floor      int
	now, later wishes // for this act, and for any after it
}

// A planner finds the best routes of one puzzle.
type planner struct {
	*puzzle
	table table
}

func (p *puzzle) planner() planner { return planner{p, table{}} }

func (p planner) row(m *actMap, y int, w wishes) *rowScores {
	key := rowKey{floor: m.floor(y), now: w}
	if m.next != nil {
		key.later = p.wishes.renewed(w)
	}
	if known := p.table[key]; known != nil {
		return known
	}
	row := &rowScores{anyRoom: p.fill(noRoute)}
	for _, room := range m.rooms[y] {
		best := p.fill(noRoute)
		if w.allows(m, room) {
			best = p.ahead(m, room, w.after(m, room))
		}
		gain := w.prefer.score(tallyOf(m.at(room).kind))
		for left := range p.charges + 1 {
			row.byColumn[room.x][left] = best[left] + gain
			row.anyRoom[left] = max(row.anyRoom[left], best[left]+gain)
		}
	}
	p.table[key] = row
	return row
}

// ahead returns the scores of going on from a room.
func (p planner) ahead(m *actMap, from place, w wishes) scores {
	switch {
	case !w.withinReach(m, from.y):
		return p.fill(noRoute)
	case from == entrance:
		return p.row(m, 0, w).anyRoom
	case from.y == topRow && m.next == nil:
		return scores{}
	case from.y == topRow:
		return p.ahead(m.next, entrance, p.wishes.renewed(w))
	}
	row, best := p.row(m, from.y+1, w), scores{noRoute}
	// This also pays for flights along a path, which walking always beats.
	flight := w.prefer.score(tally{flights: 1})
	for left := range p.charges {
		best[left+1] = row.anyRoom[left] + flight
	}
	for _, x := range m.at(from).exits {
		for left := range p.charges + 1 {
			best[left] = max(best[left], row.byColumn[x][left])
		}
	}
	return best
}

func (p planner) fill(s score) (all scores) {
	for left := range p.charges + 1 {
		all[left] = s
	}
	return all
}

// bestRoute returns the state after each move of the leftmost best route.
func (p planner) bestRoute(s state) (steps []state, found bool) {
	if p.ahead(s.actMap, s.here, s.wishes)[s.charges] < noRoute/2 {
		return nil, false
	}
	for s = p.pastBoss(s); s.here.y < topRow; s = p.pastBoss(s) {
		row := p.row(s.actMap, s.here.y+1, s.wishes)
		next, best := entrance, noRoute
		for _, to := range s.reachable() {
			flights := s.flights(s.here, to)
			if through := row.byColumn[to.x][s.charges-flights] + s.wishes.prefer.score(tally{flights: flights}); through > best {
				next, best = to, through
			}
		}
		s = s.enter(next)
		steps = append(steps, s)
	}
	return steps, true
}

// bestTotal counts what lies ahead on the best route.
func (p planner) bestTotal(from state) (total tally, found bool) {
	steps, found := p.bestRoute(from)
	return route{from, steps}.total(), found
}

func (p *puzzle) Solve(ctx context.Context, job games.Job) (games.OldAnswer, error) {
	from, err := games.Resume(ctx, p, job.Moves)
	if err != nil {
		return games.OldAnswer{}, err
	}
	steps, found := p.planner().bestRoute(from)
	if !found {
		return games.OldAnswer{}, nil
	}
	solution := games.Solution{}
	for _, step := range steps {
		solution = append(solution, step.move(step.here))
	}
	return games.OldAnswer{Solved: true, Figures: figures(route{from, steps}.end().total), Solutions: []games.Solution{solution}}, nil
}

func figures(t tally) map[string]int64 {
	return map[string]int64{elitesFigure: int64(t.elites), chargesUsedFigure: int64(t.flights), restSitesFigure: int64(t.rests)}
}
