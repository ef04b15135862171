package games

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"time"

	"hintline/solvers"
)

// slowAfter is how long a piece of work may keep its worker from the next.
const slowAfter = 500 * time.Millisecond

// Waiting returns how many pieces of work are queued for a worker.
func (r *Runner) Waiting() int { return int(r.waiting.Load()) }

// runPuzzle is run for work that needs a puzzle. Where a question comes first, the error is its refusal.
func runPuzzle[T any](ctx context.Context, r *Runner, req Request, do func(context.Context) (T, error)) (result T, err error) {
	if req.Question != nil {
		return result, req.Question.refusal()
	}
	return run(ctx, r, req, do)
}

// run does a game's work on a request, under the Runner's limits.
func run[T any](ctx context.Context, r *Runner, req Request, do func(context.Context) (T, error)) (result T, err error) {
	err = r.work(ctx, func(ctx context.Context) (err error) {
		result, err = do(ctx)
		return err
	})
	if req.Game.Shrink != "" && (errors.Is(err, solvers.ErrOutOfTime) || errors.Is(err, solvers.ErrOutOfMemory)) {
		err = &limitError{err, req.Game.Shrink}
	}
	return result, err
}

// work runs a game's code under the Runner's limits.
func (r *Runner) work(ctx context.Context, do func(context.Context) error) (err error) {
	if err := r.awaitWorker(ctx); err != nil {
		return err
	}
	ctx, evict := context.WithCancelCause(ctx)
	defer evict(nil)
	defer r.demoteWhenSlow(evict)()
	ctx, cancel := context.WithTimeout(ctx, r.config.Timeout)
	defer cancel()

	budget := solvers.NewPooledBudget(solvers.SolveMemory, r.memory)
	ctx = solvers.WithBudget(ctx, budget)
	defer budget.Scope()()
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("solver panicked: %v\n%s", cause, debug.Stack())
		}
	}()
	switch err = do(ctx); {
	case errors.Is(err, context.DeadlineExceeded):
		return solvers.ErrOutOfTime
	case errors.Is(err, context.Canceled):
		return context.Cause(ctx)
	}
	return err
}

// demoteWhenSlow moves work that turns out to be long to the pool for long work, or
// evicts it if that is full. So hard puzzles never hold up easy ones.
// It returns the function that gives back whichever place the work then has.
func (r *Runner) demoteWhenSlow(evict context.CancelCauseFunc) (release func()) {
	moved := make(chan bool, 1)
	timer := time.AfterFunc(slowAfter, func() {
		if r.long.TryAcquire(1) {
			r.workers.Release(1)
			moved <- true
		} else {
			evict(solvers.ErrBusy)
			moved <- false
		}
	})
	return func() {
		if !timer.Stop() && <-moved {
			r.long.Release(1)
		} else {
			r.workers.Release(1)
		}
	}
}

func (r *Runner) awaitWorker(ctx context.Context) error {
	if r.workers.TryAcquire(1) {
		return nil
	}
	defer r.waiting.Add(-1)
	if r.waiting.Add(1) > int64(r.config.Queue) {
		return solvers.ErrBusy
	}
	queued, cancel := context.WithTimeout(ctx, r.config.Timeout)
	defer cancel()
	if r.workers.Acquire(queued, 1) != nil {
		return cmp.Or(ctx.Err(), solvers.ErrBusy)
	}
	return nil
}
