package tiles

import (
	"image"
	"iter"
)

// Cells yields a rectangle's cells, row by row.
func Cells(r image.Rectangle) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		for y := r.Min.Y; y < r.Max.Y; y++ {
			for x := r.Min.X; x < r.Max.X; x++ {
				if !yield(image.Pt(x, y)) {
					return
				}
			}
		}
	}
}

// A Table has a value for each cell of a rectangle.
type Table[T any] struct {
	Bounds image.Rectangle
	Values []T // row by row
}

// NewTable returns a table of zero values.
func NewTable[T any](bounds image.Rectangle) Table[T] {
	return Table[T]{bounds, make([]T, bounds.Dx()*bounds.Dy())}
}

// At returns the place of a cell's value.
func (t Table[T]) At(cell image.Point) *T {
	return &t.Values[(cell.Y-t.Bounds.Min.Y)*t.Bounds.Dx()+cell.X-t.Bounds.Min.X]
}

// PatchSide is how many colours a patch has each way.
const PatchSide = 4

// rim is the part of a cell that its patch leaves out, on each side.
const rim = 1.0 / 8

// A Patch is the middle of a cell, shrunk to a few colours. The rim is left
// out, since a grid that is slightly off has some of the neighbours there.
type Patch struct {
	Colors   [PatchSide * PatchSide]Color
	Mean     Color
	Contrast float32 // how far the colours typically are from the mean
}

// Flat reports whether the patch is of one colour.
func (p *Patch) Flat() bool { return p.Contrast < 1 }

func (p *Patch) variesBothWays() bool {
	var across, downward float32
	for i, c := range p.Colors {
		across += c.Distance(p.Colors[i-i%PatchSide])
		downward += c.Distance(p.Colors[i%PatchSide])
	}
	return min(across, downward) > max(2*float32(len(p.Colors)), max(across, downward)/4)
}

func (p *Patch) measure() {
	p.Mean, p.Contrast = Color{}, 0
	for _, c := range p.Colors {
		for k := range c {
			p.Mean[k] += c[k] / float32(len(p.Colors))
		}
	}
	for _, c := range p.Colors {
		r, g, b := c[0]-p.Mean[0], c[1]-p.Mean[1], c[2]-p.Mean[2]
		p.Contrast += r*r + g*g + b*b
	}
	p.Contrast = sqrt(p.Contrast / float32(3*len(p.Colors)))
}

// Patches returns the patches of some cells.
func (g Grid) Patches(cells image.Rectangle) Table[Patch] {
	const box = (1 - 2*rim) / PatchSide
	patches := NewTable[Patch](cells)
	columns := make([][]cut, cells.Dx())
	for i := range columns {
		left, _ := g.Point(cells.Min.Add(image.Pt(i, 0)), rim, 0)
		columns[i] = cuts(left, box*g.Width, PatchSide, g.Picture.Width)
	}
	for row := cells.Min.Y; row < cells.Max.Y; row++ {
		_, top := g.Point(image.Pt(0, row), 0, rim)
		ys := cuts(top, box*g.Height, PatchSide, g.Picture.Height)
		for i, xs := range columns {
			patch := patches.At(image.Pt(cells.Min.X+i, row))
			g.Picture.average(patch.Colors[:], xs, ys)
			patch.measure()
		}
	}
	return patches
}

// Fine returns a cell's colours in squares, so many each way, row by row.
func (g Grid) Fine(cell image.Point, side int) []Color {
	colors := make([]Color, side*side)
	left, top := g.Point(cell, 0, 0)
	g.Picture.average(colors, cuts(left, g.Width/float64(side), side, g.Picture.Width), cuts(top, g.Height/float64(side), side, g.Picture.Height))
	return colors
}

// Unlike is the distance between two patches, in units of the noise that
// scaling and compression leave, which grows with their contrast. It stops
// measuring once it is past a limit.
func (p *Patch) Unlike(q *Patch, limit float32) float32 {
	noise := 2 + 0.1*(p.Contrast+q.Contrast)
	most := limit * limit * noise * noise * float32(len(p.Colors))
	var sum float32
	for i := range p.Colors {
		a, b := &p.Colors[i], &q.Colors[i]
		red, green, blue := a[0]-b[0], a[1]-b[1], a[2]-b[2]
		light := 0.3*red + 0.55*green + 0.15*blue
		// A JPEG keeps brightness far better than hue.
		if sum += 0.75*light*light + (red*red+green*green+blue*blue)/12; sum > most {
			return limit
		}
	}
	return sqrt(sum/float32(len(p.Colors))) / noise
}

// A Look is what some cells have in common.
type Look struct {
	Patch     // their mean
	Count int // of the cells

	// Patterned says that it varies both ways, as a tile does and a window's frame does not.
	Patterned bool
}

// Looks are cells sorted by how they look.
type Looks struct {
	Table[int] // each cell's index in All
	All        []Look
}

// Of returns a cell's look.
func (l Looks) Of(cell image.Point) *Look { return &l.All[*l.At(cell)] }

// Sort gives one look to the patches that are within a tolerance of each
// other. A tolerance of 1 suits a picture that was scaled and compressed.
func Sort(patches Table[Patch], tolerance float32) Looks {
	looks := Looks{Table: NewTable[int](patches.Bounds)}
	last := 0
	nearest := func(patch *Patch, among func(int) bool) int {
		best, least := -1, tolerance
		for n := range looks.All {
			i := (last + n) % len(looks.All) // the neighbour's look is the likeliest, and cuts the others short
			if look := &looks.All[i]; max(look.Mean[1]-patch.Mean[1], patch.Mean[1]-look.Mean[1]) < 40 && among(i) {
				if d := patch.Unlike(&look.Patch, least); d < least {
					best, least = i, d
				}
			}
		}
		last = max(best, 0)
		return best
	}
	for i := range patches.Values {
		patch := &patches.Values[i]
		index := nearest(patch, func(int) bool { return true })
		if index < 0 {
			index, looks.All = len(looks.All), append(looks.All, Look{})
		}
		looks.Values[i] = index
		looks.All[index].add(patch, 1)
	}
	// The first cells of a look may have been further apart than their means are in the end.
	merged := make([]int, len(looks.All))
	for i := range looks.All {
		look := &looks.All[i]
		merged[i] = i
		if into := nearest(&look.Patch, func(j int) bool { return j < i && looks.All[j].Count > 0 }); into >= 0 {
			looks.All[into].add(&look.Patch, look.Count)
			merged[i], look.Count = into, 0
		}
	}
	for i := range looks.All {
		looks.All[i].Patterned = looks.All[i].variesBothWays()
	}
	for i, index := range looks.Values {
		looks.Values[i] = merged[index]
	}
	return looks
}

func (l *Look) add(patch *Patch, count int) {
	l.Count += count
	share := float32(count) / float32(l.Count)
	for i, c := range patch.Colors {
		for k := range c {
			l.Colors[i][k] += share * (c[k] - l.Colors[i][k])
		}
	}
	l.measure()
}

// Sides returns the two rows and the two columns of cells that border a rectangle.
func Sides(r image.Rectangle) [4]image.Rectangle {
	return [4]image.Rectangle{
		image.Rect(r.Min.X, r.Min.Y-1, r.Max.X, r.Min.Y), image.Rect(r.Min.X, r.Max.Y, r.Max.X, r.Max.Y+1),
		image.Rect(r.Min.X-1, r.Min.Y, r.Min.X, r.Max.Y), image.Rect(r.Max.X, r.Min.Y, r.Max.X+1, r.Max.Y),
	}
}
