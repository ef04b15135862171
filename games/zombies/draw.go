package zombies

import (
	"fmt"
	"slices"
	"strconv"

	"hintline/games"
	"hintline/games/internal/canvas"
	"hintline/games/text"
	"hintline/solvers/zombies"
)

const (
	lawnLeft      = 58 // leaves room for a row's number and its added pellets
	lawnWidth     = canvas.Width - canvas.Margin - lawnLeft
	tallestLawn   = 400
	smallestLabel = 16 // in a smaller cell, things are only coloured marks
)

// A drawing is a lawn drawn on a canvas.
type drawing struct {
	*canvas.Canvas
	top, side float64
}

func (d drawing) centre(row, column int) canvas.Point {
	return canvas.Pt(lawnLeft+(float64(column)+0.5)*d.side, d.top+(float64(row)+0.5)*d.side)
}

func draw(a answer) (games.Picture, error) {
	s := scene{Frame: a.Details.Closest, pellets: games.After(rules{a.Puzzle}, a.Job.Moves), pelletsLabel: "added pellets"}
	switch {
	case !a.Solved:
		s.caption = "After move " + text.Number(s.Move) + ", one step from the house"
	case len(s.Zombies) == 0:
		s.caption = "No zombie comes"
	default:
		s.caption = "The closest call, after move " + text.Number(s.Move)
	}
	if len(a.Why.Marks) > 0 {
		s.pellets, s.pelletsLabel = nil, "pellets that would hold it"
		for _, row := range a.Why.Marks {
			s.pellets = append(s.pellets, int(row))
		}
	}
	d := s.draw(a.Puzzle)
	d.Title(a.Title(), verdict(a.Solved))
	return d.Picture(fmt.Sprintf("A lawn of %s; %s. %s, with %s on it.", size(a.Puzzle).Label, verdict(a.Solved), s.caption, text.Count(len(s.Zombies), "zombie")))
}

func verdict(holds bool) string {
	if holds {
		return "it holds"
	}
	return "it falls"
}

// A scene is what a picture of a lawn shows.
type scene struct {
	zombies.Frame
	caption      string
	queue        int64 // columns to the right of the lawn, for zombies that have yet to enter
	pellets      []int // the row of each
	pelletsLabel string
	animated     bool // its key must be the same in every frame
}

func (s scene) draw(l *zombies.Lawn) drawing {
	width, height := l.Size()
	pellets := countByRow(s.pellets)
	d := drawing{top: canvas.TitleHeight + 22, side: min(46, lawnWidth/float64(width+int(s.queue)), tallestLawn/float64(height))}
	key := s.key(d.side)
	bottom := d.top + max(d.side*float64(height), 12)
	d.Canvas = canvas.New(bottom + 4 + key.Height())
	d.Key(key)
	d.Text(canvas.Pt(canvas.Margin, d.top-16), canvas.Style{Size: 13, Color: canvas.White, Align: canvas.Left}, s.caption)
	d.Rect(canvas.Pt(lawnLeft, d.top), d.side*float64(width), d.side*float64(height), canvas.Panel)
	d.Rect(canvas.Pt(lawnLeft-3, d.top), 3, d.side*float64(height), canvas.Sand)

	for row, cells := range l.Rows() {
		left := d.centre(row, 0).Add(-d.side/2, 0)
		if row%(int(13/d.side)+1) == 0 {
			d.Text(canvas.Pt(canvas.Margin, left.Y), canvas.Style{Size: 12, Color: canvas.Gray, Align: canvas.Left}, strconv.Itoa(row))
		}
		if pellets[row] > 0 {
			drawPellets(d.Canvas, left.Add(-22, 0), 9, pellets[row])
		}
		for column := range width {
			if d.side >= smallestLabel {
				d.Rect(d.centre(row, column).Add(-d.side/2, -d.side/2), d.side, 1, canvas.Background)
				d.Rect(d.centre(row, column).Add(d.side/2-1, -d.side/2), 1, d.side, canvas.Background)
			}
			if cells[column] != zombies.Empty && column < s.Intact[row] {
				drawShooter(d.Canvas, d.centre(row, column), d.side, cells[column])
			}
		}
	}
	for _, z := range s.Zombies {
		drawZombie(d.Canvas, d.centre(int(z.Row), s.Column(z)), max(d.side, 3), z.Health)
	}
	for _, z := range s.Breaching() {
		at := d.centre(int(z.Row), 0).Add(-d.side*0.4, 0)
		d.Arrow(3, canvas.Vermilion, at, at.Add(-16, 0))
	}
	return d
}

func (s scene) key(side float64) canvas.Key {
	mark, zombieLabel := float64(smallestLabel+1), "zombie, with its health"
	if side < smallestLabel {
		mark, zombieLabel = 10, "zombie"
	}
	key := canvas.Key{
		{Label: "shooter", Mark: func(c *canvas.Canvas, at canvas.Point) { drawShooter(c, at, mark, '2') }},
		{Label: "three ways", Mark: func(c *canvas.Canvas, at canvas.Point) { drawShooter(c, at, mark, zombies.ThreeWay) }},
		{Label: zombieLabel, Mark: func(c *canvas.Canvas, at canvas.Point) { drawZombie(c, at, mark, 9) }},
	}
	if s.animated || slices.ContainsFunc(s.Zombies, isDead) {
		key = append(key, canvas.KeyEntry{Label: "just died", Mark: func(c *canvas.Canvas, at canvas.Point) { drawZombie(c, at, mark, 0) }})
	}
	if len(s.pellets) > 0 {
		key = append(key, canvas.KeyEntry{Label: s.pelletsLabel, Mark: func(c *canvas.Canvas, at canvas.Point) { drawPellets(c, at, 7, 1) }})
	}
	return key
}

func isDead(z zombie) bool { return z.Health == 0 }

func drawPellets(c *canvas.Canvas, centre canvas.Point, radius float64, count int) {
	c.Badge(centre, radius, canvas.Yellow, canvas.Background, "+"+strconv.Itoa(count))
}

func drawShooter(c *canvas.Canvas, centre canvas.Point, side float64, kind byte) {
	fill := canvas.Blue
	if kind == zombies.ThreeWay {
		fill = canvas.Ice
	}
	if side < smallestLabel {
		c.Rect(centre.Add(-side*0.4, -side*0.4), side*0.8, side*0.8, fill)
		return
	}
	ink := canvas.White
	if kind == zombies.ThreeWay {
		ink = canvas.DeepBlue
	}
	c.Badge(centre, side*0.38, fill, ink, string(kind))
}

func drawZombie(c *canvas.Canvas, centre canvas.Point, side float64, health int64) {
	switch r := side * 0.42; {
	case health == 0:
		c.Cross(centre, max(r*0.6, 2), max(side/12, 1.5), canvas.Orange)
	case side < smallestLabel:
		c.Polygon(canvas.Orange, centre.Add(-r*1.2, 0), centre.Add(r*1.2, -r*1.2), centre.Add(r*1.2, r*1.2))
	default:
		c.Polygon(canvas.Orange, centre.Add(-r*1.1, 0), centre.Add(-r*0.5, -r), centre.Add(r, -r), centre.Add(r, r), centre.Add(-r*0.5, r))
		label := strconv.FormatInt(health, 10)
		if health > 9999 {
			label = label[:1] + "e" + strconv.Itoa(len(label)-1)
		}
		c.Text(centre.Add(r*0.1, 0), canvas.Style{Size: side * 0.45, Color: canvas.Background, Bold: true}.Fit(label, 1.7*r), label)
	}
}
