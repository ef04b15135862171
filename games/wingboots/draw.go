package wingboots

import (
	"fmt"
	"slices"
	"strconv"

	"hintline/games"
	"hintline/games/internal/canvas"
	"hintline/games/text"
)

const (
	graphLeft     = 58 // leaves room for a floor's number
	graphWidth    = canvas.Width - canvas.Margin - graphLeft
	tallestGraph  = 480
	maxColumns    = 8
	maxDrawnLinks = 150 // more would be a blur
)

// A graph is the elites placed on a canvas, the lowest floor at the bottom.
type graph struct {
	*canvas.Canvas
	places   []canvas.Point
	rowGap   float64
	labelled bool
}

func (a *act) Draw(title string, job games.Job, answer games.OldAnswer) (games.Picture, error) {
	route := slices.Concat(job.Moves, answer.Solutions[0])
	summary := text.Count(len(route), "elite") + ", " + text.Count(answer.Figures[usedName], "charge")
	g := a.drawRoute(route)
	g.Title(title, summary)
	return g.Picture(fmt.Sprintf("%s by floor, and the best route: %s. Flights are dashed.", a.Size().Label, summary))
}

func (a *act) drawRoute(route []games.Move) graph {
	g := a.newGraph()
	var from int
	var flights [][]canvas.Point
	onRoute := make([]bool, len(a.elites))
	for _, s := range a.follow(nil, route) {
		if s.flew {
			flights = append(flights, g.curve(from, s.at))
		} else if s.visited > 1 {
			drawWalk(g.Canvas, g.curve(from, s.at), min(max(g.rowGap/4, 0.5), 3.5))
		}
		from, onRoute[s.at] = s.at, true
	}
	for _, flight := range flights {
		drawFlight(g.Canvas, flight, 3.5)
	}
	for e, at := range g.places {
		switch name := string(a.elites[e].move()); {
		case g.labelled && onRoute[e]:
			g.Badge(at, 10, canvas.Orange, canvas.Background, name)
		case g.labelled:
			g.Badge(at, 10, canvas.Slate, canvas.White, name)
		case onRoute[e]:
			g.Disc(at, min(max(g.rowGap/2, 1), 4), canvas.Orange)
		}
	}
	return g
}

// fitsLabels reports whether there is room to name every elite.
func (a *act) fitsLabels() bool {
	const maxFloors = 20
	for floor := range len(a.floors) - 1 {
		if floor == maxFloors || a.floors[floor+1]-a.floors[floor] > maxColumns {
			return false
		}
	}
	return true
}

// newGraph draws the floors, the links and the key.
func (a *act) newGraph() graph {
	floors, links := len(a.floors)-1, 0
	for _, list := range a.links {
		links += len(list)
	}
	g := graph{rowGap: min(52, tallestGraph/float64(max(floors, 1))), labelled: a.fitsLabels()}

	sample := func(draw func(*canvas.Canvas, []canvas.Point, float64)) func(*canvas.Canvas, canvas.Point) {
		return func(c *canvas.Canvas, at canvas.Point) { draw(c, []canvas.Point{at.Add(-7, 0), at.Add(7, 0)}, 2.5) }
	}
	key := canvas.Key{{Label: "route", Mark: sample(drawWalk)}, {Label: "fly: 1 charge", Mark: sample(drawFlight)}}
	if links <= maxDrawnLinks {
		key = append(key, canvas.KeyEntry{Label: "free path", Mark: sample(drawLink)})
	}
	bottom := canvas.TitleHeight + 4 + g.rowGap*float64(floors)
	g.Canvas = canvas.New(bottom + key.Height())
	g.Key(key)
	columns := a.columns()
	for floor := range floors {
		first, end := a.floors[floor], a.floors[floor+1]
		y := bottom - (float64(floor)+0.5)*g.rowGap
		if floor%(int(20/g.rowGap)+1) == 0 {
			label := "floor " + strconv.FormatInt(a.elites[first].floor(), 10)
			g.Text(canvas.Pt(canvas.Margin, y), canvas.Style{Size: 11, Color: canvas.Gray, Align: canvas.Left}.Fit(label, graphLeft-canvas.Margin), label)
			g.Rect(canvas.Pt(graphLeft, y), graphWidth, 1, canvas.Panel)
		}
		for e := first; e < end; e++ {
			across := (float64(e-first) + 0.5) / float64(end-first)
			if columns > 0 {
				across = (float64(a.elites[e].node()) + 0.5) / columns
			}
			g.places = append(g.places, canvas.Pt(graphLeft+graphWidth*across, y))
		}
	}
	for e, list := range a.links {
		if !g.labelled {
			g.Rect(g.places[e].Add(-1, -1), 2, 2, canvas.Gray)
		}
		for i := 0; i < len(list) && links <= maxDrawnLinks; i++ {
			drawLink(g.Canvas, g.curve(e, int(list[i])), 1.5)
		}
	}
	return g
}

// columns returns how many columns the nodes stand for, or 0 if they are too many to be a map's.
func (a *act) columns() float64 {
	var last int64
	for _, e := range a.elites {
		last = max(last, e.node())
	}
	if last >= maxColumns {
		return 0
	}
	return float64(last + 1)
}

// curve bows a path that would otherwise run through the elites on the floors between.
func (g graph) curve(from, to int) []canvas.Point {
	p, q := g.places[from], g.places[to]
	between := g.places[from+1 : to]
	inTheWay := g.labelled && slices.ContainsFunc(between, func(r canvas.Point) bool {
		return r.Y != p.Y && r.Y != q.Y && p.Toward(q, p.Distance(r)).Distance(r) < 16
	})
	if !inTheWay {
		return []canvas.Point{p, q}
	}
	const steps = 16
	bow := min(22+p.Distance(q)/10, 48)
	side := p.Toward(q, bow)
	points := make([]canvas.Point, steps+1)
	for i := range points {
		t := float64(i) / steps
		rise := 4 * t * (1 - t)
		points[i] = p.Toward(q, t*p.Distance(q)).Add(rise*(p.Y-side.Y), rise*(side.X-p.X))
	}
	return points
}

func drawLink(c *canvas.Canvas, points []canvas.Point, width float64) {
	c.Line(min(width, 1.5), canvas.Gray, points...)
}

func drawWalk(c *canvas.Canvas, points []canvas.Point, width float64) {
	c.Line(width, canvas.Orange, points...)
}

func drawFlight(c *canvas.Canvas, points []canvas.Point, width float64) {
	if len(points) == 2 {
		c.Dashes(width, canvas.Sky, points[0], points[1])
		return
	}
	for i := 1; i < len(points); i += 2 {
		c.Line(width, canvas.Sky, points[i-1], points[i])
	}
}
