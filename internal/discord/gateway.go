package discord

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

const (
	identifyInterval = 5 * time.Second
	longestBackoff   = 5 * time.Minute
	steadyLink       = time.Minute // has lasted long enough to forget earlier trouble

	// Discord resets the token after 1,000 identifies in a day. Below this many
	// left, each waits a step longer than the last, so a day holds about 340.
	amplyLeft  = 900
	scarceStep = 3 * time.Second
)

// stopCodes are the close codes that no reconnecting can cure.
var stopCodes = map[int]error{
	4004: ErrBadToken,
	4010: errors.New("the shard was refused by Discord: check SHARD_ID and SHARD_COUNT"),
	4011: errors.New("the bot is in too many servers for its shards: raise SHARD_COUNT"),
	4012: errors.New("this version of the gateway is no longer served: upgrade Hintline"),
	4013: errors.New("the intents were refused by Discord: upgrade Hintline"),
	4014: errors.New("an intent is not granted: check the application's Bot page"),
}

// supervise keeps a link to the gateway until ctx ends or Discord says stop.
// discordgo's own reconnecting ignores close codes and can spend the day's
// identifies in a second, so every connection is made here.
func (c *Client) supervise(ctx context.Context, handle func(event string, data []byte)) error {
	var current *link
	var backoff time.Duration
	var identified time.Time
	defer func() { current.close() }()
	for {
		var err error
		identifying := current == nil
		if identifying {
			if err = c.awaitIdentify(ctx, identified); err == nil {
				current = c.newLink(ctx, handle)
			}
		}
		began := c.timing.now()
		if err == nil {
			err = current.run(ctx)
		}
		lasted := c.timing.now().Sub(began)
		if identifying && current != nil {
			identified = began.Add(min(lasted, c.timing.open)) // at the latest
		}
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
		if fatal := stopReason(err); fatal != nil {
			return fatal
		}
		if current != nil && !current.resumable(err) {
			current.abandon()
			current = nil
		}
		if lasted >= steadyLink {
			backoff = 0
		}
		c.log.Warn("not connected to the gateway", "cause", redact(err), "retry_in", backoff)
		if err := c.timing.sleep(ctx, backoff); err != nil {
			return context.Cause(ctx)
		}
		backoff = min(max(2*backoff, time.Second), longestBackoff)
	}
}

// stopReason returns nil if another try may help. discordgo hides the code that
// closes a running link, but Discord gives it again to the resume.
func stopReason(err error) error {
	if closed, ok := errors.AsType[*websocket.CloseError](err); ok && stopCodes[closed.Code] != nil {
		return fmt.Errorf("%w (close code %d)", stopCodes[closed.Code], closed.Code)
	}
	if errors.Is(err, ErrBadToken) {
		return err
	}
	return nil
}

// awaitIdentify waits until an identify is affordable. It asks Discord what is
// left, since a process that keeps crashing remembers nothing itself.
func (c *Client) awaitIdentify(ctx context.Context, last time.Time) error {
	gateway, err := get[discordgo.GatewayBotResponse](ctx, c.rest.asBot(), discordgo.EndpointGatewayBot)
	if err != nil {
		return err
	}
	limit := gateway.SessionStartLimit
	wait := identifyInterval - c.timing.now().Sub(last)
	if limit.Remaining <= amplyLeft {
		wait = identifyInterval + time.Duration(amplyLeft-limit.Remaining)*scarceStep
		if limit.Remaining == 0 {
			wait = max(wait, time.Duration(limit.ResetAfter)*time.Millisecond)
		}
		c.log.Warn("few of the day's logins are left", "left", limit.Remaining, "waiting", wait)
	}
	if err := c.timing.sleep(ctx, wait); err != nil || c.config.Shards == 1 {
		return err
	}
	return c.awaitTurn(ctx, c.config.Shard%max(limit.MaxConcurrency, 1))
}

// awaitTurn waits for the other shards that share a bucket of identifies.
func (c *Client) awaitTurn(ctx context.Context, bucket int) error {
	const margin = time.Second // for the handshake, and for clocks that differ
	for {
		taken, err := c.config.TakeTurn(ctx, "identify-"+strconv.Itoa(bucket), identifyInterval+margin)
		if err != nil {
			c.log.Warn("could not agree on a turn to connect; going by the shard's number", "error", err)
			return c.timing.sleep(ctx, time.Duration(c.config.Shard)*(identifyInterval+margin))
		}
		if taken {
			return nil
		}
		if err := c.timing.sleep(ctx, margin/4); err != nil {
			return err
		}
	}
}
