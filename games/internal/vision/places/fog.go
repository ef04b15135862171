package places

import (
	"image"
	"math"

	"hintline/games/internal/vision/tiles"
)

// fogPeriod is how many cells apart the fog repeats, each way. Cells that are a
// multiple of it apart lie under the same fog, so they can be compared as if
// there were none. They form a class. Without fog, all cells are of one class.
const fogPeriod = 4

// fogStride is above the width of any floor with fog, and of a picture beside it.
const fogStride = 128

// foggyPart returns where a picture repeats as fog does, if it does.
func foggyPart(picture *tiles.Picture, echoes tiles.Echoes, sizes []tiles.Size) (tiledPart, bool) {
	for _, size := range sizes {
		if echoes.At(size.Times(fogPeriod)) > 1.4*max(echoes.At(size.Times(fogPeriod-1)), echoes.At(size.Times(fogPeriod/2))*0.8, 0) {
			if part := (tiledPart{size, picture.TiledPart(size.Times(fogPeriod)), true}); part.fitsScreen() {
				return part, true
			}
		}
	}
	return tiledPart{}, false
}

// foggyOverlays tries the few floors that have fog at every position. It returns
// those whose pairs of alike cells correlate best with a part of a picture's.
func foggyOverlays(looks tiles.Looks, part image.Rectangle, length int) []overlay {
	type pair struct{ a, b int } // in a table of the floor, from the picture's middle
	var pairs [2][]pair          // unlike, and alike
	best, middle := shortlist{length: length}, part.Min.Add(part.Max).Div(2)
	at := func(cell image.Point) int { return (cell.Y-part.Min.Y)*fogStride + cell.X - part.Min.X }
	for a := range tiles.Cells(part) {
		for _, b := range []image.Point{a.Add(right.Mul(fogPeriod)), a.Add(down.Mul(fogPeriod))} {
			if b.In(part) && !looks.Of(a).Flat() && !looks.Of(b).Flat() { // white, or a text box
				alike := &pairs[count(*looks.At(a) == *looks.At(b))]
				*alike = append(*alike, pair{at(a), at(b)})
			}
		}
	}
	all := len(pairs[0]) + len(pairs[1])
	for _, l := range allLooks() {
		if !l.foggy {
			continue
		}
		floor, corner := make([]uint16, (l.tiles.Bounds.Dy()+part.Dy())*fogStride), part.Min.Sub(middle)
		for cell := range tiles.Cells(image.Rectangle{Max: l.tiles.Bounds.Max.Add(part.Size())}) {
			floor[cell.Y*fogStride+cell.X] = uint16(l.tile(cell.Add(corner)))
		}
		for cell := range tiles.Cells(l.tiles.Bounds) {
			var same [2]int
			for alike, pairs := range pairs {
				from := floor[cell.Y*fogStride+cell.X:]
				for _, p := range pairs {
					same[alike] += count(from[p.a] == from[p.b])
				}
			}
			expected := same[0] + same[1]
			if score := float32(float64(same[1]*all-expected*len(pairs[1])) / math.Sqrt(float64(expected*(all-expected)+1))); score > best.toBeat {
				best.add(overlay{l, cell.Sub(middle)}, score)
			}
		}
	}
	return best.overlays
}

func count(holds bool) int {
	if holds {
		return 1
	}
	return 0
}
