package mazes

import (
	"image"
	"slices"

	"hintline/games/internal/vision/tiles"
)

// A cover is what hides the ice in a cell. A rock hides much of it, and an arrow, a digit or a route little.
type cover struct {
	share float32     // of the cell
	paint tiles.Color // its mean colour
	flat  bool        // most of it has one colour
}

// isSolid reports whether the whole cell is filled with a colour.
func (c cover) isSolid() bool { return c.flat && c.share > 0.85 }

const (
	sameColor = 14   // how far two pixels of one colour may be apart
	samePaint = 26   // likewise the mean colours of two things of a kind
	markShare = 0.22 // a rock hides at least so much of its cell
)

// pixels returns a sample of the pixels in a cell's middle, which spans so much of its side.
func (b *board) pixels(cell image.Point, span float64) []tiles.Color {
	const side = 9
	pixels := make([]tiles.Color, 0, side*side)
	for p := range tiles.Cells(image.Rect(0, 0, side, side)) {
		pixels = append(pixels, b.colorAt(cell, span*((float64(p.X)+0.5)/side-0.5), span*((float64(p.Y)+0.5)/side-0.5)))
	}
	return pixels
}

// palette returns the colours that more than a share of the pixels have.
func palette(pixels []tiles.Color, share float32) (colors []tiles.Color) {
	for i := 0; i < len(pixels); i += 7 {
		near := 0
		for _, c := range pixels {
			if c.Distance(pixels[i]) < sameColor {
				near++
			}
		}
		if float32(near) > share*float32(len(pixels)) {
			colors = append(colors, pixels[i])
		}
	}
	return slices.Compact(colors)
}

// measureCovers compares one cell of each look with the ice.
func (b *board) measureCovers() {
	examples := make([]image.Point, len(b.looks.All))
	for cell := range tiles.Cells(b.looks.Bounds) {
		examples[*b.looks.At(cell)] = cell
	}
	const span = 0.8
	ice := b.pixels(examples[b.ice], span)
	colors := palette(ice, 0.1)
	b.plain = len(palette(b.pixels(examples[b.ice], 0.65), 0.85)) > 0
	b.covers = make([]cover, len(examples))
	for look, cell := range examples {
		pixels := slices.DeleteFunc(b.pixels(cell, span), func(c tiles.Color) bool {
			return slices.ContainsFunc(colors, func(d tiles.Color) bool { return c.Distance(d) < sameColor })
		})
		c := &b.covers[look]
		// The page may have the colour of the gaps between cells, and yet be far from the ice.
		c.share = max(float32(len(pixels))/float32(len(ice)), b.looks.All[look].Mean.Distance(b.looks.All[b.ice].Mean)/255)
		c.flat = len(palette(pixels, 0.6)) > 0
		for _, pixel := range pixels {
			for k := range pixel {
				c.paint[k] += pixel[k] / float32(len(pixels))
			}
		}
	}
}

// isTint reports whether a patch has another's pattern in a somewhat different colour.
func isTint(p, of *tiles.Patch) bool {
	var both, first, second float32
	for i, c := range p.Colors {
		for k := range c {
			a, b := c[k]-p.Mean[k], of.Colors[i][k]-of.Mean[k]
			both, first, second = both+a*b, first+a*a, second+b*b
		}
	}
	alike := p.Contrast < 3*of.Contrast && p.Mean.Distance(of.Mean) < 70 && p.Mean.Light() > of.Mean.Light()-40
	return alike && of.Contrast > 2 && both > 0 && both*both > 0.6*first*second
}

// apart is the mean distance of two patches' colours, from one row on.
func apart(p, q *tiles.Patch, row int) (mean float32) {
	from := row * tiles.PatchSide
	for i, c := range p.Colors[from:] {
		mean += c.Distance(q.Colors[from+i]) / float32(len(p.Colors)-from)
	}
	return mean
}

func chroma(c tiles.Color) float32 { return slices.Max(c[:]) - slices.Min(c[:]) }

// isPaleBlue reports whether a colour is that of ice, and not of water, or of a white or lilac floor.
func isPaleBlue(c tiles.Color) bool {
	return c.Light() > 160 && c[2] > c[0]+14 && c[2] > c[1]-10 && 3*(c[1]-c[0]) > c[2]-c[0]
}

func isRed(c tiles.Color) bool   { return c[0] > max(c[1], c[2])+80 && c[1] < c[2]+60 }
func isGreen(c tiles.Color) bool { return c[1] > max(c[0], c[2])+25 }
func isBlue(c tiles.Color) bool  { return c[2] > c[1]+30 }
