package storage

import (
	"context"
	"sync"

	"golang.org/x/sync/semaphore"
)

// slowReadsAtOnce is less than either database's connections, so that some are always free for quick work.
const slowReadsAtOnce = 3

// A readQueue admits the reads whose cost grows with a server's or a person's
// history: a few at once, and only one for each, so that no one keeps the others waiting.
type readQueue struct {
	slots   *semaphore.Weighted
	running sync.Map // by server or user ID: a channel that is closed when its read ends
}

func (q *readQueue) enter(ctx context.Context, id string) (done func(), err error) {
	ctx, cancel := context.WithTimeout(ctx, queryTimeout)
	defer cancel()
	ended := make(chan struct{})
	for {
		earlier, busy := q.running.LoadOrStore(id, ended)
		if !busy {
			break
		}
		select {
		case <-earlier.(chan struct{}):
		case <-ctx.Done():
			return nil, storeError(ctx.Err())
		}
	}
	leave := func() { q.running.Delete(id); close(ended) }
	if err := q.slots.Acquire(ctx, 1); err != nil {
		leave()
		return nil, storeError(err)
	}
	return func() { q.slots.Release(1); leave() }, nil
}

// readAllSlowly is readAll through the queue.
func readAllSlowly[T any](ctx context.Context, s *Store, id string, query statement, columns func(*T) []any) ([]T, error) {
	done, err := s.slowReads.enter(ctx, id)
	if err != nil {
		return nil, err
	}
	defer done()
	return readAll(ctx, s, query, columns)
}
