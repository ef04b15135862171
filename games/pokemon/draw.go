package pokemon

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hintline/games"
	"hintline/games/internal/canvas"
	"hintline/games/internal/grid"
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

func (t *trip) newMap(view grid.Box, at pokemon.Position, key canvas.Key) grid.Map {
	return newFloorMap(t.shown, view, func(c pokemon.Cell) byte { return t.tileIn(at, c) }, key)
}

// wholeView takes in the part of the floor that the trip is on.
func (t *trip) wholeView() grid.Box {
	if t.isTyped() {
		return wholeFloor(t.shown)
	}
	return viewOfPart(t.opening.Floor(), t.opening.At())
}

func viewOfPart(floor *pokemon.Floor, start pokemon.Cell) grid.Box {
	view := grid.Around(start)
	for _, place := range floor.Part(start) {
		view = view.With(place)
	}
	return view.Grown(1, 1, wholeFloor(floor))
}

// viewOf takes in some steps, and enough around them to tell where they are.
func (t *trip) viewOf(steps []pokemon.Step) grid.Box {
	const leastColumns, leastRows = 14, 9
	whole := t.wholeView()
	if len(steps) == 0 || whole.CellSide() >= 24 && whole.Height() <= 16 {
		return whole
	}
	view := grid.Around(steps[0].Before.At())
	for _, place := range t.goal.Crack {
		view = view.With(place)
	}
	for _, s := range steps {
		for _, c := range slices.Concat(s.Path, s.Removed) {
			view = view.With(c)
		}
		if s.Push != nil {
			view = view.With(s.Push.From).With(s.Push.To)
		}
	}
	return view.Grown(max((leastRows-view.Height()+1)/2, 1), max((leastColumns-view.Width()+1)/2, 1), whole)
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
			return m.Centre(c).Add(-m.Side*0.35, -m.Side*0.35)
		}
		return m.Centre(c)
	}
	if !p.isLast() {
		drawPause(m.Canvas, beside(p.stage[len(p.stage)-1].After.At()), min(m.MarkSize(), 8))
	} else if t.goal.To == nil && len(p.stage) > 0 {
		m.Put(grid.Finish, p.stage[len(p.stage)-1].After.At())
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
		grid.Number(numbers[at])(m.Canvas, beside(at), min(m.MarkSize(), 8))
	}
	if len(lines) < 2 {
		clear(numbers)
	}
	m.Put(grid.Player(numbers[from.At()]), from.At())
	return m.Picture(fmt.Sprintf("The floor from %s to %s, with the route drawn on it. %s %s", view.First, view.Last, t.aim(), t.caption(p)))
}

func (t *trip) routeKey(p page, view grid.Box, lines int) canvas.Key {
	key := canvas.Key{grid.Player("").Key("start")}
	add := func(shown bool, label string, mark grid.Mark) {
		if shown {
			key = append(key, mark.Key(label))
		}
	}
	add(lines > 1, "line of arrows", grid.Number("2"))
	add(!p.isLast(), "end of stage", drawPause)
	add(p.isLast() && t.goal.To == nil, "end", grid.Finish)
	if t.goal.To != nil && view.Has(*t.goal.To) {
		key = append(key, t.goalKey()...)
	}
	add(len(shovesIn(p.stage)) > 0, "push", func(c *canvas.Canvas, at canvas.Point, r float64) {
		c.Arrow(3, canvas.Vermilion, at.Add(-r, 0), at.Add(r, 0))
	})
	add(slices.ContainsFunc(p.stage, func(s pokemon.Step) bool { return len(s.Removed) > 0 }), "breaks",
		func(c *canvas.Canvas, at canvas.Point, _ float64) { c.Cross(at, 4, 2.5, canvas.Vermilion) })
	return key
}

func (t *trip) goalKey() canvas.Key {
	switch {
	case t.goal.To == nil:
		return nil
	case t.goal.Fall:
		return canvas.Key{grid.Mark(drawFall).Key("fall here")}
	}
	return canvas.Key{grid.Finish.Key("finish")}
}

// drawGoal rings the cells that want a boulder, and marks the target.
func (t *trip) drawGoal(m grid.Map) {
	for _, place := range t.goal.Boulders {
		if m.View.Has(place) {
			m.Ring(m.Centre(place), m.Side*0.5, max(m.Side*0.08, 1), canvas.Vermilion)
		}
	}
	switch {
	case t.goal.To == nil:
	case t.goal.Fall:
		m.Put(drawFall, *t.goal.To)
	default:
		m.Put(grid.Finish, *t.goal.To)
	}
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
func drawPath(m grid.Map, steps []pokemon.Step, ink canvas.Color) {
	if len(steps) == 0 {
		return
	}
	stops, walking := []pokemon.Cell{steps[0].Before.At()}, false
	for _, s := range steps {
		for i := 1; i < len(s.Path); i++ {
			from, to := s.Path[i-1], s.Path[i]
			if last := len(stops) - 1; last > 0 && (i > 1 || walking && len(s.Path) == 2) && heading(stops[last-1], from) == heading(from, to) {
				stops = stops[:last]
			}
			stops = append(stops, to)
		}
		walking = len(s.Path) == 2 || walking && len(s.Path) == 1
	}
	m.DrawRoute(stops, ink, m.Side*0.1)
}

func heading(from, to pokemon.Cell) [2]int {
	return [2]int{min(max(to.Row-from.Row, -1), 1), min(max(to.Column-from.Column, -1), 1)}
}

// drawShoves draws the way of each boulder and block, and crosses out what breaks.
func drawShoves(m grid.Map, steps []pokemon.Step) {
	width := min(4, m.Side/6)
	for _, s := range shovesIn(steps) {
		var points []canvas.Point
		for _, c := range s.cells {
			points = append(points, m.Centre(c))
		}
		if last := len(points) - 1; points[last] != points[last-1] {
			m.Line(width, canvas.Vermilion, points[:last]...)
			m.Arrow(width, canvas.Vermilion, points[last-1], points[last].Toward(points[last-1], -m.Side*0.15))
		}
	}
	for _, s := range steps {
		for _, c := range s.Removed {
			m.Cross(m.Centre(c), m.Side*0.22, width*0.8, canvas.Vermilion)
		}
	}
}

func (t *trip) drawDeadEnd(title string, from pokemon.Position, resting []int32) (games.Picture, error) {
	key, view := slices.Concat(canvas.Key{grid.Player("").Key("start")}, t.goalKey(), grid.RestingKey(resting)), t.wholeView()
	if t.goal.To != nil {
		view = view.With(*t.goal.To)
	}
	m := t.newMap(view, from, key)
	m.Title(title, "no route")
	m.DrawResting(resting, t.shown.Width())
	t.drawGoal(m)
	m.Put(grid.Player(""), from.At())
	return m.Picture("A floor with no route. " + t.aim() + " Dots mark where the player can stop without moving or cracking anything.")
}

// animate plays the whole route.
func animate(ctx context.Context, a answer) (games.Picture, error) {
	t, steps, from := a.Puzzle, routeOf(a), games.After(a.Puzzle, a.Job.Moves)
	m := t.newMap(t.viewOf(steps), from, slices.Concat(canvas.Key{grid.Player("").Key("you")}, t.goalKey()))
	return m.Animate(ctx, grid.Animation{
		Title: a.Title(), Start: from.At(), Moves: a.Best(),
		Alt:  fmt.Sprintf("The route, in %s. %s", text.Count(len(steps), "move"), t.aim()),
		Path: func(move int) []pokemon.Cell { return steps[move].Path },
		Advance: func(backdrop grid.Map, first, end int) {
			for c := range backdrop.View.Cells() {
				if now := t.tileIn(steps[end-1].After, c); now != t.tileIn(steps[first].Before, c) {
					backdrop.DrawTile(c, now)
				}
			}
		},
		Overlay: func(frame grid.Map, first, end int) {
			drawPath(frame, steps[first:end], canvas.DeepBlue)
			drawShoves(frame, steps[first:end])
			t.drawGoal(frame)
		},
	})
}

// drawLandmarks shows a floor with its landmarks numbered as the menus number them, and the player unless here is nil.
func drawLandmarks(title string, floor *pokemon.Floor, here *pokemon.Cell) (games.Picture, error) {
	landmarks := landmarksOf(floor)
	view := viewOfPart(floor, floor.Trips[0].From)
	for _, l := range landmarks {
		if !view.Has(l.At) && floor.Letter(l.At) != pokemon.Wall {
			part := viewOfPart(floor, l.At)
			view = view.With(part.First).With(part.Last)
		}
	}
	key := canvas.Key{grid.Number("1").Key("landmark")}
	if here != nil {
		view, key = viewOfPart(floor, *here), append(key, grid.Player("").Key("you"))
	}
	m := newFloorMap(floor, view, func(c pokemon.Cell) byte { return tileAt(floor, c) }, key)
	m.Title(title, "")
	alt := "The floor, with its columns and rows labelled. Its landmarks:"
	for i, l := range landmarks {
		if view.Has(l.At) {
			m.Put(grid.Number(strconv.Itoa(i+1)), l.At)
			alt += fmt.Sprintf(" %d, %s at %s.", i+1, l.Name, l.At)
		}
	}
	if here != nil {
		m.Put(grid.Player(""), *here)
	}
	return m.Picture(alt)
}
