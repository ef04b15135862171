package spire

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"hintline/games"
	"hintline/games/internal/canvas"
	"hintline/games/text"
)

// The layout: floors down the left, the map, and the room to take down the right.
const (
	rowHeight   = 38
	columnWidth = 44
	mapLeft     = 62
	topY        = canvas.TitleHeight + 36
	floorX      = 25
	roomNumberX = 371
	roomRadius  = 10
	pathWidth   = 1
	routeWidth  = 4
)

// A mapPicture is some rows of an act's map being drawn.
type mapPicture struct {
	*canvas.Canvas
	m               *actMap
	lowest, highest int // rows; the boss is one above the top row
}

// closeUpRows is how far ahead a close-up shows.
const closeUpRows = 4

// newMapPicture draws all but the rooms, which go on top of any route.
func newMapPicture(m *actMap, lowest, highest int, key canvas.Key) mapPicture {
	picture := mapPicture{m: m, lowest: lowest, highest: highest}
	picture.Canvas = canvas.New(picture.rowY(lowest) + rowHeight/2 + key.Height())
	picture.drawFloors()
	picture.drawPaths()
	picture.Key(key)
	return picture
}

func (picture mapPicture) rowY(y int) float64 { return float64(topY + (picture.highest-y)*rowHeight) }

func (picture mapPicture) centre(p place) canvas.Point {
	return canvas.Pt(float64(mapLeft+p.x*columnWidth), picture.rowY(p.y))
}

func (picture mapPicture) places() []place {
	return slices.Concat(picture.m.rooms[picture.lowest:min(picture.highest+1, rows)]...)
}

// drawHeading comes last, and covers the paths that leave a close-up.
func (picture mapPicture) drawHeading(title, remark, subtitle string) {
	picture.Rect(canvas.Pt(0, 0), canvas.Width, topY-rowHeight/2, canvas.Background)
	picture.Title(title, remark)
	picture.Text(canvas.Pt(canvas.Margin, canvas.TitleHeight+2), canvas.Style{Size: 12, Color: canvas.Gray, Align: canvas.Left}, subtitle)
}

func (p *puzzle) Draw(title string, job games.Job, answer games.OldAnswer) (games.Picture, error) {
	plan := p.plan(job, answer)
	r, closeUp := plan.page(job.Page)
	from, total := r.from, r.total()
	lowest, highest, key := 0, rows, plan.key(r)
	if closeUp {
		lowest = min(from.here.y, rows-closeUpRows) // so that the buttons stay in one place
		highest, key = lowest+closeUpRows, nil
	}
	picture, remark := newMapPicture(from.actMap, lowest, highest, key), "no route fits"
	if plan.found {
		remark = text.Count(total.elites, "elite") + ", " + text.Count(total.flights, "flight")
		picture.drawRoute(r)
	}
	if from.here != entrance {
		picture.Badge(canvas.Pt(roomNumberX, picture.rowY(from.here.y)), 10, canvas.Violet, canvas.Background, " you ")
		picture.outline(from.here, 5, canvas.Violet)
	}
	picture.drawRooms(r.hasBurningElite())
	if from == plan.now() {
		picture.drawRoomNumbers(from.reachable())
	}
	picture.drawHeading(title, remark, fmt.Sprintf("%s · act %d · ascension %d · %s", p.seed, from.act, p.ascension, text.Count(from.charges, "charge")))
	return picture.Picture(plan.altText(r))
}

// drawFloors draws a band for each floor, with its number.
func (picture mapPicture) drawFloors() {
	quiet := canvas.Style{Size: 12, Color: canvas.Gray}
	picture.Text(canvas.Pt(floorX, picture.rowY(rows)), quiet, "Floor")
	picture.Text(canvas.Pt(roomNumberX, picture.rowY(rows)), quiet, "Room")
	for y := picture.lowest; y <= min(picture.highest, topRow); y++ {
		if y%2 == 0 {
			picture.Rect(canvas.Pt(0, picture.rowY(y)-rowHeight/2), canvas.Width, rowHeight, canvas.Panel)
		}
		picture.Text(canvas.Pt(floorX, picture.rowY(y)), canvas.Style{Size: 13, Color: canvas.Gray}, strconv.Itoa(picture.m.floor(y)))
	}
}

func (picture mapPicture) drawPaths() {
	for _, at := range picture.places() {
		for _, x := range picture.m.at(at).exits {
			picture.Line(pathWidth, canvas.Gray, picture.centre(at), picture.centre(place{x, at.y + 1}))
		}
		if at.y == topRow {
			picture.Line(pathWidth, canvas.Gray, picture.centre(at), picture.bossEntry(at))
		}
	}
}

// bossEntry is where a path from the top row meets the boss, whose bar spans the map.
func (picture mapPicture) bossEntry(from place) canvas.Point {
	return canvas.Pt(picture.centre(from).X, picture.rowY(rows))
}

// drawRoute also writes the room to take at the right of each floor.
func (picture mapPicture) drawRoute(r route) {
	from := r.from.here
	for _, step := range r.steps {
		at, number := canvas.Pt(roomNumberX, picture.rowY(step.here.y)), strconv.Itoa(step.roomNumber(step.here))
		if step.flew {
			drawFlight(picture.Canvas, canvas.Yellow, picture.centre(from), picture.centre(step.here))
			picture.Badge(at, 10, canvas.Yellow, canvas.Background, " fly "+number+" ")
		} else {
			if from != entrance {
				picture.Line(routeWidth, canvas.White, picture.centre(from), picture.centre(step.here))
			}
			picture.Text(at, canvas.Style{Size: 14, Color: canvas.White, Bold: true}, number)
		}
		from = step.here
	}
	picture.Line(routeWidth, canvas.White, picture.centre(from), picture.bossEntry(from))
	for _, step := range r.steps {
		picture.outline(step.here, 2.5, canvas.White)
	}
}

func (picture mapPicture) outline(room place, width float64, color canvas.Color) {
	drawShape(picture.Canvas, picture.centre(room), picture.m.at(room).kind, roomRadius+width, color)
}

// drawRoomNumbers labels rooms as the menu of the next floor does.
func (picture mapPicture) drawRoomNumbers(rooms []place) {
	for _, room := range rooms {
		drawRoomNumber(picture.Canvas, picture.centre(room).Add(18, -4), strconv.Itoa(picture.m.roomNumber(room)))
	}
}

func drawRoomNumber(picture *canvas.Canvas, at canvas.Point, number string) {
	picture.Badge(at, 7.5, canvas.Sand, canvas.Background, number)
}

// drawFlight keeps to the gap between two floors, where a straight line would cross other rooms.
func drawFlight(picture *canvas.Canvas, color canvas.Color, from, to canvas.Point) {
	const width, head = 2.5, 10
	switch {
	case to.X == from.X: // straight up there is no room for an arrow, so swing out
		aside := from.Add(columnWidth*0.55, -rowHeight/2)
		picture.Dashes(width, color, aside, from)
		from = aside
	case math.Abs(to.X-from.X) > columnWidth:
		lean := math.Copysign(columnWidth*0.6, to.X-from.X)
		climbed, levelled := from.Add(lean, -rowHeight/2), to.Add(-lean, rowHeight/2)
		picture.Dashes(width, color, climbed, from)
		picture.Dashes(width, color, climbed, levelled)
		from = levelled
	}
	tip := to.Toward(from, roomRadius+3)
	picture.Dashes(width, color, tip.Toward(from, head-width), from)
	picture.Arrowhead(head, color, from, tip)
}

func (picture mapPicture) drawRooms(withFlame bool) {
	const reach = columnWidth*(columns-1)/2 + roomRadius
	boss := picture.centre(place{columns / 2, rows})
	picture.RoundRect(boss.Add(-reach, -10), 2*reach, 20, 10, canvas.Slate)
	picture.Text(boss, canvas.Style{Size: 13, Color: canvas.White, Bold: true}, fmt.Sprintf("Boss, floor %d", picture.m.floor(rows)))
	for _, at := range picture.places() {
		drawRoom(picture.Canvas, picture.centre(at), picture.m.at(at).kind, roomRadius)
		if withFlame && picture.m.isBurning(at) {
			drawFlame(picture.Canvas, picture.centre(at).Add(-19, 0))
		}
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

// mapKey explains the rooms, and a route if there is one.
func mapKey(r route, routeLabel string) canvas.Key {
	var key canvas.Key
	for _, k := range []roomKind{elite, restSite, monster, unknown, shop, treasure} {
		key = append(key, canvas.KeyEntry{Label: roomNames[k], Mark: func(picture *canvas.Canvas, at canvas.Point) { drawRoom(picture, at, k, 6.5) }})
	}
	if r.hasBurningElite() {
		key = append(key, canvas.KeyEntry{Label: "burning elite", Mark: drawFlame})
	}
	if len(r.steps) > 0 {
		key = append(key, canvas.KeyEntry{Label: routeLabel, Mark: func(picture *canvas.Canvas, at canvas.Point) {
			picture.Line(routeWidth, canvas.White, at.Add(-5, 0), at.Add(5, 0))
		}})
	}
	if r.total().flights > 0 {
		key = append(key, canvas.KeyEntry{Label: "flight (1 charge)", Mark: func(picture *canvas.Canvas, at canvas.Point) {
			picture.Dashes(2, canvas.Yellow, at.Add(-7, 0), at)
			picture.Arrowhead(7, canvas.Yellow, at, at.Add(7, 0))
		}})
	}
	return key
}

func (p plan) key(r route) canvas.Key {
	key := mapKey(r, "route")
	if r.from.here != entrance {
		key = append(key, canvas.KeyEntry{Label: "you are here", Mark: func(picture *canvas.Canvas, at canvas.Point) {
			picture.Ring(at, 7, 3, canvas.Violet)
		}})
	}
	if r.from == p.now() && r.from.here.y < topRow {
		return append(key, canvas.KeyEntry{Label: "a next room's number, from the left", Mark: func(picture *canvas.Canvas, at canvas.Point) {
			drawRoomNumber(picture, at, "1")
		}})
	}
	return append(key, canvas.KeyEntry{Label: "Rooms are counted from the left."})
}

func (p plan) altText(r route) string {
	marked := "the best route"
	if !p.found {
		marked = "no route"
	}
	lines := []string{"A Slay the Spire map with " + marked + " marked. " + p.describeSettings() + " " + p.headline()}
	for _, step := range r.steps {
		lines = append(lines, describeStep(step))
	}
	return strings.Join(lines, ". ") + "."
}
