package games

import (
	"context"
	"errors"
	"math/bits"
	"slices"

	"hintline/solvers"
)

// The shares that two puzzles' texts have in common. docs/adding-a-game.md gives the rates that they lead to.
const (
	nearlyAlike = 0.88
	allButSame  = 0.975 // as a maze is when its marks, which stand on land, are copied from its picture
)

// GivesAway reports whether answering a request would give away a [Playable]
// secret, such as today's daily: the two are all but the same, or they are
// nearly alike and a solution would win the secret at par. Only then does it solve.
func (r *Runner) GivesAway(ctx context.Context, req, secret Request) (bool, error) {
	if req.Game.Name != secret.Game.Name && req.Game.Extends != secret.Game.Name {
		return false, nil
	}
	if like := likeness(identityText(req), identityText(secret)); like < nearlyAlike || like >= allButSame {
		return like >= allButSame, nil
	}
	solutions, err := r.solutionsShown(ctx, req)
	if err != nil {
		return false, err
	}
	start, err := r.Assess(ctx, secret)
	for i := 0; i < len(solutions) && err == nil; i++ {
		secret.Job.Moves = slices.Concat(req.Job.Moves, solutions[i])
		var end Position
		if end, err = r.Position(ctx, secret); errors.As(err, new(*solvers.InputError)) {
			err = nil // the moves are not even legal there
		} else if end.Status == solvers.Won && end.Score == start.BestScore {
			return true, nil
		}
	}
	return false, err
}

func identityText(req Request) string {
	if req.Game.spec.Identity != nil {
		return req.Game.spec.Identity(req.Puzzle)
	}
	return req.Text()
}

// solutionsShown is an answer's solutions, or where it has none, as a lawn's has not, the best way to win in play.
func (r *Runner) solutionsShown(ctx context.Context, req Request) ([]Solution, error) {
	answer, err := r.Solve(ctx, req)
	if err != nil || len(answer.Solutions) > 0 || req.Game.Play == nil {
		return answer.Solutions, err
	}
	position, err := r.Assess(ctx, req)
	return []Solution{position.Best}, err
}

// likeness measures by the longest common subsequence, or is 0 where the
// lengths alone are too unlike. That bounds its cost, since a secret is small.
func likeness(a, b string) float64 {
	share := func(common int) float64 { return 2 * float64(common) / float64(len(a)+len(b)) }
	switch {
	case a == b:
		return 1
	case share(min(len(a), len(b))) < nearlyAlike:
		return 0
	}
	return share(commonLength(a, b))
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
