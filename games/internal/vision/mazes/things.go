package mazes

import (
	"image"
	"math"
	"math/cmplx"
	"slices"

	"hintline/games/internal/vision/tiles"
)

// gridOfThings returns the grid on whose centres the rocks stand. Some games
// draw no cells, or lay a pattern under them that has a size of its own.
func gridOfThings(picture *tiles.Picture) (grid tiles.Grid, found bool) {
	things := alike(findThings(picture))
	if len(things) < 4 {
		return grid, false
	}
	var xs, ys []float64
	for _, thing := range things {
		xs, ys = append(xs, float64(thing.Min.X+thing.Max.X)/2), append(ys, float64(thing.Min.Y+thing.Max.Y)/2)
	}
	width, x := spacing(xs, float64(things[0].Dx()))
	height, y := spacing(ys, float64(things[0].Dy()))
	if width == 0 || height == 0 {
		return grid, false
	}
	grid = picture.NewGrid(tiles.Size{Width: width, Height: height}, x-width/2, y-height/2)
	return grid, isSquarish(grid.Size) && grid.Whole.Dx()*grid.Whole.Dy() <= tiles.MaxCells*tiles.MaxCells
}

// findThings returns the bounds of each stretch of pixels that is unlike the commonest icy colour.
func findThings(picture *tiles.Picture) (things []image.Rectangle) {
	const unlike, smallest, step = 28, 8, 2
	at := func(p image.Point) tiles.Color { return picture.At(float64(p.X*step), float64(p.Y*step)) }
	all := image.Rect(0, 0, picture.Width/step, picture.Height/step)
	var counts [16][16][16]int
	var ground tiles.Color
	most := 0
	for p := range tiles.Cells(all) {
		if c := at(p); isPaleBlue(c) {
			count := &counts[int(c[0])/16][int(c[1])/16][int(c[2])/16]
			if *count++; *count > most {
				ground, most = c, *count
			}
		}
	}
	left := tiles.NewTable[bool](all)
	for p := range tiles.Cells(all) {
		*left.At(p) = most > 0 && at(p).Distance(ground) > unlike
	}
	var stack []image.Point
	for first := range tiles.Cells(all) {
		var bounds image.Rectangle
		for stack = append(stack, first); len(stack) > 0; {
			p := stack[len(stack)-1]
			if stack = stack[:len(stack)-1]; p.In(all) && *left.At(p) {
				*left.At(p), bounds = false, bounds.Union(image.Rectangle{p, p.Add(image.Pt(1, 1))})
				stack = append(stack, p.Add(right), p.Add(down), p.Sub(right), p.Sub(down))
			}
		}
		if min(bounds.Dx(), bounds.Dy())*step >= smallest {
			things = append(things, image.Rectangle{bounds.Min.Mul(step), bounds.Max.Mul(step)})
		}
	}
	return things
}

// alike returns the largest set of things that have about the same size.
func alike(things []image.Rectangle) (best []image.Rectangle) {
	for _, model := range things[:min(len(things), 100)] {
		same := slices.DeleteFunc(slices.Clone(things), func(thing image.Rectangle) bool {
			d := thing.Size().Sub(model.Size())
			return max(d.X, -d.X, d.Y, -d.Y) > 2
		})
		if len(same) > len(best) {
			best = same
		}
	}
	return best
}

// spacing returns the period, of at least a thing's size, that puts all places
// on its multiples, and one of those multiples. It returns zero if there is none.
func spacing(places []float64, size float64) (period, place float64) {
	best := 0.9
	for try := size * 0.9; try < size*2.5; try += 0.02 {
		var sum complex128
		for _, at := range places {
			sum += cmplx.Rect(1/float64(len(places)), 2*math.Pi*at/try)
		}
		// Half of a period fits as well, so a longer one gets a start.
		if fit := cmplx.Abs(sum) + 0.03*(try/size-1); fit > best {
			best, period, place = fit, try, cmplx.Phase(sum)/(2*math.Pi)*try
		}
	}
	return period, place
}
