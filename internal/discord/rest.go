package discord

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"net/url"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/time/rate"

	"hintline/bot"
)

const (
	userAgent = "DiscordBot (https://github.com/bwmarrin/discordgo, " + discordgo.VERSION + ") Hintline"

	mostTries   = 5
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
	heldUntil atomic.Int64 // Unix nanoseconds, after a global rate limit

	refused context.Context // ends once Discord has refused the token
	refuse  context.CancelFunc
}

func newREST(token, apiURL string, timing *timing) (*rest, error) {
	api, err := url.Parse(apiURL)
	if err != nil {
		return nil, err
	}
	r := &rest{token: "Bot " + token, transport: newTransport(api), timing: timing, pace: rate.NewLimiter(requestRate, requestBurst)}
	r.client = &http.Client{Transport: r.transport, Timeout: 20 * time.Second}
	r.refused, r.refuse = context.WithCancel(context.Background())
	return r, nil
}

// A caller makes the requests of one conversation. It has a session of its
// own, since a shared one lines all edits up and never frees a bucket.
type caller struct {
	*rest
	session *discordgo.Session
}

// asInteraction returns a caller for the routes that hold an interaction's token.
func (r *rest) asInteraction() caller {
	return caller{r, &discordgo.Session{Client: r.client, UserAgent: userAgent, Ratelimiter: discordgo.NewRatelimiter()}}
}

func (r *rest) asBot() caller {
	c := r.asInteraction()
	c.session.Token = r.token
	return c
}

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
	return c.repeat(ctx, r, isTransient)
}

func (c caller) repeat(ctx context.Context, r request, worthRepeating func(error) bool) ([]byte, error) {
	pause := firstPause
	for try := 1; ; try++ {
		body, err := c.once(ctx, r)
		if err == nil || !worthRepeating(err) || try == mostTries {
			return body, err
		}
		wait := pause
		if unavailable, ok := errors.AsType[*unavailableError](err); ok {
			wait = max(wait, unavailable.after)
		}
		if wait > longestWait || c.timing.sleep(ctx, wait) != nil {
			return nil, err
		}
		pause *= 3
	}
}

func (c caller) once(ctx context.Context, r request) ([]byte, error) {
	authorized := c.session.Token != ""
	if authorized {
		if err := c.awaitTurn(ctx); err != nil {
			return nil, err
		}
	}
	bucket := c.session.Ratelimiter.LockBucket(r.url)
	body, err := c.session.RequestWithLockedBucket(r.method, r.url, r.contentType, r.body, bucket, 0, discordgo.WithContext(ctx))
	err = redact(err)
	if unavailable, ok := errors.AsType[*unavailableError](err); ok && unavailable.global {
		c.heldUntil.Store(c.timing.now().Add(unavailable.after).UnixNano())
	}
	if refusal, ok := errors.AsType[*refusalError](err); ok && authorized && refusal.status == http.StatusUnauthorized {
		c.refuse()
		return nil, ErrBadToken
	}
	return body, err
}

// awaitTurn keeps to the limits on the bot's token, from which interactions are exempt.
func (r *rest) awaitTurn(ctx context.Context) error {
	if r.refused.Err() != nil {
		return ErrBadToken
	}
	if held := time.Unix(0, r.heldUntil.Load()).Sub(r.timing.now()); held > longestWait {
		return &unavailableError{status: http.StatusTooManyRequests, after: held}
	} else if held > 0 {
		if err := r.timing.sleep(ctx, held); err != nil {
			return err
		}
	}
	return r.pace.Wait(ctx)
}
