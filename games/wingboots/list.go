package wingboots

import (
	"iter"
	"slices"

	"hintline/games"
)

// A walk is a depth-first search through the exact states.
type walk struct {
	*plan
	names []games.Move
	above []int // for each elite, the first one on a higher floor
	route games.Solution
	emit  func() bool
}

// options lists the routes in order, without the first made elites of each.
func (p *plan) options(made int) iter.Seq2[games.Solution, error] {
	return func(yield func(games.Solution, error) bool) {
		w := walk{plan: p, route: make(games.Solution, p.length)}
		w.emit = func() bool { return yield(slices.Clone(w.route[made:]), nil) }
		w.names, w.above = make([]games.Move, len(p.elites)), make([]int, len(p.elites))
		for floor := range len(p.floors) - 1 {
			for e := p.floors[floor]; e < p.floors[floor+1]; e++ {
				w.above[e] = p.floors[floor+1]
			}
		}
		for spend, row := range p.table {
			for e := p.first; e < p.end; e++ {
				if row[e] == exactCell(p.length) && !w.visit(e, spend) {
					return
				}
			}
		}
	}
}

// visit emits every route from an exact state, until the reader stops.
func (w *walk) visit(e, spend int) bool {
	if w.names[e] == "" {
		w.names[e] = w.elites[e].move()
	}
	row, links := w.table[spend], w.links[e]
	rest := row[e].length() - 1
	w.route[w.length-1-rest] = w.names[e]
	if rest == 0 {
		return w.emit()
	}
	want := exactCell(rest)
	// While a jump is possible, take the links and the landings in one order.
	for to, end := w.above[e], len(row); spend > 0 && to < end; to++ {
		if len(links) > 0 && int(links[0]) == to {
			links = links[1:]
			if row[to] == want && !w.visit(to, spend) {
				return false
			}
		} else if w.table[spend-1][to] == want && !w.visit(to, spend-1) {
			return false
		}
		if row[to].length() <= rest {
			end = w.above[to] // a landing any higher would give this elite a longer route
		}
	}
	for _, to := range links {
		if row[to] == want && !w.visit(int(to), spend) {
			return false
		}
	}
	return true
}
