package icemaze

import (
	"math/rand/v2"
	"strings"

	"hintline/solvers"
)

// cornerToCorner returns a square maze, with some land around its start and finish.
func cornerToCorner(side, breaks int, tileAt func(row, column int) Tile) Maze {
	m := Maze{Grid: NewGrid(side, side), Finish: solvers.Cell{Row: side - 1, Column: side - 1}, Breaks: breaks}
	for row := range side {
		for column := range side {
			t := tileAt(row, column)
			if row+column < 4 || row+column > 2*side-6 {
				t = Land
			}
			m.Row(row)[column] = t
		}
	}
	return m
}

// scattered draws tiles at random, with these chances in a hundred. The rest is ice.
func scattered(seed uint64, walls, lands, holes, boulders int) func(row, column int) Tile {
	random, bag := rand.New(rand.NewPCG(seed, 0)), make([]Tile, 0, 100)
	for t, count := range []int{Wall: walls, Land: lands, Hole: holes, Boulder: boulders} {
		for range count {
			bag = append(bag, Tile(t))
		}
	}
	return func(int, int) Tile { return bag[:100][random.IntN(100)] }
}

// tiled repeats a pattern in which a route runs into many of the boulders that it broke.
func tiled(row, column int) Tile {
	pattern := []string{"#.H.B#.", ".#..BH.", "...H.BH", ".BBHB..", ".#..BB.", ".....HB", "B..B..."}
	return Tile(strings.IndexByte(Letters, pattern[row%7][column%7]))
}
