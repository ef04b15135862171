package storage

import (
	"context"
	"sync"
	"testing"
)

func TestSlowReadsHoldUpNoWriteAndNoOtherServer(t *testing.T) {
	f := newFixture(t, Config{})
	f.solve(ann, level("xx"), false)
	ctx, stop := context.WithCancel(t.Context())
	var reads sync.WaitGroup
	var ended sync.Once
	defer reads.Wait()
	defer stop()
	for range 20 {
		reads.Go(func() {
			_, _ = readAllSlowly(ctx, f.Store, "server", bind(`
				WITH RECURSIVE endless (n) AS (SELECT 1 FROM solves UNION ALL SELECT n FROM endless) SELECT n FROM endless WHERE n = 0`),
				func(n *int) []any { return []any{n} })
			if ctx.Err() == nil {
				ended.Do(func() { t.Error("the others had to wait until a slow read ran out of time") })
			}
		})
	}
	f.win(f.startDaily(annAbroad))
	f.check(f.Forget(t.Context(), "2"))
	equal(t, f.scores(annAbroad), oneDaily)
}
