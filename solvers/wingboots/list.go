package wingboots

import (
	"iter"
	"slices"
)

// Routes lists the best routes by the charges that they use, and then by floor and node,
// elite by elite. It leaves out the elites already visited. An act with no elites has one empty route.
func (p *Plan) Routes() iter.Seq[[]Elite] {
	return func(yield func([]Elite) bool) {
		if p.length == 0 {
			yield(nil)
		}
		for spend, row := range p.table {
			for e := p.first; e < p.end; e++ {
				if row[e] == exactCell(p.length) && !p.visit(make([]Elite, 0, p.length), e, spend, yield) {
					return
				}
			}
		}
	}
}

// visit is a depth-first search that yields every way to finish a route from an exact state, until the reader stops.
func (p *Plan) visit(route []Elite, e, spend int, yield func([]Elite) bool) bool {
	elites, row, links := p.act.elites, p.table[spend], p.act.links[e]
	route = append(route, elites[e])
	rest := p.length - len(route)
	if rest == 0 {
		return yield(slices.Clone(route[p.skip:]))
	}
	want := exactCell(rest)
	// While a jump is possible, take the links and the landings in one order.
	for to, top := e+1, MaxNumber; spend > 0 && to < len(row) && elites[to].Floor <= top; to++ {
		if elites[to].Floor == elites[e].Floor {
			continue
		}
		left := spend - 1
		if len(links) > 0 && links[0] == to {
			links, left = links[1:], spend
		}
		if p.table[left][to] == want && !p.visit(route, to, left, yield) {
			return false
		}
		if row[to].length() <= rest {
			top = elites[to].Floor // a landing any higher would give this elite a longer route
		}
	}
	for _, to := range links {
		if row[to] == want && !p.visit(route, to, spend, yield) {
			return false
		}
	}
	return true
}
