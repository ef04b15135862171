package icemaze

import (
	"context"
	"fmt"

	"hintline/games"
	"hintline/games/text"
	"hintline/solvers/icemaze"
)

// explain marks the cells where the player can come to rest, by their numbers
// row by row, and finds the fewest breaks that would open a route.
func explain(ctx context.Context, a answer) (why games.Explanation, _ error) {
	m := a.Puzzle.after(a.Job.Moves)
	resting, err := icemaze.RestingCells(ctx, m.Maze)
	if why.Unfinished = err != nil; why.Unfinished {
		return why, nil
	}
	for c := range resting {
		why.Marks = append(why.Marks, int32(c.Row*m.Width()+c.Column))
	}
	why.Lines = []string{fmt.Sprintf("You can come to rest on %s, but not on %s.", text.Count(len(why.Marks), "cell"), m.Finish)}
	if a.Puzzle.Count(boulder) == 0 {
		return why, nil
	}
	switch breaks, found, err := icemaze.FewestBreaks(ctx, m.Maze); {
	case err != nil:
		why.Unfinished = true
	case found:
		spent := a.Puzzle.Breaks - m.Breaks
		why.Lines = append(why.Lines, "With "+text.Count(spent+breaks, "break")+" there would be a route, and no fewer would do.")
	case m.Count(boulder) > icemaze.MaxBreaks:
		why.Lines = append(why.Lines, "Not even "+text.Count(icemaze.MaxBreaks, "break")+" would open a route.")
	default:
		why.Lines = append(why.Lines, "No number of breaks would open a route.")
	}
	return why, nil
}
