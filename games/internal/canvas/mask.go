package canvas

import (
	"encoding/binary"
	"hash/maphash"
	"image"
	"image/draw"
	"math"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/image/vector"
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

// Pictures repeat a few shapes, so their masks are kept, by the hash of their outlines.
const (
	cachedMasks       = 4096
	largestCachedMask = 512 // spans and edges
)

var (
	masks, _ = lru.New[uint64, mask](cachedMasks) // fails only for a size below 1
	hashSeed = maphash.MakeSeed()
)

// fill paints closed outlines. One that runs the other way round cuts a hole.
func (c *Canvas) fill(fill Color, outlines ...[]Point) {
	if len(outlines[0]) == 0 {
		return
	}
	// A shape is moved to the nearest quarter of a pixel, so that it has only 16 masks.
	first := outlines[0][0]
	anchor := Pt(math.Round(first.X*scale*4)/4, math.Round(first.Y*scale*4)/4)
	inPixels := func(p Point) Point {
		return anchor.Add(math.RoundToEven((p.X-first.X)*scale*64)/64, math.RoundToEven((p.Y-first.Y)*scale*64)/64)
	}
	box := image.Rectangle{Min: image.Pt(math.MaxInt, math.MaxInt), Max: image.Pt(math.MinInt, math.MinInt)}
	for _, p := range outlines[0] {
		p = inPixels(p)
		x, y := int(math.Floor(p.X)), int(math.Floor(p.Y))
		box = image.Rectangle{image.Pt(min(box.Min.X, x), min(box.Min.Y, y)), image.Pt(max(box.Max.X, x+1), max(box.Max.Y, y+1))}
	}
	if box = box.Intersect(c.image.Rect); box.Empty() {
		return
	}
	inBox := func(p Point) (x, y float32) {
		p = inPixels(p)
		return float32(p.X - float64(box.Min.X)), float32(p.Y - float64(box.Min.Y))
	}

	shape := binary.LittleEndian.AppendUint64(make([]byte, 0, 1024), uint64(box.Dx())<<32|uint64(box.Dy()))
	for _, outline := range outlines {
		shape = binary.LittleEndian.AppendUint32(shape, uint32(len(outline)))
		for _, p := range outline {
			x, y := inBox(p)
			shape = binary.LittleEndian.AppendUint64(shape, uint64(math.Float32bits(x))<<32|uint64(math.Float32bits(y)))
		}
	}
	key := maphash.Bytes(hashSeed, shape)
	m, known := masks.Get(key)
	if !known {
		if m = rasterize(box.Size(), outlines, inBox); len(m.solid)+len(m.edges) <= largestCachedMask {
			masks.Add(key, m)
		}
	}
	c.paint(m, box.Min, fill)
}

var rasterizers = sync.Pool{New: func() any { return new(vector.Rasterizer) }}

func rasterize(size image.Point, outlines [][]Point, place func(Point) (x, y float32)) mask {
	r := rasterizers.Get().(*vector.Rasterizer)
	defer rasterizers.Put(r)
	r.Reset(size.X, size.Y)
	r.DrawOp = draw.Src
	for _, outline := range outlines {
		r.MoveTo(place(outline[0]))
		for _, p := range outline[1:] {
			r.LineTo(place(p))
		}
		r.ClosePath()
	}
	coverage := image.NewAlpha(r.Bounds())
	r.Draw(coverage, coverage.Rect, image.Opaque, image.Point{})
	return newMask(coverage)
}
