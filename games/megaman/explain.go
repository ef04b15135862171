package megaman

import (
	"context"
	"fmt"

	"hintline/games"
	"hintline/games/text"
	"hintline/solvers/megaman"
)

// explain says what is wrong with each square within a jump of the farthest.
func explain(ctx context.Context, a answer) (why games.Explanation, _ error) {
	l, farthest := a.Puzzle, a.Details.Farthest
	near, far := farthest+1, farthest+longestJump
	if l[near] == megaman.Gap && l[far] == megaman.Gap {
		why.Lines = []string{fmt.Sprintf("Squares %s and %s are both gaps, and a jump clears only one.", text.Number(near+1), text.Number(far+1))}
	} else {
		why.Lines = []string{obstacle(l, farthest, near), obstacle(l, farthest, far)}
	}
	if len(a.Job.Moves) > 0 {
		run, err := megaman.Solve(ctx, l)
		if why.Unfinished = err != nil; run.Across {
			why.Lines = append(why.Lines, "From the start there is a way across; your moves have left it.")
		}
	}
	return why, nil
}

// obstacle says why a square cannot be reached. Such a square is never a fixed block.
func obstacle(l megaman.Level, from, square int) string {
	if l[square] == megaman.Gap {
		return fmt.Sprintf("Square %s is a gap.", text.Number(square+1))
	}
	return fmt.Sprintf("Square %s appears every %d seconds, but never in the second after you can be on square %s.",
		text.Number(square+1), l[square]-'0'+1, text.Number(from+1))
}
