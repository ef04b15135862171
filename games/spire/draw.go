package spire

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"hintline/games"
	"hintline/games/internal/canvas"
	"hintline/games/text"
	"hintline/solvers/spire"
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
	m               *spire.Map
	lowest, highest int // rows; the boss is one above the top row
}

// closeUpRows is how far ahead a close-up shows.
const closeUpRows = 4

// newMapPicture draws all but the rooms, which go on top of any route.
func newMapPicture(m *spire.Map, lowest, highest int, key canvas.Key) mapPicture {
	picture := mapPicture{m: m, lowest: lowest, highest: highest}
	picture.Canvas = canvas.New(picture.rowY(lowest) + rowHeight/2 + key.Height())
	picture.drawFloors()
	picture.drawPaths()
	picture.Key(key)
	return picture
}

func (picture mapPicture) rowY(y int) float64 { return float64(topY + (picture.highest-y)*rowHeight) }

func (picture mapPicture) centre(p spire.Room) canvas.Point {
	return canvas.Pt(float64(mapLeft+p.X*columnWidth), picture.rowY(p.Y))
}

func (picture mapPicture) rooms() []spire.Room {
	return slices.Concat(picture.m.Rows[picture.lowest:min(picture.highest+1, picture.bossRow())]...)
}

func (picture mapPicture) bossRow() int { return len(picture.m.Rows) }

// drawHeading comes last, and covers the paths that leave a close-up.
func (picture mapPicture) drawHeading(title, remark, subtitle string) {
	picture.Rect(canvas.Pt(0, 0), canvas.Width, topY-rowHeight/2, canvas.Background)
	picture.Title(title, remark)
	picture.Text(canvas.Pt(canvas.Margin, canvas.TitleHeight+2), canvas.Style{Size: 12, Color: canvas.Gray, Align: canvas.Left}, subtitle)
}

func (p plan) draw(title string) (games.Picture, error) {
	r, closeUp := p.shown()
	from, total := r.From, spire.Count(r.Steps...)
	lowest, highest, key := 0, len(from.Map.Rows), p.key(r)
	if closeUp {
		lowest = max(min(from.Room.Y, highest-closeUpRows), 0) // so that the buttons stay in one place
		highest, key = min(lowest+closeUpRows, highest), nil
	}
	picture, remark := newMapPicture(from.Map, lowest, highest, key), "no route fits"
	if p.Found && hasRoute(r) {
		remark = strings.TrimSuffix(text.Count(total.Elites, "elite")+", "+text.Count(total.Flights, "flight"), ", 0 flights")
		picture.drawRoute(r)
	}
	if !from.Room.IsEntrance() {
		picture.Badge(canvas.Pt(roomNumberX, picture.rowY(from.Room.Y)), 10, canvas.Violet, canvas.Background, " you ")
		picture.outline(from.Room, 5, canvas.Violet)
	}
	picture.drawRooms()
	for _, step := range p.run.Choices(from) { // as the menu of the next floor names them
		picture.Badge(picture.centre(step.Room).Add(18, -4), 7.5, canvas.Sand, canvas.Background, strconv.Itoa(step.Number))
	}
	picture.drawHeading(title, remark, strings.Join(p.listSettings(from, true), " · "))
	alt := "A Slay the Spire map. " + p.describeSettings(from, true) + " " + p.planOf(r).headline(p.canFly())
	return picture.Picture(strings.ReplaceAll(strings.Join(append([]string{alt}, listFloors(r)...), ". "), "..", "."))
}

// drawFloors draws a band for each floor, with its number.
func (picture mapPicture) drawFloors() {
	quiet := canvas.Style{Size: 12, Color: canvas.Gray}
	picture.Text(canvas.Pt(floorX, picture.rowY(picture.bossRow())), quiet, "Floor")
	picture.Text(canvas.Pt(roomNumberX, picture.rowY(picture.bossRow())), quiet, "Room")
	for y := picture.lowest; y <= min(picture.highest, picture.bossRow()-1); y++ {
		if y%2 == 0 {
			picture.Rect(canvas.Pt(0, picture.rowY(y)-rowHeight/2), canvas.Width, rowHeight, canvas.Panel)
		}
		picture.Text(canvas.Pt(floorX, picture.rowY(y)), canvas.Style{Size: 13, Color: canvas.Gray}, strconv.Itoa(picture.m.Rows[y][0].Floor))
	}
}

func (picture mapPicture) drawPaths() {
	for _, at := range picture.rooms() {
		for _, x := range at.Exits {
			picture.Line(pathWidth, canvas.Gray, picture.centre(at), picture.centre(spire.Room{X: x, Y: at.Y + 1}))
		}
		if at.Y+1 == picture.bossRow() {
			picture.Line(pathWidth, canvas.Gray, picture.centre(at), picture.bossEntry(at))
		}
	}
}

// bossEntry is where a path from the top row meets the boss, whose bar spans the map.
func (picture mapPicture) bossEntry(from spire.Room) canvas.Point {
	return canvas.Pt(picture.centre(from).X, picture.rowY(picture.bossRow()))
}

// drawRoute also writes the room to take at the right of each floor.
func (picture mapPicture) drawRoute(r spire.Route) {
	from := r.From.Room
	for _, step := range r.Steps {
		at, number := canvas.Pt(roomNumberX, picture.rowY(step.Y)), strconv.Itoa(step.Number)
		if step.Flew {
			drawFlight(picture.Canvas, canvas.Yellow, picture.centre(from), picture.centre(step.Room))
			picture.Badge(at, 10, canvas.Yellow, canvas.Background, " fly "+number+" ")
		} else {
			if !from.IsEntrance() {
				picture.Line(routeWidth, canvas.White, picture.centre(from), picture.centre(step.Room))
			}
			picture.Text(at, canvas.Style{Size: 14, Color: canvas.White, Bold: true}, number)
		}
		from = step.Room
	}
	picture.Line(routeWidth, canvas.White, picture.centre(from), picture.bossEntry(from))
	for _, step := range r.Steps {
		picture.outline(step.Room, 2.5, canvas.White)
	}
}

func (picture mapPicture) outline(room spire.Room, width float64, color canvas.Color) {
	drawShape(picture.Canvas, picture.centre(room), room.Kind, roomRadius+width, color)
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

func (picture mapPicture) drawRooms() {
	const reach = columnWidth*(spire.Columns-1)/2 + roomRadius
	boss := picture.centre(spire.Room{X: spire.Columns / 2, Y: picture.bossRow()})
	picture.RoundRect(boss.Add(-reach, -10), 2*reach, 20, 10, canvas.Slate)
	picture.Text(boss, canvas.Style{Size: 13, Color: canvas.White, Bold: true}, fmt.Sprintf("Boss, floor %d", picture.m.BossFloor()))
	for _, at := range picture.rooms() {
		drawRoom(picture.Canvas, picture.centre(at), at.Kind, roomRadius)
		if at.Burning {
			drawFlame(picture.Canvas, picture.centre(at).Add(-15, 11))
		}
	}
}

type roomColor struct{ fill, ink canvas.Color }

var roomColors = map[spire.Kind]roomColor{
	spire.Elite:    {canvas.Vermilion, canvas.White},
	spire.RestSite: {canvas.Sky, canvas.Background},
	spire.Shop:     {canvas.DeepBlue, canvas.White},
	spire.Treasure: {canvas.Brown, canvas.White},
}

func drawRoom(picture *canvas.Canvas, at canvas.Point, k spire.Kind, radius float64) {
	colors := cmp.Or(roomColors[k], roomColor{canvas.Slate, canvas.White})
	drawShape(picture, at, k, radius, colors.fill)
	picture.Text(at, canvas.Style{Size: 3 + radius, Color: colors.ink, Bold: true}, string(k))
}

// drawShape gives the two kinds that a route is chosen for outlines of their own.
func drawShape(picture *canvas.Canvas, at canvas.Point, k spire.Kind, radius float64, fill canvas.Color) {
	switch k {
	case spire.Elite:
		reach := 1.35 * radius
		picture.Polygon(fill, at.Add(0, -reach), at.Add(reach, 0), at.Add(0, reach), at.Add(-reach, 0))
	case spire.RestSite:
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
func mapKey(r spire.Route, routeLabel string) canvas.Key {
	var key canvas.Key
	for _, k := range []spire.Kind{spire.Elite, spire.RestSite, spire.Monster, spire.Unknown, spire.Shop, spire.Treasure} {
		key = append(key, canvas.KeyEntry{Label: roomNames[k], Mark: func(picture *canvas.Canvas, at canvas.Point) { drawRoom(picture, at, k, 6.5) }})
	}
	if _, found := r.From.Map.BurningElite(); found {
		key = append(key, canvas.KeyEntry{Label: "burning elite", Mark: drawFlame})
	}
	if len(r.Steps) > 0 {
		key = append(key, canvas.KeyEntry{Label: routeLabel, Mark: func(picture *canvas.Canvas, at canvas.Point) {
			picture.Line(routeWidth, canvas.White, at.Add(-5, 0), at.Add(5, 0))
		}})
	}
	if spire.Count(r.Steps...).Flights > 0 {
		key = append(key, canvas.KeyEntry{Label: "flight", Mark: func(picture *canvas.Canvas, at canvas.Point) {
			picture.Dashes(2, canvas.Yellow, at.Add(-7, 0), at)
			picture.Arrowhead(7, canvas.Yellow, at, at.Add(7, 0))
		}})
	}
	return key
}

func (p plan) key(r spire.Route) canvas.Key {
	key := mapKey(r, "route")
	if !r.From.Room.IsEntrance() {
		key = append(key, ringEntry("you are here", 3))
	}
	return append(key, canvas.KeyEntry{Label: "Rooms are numbered from the left."})
}

func ringEntry(label string, width float64) canvas.KeyEntry {
	return canvas.KeyEntry{Label: label, Mark: func(picture *canvas.Canvas, at canvas.Point) { picture.Ring(at, 7, width, canvas.Violet) }}
}
