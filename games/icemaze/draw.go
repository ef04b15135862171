package icemaze

import (
	"context"
	"fmt"
	"strconv"

	"hintline/games"
	"hintline/games/internal/canvas"
	"hintline/games/internal/grid"
	"hintline/games/text"
	"hintline/solvers/icemaze"
)

var theme = grid.Theme{grid.Ice, grid.Wall, grid.Land, grid.Hole(canvas.Ice), grid.Boulder("B", canvas.Ice)}

// newMap draws the maze's cells. The key calls the player's mark by the given name.
func (m maze) newMap(player string, more ...canvas.KeyEntry) grid.Map {
	key := append(canvas.Key{grid.Player("").Key(player), grid.Finish.Key("finish")}, more...)
	return grid.New(theme, m.box(), func(c grid.Cell) byte { return icemaze.Letters[m.At(c)] }, key)
}

func draw(a answer) (games.Picture, error) {
	m := a.Puzzle.after(a.Job.Moves)
	if !a.Solved {
		floor := m.newMap("start", grid.RestingKey(a.Why.Marks)...)
		floor.Title(a.Title(), "no route")
		floor.DrawResting(a.Why.Marks, m.Width())
		floor.Put(grid.Player(""), m.Start)
		floor.Put(grid.Finish, m.Finish)
		return floor.Picture(fmt.Sprintf("A maze of %s with no route from %s to %s. Dots mark where the player can stop.", m.size(), m.Start, m.Finish))
	}
	var key canvas.Key
	moves := len(a.Best())
	if moves > 1 {
		key = append(key, grid.Number(strconv.Itoa(m.numberEvery(moves)+1)).Key("each move"))
	}
	floor := m.newMap("start", key...)
	floor.Title(a.Title(), text.Count(moves, "move"))
	m.drawNumberedRoute(floor, m.stops(a.Best()))
	floor.Put(grid.Finish, m.Finish)
	return floor.Picture(fmt.Sprintf("A maze of %s, with a route of %s from %s to %s.", m.size(), text.Count(moves, "numbered move"), m.Start, m.Finish))
}

// numberEvery returns how many moves apart the numbers stand: a large maze has room for a dozen.
func (m maze) numberEvery(moves int) int {
	if m.box().FitsPhone() {
		return 1
	}
	return moves/12 + 1
}

// drawNumberedRoute marks where each move begins, with the player as the first.
func (m maze) drawNumberedRoute(floor grid.Map, stops []grid.Cell) {
	drawSlides(floor, stops, canvas.DeepBlue)
	every := m.numberEvery(len(stops) - 1)
	for i := every; i < len(stops)-1; i += every {
		if m.At(stops[i]) == boulder {
			floor.Disc(floor.Centre(stops[i]), floor.MarkSize()+2.5, canvas.Brown)
		}
		floor.Put(grid.Number(strconv.Itoa(i+1)), stops[i])
	}
	floor.Put(grid.Player("1"), stops[0])
}

// drawSlides stops each arrow short of the mark that it points at.
func drawSlides(floor grid.Map, stops []grid.Cell, ink canvas.Color) {
	floor.DrawRoute(stops, ink, min(floor.MarkSize(), 0.6*floor.Side))
}

// animate slides the player along the route, which leaves its arrows behind.
func animate(ctx context.Context, a answer) (games.Picture, error) {
	m := a.Puzzle.after(a.Job.Moves)
	stops := m.stops(a.Best())
	return m.newMap("you").Animate(ctx, grid.Animation{
		Title: a.Title(), Start: m.Start, Moves: a.Best(),
		Alt:  fmt.Sprintf("The player slides from %s to %s in %s.", m.Start, m.Finish, text.Count(len(a.Best()), "move")),
		Path: func(move int) []grid.Cell { return stops[move : move+2] },
		Advance: func(floor grid.Map, first, end int) {
			if floor.IsOverview() {
				drawSlides(floor, []grid.Cell{stops[first], stops[end]}, canvas.DeepBlue)
				return
			}
			for _, c := range stops[first+1 : end+1] {
				if m.At(c) == boulder {
					floor.DrawTile(c, icemaze.Letters[land])
				}
			}
			drawSlides(floor, stops[first:end+1], canvas.DeepBlue)
		},
		Overlay: func(frame grid.Map, _, _ int) { frame.Put(grid.Finish, m.Finish) },
	})
}
