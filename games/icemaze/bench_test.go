package icemaze

import (
	"strings"
	"testing"

	"hintline/internal/testkit/conformance"
	"hintline/solvers/icemaze"
)

func BenchmarkReference(b *testing.B) { conformance.MeasureReferences(b, Game) }

func BenchmarkGrowth(b *testing.B) {
	for i, side := range []int{316, 1000} {
		b.Run([]string{"icemaze-1x", "icemaze-10x"}[i], func(b *testing.B) {
			input := cornerToCorner(side, 0, scattered(1, 8, 5, 1, 0))
			if !conformance.Solve(b, conformance.Read(b, Game, input, nil)).Solved {
				b.Fatal("the maze has no route")
			}
			conformance.Measure(b, Game, input)
		})
	}
}

func BenchmarkWorst(b *testing.B) {
	// Each land cell's slide to the right crosses half of the maze.
	longSlides := func(row, column int) tile {
		if (column-row+icemaze.MaxSide)%(icemaze.MaxSide/2) < 2 {
			return land
		}
		return ice
	}
	winding := func(row, column int) tile {
		switch {
		case row == 0 && column == 9:
			return boulder
		case row%2 == 1 && column != (1-row/2%2)*(icemaze.MaxSide-1) && row > 3:
			return wall
		}
		return land
	}
	// The finish, at 1000 1001, can be stopped on only against a boulder that had to be broken.
	field := scattered(1, 9, 5, 1, 10)
	trap := func(row, column int) tile {
		if row < 999 || row > 1001 || column < 998 || column > 1003 {
			return field(row, column)
		}
		return tile(strings.IndexByte(icemaze.Letters, []string{"~~####", "~~B.~#", "~~####"}[row-999][column-998]))
	}
	for _, worst := range []struct {
		name, finish string
		breaks       int
		tileAt       func(row, column int) tile
	}{
		{"long-slides", "1999 1999", 0, longSlides},
		{"long-route", "1999 1999", 1, winding},
		{"no-route", "1000 1001", 100, trap},
		{"boulder-field", "1999 1999", icemaze.MaxBreaks, scattered(1, 0, 45, 0, 55)},
		{"clashes", "1999 1999", icemaze.MaxBreaks, tiled},
	} {
		b.Run("icemaze-"+worst.name, func(b *testing.B) {
			input := cornerToCorner(icemaze.MaxSide, worst.breaks, worst.tileAt)
			conformance.MeasureWorst(b, Game, strings.Replace(input, "1999 1999", worst.finish, 1))
		})
	}
}
