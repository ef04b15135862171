package places

import (
	"cmp"
	"image"
	"math/bits"
	"slices"
	"sync"

	"hintline/games/internal/atlas"
	"hintline/games/internal/vision/tiles"
	"hintline/solvers/pokemon"
)

// margin is how far beyond a floor a picture may reach, in cells.
const margin = 9

// A floor is one look of a floor, laid out for matching.
type floor struct {
	*atlas.Look
	tiles   tiles.Table[int] // with the margin
	kinds   int              // of tile
	changes tiles.Table[bool]
	seams   []seams // by row, from the top of the margin
}

// seams has a bit for each cell of a row that is like the one to its right, and the one below.
type seams struct{ right, below [2]uint64 }

func cellAt(p image.Point) pokemon.Cell { return pokemon.Cell{Row: p.Y, Column: p.X} }

func pointAt(c pokemon.Cell) image.Point { return image.Pt(c.Column, c.Row) }

var floors = sync.OnceValue(func() (all []*floor) {
	for _, look := range atlas.Looks() {
		f := &floor{Look: look, tiles: tiles.NewTable[int](image.Rect(0, 0, look.Floor.Width(), look.Floor.Height()).Inset(-margin))}
		for p := range tiles.Cells(f.tiles.Bounds) {
			*f.tiles.At(p) = look.Tile(cellAt(p))
		}
		f.kinds = slices.Max(f.tiles.Values) + 1
		f.seams = findSeams(f.tiles, f.tiles.Bounds)
		f.findChanges()
		all = append(all, f)
	}
	return all
})

// findChanges marks the cells that need not show their tile: those under what
// stands on the floor, and those that the player can change.
func (f *floor) findChanges() {
	f.changes = tiles.NewTable[bool](f.tiles.Bounds)
	walkable := make([]int, f.kinds) // how many more of a tile's cells are open than are wall
	whole := f.tiles.Bounds.Inset(margin)
	for p := range tiles.Cells(whole) {
		if f.Floor.Letter(cellAt(p)) == pokemon.Wall {
			walkable[*f.tiles.At(p)]--
		} else {
			walkable[*f.tiles.At(p)]++
		}
	}
	for p := range tiles.Cells(whole) {
		switch letter := f.Floor.Letter(cellAt(p)); {
		case letter == pokemon.Boulder, letter == pokemon.ThinIce:
			*f.changes.At(p) = true
		case letter == pokemon.Wall && walkable[*f.tiles.At(p)] > 0: // a person or an item
			*f.changes.At(p), *f.changes.At(p.Add(up)) = true, true
		}
	}
	for _, gate := range f.Floor.Gates {
		for _, cell := range gate.Cells {
			*f.changes.At(pointAt(cell)) = true
		}
	}
}

var up, down, right = image.Pt(0, -1), image.Pt(0, 1), image.Pt(1, 0)

func findSeams(table tiles.Table[int], part image.Rectangle) []seams {
	rows := make([]seams, part.Dy())
	for p := range tiles.Cells(part) {
		row, x := &rows[p.Y-part.Min.Y], p.X-part.Min.X
		if next := p.Add(right); next.In(part) && *table.At(p) == *table.At(next) {
			row.right[x/64] |= 1 << (x % 64)
		}
		if next := p.Add(down); next.In(part) && *table.At(p) == *table.At(next) {
			row.below[x/64] |= 1 << (x % 64)
		}
	}
	return rows
}

// An overlay lays a floor over a picture's grid.
type overlay struct {
	*floor
	offset image.Point // from a cell of the grid to the floor's
	errors int         // seams on which the two disagree
}

// shortlist tries every floor at every offset, and returns those whose seams
// agree best with a part of the picture, which has under 64 columns.
func shortlist(floors []*floor, looks tiles.Looks, part image.Rectangle) []overlay {
	const length = 40
	seen := findSeams(looks.Table, part)
	var best []overlay
	worst := part.Dx() * part.Dy() * 2 / 3 // a third of the seams
	rightMask, belowMask := uint64(1)<<(part.Dx()-1)-1, uint64(1)<<part.Dx()-1
	var shifted [][2]uint64
	for _, f := range floors {
		for x := 0; x+part.Dx() <= f.tiles.Bounds.Dx(); x++ {
			shifted = shifted[:0]
			for _, row := range f.seams {
				shifted = append(shifted, [2]uint64{from(row.right, x) & rightMask, from(row.below, x) & belowMask})
			}
			for y := 0; y+len(seen) <= len(shifted); y++ {
				errors := 0
				for i, row := range shifted[y : y+len(seen)-1] {
					if errors += bits.OnesCount64(row[0]^seen[i].right[0]) + bits.OnesCount64(row[1]^seen[i].below[0]); errors >= worst {
						break
					}
				}
				if errors >= worst {
					continue
				}
				at, _ := slices.BinarySearchFunc(best, errors+1, func(o overlay, errors int) int { return cmp.Compare(o.errors, errors) })
				best = slices.Insert(best, at, overlay{f, f.tiles.Bounds.Min.Add(image.Pt(x, y)).Sub(part.Min), errors})
				if len(best) > length {
					best, worst = best[:length], best[length].errors
				}
			}
		}
	}
	return best
}

// from returns 64 of a row's bits, from a column on.
func from(row [2]uint64, column int) uint64 {
	if column >= 64 {
		return row[1] >> (column - 64)
	}
	return row[0]>>column | row[1]<<(64-column)
}
