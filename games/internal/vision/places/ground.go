package places

import (
	"image"

	"hintline/games/internal/vision/tiles"
	"hintline/solvers/pokemon"
)

var up, down, right = image.Pt(0, -1), image.Pt(0, 1), image.Pt(1, 0)

func cellAt(p image.Point) pokemon.Cell { return pokemon.Cell{Row: p.Y, Column: p.X} }

func pointAt(c pokemon.Cell) image.Point { return image.Pt(c.Column, c.Row) }

// A ground is what the rules say of a look's floor.
type ground struct {
	floor    *pokemon.Floor
	changes  tiles.Table[bool] // the cells that need not show their tile
	walkable [maxTiles]int     // how many more of a tile's cells are open than are wall
}

func newGround(l *look) *ground {
	g := &ground{floor: pokemon.FindFloor(l.id), changes: tiles.NewTable[bool](l.tiles.Bounds)}
	for p := range tiles.Cells(l.tiles.Bounds) {
		g.walkable[l.tile(p)] += 1 - 2*count(g.floor.Letter(cellAt(p)) == pokemon.Wall)
	}
	mark := func(p image.Point) {
		if p.In(g.changes.Bounds) {
			*g.changes.At(p) = true
		}
	}
	for p := range tiles.Cells(l.tiles.Bounds) {
		switch letter := g.floor.Letter(cellAt(p)); {
		case letter == pokemon.ThinIce, pokemon.GroundOf(letter) != letter:
			mark(p)
		case letter == pokemon.Wall && g.walkable[l.tile(p)] > 0: // a person or an item
			mark(p)
			mark(p.Add(up))
		}
	}
	for _, way := range g.floor.Landmarks {
		if way.Kind == pokemon.Door { // it may be open or shut
			mark(pointAt(way.At))
			mark(pointAt(way.At).Add(up))
		}
	}
	for _, gate := range g.floor.Gates {
		for _, cell := range gate.Cells {
			mark(pointAt(cell))
		}
	}
	for _, change := range g.floor.Changes {
		for cell := range change.Cells { // a door's picture may reach into the cell above, and its shadow into the one below
			mark(pointAt(cell))
			mark(pointAt(cell).Add(up))
			mark(pointAt(cell).Add(down))
		}
	}
	return g
}

func (g *ground) mayChange(p image.Point) bool { return p.In(g.changes.Bounds) && *g.changes.At(p) }

// canStand reports whether a player can be seen on a cell, on a first visit or once it has changed.
func (g *ground) canStand(p image.Point) bool {
	return g.floor.CanStand(cellAt(p)) || g.floor.Inside(cellAt(p)) && g.mayChange(p)
}
