package games

import (
	"context"
	"encoding/json"
	"fmt"
)

// A Tracer is a puzzle that plays itself, and can show how it stands after each
// move. If it is an [Animator] too, it animates every answer, solved or not.
type Tracer interface {
	// Trace returns the moves from first to last, as far as they are played.
	// Too many are an *InputError that says how many would fit.
	Trace(ctx context.Context, job Job, first, last int64) ([]Frame, error)
}

// A Frame is a traced puzzle at the end of one move. Its text has a final line end.
type Frame interface {
	fmt.Stringer
	json.Marshaler
}

// Trace returns a request's moves from first to last. The puzzle must be a Tracer.
func (r *Runner) Trace(ctx context.Context, req Request, first, last int64) ([]Frame, error) {
	return run(ctx, r, req, func(ctx context.Context, tracer Tracer, job Job) ([]Frame, error) {
		return tracer.Trace(ctx, job, first, last)
	})
}
