package games

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"sync/atomic"
	"time"

	"golang.org/x/sync/semaphore"

	"hintline/solvers"
)

// slowAfter is how long a piece of work may stay in the quick lane.
const slowAfter = 200 * time.Millisecond

// Waiting returns how many pieces of work are queued.
func (r *Runner) Waiting() int {
	return int(r.quick.waiting.Load() + r.long.waiting.Load() + r.pictures.waiting.Load())
}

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

// errEvicted ends work that turned out to be long while the lane for long work was full.
var errEvicted = errors.New("the work must wait for its turn")

// work runs a game's code in the quick lane. Work that turns out to be long moves to the long lane, or,
// if that is full, is stopped and starts again in its turn there. So hard puzzles never hold up easy ones.
func (r *Runner) work(ctx context.Context, do func(context.Context) error) error {
	if err := r.quick.enter(ctx, r.config); err != nil {
		return err
	}
	attempt, evict := context.WithCancelCause(ctx)
	defer evict(nil)
	held := make(chan *lane, 1)
	timer := time.AfterFunc(slowAfter, func() {
		if r.long.slots.TryAcquire(1) {
			r.quick.leave()
			held <- r.long
		} else {
			evict(errEvicted)
			held <- r.quick
		}
	})
	err := r.limit(attempt, do)
	if timer.Stop() {
		held <- r.quick
	}
	if (<-held).leave(); errors.Is(err, errEvicted) {
		return r.workIn(ctx, r.long, do)
	}
	return err
}

func (r *Runner) workIn(ctx context.Context, l *lane, do func(context.Context) error) error {
	if err := l.enter(ctx, r.config); err != nil {
		return err
	}
	defer l.leave()
	return r.limit(ctx, do)
}

// limit gives work its time and its memory, and turns a panic into an error.
func (r *Runner) limit(ctx context.Context, do func(context.Context) error) (err error) {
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

// A lane runs a few pieces of work at once, and queues the rest in order.
type lane struct {
	slots   *semaphore.Weighted
	waiting atomic.Int64
}

func newLane(slots int) *lane { return &lane{slots: semaphore.NewWeighted(int64(slots))} }

// enter waits for a slot, for as long as a solve may take.
func (l *lane) enter(ctx context.Context, config RunnerConfig) error {
	if l.slots.TryAcquire(1) {
		return nil
	}
	defer l.waiting.Add(-1)
	if l.waiting.Add(1) > int64(config.Queue) {
		return solvers.ErrBusy
	}
	queued, cancel := context.WithTimeout(ctx, config.Timeout)
	defer cancel()
	if l.slots.Acquire(queued, 1) != nil {
		return cmp.Or(ctx.Err(), solvers.ErrBusy)
	}
	return nil
}

func (l *lane) leave() { l.slots.Release(1) }
