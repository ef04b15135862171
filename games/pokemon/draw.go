package pokemon

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"hintline/games"
	"hintline/games/internal/canvas"
	"hintline/games/text"
	"hintline/solvers/pokemon"
)

// tileIn returns the letter that shows a cell in some position.
func (t *trip) tileIn(at pokemon.Position, place pokemon.Cell) byte {
	isShut := func(g pokemon.Gate) bool { // one that the trip starts on was passed
		return slices.Contains(g.Cells, place) && !slices.Contains(g.Cells, t.entered) && !at.HasDone(g.Task)
	}
	switch first, now := tileAt(t.shown, place), at.Letter(place); {
	case first == pokemon.Wall, t.shown.Letter(place) == pokemon.Wall:
		return first
	case now != t.groundAt(place), first == barrier && !slices.ContainsFunc(t.shown.Gates, isShut):
		return now
	default:
		return pokemon.GroundOf(first)
	}
}

func (t *trip) newMap(view box, at pokemon.Position, key canvas.Key) floorMap {
	return newFloorMap(t.shown, view, func(c pokemon.Cell) byte { return t.tileIn(at, c) }, key)
}

// wholeView takes in the part of the floor that the trip is on.
func (t *trip) wholeView() box {
	if t.isTyped() {
		return wholeFloor(t.shown)
	}
	return viewOfPart(t.opening.Floor(), t.opening.At())
}

func viewOfPart(floor *pokemon.Floor, start pokemon.Cell) box {
	view := boxAround(start)
	for _, place := range floor.Part(start) {
		view = view.with(place)
	}
	return view.grown(1, 1, wholeFloor(floor))
}

// viewOf takes in some steps, and enough around them to tell where they are.
func (t *trip) viewOf(steps []pokemon.Step) box {
	const leastColumns, leastRows = 14, 9
	whole := t.wholeView()
	if len(steps) == 0 || whole.cellSide() >= 24 && whole.height() <= 16 {
		return whole
	}
	view := boxAround(steps[0].Before.At())
	for _, place := range t.goal.Crack {
		view = view.with(place)
	}
	for _, s := range steps {
		for _, c := range slices.Concat(s.Path, s.Removed) {
			view = view.with(c)
		}
		if s.Push != nil {
			view = view.with(s.Push.From).with(s.Push.To)
		}
	}
	return view.grown(max((leastRows-view.height()+1)/2, 1), max((leastColumns-view.width()+1)/2, 1), whole)
}

func draw(a answer) (games.Picture, error) {
	t, title, from := a.Puzzle, a.Title(), games.After(a.Puzzle, a.Job.Moves)
	if !a.Solved {
		return t.drawDeadEnd(title, from, a.Why.Marks)
	}
	p := pageOf(a)
	remark := text.Count(len(p.route), "move")
	if p.count > 1 {
		from, remark = p.stage[0].Before, fmt.Sprintf("stage %d of %d", p.index+1, p.count)
	}
	view, lines := t.viewOf(p.stage), groups(p.stage)
	m := t.newMap(view, from, t.routeKey(p, view, len(lines)))
	m.Title(title, remark)
	drawPath(m, p.stage, canvas.DeepBlue)
	drawShoves(m, p.stage)
	// A mark steps aside from a boulder that is drawn where the player will stand.
	beside := func(c pokemon.Cell) canvas.Point {
		if strings.IndexByte("PKZOo", from.Letter(c)) >= 0 {
			return m.centre(c).Add(-m.side*0.35, -m.side*0.35)
		}
		return m.centre(c)
	}
	if !p.isLast() {
		drawPause(m.Canvas, beside(p.stage[len(p.stage)-1].After.At()), min(m.markSize(), 8))
	} else if t.goal.To == nil && len(p.stage) > 0 {
		drawStar(m.Canvas, m.centre(p.stage[len(p.stage)-1].After.At()), m.markSize())
	}
	t.drawGoal(m)
	// Lines that begin on one cell share a badge.
	numbers := map[pokemon.Cell]string{}
	for i, line := range lines {
		if at := line[0].Before.At(); numbers[at] == "" {
			numbers[at] = strconv.Itoa(i + 1)
		} else {
			numbers[at] += "," + strconv.Itoa(i+1)
		}
	}
	for _, line := range lines[min(1, len(lines)):] {
		at := line[0].Before.At()
		m.Badge(beside(at), min(m.markSize(), 8), canvas.DeepBlue, canvas.White, numbers[at])
	}
	if len(lines) < 2 {
		clear(numbers)
	}
	m.drawPlayer(from.At(), numbers[from.At()])
	return m.Picture(fmt.Sprintf("The floor from %s to %s, with the route drawn on it. %s %s", view.first, view.last, t.aim(), t.caption(p)))
}

func (t *trip) routeKey(p page, view box, lines int) canvas.Key {
	key := canvas.Key{playerKey("start")}
	add := func(shown bool, label string, mark func(*canvas.Canvas, canvas.Point)) {
		if shown {
			key = append(key, canvas.KeyEntry{Label: label, Mark: mark})
		}
	}
	add(lines > 1, "line of arrows", func(c *canvas.Canvas, at canvas.Point) { c.Badge(at, 7, canvas.DeepBlue, canvas.White, "2") })
	add(!p.isLast(), "end of stage", func(c *canvas.Canvas, at canvas.Point) { drawPause(c, at, 7) })
	add(p.isLast() && t.goal.To == nil, "end", func(c *canvas.Canvas, at canvas.Point) { drawStar(c, at, 7) })
	if t.goal.To != nil && view.has(*t.goal.To) {
		key = append(key, t.goalKey()[0])
	}
	add(len(shovesIn(p.stage)) > 0, "push", func(c *canvas.Canvas, at canvas.Point) { c.Arrow(3, canvas.Vermilion, at.Add(-6, 0), at.Add(7, 0)) })
	add(slices.ContainsFunc(p.stage, func(s pokemon.Step) bool { return len(s.Removed) > 0 }), "breaks",
		func(c *canvas.Canvas, at canvas.Point) { c.Cross(at, 4, 2.5, canvas.Vermilion) })
	return key
}

func (t *trip) goalKey() canvas.Key {
	switch {
	case t.goal.To == nil:
		return nil
	case t.goal.Fall:
		return canvas.Key{{Label: "fall here", Mark: func(c *canvas.Canvas, at canvas.Point) { drawFall(c, at, 7) }}}
	}
	return canvas.Key{{Label: "finish", Mark: func(c *canvas.Canvas, at canvas.Point) { drawStar(c, at, 7) }}}
}

// drawGoal rings the cells that want a boulder, and marks the target.
func (t *trip) drawGoal(m floorMap) {
	for _, place := range t.goal.Boulders {
		if m.view.has(place) {
			m.Ring(m.centre(place), m.side*0.5, max(m.side*0.08, 1), canvas.Vermilion)
		}
	}
	switch {
	case t.goal.To == nil || !m.view.has(*t.goal.To):
	case t.goal.Fall:
		drawFall(m.Canvas, m.centre(*t.goal.To), m.markSize())
	default:
		drawStar(m.Canvas, m.centre(*t.goal.To), m.markSize())
	}
}

func drawStar(c *canvas.Canvas, centre canvas.Point, radius float64) {
	c.Disc(centre, radius*1.15, canvas.Background)
	c.Star(centre, radius*1.05, canvas.Yellow)
}

func drawPause(c *canvas.Canvas, centre canvas.Point, radius float64) {
	c.Disc(centre, radius, canvas.Background)
	c.Rect(centre.Add(-radius/2, -radius/2), radius, radius, canvas.Yellow)
}

func drawFall(c *canvas.Canvas, centre canvas.Point, radius float64) {
	c.Disc(centre, radius*1.15, canvas.Background)
	c.Arrow(radius*0.35, canvas.Yellow, centre.Add(0, -radius*0.6), centre.Add(0, radius*0.85))
}

// drawPath draws an arrow for each slide, and one for each straight walk.
func drawPath(m floorMap, steps []pokemon.Step, ink canvas.Color) {
	var strokes [][2]pokemon.Cell
	walking := false
	for _, s := range steps {
		for i := 1; i < len(s.Path); i++ {
			from, to := s.Path[i-1], s.Path[i]
			if last := len(strokes) - 1; last >= 0 && (i > 1 || walking && len(s.Path) == 2) && heading(strokes[last][0], from) == heading(from, to) {
				strokes[last][1] = to
			} else {
				strokes = append(strokes, [2]pokemon.Cell{from, to})
			}
		}
		walking = len(s.Path) == 2 || walking && len(s.Path) == 1
	}
	for _, stroke := range strokes {
		from, to := m.centre(stroke[0]), m.centre(stroke[1])
		// Each keeps to its right, so that the way back does not hide the way out.
		lane := from.Toward(to, m.side*0.14)
		dx, dy := from.Y-lane.Y, lane.X-from.X
		m.Arrow(min(2.5, m.side/8), ink, from.Add(dx, dy), to.Toward(from, m.side*0.1).Add(dx, dy))
	}
}

func heading(from, to pokemon.Cell) [2]int {
	return [2]int{min(max(to.Row-from.Row, -1), 1), min(max(to.Column-from.Column, -1), 1)}
}

// drawShoves draws the way of each boulder and block, and crosses out what breaks.
func drawShoves(m floorMap, steps []pokemon.Step) {
	width := min(4, m.side/6)
	for _, s := range shovesIn(steps) {
		var points []canvas.Point
		for _, c := range s.cells {
			points = append(points, m.centre(c))
		}
		if last := len(points) - 1; points[last] != points[last-1] {
			m.Line(width, canvas.Vermilion, points[:last]...)
			m.Arrow(width, canvas.Vermilion, points[last-1], points[last].Toward(points[last-1], -m.side*0.15))
		}
	}
	for _, s := range steps {
		for _, c := range s.Removed {
			m.Cross(m.centre(c), m.side*0.22, width*0.8, canvas.Vermilion)
		}
	}
}

func (t *trip) drawDeadEnd(title string, from pokemon.Position, resting []int32) (games.Picture, error) {
	key, view := slices.Concat(canvas.Key{playerKey("start")}, t.goalKey()), t.wholeView()
	if len(resting) > 0 {
		key = append(key, canvas.KeyEntry{Label: "you can stop here", Mark: func(c *canvas.Canvas, centre canvas.Point) { c.Disc(centre, 4, canvas.Blue) }})
	}
	if t.goal.To != nil {
		view = view.with(*t.goal.To)
	}
	m := t.newMap(view, from, key)
	m.Title(title, "no route")
	for _, c := range resting {
		if place := (pokemon.Cell{Row: int(c) / t.shown.Width(), Column: int(c) % t.shown.Width()}); view.has(place) {
			m.Disc(m.centre(place), m.side*0.22, canvas.Blue)
		}
	}
	t.drawGoal(m)
	m.drawPlayer(from.At(), "")
	return m.Picture("A floor with no route. " + t.aim() + " Dots mark where the player can stop without moving or cracking anything.")
}

// animate plays the whole route.
func animate(ctx context.Context, a answer) (games.Picture, error) {
	t, title, steps := a.Puzzle, a.Title(), routeOf(a)
	view := t.viewOf(steps)
	var animation canvas.Animation
	drawn := games.After(t, a.Job.Moves)
	backdrop := t.newMap(view, drawn, slices.Concat(canvas.Key{playerKey("you")}, t.goalKey()))
	show := func(s pokemon.Position, trail []pokemon.Step, remark string, shown time.Duration) {
		backdrop.eachCell(func(c pokemon.Cell) {
			if t.tileIn(s, c) != t.tileIn(drawn, c) {
				drawTile(backdrop.Canvas, backdrop.centre(c), backdrop.side, t.tileIn(s, c))
			}
		})
		frame := backdrop
		frame.Canvas, drawn = backdrop.Clone(), s
		frame.Title(title, remark)
		drawPath(frame, trail, canvas.DeepBlue)
		drawShoves(frame, trail)
		t.drawGoal(frame)
		frame.drawPlayer(s.At(), "")
		animation.Add(frame.Canvas, shown)
	}
	show(drawn, nil, "start", time.Second)

	// A frame is a move, or if those are too many, a run of one arrow or several.
	frames := slices.Collect(slices.Chunk(steps, 1))
	if room := canvas.MostFrames - 1; len(frames) > room {
		frames = nil
		for chunk := range slices.Chunk(runs(steps), (len(runs(steps))+room-1)/room) {
			frames = append(frames, slices.Concat(chunk...))
		}
	}
	done := 0
	for _, frame := range frames {
		if err := ctx.Err(); err != nil {
			return games.Picture{}, err
		}
		last, shown := frame[len(frame)-1], 250*time.Millisecond
		if done += len(frame); done == len(steps) {
			shown = 2 * time.Second
		} else if len(frame) > 1 || len(last.Path) != 2 {
			shown = 600 * time.Millisecond
		}
		show(last.After, frame, fmt.Sprintf("%s  %d of %d", last.Move, done, len(steps)), shown)
	}
	return animation.Picture(fmt.Sprintf("The route, in %s. %s", text.Count(len(steps), "move"), t.aim()))
}

// drawLandmarks shows a floor with its landmarks numbered as the menus number them, and the player unless here is nil.
func drawLandmarks(title string, floor *pokemon.Floor, here *pokemon.Cell) (games.Picture, error) {
	landmarks := landmarksOf(floor)
	view := viewOfPart(floor, floor.Trips[0].From)
	for _, l := range landmarks {
		if !view.has(l.At) && floor.Letter(l.At) != pokemon.Wall {
			part := viewOfPart(floor, l.At)
			view = view.with(part.first).with(part.last)
		}
	}
	key := canvas.Key{{Label: "landmark", Mark: func(c *canvas.Canvas, at canvas.Point) { c.Badge(at, 7, canvas.DeepBlue, canvas.White, "1") }}}
	if here != nil {
		view, key = viewOfPart(floor, *here), append(key, playerKey("you"))
	}
	m := newFloorMap(floor, view, func(c pokemon.Cell) byte { return tileAt(floor, c) }, key)
	m.Title(title, "")
	alt := "The floor, with its columns and rows labelled. Its landmarks:"
	for i, l := range landmarks {
		if view.has(l.At) {
			m.Badge(m.centre(l.At), m.markSize(), canvas.DeepBlue, canvas.White, strconv.Itoa(i+1))
			alt += fmt.Sprintf(" %d, %s at %s.", i+1, l.Name, l.At)
		}
	}
	if here != nil {
		m.drawPlayer(*here, "")
	}
	return m.Picture(alt)
}
