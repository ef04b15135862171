package heatmap

import (
	"context"
	"math/rand/v2"
	"slices"

	"hintline/games"
	"hintline/solvers"
)

var recipes = [...]struct{ rows, columns int }{games.Easy: {2, 3}, games.Medium: {3, 3}, games.Hard: {4, 4}}

// generate lays regions out as a honeycomb, and leaves some borders out.
func generate(random *rand.Rand, difficulty games.Difficulty) string {
	recipe := recipes[difficulty]
	for {
		warms, centres := make([][]int, recipe.rows*recipe.columns), map[int]point{}
		for region := range warms {
			row, column := region/recipe.columns, region%recipe.columns
			at := point{20*column + 10*(row%2), 18 * row}
			centres[region] = at
			for other := range region {
				if dx, dy := at.x-centres[other].x, at.y-centres[other].y; dx*dx+dy*dy < 25*25 && random.IntN(4) > 0 {
					warms[region], warms[other] = append(warms[region], other), append(warms[other], region)
				}
			}
		}
		if slices.ContainsFunc(warms, func(list []int) bool { return len(list) == 0 }) {
			continue
		}
		p := newPaper(warms, centres)
		answer, _ := p.Solve(context.Background(), games.Job{Keep: 1}) // with no limit, it cannot fail
		if answer.Solved && (difficulty == games.Easy || !p.greedyWinsIn(len(answer.Solutions[0]))) {
			return p.Text()
		}
	}
}

// greedyWinsIn reports whether always clicking the coldest region reveals the paper in time.
func (p *paper) greedyWinsIn(clicks int) bool {
	s := p.Start()
	for range clicks {
		s, _ = p.Apply(s, moveOf(slices.Index(s.heat, slices.Min(s.heat)))) // a region that is too cold has a click left
		if status, _ := p.Status(s); status != solvers.Playing {
			return status == solvers.Won
		}
	}
	return false
}
