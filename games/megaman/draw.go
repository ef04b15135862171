package megaman

import (
	"context"
	"fmt"
	"slices"
	"time"

	"hintline/games"
	"hintline/games/internal/canvas"
	"hintline/games/text"
	"hintline/solvers/megaman"
)

const overviewHeight = 110

// draw charts the run. If it does not fit, the chart shows how it begins, under an overview.
func draw(a answer) (games.Picture, error) {
	l, title := a.Puzzle, a.Title()
	if !a.Solved {
		return drawDeadEnd(l, title, a.Details.Farthest)
	}
	run, now := squaresOf(l, a.Job.Moves, a.Best()), len(a.Job.Moves)
	first, squares := around(l, run[now]+maxDrawnSquares/2-longestJump, maxDrawnSquares)
	h := newChart(l, first, squares, now, maxSeconds, 0)
	seconds := 0
	for now+seconds < len(run) && h.shows(run[now+seconds], now+seconds) {
		seconds++
	}
	whole, top := now+seconds == len(run), float64(canvas.TitleHeight)
	if !whole {
		top += overviewHeight
	}
	h = newChart(l, first, squares, now, seconds, top)
	key := chartKey(canvas.KeyEntry{Label: "you", Mark: drawStop})
	c := canvas.New(h.bottom() + key.Height())
	length := text.Count(len(a.Best()), "second")
	if now > 0 {
		length += " to go"
	}
	c.Title(title, length)
	if !whole {
		drawOverview(l, c, run, seconds-1)
	}
	h.draw(c)
	h.drawRun(c, run)
	c.Key(key)
	return c.Picture(fmt.Sprintf("A level of %s, charted against time, with a run across it of %s.", size(l).Label, length))
}

// drawOverview draws the whole run as the chart would, squeezed.
func drawOverview(l megaman.Level, c *canvas.Canvas, run []int, charted int) {
	const height, points = overviewHeight - 30, 300
	corner := canvas.Pt(chartLeft, canvas.TitleHeight+4)
	c.Rect(corner, chartWidth, height, canvas.Panel)
	at := func(second int) canvas.Point {
		return corner.Add(8+(chartWidth-16)*float64(run[second])/float64(l.Goal()), 8+(height-16)*float64(second)/float64(len(run)-1))
	}
	var line []canvas.Point
	for second := 0; second < len(run); second += len(run)/points + 1 {
		line = append(line, at(second))
	}
	c.Line(2, canvas.Orange, append(line, at(len(run)-1))...)
	drawGoal(c, at(len(run)-1))
	quiet := canvas.Style{Size: 11, Color: canvas.Gray, Align: canvas.Left}
	c.Text(canvas.Pt(canvas.Margin, corner.Y+8), quiet, "0s")
	end := text.Number(len(run)-1) + "s"
	c.Text(canvas.Pt(canvas.Margin, corner.Y+height-8), quiet.Fit(end, 47), end)
	quiet.Size = 12
	c.Text(corner.Add(0, height+14), quiet, fmt.Sprintf("Above: all %s. Below: the first %s.", size(l).Label, text.Count(charted, "move")))
}

func drawDeadEnd(l megaman.Level, title string, farthest int) (games.Picture, error) {
	first, squares := around(l, farthest, 14)
	h := newChart(l, first, squares, 0, 12, canvas.TitleHeight+20)
	cross := func(c *canvas.Canvas, centre canvas.Point) { c.Cross(centre, 4.5, 2.5, canvas.Vermilion) }
	key := chartKey(canvas.KeyEntry{Label: "farthest", Mark: drawStop}, canvas.KeyEntry{Label: "out of reach", Mark: cross})
	c := canvas.New(h.bottom() + key.Height())
	c.Title(title, "no way across")
	h.draw(c)
	edge := h.at(farthest, 0).X + h.side/2
	c.Dashes(2, canvas.Vermilion, canvas.Pt(edge, h.top), canvas.Pt(edge, h.bottom()))
	above := func(square int) canvas.Point { return canvas.Pt(h.at(square, 0).X, canvas.TitleHeight+12) }
	drawStop(c, above(farthest))
	cross(c, above(farthest+1))
	cross(c, above(farthest+2))
	c.Key(key)
	return c.Picture(fmt.Sprintf("The blocks around square %s, the farthest in reach, over 12 seconds.", text.Number(farthest+1)))
}

// animate shows the run from the side, as the game would. Of a long run it shows the start.
func animate(ctx context.Context, a answer) (games.Picture, error) {
	l, title := a.Puzzle, a.Title()
	run, now := squaresOf(l, a.Job.Moves, a.Best()), len(a.Job.Moves)
	left := len(run) - 1 - now
	shown := min(left, canvas.MostFrames-1)
	leaps := 2*shown < canvas.MostFrames
	var animation canvas.Animation
	first, _ := around(l, run[now], sceneSquares)
	for second := now; second <= now+shown; second++ {
		if err := ctx.Err(); err != nil {
			return games.Picture{}, err
		}
		caption, pause := fmt.Sprintf("%s of %ss", text.Number(second), text.Number(len(run)-1)), 600*time.Millisecond
		if second > now {
			caption = string(a.Best()[second-now-1]) + " · " + caption
		}
		if slices.Contains([]int{now, now + shown}, second) {
			pause = 1500 * time.Millisecond
		}
		// The view turns like a page, since scrolling would hide the jumps.
		if offset := run[second] - first; offset < 1 || offset > sceneSquares-3 {
			first, _ = around(l, run[second]+sceneSquares/2-3, sceneSquares)
		}
		if leaps && second > now && run[second] != run[second-1] {
			animation.Add(scene(l, title, caption, first, second, float64(run[second]+run[second-1])/2, 18), 150*time.Millisecond)
		}
		animation.Add(scene(l, title, caption, first, second, float64(run[second]), 0), pause)
	}
	return animation.Picture(fmt.Sprintf("The player jumps from block to block for %s of %s.", text.Count(shown, "second"), text.Number(left)))
}

const sceneSquares = 14

// scene draws the level in one second, with the player so high above a square, which may be a fraction.
func scene(l megaman.Level, title, caption string, first, second int, player, height float64) *canvas.Canvas {
	const ground = 116
	c := canvas.New(156)
	c.Title(title, caption)
	squares := min(len(l), sceneSquares)
	side := min(44, (canvas.Width-2*canvas.Margin)/float64(squares))
	x := func(square float64) float64 {
		return canvas.Width/2 + (square-float64(first)+0.5-float64(squares)/2)*side
	}
	for square := first; square < first+squares; square++ {
		centre, ink := canvas.Pt(x(float64(square)), ground), canvas.Gray
		switch kind := l[square]; {
		case l.Holds(square, second):
			drawBlock(c, centre, side-2, 22, kind)
			ink = canvas.Background
		case kind != megaman.Gap:
			c.RoundRect(centre.Add(1-side/2, -11), side-2, 22, 5, canvas.Panel)
		}
		if kind := l[square]; kind != megaman.Fixed && kind != megaman.Gap {
			c.Text(centre, canvas.Style{Size: 13, Color: ink, Bold: true}, string(kind))
		}
		number := text.Number(square + 1)
		c.Text(centre.Add(0, 22), canvas.Style{Size: 10, Color: canvas.Gray}.Fit(number, side), number)
		if square == l.Goal() {
			c.Star(centre, 8, canvas.Yellow)
		}
	}
	feet := canvas.Pt(x(player), ground-11-height)
	c.RoundRect(feet.Add(-7, -20), 14, 20, 5, canvas.Orange)
	c.Disc(feet.Add(0, -27), 7, canvas.Orange)
	return c
}
