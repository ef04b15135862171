// Package tiles finds the grid in a picture of a tiled game, and sorts its
// cells by how they look. It knows no game and no colours.
//
// Tiles repeat, so a picture's edges match their own copy one cell away: that
// gives the cell's size, and the part of the picture that is tiled. A grid of
// that size is then slid until the differences between neighbours fall into as
// few cells as possible. Tiles have patterns within them too, so several grids
// are offered, and the caller keeps the one that makes sense.
package tiles

import (
	"image"
	"math"
	"slices"
)

// A Color is red, green and blue, from 0 to 255.
type Color [3]float32

// Light is the colour's brightness.
func (c Color) Light() float32 { return 0.3*c[0] + 0.55*c[1] + 0.15*c[2] }

// Distance is the root mean square of the channels' differences.
func (c Color) Distance(d Color) float32 {
	r, g, b := c[0]-d[0], c[1]-d[1], c[2]-d[2]
	return sqrt((r*r + g*g + b*b) / 3)
}

func sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }

// A Picture is an image, prepared for finding grids in.
type Picture struct {
	Width, Height int

	image        *image.RGBA
	sums         [][3]int32 // of all pixels above and to the left of each corner
	across, down edges
}

// New prepares an image whose top left is at 0, 0.
func New(source *image.RGBA) *Picture {
	width, height := source.Rect.Dx(), source.Rect.Dy()
	p := &Picture{Width: width, Height: height, image: source, sums: make([][3]int32, (width+1)*(height+1))}
	light := make([]uint8, width*height)
	for y := range height {
		var r, g, b int32
		above, sums := p.sums[y*(width+1)+1:][:width], p.sums[(y+1)*(width+1)+1:][:width]
		for x := range sums {
			pixel := source.Pix[y*source.Stride+4*x:][:3]
			r, g, b = r+int32(pixel[0]), g+int32(pixel[1]), b+int32(pixel[2])
			sums[x] = [3]int32{above[x][0] + r, above[x][1] + g, above[x][2] + b}
			light[y*width+x] = uint8((77*int(pixel[0]) + 141*int(pixel[1]) + 38*int(pixel[2])) >> 8)
		}
	}
	p.across, p.down = findEdges(light, width, height, image.Pt(1, 0)), findEdges(light, width, height, image.Pt(0, 1))
	return p
}

// At returns the colour of the pixel at a point, or of the nearest one.
func (p *Picture) At(x, y float64) Color {
	pixel := p.image.RGBAAt(min(max(int(x), 0), p.Width-1), min(max(int(y), 0), p.Height-1))
	return Color{float32(pixel.R), float32(pixel.G), float32(pixel.B)}
}

// Eroded returns the picture with each pixel as dark as the darkest within a
// radius. That wipes out thin, light marks, and leaves alike tiles alike.
// A row's end meets the next one's start, which harms only the picture's rim.
func (p *Picture) Eroded(radius int) *Picture {
	source := p.image
	for _, step := range []int{4, p.image.Stride} { // across, and then down
		eroded := &image.RGBA{Pix: slices.Clone(source.Pix), Stride: source.Stride, Rect: source.Rect}
		for apart := step; apart <= min(radius*step, len(source.Pix)); apart += step {
			for i, later := range source.Pix[apart:] {
				eroded.Pix[i], eroded.Pix[i+apart] = min(eroded.Pix[i], later), min(eroded.Pix[i+apart], source.Pix[i])
			}
		}
		source = eroded
	}
	return New(source)
}

// A cut is a place along one axis, between two corners of pixels.
type cut struct {
	at    float64
	pixel int
	part  float64
}

// cuts divides a stretch into boxes. Those beyond the picture become slivers of its edge.
func cuts(from, step float64, boxes, size int) []cut {
	const sliver = 1.0 / 1024
	all := make([]cut, boxes+1)
	for i := range all {
		at := min(max(from+float64(i)*step, float64(i)*sliver), float64(size)-float64(boxes-i)*sliver)
		pixel := min(int(at), size-1)
		all[i] = cut{at, pixel, at - float64(pixel)}
	}
	return all
}

// average fills out, row by row, with the mean colours of the boxes between the cuts.
func (p *Picture) average(out []Color, xs, ys []cut) {
	var room [16][3]float64
	above := room[:]
	if len(xs) > len(room) {
		above = make([][3]float64, len(xs))
	}
	for j, y := range ys {
		upper, lower := p.sums[y.pixel*(p.Width+1):], p.sums[(y.pixel+1)*(p.Width+1):]
		var left [3]float64
		for i, x := range xs {
			a, b, c, d := &upper[x.pixel], &upper[x.pixel+1], &lower[x.pixel], &lower[x.pixel+1]
			var strip [3]float64 // the sum of all above y, between this cut and the last
			for k := range strip {
				sum := float64(a[k]) + x.part*float64(b[k]-a[k]) + y.part*(float64(c[k]-a[k])+x.part*float64(d[k]-c[k]-b[k]+a[k]))
				strip[k], left[k] = sum-left[k], sum
			}
			if i > 0 && j > 0 {
				scale, last := 1/((x.at-xs[i-1].at)*(y.at-ys[j-1].at)), &above[i]
				out[(j-1)*(len(xs)-1)+i-1] = Color{float32((strip[0] - last[0]) * scale), float32((strip[1] - last[1]) * scale), float32((strip[2] - last[2]) * scale)}
			}
			above[i] = strip
		}
	}
}
