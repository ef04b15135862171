package games

import (
	"cmp"
	"context"
	"iter"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/semaphore"
)

// A Cache keeps answers between runs. It is an interface so that this package
// need not know SQL.
type Cache interface {
	LoadAnswer(ctx context.Context, hash string, version int) (answer Answer, found bool, err error)
	SaveAnswer(ctx context.Context, hash string, version int, answer Answer) error
}

// RunnerConfig sets a Runner's limits. A zero field takes its default.
type RunnerConfig struct {
	Timeout time.Duration // for one solve; 10 s
	Workers int           // solves at once in their first half second; 8
	Long    int           // solves at once after that; 4
	Queue   int           // solves that may wait for a worker; 256
	Memory  int64         // bytes that all solves share; 1 GiB
	Cache   Cache         // none
	Log     *slog.Logger  // for the cache's failures, which fail no solve; none

	// Solved, if set, hears how each solve ended, and how long it took.
	Solved func(game string, outcome Outcome, took time.Duration)
}

// A Runner solves requests in a bounded pool of goroutines, each within a
// time limit and a memory budget. It is safe for concurrent use.
type Runner struct {
	config  RunnerConfig
	workers *semaphore.Weighted
	long    *semaphore.Weighted
	memory  *semaphore.Weighted
	waiting atomic.Int64

	mu      sync.Mutex
	solving map[string]*sharedSolve
}

// NewRunner returns a Runner. It holds no goroutine while idle.
func NewRunner(config RunnerConfig) *Runner {
	config.Timeout = cmp.Or(config.Timeout, 10*time.Second)
	config.Workers = cmp.Or(config.Workers, 8)
	config.Long = cmp.Or(config.Long, 4)
	config.Queue = cmp.Or(config.Queue, 256)
	config.Memory = cmp.Or(config.Memory, 1<<30)
	config.Log = cmp.Or(config.Log, slog.New(slog.DiscardHandler))
	return &Runner{
		config:  config,
		workers: semaphore.NewWeighted(int64(config.Workers)),
		long:    semaphore.NewWeighted(int64(config.Long)),
		memory:  semaphore.NewWeighted(config.Memory),
		solving: map[string]*sharedSolve{},
	}
}

// List solves a request whose puzzle is a Lister, and hands read the answer
// and all its solutions. The time limit covers the solve, not the reading.
func (r *Runner) List(ctx context.Context, req Request, read func(Answer, iter.Seq2[Solution, error]) error) error {
	_, err := run(ctx, r, req, func(ctx context.Context, lister Lister, job Job) (Answer, error) {
		answer, solutions, err := lister.List(ctx, job)
		if err != nil {
			return Answer{}, err
		}
		return answer, read(answer, solutions)
	})
	return err
}
