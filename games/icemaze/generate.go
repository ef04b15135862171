package icemaze

import (
	"context"
	"math/rand/v2"
	"slices"

	"hintline/games"
	"hintline/games/internal/grid"
	"hintline/solvers"
	"hintline/solvers/icemaze"
)

var recipes = [...]struct {
	side, walls, holes, boulders, breaks int
	shortest, longest                    int // moves
}{
	games.Easy:   {6, 7, 0, 0, 0, 4, 5},
	games.Medium: {8, 11, 2, 0, 0, 7, 10},
	games.Hard:   {10, 13, 3, 4, 1, 12, 17},
}

func generate(random *rand.Rand, difficulty games.Difficulty) maze {
	recipe, ctx := recipes[difficulty], context.Background()
	side, tiles := recipe.side, slices.Concat([]tile{land}, slices.Repeat([]tile{wall}, recipe.walls),
		slices.Repeat([]tile{hole}, recipe.holes), slices.Repeat([]tile{boulder}, recipe.boulders))
	tiles = append(tiles, make([]tile, side*side-len(tiles))...) // the rest is ice
	for {
		places := random.Perm(side * side)
		m := icemaze.Maze{Grid: icemaze.NewGrid(side, side), Start: grid.Cell{Row: places[0] / side, Column: places[0] % side}, Breaks: recipe.breaks}
		for i, place := range places {
			m.Row(place / side)[place%side] = tiles[i]
		}
		// On so small a maze, neither search can fail.
		m.Finish = m.Start
		cells, _ := icemaze.RestingCells(ctx, m)
		resting := slices.Collect(cells)
		if m.Finish = resting[len(resting)-1-random.IntN(len(resting)/4+1)]; m.At(m.Finish) != ice {
			continue
		}
		route, _ := icemaze.Solve(ctx, m)
		if par := len(route.Moves); par >= recipe.shortest && par <= recipe.longest && (difficulty == games.Easy || !greedyWinsIn(m, par)) {
			return maze{Maze: m}
		}
	}
}

// greedyWinsIn reports whether always sliding to the new cell nearest the finish gets there in time.
func greedyWinsIn(m icemaze.Maze, moves int) bool {
	s, visited := icemaze.State{At: m.Start}, map[grid.Cell]bool{}
	for ; moves > 0 && s.At != m.Finish; moves-- {
		visited[s.At] = true
		from, nearest := s, 2*icemaze.MaxSide
		for d := range solvers.Directions {
			to, _ := m.Apply(from, d) // a blocked move stays on a visited cell
			between := grid.Around(to.At).With(m.Finish)
			if distance := between.Width() + between.Height(); m.At(to.At) != hole && !visited[to.At] && distance < nearest {
				s, nearest = to, distance
			}
		}
	}
	return s.At == m.Finish
}
