package tiles

import (
	"cmp"
	"image"
	"math"
	"slices"
)

// A Size is a cell's width and height in pixels, which need not be whole.
type Size struct{ Width, Height float64 }

// Times returns the size of a square of cells.
func (s Size) Times(cells float64) Size { return Size{s.Width * cells, s.Height * cells} }

const (
	smallestCell = 7    // pixels
	fewestCells  = 4    // along a side of the picture
	maxStretch   = 2.05 // of a cell's one side over the other
	teeth        = 3    // the multiples of a period that tell its strength
)

// A curve has a value for each distance in pixels.
type curve []float64

// at interpolates by a cubic, so that a peak may lie between two pixels.
func (c curve) at(x float64) float64 {
	i := int(x)
	if i < 1 || i+2 >= len(c) {
		return 0
	}
	t, a, b, d, e := x-float64(i), c[i-1], c[i], c[i+1], c[i+2]
	return b + t*(d-a+t*(2*a-5*b+4*d-e+t*(3*(b-d)+e-a)))/2
}

// comb is the mean value at the first few multiples of a period.
func (c curve) comb(period float64, teeth int) (mean float64) {
	for k := 1; k <= teeth; k++ {
		mean += c.at(float64(k)*period) / float64(teeth)
	}
	return mean
}

// sharpen returns the period near a rough one that best fits far multiples too.
func (c curve) sharpen(rough, within float64) float64 {
	best, most := rough, math.Inf(-1)
	teeth := min(max(int(float64(len(c)-3)/(rough+within)), 1), 10) // the same for every period, or a shorter one would gain a tooth
	for period := rough - within; period <= rough+within; period += 0.01 {
		if value := c.comb(period, teeth); value > most {
			best, most = period, value
		}
	}
	return best
}

// A peak is a period, and how strongly a curve has it.
type peak struct{ period, strength float64 }

// peaks returns a curve's strongest periods up to a longest one, best first.
func (c curve) peaks(longest float64, count int) (all []peak) {
	const step = 0.1
	before, here := math.Inf(1), math.Inf(1)
	for period := smallestCell - step; period <= longest; period += step {
		after := c.comb(period+step, teeth)
		if here > before && here >= after && here > 0 && c.at(period) > 0 {
			all = append(all, peak{period, here})
		}
		before, here = here, after
	}
	slices.SortStableFunc(all, func(a, b peak) int { return cmp.Compare(b.strength, a.strength) })
	all = all[:min(len(all), count)]
	for i := range all {
		all[i].period = c.sharpen(all[i].period, 0.3)
	}
	return all
}

// Echoes say how well a picture matches itself at each distance, across and down.
type Echoes struct {
	picture      *Picture
	across, down curve
}

// Textures returns the echoes of the patterns on tiles.
func (p *Picture) Textures() Echoes {
	farthest := min(p.Width, p.Height) * 4 / 5
	return Echoes{p, p.across.echoes(farthest), p.down.echoes(farthest)}
}

// LocalSizes returns the likeliest sizes of a cell in each of some overlapping
// parts of the picture. On a desktop, other windows may drown out the game's.
func (p *Picture) LocalSizes() (sizes []Size) {
	const parts, each = 4, 2 // along a side; and sizes from one part
	step := image.Pt(p.Width, p.Height).Div(parts + 1)
	farthest := min(step.X, step.Y) * 3 / 2
	for corner := range Cells(image.Rect(0, 0, parts, parts)) {
		part := image.Rectangle{Max: step.Mul(2)}.Add(image.Pt(corner.X*step.X, corner.Y*step.Y))
		local := Echoes{p, p.across.within(part).echoes(farthest), p.down.within(part).echoes(farthest)}
		for _, size := range local.squares(each) {
			sizes = AddSize(sizes, size)
		}
	}
	return sizes
}

// Near returns the size that fits best within a twentieth of a guess.
func (e Echoes) Near(guess Size) Size {
	return Size{e.across.sharpen(guess.Width, guess.Width/20), e.down.sharpen(guess.Height, guess.Height/20)}
}

// Strength is how well the picture repeats at a size.
func (e Echoes) Strength(size Size) float64 {
	return e.across.comb(size.Width, teeth) + e.down.comb(size.Height, teeth)
}

// At is how well the picture matches itself at one distance across and one down.
func (e Echoes) At(size Size) float64 { return e.across.at(size.Width) + e.down.at(size.Height) }

func (e Echoes) longest() float64 {
	return float64(min(e.picture.Width, e.picture.Height)) / fewestCells
}

// squares returns the likeliest sizes that are square, or nearly.
func (e Echoes) squares(count int) (sizes []Size) {
	both := slices.Clone(e.across)
	for i := range both {
		// Tiles repeat both ways, and lines of text only down.
		both[i] = math.Sqrt(max(both[i], 0)*max(e.down[i], 0)) + (both[i]+e.down[i])/10
	}
	for _, p := range both.peaks(e.longest(), count) {
		// A picture that was resized by hand is seldom quite in proportion.
		sizes = AddSize(sizes, Size{e.across.sharpen(p.period, p.period/100), e.down.sharpen(p.period, p.period/100)})
	}
	return sizes
}

// Sizes returns the likely sizes of a cell: square ones first, then stretched ones.
func (e Echoes) Sizes() []Size {
	const squares, sides = 8, 3
	sizes, heights := e.squares(squares), e.down.peaks(e.longest(), sides)
	for _, width := range e.across.peaks(e.longest(), sides) {
		for _, height := range heights {
			sizes = AddSize(sizes, Size{width.period, height.period})
		}
	}
	return sizes
}

// AddSize appends a size, unless it is there already or no cell could have it.
func AddSize(sizes []Size, size Size) []Size {
	short, long := min(size.Width, size.Height), max(size.Width, size.Height)
	if short < smallestCell-0.5 || long > short*maxStretch || slices.ContainsFunc(sizes, func(s Size) bool {
		return math.Abs(s.Width-size.Width) < 0.1 && math.Abs(s.Height-size.Height) < 0.1
	}) {
		return sizes
	}
	return append(sizes, size)
}
