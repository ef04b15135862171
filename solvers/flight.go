package solvers

import (
	"context"
	"errors"
	"fmt"
	"time"
)

// A Result is an answer and where it came from. Callers that shared a solve
// share the answer too, so none may change it.
type Result struct {
	Answer Answer
	Cached bool
}

// A flight is one solve, shared by all who ask for it while it runs.
type flight struct {
	callers int // guarded by Runner.mu
	cancel  context.CancelFunc
	done    chan struct{}
	result  Result
	err     error
}

// An Outcome names how a solve ended: "cached", "solved", "out of time",
// "out of memory", "busy" or "failed".
type Outcome string

func (f *flight) outcome() Outcome {
	switch {
	case f.result.Cached:
		return "cached"
	case f.err == nil:
		return "solved"
	case errors.Is(f.err, ErrOutOfTime):
		return "out of time"
	case errors.Is(f.err, ErrOutOfMemory):
		return "out of memory"
	case errors.Is(f.err, ErrBusy):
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
	f := r.flights[key]
	if f == nil {
		shared, cancel := context.WithCancel(context.WithoutCancel(ctx))
		f = &flight{cancel: cancel, done: make(chan struct{})}
		r.flights[key] = f
		go func() {
			defer close(f.done)
			began := time.Now()
			if f.result, f.err = r.recallOrSolve(shared, hash, req); r.config.Solved != nil {
				r.config.Solved(req.Game.Name, f.outcome(), time.Since(began))
			}
		}()
	}
	f.callers++
	r.mu.Unlock()
	defer r.leave(key, f)

	select {
	case <-f.done:
		return f.result, f.err
	case <-ctx.Done():
		return Result{}, ctx.Err()
	}
}

func (r *Runner) leave(key string, f *flight) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if f.callers--; f.callers == 0 {
		f.cancel()
		delete(r.flights, key)
	}
}

// cachePatience keeps a stuck database from holding up an answer.
const cachePatience = time.Second

func (r *Runner) recallOrSolve(ctx context.Context, hash string, req Request) (Result, error) {
	// The cache holds only answers of the usual length.
	cacheable := r.config.Cache != nil && req.Job.Keep == 0
	if cacheable {
		ctx, cancel := context.WithTimeout(ctx, cachePatience)
		answer, found, err := r.config.Cache.LoadAnswer(ctx, hash, req.Game.Version)
		cancel()
		switch {
		case errors.Is(err, context.Canceled):
			return Result{}, err
		case err != nil:
			r.config.Log.Warn("could not read the cache", "error", err)
		case found:
			return Result{Answer: answer, Cached: true}, nil
		}
	}

	answer, err := ask(ctx, r, req, func(ctx context.Context, puzzle Puzzle, job Job) (Answer, error) {
		return puzzle.Solve(ctx, job)
	})
	if err != nil {
		return Result{}, err
	}

	if cacheable {
		ctx, cancel := context.WithTimeout(ctx, cachePatience)
		defer cancel()
		if err := r.config.Cache.SaveAnswer(ctx, hash, req.Game.Version, answer); err != nil && !errors.Is(err, context.Canceled) {
			r.config.Log.Warn("could not write the cache", "error", err)
		}
	}
	return Result{Answer: answer}, nil
}
