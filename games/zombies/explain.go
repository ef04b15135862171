package zombies

import (
	"context"
	"fmt"

	"hintline/games"
	"hintline/games/text"
	"hintline/solvers/zombies"
)

// maxPellets is how far the search for added pellets goes.
const maxPellets = 6

var tooManyPellets = fmt.Sprintf("Holding it would take more than %d added pellets a move.", maxPellets)

// isSmall reports whether trying every way to add pellets is quick.
func isSmall(l *zombies.Lawn) bool {
	width, height := l.Size()
	return height <= 8 && width <= 30 && len(l.Zombies()) <= 200
}

// explain names the zombies that get through, and marks the rows where the
// fewest added pellets would hold a small lawn.
func explain(ctx context.Context, a answer) (why games.Explanation, _ error) {
	why.Lines = []string{describeBreach(a.Details)}
	if !isSmall(a.Puzzle) {
		return why, nil
	}
	rows, found, err := zombies.FewestPellets(ctx, a.Puzzle, maxPellets, games.After(rules{a.Puzzle}, a.Job.Moves)...)
	switch why.Unfinished = err != nil; {
	case why.Unfinished:
	case !found:
		why.Lines = append(why.Lines, tooManyPellets)
	default:
		why.Lines = append(why.Lines, fmt.Sprintf("The fewest added pellets a move that hold it: %d (%s).", len(rows), describeRows(rows)))
		for _, row := range rows {
			why.Marks = append(why.Marks, int32(row))
		}
	}
	return why, nil
}

func describeBreach(outcome zombies.Outcome) string {
	through := outcome.Closest.Breaching()
	z := through[0]
	line := fmt.Sprintf("The zombie that entered row %d on move %s gets through with %s health left", z.Row, text.Number(z.Move), text.Number(z.Health))
	if len(through) > 1 {
		line += ", beside " + text.Count(len(through)-1, "other")
	}
	return line + "."
}

func describeRows(rows []int) string {
	var parts []string
	for row, count := range countByRow(rows) {
		if count > 0 {
			parts = append(parts, fmt.Sprintf("%d in row %d", count, row))
		}
	}
	return text.Join(parts, "and")
}

func countByRow(pellets []int) (counts [zombies.MaxSide]int) {
	for _, row := range pellets {
		counts[row]++
	}
	return counts
}
