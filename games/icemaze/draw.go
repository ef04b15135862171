package icemaze

import (
	"context"
	"fmt"
	"strconv"
	"time"

	"hintline/games"
	"hintline/games/internal/canvas"
	"hintline/games/internal/grid"
	"hintline/games/text"
)

func draw(a answer) (games.Picture, error) {
	m, title := a.Puzzle.after(a.Job.Moves), a.Title()
	if !a.Solved {
		return m.drawDeadEnd(title, a.Why.Marks)
	}
	stops := m.stops(a.Best())
	slides, key := len(stops)-1, canvas.Key{playerKey("start"), finishKey}
	if slides > 1 {
		key = append(key, canvas.KeyEntry{Label: "each move", Mark: func(c *canvas.Canvas, centre canvas.Point) {
			c.Badge(centre, 7, canvas.DeepBlue, canvas.White, strconv.Itoa(numberEvery(m, slides)+1))
		}})
	}
	f := newFloor(m, key)
	f.Title(title, text.Count(slides, "move"))
	f.drawNumberedRoute(stops)
	drawFinish(f.Canvas, f.centre(m.Finish), f.markSize())
	return f.Picture(fmt.Sprintf("A maze of %s, with a route of %s from %s to %s.",
		m.size(), text.Count(slides, "numbered move"), m.Start, m.Finish))
}

// numberEvery returns how many slides apart the numbers stand: an overview has room for a dozen.
func numberEvery(g maze, slides int) int {
	if cellSide(g) < smallestShape {
		return slides/12 + 1
	}
	return 1
}

// drawNumberedRoute marks where each slide begins, with the player as the first.
func (f floor) drawNumberedRoute(stops []grid.Cell) {
	f.drawRoute(stops, canvas.DeepBlue)
	slides := len(stops) - 1
	every := numberEvery(f.maze, slides)
	for i := every; i < slides; i += every {
		if f.maze.At(stops[i]) == boulder {
			f.Disc(f.centre(stops[i]), f.markSize()+2.5, canvas.Brown)
		}
		f.Badge(f.centre(stops[i]), f.markSize(), canvas.DeepBlue, canvas.White, strconv.Itoa(i+1))
	}
	drawPlayer(f.Canvas, f.centre(stops[0]), f.markSize(), "1")
}

// drawRoute draws each slide as an arrow, or on an overview the route as a line.
func (f floor) drawRoute(stops []grid.Cell, ink canvas.Color) {
	if f.side < smallestShape {
		const mostPoints = 1500
		var points []canvas.Point
		for i := 0; i < len(stops); i += len(stops)/mostPoints + 1 {
			points = append(points, f.centre(stops[i]))
		}
		f.Line(2, ink, append(points, f.centre(stops[len(stops)-1]))...)
		return
	}
	for i := 1; i < len(stops); i++ {
		from, to := f.centre(stops[i-1]), f.centre(stops[i])
		// Each keeps to its right, so that a slide back does not hide the slide out.
		lane := from.Toward(to, f.side*0.12)
		dx, dy := from.Y-lane.Y, lane.X-from.X
		f.Arrow(min(3, f.side/8), ink, from.Add(dx, dy), to.Toward(from, f.markSize()).Add(dx, dy))
	}
}

func (m maze) drawDeadEnd(title string, resting []int32) (games.Picture, error) {
	key := canvas.Key{playerKey("start"), finishKey}
	if len(resting) > 0 {
		key = append(key, canvas.KeyEntry{Label: "you can stop here", Mark: func(c *canvas.Canvas, centre canvas.Point) { c.Disc(centre, 4, canvas.Blue) }})
	}
	f := newFloor(m, key)
	f.Title(title, "no route")
	for _, number := range resting {
		cell := grid.Cell{Row: int(number) / m.Width(), Column: int(number) % m.Width()}
		if side := max(f.side, 1); side < smallestShape {
			f.Rect(f.centre(cell).Add(-side/2, -side/2), side, side, canvas.Blue)
		} else {
			f.Disc(f.centre(cell), side*0.22, canvas.Blue)
		}
	}
	drawPlayer(f.Canvas, f.centre(m.Start), f.markSize(), "")
	drawFinish(f.Canvas, f.centre(m.Finish), f.markSize())
	return f.Picture(fmt.Sprintf("A maze of %s with no route from %s to %s. Dots mark where the player can stop.",
		m.size(), m.Start, m.Finish))
}

// animate slides the player along the route. A long route takes several moves a frame.
func animate(ctx context.Context, solved answer) (games.Picture, error) {
	m, title, route := solved.Puzzle.after(solved.Job.Moves), solved.Title(), solved.Best()
	stops := m.stops(route)
	trail := newFloor(m, canvas.Key{playerKey("you"), finishKey})
	var animation canvas.Animation
	show := func(at canvas.Point, remark string, shown time.Duration) {
		frame := trail.Clone()
		frame.Title(title, remark)
		drawFinish(frame, trail.centre(m.Finish), trail.markSize())
		drawPlayer(frame, at, trail.markSize(), "")
		animation.Add(frame, shown)
	}
	const room = canvas.MostFrames - 2
	stride, glides := (len(route)+room-1)/room, min(room/max(len(route), 1), 4)
	show(trail.centre(m.Start), "start", time.Second)
	for done := 0; done < len(route); done += stride {
		if err := ctx.Err(); err != nil {
			return games.Picture{}, err
		}
		next := min(done+stride, len(route))
		a, b := trail.centre(stops[done]), trail.centre(stops[next])
		remark := fmt.Sprintf("%s  %d of %d", route[next-1], next, len(route))
		for i := 1; i < glides; i++ {
			show(a.Toward(b, a.Distance(b)*float64(i)/float64(glides)), remark, 60*time.Millisecond)
		}
		for _, cell := range stops[done+1 : next+1] {
			if m.At(cell) == boulder && trail.side >= smallestShape {
				drawTile(trail.Canvas, trail.centre(cell), trail.side, land)
			}
		}
		if trail.side < smallestShape {
			trail.Line(2, canvas.DeepBlue, a, b)
		} else {
			trail.drawRoute(stops[done:next+1], canvas.DeepBlue)
		}
		show(b, remark, max(600*time.Millisecond/time.Duration(stride), 100*time.Millisecond))
	}
	show(trail.centre(m.Finish), text.Count(len(route), "move"), 2*time.Second)
	return animation.Picture(fmt.Sprintf("The player slides from %s to %s in %s.", m.Start, m.Finish, text.Count(len(route), "move")))
}
