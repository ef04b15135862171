package icemaze

import (
	"bytes"
	"slices"
	"unsafe"

	"hintline/solvers"
)

// A Tile is what a cell holds.
type Tile byte

// The tiles.
const (
	Ice Tile = iota
	Wall
	Land
	Hole
	Boulder
)

// Letters holds each tile's letter in the canonical text.
const Letters = ".#~HB"

func (t Tile) String() string { return [...]string{"ice", "wall", "land", "hole", "boulder"}[t] }

// CanStand reports whether a player can be at rest on the tile.
func (t Tile) CanStand() bool { return t == Ice || t == Land }

// A Grid is a rectangle of tiles, with walls all round it.
type Grid struct {
	width, height int
	tiles         []Tile // row by row inside a frame of wall, so that a slide needs no test for the edge
}

// NewGrid returns a grid of walls, to be filled in through [Grid.Row].
func NewGrid(width, height int) Grid {
	return Grid{width, height, slices.Repeat([]Tile{Wall}, (width+2)*(height+2))}
}

// Width is the number of columns.
func (g Grid) Width() int { return g.width }

// Height is the number of rows.
func (g Grid) Height() int { return g.height }

// Row returns a row's tiles, which are the grid's own and not a copy.
func (g Grid) Row(row int) []Tile {
	return slices.Clip(g.tiles[g.index(solvers.Cell{Row: row}):][:g.width])
}

// At returns a cell's tile, which outside the grid is Wall.
func (g Grid) At(c solvers.Cell) Tile {
	if c.Row < 0 || c.Row >= g.height || c.Column < 0 || c.Column >= g.width {
		return Wall
	}
	return g.tiles[g.index(c)]
}

// Count returns how many cells of the grid hold a tile.
func (g Grid) Count(t Tile) int {
	count := bytes.Count(g.bytes(), []byte{byte(t)})
	if t == Wall {
		count -= len(g.tiles) - g.width*g.height
	}
	return count
}

// String returns the rows in [Letters], each with a line end.
func (g Grid) String() string {
	out := make([]byte, 0, (g.width+1)*g.height)
	for row := range g.height {
		for _, t := range g.Row(row) {
			out = append(out, Letters[t])
		}
		out = append(out, '\n')
	}
	return string(out)
}

// bytes views the tiles as plain bytes, so that many can be read at once.
func (g Grid) bytes() []byte {
	return unsafe.Slice((*byte)(unsafe.SliceData(g.tiles)), len(g.tiles))
}

// The searches name a cell by its index in tiles.
func (g Grid) index(c solvers.Cell) int32 { return int32((c.Row+1)*(g.width+2) + c.Column + 1) }

func (g Grid) cell(index int32) solvers.Cell {
	return solvers.Cell{Row: int(index)/(g.width+2) - 1, Column: int(index)%(g.width+2) - 1}
}

// steps returns what each direction adds to an index.
func (g Grid) steps() [solvers.Directions]int32 {
	down := int32(g.width + 2)
	return [...]int32{1, -1, down, -down}
}
