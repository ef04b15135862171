package discord

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/url"
	"time"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/time/rate"

	"hintline/bot"
)

const (
	userAgent = "DiscordBot (https://github.com/bwmarrin/discordgo, " + discordgo.VERSION + ") Hintline"

	mostTries   = 5
	editTries   = 8 // about two minutes, since an answer is already made and promised
	firstPause  = 100 * time.Millisecond
	longestWait = time.Minute // for a rate limit; past that a request fails

	// Discord allows 50 requests a second with the bot's token.
	requestRate, requestBurst = 40, 10
)

// rest is what all requests to Discord share.
type rest struct {
	token     string
	transport *transport
	client    *http.Client
	timing    *timing
	pace      *rate.Limiter

	refused context.Context // ends once Discord has refused the token
	refuse  context.CancelFunc
}

func newREST(token, apiURL string, timing *timing) (*rest, error) {
	api, err := url.Parse(apiURL)
	if err != nil {
		return nil, err
	}
	r := &rest{token: "Bot " + token, transport: newTransport(api, timing), timing: timing, pace: rate.NewLimiter(requestRate, requestBurst)}
	r.client = &http.Client{Transport: r.transport, Timeout: 20 * time.Second}
	r.refused, r.refuse = context.WithCancel(context.Background())
	return r, nil
}

// A caller makes requests, with the bot's token or without.
type caller struct {
	*rest
	authorization string
}

// asInteraction returns a caller for the routes that hold an interaction's token.
func (r *rest) asInteraction() caller { return caller{rest: r} }

func (r *rest) asBot() caller { return caller{r, r.token} }

// A request is ready to be sent any number of times.
type request struct {
	method, url string
	contentType string
	body        []byte
}

func newRequest[T any](method, url string, payload T, attachments []bot.Attachment) request {
	r := request{method: method, url: url, contentType: "application/json"}
	if len(attachments) == 0 {
		r.body, _ = json.Marshal(payload) // payloads are plain data
		return r
	}
	var files []*discordgo.File
	for _, a := range attachments {
		files = append(files, &discordgo.File{Name: a.Name, ContentType: http.DetectContentType(a.Data), Reader: bytes.NewReader(a.Data)})
	}
	r.contentType, r.body, _ = discordgo.MultipartBodyWithJSON(payload, files) // all in memory
	return r
}

func get[T any](ctx context.Context, c caller, url string) (result T, err error) {
	body, err := c.do(ctx, request{method: http.MethodGet, url: url})
	if err == nil {
		err = json.Unmarshal(body, &result)
	}
	return result, err
}

// do sends a request, again if Discord is unavailable. Its errors hold no URL.
func (c caller) do(ctx context.Context, r request) ([]byte, error) {
	return c.repeat(ctx, r, mostTries, isTransient)
}

func (c caller) repeat(ctx context.Context, r request, tries int, worthRepeating func(error) bool) ([]byte, error) {
	pause := firstPause
	for try := 1; ; try++ {
		body, err := c.once(ctx, r)
		if err == nil || !worthRepeating(err) || try == tries {
			return body, err
		}
		wait := pause
		if unavailable, ok := errors.AsType[*unavailableError](err); ok {
			wait = max(wait, unavailable.after)
		}
		if wait > longestWait || c.timing.sleep(ctx, wait) != nil {
			return nil, err
		}
		pause = min(3*pause, longestWait)
	}
}

func (c caller) once(ctx context.Context, r request) ([]byte, error) {
	if err := c.awaitTurn(ctx, r); err != nil {
		return nil, err
	}
	// A session that is kept never frees a bucket, and sleeps on one whatever ctx says.
	session := &discordgo.Session{Token: c.authorization, Client: c.client, UserAgent: userAgent, Ratelimiter: discordgo.NewRatelimiter()}
	bucket := session.Ratelimiter.LockBucket(r.url)
	body, err := session.RequestWithLockedBucket(r.method, r.url, r.contentType, r.body, bucket, 0, discordgo.WithContext(ctx))
	err = redact(err)
	if refusal, ok := errors.AsType[*refusalError](err); ok && c.authorization != "" && refusal.status == http.StatusUnauthorized {
		c.refuse()
		return nil, ErrBadToken
	}
	return body, err
}

// awaitTurn keeps to the route's limit, and to those on the bot's token, from
// which interactions are exempt.
func (c caller) awaitTurn(ctx context.Context, r request) error {
	held := c.transport.held(route{r.method, r.url})
	if c.authorization != "" {
		if c.refused.Err() != nil {
			return ErrBadToken
		}
		held = max(held, c.transport.held(everyRoute))
	}
	if held > longestWait {
		return &unavailableError{status: http.StatusTooManyRequests, after: held}
	}
	if held > 0 {
		if err := c.timing.sleep(ctx, held); err != nil {
			return err
		}
	}
	if c.authorization == "" {
		return nil
	}
	return c.pace.Wait(ctx)
}

// relay returns a client for the one request that discordgo makes by itself,
// for the gateway's URL, so that it too keeps to the limits and ends with ctx.
func (c caller) relay(ctx context.Context) *http.Client {
	return &http.Client{Transport: roundTripFunc(func(req *http.Request) (*http.Response, error) {
		body, err := c.once(ctx, request{method: req.Method, url: req.URL.String()})
		if err != nil {
			return nil, err
		}
		return &http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(bytes.NewReader(body))}, nil
	})}
}

type roundTripFunc func(*http.Request) (*http.Response, error)

func (f roundTripFunc) RoundTrip(req *http.Request) (*http.Response, error) { return f(req) }
