package discord

import (
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"sync"
	"time"
)

// transport points discordgo's fixed URLs at the configured host and at v10.
// It notes the rate limits that Discord states, and turns what is worth another
// try into an unavailableError, since discordgo loses the status of a 502, and
// of a 429 that is not JSON.
type transport struct {
	api    *url.URL
	next   *http.Transport
	timing *timing

	mu        sync.Mutex
	heldUntil map[route]time.Time
}

// A route has a rate limit of its own. Its URL names the channel or the interaction.
type route struct{ method, url string }

// everyRoute stands for the global limit.
var everyRoute route

type unavailableError struct {
	status int
	after  time.Duration // 0 if Discord did not say
}

func (e *unavailableError) Error() string { return fmt.Sprintf("HTTP %d", e.status) }

func newTransport(api *url.URL, timing *timing) *transport {
	next := http.DefaultTransport.(*http.Transport).Clone()
	next.MaxIdleConnsPerHost = 64
	return &transport{api: api, next: next, timing: timing, heldUntil: map[route]time.Time{}}
}

func (t *transport) RoundTrip(req *http.Request) (*http.Response, error) {
	asked := route{req.Method, req.URL.String()}
	req = req.Clone(req.Context())
	req.URL.Scheme, req.URL.Host, req.Host = t.api.Scheme, t.api.Host, ""
	req.URL.Path, req.URL.RawPath = strings.Replace(req.URL.Path, "/api/v9/", "/api/v10/", 1), ""
	resp, err := t.next.RoundTrip(req)
	if err != nil {
		return nil, err
	}
	if resp.Header.Get("X-RateLimit-Remaining") == "0" {
		reset, _ := strconv.ParseFloat(resp.Header.Get("X-RateLimit-Reset-After"), 64)
		t.hold(asked, inSeconds(reset))
	}
	if resp.StatusCode != http.StatusTooManyRequests && resp.StatusCode < http.StatusInternalServerError {
		return resp, nil
	}
	defer resp.Body.Close()
	body, _ := io.ReadAll(io.LimitReader(resp.Body, 1<<16))

	seconds, _ := strconv.ParseFloat(resp.Header.Get("Retry-After"), 64)
	limit := struct {
		RetryAfter float64 `json:"retry_after"`
		Global     bool    `json:"global"`
	}{RetryAfter: seconds}
	if resp.StatusCode == http.StatusTooManyRequests {
		if json.Unmarshal(body, &limit) != nil || limit.Global { // not JSON: the whole address is blocked
			t.hold(everyRoute, inSeconds(limit.RetryAfter))
		}
		t.hold(asked, inSeconds(limit.RetryAfter))
	}
	return nil, &unavailableError{resp.StatusCode, inSeconds(limit.RetryAfter)}
}

func inSeconds(seconds float64) time.Duration { return time.Duration(seconds * float64(time.Second)) }

func (t *transport) hold(r route, d time.Duration) {
	now := t.timing.now()
	t.mu.Lock()
	defer t.mu.Unlock()
	maps.DeleteFunc(t.heldUntil, func(_ route, until time.Time) bool { return until.Before(now) })
	if until := now.Add(d); until.After(t.heldUntil[r]) {
		t.heldUntil[r] = until
	}
}

// held returns how long a route is still closed, which is negative if it is open.
func (t *transport) held(r route) time.Duration {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.heldUntil[r].Sub(t.timing.now())
}
