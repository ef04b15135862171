package grid

import (
	"context"
	"fmt"
	"time"

	"hintline/games"
	"hintline/games/internal/canvas"
)

// An Animation is a route to be played on a map. A frame shows the moves from first up to end.
type Animation struct {
	Title, Alt string
	Start      Cell
	Moves      []games.Move

	// Path returns the cells of a move, from where it begins. A straight move needs only its two ends.
	Path func(move int) []Cell

	// Advance draws what the moves leave behind for good.
	Advance func(backdrop Map, first, end int)

	// Overlay draws what lasts only for one frame, beneath the player.
	Overlay func(frame Map, first, end int)
}

// Animate plays a route as a GIF, and uses up the map.
func (m Map) Animate(ctx context.Context, a Animation) (games.Picture, error) {
	const room = canvas.MostFrames - 1
	var film canvas.Animation
	show := func(player canvas.Point, first, end int, remark string, shown time.Duration) {
		frame := m
		frame.Canvas = m.Clone()
		frame.Title(a.Title, remark)
		a.Overlay(frame, first, end)
		Player("")(frame.Canvas, player, m.MarkSize())
		film.Add(frame.Canvas, shown)
	}
	show(m.Centre(a.Start), 0, 0, "start", time.Second)

	first, glides := 0, min(room/max(len(a.Moves), 1), 4)
	for _, end := range frameEnds(a.Moves, room) {
		if err := ctx.Err(); err != nil {
			return games.Picture{}, err
		}
		path, remark := a.Path(end-1), fmt.Sprintf("%s  %d of %d", a.Moves[end-1], end, len(a.Moves))
		last, shown := m.Centre(path[len(path)-1]), 600*time.Millisecond
		isSlide := len(path) > 2 || m.Centre(path[0]).Distance(last) > 1.5*m.Side
		for i := 1; i < glides && isSlide; i++ {
			show(m.along(path, float64(i)/float64(glides)), first, first, remark, 60*time.Millisecond)
		}
		switch {
		case end == len(a.Moves):
			shown = 2 * time.Second
		case end-first == 1 && !isSlide, m.IsOverview():
			shown = 250 * time.Millisecond
		}
		a.Advance(m, first, end)
		show(last, first, end, remark, shown)
		first = end
	}
	return film.Picture(a.Alt)
}

// frameEnds gives each move a frame, or if those are too many, each run of one arrow or several runs.
func frameEnds(moves []games.Move, room int) (ends []int) {
	longest := len(moves) / (room/2 + 1) // a longer run is split, so that half the room is used
	for first, end := 0, 1; end <= len(moves); end++ {
		if end == len(moves) || moves[end] != moves[first] || end-first >= longest {
			ends, first = append(ends, end), end
		}
	}
	frames := min(len(ends), room)
	for i := range frames {
		ends[i] = ends[(i+1)*len(ends)/frames-1]
	}
	return ends[:frames]
}

// along returns the point at a share of the way, below 1, along a path.
func (m Map) along(path []Cell, share float64) canvas.Point {
	steps := share * float64(len(path)-1)
	from, to := m.Centre(path[int(steps)]), m.Centre(path[int(steps)+1])
	return from.Toward(to, from.Distance(to)*(steps-float64(int(steps))))
}
