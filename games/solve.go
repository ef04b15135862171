package games

import (
	"context"
	"errors"
	"fmt"
	"time"

	"hintline/solvers"
)

// A Result is an answer and where it came from. Callers that shared a solve
// share the answer too, so none may change it.
type Result struct {
	Answer Answer
	Cached bool
}

// A sharedSolve serves all who ask for it while it runs.
type sharedSolve struct {
	callers int // guarded by Runner.mu
	cancel  context.CancelFunc
	done    chan struct{}
	result  Result
	err     error
}

// An Outcome names how a solve ended: "cached", "solved", "out of time",
// "out of memory", "busy" or "failed".
type Outcome string

func (s *sharedSolve) outcome() Outcome {
	switch {
	case s.result.Cached:
		return "cached"
	case s.err == nil:
		return "solved"
	case errors.Is(s.err, solvers.ErrOutOfTime):
		return "out of time"
	case errors.Is(s.err, solvers.ErrOutOfMemory):
		return "out of memory"
	case errors.Is(s.err, solvers.ErrBusy):
		return "busy"
	}
	return "failed"
}

// Solve answers a request from the cache, or else solves it. Equal requests
// share one solve, which stops only when all their callers have left.
func (r *Runner) Solve(ctx context.Context, req Request) (Result, error) {
	hash := req.Hash()
	key := fmt.Sprint(hash, "/", req.Job.Keep)

	r.mu.Lock()
	s := r.solving[key]
	if s == nil {
		shared, cancel := context.WithCancel(context.WithoutCancel(ctx))
		s = &sharedSolve{cancel: cancel, done: make(chan struct{})}
		r.solving[key] = s
		go func() {
			defer close(s.done)
			began := time.Now()
			if s.result, s.err = r.loadOrSolve(shared, hash, req); r.config.Solved != nil {
				r.config.Solved(req.Game.Name, s.outcome(), time.Since(began))
			}
		}()
	}
	s.callers++
	r.mu.Unlock()
	defer r.leave(key, s)

	select {
	case <-s.done:
		return s.result, s.err
	case <-ctx.Done():
		return Result{}, ctx.Err()
	}
}

func (r *Runner) leave(key string, s *sharedSolve) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if s.callers--; s.callers == 0 {
		s.cancel()
		delete(r.solving, key)
	}
}

// cacheTimeout keeps a stuck database from holding up an answer.
const cacheTimeout = time.Second

func (r *Runner) loadOrSolve(ctx context.Context, hash string, req Request) (result Result, err error) {
	r.useCache(ctx, req, "could not read the cache", func(ctx context.Context, cache Cache) (err error) {
		result.Answer, result.Cached, err = cache.LoadAnswer(ctx, hash, req.Game.Version)
		result.Cached = result.Cached && err == nil
		return err
	})
	if result.Cached {
		return result, nil
	}
	answer, err := run(ctx, r, req, func(ctx context.Context, puzzle Puzzle, job Job) (Answer, error) {
		return puzzle.Solve(ctx, job)
	})
	if err != nil {
		return Result{}, err
	} else if answer.Unproven {
		return Result{Answer: answer}, nil
	}
	r.useCache(ctx, req, "could not write the cache", func(ctx context.Context, cache Cache) error {
		return cache.SaveAnswer(ctx, hash, req.Game.Version, answer)
	})
	return Result{Answer: answer}, nil
}

// useCache only logs a failure. The cache holds only answers of the usual length.
func (r *Runner) useCache(ctx context.Context, req Request, failure string, use func(context.Context, Cache) error) {
	if r.config.Cache == nil || req.Job.Keep != 0 {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, cacheTimeout)
	defer cancel()
	if err := use(ctx, r.config.Cache); err != nil && !errors.Is(err, context.Canceled) {
		r.config.Log.Warn(failure, "error", err)
	}
}
