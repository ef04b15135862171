// Package discord connects the bot to Discord. It is the only importer of
// discordgo, and the one place that decides when to defer and that enforces
// Discord's size limits and mention rules.
package discord

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"hintline/bot"
)

// A Bot is what a Client serves. It is an interface so that tests can send
// the replies and faults that the real one never would.
type Bot interface {
	Commands() []bot.Command
	Accept(context.Context, bot.Request) bot.Task
	Joined(ctx context.Context, serverID string) error
	Left(ctx context.Context, serverID string) error
	RollCall(ctx context.Context, absent func(serverID string) bool) error
}

// Config is what a Client is made of.
type Config struct {
	Token   string
	APIURL  string // scheme and host
	GuildID string // registers the commands in this server only
	Bot     Bot

	// Shard is this process's number among Shards, which 0 counts as 1.
	Shard, Shards int

	// TakeTurn paces the shards' identifies. It succeeds for one caller in each interval.
	TakeTurn func(ctx context.Context, name string, interval time.Duration) (bool, error)

	// Acknowledged, if set, hears of each first response: to what, how, and how long it took.
	Acknowledged func(request bot.Kind, response string, took time.Duration)

	Log *slog.Logger // none if nil
}

// A Client is the bot's connection to Discord.
type Client struct {
	config Config
	log    *slog.Logger
	timing timing
	rest   *rest
	files  *downloader
	seen   recentIDs
	work   workload

	connected atomic.Bool
}

// timing holds the waits that tests shorten.
type timing struct {
	promptly time.Duration // an answer ready by then is the first response
	window   time.Duration // for the first response to arrive
	open     time.Duration // for the gateway's handshake
	download time.Duration
	grace    time.Duration // for work in flight at shutdown
	farewell time.Duration // after that, for its replies
	now      func() time.Time
	sleep    func(context.Context, time.Duration) error
}

// New returns a client that is not yet connected.
func New(config Config) (*Client, error) {
	config.Shards = max(config.Shards, 1)
	if config.Acknowledged == nil {
		config.Acknowledged = func(bot.Kind, string, time.Duration) {}
	}
	c := &Client{
		config: config,
		log:    cmp.Or(config.Log, slog.New(slog.DiscardHandler)),
		timing: timing{
			promptly: 500 * time.Millisecond, window: 3 * time.Second, open: 30 * time.Second, download: 30 * time.Second,
			grace: 5 * time.Second, farewell: 10 * time.Second, now: time.Now, sleep: sleep,
		},
	}
	var err error
	if c.rest, err = newREST(config.Token, config.APIURL, &c.timing); err != nil {
		return nil, fmt.Errorf("DISCORD_API_URL: %w", err)
	}
	c.files = newDownloader(c.rest.transport, &c.timing)
	return c, nil
}

// Run serves until ctx ends, or until Discord refuses the bot for good. Before
// it returns, every request in flight has been answered, if Discord takes the answer.
func (c *Client) Run(ctx context.Context) error {
	defer c.rest.transport.next.CloseIdleConnections()
	running, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	defer context.AfterFunc(c.rest.refused, func() { stop(ErrBadToken) })()

	working, abandon := context.WithCancel(context.WithoutCancel(ctx))
	defer abandon()

	var registering sync.WaitGroup
	registering.Go(func() {
		if c.config.Shard > 0 {
			return // the commands are the same for all
		}
		if err := c.register(running); err != nil {
			stop(err)
		}
	})
	stop(c.supervise(running, func(event string, data []byte) { c.receive(working, event, data) }))
	registering.Wait()

	defer time.AfterFunc(c.timing.grace, abandon).Stop()
	c.work.drain()
	if err := context.Cause(running); !errors.Is(err, context.Cause(ctx)) {
		return err
	}
	return nil
}

// Connected reports whether events reach the bot now.
func (c *Client) Connected() bool { return c.connected.Load() }

func sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(d):
		return nil
	}
}
