package pokemon

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	"hintline/games"
	"hintline/games/internal/canvas"
	"hintline/games/internal/grid"
	"hintline/games/text"
	"hintline/solvers/pokemon"
)

func wholeFloor(floor *pokemon.Floor) grid.Box { return grid.Whole(floor.Width(), floor.Height()) }

// insideOf takes in all of a floor that a player can come to, and its walls.
func insideOf(floor *pokemon.Floor) grid.Box {
	view := grid.Around(floor.Landmarks[0].At)
	for c := range wholeFloor(floor).Cells() {
		if floor.Inside(c) {
			view = view.With(c)
		}
	}
	return view.Grown(1, 1, wholeFloor(floor))
}

// viewOfPart takes in the part of a floor that is joined to the player's cell.
func viewOfPart(at pokemon.Position) grid.Box {
	floor, view := at.Floor(), grid.Around(at.At())
	if floor.ID == "" {
		return wholeFloor(floor)
	}
	for _, c := range partOf(at) {
		view = view.With(c)
	}
	return view.Grown(1, 1, wholeFloor(floor))
}

// zoomsOf divides a floor that is too large for its labels to be read into parts that are not. Any other has none.
func zoomsOf(floor *pokemon.Floor) (parts []grid.Box) {
	const mostColumns, mostRows = 26, 34
	whole := insideOf(floor)
	across, down := (whole.Width()+mostColumns-1)/mostColumns, (whole.Height()+mostRows-1)/mostRows
	for i := range across * down {
		row, column := i/across, i%across
		part := grid.Box{
			First: whole.First.Add(row*whole.Height()/down, column*whole.Width()/across),
			Last:  whole.First.Add((row+1)*whole.Height()/down-1, (column+1)*whole.Width()/across-1),
		}
		if across*down > 1 && slices.ContainsFunc(slices.Collect(part.Cells()), floor.Inside) {
			parts = append(parts, part.Grown(1, 1, whole))
		}
	}
	return parts
}

// views returns what the picture of a stage takes in, and the whole that it is part of.
func (p plan) views(s stage) (view, whole grid.Box) {
	const leastColumns, leastRows, largeCell, largerCell, shortFloor = 15, 9, 17, 22, 18
	floor, goal := s.from.Floor(), s.from.Puzzle().Goal()
	if whole = wholeFloor(floor); floor.ID != "" {
		whole = insideOf(floor).With(s.from.At())
	}
	isClear := whole.CellSide() >= largeCell && s.count(pushes) == 0 || whole.CellSide() >= largerCell // pushes crowd a picture
	if isClear && whole.Height() <= shortFloor {
		return whole, whole
	}
	view = grid.Around(s.from.At())
	cells := slices.Clone(goal.Crack)
	if s.resets && len(s.steps) == 0 {
		cells = append(cells, *goal.To)
	}
	if len(s.steps) == 0 {
		cells = append(cells, surroundings(s.from)...)
	}
	for _, step := range s.steps {
		if cells = slices.Concat(cells, step.Path, step.Removed); step.Push != nil {
			cells = append(cells, step.Push.From, step.Push.To)
		}
	}
	for _, c := range cells {
		view = view.With(c)
	}
	// What an edge of the floor takes from one side goes to the other.
	view = view.Grown(1, 1, whole)
	for range leastColumns {
		view = view.Grown(min(max(leastRows-view.Height(), 0), 1), min(max(leastColumns-view.Width(), 0), 1), whole)
	}
	if 5*view.Width()*view.Height() > 3*whole.Width()*whole.Height() && whole.CellSide() >= 0.8*view.CellSide() && whole.Height() <= view.Height()+4 {
		return whole, whole
	}
	return view, whole
}

// surroundings lists the player's part of the floor or, if that is too large for a phone, what can be disturbed in it.
func surroundings(at pokemon.Position) []pokemon.Cell {
	if viewOfPart(at).FitsPhone() {
		return partOf(at)
	}
	return slices.DeleteFunc(partOf(at), func(c pokemon.Cell) bool { return !isOneOf(at.Letter(c), changeable) })
}

func pictureTitle(a answer, at pokemon.Position) string {
	if at.Floor().ID == "" {
		return a.Title()
	}
	return at.Floor().Place
}

func draw(a answer) (games.Picture, error) {
	p := a.Puzzle.plan(a)
	if asks := a.Puzzle.asks(a, p); asks || len(p.stages) == 0 {
		return drawStanding(a, p, asks)
	}
	s := p.stage()
	remark := text.Count(len(s.steps), "move")
	if len(p.stages) > 1 {
		remark = fmt.Sprintf("stage %d of %d", p.index+1, len(p.stages))
	}
	view, whole := p.views(s)
	lines := groups(s.steps)
	m := sceneAt(s.from).newMap(view, whole, p.routeKey(view, len(lines)))
	m.Title(pictureTitle(a, s.from), remark)
	drawPath(m, s.steps, canvas.DeepBlue)
	drawShoves(m, s.steps)
	// A mark steps aside from what is drawn where the player will stand.
	put := func(mark grid.Mark, c pokemon.Cell) {
		centre := m.Centre(c)
		if _, named := landmarkAt(s.from.Floor(), c); named || isOneOf(s.from.Letter(c), "PKZOoCB@") {
			centre = centre.Add(-m.Side*0.4, -m.Side*0.4)
		}
		mark(m.Canvas, centre, min(m.MarkSize(), 8))
	}
	if !s.resets {
		drawGoal(m, s.from)
	}
	if end, ok := p.frame(); ok {
		drawFrame(m.Canvas, m.Centre(end), max(m.Side*0.55, 7))
	}
	// Lines that begin on one cell share a badge.
	numbers := map[pokemon.Cell]string{}
	for i, line := range lines {
		if at := line[0].Before.At(); numbers[at] != "" {
			numbers[at] += "," + strconv.Itoa(i+1)
		} else if len(lines) > 1 {
			numbers[at] = strconv.Itoa(i + 1)
		}
	}
	for _, line := range lines {
		if at := line[0].Before.At(); at != s.from.At() {
			put(grid.Number(numbers[at]), at)
		}
	}
	for _, step := range s.steps {
		if hasNote(step) && p.place != nil {
			put(drawNote, step.Ended.At())
		}
	}
	m.Put(grid.Player(numbers[s.from.At()]), s.from.At())
	return m.Picture(fmt.Sprintf("The floor from %s to %s, with the route drawn on it from %s to %s. %s", view.First, view.Last, s.from.At(), s.end().At(), p.caption(p.index)))
}

// frame returns where the open stage ends, and false if the goal's own mark shows that.
func (p plan) frame() (pokemon.Cell, bool) {
	s := p.stage()
	goal := s.from.Puzzle().Goal()
	if s.resets && len(s.steps) == 0 {
		return *goal.To, true
	}
	return s.end().At(), !p.isLast() || goal.To == nil || goal.Floor != s.from.Floor().ID
}

func (p plan) routeKey(view grid.Box, lines int) canvas.Key {
	s, key := p.stage(), canvas.Key{grid.Player("").Key("start")}
	add := func(shown bool, label string, mark grid.Mark) {
		if shown {
			key = append(key, mark.Key(label))
		}
	}
	add(lines > 1, "line of arrows", grid.Number("2"))
	_, framed := p.frame()
	if add(framed, "end of stage", drawFrame); !s.resets {
		key = append(key, goalKey(s.from, view)...)
	}
	add(s.count(hasNote) > 0 && p.place != nil, "note", drawNote)
	add(len(shovesIn(s.steps)) > 0, "push", func(c *canvas.Canvas, at canvas.Point, r float64) {
		c.Arrow(3, canvas.Vermilion, at.Add(-r, 0), at.Add(r, 0))
	})
	add(s.count(func(s pokemon.Step) bool { return len(s.Removed) > 0 }) > 0, "cleared",
		func(c *canvas.Canvas, at canvas.Point, _ float64) { c.Cross(at, 4, 2.5, canvas.Vermilion) })
	return key
}

// goalMark returns the mark of a position's goal, and false if that is not on its floor.
func goalMark(at pokemon.Position) (mark grid.Mark, label string, c pokemon.Cell, ok bool) {
	switch goal := at.Puzzle().Goal(); {
	case goal.To == nil || goal.Floor != at.Floor().ID:
		return nil, "", c, false
	case goal.Fall:
		return drawFall, "fall here", *goal.To, true
	default:
		return grid.Finish, "goal", *goal.To, true
	}
}

func goalKey(at pokemon.Position, view grid.Box) canvas.Key {
	if mark, label, c, ok := goalMark(at); ok && view.Has(c) {
		return canvas.Key{mark.Key(label)}
	}
	return nil
}

// drawGoal rings the cells that want a boulder, and marks the target.
func drawGoal(m grid.Map, at pokemon.Position) {
	for _, c := range at.Puzzle().Goal().Boulders {
		if m.View.Has(c) {
			m.Ring(m.Centre(c), m.Side*0.5, max(m.Side*0.08, 1), canvas.Vermilion)
		}
	}
	if mark, _, c, ok := goalMark(at); ok {
		m.Put(mark, c)
	}
}

// drawFrame leaves what is on its cell in sight.
func drawFrame(c *canvas.Canvas, centre canvas.Point, radius float64) {
	p, square := grid.Pen{Canvas: c, Centre: centre, Half: radius}, []float64{-1, -1, 1, -1, 1, 1, -1, 1, -1, -1}
	p.Stroke(4.5/radius, canvas.Background, square...)
	p.Stroke(2.5/radius, canvas.Yellow, square...)
}

func drawNote(c *canvas.Canvas, centre canvas.Point, radius float64) {
	c.Badge(centre, radius, canvas.Vermilion, canvas.White, "!")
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
			if last := len(stops) - 1; last > 0 && (i > 1 || walking && len(s.Path) == 2) && direction(stops[last-1], from) == direction(from, to) {
				stops = stops[:last]
			}
			stops = append(stops, to)
		}
		walking = len(s.Path) == 2 || walking && len(s.Path) == 1
	}
	m.DrawRoute(stops, ink, m.Side*0.1)
}

func direction(from, to pokemon.Cell) [2]int {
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

// drawStanding shows where the player stands, under a question or where there is no route.
func drawStanding(a answer, p plan, asks bool) (games.Picture, error) {
	if j, ok := a.Puzzle.(*journey); ok && asks && j.guide.Seen != nil {
		return j.drawSeen(a.Details.OnRoute)
	}
	at, resting, remark := games.After(a.Puzzle, a.Job.Moves), a.Why.Marks, "no route"
	alt := "The floor, with the player at " + at.At().String() + "."
	if asks {
		resting, remark = nil, ""
	} else {
		alt += " There is no route. Dots mark where the player can stop without moving or cracking anything."
	}
	view, whole := p.views(stage{from: at})
	if _, _, goal, ok := goalMark(at); ok && !asks {
		view, whole = view.With(goal), whole.With(goal)
	}
	m := sceneAt(at).newMap(view, whole, slices.Concat(canvas.Key{grid.Player("").Key("you")}, goalKey(at, view), grid.RestingKey(resting)))
	m.Title(pictureTitle(a, at), remark)
	m.DrawResting(resting, at.Floor().Width())
	drawGoal(m, at)
	m.Put(grid.Player(""), at.At())
	return m.Picture(alt)
}

// animate plays the route from coming to the open stage's floor until leaving it.
func animate(ctx context.Context, a answer) (games.Picture, error) {
	p := a.Puzzle.plan(a)
	s := p.visit(p.index)
	view, whole := p.views(s)
	m := sceneAt(s.from).newMap(view, whole, slices.Concat(canvas.Key{grid.Player("").Key("you")}, goalKey(s.from, view)))
	return m.Animate(ctx, grid.Animation{
		Title: pictureTitle(a, s.from), Start: s.from.At(), Moves: games.SolutionOf(movesIn(s.steps)),
		Alt:  fmt.Sprintf("The route, in %s. %s.", text.Count(len(s.steps), "move"), a.Puzzle.question()),
		Path: func(move int) []pokemon.Cell { return s.steps[move].Path },
		Advance: func(backdrop grid.Map, first, end int) {
			before, now := sceneAt(s.steps[first].Before), sceneAt(s.steps[end-1].Ended)
			for c := range backdrop.View.Cells() {
				if tile := now.tile(c); tile != before.tile(c) || len(now.floor.Turnstiles) > 0 {
					backdrop.DrawTile(c, tile)
				}
			}
			now.drawEdges(backdrop)
		},
		Overlay: func(frame grid.Map, first, end int) {
			drawPath(frame, s.steps[first:end], canvas.DeepBlue)
			drawShoves(frame, s.steps[first:end])
			drawGoal(frame, s.from)
		},
	})
}

// drawLandmarks shows a floor, or one of its zooms, with some landmarks numbered as a menu numbers them.
func drawLandmarks(floor *pokemon.Floor, landmarks []pokemon.Landmark, zoom int) (games.Picture, error) {
	whole := insideOf(floor)
	view := whole
	if zooms := zoomsOf(floor); zoom > 0 && zoom <= len(zooms) {
		view = zooms[zoom-1]
	}
	m := newScene(floor).newMap(view, whole, canvas.Key{grid.Number("1").Key("landmark")})
	m.Title(floor.Place, "")
	var places []string
	for i, l := range landmarks {
		if view.Has(l.At) {
			grid.Number(strconv.Itoa(i+1))(m.Canvas, m.Centre(l.At).Add(m.Side*0.3, -m.Side*0.3), min(m.MarkSize(), 8))
			places = append(places, fmt.Sprintf("%d at %s", i+1, l.At))
		}
	}
	return m.Picture(canvas.WithDetails("The floor, with its columns and rows labelled.", "Landmarks", places))
}
