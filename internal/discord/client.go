// Package discord connects the bot to Discord. It is the only importer of
// discordgo.
//
// An event comes from the gateway (gateway.go, link.go), is read into a request
// (incoming.go, message.go, contents.go) and runs as a job, which decides whether to defer (job.go).
// Each reply becomes a payload, which decides who is pinged (outgoing.go) and is
// cut to Discord's sizes (limits.go). It goes back as an interaction's response
// (interaction.go) or as a channel's message (channel.go). The application's
// settings and commands are checked and registered in application.go and register.go.
package discord

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"net/http"
	"strings"
	"sync/atomic"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"hintline/bot/chat"
)

// A Bot is what a Client serves. It is an interface so that tests can send
// the replies and faults that the real one never would.
type Bot interface {
	Commands() []chat.Command
	Accept(context.Context, chat.Request) chat.Task
	Joined(ctx context.Context, serverID string) error
	Left(ctx context.Context, serverID string) error
	RollCall(ctx context.Context, absent func(serverID string) bool) error
}

// Config holds a Client's settings.
type Config struct {
	Token   string
	APIURL  string // scheme and host
	GuildID string // registers the commands in this server only
	Bot     Bot

	// Shard is this process's number among Shards, which 0 counts as 1.
	Shard, Shards int

	// TakeTurn paces the shards' identifies. It succeeds for one caller in each interval.
	TakeTurn func(ctx context.Context, name string, interval time.Duration) (bool, error)

	// Acknowledged, if set, is told of each first response: to what, how, and how long it took.
	Acknowledged func(request chat.Kind, response string, took time.Duration)

	Log *slog.Logger // none if nil
}

// A Client is the bot's connection to Discord.
type Client struct {
	config Config
	log    *slog.Logger
	timing timing
	rest   *restClient
	files  *downloader
	seen   *lru.Cache[string, struct{}] // IDs of the latest events, since Discord may repeat one

	answering    *lru.Cache[string, chan struct{}] // by author: closed once their latest message is answered
	userID       string                            // the bot's own; only the gateway's handler uses it
	servers      serverSet
	embedsDenied *lru.Cache[string, struct{}] // channels where the bot lacks Embed Links

	commandMentions atomic.Pointer[strings.Replacer] // makes "`/help`" tappable; nil until the commands' IDs are known

	connected       atomic.Bool
	replaying       atomic.Bool  // the gateway is sending what was missed
	failedResponses atomic.Int64 // first responses in a row
	diverted        atomic.Bool  // commands go to an Interactions Endpoint URL
	noCommands      atomic.Bool  // none is registered, and Discord refuses them

	handlers handlerGroup
	jobs     atomic.Int64    // running now
	jobsCtx  context.Context // at shutdown it ends early, which leaves time to send the jobs' replies
}

// timing holds the waits that tests shorten.
type timing struct {
	deferAfter       time.Duration // an answer ready by then is the first response
	responseWindow   time.Duration // for the first response to reach Discord
	turnTimeout      time.Duration // for the answer to a person's previous message
	handshakeTimeout time.Duration
	ackTimeout       time.Duration // for the gateway to answer a heartbeat
	downloadTimeout  time.Duration
	recheck          time.Duration // between looks at the application's settings
	pings            http.HTTP2Config
	jobGrace         time.Duration // for running jobs at shutdown
	replyGrace       time.Duration // after that, for their replies

	now   func() time.Time
	sleep func(context.Context, time.Duration) error
}

// New returns a client that is not yet connected.
func New(config Config) *Client {
	config.Shards = max(config.Shards, 1)
	if config.Acknowledged == nil {
		config.Acknowledged = func(chat.Kind, string, time.Duration) {}
	}
	c := &Client{
		config: config,
		log:    cmp.Or(config.Log, slog.New(slog.DiscardHandler)),
		timing: timing{
			deferAfter: 500 * time.Millisecond, responseWindow: 3 * time.Second, turnTimeout: 3 * time.Second,
			handshakeTimeout: 30 * time.Second, ackTimeout: 15 * time.Second, downloadTimeout: 30 * time.Second,
			recheck: 5 * time.Minute, pings: http.HTTP2Config{SendPingTimeout: 10 * time.Second, PingTimeout: 5 * time.Second},
			jobGrace: 5 * time.Second, replyGrace: 10 * time.Second, now: time.Now, sleep: sleep,
		},
	}
	c.rest = newRESTClient(config.Token, config.APIURL, &c.timing)
	c.files = newDownloader(config.APIURL, c.rest.http.Transport, &c.timing)
	c.seen, _ = lru.New[string, struct{}](10_000) // it fails only for a size below 1
	c.answering, _ = lru.New[string, chan struct{}](maxJobs)
	c.embedsDenied, _ = lru.New[string, struct{}](50_000)
	c.servers.known = make(chan struct{})
	return c
}

// Run serves until ctx ends, or until Discord refuses the bot for good. Before
// it returns, every request in flight has been answered, if Discord takes the answer.
func (c *Client) Run(ctx context.Context) error {
	defer c.rest.http.CloseIdleConnections()
	running, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	defer context.AfterFunc(c.rest.tokenRefused, func() { stop(ErrBadToken) })()

	handling, cancelHandlers := context.WithCancel(context.WithoutCancel(ctx))
	defer cancelHandlers()
	jobsCtx, cancelJobs := context.WithCancel(handling)
	c.jobsCtx = jobsCtx

	if c.config.Shard == 0 { // the commands are the same for all
		c.handlers.Go(func() { c.maintainApplication(running) })
	} else {
		c.handlers.Go(func() { c.watchCommands(running) })
	}
	stop(c.stayConnected(running, func(event string, data []byte) { c.receive(handling, event, data) }))

	defer time.AfterFunc(c.timing.jobGrace, cancelJobs).Stop()
	defer time.AfterFunc(c.timing.jobGrace+c.timing.replyGrace, cancelHandlers).Stop()
	c.handlers.closeAndWait()
	if err := context.Cause(running); !errors.Is(err, context.Cause(ctx)) {
		return err
	}
	return nil
}

// Connected reports whether events reach the bot now.
func (c *Client) Connected() bool { return c.connected.Load() }

// Problem says why commands go unanswered even while the bot is connected, or is empty.
func (c *Client) Problem() string {
	const tooMany = 3
	switch {
	case c.diverted.Load():
		return "an Interactions Endpoint URL is set"
	case c.noCommands.Load():
		return "no commands are registered"
	case c.failedResponses.Load() >= tooMany:
		return "responses are not reaching Discord"
	}
	return ""
}

func sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(d):
		return nil
	}
}
