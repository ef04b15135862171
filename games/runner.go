package games

import (
	"cmp"
	"context"
	"log/slog"
	"runtime"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"
)

// A Cache keeps answers between runs. It is an interface so that this package
// need not know SQL.
type Cache interface {
	LoadAnswer(ctx context.Context, hash string, version int) (encoded []byte, found bool, err error)
	SaveAnswer(ctx context.Context, hash string, version int, encoded []byte) error
}

// RunnerConfig sets a Runner's limits. A zero field takes its default.
type RunnerConfig struct {
	Timeout time.Duration // for one solve; 10 s
	Workers int           // solves at once in their first fifth of a second; 8
	Long    int           // solves at once after that; one a core, and 4 at most
	Queue   int           // solves that may wait for each of those; 256
	Memory  int64         // bytes that all solves share; 1 GiB
	Cache   Cache         // none
	Log     *slog.Logger  // for the cache's failures, which fail no solve; none

	// Solved, if set, hears how long each solve took, and how it ended: "cached",
	// "solved", "out of time", "out of memory", "busy" or "failed".
	Solved func(game, ending string, took time.Duration)
}

// A Runner solves requests in a bounded pool of goroutines, each within a
// time limit and a memory budget. It is safe for concurrent use.
type Runner struct {
	config RunnerConfig
	memory *semaphore.Weighted

	// Reading a picture is known to be long work, and must not wait behind a search.
	quick, long, pictures *lane

	mu      sync.Mutex
	solving map[string]*sharedSolve
}

// NewRunner returns a Runner. It holds no goroutine while idle.
func NewRunner(config RunnerConfig) *Runner {
	config.Timeout = cmp.Or(config.Timeout, 10*time.Second)
	config.Workers = cmp.Or(config.Workers, 8)
	config.Long = cmp.Or(config.Long, min(runtime.GOMAXPROCS(0), 4))
	config.Queue = cmp.Or(config.Queue, 256)
	config.Memory = cmp.Or(config.Memory, 1<<30)
	config.Log = cmp.Or(config.Log, slog.New(slog.DiscardHandler))
	return &Runner{
		config:   config,
		quick:    newLane(config.Workers),
		long:     newLane(config.Long),
		pictures: newLane((config.Long + 1) / 2),
		memory:   semaphore.NewWeighted(config.Memory),
		solving:  map[string]*sharedSolve{},
	}
}

// List solves a request of a game that [Game.Lists], and hands read the answer
// and all its solutions. The time limit covers the solve, not the reading.
func (r *Runner) List(ctx context.Context, req Request, read func(Answer, Solutions) error) error {
	_, err := runPuzzle(ctx, r, req, func(ctx context.Context) (Result[any], error) {
		result, solutions, err := req.Game.spec.List.All(ctx, req.Puzzle, req.Job)
		if err != nil {
			return result, err
		}
		return result, read(Answer{Outcome: result.Outcome, details: result.Details}, solutions)
	})
	return err
}
