package wingboots

import (
	"slices"

	"hintline/games"
)

type plainRoute struct {
	elites []int
	used   int
}

// plainOptions tries every route that begins with the given one.
func plainOptions(a *act, start plainRoute) (best []plainRoute) {
	var try func(plainRoute)
	try = func(r plainRoute) {
		if len(best) == 0 || len(r.elites) > len(best[0].elites) {
			best = nil
		}
		if len(best) == 0 || len(r.elites) == len(best[0].elites) {
			best = append(best, r)
		}
		for _, next := range plainSteps(a, r) {
			try(next)
		}
	}
	try(start)
	slices.SortStableFunc(best, func(x, y plainRoute) int { return x.used - y.used })
	return best
}

func plainSteps(a *act, r plainRoute) (steps []plainRoute) {
	for to, e := range a.elites {
		used := r.used
		if len(r.elites) > 0 {
			last := r.elites[len(r.elites)-1]
			if e.floor() <= a.elites[last].floor() {
				continue
			}
			if !slices.Contains(a.links[last], int32(to)) {
				used++
			}
		}
		if used <= a.charges {
			steps = append(steps, plainRoute{append(slices.Clone(r.elites), to), used})
		}
	}
	return steps
}

func (r plainRoute) moves(a *act) (moves []games.Move) {
	for _, e := range r.elites {
		moves = append(moves, games.Move(a.elites[e].appendTo(nil)))
	}
	return moves
}
