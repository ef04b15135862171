package games

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"hintline/solvers"
)

// A sharedSolve serves all who ask for it while it runs.
type sharedSolve struct {
	callers int // guarded by Runner.mu
	cancel  context.CancelFunc
	done    chan struct{}
	answer  Answer
	err     error
}

func (s *sharedSolve) ending() string {
	switch {
	case s.answer.Cached:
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

// Solve answers a request with no cache, and within no limits but ctx's.
func (r Request) Solve(ctx context.Context) (Answer, error) {
	if r.Question != nil {
		return Answer{}, r.Question.refusal()
	}
	result, err := r.Game.spec.Solve(ctx, r.Puzzle, r.Job)
	return Answer{Outcome: result.Outcome, details: result.Details}, err
}

// SolveAlone answers a request within the Runner's limits. It neither caches nor shares, and so need not hash the puzzle.
func (r *Runner) SolveAlone(ctx context.Context, req Request) (Answer, error) {
	return run(ctx, r, req, req.Solve)
}

// Solve answers a request from the cache, or else solves it. Equal requests
// share one solve, which stops only when all their callers have left.
func (r *Runner) Solve(ctx context.Context, req Request) (Answer, error) {
	key := fmt.Sprint(req.cacheKey(), "/", req.Job.Keep)

	r.mu.Lock()
	s := r.solving[key]
	if s == nil {
		shared, cancel := context.WithCancel(context.WithoutCancel(ctx))
		s = &sharedSolve{cancel: cancel, done: make(chan struct{})}
		r.solving[key] = s
		go func() {
			defer close(s.done)
			began := time.Now()
			if s.answer, s.err = r.loadOrSolve(shared, req); r.config.Solved != nil {
				r.config.Solved(req.Game.Name, s.ending(), time.Since(began))
			}
		}()
	}
	s.callers++
	r.mu.Unlock()
	defer r.leave(key, s)

	select {
	case <-s.done:
		return s.answer, s.err
	case <-ctx.Done():
		return Answer{}, ctx.Err()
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

// Pinned returns the request that later pages of an answer must be asked for by. See [Spec.Pin].
func (r Request) Pinned(answer Answer) Request {
	if answer.Unproven && r.Game.spec.Pin != nil {
		r.Puzzle = r.Game.spec.Pin(r.Puzzle, Result[any]{answer.Outcome, answer.details})
		r.canonical = r.newCanonical()
	}
	return r
}

// cacheTimeout keeps a stuck database from holding up an answer.
const cacheTimeout = time.Second

func (r *Runner) loadOrSolve(ctx context.Context, req Request) (Answer, error) {
	if answer := r.loadAnswer(ctx, req); answer.Cached {
		return answer, nil
	}
	answer, err := r.SolveAlone(ctx, req)
	if err != nil {
		return Answer{}, err
	}
	if !answer.Unproven {
		r.useCache(ctx, req, "could not write the cache", func(ctx context.Context, cache Cache) error {
			encoded, err := json.Marshal(Result[any]{answer.Outcome, answer.details})
			if err != nil {
				return err
			}
			return cache.SaveAnswer(ctx, req.cacheKey(), req.Game.Version, encoded)
		})
	}
	return answer, nil
}

// loadAnswer returns an answer that is Cached, if the cache has one that can be read.
func (r *Runner) loadAnswer(ctx context.Context, req Request) (answer Answer) {
	r.useCache(ctx, req, "could not read the cache", func(ctx context.Context, cache Cache) error {
		encoded, found, err := cache.LoadAnswer(ctx, req.cacheKey(), req.Game.Version)
		if err != nil || !found {
			return err
		}
		result, err := req.Game.decode(encoded)
		answer = Answer{Outcome: result.Outcome, Cached: err == nil, details: result.Details}
		return err
	})
	return answer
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
