package solvers

import (
	"context"
	"errors"
	"math/bits"
	"slices"
)

// leastLikeness is the share of two texts that they must have in common for
// their puzzles to be nearly alike. docs/architecture.md gives the rates that it leads to.
const leastLikeness = 0.82

// GivesAway reports whether answering a request would give away a secret puzzle,
// such as today's daily: it has the same [Request.Identity], or it is nearly
// alike and a solution of it would win the secret at par. It solves nothing
// unless the two are nearly alike.
func (r *Runner) GivesAway(ctx context.Context, req, secret Request) (bool, error) {
	if req.Game.Name != secret.Game.Name {
		return false, nil
	}
	asked, kept := req.identityText(), secret.identityText()
	if asked == kept || !nearlyAlike(asked, kept) {
		return asked == kept, nil
	}
	solutions, err := r.solutionsShown(ctx, req)
	if err != nil {
		return false, err
	}
	return run(ctx, r, secret, func(ctx context.Context, playable Playable, job Job) (bool, error) {
		job.Moves, job.Keep = nil, 1
		start, err := playable.Assess(ctx, job)
		for i := 0; i < len(solutions) && err == nil; i++ {
			refund := job.Budget.Scope()
			job.Moves = slices.Concat(req.Job.Moves, solutions[i])
			var end Position
			if end, err = playable.Assess(ctx, job); errors.As(err, new(*InputError)) {
				err = nil // the moves are not even legal there
			} else if end.Status == Won && end.Score == start.BestScore {
				return true, nil
			}
			refund()
		}
		return false, err
	})
}

// solutionsShown is an answer's solutions, or where it has none, as a lawn's has not, the best way to win in play.
func (r *Runner) solutionsShown(ctx context.Context, req Request) ([]Solution, error) {
	result, err := r.Solve(ctx, req)
	if _, playable := req.Puzzle.(Playable); err != nil || len(result.Answer.Solutions) > 0 || !playable {
		return result.Answer.Solutions, err
	}
	position, err := r.Assess(ctx, req)
	return []Solution{position.Best}, err
}

// nearlyAlike measures by the longest common subsequence. A secret is small
// enough to be played, and a text much longer is ruled out by its length.
func nearlyAlike(a, b string) bool {
	enough := func(common int) bool { return 2*float64(common) >= leastLikeness*float64(len(a)+len(b)) }
	return enough(min(len(a), len(b))) && enough(commonLength(a, b))
}

// commonLength is the usual table's last row, 64 columns to a word: a bit is 0 where the row steps up.
func commonLength(a, b string) (length int) {
	row := slices.Repeat([]uint64{^uint64(0)}, len(a)/64+1)
	places := make([]uint64, 256*len(row)) // where in a each byte stands
	for i := range len(a) {
		places[int(a[i])*len(row)+i/64] |= 1 << (i % 64)
	}
	for i := range len(b) {
		var carry uint64
		for w, match := range places[int(b[i])*len(row):][:len(row)] {
			rest := row[w] &^ match
			row[w], carry = bits.Add64(row[w], row[w]&match, carry)
			row[w] |= rest
		}
	}
	for _, word := range row {
		length += bits.OnesCount64(^word)
	}
	return length
}
