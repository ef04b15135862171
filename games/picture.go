package games

import (
	"context"

	"hintline/solvers"
)

// A Picture is an encoded image, legible at a phone's width.
type Picture struct {
	Data []byte
	Alt  string // what it shows, in at most 1,000 characters
}

// A Drawer is a puzzle that can show an answer.
type Drawer interface {
	// Draw returns a PNG under the given title. It is quick for any puzzle:
	// a large one gets an overview.
	Draw(title string, job Job, answer Answer) (Picture, error)
}

// An Animator is a puzzle that can show its best solution move by move.
type Animator interface {
	// Animate returns a GIF of at most 100 frames, for an answer that [Request.CanAnimate].
	Animate(ctx context.Context, title string, job Job, answer Answer) (Picture, error)
}

// Draw returns the PNG of an answer. The puzzle must be a Drawer.
func (r *Runner) Draw(ctx context.Context, req Request, answer Answer) (Picture, error) {
	return run(ctx, r, req, func(_ context.Context, drawer Drawer, job Job) (Picture, error) {
		return drawer.Draw(req.Title(), job, answer)
	})
}

// CanAnimate reports whether the answer has an animation.
func (r Request) CanAnimate(answer Answer) bool {
	_, animates := r.Puzzle.(Animator)
	_, traces := r.Puzzle.(Tracer)
	return animates && (answer.Solved || traces)
}

// Animate returns the GIF of an answer. The puzzle must be an Animator.
func (r *Runner) Animate(ctx context.Context, req Request, answer Answer) (Picture, error) {
	if _, animates := req.Puzzle.(Animator); animates && !req.CanAnimate(answer) {
		return Picture{}, solvers.Invalid("this puzzle has no solution to animate")
	}
	return run(ctx, r, req, func(ctx context.Context, animator Animator, job Job) (Picture, error) {
		return animator.Animate(ctx, req.Title(), job, answer)
	})
}
