package grid

import (
	"slices"
	"strconv"
	"strings"

	"hintline/games/internal/canvas"
	"hintline/solvers"
)

const (
	gutter     = 18 // for the labels of rows and columns
	widestMap  = canvas.Width - 2*canvas.Margin - gutter
	tallestMap = 480

	// The sides of a cell.
	largestCell   = 44
	smallestShape = 12 // in a smaller cell, shapes are hard to tell apart
	smallestTile  = 5  // a smaller cell is only a colour, and the map an overview
	smallestCell  = 2  // a smaller cell is not drawn, unless there are few
	fewCells      = 10_000
)

// CellSide is the size at which a map of the box draws a cell.
func (b Box) CellSide() float64 {
	return min(largestCell, widestMap/float64(b.Width()), tallestMap/float64(b.Height()))
}

// FitsPhone reports whether every cell of a map of the box is easy to make out.
func (b Box) FitsPhone() bool { return b.CellSide() >= smallestShape }

// A Map is a view of a floor, placed on a canvas. [New] makes the one that fills a
// picture; another on the same canvas, with its own corner and side, is an inset.
type Map struct {
	*canvas.Canvas
	Theme  Theme
	View   Box
	Corner canvas.Point
	Side   float64 // of a cell
}

// New draws the cells of a view and their labels, above a key to which it adds the tiles that are shown.
func New(theme Theme, view Box, letter func(Cell) byte, key canvas.Key) Map {
	return newMap(theme, view, view.CellSide(), letter, key, canvas.Point{})
}

// NewWithOverview is [New] for a view of part of a floor. It also draws the whole
// floor beside the key, small and with the view outlined.
func NewWithOverview(theme Theme, view, whole Box, letter func(Cell) byte, key canvas.Key) Map {
	const tallest, widest, gap = 72, 170, 8
	const shortMap, fairCell = 300, 15 // a short picture leaves room on a phone for the words and the buttons
	side := min(smallestTile-1, tallest/float64(whole.Height()), widest/float64(whole.Width()))
	width, height := side*float64(whole.Width()), side*float64(whole.Height())
	m := newMap(theme, view, min(view.CellSide(), max(shortMap/float64(view.Height()), fairCell)), letter, key, canvas.Pt(width+gap, height+1.5*gap))
	corner := canvas.Pt(canvas.Width-canvas.Margin-width, m.Corner.Y+m.Side*float64(view.Height())+gap)
	overview := Map{Canvas: m.Canvas, Theme: theme, View: whole, Corner: corner, Side: side}
	for c := range whole.Cells() {
		overview.DrawTile(c, letter(c))
	}
	a, b := overview.Centre(view.First).Add(-side/2, -side/2), overview.Centre(view.Last).Add(side/2, side/2)
	outline := []canvas.Point{a, canvas.Pt(b.X, a.Y), b, canvas.Pt(a.X, b.Y), a}
	m.Line(3.5, canvas.Background, outline...)
	m.Line(1.5, canvas.White, outline...)
	return m
}

// newMap leaves room of some size at the right of the key.
func newMap(theme Theme, view Box, side float64, letter func(Cell) byte, key canvas.Key, room canvas.Point) Map {
	m := Map{Theme: theme, View: view, Side: side}
	var letters []byte
	if m.Side >= smallestCell || view.Width()*view.Height() <= fewCells {
		for c := range view.Cells() {
			letters = append(letters, letter(c))
		}
	}
	for _, t := range theme {
		if t.Name != "" && !slices.ContainsFunc(key, func(e canvas.KeyEntry) bool { return e.Label == t.Name }) && strings.ContainsAny(string(letters), t.Letters) {
			key = append(slices.Clip(key), canvas.KeyEntry{Label: t.Name, Mark: func(c *canvas.Canvas, at canvas.Point) { t.draw(Pen{Canvas: c, Centre: at, Half: 7}) }})
		}
	}
	width, height := m.Side*float64(view.Width()), m.Side*float64(view.Height())
	m.Corner = canvas.Pt(canvas.Margin+gutter+(widestMap-width)/2, canvas.TitleHeight+gutter-2)
	m.Canvas = canvas.New(m.Corner.Y + max(height, 8) + 6 + max(key.HeightBeside(room.X), room.Y))
	m.KeyBeside(key, room.X)
	if letters == nil {
		m.Rect(m.Corner, max(width, 1), max(height, 1), theme[0].Ground)
	} else {
		m.Rect(m.Corner, width, height, canvas.Gray) // the seams
	}
	for i, letter := range letters {
		m.DrawTile(view.First.Add(i/view.Width(), i%view.Width()), letter)
	}
	m.drawLabels()
	return m
}

// Centre returns the middle of a cell.
func (m Map) Centre(c Cell) canvas.Point {
	return m.Corner.Add((float64(c.Column-m.View.First.Column)+0.5)*m.Side, (float64(c.Row-m.View.First.Row)+0.5)*m.Side)
}

// Pen returns a pen for a cell.
func (m Map) Pen(c Cell, facing solvers.Direction) Pen {
	return Pen{m.Canvas, m.Centre(c), m.Side / 2, facing}
}

// DrawTile draws a cell as the theme shows a letter.
func (m Map) DrawTile(c Cell, letter byte) {
	for i := range m.Theme {
		t := &m.Theme[i]
		if facing := strings.IndexByte(t.Letters, letter); facing >= 0 {
			t.draw(m.Pen(c, solvers.Direction(facing)))
			return
		}
	}
}

// IsOverview reports whether the cells are too small for shapes and arrows.
func (m Map) IsOverview() bool { return m.Side < smallestTile }

// drawLabels labels every column and row, or on an overview as many as fit.
// Narrow columns take turns on two lines.
func (m Map) drawLabels() {
	columns := canvas.Style{Size: 11, Color: canvas.White}
	rows := canvas.Style{Size: min(11, m.Side+0.5), Color: canvas.White, Align: canvas.Right}
	widest, columnStep, rowStep := "W", 1, 1
	if m.View.Last.Column >= 26 {
		widest = "AW"
	}
	staggered := !m.IsOverview() && columns.Width(widest) > m.Side-0.5
	if staggered {
		columns = canvas.Style{Size: 10, Color: canvas.White}.Fit(widest, 2*m.Side)
	} else if m.IsOverview() {
		rows.Size, columnStep, rowStep = 11, int(34/m.Side)+1, int(24/m.Side)+1
	}
	for column := m.View.First.Column; column <= m.View.Last.Column; column += columnStep {
		y := m.Corner.Y - 7
		if staggered && column%2 == 1 {
			y -= columns.Size
		}
		m.Text(canvas.Pt(m.Centre(Cell{Column: column}).X, y), columns, solvers.ColumnLabel(column))
	}
	for row := m.View.First.Row; row <= m.View.Last.Row; row += rowStep {
		m.Text(canvas.Pt(m.Corner.X-4, m.Centre(Cell{Row: row}).Y), rows, strconv.Itoa(row+1))
	}
}
