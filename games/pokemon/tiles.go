package pokemon

import (
	"hintline/games/internal/canvas"
	"hintline/games/internal/grid"
	"hintline/solvers/pokemon"
)

// The letters of what a picture shows and a grid does not.
const (
	farWall       = '%' // with no floor beside it
	barrier       = 'G'
	aSwitch       = '*'
	aDoor         = 'E'
	aLadder       = 'A'
	aStaircase    = 'S'
	aPad          = 'Q'
	anItem        = 'I'
	aPerson       = 'M'
	aBridge       = 'b'
	fallenBoulder = 'p' // on ice
	currents      = "1234"
)

// The sceneries differ in their ground and walls, so that a player knows the kind of place at a glance.
var (
	cave = newTheme(canvas.Sand, grid.Land.Shape, canvas.Earth, grid.Tile{Ground: canvas.Brown, Shape: crags(canvas.Earth)})

	iceCave = newTheme(canvas.Sand, grid.Land.Shape, canvas.Panel, grid.Tile{Ground: canvas.Slate, Shape: crags(canvas.Sky)})

	building = newTheme(canvas.Stone, nil, canvas.Panel, grid.Tile{Ground: canvas.Slate, Shape: func(p grid.Pen) {
		p.Box(-1, -0.05, 1, 0.05, canvas.Panel)
		p.Box(-1, 0.9, 1, 1, canvas.Panel)
		p.Box(-0.55, -1, -0.45, 0, canvas.Panel)
		p.Box(0.45, 0, 0.55, 1, canvas.Panel)
	}})

	forest = newTheme(canvas.Grass, nil, canvas.Forest, grid.Tile{Ground: canvas.Forest, Shape: func(p grid.Pen) {
		p.Fill(canvas.Background, 0, -0.85, 0.7, 0.55, -0.7, 0.55)
		p.Box(-0.12, 0.5, 0.12, 0.9, canvas.Brown)
	}})
)

func crags(ink canvas.Color) func(grid.Pen) {
	return func(p grid.Pen) {
		p.Stroke(0.1, ink, -0.7, 0, -0.35, -0.5, 0, -0.1)
		p.Stroke(0.1, ink, 0, 0.65, 0.35, 0.2, 0.7, 0.6)
	}
}

// newTheme gives every kind of cell a shape of its own, on some scenery.
func newTheme(ground canvas.Color, texture func(grid.Pen), far canvas.Color, wall grid.Tile) grid.Theme {
	wall.Letters, wall.Joined = "#", true
	return grid.Theme{
		{Letters: ".", Name: "ice", Ground: canvas.Ice, Shape: func(p grid.Pen) { p.Stroke(0.1, canvas.White, -0.5, 0.1, 0.1, -0.5) }},
		{Letters: "~", Ground: ground, Shape: texture},
		wall,
		{Letters: string(farWall), Ground: far, Joined: true},
		grid.Hole(ground),
		{Letters: "f", Name: "hole, boulder down", Ground: ground, Shape: func(p grid.Pen) {
			p.Dot(0, 0.85, canvas.Background)
			p.Stroke(0.2, canvas.White, -0.4, 0, -0.1, 0.35, 0.45, -0.35)
		}},
		{Letters: "T", Name: "thin ice", Ground: canvas.Sky, Shape: func(p grid.Pen) { diamond(p, 0.55, canvas.Ice) }},
		{Letters: "c", Name: "cracked", Ground: canvas.Sky, Shape: func(p grid.Pen) { drawCracks(p, canvas.Background) }},
		{Letters: "X", Name: "cracked floor", Ground: ground, Shape: func(p grid.Pen) { drawCracks(p, canvas.Earth) }},
		{Letters: "x", Name: "crumbled", Ground: ground, Shape: func(p grid.Pen) { p.Box(-0.7, -0.7, 0.7, 0.7, canvas.Background) }},
		{Letters: "P", Name: "boulder", Ground: ground, Tiny: new(canvas.Slate), Shape: boulder},
		{Letters: string(fallenBoulder), Name: "boulder", Ground: canvas.Ice, Tiny: new(canvas.Slate), Shape: boulder},
		{Letters: "B", Name: "cracked rock", Ground: ground, Shape: func(p grid.Pen) {
			p.Fill(canvas.Earth, -0.85, 0.75, -0.65, -0.3, -0.1, -0.8, 0.6, -0.45, 0.85, 0.75)
			p.Stroke(0.18, canvas.Sand, 0, -0.65, -0.25, -0.1, 0.2, 0.2, 0, 0.7)
		}},
		{Letters: "C", Name: "small tree", Ground: ground, Shape: func(p grid.Pen) {
			p.Box(-0.15, 0.1, 0.15, 0.9, canvas.Earth)
			p.Dot(-0.25, 0.6, canvas.Forest)
		}},
		{Letters: "W", Name: "water", Ground: canvas.Water, Shape: func(p grid.Pen) {
			p.Stroke(0.1, canvas.Ice, -0.6, 0.1, -0.3, -0.15, 0, 0.1, 0.3, -0.15, 0.6, 0.1)
		}},
		{Letters: "Y", Name: "waterfall", Ground: canvas.Water, Shape: func(p grid.Pen) {
			for _, x := range []float64{-0.7, -0.1, 0.5} {
				p.Box(x, -1, x+0.22, 1, canvas.White)
			}
		}},
		{Letters: "@", Name: "whirlpool", Ground: canvas.Water, Shape: func(p grid.Pen) {
			p.Dot(0, 0.9, canvas.DeepBlue)
			p.Stroke(0.16, canvas.White, 0, 0, 0.25, -0.15, 0, -0.4, -0.4, -0.15, -0.3, 0.35, 0.2, 0.5, 0.6, 0.15)
		}},
		{Letters: currents, Name: "current", Ground: canvas.Water, Shape: chevron},
		{Letters: string(aBridge), Name: "bridge", Ground: canvas.Stone, Shape: func(p grid.Pen) {
			p.Box(-0.4, -1, -0.3, 1, canvas.Earth)
			p.Box(0.3, -1, 0.4, 1, canvas.Earth)
		}},
		{Letters: string(aSwitch), Name: "switch", Ground: ground, Shape: func(p grid.Pen) {
			p.Box(-0.75, -0.75, 0.7, 0.7, canvas.Earth)
			p.Dot(0, 0.48, canvas.Orange)
		}},
		{Letters: string(barrier), Name: "barrier", Ground: ground, Tiny: new(canvas.Slate), Shape: func(p grid.Pen) {
			for _, x := range []float64{-0.8, -0.17, 0.46} {
				p.Box(x, -0.95, x+0.34, 0.95, canvas.Panel)
			}
		}},
		{Letters: "=", Name: "steps", Ground: ground, Shape: func(p grid.Pen) {
			for _, y := range []float64{-0.6, -0.05, 0.5} {
				p.Box(-0.85, y, 0.85, y+0.14, canvas.Brown)
			}
		}},
		{Letters: "K", Name: "ice block", Ground: canvas.Ice, Shape: func(p grid.Pen) {
			p.Box(-0.8, -0.8, 0.75, 0.75, canvas.Blue)
			p.Box(-0.55, -0.55, -0.05, -0.05, canvas.White)
		}},
		{Letters: "Z", Name: "frozen block", Ground: canvas.Ice, Shape: func(p grid.Pen) {
			p.Box(-0.9, -0.9, 0.85, 0.85, canvas.DeepBlue)
			p.Cross(p.Centre, 0.4*p.Half, 0.16*p.Half, canvas.White)
		}},
		{Letters: "O", Name: "snowball", Ground: canvas.Ice, Shape: snowball},
		{Letters: "o", Name: "snowball", Ground: ground, Shape: snowball},
		{Letters: pokemon.Slopes, Name: "slope, downhill", Ground: canvas.Sky, Shape: chevron},
		{Letters: pokemon.Ledges, Name: "ledge", Ground: ground, Shape: func(p grid.Pen) {
			p.Box(0.45, -1, 1, 1, canvas.Brown)
			p.Fill(canvas.Brown, -0.45, -0.45, 0.2, 0, -0.45, 0.45)
		}},
		{Letters: pokemon.Arrows, Name: "arrow tile", Ground: canvas.Violet, Shape: func(p grid.Pen) {
			p.Fill(canvas.Background, -0.5, -0.6, 0.65, 0, -0.5, 0.6)
		}},
		{Letters: "+", Name: "stop tile", Ground: ground, Shape: func(p grid.Pen) {
			p.Box(-0.7, -0.7, 0.65, 0.65, canvas.Violet)
			p.Box(-0.3, -0.3, 0.25, 0.25, canvas.Background)
		}},
		{Letters: string(aDoor), Name: "door", Ground: ground, Shape: func(p grid.Pen) {
			p.Dot(-0.2, 0.7, canvas.Background)
			p.Box(-0.7, -0.2, 0.7, 0.9, canvas.Background)
		}},
		{Letters: string(aLadder), Name: "ladder", Ground: canvas.Background, Shape: func(p grid.Pen) {
			p.Box(-0.55, -0.9, -0.35, 0.85, canvas.White)
			p.Box(0.3, -0.9, 0.5, 0.85, canvas.White)
			p.Box(-0.5, -0.45, 0.45, -0.25, canvas.White)
			p.Box(-0.5, 0.2, 0.45, 0.4, canvas.White)
		}},
		{Letters: string(aStaircase), Name: "stairs", Ground: canvas.Background, Shape: func(p grid.Pen) {
			p.Fill(canvas.White, -0.8, 0.75, -0.8, 0.25, -0.3, 0.25, -0.3, -0.25, 0.2, -0.25, 0.2, -0.75, 0.75, -0.75, 0.75, 0.75)
		}},
		{Letters: string(aPad), Name: "pad", Ground: ground, Tiny: new(canvas.Violet), Shape: func(p grid.Pen) {
			p.Dot(0, 0.9, canvas.Panel)
			p.Dot(0, 0.68, canvas.Violet)
			p.Dot(0, 0.28, canvas.Panel)
		}},
		{Letters: string(anItem), Name: "item", Ground: ground, Shape: func(p grid.Pen) {
			diamond(p, 0.95, canvas.Background)
			diamond(p, 0.65, canvas.Yellow)
		}},
		{Letters: string(aPerson), Name: "person", Ground: ground, Shape: func(p grid.Pen) {
			p.Dot(-0.45, 0.38, canvas.Background)
			p.Fill(canvas.Background, -0.7, 0.85, -0.4, -0.02, 0.4, -0.02, 0.7, 0.85)
		}},
	}
}

func drawCracks(p grid.Pen, ink canvas.Color) {
	p.Stroke(0.12, ink, -0.75, -0.55, -0.15, -0.2, -0.3, 0.25, 0.7, 0.7)
	p.Stroke(0.12, ink, -0.15, -0.2, 0.6, -0.65)
}

func boulder(p grid.Pen) {
	p.Dot(0, 0.9, canvas.Background)
	p.Dot(0, 0.72, canvas.Gray)
	p.Stroke(0.14, canvas.Slate, -0.2, 0.45, 0.25, 0.35, 0.45, -0.05)
}

func chevron(p grid.Pen) { p.Stroke(0.22, canvas.White, -0.25, -0.55, 0.3, 0, -0.25, 0.55) }

func diamond(p grid.Pen, r float64, fill canvas.Color) { p.Fill(fill, 0, -r, r, 0, 0, r, -r, 0) }

func snowball(p grid.Pen) {
	p.Dot(0, 0.85, canvas.Slate)
	p.Dot(0, 0.68, canvas.White)
}
