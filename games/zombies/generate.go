package zombies

import (
	"context"
	"math/rand/v2"
	"slices"

	"hintline/games"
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

func generate(random *rand.Rand, difficulty games.Difficulty) string {
	recipe, ctx := recipes[difficulty], context.Background()
	for {
		var p puzzle
		for range recipe.rows {
			cells := slices.Repeat([]byte{empty}, recipe.width)
			for column := range recipe.width / 2 {
				cells[column] = "...SS12"[random.IntN(7)]
			}
			p.lawn = append(p.lawn, string(cells))
		}
		for place := range int64(recipe.moves * recipe.rows) {
			if random.IntN(recipe.moves*2) < 3 {
				p.zombies = append(p.zombies, zombie{place / int64(recipe.rows), place % int64(recipe.rows), 3 + random.Int64N(recipe.strongest-2)})
			}
		}
		// With no limit, no simulation can fail. The search is dear, so it
		// runs only once the greedy way is seen to waste a pellet.
		added, count := p.greedy(recipe.most + 2)
		if count < recipe.fewest || difficulty != games.Easy && !p.hasSpare(added) {
			continue
		}
		if best, found, _ := p.fewestPellets(ctx, make([]int64, recipe.rows), recipe.most); found && len(best) >= recipe.fewest {
			return p.canonical()
		}
	}
}

// greedy adds each pellet to the row where the lawn falls, until it holds or so many are spent.
func (p *puzzle) greedy(most int) (added []int64, count int) {
	added = make([]int64, len(p.lawn))
	for ; count < most; count++ {
		b := newBattle(p.lawn, added)
		if breach, _ := p.simulate(context.Background(), b, (*battle).play); breach == holds {
			break
		}
		added[b.alive[0].row]++
	}
	return added, count
}

// hasSpare reports whether the lawn holds with one of the added pellets left out.
func (p *puzzle) hasSpare(added []int64) bool {
	for row := range added {
		fewer := slices.Clone(added)
		if fewer[row]--; fewer[row] < 0 {
			continue
		}
		if breach, _ := p.simulate(context.Background(), newBattle(p.lawn, fewer), (*battle).play); breach == holds {
			return true
		}
	}
	return false
}
