package megaman

import (
	"context"
	"math/rand/v2"
	"slices"

	"hintline/games"
	"hintline/solvers/megaman"
)

var recipes = [...]struct {
	squares           int
	kinds             string // drawn from evenly
	shortest, longest int    // seconds
}{
	games.Easy:   {9, "xx...1122", 6, 8},
	games.Medium: {14, "xx..11222334", 9, 17},
	games.Hard:   {21, "xxx...1122233445", 16, 26},
}

func generate(random *rand.Rand, difficulty games.Difficulty) megaman.Level {
	recipe := recipes[difficulty]
	row := slices.Repeat([]byte{megaman.Fixed}, recipe.squares)
	for {
		for i := 1; i < len(row)-1; i++ {
			row[i] = recipe.kinds[random.IntN(len(recipe.kinds))]
			if row[i] == megaman.Gap && row[i-1] == megaman.Gap {
				i-- // no jump clears two
			}
		}
		l := megaman.Level(row)
		run, _ := megaman.Solve(context.Background(), l) // so short a level reaches no limit
		par := run.Seconds
		if par >= recipe.shortest && par <= recipe.longest && (difficulty == games.Easy || !greedyWinsIn(l, par)) {
			return l
		}
	}
}

// greedyWinsIn reports whether always landing as far right as is safe gets across in time.
func greedyWinsIn(l megaman.Level, seconds int) bool {
	square := 0
	for second := 1; second <= seconds && square != l.Goal(); second++ {
		to := min(square+longestJump, l.Goal())
		for to >= 0 && !l.Holds(to, second) {
			to--
		}
		if to < max(square-longestJump, 0) {
			return false
		}
		square = to
	}
	return square == l.Goal()
}
