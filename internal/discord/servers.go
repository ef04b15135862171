package discord

import (
	"context"
	"strconv"
)

type guild struct {
	ID          string `json:"id"`
	Unavailable bool   `json:"unavailable"`
}

type ready struct {
	Guilds []guild `json:"guilds"`
}

func (c *Client) onGuildCreate(ctx context.Context, g guild) {
	c.warnIfFailed(c.config.Bot.Joined(ctx, g.ID))
}

func (c *Client) onGuildDelete(ctx context.Context, g guild) {
	if !g.Unavailable { // which would be only an outage
		c.warnIfFailed(c.config.Bot.Left(ctx, g.ID))
	}
}

func (c *Client) onReady(ctx context.Context, r ready) {
	present := map[string]bool{}
	for _, g := range r.Guilds {
		present[g.ID] = true
	}
	c.warnIfFailed(c.config.Bot.RollCall(ctx, func(id string) bool { return !present[id] && c.onThisShard(id) }))
}

// onThisShard reports whether a server's events come to this shard.
func (c *Client) onThisShard(serverID string) bool {
	id, _ := strconv.ParseUint(serverID, 10, 64)
	return int(id>>22%uint64(c.config.Shards)) == c.config.Shard
}

func (c *Client) warnIfFailed(err error) {
	if err != nil {
		c.log.Warn("could not record which servers have the bot", "error", err)
	}
}
