package spire

import (
	"cmp"
	"context"
	"math"
)

// A Plan is the best way on, if any meets the wishes.
type Plan struct {
	Found  bool
	Routes []Route // one for each act that is planned; if none is found, one with no steps

	// Preferred is the best count of the preferred rooms with 0, 1, 2… charges, up to those that are left. It is nil where no route fits.
	Preferred []*int
}

// A Route is the way through what is left of one act.
type Route struct {
	From  State
	Steps []Step // one for each floor ahead
}

// Steps returns the steps of all the routes.
func (p Plan) Steps() (steps []Step) {
	for _, route := range p.Routes {
		steps = append(steps, route.Steps...)
	}
	return steps
}

// Solve returns the best plan from where a run stands now.
func Solve(ctx context.Context, run Run) (Plan, error) {
	s, err := run.Now()
	if err = cmp.Or(err, ctx.Err()); err != nil {
		return Plan{}, err
	}
	p := planner{run: run, maps: []*Map{s.Map}, charges: s.Charges, table: map[rowKey]*rowScores{}}
	for act := s.Map.Act + 1; run.WholeRun && act <= run.LastAct(); act++ {
		p.maps = append(p.maps, run.mapOf(act, s.Key))
	}
	plan, best := Plan{Preferred: make([]*int, s.Charges+1)}, p.ahead(0, s.Room, p.needsOf(s))
	for charges := range plan.Preferred {
		if plan.Found = best[charges] > noRoute/2; plan.Found {
			plan.Preferred[charges] = new(best[charges].preferred())
		}
	}
	if !plan.Found {
		plan.Routes = []Route{{From: s}}
		return plan, ctx.Err()
	}
	for i, m := range p.maps {
		if i > 0 {
			s = run.beginAct(s, m.Act)
		}
		route := Route{From: s}
		for !s.AtBoss() {
			step := p.bestStep(i, s)
			route.Steps, s = append(route.Steps, step), run.enter(s, step.Room)
		}
		plan.Routes = append(plan.Routes, route)
	}
	return plan, ctx.Err()
}

// A score packs a route's merits into one number, so that scores add up and
// compare as the merits do.
type score int32

const (
	meritBase = 64 // above any count of a run's 45 rooms

	// noRoute is so low that adding a whole run's score leaves it below noRoute/2.
	noRoute score = math.MinInt32 / 2
)

// preferred unpacks the first merit, without its sign. The others take up to 45 flights off it, and add less than one.
func (s score) preferred() int {
	const flight = meritBase * meritBase
	merit := int(math.Floor(float64(s+(meritBase-2)*flight) / (meritBase * flight)))
	return max(merit, -merit)
}

// scores are the best that can be had with each number of charges.
type scores [MaxCharges + 1]score

// rowScores are the scores of entering a row, and of all that follows.
type rowScores struct {
	byColumn [Columns]scores
	anyRoom  scores
}

// needs are what is left of an act's wishes, and whether the wish about the burning elite is over for the later acts.
type needs struct {
	Wishes
	hasKey bool
}

type rowKey struct {
	act, y int
	needs
}

// A planner fills its table on demand, so that it holds only the needs that some route can be left with.
type planner struct {
	run     Run
	maps    []*Map // the acts to plan, which the methods count from 0
	charges int
	table   map[rowKey]*rowScores
}

func (p planner) score(step Step) (s score) {
	for _, merit := range p.run.Wishes.Prefer.Merits(Count(step)) {
		s = s*meritBase + score(merit)
	}
	return s
}

func (p planner) needsOf(s State) needs { return p.withKey(s.WishesLeft(), s.Key == KeyHeld) }

// withKey ignores a key that no wish is about, which would only double the table.
func (p planner) withKey(w Wishes, hasKey bool) needs {
	if hasKey {
		w.Burning = ""
	}
	return needs{w, hasKey && p.run.Wishes.Burning != ""}
}

func (p planner) row(act, y int, n needs) *rowScores {
	key := rowKey{act, y, n}
	if known := p.table[key]; known != nil {
		return known
	}
	row := &rowScores{anyRoom: p.noRoutes()}
	for _, room := range p.maps[act].Rows[y] {
		best := p.noRoutes()
		if n.allows(room) {
			best = p.ahead(act, room, p.withKey(n.after(room.Kind), n.hasKey || room.Burning))
		}
		gain := p.score(Step{Room: room})
		for left := range p.charges + 1 {
			row.byColumn[room.X][left] = best[left] + gain
			row.anyRoom[left] = max(row.anyRoom[left], best[left]+gain)
		}
	}
	p.table[key] = row
	return row
}

// ahead returns the scores of going on from a room.
func (p planner) ahead(act int, from Room, n needs) scores {
	isLastAct := act == len(p.maps)-1
	switch atBoss := from.Y == len(p.maps[act].Rows)-1; {
	case from.IsEntrance():
		return p.row(act, 0, n).anyRoom
	case atBoss && (n.Shops > 0 || isLastAct && n.Burning == Take):
		return p.noRoutes()
	case atBoss && isLastAct:
		return scores{}
	case atBoss:
		return p.ahead(act+1, Room{}, p.withKey(p.run.Wishes, n.hasKey))
	}
	row, best := p.row(act, from.Y+1, n), p.noRoutes()
	// A flight costs the same to any room. This also pays for flights along a path, which walking always beats.
	flight, cost := p.score(Step{Flew: true}), p.run.cost(from, Room{X: -1})
	for left := range p.charges + 1 {
		if left >= cost {
			best[left] = row.anyRoom[left-cost] + flight
		}
		for _, x := range from.Exits {
			best[left] = max(best[left], row.byColumn[x][left])
		}
	}
	return best
}

func (p planner) noRoutes() (all scores) {
	for left := range p.charges + 1 {
		all[left] = noRoute
	}
	return all
}

// bestStep returns the leftmost step that begins a best route.
func (p planner) bestStep(act int, s State) (best Step) {
	row, highest := p.row(act, s.Room.Y+1, p.needsOf(s)), noRoute
	for _, step := range p.run.Choices(s) {
		through := row.byColumn[step.X][s.Charges-p.run.cost(s.Room, step.Room)] + p.score(Step{Flew: step.Flew})
		if through > highest {
			best, highest = step, through
		}
	}
	return best
}
