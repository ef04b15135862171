package wingboots

import (
	"context"
	"math/rand/v2"

	"hintline/games"
	"hintline/solvers/wingboots"
)

var recipes = [...]struct{ floors, columns, elites, charges, par int }{
	games.Easy:   {4, 3, 8, 2, 1},
	games.Medium: {6, 4, 14, 2, 1},
	games.Hard:   {8, 4, 20, 3, 2},
}

func generate(random *rand.Rand, difficulty games.Difficulty) *wingboots.Act {
	const lowestFloor = 6 // as in the game
	recipe := recipes[difficulty]
	for {
		var elites []wingboots.Elite
		for _, place := range random.Perm(recipe.floors * recipe.columns)[:recipe.elites] {
			elites = append(elites, wingboots.Elite{Floor: lowestFloor + place/recipe.columns, Node: place % recipe.columns})
		}
		links := map[wingboots.Elite][]wingboots.Elite{}
		for _, low := range elites {
			links[low] = nil
			for _, high := range elites {
				if aside := high.Node - low.Node; high.Floor == low.Floor+1 && aside*aside <= 1 && random.IntN(5) < 3 {
					links[low] = append(links[low], high)
				}
			}
		}
		a, _ := wingboots.New(recipe.charges, links) // valid, and far too small to reach a limit
		best, _ := wingboots.Solve(context.Background(), a)
		if s := greedy(a); best.Elites == recipe.floors && best.Charges == recipe.par &&
			(difficulty == games.Easy || s.Visited < best.Elites || s.Used > best.Charges) {
			return a
		}
	}
}

// greedy always goes to the next floor that it can, on foot if possible.
func greedy(a *wingboots.Act) (s wingboots.State) {
	for _, floor := range floorsOf(a) {
		below := s
		for _, e := range floor {
			if next, err := a.Apply(below, e); err == nil && (s == below || next.Used < s.Used) {
				s = next
			}
		}
	}
	return s
}
