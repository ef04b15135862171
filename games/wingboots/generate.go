package wingboots

import (
	"context"
	"math/rand/v2"

	"hintline/games"
)

var recipes = [...]struct{ floors, columns, elites, charges, par int }{
	games.Easy:   {4, 3, 8, 2, 1},
	games.Medium: {6, 4, 14, 2, 1},
	games.Hard:   {8, 4, 20, 3, 2},
}

func generate(random *rand.Rand, difficulty games.Difficulty) string {
	const lowestFloor = 6 // as in the game
	recipe := recipes[difficulty]
	for {
		r := parser{numbers: map[elite]int32{}}
		for i, place := range random.Perm(recipe.floors * recipe.columns)[:recipe.elites] {
			e := eliteAt(lowestFloor+place/recipe.columns, place%recipe.columns)
			r.numbers[e], r.elites = int32(i), append(r.elites, e)
		}
		for from, low := range r.elites {
			for to, high := range r.elites {
				if aside := high.node() - low.node(); high.floor() == low.floor()+1 && aside*aside <= 1 && random.IntN(5) < 3 {
					r.links = append(r.links, [2]int32{int32(from), int32(to)})
				}
			}
		}
		a := r.act(recipe.charges)
		best, _ := a.plan(context.Background(), state{}, nil) // with no limit, it cannot fail
		if s := a.greedy(); best.length == recipe.floors && best.fewest == recipe.par &&
			(difficulty == games.Easy || s.visited < best.length || s.used > best.fewest) {
			return a.Text()
		}
	}
}

// greedy always goes to the next floor that it can, on foot if possible.
func (a *act) greedy() (s state) {
	for floor := range len(a.floors) - 1 {
		to := a.floors[floor]
		for e := to; e < a.floors[floor+1]; e++ {
			if a.cost(s, e) < a.cost(s, to) {
				to = e
			}
		}
		if next := a.step(s, to); next.used <= a.charges {
			s = next
		}
	}
	return s
}
