package discord

import (
	"context"
	"maps"
	"slices"
	"strconv"
	"sync"
)

type guild struct {
	ID          string `json:"id"`
	Unavailable bool   `json:"unavailable"`
}

type ready struct {
	Guilds []guild `json:"guilds"`
}

// The handlers here run in the gateway's order, so that the set of servers is
// right for the next interaction. The bot, which may be slow, is told in the background.

func (c *Client) onReady(ctx context.Context, r ready) {
	present := map[string]bool{}
	for _, g := range r.Guilds {
		present[g.ID] = true
	}
	c.servers.replace(present)
	c.tellBot(func() error {
		return c.config.Bot.RollCall(ctx, func(id string) bool { return c.servers.lacks(id) && c.onThisShard(id) })
	})
}

func (c *Client) onGuildCreate(ctx context.Context, g guild) {
	c.servers.set(g.ID, true)
	c.tellBot(func() error { return c.config.Bot.Joined(ctx, g.ID) })
}

func (c *Client) onGuildDelete(ctx context.Context, g guild) {
	if !g.Unavailable { // which would be only an outage
		c.servers.set(g.ID, false)
		c.tellBot(func() error { return c.config.Bot.Left(ctx, g.ID) })
	}
}

func (c *Client) tellBot(tell func() error) {
	c.inBackground(func() {
		if err := tell(); err != nil {
			c.log.Warn("could not record which servers have the bot", "error", err)
		}
	})
}

// onThisShard reports whether a server's events come to this process.
func (c *Client) onThisShard(serverID string) bool {
	id, _ := strconv.ParseUint(serverID, 10, 64)
	return int(id>>22%uint64(c.config.Shards)) == c.config.Shard
}

// A serverSet is this shard's servers that have the bot's user as a member.
type serverSet struct {
	known chan struct{} // closed at the first READY

	mu  sync.Mutex
	ids map[string]bool
}

func (s *serverSet) replace(ids map[string]bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.ids == nil {
		close(s.known)
	}
	s.ids = ids
}

func (s *serverSet) set(id string, member bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if delete(s.ids, id); member && s.ids != nil {
		s.ids[id] = true
	}
}

func (s *serverSet) lacks(id string) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.ids != nil && !s.ids[id]
}

func (s *serverSet) list() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Collect(maps.Keys(s.ids))
}
