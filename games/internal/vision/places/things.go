package places

import (
	"cmp"
	"image"
	"math"
	"slices"

	"hintline/games/internal/vision/tiles"
	"hintline/solvers/pokemon"
)

// fine is how many colours a cell has each way, where its shape matters.
const fine = 8

// A ball says how a console's boulders are drawn. Lengths are in halves of a cell.
type ball struct {
	raised         float64 // above its cell
	radius         float64
	shineX, shineY float64 // its lightest point, from its middle
	sure           float64 // the roundness of a boulder that has no like in view
	yellow         float32 // the least that its red is of its blue
}

// boulders returns the cells of a screen that hold one.
func (r reading) boulders(m match) (found []pokemon.Cell) {
	const likely = 0.6 // the roundness of one that looks just like a sure one
	const alike = 45   // how far its colour may be from the roundest one's
	most := len(m.Floor.CellsWith(pokemon.Boulder))
	for _, change := range m.Floor.Changes {
		for _, letter := range change.Cells {
			most += count(letter[0] == pokemon.Boulder)
		}
	}
	roundness, sure := map[image.Point]float64{}, map[int]bool{}
	var cells []image.Point
	for p := range m.view.cells(r.looks.Bounds) {
		cell := m.cell(p)
		letter := m.Floor.Letter(cell)
		if p == m.view.player || pokemon.GroundOf(letter) != pokemon.Land || !m.Floor.Inside(cell) || r.looks.Of(p).Count > most+2 || most == 0 {
			continue
		}
		cells, roundness[p] = append(cells, p), m.console.boulder.roundness(r.grid, p)
		if roundness[p] >= m.console.boulder.sure && letter != pokemon.Rock { // a cracked rock is nearly as round
			sure[*r.looks.At(p)] = true
		}
	}
	middle := func(p image.Point) tiles.Color { return r.looks.Of(p).Colors[tiles.PatchSide+1] }
	slices.SortStableFunc(cells, func(a, b image.Point) int { return cmp.Compare(roundness[b], roundness[a]) })
	for _, p := range cells {
		if sure[*r.looks.At(p)] && roundness[p] >= likely && middle(p).Distance(middle(cells[0])) < alike && len(found) < most {
			found = append(found, m.cell(p))
		}
	}
	slices.SortFunc(found, func(a, b pokemon.Cell) int { return cmp.Or(a.Row-b.Row, a.Column-b.Column) })
	return found
}

// roundness is the correlation, up to 1, of a cell's brightness with the ball's shading.
func (b ball) roundness(grid tiles.Grid, cell image.Point) (best float64) {
	const step = 1.5 / 16 // the grid may be off by a few pixels
	for shift := range tiles.Cells(image.Rect(-2, -2, 3, 3)) {
		colors := grid.Through(grid.Point(cell, float64(shift.X)*step, float64(shift.Y)*step-b.raised/2)).Fine(image.Point{}, fine)
		var shading, seen []float64
		for p := range tiles.Cells(image.Rect(0, 0, fine, fine-1)) { // a head may cover the last row
			if x, y := (float64(p.X)+0.5)*2/fine-1, (float64(p.Y)+0.5)*2/fine-1; math.Hypot(x, y) < b.radius {
				shading, seen = append(shading, -(x-b.shineX)*(x-b.shineX)-(y-b.shineY)*(y-b.shineY)), append(seen, float64(colors[p.Y*fine+p.X].Light()))
			}
		}
		middle, hasOutline := colors[3*fine+3], slices.Min(seen) < 0.6*slices.Max(seen)
		if hasOutline && middle[0] >= b.yellow*middle[2] {
			best = max(best, correlation(shading, seen))
		}
	}
	return best
}

// correlation is Pearson's, but nearer 0 where b is almost constant.
func correlation(a, b []float64) float64 {
	var sumA, sumB, aa, bb, ab float64
	for i := range a {
		sumA, sumB, aa, bb, ab = sumA+a[i], sumB+b[i], aa+a[i]*a[i], bb+b[i]*b[i], ab+a[i]*b[i]
	}
	n := float64(len(a))
	return (n*ab - sumA*sumB) / math.Sqrt((n*aa-sumA*sumA+1e-9)*(n*bb-sumB*sumB+n*n))
}

// thinIce returns a screen's thin ice that is cracked, as that under the player is, and that
// which is hidden. A button has no shine either, but it is plain or has another colour.
func (r reading) thinIce(m match) (cracked, hidden []pokemon.Cell) {
	const whole, plain, alike = 0.42, 3, 60 // in shine, contrast and distance of colours
	cells := slices.DeleteFunc(slices.Collect(m.view.cells(r.looks.Bounds)), func(p image.Point) bool { return m.Floor.Letter(m.cell(p)) != pokemon.ThinIce })
	byLight := slices.SortedFunc(slices.Values(cells), func(a, b image.Point) int { return cmp.Compare(r.looks.Of(a).Mean.Light(), r.looks.Of(b).Mean.Light()) })
	for _, p := range cells {
		look, usual := r.looks.Of(p), r.looks.Of(byLight[len(cells)/2])
		if p != m.view.player && (look.Contrast < plain || look.Mean.Distance(usual.Mean) > alike) {
			hidden = append(hidden, m.cell(p))
		} else if p == m.view.player || shine(r.grid, p) < whole {
			cracked = append(cracked, m.cell(p))
		}
	}
	return cracked, hidden
}

// shine is the correlation of a cell's colours with those further up the rising
// diagonal. Whole thin ice has streaks that way, which cracks break up.
func shine(grid tiles.Grid, cell image.Point) float64 {
	colors := grid.Fine(cell, fine)
	var lower, upper []float64
	for p := range tiles.Cells(image.Rect(1, 2, fine-2, fine-2)) { // a head may cover the last rows
		lower, upper = append(lower, float64(colors[p.Y*fine+p.X].Light())), append(upper, float64(colors[(p.Y-1)*fine+p.X+1].Light()))
	}
	return correlation(lower, upper)
}
