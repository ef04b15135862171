package tiles

import (
	"cmp"
	"image"
	"math"
	"slices"
)

// MaxCells is how many cells a grid's tiled part may have along a side.
const MaxCells = 62

// A Grid is cells laid over a picture. A cell is an image.Point: its column and row.
type Grid struct {
	Picture *Picture
	Size
	Left, Top float64         // of cell 0, 0
	Whole     image.Rectangle // the cells that the picture holds, or nearly
	Tiled     image.Rectangle // roughly those of them that repeat

	part image.Rectangle // Tiled, in pixels
}

// NewGrid returns the grid that has a corner at a point, with all of it taken as tiled.
func (p *Picture) NewGrid(size Size, left, top float64) Grid {
	const missing = 0.3 // the part of a cell that may be cut off
	g := Grid{Picture: p, Size: size, Left: left, Top: top, part: p.image.Rect}
	g.Whole = g.cellsIn(p.image.Rect, missing)
	g.Tiled = g.Whole
	return g
}

// Intact returns the cells whose patches are wholly within the picture.
func (g Grid) Intact() image.Rectangle { return g.cellsIn(g.Picture.image.Rect, rim) }

func (g Grid) cellsIn(r image.Rectangle, missing float64) image.Rectangle {
	return image.Rectangle{
		image.Pt(int(math.Ceil((float64(r.Min.X)-g.Left)/g.Width-missing)), int(math.Ceil((float64(r.Min.Y)-g.Top)/g.Height-missing))),
		image.Pt(int(math.Floor((float64(r.Max.X)-g.Left)/g.Width+missing)), int(math.Floor((float64(r.Max.Y)-g.Top)/g.Height+missing))),
	}
}

// Point returns the place in the picture that is so far across and down a cell, from 0 to 1.
func (g Grid) Point(cell image.Point, across, down float64) (x, y float64) {
	return g.Left + (float64(cell.X)+across)*g.Width, g.Top + (float64(cell.Y)+down)*g.Height
}

// Through returns the same grid, moved so that a corner lies on a point.
func (g Grid) Through(x, y float64) Grid {
	moved := g.Picture.NewGrid(g.Size, x, y)
	moved.part = g.part
	moved.Tiled = moved.cellsIn(g.part, 0.5).Intersect(moved.Whole)
	return moved
}

// Over returns the same grid, with another part of the picture taken as tiled.
func (g Grid) Over(part image.Rectangle) Grid {
	g.part = part.Intersect(g.Picture.image.Rect)
	return g.Through(g.Left, g.Top)
}

// shifts is how many places within a cell are tried for its corner, each way.
const shifts = 8

// Grids returns the two likeliest ways in which cells of a size lie on a part
// of the picture, or none if it would hold too few or too many.
func (p *Picture) Grids(part image.Rectangle, size Size) []Grid { return p.GridsApart(part, size, 1) }

// GridsApart is [Picture.Grids] where only cells that are so many apart can look alike.
func (p *Picture) GridsApart(part image.Rectangle, size Size, apart int) (grids []Grid) {
	columns, rows := float64(part.Dx())/size.Width, float64(part.Dy())/size.Height
	if min(columns, rows) < fewestCells-1 || max(columns, rows) > MaxCells {
		return nil
	}
	around := part.Inset(-int(size.Width)).Intersect(p.image.Rect)
	g := Grid{Picture: p, Size: size, part: part}
	for _, shift := range p.spread(around, size, apart).hollows() {
		grids = append(grids, g.Through(float64(around.Min.X)+shift[0]*size.Width, float64(around.Min.Y)+shift[1]*size.Height))
	}
	return grids
}

// A spread tells, for each shift of a grid down and across, over how many
// cells the differences between neighbours are smeared.
type spread [shifts][shifts]float64

func (p *Picture) spread(part image.Rectangle, size Size, apart int) (s spread) {
	const noise = 2 * shifts * shifts // in the sum of a cell's differences
	width, height := int(float64(part.Dx())/size.Width*shifts), int(float64(part.Dy())/size.Height*shifts)
	samples := make([]Color, width*height)
	p.average(samples, cuts(float64(part.Min.X), size.Width/shifts, width, p.Width), cuts(float64(part.Min.Y), size.Height/shifts, height, p.Height))
	sums := make([]float32, (width+1)*(height+1))
	for _, step := range []image.Point{{apart * shifts, 0}, {0, apart * shifts}} {
		w, h := width-step.X, height-step.Y
		if w <= 0 || h <= 0 {
			continue
		}
		for y := range h {
			var sum float32
			for x := range w {
				sum += samples[y*width+x].Distance(samples[(y+step.Y)*width+x+step.X])
				sums[(y+1)*(width+1)+x+1] = sums[y*(width+1)+x+1] + sum
			}
		}
		for top := 1 - shifts; top < h; top++ {
			upper, lower := sums[max(top, 0)*(width+1):], sums[min(top+shifts, h)*(width+1):]
			tall := min(top+shifts, h) - max(top, 0)
			for left := 1 - shifts; left < w; left++ {
				from, to := max(left, 0), min(left+shifts, w)
				share := float32(tall*(to-from)) / (shifts * shifts) // a cut cell counts for what there is of it
				difference := max(lower[to]-lower[from]-upper[to]+upper[from], 0)
				s[(top+shifts)%shifts][(left+shifts)%shifts] += float64(share) * math.Log(float64(noise+difference/share))
			}
		}
	}
	return s
}

// hollows returns the best shift and the best one far from it, across and down, as parts of a cell.
func (s spread) hollows() [][2]float64 {
	at := func(p image.Point) float64 { return s[(p.Y+shifts)%shifts][(p.X+shifts)%shifts] }
	all := slices.Collect(Cells(image.Rect(0, 0, shifts, shifts)))
	slices.SortStableFunc(all, func(a, b image.Point) int { return cmp.Compare(at(a), at(b)) })
	far := slices.IndexFunc(all, func(p image.Point) bool {
		apart := p.Sub(all[0]).Mod(image.Rect(-shifts/2, -shifts/2, shifts/2, shifts/2))
		return max(apart.X, -apart.X, apart.Y, -apart.Y) > shifts/4
	})
	var found [][2]float64
	for _, p := range []image.Point{all[0], all[far]} {
		between := func(step image.Point) float64 {
			before, after := at(p.Sub(step))-at(p), at(p.Add(step))-at(p)
			return min(max((before-after)/(2*max(before, after, 1e-9)), -0.5), 0.5)
		}
		found = append(found, [2]float64{(float64(p.X) + between(image.Pt(1, 0))) / shifts, (float64(p.Y) + between(image.Pt(0, 1))) / shifts})
	}
	return found
}
