package spire

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"hintline/internal/text"
	"hintline/solvers"
	"hintline/solvers/internal/canvas"
)

// The layout: floors down the left, the map, and the room to take down the right.
const (
	rowHeight   = 38
	columnWidth = 44
	mapLeft     = 62
	bossY       = canvas.TitleHeight + 36
	mapBottom   = bossY + rows*rowHeight + rowHeight/2
	floorX      = 25
	roomNumberX = 371
	roomRadius  = 10
	pathWidth   = 1
	routeWidth  = 4
)

var boss = canvas.Pt(mapLeft+columnWidth*(columns-1)/2, bossY)

func rowY(y int) float64 { return float64(bossY + (rows-y)*rowHeight) }

func centre(p place) canvas.Point { return canvas.Pt(float64(mapLeft+p.x*columnWidth), rowY(p.y)) }

func (p *puzzle) Draw(title string, job solvers.Job, answer solvers.Answer) (solvers.Picture, error) {
	r := p.route(job, answer)
	key := p.key(r)
	picture := canvas.New(mapBottom + key.Height())
	picture.Title(title, text.Count(r.total.elites, "elite")+", "+text.Count(r.total.flights, "flight"))
	picture.Text(canvas.Pt(canvas.Margin, canvas.TitleHeight+2), canvas.Style{Size: 12, Color: canvas.Gray, Align: canvas.Left},
		fmt.Sprintf("%s · act %d · ascension %d · %s", p.seed, p.act, p.ascension, text.Count(p.charges, "charge")))
	p.drawFloors(picture, r)
	p.drawPaths(picture)
	drawRoute(picture, r)
	p.drawRooms(picture, r)
	picture.Key(key)
	return picture.Picture(p.altText(r))
}

// drawFloors draws a band for each floor, with its number and the room to take there.
func (p *puzzle) drawFloors(picture *canvas.Canvas, r route) {
	quiet := canvas.Style{Size: 12, Color: canvas.Gray}
	picture.Text(canvas.Pt(floorX, bossY), quiet, "Floor")
	picture.Text(canvas.Pt(roomNumberX, bossY), quiet, "Room")
	for y := range rows {
		if y%2 == 0 {
			picture.Rect(canvas.Pt(0, rowY(y)-rowHeight/2), canvas.Width, rowHeight, canvas.Panel)
		}
		picture.Text(canvas.Pt(floorX, rowY(y)), canvas.Style{Size: 13, Color: canvas.Gray}, strconv.Itoa(p.floor(y)))
	}
	if r.from.at != entrance {
		picture.Badge(canvas.Pt(roomNumberX, rowY(r.from.at.y)), 10, canvas.Violet, canvas.Background, " you ")
	}
	for _, step := range r.steps {
		at, number := canvas.Pt(roomNumberX, rowY(step.at.y)), strconv.Itoa(p.roomNumber(step.at))
		if step.flew {
			picture.Badge(at, 10, canvas.Yellow, canvas.Background, " fly "+number+" ")
		} else {
			picture.Text(at, canvas.Style{Size: 14, Color: canvas.White, Bold: true}, number)
		}
	}
}

func (p *puzzle) drawPaths(picture *canvas.Canvas) {
	for _, at := range p.places() {
		for _, x := range p.at(at).exits {
			picture.Line(pathWidth, canvas.Gray, centre(at), centre(place{x, at.y + 1}))
		}
		if at.y == topRow {
			picture.Line(pathWidth, canvas.Gray, centre(at), bossEntry(at))
		}
	}
}

// bossEntry is where a path from the top row meets the boss, whose bar spans the map.
func bossEntry(from place) canvas.Point { return canvas.Pt(centre(from).X, bossY) }

func drawRoute(picture *canvas.Canvas, r route) {
	from := r.from.at
	for _, step := range r.steps {
		if step.flew {
			drawFlight(picture, centre(from), centre(step.at))
		} else if from != entrance {
			picture.Line(routeWidth, canvas.White, centre(from), centre(step.at))
		}
		from = step.at
	}
	picture.Line(routeWidth, canvas.White, centre(from), bossEntry(from))
}

// drawFlight keeps to the gap between two floors, where a straight line would cross other rooms.
func drawFlight(picture *canvas.Canvas, from, to canvas.Point) {
	const width, head = 2.5, 10
	switch {
	case to.X == from.X: // straight up there is no room for an arrow, so swing out
		aside := from.Add(columnWidth*0.55, -rowHeight/2)
		picture.Dashes(width, canvas.Yellow, aside, from)
		from = aside
	case math.Abs(to.X-from.X) > columnWidth:
		lean := math.Copysign(columnWidth*0.6, to.X-from.X)
		climbed, levelled := from.Add(lean, -rowHeight/2), to.Add(-lean, rowHeight/2)
		picture.Dashes(width, canvas.Yellow, climbed, from)
		picture.Dashes(width, canvas.Yellow, climbed, levelled)
		from = levelled
	}
	tip := to.Toward(from, roomRadius+3)
	picture.Dashes(width, canvas.Yellow, tip.Toward(from, head-width), from)
	picture.Arrowhead(head, canvas.Yellow, from, tip)
}

func (p *puzzle) drawRooms(picture *canvas.Canvas, r route) {
	const reach = columnWidth*(columns-1)/2 + roomRadius
	picture.RoundRect(boss.Add(-reach, -10), 2*reach, 20, 10, canvas.Slate)
	picture.Text(boss, canvas.Style{Size: 13, Color: canvas.White, Bold: true}, fmt.Sprintf("Boss, floor %d", p.floor(rows)))
	for _, at := range p.places() {
		k := p.at(at).kind
		switch {
		case at == r.from.at:
			drawShape(picture, centre(at), k, roomRadius+5, canvas.Violet)
		case r.enters(at):
			drawShape(picture, centre(at), k, roomRadius+2.5, canvas.White)
		}
		drawRoom(picture, centre(at), k, roomRadius)
	}
	if p.burning != nil {
		drawFlame(picture, centre(p.burning.at).Add(-19, 0))
	}
}

var roomColors = map[roomKind]struct{ fill, ink canvas.Color }{
	monster:  {canvas.Slate, canvas.White},
	unknown:  {canvas.Slate, canvas.White},
	elite:    {canvas.Vermilion, canvas.White},
	restSite: {canvas.Sky, canvas.Background},
	shop:     {canvas.DeepBlue, canvas.White},
	treasure: {canvas.Brown, canvas.White},
}

func drawRoom(picture *canvas.Canvas, at canvas.Point, k roomKind, radius float64) {
	colors := roomColors[k]
	drawShape(picture, at, k, radius, colors.fill)
	picture.Text(at, canvas.Style{Size: 3 + radius, Color: colors.ink, Bold: true}, string(k))
}

// drawShape gives the two kinds that a route is chosen for outlines of their own.
func drawShape(picture *canvas.Canvas, at canvas.Point, k roomKind, radius float64, fill canvas.Color) {
	switch k {
	case elite:
		reach := 1.35 * radius
		picture.Polygon(fill, at.Add(0, -reach), at.Add(reach, 0), at.Add(0, reach), at.Add(-reach, 0))
	case restSite:
		picture.RoundRect(at.Add(-radius, -radius), 2*radius, 2*radius, radius/3, fill)
	default:
		picture.Disc(at, radius, fill)
	}
}

func drawFlame(picture *canvas.Canvas, at canvas.Point) {
	picture.Disc(at.Add(0, 2.5), 5.5, canvas.Orange)
	picture.Polygon(canvas.Orange, at.Add(-5.5, 2.5), at.Add(-5, -4.5), at.Add(-2.5, -2), at.Add(1, -9), at.Add(5.4, 1.5))
	picture.Disc(at.Add(0, 4), 2.5, canvas.Yellow)
	picture.Polygon(canvas.Yellow, at.Add(-2.4, 3.5), at.Add(0.3, -1.5), at.Add(2.4, 3.5))
}

func (p *puzzle) key(r route) canvas.Key {
	var key canvas.Key
	for _, k := range []roomKind{elite, restSite, monster, unknown, shop, treasure} {
		key = append(key, canvas.KeyEntry{Label: roomNames[k], Mark: func(picture *canvas.Canvas, at canvas.Point) { drawRoom(picture, at, k, 6.5) }})
	}
	if p.burning != nil {
		key = append(key, canvas.KeyEntry{Label: "burning elite", Mark: drawFlame})
	}
	key = append(key, canvas.KeyEntry{Label: "route", Mark: func(picture *canvas.Canvas, at canvas.Point) {
		picture.Line(routeWidth, canvas.White, at.Add(-5, 0), at.Add(5, 0))
	}})
	if r.total.flights > 0 {
		key = append(key, canvas.KeyEntry{Label: "flight (1 charge)", Mark: func(picture *canvas.Canvas, at canvas.Point) {
			picture.Dashes(2, canvas.Yellow, at.Add(-7, 0), at)
			picture.Arrowhead(7, canvas.Yellow, at, at.Add(7, 0))
		}})
	}
	if r.from.at != entrance {
		key = append(key, canvas.KeyEntry{Label: "you are here", Mark: func(picture *canvas.Canvas, at canvas.Point) {
			picture.Ring(at, 7, 3, canvas.Violet)
		}})
	}
	return append(key, canvas.KeyEntry{Label: "Rooms are counted from the left."})
}

func (p *puzzle) altText(r route) string {
	lines := []string{"A Slay the Spire map with the best route marked. " + p.describeSettings() + " " + p.headline(r)}
	for _, step := range r.steps {
		lines = append(lines, p.describeStep(step))
	}
	return strings.Join(lines, ". ") + "."
}
