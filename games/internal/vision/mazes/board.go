package mazes

import (
	"image"
	"math"
	"slices"

	"hintline/games/internal/vision/tiles"
)

// smallestSide is the fewest cells along a maze's side. Fewer turn up in any picture.
const smallestSide = 5

// A board is the part of a grid that may be a maze.
type board struct {
	grid      tiles.Grid
	looks     tiles.Looks
	tolerance float32 // with which the looks were sorted
	ice       int     // a look
	bounds    image.Rectangle
	counts    []int // of each look, within the bounds
}

var right, down = image.Pt(1, 0), image.Pt(0, 1)

var neighbours = [4]image.Point{right, down, {-1, 0}, {0, -1}}

// findBoard returns nil if the grid has no field of one look with others in it.
func findBoard(grid tiles.Grid, patches tiles.Table[tiles.Patch], tolerance float32) *board {
	if min(grid.Tiled.Dx(), grid.Tiled.Dy()) < smallestSide-2 {
		return nil
	}
	b := &board{grid: grid, looks: tiles.Sort(patches, tolerance), tolerance: tolerance}
	b.findIce()
	b.eraseRoute(patches)
	blank := b.blankCells()
	b.bound(blank)
	for grown := !b.bounds.Empty(); grown; {
		grown = false
		for i, side := range tiles.Sides(b.bounds) {
			if b.belongs(side, i, blank) {
				b.bounds, grown = b.bounds.Union(side), true
				b.count()
				break
			}
		}
	}
	if size := b.bounds.Size(); min(size.X, size.Y) < smallestSide || b.counts[b.ice] > size.X*size.Y-3 {
		return nil
	}
	return b
}

func (b *board) is(cell image.Point, look int) bool {
	return cell.In(b.looks.Bounds) && *b.looks.At(cell) == look
}

// findIce picks the look that is both common and has the most other cells in
// its midst, which a plain background has not. Of two, it prefers the icier.
func (b *board) findIce() {
	cells, beside := make([]float64, len(b.looks.All)), make([]float64, len(b.looks.All))
	for cell := range tiles.Cells(b.grid.Tiled) {
		look := *b.looks.At(cell)
		cells[look]++
		for _, step := range neighbours[:2] {
			if before, after := cell.Sub(step), cell.Add(step); before.In(b.looks.Bounds) && !b.is(before, look) && b.is(after, *b.looks.At(before)) {
				beside[*b.looks.At(before)]++
			}
		}
	}
	for look := range cells {
		cells[look] *= math.Sqrt(beside[look])
		if icy(b.looks.All[look].Mean) {
			cells[look] *= 5
		}
	}
	b.ice = slices.Index(cells, slices.Max(cells))
}

// blankCells marks the page around a maze whose ice is the page's colour, but ruled.
func (b *board) blankCells() tiles.Table[bool] {
	blank, ruled := tiles.NewTable[bool](b.looks.Bounds), 0
	ice := &b.looks.All[b.ice]
	if ice.Contrast > 3 {
		return blank
	}
	for cell := range tiles.Cells(b.looks.Bounds) {
		if b.is(cell, b.ice) {
			lines := 0
			for _, step := range neighbours {
				if b.hasLine(cell, step, ice.Mean) {
					lines++
				}
			}
			if *blank.At(cell) = lines < 2; lines == 4 {
				ruled++
			}
		}
	}
	if ruled < smallestSide*smallestSide/2 {
		clear(blank.Values)
	}
	return blank
}

func (b *board) hasLine(cell, side image.Point, page tiles.Color) bool {
	for reach := 0.38; reach < 0.62; reach += 0.7 / b.grid.Width {
		if b.colorAt(cell, reach*float64(side.X), reach*float64(side.Y)).Distance(page) > 6 {
			return true
		}
	}
	return false
}

// colorAt returns the colour so many cells across and down from a cell's centre.
func (b *board) colorAt(cell image.Point, across, down float64) tiles.Color {
	return b.grid.Picture.At(b.grid.Point(cell, 0.5+across, 0.5+down))
}

// bound starts the board as the main field of ice.
func (b *board) bound(blank tiles.Table[bool]) {
	all := b.looks.Bounds
	table := make([][]float64, all.Dy())
	for cell := range tiles.Cells(all) {
		value := -0.25
		if b.is(cell, b.ice) && !*blank.At(cell) {
			value = 1
		}
		table[cell.Y-all.Min.Y] = append(table[cell.Y-all.Min.Y], value)
	}
	b.bounds = tiles.BestRectangle(table).Add(all.Min)
	b.count()
}

func (b *board) count() {
	b.counts = make([]int, len(b.looks.All))
	for cell := range tiles.Cells(b.bounds) {
		b.counts[*b.looks.At(cell)]++
	}
}

// belongs reports whether one of the board's [tiles.Sides] is more of the maze, and not what surrounds it.
func (b *board) belongs(side image.Rectangle, which int, blank tiles.Table[bool]) bool {
	if !side.In(b.looks.Bounds) {
		return false
	}
	known, page := 0, 0
	for cell := range tiles.Cells(side) {
		index, look := *b.looks.At(cell), b.looks.Of(cell)
		if *blank.At(cell) || b.goesOn(cell, outwards[which]) {
			page++
		}
		if b.counts[index] > 0 || look.Count > 2 && (look.Patterned || b.rings(index)) {
			known++
		}
	}
	cells := side.Dx() * side.Dy()
	return known*10 >= cells*6 && page*10 < cells*8
}

// outwards are the directions of [tiles.Sides].
var outwards = [4]image.Point{{0, -1}, down, {-1, 0}, right}

// goesOn reports whether a cell is of one colour, which goes on past one of its sides as a page's does.
func (b *board) goesOn(cell, side image.Point) bool {
	const reach = 0.68
	look, picture := b.looks.Of(cell), b.grid.Picture
	x, y := b.grid.Point(cell, 0.5+reach*float64(side.X), 0.5+reach*float64(side.Y))
	return look.Contrast < 3 && x >= 0 && y >= 0 && x < float64(picture.Width) && y < float64(picture.Height) && picture.At(x, y).Distance(look.Mean) < 8
}

// rings reports whether a look is on all four sides of the board and ends there, as a wall around it does.
func (b *board) rings(look int) bool {
	for i, side := range tiles.Sides(b.bounds) {
		middle := side.Min.Add(side.Size().Div(2))
		if last := middle.Sub(outwards[i]); b.is(last, look) {
			middle = last // this side has its wall already
		}
		if !b.is(middle, look) || b.goesOn(middle, outwards[i]) {
			return false
		}
	}
	return true
}

// kinds returns how many looks the board has on several cells, and how many on just one.
func (b *board) kinds() (repeated, single int) {
	for _, count := range b.counts {
		if count == 1 {
			single++
		} else if count > 1 {
			repeated++
		}
	}
	return repeated, single
}

// simplicity ranks boards. Of two with as many looks, the one with larger
// cells wins, since a quarter of a plain cell is plain too, and the one whose
// looks were told apart more strictly.
func (b *board) simplicity() float64 {
	repeated, single := b.kinds()
	cell := b.grid.Width * b.grid.Height
	simplicity := float64(b.bounds.Dx()*b.bounds.Dy()) * math.Pow(cell, 1.1) * b.scatter() / float64(repeated+single+1) / math.Sqrt(float64(b.tolerance))
	if !icy(b.looks.All[b.ice].Mean) {
		return simplicity / 3
	}
	return simplicity
}

// scatter is near 1 if the board has the same things standing all over its ice.
// It is near 0 for a page with a maze in its middle, and for a wrong grid,
// which cuts each thing differently.
func (b *board) scatter() float64 {
	var standing, massed, single float64
	for cell := range tiles.Cells(b.bounds.Inset(1)) {
		look, ice := *b.looks.At(cell), 0
		for _, step := range neighbours {
			if b.isIce(cell.Add(step)) {
				ice++
			}
		}
		switch {
		case b.isIce(cell):
		case b.counts[look] == 1:
			single++
		case ice >= 3:
			standing++
		default:
			massed++
		}
	}
	return math.Pow(standing/(standing+massed/6+max(single-2, 0)+0.5), 2)
}

func (b *board) isIce(cell image.Point) bool {
	return b.is(cell, b.ice) || isTint(&b.looks.Of(cell).Patch, &b.looks.All[b.ice].Patch)
}
