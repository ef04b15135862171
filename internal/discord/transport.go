package discord

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"
)

// transport points discordgo's fixed URLs at the configured host and at v10.
// It also turns what is worth another try into an unavailableError, since
// discordgo loses the status of a 502, and of a 429 that is not JSON.
type transport struct {
	api  *url.URL
	next *http.Transport
}

type unavailableError struct {
	status int
	after  time.Duration // 0 if Discord did not say
	global bool
}

func (e *unavailableError) Error() string { return fmt.Sprintf("HTTP %d", e.status) }

func newTransport(api *url.URL) *transport {
	next := http.DefaultTransport.(*http.Transport).Clone()
	next.MaxIdleConnsPerHost = 64
	return &transport{api, next}
}

func (t *transport) RoundTrip(req *http.Request) (*http.Response, error) {
	req = req.Clone(req.Context())
	req.URL.Scheme, req.URL.Host, req.Host = t.api.Scheme, t.api.Host, ""
	req.URL.Path, req.URL.RawPath = strings.Replace(req.URL.Path, "/api/v9/", "/api/v10/", 1), ""
	resp, err := t.next.RoundTrip(req)
	if err != nil || resp.StatusCode != http.StatusTooManyRequests && resp.StatusCode < http.StatusInternalServerError {
		return resp, err
	}
	defer resp.Body.Close()
	body, _ := io.ReadAll(io.LimitReader(resp.Body, 1<<16))

	seconds, _ := strconv.ParseFloat(resp.Header.Get("Retry-After"), 64)
	limit := struct {
		RetryAfter float64 `json:"retry_after"`
		Global     bool    `json:"global"`
	}{RetryAfter: seconds}
	if resp.StatusCode == http.StatusTooManyRequests && json.Unmarshal(body, &limit) != nil {
		limit.Global = true // not JSON: the whole address is blocked
	}
	return nil, &unavailableError{resp.StatusCode, time.Duration(limit.RetryAfter * float64(time.Second)), limit.Global}
}
