package pokemon

import (
	"slices"
	"strings"

	"hintline/games/internal/canvas"
	"hintline/games/internal/grid"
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

// theme gives every kind of cell a shape of its own.
var theme = grid.Theme{
	grid.Ice, grid.Land, grid.Wall, grid.Hole(canvas.Sand),
	{Letters: "f", Name: "hole, boulder down", Ground: canvas.Sand, Shape: func(p grid.Pen) {
		p.Dot(0, 0.85, canvas.Background)
		p.Stroke(0.2, canvas.White, -0.4, 0, -0.1, 0.35, 0.45, -0.35)
	}},
	{Letters: "T", Name: "thin ice", Ground: canvas.Sky, Shape: func(p grid.Pen) { diamond(p, 0.55, canvas.Ice) }},
	{Letters: "c", Name: "cracked", Ground: canvas.Sky, Shape: func(p grid.Pen) {
		p.Stroke(0.12, canvas.Background, -0.75, -0.55, -0.15, -0.2, -0.3, 0.25, 0.7, 0.7)
		p.Stroke(0.12, canvas.Background, -0.15, -0.2, 0.6, -0.65)
	}},
	grid.Boulder("P", canvas.Sand),
	{Letters: string(switchPad), Name: "switch", Ground: canvas.Sand, Shape: func(p grid.Pen) {
		p.Ring(p.Centre, 0.7*p.Half, 0.22*p.Half, canvas.Brown)
		p.Dot(0, 0.22, canvas.Brown)
	}},
	{Letters: string(barrier), Name: "barrier", Ground: canvas.Sand, Shape: func(p grid.Pen) {
		for _, x := range []float64{-0.75, -0.15, 0.45} {
			p.Box(x, -0.9, x+0.3, 0.9, canvas.Slate)
		}
	}},
	{Letters: "=", Name: "steps", Ground: canvas.Sand, Shape: func(p grid.Pen) {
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
	{Letters: "o", Name: "snowball", Ground: canvas.Sand, Shape: snowball},
	{Letters: pokemon.Slopes, Name: "slope, downhill", Ground: canvas.Sky, Shape: func(p grid.Pen) {
		p.Stroke(0.22, canvas.White, -0.25, -0.55, 0.3, 0, -0.25, 0.55)
	}},
	{Letters: pokemon.Ledges, Name: "ledge", Ground: canvas.Sand, Shape: func(p grid.Pen) {
		p.Box(0.45, -1, 1, 1, canvas.Brown)
		p.Fill(canvas.Brown, -0.45, -0.45, 0.2, 0, -0.45, 0.45)
	}},
	{Letters: pokemon.Arrows, Name: "arrow tile", Ground: canvas.Violet, Shape: func(p grid.Pen) {
		p.Fill(canvas.Background, -0.5, -0.6, 0.65, 0, -0.5, 0.6)
	}},
	{Letters: "+", Name: "stop tile", Ground: canvas.Sand, Shape: func(p grid.Pen) {
		p.Box(-0.65, -0.65, 0.6, 0.6, canvas.Slate)
		p.Box(-0.4, -0.4, 0.35, 0.35, canvas.Yellow)
	}},
	{Letters: string(wayOut), Name: "door or ladder", Ground: canvas.Sand, Shape: func(p grid.Pen) {
		p.Box(-0.85, -0.9, 0.8, 0.85, canvas.Background)
		p.Box(-0.5, -0.75, -0.32, 0.7, canvas.White)
		p.Box(0.27, -0.75, 0.45, 0.7, canvas.White)
		p.Box(-0.5, -0.4, 0.45, -0.22, canvas.White)
		p.Box(-0.5, 0.17, 0.45, 0.35, canvas.White)
	}},
	{Letters: string(anItem), Name: "item", Ground: canvas.Sand, Shape: func(p grid.Pen) {
		diamond(p, 0.95, canvas.Background)
		diamond(p, 0.65, canvas.Yellow)
	}},
	{Letters: string(aPerson), Name: "person", Ground: canvas.Sand, Shape: func(p grid.Pen) {
		p.Dot(-0.45, 0.38, canvas.Background)
		p.Fill(canvas.Background, -0.7, 0.85, -0.4, -0.02, 0.4, -0.02, 0.7, 0.85)
	}},
}

func diamond(p grid.Pen, r float64, fill canvas.Color) { p.Fill(fill, 0, -r, r, 0, 0, r, -r, 0) }

func snowball(p grid.Pen) {
	p.Dot(0, 0.85, canvas.Slate)
	p.Dot(0, 0.68, canvas.White)
}

func wholeFloor(floor *pokemon.Floor) grid.Box { return grid.Whole(floor.Width(), floor.Height()) }

// newFloorMap draws the cells in a view, and the fences between them.
func newFloorMap(floor *pokemon.Floor, view grid.Box, letter func(pokemon.Cell) byte, key canvas.Key) grid.Map {
	m := grid.New(theme, view, letter, key)
	for c := range view.Cells() {
		for d, side := range c.Neighbours() {
			if floor.Fenced(c, side) && letter(c) != pokemon.Wall && letter(side) != pokemon.Wall {
				m.Pen(c, pokemon.Move(d)).Box(0.8, -1, 1, 1, canvas.Slate)
			}
		}
	}
	return m
}

// tileAt returns the letter that shows a cell in its first state: its own, or that of a landmark, switch or barrier on it.
func tileAt(floor *pokemon.Floor, c pokemon.Cell) byte {
	letter := floor.Letter(c)
	l, _ := landmarkAt(floor, c)
	wantsBoulder := func(task pokemon.Task) bool { return slices.Contains(task.Boulders, c) }
	switch {
	case l.Kind == pokemon.Item && !strings.HasPrefix(l.Name, "hidden"):
		return anItem
	case l.Kind == pokemon.Person, floor.Trainer != nil && letter == pokemon.Wall && (c == floor.Trainer.At || c == floor.Trainer.WalksTo):
		return aPerson
	case floor.ID != "" && !floor.Inside(c):
		return pokemon.Wall
	case l.IsExit():
		return wayOut
	case slices.ContainsFunc(floor.Gates, func(g pokemon.Gate) bool { return slices.Contains(g.Cells, c) }):
		return barrier
	case letter == pokemon.Land && (slices.ContainsFunc(floor.Gates, func(g pokemon.Gate) bool { return wantsBoulder(g.Task) }) ||
		slices.ContainsFunc(floor.Trips, func(t pokemon.Trip) bool { return wantsBoulder(t.Task) })):
		return switchPad
	}
	return letter
}
