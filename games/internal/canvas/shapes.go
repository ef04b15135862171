package canvas

import (
	"math"
	"slices"
)

// Polygon fills the shape with these corners.
func (c *Canvas) Polygon(fill Color, corners ...Point) { c.fill(fill, corners) }

// arc appends the points of a circle between two angles, clockwise on screen.
func arc(points []Point, centre Point, radius, from, to float64) []Point {
	steps := max(int((to-from)*math.Sqrt(radius)*1.6), 2)
	sin, cos := math.Sincos(from)
	stepSin, stepCos := math.Sincos((to - from) / float64(steps))
	for range steps + 1 {
		points = append(points, centre.Add(radius*cos, radius*sin))
		sin, cos = sin*stepCos+cos*stepSin, cos*stepCos-sin*stepSin
	}
	return points
}

func circle(centre Point, radius float64) []Point {
	return arc(make([]Point, 0, 48), centre, radius, 0, 2*math.Pi)
}

// Disc fills a circle.
func (c *Canvas) Disc(centre Point, radius float64, fill Color) { c.fill(fill, circle(centre, radius)) }

// Ring draws the outer width of a circle.
func (c *Canvas) Ring(centre Point, radius, width float64, stroke Color) {
	hole := circle(centre, max(radius-width, 0))
	slices.Reverse(hole)
	c.fill(stroke, circle(centre, radius), hole)
}

// RoundRect fills a rectangle with round corners.
func (c *Canvas) RoundRect(corner Point, width, height, radius float64, fill Color) {
	r := min(radius, width/2, height/2)
	if min(width, height) > 2*r+40 { // a panel: one mask of its size would cost more than the rest of the picture
		snap := func(units float64) float64 { return float64(pixel(units)) / scale }
		corner, width, height, r = Pt(snap(corner.X), snap(corner.Y)), snap(width), snap(height), snap(r)
		c.Rect(corner.Add(r, 0), width-2*r, height, fill)
		c.Rect(corner.Add(0, r), width, height-2*r, fill)
		for _, centre := range []Point{{r, r}, {width - r, r}, {r, height - r}, {width - r, height - r}} {
			c.Disc(corner.Add(centre.X, centre.Y), r, fill)
		}
		return
	}
	outline := arc(make([]Point, 0, 48), corner.Add(width-r, height-r), r, 0, math.Pi/2)
	outline = arc(outline, corner.Add(r, height-r), r, math.Pi/2, math.Pi)
	outline = arc(outline, corner.Add(r, r), r, math.Pi, 3*math.Pi/2)
	c.fill(fill, arc(outline, corner.Add(width-r, r), r, 3*math.Pi/2, 2*math.Pi))
}

// Star fills a star of five points.
func (c *Canvas) Star(centre Point, radius float64, fill Color) {
	corners := make([]Point, 10)
	for i := range corners {
		distance := radius * [2]float64{1, 0.45}[i%2]
		sin, cos := math.Sincos(float64(i) * math.Pi / 5)
		corners[i] = centre.Add(distance*sin, -distance*cos)
	}
	c.fill(fill, corners)
}

// Line draws through the points, with round ends and joins.
func (c *Canvas) Line(width float64, stroke Color, points ...Point) {
	// Filling costs the area of a shape's box, so a long slant is drawn in pieces.
	const piece = 24
	for i := 1; i < len(points); i++ {
		from, to := points[i-1], points[i]
		for math.Abs(to.X-from.X) > piece && math.Abs(to.Y-from.Y) > piece {
			next := from.Toward(to, piece)
			c.segment(from, next, width, stroke)
			from = next
		}
		c.segment(from, to, width, stroke)
	}
}

func (c *Canvas) segment(from, to Point, width float64, stroke Color) {
	side := math.Atan2(to.Y-from.Y, to.X-from.X) + math.Pi/2
	outline := arc(make([]Point, 0, 24), from, width/2, side, side+math.Pi)
	c.fill(stroke, arc(outline, to, width/2, side+math.Pi, side+2*math.Pi))
}

// Dashes draws a dashed line.
func (c *Canvas) Dashes(width float64, stroke Color, from, to Point) {
	length, dash := from.Distance(to), max(1.5*width, 3)
	for at := 0.0; at < length; at += 2*dash + width {
		c.segment(from.Toward(to, at), from.Toward(to, min(at+dash, length)), width, stroke)
	}
}

// Arrow draws a line whose head has its tip at to.
func (c *Canvas) Arrow(width float64, stroke Color, from, to Point) {
	size := min(3+2*width, from.Distance(to))
	c.Line(width, stroke, from, to.Toward(from, size))
	c.Arrowhead(size, stroke, from, to)
}

// Arrowhead draws only the head of an arrow, size long, with its tip at to.
func (c *Canvas) Arrowhead(size float64, fill Color, from, to Point) {
	base := to.Toward(from, size)
	dx, dy := (to.X-base.X)*0.6, (to.Y-base.Y)*0.6
	c.Polygon(fill, to, base.Add(-dy, dx), base.Add(dy, -dx))
}

// Cross draws an X that reaches so far from its centre, across and down.
func (c *Canvas) Cross(centre Point, reach, width float64, stroke Color) {
	c.Line(width, stroke, centre.Add(-reach, -reach), centre.Add(reach, reach))
	c.Line(width, stroke, centre.Add(-reach, reach), centre.Add(reach, -reach))
}
