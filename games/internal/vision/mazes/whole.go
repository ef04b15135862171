package mazes

import (
	"image"
	"math"

	"hintline/games/internal/vision/tiles"
)

// isWholeMaze turns down other things that have a grid.
func (b *board) isWholeMaze(m *Maze) bool {
	repeated, single := b.kinds()
	cells := b.bounds.Dx() * b.bounds.Dy()
	if repeated > 9 || single > 4+cells/100 || b.scatter() < 0.15 || len(m.Meanings) > MaxLooks || b.isScreen() || b.isCut() || b.isAmidTiles() {
		return false
	}
	// A maze is mostly ice that is open to slide on, with rocks standing in it.
	meaning := func(cell image.Point) byte {
		if !cell.In(image.Rectangle{Max: b.bounds.Size()}) {
			return 0
		}
		return m.Meanings[m.Looks[cell.Y][cell.X]]
	}
	var open, rocks int
	rows, columns := map[int]bool{}, map[int]bool{}
	for cell := range tiles.Cells(image.Rectangle{Max: b.bounds.Size()}) {
		ice := 0
		for _, step := range neighbours {
			if meaning(cell.Add(step)) == Ice {
				ice++
			}
		}
		if meaning(cell) == Ice && ice >= 2 {
			open++
		} else if meaning(cell) == Wall && ice >= 3 {
			rocks++
			rows[cell.Y], columns[cell.X] = true, true
		}
	}
	marked := m.Start != nil && m.Finish != nil
	// Rocks that fill the rows and columns which they are on are a pattern, such as icons or pillars.
	irregular := rocks < 4 || rocks < len(rows)*len(columns)*3/4
	return open*10 >= cells*3 && irregular && (marked && rocks >= 2 || rocks >= 4) && (icy(b.looks.All[b.ice].Mean) || marked && rocks >= 4 && b.scatter() > 0.5)
}

// isScreen reports whether the board, or the whole picture, is a handheld's
// screen: it has that many cells, and a figure in its middle. Such a screen
// follows the player over part of a floor.
func (b *board) isScreen() bool {
	picture := b.grid.Picture
	left, top := b.grid.Point(b.bounds.Min, 0, 0)
	for _, part := range [][4]float64{
		{0, 0, float64(picture.Width) / b.grid.Width, float64(picture.Height) / b.grid.Height},
		{left, top, float64(b.bounds.Dx()), float64(b.bounds.Dy())},
	} {
		for _, screen := range []struct{ columns, rows, player, slack float64 }{{10, 9, 4.5, 0.4}, {15, 10, 7.5, 1.1}, {20, 18, 9.5, 1.1}, {30, 20, 15.5, 1.1}} {
			if math.Abs(part[2]-screen.columns) > 0.4 || math.Abs(part[3]-screen.rows) > screen.slack {
				continue
			}
			player := image.Pt(int(math.Floor((part[0]-b.grid.Left)/b.grid.Width+screen.player)), int(math.Floor((part[1]-b.grid.Top)/b.grid.Height+part[3]/2)))
			for cell := range tiles.Cells(image.Rect(0, -1, 1, 1).Add(player).Intersect(b.looks.Bounds)) {
				if b.looks.Of(cell).Count <= 2 {
					return true
				}
			}
		}
	}
	return false
}

// isAmidTiles reports whether other tiles surround the board, so that it is only one part of a floor.
func (b *board) isAmidTiles() bool {
	var around, tiled int
	for cell := range tiles.Cells(b.bounds.Inset(-2).Intersect(b.looks.Bounds)) {
		if look := b.looks.Of(cell); !cell.In(b.bounds) {
			if around++; look.Patterned && look.Count > 1 {
				tiled++
			}
		}
	}
	return tiled*10 > around*4 && tiled > b.bounds.Dx()+b.bounds.Dy()
}

// isCut reports whether the picture's edges cut through cells both ways, so that it shows only part of a maze.
func (b *board) isCut() bool {
	left, top := b.grid.Point(b.bounds.Min, 0, 0)
	end, bottom := b.grid.Point(b.bounds.Max, 0, 0)
	cut := [4]float64{top / b.grid.Height, (float64(b.grid.Picture.Height) - bottom) / b.grid.Height, left / b.grid.Width, (float64(b.grid.Picture.Width) - end) / b.grid.Width}
	var isCut [4]bool
	for i, side := range tiles.Sides(b.bounds) {
		if math.Abs(cut[i]) < 0.15 || cut[i] > 0.8 {
			continue
		}
		// Ice that goes on to the picture's edge is cut. A margin of another colour is not.
		ice, same := &b.looks.All[b.ice], 0
		for cell := range tiles.Cells(side.Sub(outwards[i])) {
			reach := 0.5 + cut[i]/2
			if b.is(cell, b.ice) && b.colorAt(cell, reach*float64(outwards[i].X), reach*float64(outwards[i].Y)).Distance(ice.Mean) < 1.5*ice.Contrast+2 {
				same++
			}
		}
		isCut[i] = same*4 > side.Dx()*side.Dy() && !ice.Flat()
	}
	return (isCut[0] || isCut[1]) && (isCut[2] || isCut[3])
}
