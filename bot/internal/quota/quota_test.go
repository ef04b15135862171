package quota

import (
	"context"
	"fmt"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"hintline/bot/chat"
)

func TestARushIsQueuedWhileTheQueueMoves(t *testing.T) {
	for _, c := range []struct {
		people  int
		each    time.Duration
		refused int64
	}{
		{300, 500 * time.Millisecond, 0},
		{300, 10 * time.Second, 300 - 16},
		{700, 500 * time.Millisecond, 700 - 16 - 600},
	} {
		synctest.Test(t, func(t *testing.T) {
			quotas := New(time.Now)
			var refused atomic.Int64
			var all sync.WaitGroup
			for person := range c.people {
				all.Go(func() {
					_, err := quotas.Admit(fmt.Sprint(person), "server").Run(t.Context(), chat.Call{}, func(context.Context, chat.Call) (chat.Reply, error) {
						time.Sleep(c.each)
						return chat.Reply{}, nil
					})
					if err != nil {
						refused.Add(1)
					}
				})
			}
			all.Wait()
			if refused.Load() != c.refused {
				t.Errorf("of %d requests of %v, %d were refused, want %d", c.people, c.each, refused.Load(), c.refused)
			}
		})
	}
}
