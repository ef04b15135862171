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
	"sync"
)

// Width is the width of every picture, in units.
const Width = 400

// scale is pixels to a unit, so that a picture stays sharp on a dense screen.
const scale = 2

// A Color is one of the few that pictures use. No meaning may rest on colour
// alone, and no mark is green, so none rests on telling it from red.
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

	// These are only for scenery, which also has shapes.
	Earth
	Forest
	Grass
	Water
	Stone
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
	Earth:      {0x4a, 0x35, 0x26, 0xff},
	Forest:     {0x22, 0x55, 0x38, 0xff},
	Grass:      {0xb9, 0xdc, 0x96, 0xff},
	Water:      {0x7f, 0xb0, 0xf0, 0xff},
	Stone:      {0xdd, 0xdb, 0xd5, 0xff},
}

// RGBA makes a Color a [color.Color].
func (c Color) RGBA() (r, g, b, a uint32) { return basePalette[c].RGBA() }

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

// stride is the length of a row in a PNG: a zero, for "no filter", and then the pixels.
const stride = 1 + Width*scale

// spareRows holds the memory of finished canvases, with room for all but the tallest pictures.
var spareRows = sync.Pool{New: func() any { return new(make([]uint8, 0, 1500*stride)) }}

// solidRows holds a row of each colour, since copying is the quickest way to fill.
var solidRows = func() (rows [colorCount][]uint8) {
	for i := range rows {
		rows[i] = slices.Repeat([]uint8{uint8(i)}, Width*scale)
	}
	return rows
}()

// A Canvas is a picture being drawn. What falls outside it is clipped.
type Canvas struct {
	rows  []uint8         // as a PNG holds them
	image *image.Paletted // a view of rows

	// blends remembers the palette index of each mix that an edge has needed:
	// [the index underneath][the colour on top][coverage]. Zero is "not yet".
	blends [256][colorCount][shades]uint8
}

// New returns a canvas of so many units' height, filled with Background.
func New(height float64) *Canvas {
	palette := make(color.Palette, colorCount, 256)
	for i, rgba := range basePalette {
		palette[i] = rgba
	}
	c := allocate(max(pixel(height), 1), palette)
	clear(c.rows)
	return c
}

// Clone returns a copy to draw on, such as a frame over a fixed backdrop.
func (c *Canvas) Clone() *Canvas {
	copied := allocate(c.image.Rect.Dy(), slices.Clone(c.image.Palette))
	copy(copied.rows, c.rows)
	copied.blends = c.blends
	return copied
}

// allocate returns a canvas whose pixels may be an earlier picture's.
func allocate(height int, palette color.Palette) *Canvas {
	rows := slices.Grow((*spareRows.Get().(*[]uint8))[:0], height*stride)[:height*stride]
	return &Canvas{rows: rows, image: &image.Paletted{Pix: rows[1:], Stride: stride, Rect: image.Rect(0, 0, Width*scale, height), Palette: palette}}
}

// release gives the canvas's memory to the next one.
func (c *Canvas) release() {
	spareRows.Put(new(c.rows))
	c.rows, c.image = nil, nil
}

func pixel(units float64) int { return int(math.Round(units * scale)) }

// Rect fills a rectangle. Its edges snap to pixels, so neighbours leave no seam.
func (c *Canvas) Rect(corner Point, width, height float64, fill Color) {
	box := image.Rect(pixel(corner.X), pixel(corner.Y), pixel(corner.X+width), pixel(corner.Y+height)).Intersect(c.image.Rect)
	solid := solidRows[fill][:box.Dx()]
	for y := box.Min.Y; y < box.Max.Y; y++ {
		copy(c.rows[y*stride+1+box.Min.X:], solid)
	}
}

// paint lays a colour through a mask whose top left is at a pixel.
func (c *Canvas) paint(m mask, at image.Point, top Color) {
	if !(image.Rectangle{at, at.Add(m.size)}).In(c.image.Rect) {
		m = m.clip(c.image.Rect.Sub(at))
	}
	rows, origin, solid := c.rows, at.Y*stride+1+at.X, solidRows[top]
	for _, s := range m.solid {
		copy(rows[origin+int(s.y)*stride+int(s.x):], solid[:s.length])
	}
	for _, e := range m.edges {
		p := &rows[origin+int(e.y)*stride+int(e.x)]
		if known := c.blends[*p][top][e.shade]; known != 0 {
			*p = known
		} else {
			*p = c.blend(*p, top, int(e.shade))
		}
	}
}

// blend finds or adds the palette's entry for a mix, and remembers it.
func (c *Canvas) blend(under uint8, top Color, shade int) uint8 {
	index := &c.blends[under][top][shade]
	if under == uint8(top) {
		*index = under
		return under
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
