package games

import (
	"context"
	"time"
)

// An Explainer is a puzzle that can say why it is impossible.
type Explainer interface {
	// Explain looks into an answer that is not solved. Once ctx ends, it
	// returns what it has proven by then as Unfinished, with no error.
	Explain(ctx context.Context, job Job, answer Answer) (Explanation, error)
}

// An Explanation says why a puzzle is impossible.
type Explanation struct {
	Lines      []string // sentences in plain text
	Marks      []int32  // what the picture should show, in the game's own terms
	Unfinished bool     // more time might tell more
}

// Explain returns the answer with as much of its Why as patience allows.
// An explanation is an extra, so its failure leaves the answer as it was.
func (r *Runner) Explain(ctx context.Context, req Request, answer Answer, patience time.Duration) Answer {
	if _, ok := req.Puzzle.(Explainer); !ok || answer.Solved {
		return answer
	}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	why, err := run(ctx, r, req, func(ctx context.Context, explainer Explainer, job Job) (Explanation, error) {
		return explainer.Explain(ctx, job, answer)
	})
	if err != nil {
		r.config.Log.Debug("could not explain an answer", "game", req.Game.Name, "error", err)
		why = Explanation{Unfinished: true}
	}
	answer.Why = why
	return answer
}
