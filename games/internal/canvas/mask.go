package canvas

import (
	"image"
	"image/draw"
	"math"
)

// shades is how many steps of coverage smooth an edge.
const shades = 4

// A mask lists the pixels that a shape covers, so that painting skips all others.
type mask struct {
	size  image.Point
	solid []span
	edges []edge
}

// A span is a part of a row that is wholly covered.
type span struct{ x, y, length int16 }

// An edge is a pixel that is partly covered.
type edge struct {
	x, y  int16
	shade uint8
}

func newMask(coverage *image.Alpha) mask {
	m := mask{size: coverage.Rect.Size()}
	shadeOf := func(alpha uint8) int { return (int(alpha)*shades + 128) >> 8 }
	for y := range m.size.Y {
		row := coverage.Pix[y*coverage.Stride:][:m.size.X]
		for x := 0; x < len(row); x++ {
			if shade := shadeOf(row[x]); shade == shades {
				start := x
				for x+1 < len(row) && shadeOf(row[x+1]) == shades {
					x++
				}
				m.solid = append(m.solid, span{int16(start), int16(y), int16(x + 1 - start)})
			} else if shade > 0 {
				m.edges = append(m.edges, edge{int16(x), int16(y), uint8(shade)})
			}
		}
	}
	return m
}

// clip returns the part of the mask that is inside a box.
func (m mask) clip(box image.Rectangle) mask {
	inside := mask{size: m.size}
	for _, s := range m.solid {
		if r := image.Rect(int(s.x), int(s.y), int(s.x+s.length), int(s.y)+1).Intersect(box); !r.Empty() {
			inside.solid = append(inside.solid, span{int16(r.Min.X), s.y, int16(r.Dx())})
		}
	}
	for _, e := range m.edges {
		if image.Pt(int(e.x), int(e.y)).In(box) {
			inside.edges = append(inside.edges, e)
		}
	}
	return inside
}

// fill paints closed outlines. One that runs the other way round cuts a hole.
func (c *Canvas) fill(fill Color, outlines ...[]Point) {
	var box image.Rectangle
	for _, p := range outlines[0] {
		x, y := int(math.Floor(p.X*scale)), int(math.Floor(p.Y*scale))
		box = box.Union(image.Rect(x, y, x+1, y+1))
	}
	if box = box.Intersect(c.image.Rect); box.Empty() {
		return
	}
	inBox := func(p Point) (x, y float32) {
		return float32(p.X*scale - float64(box.Min.X)), float32(p.Y*scale - float64(box.Min.Y))
	}
	r := &c.rasterizer
	r.Reset(box.Dx(), box.Dy())
	r.DrawOp = draw.Src
	for _, outline := range outlines {
		r.MoveTo(inBox(outline[0]))
		for _, p := range outline[1:] {
			r.LineTo(inBox(p))
		}
		r.ClosePath()
	}
	coverage := image.NewAlpha(r.Bounds())
	r.Draw(coverage, coverage.Rect, image.Opaque, image.Point{})
	c.paint(newMask(coverage), box.Min, fill)
}
