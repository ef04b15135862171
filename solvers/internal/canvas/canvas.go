// Package canvas draws the simple shapes that the games' pictures are made of.
//
// A canvas is Width units wide, and a unit is one pixel on a phone, so sizes
// can be judged as written. It has its own dark background, which reads the
// same on Discord's dark and light themes. Pixels are indexes into a palette,
// which makes a PNG quick to compress and a GIF exact.
package canvas

import (
	"image"
	"image/color"
	"math"
	"slices"

	"golang.org/x/image/vector"
)

// Width is the width of every picture, in units.
const Width = 400

// scale is pixels to a unit, so that a picture stays sharp on a dense screen.
const scale = 2

// A Color is one of the few that pictures use. No meaning may rest on colour
// alone, and there is no green, so none rests on telling it from red.
type Color uint8

// The colours, darkest first.
const (
	Background Color = iota
	Panel
	Slate
	DeepBlue
	Brown
	Gray
	Blue
	Vermilion
	Violet
	Orange
	Sky
	Sand
	Yellow
	Ice
	White
	colorCount
)

var basePalette = [colorCount]color.RGBA{
	Background: {0x16, 0x1b, 0x26, 0xff},
	Panel:      {0x24, 0x2c, 0x3c, 0xff},
	Slate:      {0x47, 0x53, 0x69, 0xff},
	DeepBlue:   {0x14, 0x4a, 0x8f, 0xff},
	Brown:      {0x85, 0x58, 0x2f, 0xff},
	Gray:       {0xa3, 0xad, 0xbf, 0xff},
	Blue:       {0x2f, 0x81, 0xdb, 0xff},
	Vermilion:  {0xe0, 0x52, 0x1b, 0xff},
	Violet:     {0xc0, 0x8c, 0xe8, 0xff},
	Orange:     {0xf5, 0xa0, 0x2b, 0xff},
	Sky:        {0x6f, 0xc3, 0xf2, 0xff},
	Sand:       {0xe3, 0xcd, 0x9f, 0xff},
	Yellow:     {0xf7, 0xe4, 0x5c, 0xff},
	Ice:        {0xd6, 0xec, 0xf8, 0xff},
	White:      {0xff, 0xff, 0xff, 0xff},
}

// A Point is a place in units, from the top left.
type Point struct{ X, Y float64 }

// Pt is shorthand for a Point.
func Pt(x, y float64) Point { return Point{x, y} }

// Add returns the point moved by dx and dy.
func (p Point) Add(dx, dy float64) Point { return Point{p.X + dx, p.Y + dy} }

// Toward returns the point that lies a distance from p in the direction of q.
func (p Point) Toward(q Point, distance float64) Point {
	length := p.Distance(q)
	if length == 0 {
		return p
	}
	return p.Add((q.X-p.X)*distance/length, (q.Y-p.Y)*distance/length)
}

// Distance returns how far it is to q.
func (p Point) Distance(q Point) float64 { return math.Hypot(q.X-p.X, q.Y-p.Y) }

// shades is how many steps of coverage smooth an edge.
const shades = 4

// A Canvas is a picture being drawn. What falls outside it is clipped.
type Canvas struct {
	image *image.Paletted

	// blends remembers the palette index of each mix that an edge has needed:
	// [the index underneath][the colour on top][coverage]. Zero is "not yet".
	blends [256][colorCount][shades]uint8

	outline  *vector.Rasterizer
	coverage []uint8
}

// New returns a canvas of so many units' height, filled with Background.
func New(height float64) *Canvas {
	palette := make(color.Palette, colorCount, 256)
	for i, rgba := range basePalette {
		palette[i] = rgba
	}
	bounds := image.Rect(0, 0, Width*scale, pixel(height))
	return &Canvas{image: image.NewPaletted(bounds, palette), outline: new(vector.Rasterizer)}
}

// Clone returns a copy to draw on, such as a frame over a fixed backdrop.
func (c *Canvas) Clone() *Canvas {
	copied := *c.image
	copied.Pix, copied.Palette = slices.Clone(copied.Pix), slices.Clone(copied.Palette)
	return &Canvas{image: &copied, blends: c.blends, outline: new(vector.Rasterizer)}
}

func pixel(units float64) int { return int(math.Round(units * scale)) }

// Rect fills a rectangle. Its edges snap to pixels, so neighbours leave no seam.
func (c *Canvas) Rect(corner Point, width, height float64, fill Color) {
	box := image.Rect(pixel(corner.X), pixel(corner.Y), pixel(corner.X+width), pixel(corner.Y+height)).Intersect(c.image.Rect)
	if box.Empty() {
		return
	}
	first := c.image.Pix[c.image.PixOffset(box.Min.X, box.Min.Y):][:box.Dx()]
	for x := range first {
		first[x] = uint8(fill)
	}
	for y := box.Min.Y + 1; y < box.Max.Y; y++ {
		copy(c.image.Pix[c.image.PixOffset(box.Min.X, y):], first)
	}
}

// paint lays a colour through a mask whose top left is at a pixel.
func (c *Canvas) paint(mask *image.Alpha, at image.Point, top Color) {
	box := image.Rectangle{at, at.Add(mask.Rect.Size())}.Intersect(c.image.Rect)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		row := c.image.Pix[c.image.PixOffset(box.Min.X, y):][:box.Dx()]
		for x, alpha := range mask.Pix[(y-at.Y)*mask.Stride+box.Min.X-at.X:][:len(row)] {
			switch shade := (int(alpha)*shades + 128) >> 8; {
			case shade == shades:
				row[x] = uint8(top)
			case shade > 0 && row[x] != uint8(top):
				row[x] = c.blend(row[x], top, shade)
			}
		}
	}
}

func (c *Canvas) blend(under uint8, top Color, shade int) uint8 {
	index := &c.blends[under][top][shade]
	if *index != 0 {
		return *index
	}
	a, b := c.image.Palette[under].(color.RGBA), basePalette[top]
	mix := func(a, b uint8) uint8 { return uint8((int(a)*(shades-shade) + int(b)*shade) / shades) }
	mixed := color.RGBA{mix(a.R, b.R), mix(a.G, b.G), mix(a.B, b.B), 0xff}

	// Mixes of mixes are rare, and would crowd the common ones out of the palette.
	if under < uint8(colorCount) && len(c.image.Palette) < 256 {
		c.image.Palette = append(c.image.Palette, mixed)
		*index = uint8(len(c.image.Palette) - 1)
	} else {
		*index = uint8(c.image.Palette.Index(mixed))
	}
	return *index
}
