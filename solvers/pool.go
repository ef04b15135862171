package solvers

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"time"
)

// quickWork is how long a piece of work may keep its worker from the next.
const quickWork = 500 * time.Millisecond

// Waiting returns how many pieces of work are queued for a worker.
func (r *Runner) Waiting() int { return int(r.waiting.Load()) }

// work runs one piece of a game's code under the Runner's limits.
func (r *Runner) work(ctx context.Context, job Job, do func(context.Context, Job) error) (err error) {
	if err := r.awaitWorker(ctx); err != nil {
		return err
	}
	ctx, evict := context.WithCancelCause(ctx)
	defer evict(nil)
	defer r.makeWay(evict)()

	job.Budget = &Budget{limit: SolveMemory, pool: r.memory}
	defer func() {
		job.Budget.Refund(job.Budget.used)
		if cause := recover(); cause != nil {
			err = fmt.Errorf("solver panicked: %v\n%s", cause, debug.Stack())
		}
	}()

	ctx, cancel := context.WithTimeout(ctx, r.config.Timeout)
	defer cancel()
	switch err = do(ctx, job); {
	case errors.Is(err, context.DeadlineExceeded):
		return ErrOutOfTime
	case errors.Is(err, context.Canceled):
		return context.Cause(ctx)
	}
	return err
}

// makeWay moves work that turns out to be long to the pool for long work, or
// evicts it if that is full. So hard puzzles never hold up easy ones.
// It returns the function that gives back whichever place the work then has.
func (r *Runner) makeWay(evict context.CancelCauseFunc) (release func()) {
	moved := make(chan bool, 1)
	timer := time.AfterFunc(quickWork, func() {
		if r.long.TryAcquire(1) {
			r.workers.Release(1)
			moved <- true
		} else {
			evict(ErrBusy)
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
		return ErrBusy
	}
	patience, cancel := context.WithTimeout(ctx, r.config.Timeout)
	defer cancel()
	if r.workers.Acquire(patience, 1) != nil {
		return cmp.Or(ctx.Err(), ErrBusy)
	}
	return nil
}
