package heatmap

import (
	"fmt"
	"slices"
	"strconv"

	"hintline/games"
	"hintline/games/internal/canvas"
	"hintline/games/text"
	"hintline/solvers/heatmap"
)

const (
	paperWidth    = canvas.Width - 2*canvas.Margin
	tallestPaper  = 480
	smallestLabel = 8    // the radius of a region that can hold its number
	maxLines      = 1000 // more would be a blur
)

// A drawing is a paper drawn on a canvas.
type drawing struct {
	*canvas.Canvas
	places []canvas.Point
	radius float64
}

// draw shades the clicks to make, and tags those that were made.
func draw(a answer) (games.Picture, error) {
	p, best := a.Puzzle, a.Best()
	remark, marks := text.Count(len(best), "click"), text.Count(len(best), "click")
	var key canvas.Key
	if len(best) > 0 {
		key = canvas.Key{shadeKey("leave", 0), shadeKey("click once", 1), shadeKey("click twice", 2)}
	}
	if len(a.Job.Moves) > 0 {
		remark, marks = remark+" to go", marks+" to go and "+text.Number(len(a.Job.Moves))+" made"
		key = append(key, canvas.KeyEntry{Label: "clicks made already", Mark: func(c *canvas.Canvas, at canvas.Point) { drawMade(c, at, 7, 1) }})
	}
	if !a.Solved {
		remark = "no solution"
	}
	d := newDrawing(p, key)
	d.Title(a.Title(), remark)
	clicks, made := games.After(rules{p}, best).Clicks, games.After(rules{p}, a.Job.Moves).Clicks
	for region, at := range d.places {
		drawRegion(d.Canvas, at, d.radius, clicks[region], strconv.Itoa(region+1))
		if clicks[region] > 0 && d.radius >= 14 {
			drawTag(d.Canvas, d.corner(region), "×"+strconv.Itoa(clicks[region]))
		}
		if made[region] > 0 {
			drawMade(d.Canvas, at.Add(-d.radius*0.9, d.radius*0.9), min(max(d.radius*0.55, 2), 8), made[region])
		}
	}
	return d.Picture(fmt.Sprintf("A paper of %s and their borders, marked with %s.", size(p).Label, marks))
}

// drawMade is square, so that it is not taken for a tag of clicks to make.
func drawMade(c *canvas.Canvas, centre canvas.Point, reach float64, clicks int) {
	c.Rect(centre.Add(-reach, -reach), 2*reach, 2*reach, canvas.Blue)
	if reach >= 5 {
		c.Text(centre, canvas.Style{Size: 1.5 * reach, Color: canvas.White, Bold: true}, strconv.Itoa(clicks))
	}
}

// newDrawing draws the paper, its borders and the key.
func newDrawing(p *heatmap.Paper, key canvas.Key) drawing {
	warms := make([][]int, p.Regions())
	for region := range warms {
		warms[region] = p.Warms(region)
	}
	s := drawing{places: layout(warms, p.Centres())}
	corner, size := bounds(s.places)
	const padding = 32
	scale := min(90, (paperWidth-2*padding)/size.X, (tallestPaper-2*padding)/size.Y)
	origin := canvas.Pt(canvas.Width/2-size.X*scale/2, canvas.TitleHeight+padding)
	for i, at := range s.places {
		s.places[i] = origin.Add((at.X-corner.X)*scale, (at.Y-corner.Y)*scale)
	}
	s.radius = min(max(spacing(s.places)*0.42, 3), 19)

	borders := countBorders(p)
	if borders <= maxLines && hasOneWayBorder(warms) {
		key = append(key, canvas.KeyEntry{Label: "warms one way", Mark: func(c *canvas.Canvas, at canvas.Point) {
			c.Arrow(1.5, canvas.Sand, at.Add(-7, 0), at.Add(7, 0))
		}})
	}
	height := size.Y*scale + 2*padding
	s.Canvas = canvas.New(canvas.TitleHeight + height + key.Height())
	s.Key(key)
	s.RoundRect(canvas.Pt(canvas.Margin, canvas.TitleHeight), paperWidth, height, 10, canvas.Sand)
	for from := 0; from < len(warms) && borders <= maxLines; from++ {
		for _, to := range warms[from] {
			if a, b := s.places[from], s.places[to]; isOneWay(warms, from, to) {
				s.Arrow(min(2, s.radius/5), canvas.Brown, a, b.Toward(a, s.radius+1))
			} else if from < to {
				s.Line(min(1.5, s.radius/5), canvas.Brown, a, b)
			}
		}
	}
	return s
}

func countBorders(p *heatmap.Paper) (count int) {
	for region := range p.Regions() {
		count += len(p.Warms(region))
	}
	return count
}

// spacing is the typical distance from a region to its nearest neighbour, where regions are crowded.
func spacing(places []canvas.Point) float64 {
	nearest := slices.Repeat([]float64{canvas.Width}, len(places))
	for i, p := range places {
		for j, q := range places[:i] {
			if dx, dy := p.X-q.X, p.Y-q.Y; dx*dx+dy*dy < max(nearest[i], nearest[j])*max(nearest[i], nearest[j]) {
				nearest[i], nearest[j] = min(nearest[i], p.Distance(q)), min(nearest[j], p.Distance(q))
			}
		}
	}
	slices.Sort(nearest)
	return nearest[len(nearest)/10]
}

func (s drawing) corner(region int) canvas.Point {
	return s.places[region].Add(s.radius*0.9, -s.radius*0.9)
}

func drawTag(c *canvas.Canvas, centre canvas.Point, label string) {
	c.Badge(centre, 9, canvas.Slate, canvas.White, label)
}

func shadeKey(label string, shade int) canvas.KeyEntry {
	return canvas.KeyEntry{Label: label, Mark: func(c *canvas.Canvas, at canvas.Point) { drawRegion(c, at, 7, shade, "") }}
}

// drawRegion has three shades, each darker than the last, so that no hue is needed to read them.
func drawRegion(c *canvas.Canvas, centre canvas.Point, radius float64, shade int, label string) {
	fills := [...]canvas.Color{canvas.White, canvas.Orange, canvas.DeepBlue}
	inks := [...]canvas.Color{canvas.Background, canvas.Background, canvas.White}
	c.Disc(centre, radius, canvas.Brown)
	c.Disc(centre, radius-min(1.5, radius/6), fills[shade])
	if radius >= smallestLabel {
		c.Text(centre, canvas.Style{Size: max(radius*0.9, 10), Color: inks[shade], Bold: true}.Fit(label, 1.8*radius), label)
	}
}
