package megaman

import (
	"context"
	"math/rand/v2"
	"slices"

	"hintline/games"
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

func generate(random *rand.Rand, difficulty games.Difficulty) string {
	recipe := recipes[difficulty]
	row := slices.Repeat([]byte{fixed}, recipe.squares)
	for {
		for i := 1; i < len(row)-1; i++ {
			row[i] = recipe.kinds[random.IntN(len(recipe.kinds))]
			if row[i] == gap && row[i-1] == gap {
				i-- // no jump clears two
			}
		}
		l := level(row)
		answer, _ := l.Solve(context.Background(), games.Job{}) // with no limit, it cannot fail
		par := int(answer.Figures[secondsName])
		if par >= recipe.shortest && par <= recipe.longest && (difficulty == games.Easy || !l.greedyWinsIn(par)) {
			return string(l)
		}
	}
}

// greedyWinsIn reports whether always landing as far right as is safe gets across in time.
func (l level) greedyWinsIn(seconds int) bool {
	square := 0
	for second := 1; second <= seconds && square != l.goal(); second++ {
		to := min(square+longestJump, l.goal())
		for to >= 0 && !holds(l[to], second) {
			to--
		}
		if to < max(square-longestJump, 0) {
			return false
		}
		square = to
	}
	return square == l.goal()
}
