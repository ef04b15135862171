package pokemon

import (
	"slices"
	"strconv"
	"strings"

	"hintline/games/internal/canvas"
	"hintline/solvers/pokemon"
)

const (
	gutter        = 18 // for the labels of rows and columns
	widestMap     = canvas.Width - 2*canvas.Margin - gutter
	tallestMap    = 480
	largestCell   = 36
	smallestShape = 12 // in a smaller cell, shapes are hard to tell apart
)

// A box is the cells from one corner to the other.
type box struct{ first, last pokemon.Cell }

func boxAround(c pokemon.Cell) box { return box{c, c} }

func (b box) width() int  { return b.last.Column - b.first.Column + 1 }
func (b box) height() int { return b.last.Row - b.first.Row + 1 }

func (b box) has(c pokemon.Cell) bool { return b.with(c) == b }

func (b box) with(c pokemon.Cell) box {
	return box{
		pokemon.Cell{Row: min(b.first.Row, c.Row), Column: min(b.first.Column, c.Column)},
		pokemon.Cell{Row: max(b.last.Row, c.Row), Column: max(b.last.Column, c.Column)},
	}
}

// grown adds rows and columns on each side, as far as another box allows.
func (b box) grown(rows, columns int, within box) box {
	first, last := b.first.Add(-rows, -columns), b.last.Add(rows, columns)
	return box{
		pokemon.Cell{Row: max(first.Row, within.first.Row), Column: max(first.Column, within.first.Column)},
		pokemon.Cell{Row: min(last.Row, within.last.Row), Column: min(last.Column, within.last.Column)},
	}
}

func wholeFloor(floor *pokemon.Floor) box {
	return box{last: pokemon.Cell{Row: floor.Height() - 1, Column: floor.Width() - 1}}
}

func (b box) cellSide() float64 {
	return min(largestCell, widestMap/float64(b.width()), tallestMap/float64(b.height()))
}

// A floorMap is part of a floor, drawn on a canvas.
type floorMap struct {
	*canvas.Canvas
	view   box
	corner canvas.Point
	side   float64 // of a cell
}

// newFloorMap draws the tiles in a view and their labels, above a key to which it adds the tiles.
func newFloorMap(floor *pokemon.Floor, view box, letter func(pokemon.Cell) byte, key canvas.Key) floorMap {
	m := floorMap{view: view, side: view.cellSide()}
	var letters []byte
	m.eachCell(func(c pokemon.Cell) { letters = append(letters, letter(c)) })
	for _, kind := range tileKinds {
		if strings.ContainsAny(string(letters), kind.letters) {
			key = append(key, canvas.KeyEntry{Label: kind.name, Mark: func(c *canvas.Canvas, centre canvas.Point) { drawTile(c, centre, 14, kind.letters[0]) }})
		}
	}
	width, height := m.side*float64(view.width()), m.side*float64(view.height())
	m.corner = canvas.Pt(canvas.Margin+gutter+(widestMap-width)/2, canvas.TitleHeight+gutter-2)
	m.Canvas = canvas.New(m.corner.Y + height + 6 + key.Height())
	m.Key(key)
	m.Rect(m.corner, width, height, canvas.Gray)
	m.eachCell(func(c pokemon.Cell) {
		drawTile(m.Canvas, m.centre(c), m.side, letters[0])
		letters = letters[1:]
	})
	m.eachCell(func(c pokemon.Cell) {
		for d, side := range c.Neighbours() {
			if floor.Fenced(c, side) && letter(c) != pokemon.Wall && letter(side) != pokemon.Wall {
				pen{m.Canvas, m.centre(c), m.side / 2, pokemon.Move(d)}.box(0.8, -1, 1, 1, canvas.Slate)
			}
		}
	})
	m.drawLabels()
	return m
}

func (m floorMap) eachCell(do func(pokemon.Cell)) {
	for row := range m.view.height() {
		for column := range m.view.width() {
			do(m.view.first.Add(row, column))
		}
	}
}

func (m floorMap) centre(c pokemon.Cell) canvas.Point {
	return m.corner.Add((float64(c.Column-m.view.first.Column)+0.5)*m.side, (float64(c.Row-m.view.first.Row)+0.5)*m.side)
}

// drawLabels labels every column and row. Narrow columns take turns on two lines.
func (m floorMap) drawLabels() {
	style := canvas.Style{Size: 11, Color: canvas.White}
	widest := "W"
	if m.view.last.Column >= 26 {
		widest = "AW"
	}
	staggered := style.Width(widest) > m.side-0.5
	if staggered {
		style = canvas.Style{Size: 10, Color: canvas.White}.Fit(widest, 2*m.side)
	}
	for column := m.view.first.Column; column <= m.view.last.Column; column++ {
		y := m.corner.Y - 7
		if staggered && column%2 == 1 {
			y -= style.Size
		}
		m.Text(canvas.Pt(m.centre(pokemon.Cell{Column: column}).X, y), style, pokemon.ColumnLabel(column))
	}
	style = canvas.Style{Size: min(11, m.side+0.5), Color: canvas.White, Align: canvas.Right}
	for row := m.view.first.Row; row <= m.view.last.Row; row++ {
		m.Text(canvas.Pt(m.corner.X-4, m.centre(pokemon.Cell{Row: row}).Y), style, strconv.Itoa(row+1))
	}
}

// markSize is the radius of a badge, which stays legible on any floor.
func (m floorMap) markSize() float64 { return min(max(m.side*0.4, 7), 11) }

func (m floorMap) drawPlayer(at pokemon.Cell, label string) {
	drawPlayer(m.Canvas, m.centre(at), m.markSize(), label)
}

func drawPlayer(c *canvas.Canvas, centre canvas.Point, radius float64, label string) {
	c.Disc(centre, radius*1.15, canvas.Background)
	c.Badge(centre, radius, canvas.Orange, canvas.Background, label)
}

func playerKey(label string) canvas.KeyEntry {
	return canvas.KeyEntry{Label: label, Mark: func(c *canvas.Canvas, centre canvas.Point) { drawPlayer(c, centre, 6, "") }}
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
