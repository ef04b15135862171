package icemaze

import (
	"strconv"

	"hintline/games/internal/canvas"
	"hintline/games/internal/grid"
	"hintline/solvers"
)

const (
	gutter        = 18 // for the labels of rows and columns
	widestFloor   = canvas.Width - 2*canvas.Margin - gutter
	tallestFloor  = 480
	smallestShape = 12 // in a smaller cell, a tile is only a colour
)

var tileColors = [...]canvas.Color{ice: canvas.Ice, wall: canvas.Slate, land: canvas.Sand, hole: canvas.Background, boulder: canvas.Brown}

// A floor is a grid drawn on a canvas.
type floor struct {
	*canvas.Canvas
	maze   maze
	corner canvas.Point
	side   float64 // of a cell
}

func cellSide(g maze) float64 {
	return min(44, widestFloor/float64(g.Width()), tallestFloor/float64(g.Height()))
}

// newFloor draws the tiles and their labels above a key, to which it adds the tiles.
func newFloor(g maze, key canvas.Key) floor {
	f := floor{maze: g, side: cellSide(g)}
	for t, name := range []string{ice: "ice", wall: "wall", land: "land", hole: "hole", boulder: "boulder"} {
		if (t == int(wall) || g.Count(tile(t)) > 0) && f.side >= 2 {
			key = append(key, canvas.KeyEntry{Label: name, Mark: func(c *canvas.Canvas, centre canvas.Point) { drawTile(c, centre, 14, tile(t)) }})
		}
	}
	width, height := f.side*float64(g.Width()), max(f.side*float64(g.Height()), 8)
	f.corner = canvas.Pt(canvas.Margin+gutter+(widestFloor-width)/2, canvas.TitleHeight+gutter-4)
	f.Canvas = canvas.New(f.corner.Y + height + 6 + key.Height())
	f.Key(key)
	if f.side < smallestShape {
		f.drawOverview()
		return f
	}
	f.Rect(f.corner, width, height, canvas.Gray)
	for row := range g.Height() {
		for column, t := range g.Row(row) {
			drawTile(f.Canvas, f.centre(grid.Cell{Row: row, Column: column}), f.side, t)
		}
	}
	f.drawLabels(1, 1)
	return f
}

func (f floor) centre(cell grid.Cell) canvas.Point {
	row, column := cell.Row, cell.Column
	return f.corner.Add((float64(column)+0.5)*f.side, (float64(row)+0.5)*f.side)
}

func drawTile(c *canvas.Canvas, centre canvas.Point, side float64, t tile) {
	ground, seam := canvas.Ice, 0.5
	switch t {
	case wall:
		ground, seam = canvas.Slate, 0
	case land:
		ground = canvas.Sand
	}
	c.Rect(centre.Add(-side/2, -side/2), side-seam, side-seam, ground)
	switch r := side * 0.42; t {
	case land: // speckled, to tell it from ice without colour
		c.Rect(centre.Add(-r*0.75, r*0.55), 1.5, 1.5, canvas.Brown)
		c.Rect(centre.Add(r*0.6, -r*0.7), 1.5, 1.5, canvas.Brown)
	case hole:
		c.Disc(centre, r, canvas.Background)
	case boulder:
		c.Polygon(canvas.Brown, centre.Add(-r, r*0.8), centre.Add(-r*0.8, -r*0.3), centre.Add(-r*0.1, -r), centre.Add(r*0.7, -r*0.5), centre.Add(r, r*0.8))
	}
}

// drawOverview colours the cells, or where they are too small to see, only the ground.
func (f floor) drawOverview() {
	g := f.maze
	f.Rect(f.corner, max(f.side*float64(g.Width()), 1), max(f.side*float64(g.Height()), 1), canvas.Ice)
	for row := 0; row < g.Height() && f.side >= 2; row++ {
		for column, t := range g.Row(row) {
			if t != ice {
				f.Rect(f.corner.Add(float64(column)*f.side, float64(row)*f.side), f.side, f.side, tileColors[t])
			}
		}
	}
	f.drawLabels(int(34/f.side)+1, int(24/f.side)+1)
}

func (f floor) drawLabels(columnStep, rowStep int) {
	style := canvas.Style{Size: 11, Color: canvas.White}
	for column := 0; column < f.maze.Width(); column += columnStep {
		label, room := solvers.ColumnLabel(column), f.side*float64(columnStep)
		f.Text(canvas.Pt(f.centre(grid.Cell{Column: column}).X, f.corner.Y-8), style.Fit(label, room), label)
	}
	style.Align = canvas.Right
	for row := 0; row < f.maze.Height(); row += rowStep {
		f.Text(canvas.Pt(f.corner.X-4, f.centre(grid.Cell{Row: row}).Y), style, strconv.Itoa(row+1))
	}
}

// markSize is the radius of a badge, which stays legible on any floor.
func (f floor) markSize() float64 { return min(max(f.side*0.45, 8), 12) }

func drawFinish(c *canvas.Canvas, centre canvas.Point, radius float64) {
	c.Disc(centre, radius*1.15, canvas.Background)
	c.Star(centre, radius*1.05, canvas.Yellow)
}

func drawPlayer(c *canvas.Canvas, centre canvas.Point, radius float64, label string) {
	c.Disc(centre, radius*1.15, canvas.Background)
	c.Badge(centre, radius, canvas.Orange, canvas.Background, label)
}

func playerKey(label string) canvas.KeyEntry {
	return canvas.KeyEntry{Label: label, Mark: func(c *canvas.Canvas, centre canvas.Point) { drawPlayer(c, centre, 6, "") }}
}

var finishKey = canvas.KeyEntry{Label: "finish", Mark: func(c *canvas.Canvas, centre canvas.Point) { drawFinish(c, centre, 7) }}
