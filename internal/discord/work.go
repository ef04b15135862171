package discord

import (
	"sync"
	"sync/atomic"
)

// mostInFlight bounds the requests being worked on. The rest are told "busy".
const mostInFlight = 1024

// A workload is the goroutines that must end before the client does.
type workload struct {
	inFlight atomic.Int64

	mu       sync.Mutex
	draining bool
	running  sync.WaitGroup
}

// track runs a function in the background, unless the client has stopped.
func (w *workload) track(run func()) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if !w.draining {
		w.running.Go(run)
	}
}

func (w *workload) drain() {
	w.mu.Lock()
	w.draining = true
	w.mu.Unlock()
	w.running.Wait()
}

// recentIDs remembers at least the last rememberedIDs events, since Discord may repeat one.
type recentIDs struct {
	mu           sync.Mutex
	newer, older map[string]bool
}

const rememberedIDs = 10_000

// repeated notes an ID, and reports whether it was noted before.
func (r *recentIDs) repeated(id string) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.newer[id] || r.older[id] {
		return true
	}
	if r.newer == nil || len(r.newer) == rememberedIDs {
		r.older, r.newer = r.newer, map[string]bool{}
	}
	r.newer[id] = true
	return false
}
