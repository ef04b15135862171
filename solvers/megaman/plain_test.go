package megaman

import (
	"cmp"
	"slices"
)

type plainRun struct {
	squares      []int // one for each second
	effort, lead int
}

func (r plainRun) beats(other plainRun) bool {
	return cmp.Or(other.effort-r.effort, r.lead-other.lead, slices.Compare(r.squares, other.squares)) > 0
}

// plainSolve keeps the best run to every square, second by second, until no
// state is new. It returns nil if none gets across.
func plainSolve(row string, square, second int) (best *plainRun, farthest int) {
	runs, seen := map[int]plainRun{square: {squares: []int{square}}}, map[[2]int]bool{}
	for fresh := true; fresh; {
		fresh = false
		for at := range runs {
			fresh = fresh || !seen[[2]int{at, second % 60}]
			seen[[2]int{at, second % 60}], farthest = true, max(farthest, at)
		}
		if run, across := runs[len(row)-1]; across {
			return &run, farthest
		}
		second++
		next := map[int]plainRun{}
		for at, run := range runs {
			for to := max(at-2, 0); to <= min(at+2, len(row)-1); to++ {
				if n := int(row[to] - '0'); row[to] == '.' || row[to] != 'x' && second%(n+1) != n {
					continue
				}
				longer := plainRun{append(slices.Clone(run.squares), to), run.effort, run.lead + second*to}
				if to != at {
					longer.effort++
				}
				if rival, ok := next[to]; !ok || longer.beats(rival) {
					next[to] = longer
				}
			}
		}
		runs = next
	}
	return nil, farthest
}
