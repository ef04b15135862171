package icemaze

import (
	"context"
	"math/rand/v2"
	"slices"

	"hintline/games"
)

var recipes = [...]struct {
	side, walls, holes, boulders, breaks int
	shortest, longest                    int // moves
}{
	games.Easy:   {6, 7, 0, 0, 0, 4, 5},
	games.Medium: {8, 11, 2, 0, 0, 7, 10},
	games.Hard:   {10, 13, 3, 4, 1, 12, 17},
}

func generate(random *rand.Rand, difficulty games.Difficulty) string {
	recipe, ctx := recipes[difficulty], context.Background()
	for {
		m := &maze{grid: newGrid(recipe.side, recipe.side), breaks: recipe.breaks}
		tiles := slices.Concat([]tile{land}, slices.Repeat([]tile{wall}, recipe.walls),
			slices.Repeat([]tile{hole}, recipe.holes), slices.Repeat([]tile{boulder}, recipe.boulders))
		for i, place := range random.Perm(recipe.side * recipe.side) {
			cell := m.cell(place/recipe.side, place%recipe.side)
			if m.tiles[cell] = ice; i < len(tiles) {
				m.tiles[cell] = tiles[i]
			}
			if i == 0 {
				m.start = cell
			}
		}
		// With no limit, neither search can fail. The first lists the nearest cells first.
		resting, _ := m.restingPlaces(ctx, games.Job{})
		m.target = resting[len(resting)-1-random.IntN(len(resting)/4+1)]
		if m.tiles[m.target] != ice {
			continue
		}
		answer, _ := m.Solve(ctx, games.Job{})
		par := int(answer.Figures[movesName])
		if par >= recipe.shortest && par <= recipe.longest && (difficulty == games.Easy || !m.greedyWinsIn(par)) {
			return m.canonical()
		}
	}
}

// greedyWinsIn reports whether always sliding to the new cell nearest the finish gets there in time.
func (m *maze) greedyWinsIn(moves int) bool {
	p, visited := m.Start(), []int32{m.start}
	targetRow, targetColumn := m.place(m.target)
	for ; moves > 0 && p.at != m.target; moves-- {
		best, nearest := directions, 2*maxSide
		for d := range directions {
			to, result := p.move(p.at, d, p.breaksLeft > 0)
			row, column := m.place(to)
			distance := max(row-targetRow, targetRow-row) + max(column-targetColumn, targetColumn-column)
			if result != fell && !slices.Contains(visited, to) && distance < nearest {
				best, nearest = d, distance
			}
		}
		if best == directions {
			return false
		}
		p, _ = m.Apply(p, arrows[best])
		visited = append(visited, p.at)
	}
	return p.at == m.target
}
