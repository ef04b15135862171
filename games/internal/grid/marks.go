package grid

import "hintline/games/internal/canvas"

// A Mark is a symbol that stands on a cell, or in the key.
type Mark func(c *canvas.Canvas, centre canvas.Point, radius float64)

// Key returns the mark's entry in a picture's key.
func (mark Mark) Key(label string) canvas.KeyEntry {
	return canvas.KeyEntry{Label: label, Mark: func(c *canvas.Canvas, centre canvas.Point) { mark(c, centre, 6.5) }}
}

// Finish marks where a route ends.
var Finish Mark = func(c *canvas.Canvas, centre canvas.Point, radius float64) {
	c.Disc(centre, radius*1.15, canvas.Background)
	c.Star(centre, radius*1.05, canvas.Yellow)
}

// Player marks where the player is. The label may be empty.
func Player(label string) Mark {
	return func(c *canvas.Canvas, centre canvas.Point, radius float64) {
		c.Disc(centre, radius*1.15, canvas.Background)
		c.Badge(centre, radius, canvas.Orange, canvas.Background, label)
	}
}

// Number marks a cell that the words refer to.
func Number(label string) Mark {
	return func(c *canvas.Canvas, centre canvas.Point, radius float64) {
		c.Badge(centre, radius, canvas.DeepBlue, canvas.White, label)
	}
}

// MarkSize is the radius of a mark, which stays legible on any floor.
func (m Map) MarkSize() float64 { return min(max(m.Side*0.45, 7.5), 12) }

// Put draws a mark on a cell, if that is in view.
func (m Map) Put(mark Mark, c Cell) {
	if m.View.Has(c) {
		mark(m.Canvas, m.Centre(c), m.MarkSize())
	}
}

// RestingKey explains the dots of [Map.DrawResting], if there are any.
func RestingKey(cells []int32) canvas.Key {
	if len(cells) == 0 {
		return nil
	}
	return canvas.Key{{Label: "you can stop here", Mark: func(c *canvas.Canvas, centre canvas.Point) { c.Disc(centre, 4, canvas.Blue) }}}
}

// DrawResting puts a dot wherever the player can come to rest. The cells
// are numbered row by row, on a floor of some width.
func (m Map) DrawResting(cells []int32, width int) {
	for _, number := range cells {
		switch c, side := (Cell{Row: int(number) / width, Column: int(number) % width}), max(m.Side, 1); {
		case !m.View.Has(c):
		case m.IsOverview():
			m.Rect(m.Centre(c).Add(-side/2, -side/2), side, side, canvas.Blue)
		default:
			m.Disc(m.Centre(c), max(side*0.22, 2), canvas.Blue)
		}
	}
}

// DrawRoute draws an arrow from each stop to the next, which ends a gap short
// of its centre. On an overview, it draws one line.
func (m Map) DrawRoute(stops []Cell, ink canvas.Color, gap float64) {
	if m.IsOverview() && len(stops) > 0 {
		const mostPoints = 1500
		var points []canvas.Point
		for i := 0; i < len(stops); i += len(stops)/mostPoints + 1 {
			points = append(points, m.Centre(stops[i]))
		}
		m.Line(2, ink, append(points, m.Centre(stops[len(stops)-1]))...)
		return
	}
	for i := 1; i < len(stops); i++ {
		from, to := m.Centre(stops[i-1]), m.Centre(stops[i])
		// Each keeps to its right, so that the way back does not hide the way out.
		lane := from.Toward(to, m.Side*0.13)
		dx, dy := from.Y-lane.Y, lane.X-from.X
		m.Arrow(min(max(m.Side/8, 1.5), 3), ink, from.Add(dx, dy), to.Toward(from, gap).Add(dx, dy))
	}
}
