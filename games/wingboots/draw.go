package wingboots

import (
	"fmt"
	"slices"
	"strconv"

	"hintline/games"
	"hintline/games/internal/canvas"
	"hintline/games/text"
	"hintline/solvers/wingboots"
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
	places   map[wingboots.Elite]canvas.Point
	rowGap   float64
	labelled bool
}

func draw(a answer) (games.Picture, error) {
	summary := text.Count(a.Details.Elites, "elite") + ", " + text.Count(a.Details.Charges, "charge")
	g := drawRoute(a.Puzzle, slices.Concat(a.Job.Moves, a.Best()))
	g.Title(a.Title(), summary)
	return g.Picture(fmt.Sprintf("%s by floor, and the best route: %s. Flights are dashed.", about(a.Puzzle).Size.Label, summary))
}

func drawRoute(a *wingboots.Act, route []games.Move) graph {
	g := newGraph(a)
	var from wingboots.Elite
	var flights [][]canvas.Point
	onRoute := map[wingboots.Elite]bool{}
	for _, s := range follow(a, nil, route) {
		if s.Jumped {
			flights = append(flights, g.curve(from, s.At))
		} else if s.Visited > 1 {
			drawWalk(g.Canvas, g.curve(from, s.At), min(max(g.rowGap/4, 0.5), 3.5))
		}
		from, onRoute[s.At] = s.At, true
	}
	for _, flight := range flights {
		drawFlight(g.Canvas, flight, 3.5)
	}
	for _, e := range a.Elites() {
		switch at, name := g.places[e], e.String(); {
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

// floorsOf groups the elites by floor, from the lowest.
func floorsOf(a *wingboots.Act) (floors [][]wingboots.Elite) {
	for i, e := range a.Elites() {
		if i == 0 || e.Floor != floors[len(floors)-1][0].Floor {
			floors = append(floors, nil)
		}
		floors[len(floors)-1] = append(floors[len(floors)-1], e)
	}
	return floors
}

// fitsLabels reports whether there is room to name every elite.
func fitsLabels(floors [][]wingboots.Elite) bool {
	const maxFloors = 20
	return len(floors) <= maxFloors && !slices.ContainsFunc(floors, func(floor []wingboots.Elite) bool { return len(floor) > maxColumns })
}

// newGraph draws the floors, the links and the key.
func newGraph(a *wingboots.Act) graph {
	floors, drawsLinks := floorsOf(a), a.NumLinks() <= maxDrawnLinks
	g := graph{places: map[wingboots.Elite]canvas.Point{}, rowGap: min(52, tallestGraph/float64(max(len(floors), 1))), labelled: fitsLabels(floors)}

	sample := func(draw func(*canvas.Canvas, []canvas.Point, float64)) func(*canvas.Canvas, canvas.Point) {
		return func(c *canvas.Canvas, at canvas.Point) { draw(c, []canvas.Point{at.Add(-7, 0), at.Add(7, 0)}, 2.5) }
	}
	key := canvas.Key{{Label: "route", Mark: sample(drawWalk)}, {Label: "fly: 1 charge", Mark: sample(drawFlight)}}
	if drawsLinks {
		key = append(key, canvas.KeyEntry{Label: "free path", Mark: sample(drawLink)})
	}
	bottom := canvas.TitleHeight + 4 + g.rowGap*float64(len(floors))
	g.Canvas = canvas.New(bottom + key.Height())
	g.Key(key)
	columns := 0
	for _, floor := range floors {
		columns = max(columns, floor[len(floor)-1].Node+1)
	}
	for row, floor := range floors {
		y := bottom - (float64(row)+0.5)*g.rowGap
		if row%(int(20/g.rowGap)+1) == 0 {
			label := "floor " + strconv.Itoa(floor[0].Floor)
			g.Text(canvas.Pt(canvas.Margin, y), canvas.Style{Size: 11, Color: canvas.Gray, Align: canvas.Left}.Fit(label, graphLeft-canvas.Margin), label)
			g.Rect(canvas.Pt(graphLeft, y), graphWidth, 1, canvas.Panel)
		}
		for i, e := range floor {
			across := (float64(e.Node) + 0.5) / float64(columns)
			if columns > maxColumns { // the nodes are no map's columns, so spread them evenly
				across = (float64(i) + 0.5) / float64(len(floor))
			}
			g.places[e] = canvas.Pt(graphLeft+graphWidth*across, y)
		}
	}
	for _, from := range a.Elites() {
		if !g.labelled {
			g.Rect(g.places[from].Add(-1, -1), 2, 2, canvas.Gray)
		}
		if drawsLinks {
			for _, to := range a.Links(from) {
				drawLink(g.Canvas, g.curve(from, to), 1.5)
			}
		}
	}
	return g
}

// curve bows a path that would otherwise run through the elites on the floors between.
func (g graph) curve(from, to wingboots.Elite) []canvas.Point {
	p, q := g.places[from], g.places[to]
	if !g.labelled {
		return []canvas.Point{p, q}
	}
	inTheWay := false
	for _, r := range g.places {
		inTheWay = inTheWay || q.Y < r.Y && r.Y < p.Y && p.Toward(q, p.Distance(r)).Distance(r) < 16
	}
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
