package heatmap

import (
	"context"
	"math/rand/v2"
	"slices"

	"hintline/games"
	"hintline/solvers"
	"hintline/solvers/heatmap"
)

var recipes = [...]struct{ rows, columns int }{games.Easy: {2, 3}, games.Medium: {3, 3}, games.Hard: {4, 4}}

// generate lays regions out as a honeycomb, and leaves some borders out.
func generate(random *rand.Rand, difficulty games.Difficulty) *heatmap.Paper {
	recipe := recipes[difficulty]
	for {
		warms, centres := make([][]int, recipe.rows*recipe.columns), map[int]heatmap.Point{}
		for region := range warms {
			row, column := region/recipe.columns, region%recipe.columns
			at := heatmap.Point{X: 20*column + 10*(row%2), Y: 18 * row}
			centres[region] = at
			for other := range region {
				if dx, dy := at.X-centres[other].X, at.Y-centres[other].Y; dx*dx+dy*dy < 25*25 && random.IntN(4) > 0 {
					warms[region], warms[other] = append(warms[region], other), append(warms[other], region)
				}
			}
		}
		if slices.ContainsFunc(warms, func(list []int) bool { return len(list) == 0 }) {
			continue
		}
		p, _ := heatmap.New(warms, centres) // valid, and far too small to reach a limit
		if best, _ := heatmap.Solve(context.Background(), p); best.Clicks > 0 && (difficulty == games.Easy || !greedyWinsIn(p, best.Clicks)) {
			return p
		}
	}
}

// greedyWinsIn reports whether always clicking the coldest region reveals the paper in time.
func greedyWinsIn(p *heatmap.Paper, clicks int) bool {
	s := p.Start()
	for ; clicks > 0 && s.Status() == solvers.Playing; clicks-- {
		_ = p.Click(s, slices.Index(s.Heat, slices.Min(s.Heat))) // a region that is too cold has a click left
	}
	return s.Status() == solvers.Won
}
