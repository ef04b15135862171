package megaman

import (
	"context"
	"fmt"

	"hintline/games"
	"hintline/games/text"
)

// Explain says what is wrong with each square within a jump of the farthest.
func (l level) Explain(ctx context.Context, job games.Job, answer games.Answer) (games.Explanation, error) {
	var why games.Explanation
	farthest := int(answer.Figures[farthestName]) - 1
	near, far := farthest+1, farthest+longestJump
	if l[near] == gap && l[far] == gap {
		why.Lines = []string{fmt.Sprintf("Squares %s and %s are both gaps, and a jump clears only one.", text.Number(near+1), text.Number(far+1))}
	} else {
		why.Lines = []string{l.obstacle(farthest, near), l.obstacle(farthest, far)}
	}
	if len(job.Moves) > 0 {
		reached, err := l.reach(ctx, state{}, job.Budget)
		if why.Unfinished = err != nil; err == nil && reached.farthest == l.goal() {
			why.Lines = append(why.Lines, "From the start there is a way across; your moves have left it.")
		}
	}
	return why, nil
}

// obstacle is about a square that is out of reach, so it is no fixed block.
func (l level) obstacle(from, square int) string {
	if l[square] == gap {
		return fmt.Sprintf("Square %s is a gap.", text.Number(square+1))
	}
	return fmt.Sprintf("Square %s appears every %d seconds, but never in the second after you can be on square %s.",
		text.Number(square+1), l[square]-'0'+1, text.Number(from+1))
}
