package mazes

import (
	"image"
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
	ice, rock int     // looks
	plain     bool    // the ice has one colour
	covers    []cover // of each look

	bounds        image.Rectangle
	counts, onRim []int             // of each look, within the bounds and on their outermost cells
	cells         tiles.Table[byte] // their meanings
	ends          []image.Point     // up to two
}

var right, down = image.Pt(1, 0), image.Pt(0, 1)

// neighbours are in the order of [tiles.Sides].
var neighbours = [4]image.Point{{0, -1}, down, {-1, 0}, right}

// beside counts the neighbours of a cell that pass a test.
func beside(cell image.Point, is func(image.Point) bool) (count int) {
	for _, step := range neighbours {
		if is(cell.Add(step)) {
			count++
		}
	}
	return count
}

// find fills in a board whose ice is chosen, and reports whether that is a field with rocks in it.
func (b *board) find() bool {
	b.measureCovers()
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
	if min(b.bounds.Dx(), b.bounds.Dy()) < smallestSide || !b.findRock() {
		return false
	}
	b.interpret()
	return true
}

func (b *board) is(cell image.Point, look int) bool {
	return cell.In(b.looks.Bounds) && *b.looks.At(cell) == look
}

// likelyIce returns the two looks that are both common and have the most other cells in their midst, which a page has not.
func likelyIce(looks tiles.Looks) []int {
	gaps := make([]int, len(looks.All))
	for cell := range tiles.Cells(looks.Bounds.Inset(1)) {
		for _, step := range []image.Point{right, down} {
			if look := *looks.At(cell.Sub(step)); look != *looks.At(cell) && look == *looks.At(cell.Add(step)) {
				gaps[look]++
			}
		}
	}
	weight := func(look int) int { return looks.All[look].Count * gaps[look] }
	all := slices.Compact(slices.Sorted(slices.Values(looks.Values)))
	slices.SortStableFunc(all, func(p, q int) int { return weight(q) - weight(p) })
	return slices.DeleteFunc(all[:min(len(all), 2)], func(look int) bool { return looks.All[look].Count < max(smallestSide, len(looks.All)/8) })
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
		} else if b.isBare(cell) && !*blank.At(cell) {
			value = 0
		}
		table[cell.Y-all.Min.Y] = append(table[cell.Y-all.Min.Y], value)
	}
	b.bounds = tiles.BestRectangle(table).Add(all.Min)
	b.count()
}

func (b *board) count() {
	b.counts, b.onRim = make([]int, len(b.looks.All)), make([]int, len(b.looks.All))
	for cell := range tiles.Cells(b.bounds) {
		b.counts[*b.looks.At(cell)]++
		if !cell.In(b.bounds.Inset(1)) {
			b.onRim[*b.looks.At(cell)]++
		}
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
		if *blank.At(cell) || b.goesOn(cell, neighbours[which]) {
			page++
		}
		if b.counts[index] > 0 || look.Count > 2 && (look.Patterned || b.rings(index)) {
			known++
		}
	}
	cells := side.Dx() * side.Dy()
	return known*10 >= cells*6 && page*10 < cells*8
}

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
		if last := middle.Sub(neighbours[i]); b.is(last, look) {
			middle = last // this side has its wall already
		}
		if !b.is(middle, look) || b.goesOn(middle, neighbours[i]) {
			return false
		}
	}
	return true
}
