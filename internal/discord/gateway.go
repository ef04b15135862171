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
	maxBackoff       = 5 * time.Minute
	stableAfter      = time.Minute // a link that lasts this long resets the backoff

	identifyDelayStep = 3 * time.Second // see identifyDelay
)

// fatalCloseCodes are the close codes that no reconnecting can cure.
var fatalCloseCodes = map[int]error{
	4004: ErrBadToken,
	4010: errors.New("the shard was refused by Discord: check SHARD_ID and SHARD_COUNT"),
	4011: errors.New("the bot is in too many servers for its shards: raise SHARD_COUNT"),
	4012: errors.New("this version of the gateway is no longer served: upgrade Hintline"),
	4013: errors.New("the intents were refused by Discord: upgrade Hintline"),
	4014: errors.New("an intent is not granted: check the application's Bot page"),
}

// stayConnected keeps a link to the gateway until ctx ends or Discord says stop.
// discordgo's own reconnecting ignores close codes and can spend the day's
// identifies in a second, so every connection is made here.
func (c *Client) stayConnected(ctx context.Context, handle func(event string, data []byte)) error {
	var current *link // nil when there is no session to resume
	var backoff time.Duration
	var lastIdentify time.Time
	for {
		var err error
		identifying := current == nil
		if identifying {
			var gatewayURL string
			gatewayURL, err = c.awaitIdentify(ctx, lastIdentify)
			current = c.newLink(gatewayURL, handle)
		}
		if began := c.timing.now(); err == nil {
			err = current.run(ctx)
			lasted := c.timing.now().Sub(began)
			if identifying {
				lastIdentify = began.Add(min(lasted, c.timing.handshakeTimeout)) // the latest moment at which it can have been sent
			}
			if lasted >= stableAfter {
				backoff = 0
			}
		}
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
		if fatal := fatalError(err); fatal != nil {
			return fatal
		}
		if !current.resumable(err) {
			current = nil
		}
		c.log.Warn("not connected to the gateway", "cause", withoutURL(err), "retry_in", backoff)
		if err := c.timing.sleep(ctx, backoff); err != nil {
			return context.Cause(ctx)
		}
		backoff = min(max(2*backoff, time.Second), maxBackoff)
	}
}

// fatalError returns nil if another try may help. discordgo hides the code that
// closes a running link, but Discord gives it again to the resume.
func fatalError(err error) error {
	if closed, ok := errors.AsType[*websocket.CloseError](err); ok && fatalCloseCodes[closed.Code] != nil {
		return fmt.Errorf("%w (close code %d)", fatalCloseCodes[closed.Code], closed.Code)
	}
	if errors.Is(err, ErrBadToken) {
		return err
	}
	return nil
}

// identifyDelay is how long a shard waits before an identify, given how many of the day's 1,000 are left.
// Discord resets the token when they run out. The first 100 are free, with 4 more for each further shard.
// After those each waits a step longer for every shard, so all of them together spend about 240 more in a day.
func identifyDelay(left, shards int) time.Duration {
	free := min(100+4*(shards-1), 500)
	return time.Duration(max(1000-free-left, 0)*shards) * identifyDelayStep
}

// awaitIdentify waits until an identify is affordable, and returns where to send it. It asks Discord how
// many are left, since a process that keeps crashing remembers nothing, and again after a wait, since others spend them too.
func (c *Client) awaitIdentify(ctx context.Context, last time.Time) (gatewayURL string, err error) {
	for began := c.timing.now(); ; {
		gateway, err := get[discordgo.GatewayBotResponse](ctx, c.rest, "/gateway/bot")
		if err != nil {
			return "", err
		}
		limit := gateway.SessionStartLimit
		wait := identifyDelay(limit.Remaining, c.config.Shards) - c.timing.now().Sub(began)
		if limit.Remaining <= c.config.Shards { // every shard may be about to take one
			wait = max(wait, identifyInterval, time.Duration(limit.ResetAfter)*time.Millisecond)
		}
		if wait <= 0 {
			if err := c.timing.sleep(ctx, identifyInterval-c.timing.now().Sub(last)); err != nil || c.config.Shards == 1 {
				return gateway.URL, err
			}
			return gateway.URL, c.awaitShardsTurn(ctx, c.config.Shard%max(limit.MaxConcurrency, 1))
		}
		c.log.Warn("few of the day's logins are left", "left", limit.Remaining, "waiting", wait)
		if err := c.timing.sleep(ctx, max(wait, identifyInterval)); err != nil {
			return "", err
		}
	}
}

// awaitShardsTurn waits for the other shards that share a bucket of identifies.
func (c *Client) awaitShardsTurn(ctx context.Context, bucket int) error {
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
