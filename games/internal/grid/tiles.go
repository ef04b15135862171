package grid

import (
	"hintline/games/internal/canvas"
	"hintline/solvers"
)

// A Theme is how each kind of cell looks, in the order of a picture's key.
type Theme []Tile

// A Tile is how one kind of cell looks. It should have a shape of its own, so that no meaning rests on colour.
type Tile struct {
	// Letters stand for the tile. If there are four, they turn its shape in the order of the directions.
	Letters string
	Name    string // in the key, if not empty, which shows the first tile of each name
	Ground  canvas.Color
	Shape   func(Pen)     // may be nil
	Tiny    *canvas.Color // its colour where a cell is too small for a shape, if not Ground
	Joined  bool          // no seam parts it from its neighbours
}

// The tiles that most themes have. The picture reader knows Hintline's own mazes by them.
var (
	Ice  = Tile{Letters: ".", Name: "ice", Ground: canvas.Ice}
	Wall = Tile{Letters: "#", Name: "wall", Ground: canvas.Slate, Joined: true}
	Land = Tile{Letters: "~", Name: "land", Ground: canvas.Sand, Shape: func(p Pen) {
		if 2*p.Half >= smallestShape { // speckled, to tell it from ice
			p.Rect(p.At(-0.6, 0.45), 1.5, 1.5, canvas.Brown)
			p.Rect(p.At(0.5, -0.6), 1.5, 1.5, canvas.Brown)
		}
	}}
)

// Hole returns the tile of a hole in some ground.
func Hole(ground canvas.Color) Tile {
	return Tile{Letters: "H", Name: "hole", Ground: ground, Tiny: new(canvas.Background), Shape: func(p Pen) { p.Dot(0, 0.85, canvas.Background) }}
}

// Boulder returns the tile of a boulder on some ground.
func Boulder(letter string, ground canvas.Color) Tile {
	return Tile{Letters: letter, Name: "boulder", Ground: ground, Tiny: new(canvas.Brown), Shape: func(p Pen) {
		p.Fill(canvas.Brown, -0.85, 0.7, -0.7, -0.25, -0.1, -0.85, 0.6, -0.45, 0.85, 0.7)
	}}
}

func (t *Tile) draw(p Pen) {
	side, ground := 2*p.Half, t.Ground
	if side < smallestTile && t.Tiny != nil {
		ground = *t.Tiny
	} else if side >= smallestTile && !t.Joined {
		side -= 0.5
	}
	if p.Rect(p.Centre.Add(-p.Half, -p.Half), side, side, ground); t.Shape != nil && 2*p.Half >= smallestTile {
		t.Shape(p)
	}
}

// A Pen draws within one cell, in units of half its side from its centre.
type Pen struct {
	*canvas.Canvas
	Centre canvas.Point
	Half   float64
	Facing solvers.Direction // the way that x runs
}

// At returns a point of the canvas.
func (p Pen) At(x, y float64) canvas.Point {
	switch p.Facing {
	case solvers.Left:
		x = -x
	case solvers.Down:
		x, y = y, x
	case solvers.Up:
		x, y = y, -x
	}
	return p.Centre.Add(x*p.Half, y*p.Half)
}

// Box fills the rectangle between two corners.
func (p Pen) Box(x0, y0, x1, y1 float64, fill canvas.Color) {
	a, b := p.At(x0, y0), p.At(x1, y1)
	p.Rect(canvas.Pt(min(a.X, b.X), min(a.Y, b.Y)), max(a.X, b.X)-min(a.X, b.X), max(a.Y, b.Y)-min(a.Y, b.Y), fill)
}

// Fill fills the polygon whose corners are the pairs of x and y.
func (p Pen) Fill(fill canvas.Color, xy ...float64) { p.Polygon(fill, p.points(xy)...) }

// Stroke draws a line through the pairs of x and y.
func (p Pen) Stroke(width float64, ink canvas.Color, xy ...float64) {
	p.Line(width*p.Half, ink, p.points(xy)...)
}

// Dot fills a circle whose x is 0.
func (p Pen) Dot(y, radius float64, fill canvas.Color) { p.Disc(p.At(0, y), radius*p.Half, fill) }

func (p Pen) points(xy []float64) (points []canvas.Point) {
	for i := 0; i < len(xy); i += 2 {
		points = append(points, p.At(xy[i], xy[i+1]))
	}
	return points
}
