package discord

import (
	"context"
	"fmt"
	"maps"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"
	"golang.org/x/time/rate"
)

const (
	// Discord allows 50 requests a second with the bot's token. Interactions are exempt.
	globalRate, globalBurst = 44, 3

	// It blocks an address that gets 10,000 refusals in ten minutes.
	refusalRate, refusalBurst = 10, 2000
)

// everyRoute stands for the global limit.
var everyRoute route

// A rateLimiter keeps to the global limit, and to each route's as Discord states it.
type rateLimiter struct {
	timing   *timing
	global   *rate.Limiter
	refusals *rate.Limiter

	// Background requests line up here, and join the global line one at a time.
	// An answer to a person therefore never waits behind more than one of them.
	backgroundTurn *semaphore.Weighted

	mu           sync.Mutex
	blockedUntil map[route]time.Time
}

func newRateLimiter(timing *timing) *rateLimiter {
	return &rateLimiter{
		timing: timing, global: rate.NewLimiter(globalRate, globalBurst), refusals: rate.NewLimiter(refusalRate, refusalBurst),
		backgroundTurn: semaphore.NewWeighted(1), blockedUntil: map[route]time.Time{},
	}
}

// wait blocks until a request may be sent. It fails at once if that would take over maxRetryWait.
func (l *rateLimiter) wait(ctx context.Context, r request) error {
	if err := l.waitForRoute(ctx, r.route); err != nil || !r.needsBotToken() {
		return err
	}
	if r.background {
		if err := l.backgroundTurn.Acquire(ctx, 1); err != nil {
			return err
		}
		defer l.backgroundTurn.Release(1)
		if err := l.refusals.WaitN(ctx, 0); err != nil { // waits while the recent refusals are over their budget
			return err
		}
	}
	if err := l.waitForRoute(ctx, everyRoute); err != nil {
		return err
	}
	return l.global.Wait(ctx)
}

func (l *rateLimiter) waitForRoute(ctx context.Context, r route) error {
	l.mu.Lock()
	until := l.blockedUntil[r]
	l.mu.Unlock()
	switch blocked := until.Sub(l.timing.now()); {
	case blocked > maxRetryWait:
		return fmt.Errorf("rate limited for %v more", blocked.Round(time.Second))
	case blocked > 0:
		return l.timing.sleep(ctx, blocked)
	}
	return nil
}

func (l *rateLimiter) block(r route, d time.Duration) {
	now := l.timing.now()
	l.mu.Lock()
	defer l.mu.Unlock()
	maps.DeleteFunc(l.blockedUntil, func(_ route, until time.Time) bool { return until.Before(now) })
	if until := now.Add(d); until.After(l.blockedUntil[r]) {
		l.blockedUntil[r] = until
	}
}
