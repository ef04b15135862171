package quota

import (
	"context"
	"sync/atomic"
	"time"

	"golang.org/x/sync/semaphore"
)

// stallTimeout is how long a request waits in a queue that does not move.
const stallTimeout = 2 * time.Second

// A queue runs a user's or a server's requests a few at a time, in order. A rush of
// quick ones keeps it moving, so they wait. Behind slow ones a request soon gives up.
type queue struct {
	limit   *limit
	running *semaphore.Weighted
	waiting atomic.Int64
	ended   atomic.Int64
}

func newQueue(limit *limit) *queue {
	return &queue{limit: limit, running: semaphore.NewWeighted(limit.atOnce)}
}

// enter reports whether the request's turn came. If so, leave must follow.
func (q *queue) enter(ctx context.Context) bool {
	if q.running.TryAcquire(1) {
		return true
	}
	defer q.waiting.Add(-1)
	if q.waiting.Add(1) > q.limit.maxWaiting {
		return false
	}
	ctx, giveUp := context.WithTimeout(ctx, q.limit.longestWait)
	defer giveUp()
	go func() {
		defer giveUp()
		for before := int64(-1); q.ended.Load() != before && ctx.Err() == nil; {
			before = q.ended.Load()
			select {
			case <-ctx.Done():
			case <-time.After(stallTimeout):
			}
		}
	}()
	return q.running.Acquire(ctx, 1) == nil
}

func (q *queue) leave() {
	q.ended.Add(1)
	q.running.Release(1)
}
