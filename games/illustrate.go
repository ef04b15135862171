package games

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	"hintline/solvers"
)

// A Picture is an encoded image, legible at a phone's width.
type Picture struct {
	Data []byte
	Alt  string // what it shows, in at most 1,000 characters
}

// Draw returns the PNG of a request's answer or question. For a question
// with no picture, the error is errors.ErrUnsupported.
func (r *Runner) Draw(ctx context.Context, req Request, answer Answer) (Picture, error) {
	return run(ctx, r, req, func(context.Context) (Picture, error) {
		switch {
		case req.Question == nil:
			return req.Game.spec.Draw(req.answered(answer))
		case req.Question.Draw == nil:
			return Picture{}, errors.ErrUnsupported
		}
		return req.Question.Draw(req.Title())
	})
}

// CanAnimate reports whether the answer has an animation.
func (r Request) CanAnimate(answer Answer) bool {
	return r.Question == nil && r.Game.spec.Animate != nil && (answer.Solved || r.Game.Traces())
}

// Animate returns the GIF of an answer. For a game with no animations, the error is errors.ErrUnsupported.
func (r *Runner) Animate(ctx context.Context, req Request, answer Answer) (Picture, error) {
	if req.Game.spec.Animate == nil {
		return Picture{}, errors.ErrUnsupported
	} else if !req.CanAnimate(answer) {
		return Picture{}, solvers.Invalid("this puzzle has no solution to animate")
	}
	return run(ctx, r, req, func(ctx context.Context) (Picture, error) {
		return req.Game.spec.Animate(ctx, req.answered(answer))
	})
}

// An Explanation says why a puzzle is impossible.
type Explanation struct {
	Lines      []string // sentences in plain text
	Marks      []int32  // what the picture should show, in the game's own terms
	Unfinished bool     // more time might tell more
}

// Explain returns the answer with as much of its Why as can be proven within the timeout.
// An explanation is an extra, so its failure leaves the answer as it was.
func (r *Runner) Explain(ctx context.Context, req Request, answer Answer, timeout time.Duration) Answer {
	if req.Question != nil || req.Game.spec.Explain == nil || answer.Solved {
		return answer
	}
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	why, err := run(ctx, r, req, func(ctx context.Context) (Explanation, error) {
		return req.Game.spec.Explain(ctx, req.answered(answer))
	})
	if err != nil {
		r.config.Log.Debug("could not explain an answer", "game", req.Game.Name, "error", err)
		why = Explanation{Unfinished: true}
	}
	answer.Why = why
	return answer
}

// A Frame is a traced puzzle at the end of one move.
type Frame struct {
	Text string // with a final line end
	JSON json.RawMessage
}

// Trace returns a request's frames from the first move to the last, as far as they are played.
func (r *Runner) Trace(ctx context.Context, req Request, first, last int64) ([]Frame, error) {
	if !req.Game.Traces() {
		return nil, solvers.Invalid("%s has no trace", req.Game.Name)
	}
	return runPuzzle(ctx, r, req, func(ctx context.Context) ([]Frame, error) {
		return req.Game.spec.Trace(ctx, req.Puzzle, req.Job, first, last)
	})
}
