package mazes

import (
	"image"

	"hintline/games/internal/vision/tiles"
)

// sameInk is how far two colours of a drawn route may be apart.
const sameInk = 30

// findInk returns the colour of a route that is drawn from centre to centre of cells.
func (b *board) findInk() (ink tiles.Color, found bool) {
	var strokes []tiles.Color
	for cell := range tiles.Cells(b.grid.Tiled) {
		for _, step := range neighbours[:2] {
			at := func(along, aside float64) tiles.Color {
				return b.colorAt(cell, along*float64(step.X)+aside*float64(step.Y), along*float64(step.Y)+aside*float64(step.X))
			}
			stroke, thin := at(0.5, 0), true
			for _, along := range []float64{0.25, 0.5, 0.75} {
				thin = thin && at(along, 0).Distance(stroke) < sameInk && at(along, -0.27).Distance(stroke) > 2*sameInk && at(along, 0.27).Distance(stroke) > 2*sameInk
			}
			if thin && stroke.Distance(b.looks.All[b.ice].Mean) > 2*sameInk {
				strokes = append(strokes, stroke)
			}
		}
	}
	most := 2
	for _, candidate := range strokes[:min(len(strokes), 50)] {
		alike := 0
		for _, stroke := range strokes {
			if stroke.Distance(candidate) < sameInk {
				alike++
			}
		}
		if alike > most {
			ink, found, most = candidate, true, alike
		}
	}
	return ink, found
}

// eraseRoute gives the look of ice back to the cells that are ice but for a drawn route.
func (b *board) eraseRoute(patches tiles.Table[tiles.Patch]) {
	ink, found := b.findInk()
	if !found {
		return
	}
	ice := &b.looks.All[b.ice]
	for cell := range tiles.Cells(b.looks.Bounds) {
		if b.colorAt(cell, 0, 0).Distance(ink) < sameInk && !b.is(cell, b.ice) && b.arms(cell, ink) > 0 && isInked(patches.At(cell), &ice.Patch, ink) {
			b.looks.Of(cell).Count--
			*b.looks.At(cell) = b.ice
			ice.Count++
		}
	}
}

// arms counts the sides by which ink leaves a cell.
func (b *board) arms(cell image.Point, ink tiles.Color) (arms int) {
	for _, step := range neighbours {
		if b.colorAt(cell, float64(step.X)/2, float64(step.Y)/2).Distance(ink) < sameInk {
			arms++
		}
	}
	return arms
}

// isInked reports whether each of a patch's colours is a mix of the ground's and the ink.
func isInked(patch, ground *tiles.Patch, ink tiles.Color) bool {
	var off float32
	for i, c := range patch.Colors {
		under := ground.Colors[i]
		var along, length float32
		for k := range c {
			along, length = along+(c[k]-under[k])*(ink[k]-under[k]), length+(ink[k]-under[k])*(ink[k]-under[k])
		}
		share := min(max(along/max(length, 1), 0), 1)
		for k := range c {
			under[k] += share * (ink[k] - under[k])
		}
		off += c.Distance(under) / float32(len(patch.Colors))
	}
	return off < 6+ground.Contrast/2
}
