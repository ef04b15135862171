package pokemon

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"hintline/solvers"
)

// A planner finds the shortest chain of legs. It takes each leg to be as short as its
// bound, and searches only those of the shortest chain, until each of them has its true length.
type planner struct {
	puzzle *Puzzle
	budget *solvers.Budget
	weight int // of the bounds; above 1 a search is quicker, and its route not always shortest

	first, finish *stop
	stops         map[arrival]*stop
	relaxations   map[*board]*relaxation
	findings      map[findingsKey]*findings
	plans         int  // counts the calls of plan
	exact         bool // every floor so far is static, so its relaxation gives true distances
	ignoringSight int  // the length of the first route that failed for a boulder out of sight
}

// A stop is the start, or an arrival on a floor.
type stop struct {
	relaxation *relaxation
	layout     layout
	at         cell
	explored   bool
	legs       []*leg

	plan  int  // the last call of plan that reached it
	moves int  // its distance in that call
	by    *leg // the leg that reached it
}

// A leg is a way from one stop to the next that stays on a floor, and reaches certain milestones.
type leg struct {
	from, to *stop
	ending   ending
	task     layout
	ends     []*node

	*findings
}

// The findings of a leg are what its searches have shown. Legs share them if they differ only in facts that their floor ignores.
type findings struct {
	least     int    // its length is proven to be no less; far if there is no such way
	route     []Move // the best that was found
	weight    int    // at which that was last looked for
	effort    int    // the layouts that its search may take, before it asks whether it is still wanted
	tracked   layout // the things that its search does not leave out
	usesSight bool   // its search must allow for boulders out of sight
}

type findingsKey struct {
	from, to arrival
	task     string
}

// legBytes is about the memory of a leg, with the stop that it leads to.
const legBytes = 512

// endsWith reports whether a move's ending and the layout after it are those that the leg is for.
func (l *leg) endsWith(e ending, after layout) bool {
	return e.status == l.ending.status && (e.status == solvers.Won || e.next == l.ending.next) && after.hasAll(l.task)
}

func newPlanner(from Position, budget *solvers.Budget) *planner {
	p := &planner{
		puzzle: from.puzzle, budget: budget, exact: true, finish: new(stop),
		stops: map[arrival]*stop{}, relaxations: map[*board]*relaxation{}, findings: map[findingsKey]*findings{},
	}
	p.first = p.newStop(from)
	return p
}

func (p *planner) newStop(at Position) *stop {
	if p.relaxations[at.board] == nil {
		p.relaxations[at.board] = newRelaxation(p.puzzle, at.board, at.layout.facts(), p.budget)
	}
	return &stop{relaxation: p.relaxations[at.board], layout: at.layout, at: at.at}
}

// findLegs lists the legs that the relaxation has from a stop.
func (p *planner) findLegs(ctx context.Context, from *stop) error {
	s := from.relaxation
	p.exact = p.exact && s.isStatic && p.weight == 1
	nodes, err := s.explore(ctx, from.layout, from.at, func(n *node) bool {
		// While all distances are exact, a node that another stop reaches as soon need not be expanded again.
		moves := from.moves + n.moves + 1
		if p.exact && (n.best == 0 || moves < n.best) {
			n.best = moves
			return true
		}
		return !p.exact
	})
	if err != nil {
		return err
	}
	needed := s.emptyLayout() // the milestones that are part of the goal
	if p.puzzle.alone {
		needed = s.bitsOf(Task{Boulders: p.puzzle.goal.Boulders})
		needed.keep(s.milestones)
	}
	legs, task, done := map[*stop][]*leg{}, s.emptyLayout(), slices.Clone(s.phaseOf(from.layout))
	from.legs = nil
	for _, n := range nodes {
		phase, to := layout(s.phases.at(n.phase)), p.finish
		switch {
		case n.status == solvers.Won && phase.hasAll(needed):
		case n.status == solvers.Playing && n.leaves:
			if p.stops[n.next] == nil {
				p.stops[n.next] = p.newStop(p.puzzle.arrive(n.next))
			}
			to = p.stops[n.next]
		default:
			continue
		}
		for i := range task {
			task[i] = phase[i] & s.milestones[i] &^ done[i]
		}
		if p.puzzle.alone {
			task.setAll(p.puzzle.task)
		}
		i := slices.IndexFunc(legs[to], func(l *leg) bool { return slices.Equal(l.task, task) })
		if i < 0 {
			l := &leg{from: from, to: to, ending: n.ending, task: slices.Clone(task), findings: &findings{least: max(n.moves, 1)}}
			p.shareFindings(l)
			i, legs[to], from.legs = len(legs[to]), append(legs[to], l), append(from.legs, l)
		}
		legs[to][i].ends = append(legs[to][i].ends, n)
	}
	err = p.budget.Charge(int64(legBytes * (1 + len(from.legs))))
	from.explored = err == nil
	return err
}

// shareFindings lets a leg reuse the findings of one that differs only in facts that its floor never mentions.
func (p *planner) shareFindings(l *leg) {
	b, to := l.from.relaxation.board, l.ending.next
	if b.isStatic || l.from == p.first || l.to == p.finish {
		return
	}
	mentioned := b.mentioned | p.puzzle.want.mask
	to.facts &= mentioned
	key := findingsKey{arrival{b, l.from.at, l.from.layout.facts() & mentioned}, to, fmt.Sprint(l.task)}
	p.findings[key] = cmp.Or(p.findings[key], l.findings)
	l.findings = p.findings[key]
}

// settled reports whether a leg needs no more searching at the present weight.
func (p *planner) settled(l *leg) bool { return l.weight == 1 || l.weight == p.weight }

// plan returns the shortest chain of legs as far as they are known, by Dijkstra's algorithm, or errNoRoute.
// It calls find for each stop that it comes to and that has no legs yet.
func (p *planner) plan(find func(*stop) error) (chain []*leg, err error) {
	p.plans++
	p.first.plan = p.plans
	queue := [][]*stop{{p.first}} // by moves
	for moves := 0; moves < len(queue); moves++ {
		for _, at := range queue[moves] {
			switch {
			case at.moves < moves:
				continue
			case at == p.finish:
				for ; at != p.first; at = at.by.from {
					chain = append(chain, at.by)
				}
				slices.Reverse(chain)
				return chain, nil
			case !at.explored:
				if err := find(at); err != nil {
					return nil, err
				}
			}
			for _, l := range at.legs {
				total := moves + l.least*p.weight
				if p.settled(l) {
					total = moves + len(l.route)
				}
				if l.least < far && (l.to.plan != p.plans || total < l.to.moves) {
					l.to.plan, l.to.moves, l.to.by = p.plans, total, l
					queue = append(queue, make([][]*stop, max(total+1-len(queue), 0))...)
					queue[total] = append(queue[total], l.to)
				}
			}
		}
	}
	return nil, errNoRoute
}

// stillWants reports whether a leg is in the shortest chain, as far as can be told without new stops.
func (p *planner) stillWants(l *leg) bool {
	chain, _ := p.plan(func(*stop) error { return errLimit })
	return slices.Contains(chain, l)
}

// settle returns a chain whose legs all have routes, which at weight 1 is a shortest, or errNoRoute.
func (p *planner) settle(ctx context.Context, weight int) ([]*leg, error) {
	p.weight = weight
	for {
		chain, err := p.plan(func(at *stop) error { return p.findLegs(ctx, at) })
		if err != nil {
			return nil, err
		}
		// A leg near the goal is shared by more chains, so of the cheapest that one comes first.
		var next *leg
		for _, l := range chain {
			if !p.settled(l) && (next == nil || l.effort <= next.effort) {
				next = l
			}
		}
		if next == nil {
			return chain, nil
		}
		if err := p.searchLeg(ctx, next); err != nil {
			return nil, err
		}
	}
}
