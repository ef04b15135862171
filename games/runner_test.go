package games

import (
	"context"
	"errors"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"go.uber.org/goleak"

	"hintline/solvers"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// scripted is a puzzle whose solver the test writes.
type scripted struct {
	text  string
	solve func(context.Context) (Outcome, error)
}

func (p scripted) String() string { return p.text }

func scriptedGame(name string) *Game {
	return New(Spec[scripted, int]{
		Info: Info{Name: name},
		Solve: func(ctx context.Context, p scripted, _ Job) (Result[int], error) {
			outcome, err := p.solve(ctx)
			return Result[int]{Outcome: outcome}, err
		},
	})
}

func scriptedRequest(text string, solve func(context.Context) (Outcome, error)) Request {
	return scriptedGame("scripted").newRequest(scripted{text, solve}, nil, Job{})
}

// taking returns a solver that needs some time, and counts its runs.
func taking(d time.Duration, runs *atomic.Int32) func(context.Context) (Outcome, error) {
	return func(ctx context.Context) (Outcome, error) {
		runs.Add(1)
		select {
		case <-time.After(d):
			return Outcome{Solved: true}, nil
		case <-ctx.Done():
			return Outcome{}, ctx.Err()
		}
	}
}

type memoryCache struct {
	answers map[string][]byte
	err     error
}

func (c *memoryCache) LoadAnswer(_ context.Context, hash string, _ int) ([]byte, bool, error) {
	answer, found := c.answers[hash]
	return answer, found, c.err
}

func (c *memoryCache) SaveAnswer(_ context.Context, hash string, _ int, answer []byte) error {
	c.answers[hash] = answer
	return c.err
}

func TestEqualRequestsShareASolveThatOutlivesItsFirstCaller(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var runs atomic.Int32
		runner, req := NewRunner(RunnerConfig{}), scriptedRequest("a", taking(2*time.Second, &runs))
		var callers sync.WaitGroup
		callers.Go(func() {
			impatient, cancel := context.WithTimeout(t.Context(), time.Second)
			defer cancel()
			if _, err := runner.Solve(impatient, req); !errors.Is(err, context.DeadlineExceeded) {
				t.Errorf("the caller who left got %v", err)
			}
		})
		synctest.Wait()
		for range 3 {
			callers.Go(func() {
				if result, err := runner.Solve(t.Context(), req); err != nil || !result.Solved {
					t.Errorf("a caller who stayed got %+v, %v", result, err)
				}
			})
		}
		callers.Wait()
		if runs.Load() != 1 {
			t.Errorf("solved %d times, want once", runs.Load())
		}
	})
}

func TestASolveStopsWhenItsLastCallerLeaves(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		stopped := false
		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		_, _ = NewRunner(RunnerConfig{}).Solve(ctx, scriptedRequest("a", func(ctx context.Context) (Outcome, error) {
			<-ctx.Done()
			stopped = true
			return Outcome{}, ctx.Err()
		}))
		synctest.Wait()
		if !stopped {
			t.Error("the solver is still running")
		}
	})
}

func TestOnlyAnswersAreCached(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var runs atomic.Int32
		cache := &memoryCache{answers: map[string][]byte{}}
		runner := NewRunner(RunnerConfig{Timeout: time.Second, Cache: cache})

		if _, err := runner.Solve(t.Context(), scriptedRequest("slow", taking(time.Hour, &runs))); !errors.Is(err, solvers.ErrOutOfTime) {
			t.Errorf("got %v, want ErrOutOfTime", err)
		}
		if len(cache.answers) != 0 {
			t.Errorf("out of time was cached: %v", cache.answers)
		}
		for _, wantCached := range []bool{false, true} {
			result, err := runner.Solve(t.Context(), scriptedRequest("quick", taking(0, &runs)))
			if err != nil || result.Cached != wantCached || !result.Solved {
				t.Errorf("got %+v, %v, want cached = %v", result, err, wantCached)
			}
		}
	})
}

func TestABrokenCacheFailsNoSolve(t *testing.T) {
	runner := NewRunner(RunnerConfig{Cache: &memoryCache{answers: map[string][]byte{}, err: errors.New("disk full")}})
	result, err := runner.Solve(t.Context(), scriptedRequest("a", taking(0, new(atomic.Int32))))
	if err != nil || !result.Solved {
		t.Errorf("got %+v, %v", result, err)
	}
}

func TestAPanicFailsOneRequestAndFreesItsWorkerAndMemory(t *testing.T) {
	runner := NewRunner(RunnerConfig{Workers: 1, Memory: 100})
	_, err := runner.Solve(t.Context(), scriptedRequest("a", func(ctx context.Context) (Outcome, error) {
		_ = solvers.BudgetOf(ctx).Charge(100)
		panic("slipped")
	}))
	if err == nil || !strings.Contains(err.Error(), "slipped") {
		t.Errorf("got %v, want the panic", err)
	}
	_, err = runner.Solve(t.Context(), scriptedRequest("b", func(ctx context.Context) (Outcome, error) {
		return Outcome{}, solvers.BudgetOf(ctx).Charge(100)
	}))
	if err != nil {
		t.Errorf("the next request got %v", err)
	}
}

func TestAFullQueueIsBusyAtOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var runs atomic.Int32
		runner := NewRunner(RunnerConfig{Workers: 1, Queue: 1})
		var callers sync.WaitGroup
		for _, text := range []string{"running", "waiting"} {
			callers.Go(func() {
				if _, err := runner.Solve(t.Context(), scriptedRequest(text, taking(time.Second, &runs))); err != nil {
					t.Errorf("%s: %v", text, err)
				}
			})
			synctest.Wait()
		}
		if _, err := runner.Solve(t.Context(), scriptedRequest("third", taking(0, &runs))); !errors.Is(err, solvers.ErrBusy) {
			t.Errorf("got %v, want ErrBusy", err)
		}
		if runs.Load() != 1 {
			t.Errorf("%d solves began on one worker", runs.Load())
		}
		callers.Wait()
	})
}

func TestMemoryIsLimitedForOneSolveAndForAll(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		runner := NewRunner(RunnerConfig{Memory: solvers.SolveMemory + 10})
		charge := func(text string, bytes int64) error {
			_, err := runner.Solve(t.Context(), scriptedRequest(text, func(ctx context.Context) (Outcome, error) {
				defer time.Sleep(time.Second)
				return Outcome{}, solvers.BudgetOf(ctx).Charge(bytes)
			}))
			return err
		}
		if err := charge("greedy", solvers.SolveMemory+1); !errors.Is(err, solvers.ErrOutOfMemory) {
			t.Errorf("past one solve's budget: got %v", err)
		}
		first := make(chan error)
		go func() { first <- charge("first", solvers.SolveMemory) }()
		synctest.Wait()
		if err := charge("second", 11); !errors.Is(err, solvers.ErrBusy) {
			t.Errorf("past the pool: got %v", err)
		}
		if err := <-first; err != nil {
			t.Errorf("at the budget: got %v", err)
		}
	})
}

func TestTheHashCoversGameTextFlagsAndMoves(t *testing.T) {
	base := scriptedRequest("a", nil)
	otherGame, flagged, moved := scriptedGame("other").newRequest(base.Puzzle, nil, Job{}), base, base
	flagged.Job.Flags = []string{"seconds"}
	moved.Job.Moves = []Move{"W"}
	seen := map[string]bool{}
	for _, req := range []Request{base, scriptedRequest("b", nil), otherGame, flagged, moved} {
		if seen[req.Hash()] {
			t.Errorf("%+v shares its hash with another request", req)
		}
		seen[req.Hash()] = true
	}
	if flagged.PuzzleHash() != base.PuzzleHash() {
		t.Error("a flag made it another puzzle")
	}
}

func TestLongSolvesMakeWayForQuickOnes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var runs, busy atomic.Int32
		runner := NewRunner(RunnerConfig{Workers: 2, Long: 1})
		var hogs sync.WaitGroup
		for _, name := range []string{"a", "b", "c"} {
			hogs.Go(func() {
				if _, err := runner.Solve(t.Context(), scriptedRequest(name, taking(9*time.Second, &runs))); errors.Is(err, solvers.ErrBusy) {
					busy.Add(1)
				} else if err != nil {
					t.Error(err)
				}
			})
		}
		synctest.Wait()
		began := time.Now()
		if _, err := runner.Solve(t.Context(), scriptedRequest("quick", taking(0, &runs))); err != nil || time.Since(began) != slowAfter {
			t.Errorf("the quick one got %v after %v", err, time.Since(began))
		}
		// The second starts again in its turn, and the third's turn comes too late.
		if hogs.Wait(); busy.Load() != 1 || !runner.quick.slots.TryAcquire(2) || !runner.long.slots.TryAcquire(1) {
			t.Errorf("%d were turned away, or a place was not given back", busy.Load())
		}
	})
}

func TestAnUnprovenAnswerIsNeitherCachedNorRanked(t *testing.T) {
	cache := &memoryCache{answers: map[string][]byte{}}
	req := scriptedRequest("a", func(context.Context) (Outcome, error) {
		return Outcome{Solved: true, Unproven: true, Solutions: []Solution{{"→"}}}, nil
	})
	result, err := NewRunner(RunnerConfig{Cache: cache}).Solve(t.Context(), req)
	if err != nil || !result.Unproven || len(cache.answers) != 0 || result.Hardness().Value != 0 {
		t.Errorf("got %+v, %v; cached %v; hardness %v", result, err, cache.answers, result.Hardness())
	}
}

func TestAnUnreadableCachedAnswerIsSolvedAgain(t *testing.T) {
	req := scriptedRequest("a", taking(0, new(atomic.Int32)))
	cache := &memoryCache{answers: map[string][]byte{req.Hash(): []byte(`{"Details":"of another type"}`)}}
	if answer, err := NewRunner(RunnerConfig{Cache: cache}).Solve(t.Context(), req); err != nil || !answer.Solved || answer.Cached {
		t.Errorf("got %+v, %v", answer, err)
	}
}

func TestAPuzzleIsHashedOnce(t *testing.T) {
	req := scriptedRequest("a", nil)
	// Hashing allocates at least its result.
	if allocations := testing.AllocsPerRun(10, func() { req.PuzzleHash(); req.BaseHash(); req.Identity() }); allocations > 0 {
		t.Errorf("asking again took %v allocations", allocations)
	}
}
