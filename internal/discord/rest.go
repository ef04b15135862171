package discord

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"

	"hintline/bot/chat"
)

const (
	userAgent = "DiscordBot (https://github.com/bwmarrin/discordgo, " + discordgo.VERSION + ") Hintline"

	maxTries       = 5
	firstRetryWait = 100 * time.Millisecond
	maxRetryWait   = time.Minute // a longer rate limit fails the request
)

// A restClient calls Discord's REST API. discordgo's own speaks v9 to a fixed
// host, queues all edits behind one lock, and loses the status of some failures.
type restClient struct {
	baseURL string
	token   string
	http    *http.Client
	timing  *timing
	limiter *rateLimiter

	tokenRefused context.Context // ends at the first 401, after which the token is not sent again
	refuseToken  context.CancelFunc
}

func newRESTClient(token, apiURL string, timing *timing) *restClient {
	transport := http.DefaultTransport.(*http.Transport).Clone()
	// All requests share one HTTP/2 connection. Without pings, one that has fallen silent is used for ever.
	transport.HTTP2 = &timing.pings
	transport.MaxIdleConnsPerHost = 100
	transport.WriteBufferSize = 32 << 10 // a reply and its picture leave in one write
	c := &restClient{
		baseURL: apiURL + "/api/v10", token: "Bot " + token, timing: timing, limiter: newRateLimiter(timing),
		http: &http.Client{Transport: transport, Timeout: 20 * time.Second},
	}
	c.tokenRefused, c.refuseToken = context.WithCancel(context.Background())
	return c
}

// A route has a rate limit of its own. Its path names the channel or the interaction.
type route struct{ method, path string }

// needsBotToken is false for the routes whose path holds an interaction's token.
func (r route) needsBotToken() bool {
	return !strings.HasPrefix(r.path, "/interactions/") && !strings.HasPrefix(r.path, "/webhooks/")
}

// A request can be sent any number of times.
type request struct {
	route
	contentType string
	body        []byte
	background  bool // it gives way to other requests, and waits while there have been too many refusals
}

func (r request) inBackground() request {
	r.background = true
	return r
}

// newRequest cannot fail, since payloads are plain data and are written to memory.
func newRequest[T any](method, path string, payload T, files []chat.Attachment) request {
	r := request{route: route{method, path}, contentType: "application/json"}
	if len(files) == 0 {
		r.body, _ = json.Marshal(payload)
		return r
	}
	var parts []*discordgo.File
	for _, file := range files {
		parts = append(parts, &discordgo.File{Name: file.Name, ContentType: http.DetectContentType(file.Data), Reader: bytes.NewReader(file.Data)})
	}
	r.contentType, r.body, _ = discordgo.MultipartBodyWithJSON(payload, parts)
	return r
}

func get[T any](ctx context.Context, c *restClient, path string) (result T, err error) {
	body, err := c.send(ctx, request{route: route{http.MethodGet, path}}, maxTries, isTransient)
	if err == nil {
		err = json.Unmarshal(body, &result)
	}
	return result, err
}

// send tries a request at most tries times, with exponential backoff. Its errors hold no URL.
func (c *restClient) send(ctx context.Context, r request, tries int, shouldRetry func(error) bool) ([]byte, error) {
	mayHaveArrived := false
	for try, backoff := 1, firstRetryWait; ; try, backoff = try+1, min(3*backoff, maxRetryWait) {
		body, err := c.sendOnce(ctx, r)
		if err == nil {
			return body, nil
		}
		mayHaveArrived = mayHaveArrived || isTransient(err) && !isTransientAndUnsent(err)
		wait := backoff
		if failure, ok := errors.AsType[*apiError](err); ok {
			wait = max(wait, failure.retryAfter)
		}
		if try < tries && shouldRetry(err) && !isTemporaryRefusal(err) && wait <= maxRetryWait && c.timing.sleep(ctx, wait) == nil {
			continue
		}
		if mayHaveArrived {
			return nil, fmt.Errorf("%w; %w", err, errMayHaveArrived)
		}
		return nil, err
	}
}

func (c *restClient) sendOnce(ctx context.Context, r request) ([]byte, error) {
	if r.needsBotToken() && c.tokenRefused.Err() != nil {
		return nil, ErrBadToken
	}
	if err := c.limiter.wait(ctx, r); err != nil {
		return nil, &apiError{status: http.StatusTooManyRequests, message: err.Error()}
	}
	req, err := http.NewRequestWithContext(ctx, r.method, c.baseURL+r.path, bytes.NewReader(r.body))
	if err != nil {
		return nil, withoutURL(err)
	}
	req.Header.Set("User-Agent", userAgent)
	if r.body != nil {
		req.Header.Set("Content-Type", r.contentType)
	}
	if r.needsBotToken() {
		req.Header.Set("Authorization", c.token)
	}
	resp, err := c.http.Do(req)
	if err != nil {
		return nil, withoutURL(err)
	}
	defer resp.Body.Close()
	if resp.Header.Get("X-RateLimit-Remaining") == "0" {
		c.limiter.block(r.route, parseSeconds(resp.Header.Get("X-RateLimit-Reset-After")))
	}
	if resp.StatusCode < http.StatusMultipleChoices {
		return io.ReadAll(resp.Body)
	}
	failure := readAPIError(resp)
	switch {
	case failure.status == http.StatusUnauthorized && r.needsBotToken():
		c.refuseToken()
		return nil, ErrBadToken
	case failure.status == http.StatusForbidden:
		c.limiter.refusals.Reserve()
	case failure.status == http.StatusTooManyRequests:
		c.limiter.block(r.route, failure.retryAfter)
		if failure.global {
			c.limiter.block(everyRoute, failure.retryAfter)
		}
	}
	return nil, failure
}
