package discord

import (
	"context"
	"maps"
	"net/http"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// Discord allows 50 requests a second with the bot's token. Interactions are exempt.
const globalRate, globalBurst = 40, 10

// everyRoute stands for the global limit.
var everyRoute route

// A rateLimiter keeps to the global limit, and to each route's as Discord states it.
type rateLimiter struct {
	timing *timing
	global *rate.Limiter

	mu           sync.Mutex
	blockedUntil map[route]time.Time
}

func newRateLimiter(timing *timing) *rateLimiter {
	return &rateLimiter{timing: timing, global: rate.NewLimiter(globalRate, globalBurst), blockedUntil: map[route]time.Time{}}
}

// wait returns once a request may be sent, or at once if that is too far off.
func (l *rateLimiter) wait(ctx context.Context, r route) error {
	blocked := l.blockedFor(r)
	if blocked > maxRetryWait {
		return &apiError{status: http.StatusTooManyRequests, retryAfter: blocked}
	}
	if blocked > 0 {
		if err := l.timing.sleep(ctx, blocked); err != nil {
			return err
		}
	}
	if !r.needsBotToken() {
		return nil
	}
	return l.global.Wait(ctx)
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

func (l *rateLimiter) blockedFor(r route) time.Duration {
	l.mu.Lock()
	defer l.mu.Unlock()
	until := l.blockedUntil[r]
	if r.needsBotToken() && l.blockedUntil[everyRoute].After(until) {
		until = l.blockedUntil[everyRoute]
	}
	return until.Sub(l.timing.now())
}
