package icemaze

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"hintline/solvers/icemaze"
)

// cornerToCorner writes a square maze in the digit form, with some land around its start and finish.
func cornerToCorner(side, breaks int, tileAt func(row, column int) tile) string {
	out := fmt.Appendf(nil, "0 0\n%d %d\n%d\n", side-1, side-1, breaks)
	for row := range side {
		for column := range side {
			t := tileAt(row, column)
			if row+column < 4 || row+column > 2*side-6 {
				t = land
			}
			out = append(out, '0'+byte(t), ' ')
		}
		out[len(out)-1] = '\n'
	}
	return string(out)
}

// scattered draws tiles at random, with these chances in a hundred. The rest is ice.
func scattered(seed uint64, walls, lands, holes, boulders int) func(row, column int) tile {
	random, bag := rand.New(rand.NewPCG(seed, 0)), make([]tile, 0, 100)
	for t, count := range []int{wall: walls, land: lands, hole: holes, boulder: boulders} {
		for range count {
			bag = append(bag, tile(t))
		}
	}
	return func(int, int) tile { return bag[:100][random.IntN(100)] }
}

// tiled repeats a pattern in which a route runs into many of the boulders that it broke.
func tiled(row, column int) tile {
	pattern := []string{"#.H.B#.", ".#..BH.", "...H.BH", ".BBHB..", ".#..BB.", ".....HB", "B..B..."}
	return tile(strings.IndexByte(icemaze.Letters, pattern[row%7][column%7]))
}
