package wingboots

import "slices"

type plainRoute struct {
	elites []Elite
	used   int
}

// plainOptions tries every route that begins with the given one.
func plainOptions(a *Act, start plainRoute) (best []plainRoute) {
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

func plainSteps(a *Act, r plainRoute) (steps []plainRoute) {
	for _, e := range a.elites {
		used := r.used
		if len(r.elites) > 0 {
			last := r.elites[len(r.elites)-1]
			if e.Floor <= last.Floor {
				continue
			}
			if !slices.Contains(a.Links(last), e) {
				used++
			}
		}
		if used <= a.charges {
			steps = append(steps, plainRoute{append(slices.Clone(r.elites), e), used})
		}
	}
	return steps
}
