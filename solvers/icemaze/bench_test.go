package icemaze

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"hintline/internal/conformance"
	"hintline/solvers"
)

func BenchmarkReference(b *testing.B) { conformance.MeasureReferences(b, Game) }

// cornerToCorner writes a square maze in the digit form, with some land around its start and finish.
func cornerToCorner(side, breaks int, tileAt func(row, column int) tile) string {
	out := fmt.Appendf(nil, "0 0\n%d %d\n%d\n", side-1, side-1, breaks)
	for row := range side {
		for column := range side {
			t := tileAt(row, column)
			if row+column < 4 || row+column > 2*side-6 {
				t = land
			}
			out = append(out, '0'+t, ' ')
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
	return tile(strings.IndexByte(tileLetters, pattern[row%7][column%7]))
}

func BenchmarkGrowth(b *testing.B) {
	for i, side := range []int{316, 1000} {
		b.Run([]string{"icemaze-1x", "icemaze-10x"}[i], func(b *testing.B) {
			input := cornerToCorner(side, 0, scattered(1, 8, 5, 1, 0))
			if answer, err := read(b, input).Solve(b.Context(), solvers.Job{}); err != nil || !answer.Solved {
				b.Fatal("the maze has no route", err)
			}
			conformance.Measure(b, Game, input)
		})
	}
}

func BenchmarkBaseline(b *testing.B) {
	for _, name := range []string{"icemaze-20-breaks-2", "icemaze-30-breaks-3"} {
		b.Run(name, func(b *testing.B) {
			plain, start := plainOf(read(b, conformance.Reference(b, name+".txt")).(*maze))
			for b.Loop() {
				if route, _ := plain.solve(start); route == "no\n" {
					b.Fatal("no route")
				}
			}
		})
	}
}

func BenchmarkWorst(b *testing.B) {
	// Each land cell's slide to the right crosses half of the maze.
	longSlides := func(row, column int) tile {
		if (column-row+maxSide)%(maxSide/2) < 2 {
			return land
		}
		return ice
	}
	winding := func(row, column int) tile {
		switch {
		case row == 0 && column == 9:
			return boulder
		case row%2 == 1 && column != (1-row/2%2)*(maxSide-1) && row > 3:
			return wall
		}
		return land
	}
	for _, worst := range []struct {
		name   string
		breaks int
		tileAt func(row, column int) tile
	}{
		{"long-slides", 0, longSlides},
		{"long-route", 1, winding},
		{"few-breaks", 100, scattered(1, 9, 5, 1, 10)},
		{"boulder-field", maxBreaks, scattered(1, 0, 45, 0, 55)},
		{"clashes", maxBreaks, tiled},
	} {
		b.Run("icemaze-"+worst.name, func(b *testing.B) {
			conformance.MeasureWorst(b, Game, cornerToCorner(maxSide, worst.breaks, worst.tileAt))
		})
	}
}
