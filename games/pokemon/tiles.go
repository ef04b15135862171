package pokemon

import (
	"strings"

	"hintline/games/internal/canvas"
	"hintline/solvers/pokemon"
)

// The letters of what a picture shows and a grid does not.
const (
	barrier   = 'G'
	switchPad = 'X'
	wayOut    = 'E'
	anItem    = 'I'
	aPerson   = 'M'
)

// tileKinds gives each kind of tile its name, in the order of a picture's key. Its first letter stands for it.
var tileKinds = []struct{ letters, name string }{
	{".", "ice"}, {"~", "land"}, {"#", "wall"}, {"H", "hole"}, {"f", "hole, boulder down"}, {"T", "thin ice"}, {"c", "cracked"},
	{"P", "boulder"}, {"X", "switch"}, {"G", "barrier"}, {"=", "steps"}, {"K", "ice block"}, {"Z", "frozen block"}, {"Oo", "snowball"},
	{"sewn", "slope, downhill"}, {"DRLU", "ledge"}, {"><v^", "arrow tile"}, {"+", "stop tile"},
	{"E", "door or ladder"}, {"I", "item"}, {"M", "person"},
}

// A pen draws within one tile, in units of half its side from its centre.
type pen struct {
	*canvas.Canvas
	centre canvas.Point
	half   float64
	d      pokemon.Move // the way that x runs
}

func (p pen) at(x, y float64) canvas.Point {
	switch p.d {
	case pokemon.Left:
		x = -x
	case pokemon.Down:
		x, y = y, x
	case pokemon.Up:
		x, y = y, -x
	}
	return p.centre.Add(x*p.half, y*p.half)
}

func (p pen) box(x0, y0, x1, y1 float64, fill canvas.Color) {
	a, b := p.at(x0, y0), p.at(x1, y1)
	p.Rect(canvas.Pt(min(a.X, b.X), min(a.Y, b.Y)), max(a.X, b.X)-min(a.X, b.X), max(a.Y, b.Y)-min(a.Y, b.Y), fill)
}

func (p pen) points(xy []float64) (points []canvas.Point) {
	for i := 0; i < len(xy); i += 2 {
		points = append(points, p.at(xy[i], xy[i+1]))
	}
	return points
}

func (p pen) shape(fill canvas.Color, xy ...float64) { p.Polygon(fill, p.points(xy)...) }

func (p pen) line(width float64, stroke canvas.Color, xy ...float64) {
	p.Line(width*p.half, stroke, p.points(xy)...)
}

func (p pen) disc(y, radius float64, fill canvas.Color) { p.Disc(p.at(0, y), radius*p.half, fill) }

func groundColor(letter byte) canvas.Color {
	switch {
	case letter == pokemon.Wall:
		return canvas.Slate
	case letter == pokemon.ThinIce, letter == pokemon.Cracked, pokemon.IsSlope(letter):
		return canvas.Sky
	case pokemon.GroundOf(letter) == pokemon.Ice, letter == pokemon.FrozenBlock:
		return canvas.Ice
	case pokemon.IsArrow(letter):
		return canvas.Violet
	}
	return canvas.Sand
}

// drawTile gives every kind of tile a shape of its own, so that none rests on colour.
func drawTile(c *canvas.Canvas, centre canvas.Point, side float64, letter byte) {
	seam := 0.5
	if letter == pokemon.Wall {
		seam = 0
	}
	c.Rect(centre.Add(-side/2, -side/2), side-seam, side-seam, groundColor(letter))
	p := pen{Canvas: c, centre: centre, half: side / 2}
	for _, letters := range []string{pokemon.Ledges, pokemon.Arrows, pokemon.Slopes} {
		if d := strings.IndexByte(letters, letter); d >= 0 {
			p.d = pokemon.Move(d)
		}
	}
	switch {
	case pokemon.IsLedge(letter):
		p.box(0.45, -1, 1, 1, canvas.Brown)
		p.shape(canvas.Brown, -0.45, -0.45, 0.2, 0, -0.45, 0.45)
	case pokemon.IsArrow(letter):
		p.shape(canvas.Background, -0.5, -0.6, 0.65, 0, -0.5, 0.6)
	case pokemon.IsSlope(letter):
		p.line(0.22, canvas.White, -0.25, -0.55, 0.3, 0, -0.25, 0.55)
	default:
		p.drawThing(letter)
	}
}

func (p pen) drawThing(letter byte) {
	switch letter {
	case pokemon.Land: // speckled, to tell it from ice
		if p.half >= smallestShape/2 {
			p.Rect(p.at(-0.6, 0.45), 1.5, 1.5, canvas.Brown)
			p.Rect(p.at(0.5, -0.6), 1.5, 1.5, canvas.Brown)
		}
	case pokemon.Hole, pokemon.FilledHole:
		if p.disc(0, 0.85, canvas.Background); letter == pokemon.FilledHole {
			p.line(0.2, canvas.White, -0.4, 0, -0.1, 0.35, 0.45, -0.35)
		}
	case pokemon.ThinIce:
		p.shape(canvas.Ice, 0, -0.55, 0.55, 0, 0, 0.55, -0.55, 0)
	case pokemon.Cracked:
		p.line(0.12, canvas.Background, -0.75, -0.55, -0.15, -0.2, -0.3, 0.25, 0.7, 0.7)
		p.line(0.12, canvas.Background, -0.15, -0.2, 0.6, -0.65)
	case pokemon.Boulder:
		p.shape(canvas.Brown, -0.85, 0.7, -0.7, -0.25, -0.1, -0.85, 0.6, -0.45, 0.85, 0.7)
	case switchPad:
		p.Ring(p.centre, 0.7*p.half, 0.22*p.half, canvas.Brown)
		p.disc(0, 0.22, canvas.Brown)
	case barrier:
		for _, x := range []float64{-0.75, -0.15, 0.45} {
			p.box(x, -0.9, x+0.3, 0.9, canvas.Slate)
		}
	case pokemon.Steps:
		for _, y := range []float64{-0.6, -0.05, 0.5} {
			p.box(-0.85, y, 0.85, y+0.14, canvas.Brown)
		}
	case pokemon.Block:
		p.box(-0.8, -0.8, 0.75, 0.75, canvas.Blue)
		p.box(-0.55, -0.55, -0.05, -0.05, canvas.White)
	case pokemon.FrozenBlock:
		p.box(-0.9, -0.9, 0.85, 0.85, canvas.DeepBlue)
		p.Cross(p.centre, 0.4*p.half, 0.16*p.half, canvas.White)
	case pokemon.IceSnowball, pokemon.LandSnowball:
		p.disc(0, 0.85, canvas.Slate)
		p.disc(0, 0.68, canvas.White)
	case pokemon.Stop:
		p.box(-0.65, -0.65, 0.6, 0.6, canvas.Slate)
		p.box(-0.4, -0.4, 0.35, 0.35, canvas.Yellow)
	case wayOut:
		p.box(-0.85, -0.9, 0.8, 0.85, canvas.Background)
		p.box(-0.5, -0.75, -0.32, 0.7, canvas.White)
		p.box(0.27, -0.75, 0.45, 0.7, canvas.White)
		p.box(-0.5, -0.4, 0.45, -0.22, canvas.White)
		p.box(-0.5, 0.17, 0.45, 0.35, canvas.White)
	case anItem:
		p.shape(canvas.Background, 0, -0.95, 0.95, 0, 0, 0.95, -0.95, 0)
		p.shape(canvas.Yellow, 0, -0.65, 0.65, 0, 0, 0.65, -0.65, 0)
	case aPerson:
		p.disc(-0.45, 0.38, canvas.Background)
		p.shape(canvas.Background, -0.7, 0.85, -0.4, -0.02, 0.4, -0.02, 0.7, 0.85)
	}
}
