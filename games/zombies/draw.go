package zombies

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	"hintline/games"
	"hintline/games/internal/canvas"
	"hintline/games/text"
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

func (p *puzzle) Draw(title string, job games.Job, answer games.OldAnswer) (games.Picture, error) {
	added := games.After(p, job.Moves)
	m, err := p.decisiveSnapshot(context.Background(), added) // the answer shows that it ends in time
	if err != nil {
		return games.Picture{}, err
	}
	remark, caption := verdict(!m.breached), "The closest call, after move "+text.Number(m.move)
	if m.breached {
		caption = "After move " + text.Number(m.move) + ", one step from the house"
	} else if len(p.zombies) == 0 {
		caption = "No zombie comes"
	}
	pellets, meaning := added, "added pellets"
	if len(answer.Why.Marks) > 0 {
		pellets, meaning = make([]int64, len(added)), "pellets that would hold it"
		for _, row := range answer.Why.Marks {
			pellets[row]++
		}
	}
	d := p.drawSnapshot(m, 0, caption, pellets, meaning)
	d.Title(title, remark)
	return d.Picture(fmt.Sprintf("A lawn of %s; %s. %s, with %s on it.", p.Size().Label, remark, caption, text.Count(len(m.zombies), "zombie")))
}

func verdict(holds bool) string {
	if holds {
		return "it holds"
	}
	return "it falls"
}

// drawSnapshot leaves room for a queue of so many columns to the right of the lawn.
func (p *puzzle) drawSnapshot(m snapshot, queue int, caption string, pellets []int64, meaning string) drawing {
	height, width := len(p.lawn), len(p.lawn[0])
	d := drawing{top: canvas.TitleHeight + 22, side: min(46, lawnWidth/float64(width+queue), tallestLawn/float64(height))}
	key := lawnKey(d.side, m, pellets, meaning)
	bottom := d.top + max(d.side*float64(height), 12)
	d.Canvas = canvas.New(bottom + 4 + key.Height())
	d.Key(key)
	d.Text(canvas.Pt(canvas.Margin, d.top-16), canvas.Style{Size: 13, Color: canvas.White, Align: canvas.Left}, caption)
	d.Rect(canvas.Pt(lawnLeft, d.top), d.side*float64(width), d.side*float64(height), canvas.Panel)
	d.Rect(canvas.Pt(lawnLeft-3, d.top), 3, d.side*float64(height), canvas.Sand)

	for row, cells := range p.lawn {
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
			if cells[column] != empty && column < m.intact[row] {
				drawShooter(d.Canvas, d.centre(row, column), d.side, cells[column])
			}
		}
	}
	for _, z := range m.zombies {
		drawZombie(d.Canvas, d.centre(int(z.row), m.column(z, width)), max(d.side, 3), z.health)
	}
	for _, z := range m.through(width) {
		at := d.centre(int(z.row), 0).Add(-d.side*0.4, 0)
		d.Arrow(3, canvas.Vermilion, at, at.Add(-16, 0))
	}
	return d
}

func lawnKey(side float64, m snapshot, pellets []int64, meaning string) canvas.Key {
	mark, zombieLabel := float64(smallestLabel+1), "zombie, with its health"
	if side < smallestLabel {
		mark, zombieLabel = 10, "zombie"
	}
	key := canvas.Key{
		{Label: "shooter", Mark: func(c *canvas.Canvas, at canvas.Point) { drawShooter(c, at, mark, '2') }},
		{Label: "three ways", Mark: func(c *canvas.Canvas, at canvas.Point) { drawShooter(c, at, mark, spreader) }},
		{Label: zombieLabel, Mark: func(c *canvas.Canvas, at canvas.Point) { drawZombie(c, at, mark, 9) }},
	}
	if m.deaths {
		key = append(key, canvas.KeyEntry{Label: "just died", Mark: func(c *canvas.Canvas, at canvas.Point) { drawZombie(c, at, mark, 0) }})
	}
	if slices.Max(pellets) > 0 {
		key = append(key, canvas.KeyEntry{Label: meaning, Mark: func(c *canvas.Canvas, at canvas.Point) { drawPellets(c, at, 7, 1) }})
	}
	return key
}

func drawPellets(c *canvas.Canvas, centre canvas.Point, radius float64, count int64) {
	c.Badge(centre, radius, canvas.Yellow, canvas.Background, "+"+strconv.FormatInt(count, 10))
}

func drawShooter(c *canvas.Canvas, centre canvas.Point, side float64, kind byte) {
	fill := canvas.Blue
	if kind == spreader {
		fill = canvas.Ice
	}
	if side < smallestLabel {
		c.Rect(centre.Add(-side*0.4, -side*0.4), side*0.8, side*0.8, fill)
		return
	}
	ink := canvas.White
	if kind == spreader {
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
