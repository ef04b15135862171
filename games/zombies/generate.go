package zombies

import (
	"context"
	"math/rand/v2"
	"slices"

	"hintline/games"
	"hintline/solvers/zombies"
)

var recipes = [...]struct {
	rows, width, moves int
	strongest          int64
	fewest, most       int // pellets
}{
	games.Easy:   {3, 5, 2, 16, 2, 2},
	games.Medium: {4, 6, 3, 20, 3, 3},
	games.Hard:   {5, 7, 4, 22, 4, 5},
}

// generate ignores the solver's errors: its lawns are valid, and its context never ends.
func generate(random *rand.Rand, difficulty games.Difficulty) *zombies.Lawn {
	recipe := recipes[difficulty]
	for {
		var rows []string
		for range recipe.rows {
			cells := slices.Repeat([]byte{zombies.Empty}, recipe.width)
			for column := range recipe.width / 2 {
				cells[column] = "...SS12"[random.IntN(7)]
			}
			rows = append(rows, string(cells))
		}
		var horde []zombie
		for place := range recipe.moves * recipe.rows {
			if random.IntN(recipe.moves*2) < 3 {
				horde = append(horde, zombie{Move: int64(place / recipe.rows), Row: int64(place % recipe.rows), Health: 3 + random.Int64N(recipe.strongest-2)})
			}
		}
		l, _ := zombies.New(rows, horde)
		// The search is slow, so it runs only once the greedy way is seen to waste a pellet.
		if added := greedy(l, recipe.most+2); len(added) < recipe.fewest || difficulty != games.Easy && !hasSpare(l, added) {
			continue
		}
		if best, _, _ := zombies.FewestPellets(context.Background(), l, recipe.most); len(best) >= recipe.fewest {
			return l
		}
	}
}

// greedy adds each pellet to the row where the lawn falls, until it holds or so many are spent.
func greedy(l *zombies.Lawn, most int) (added []int) {
	for range most {
		outcome, _ := zombies.Solve(context.Background(), l, added...)
		if outcome.Holds {
			break
		}
		added = append(added, int(outcome.Closest.Breaching()[0].Row))
	}
	return added
}

// hasSpare reports whether the lawn holds with one of the added pellets left out.
func hasSpare(l *zombies.Lawn, added []int) bool {
	for i := range added {
		if outcome, _ := zombies.Solve(context.Background(), l, slices.Concat(added[:i], added[i+1:])...); outcome.Holds {
			return true
		}
	}
	return false
}
