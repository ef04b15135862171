package discord

import (
	"context"
	"maps"
	"slices"
	"strconv"
	"sync"
	"time"
)

type guild struct {
	ID          string `json:"id"`
	Unavailable bool   `json:"unavailable"`
}

type ready struct {
	User   struct{ ID string } `json:"user"`
	Guilds []guild             `json:"guilds"`
}

// The handlers here run in the gateway's order, so that the set of servers is
// right for the next interaction. The bot, which may be slow, is told in the background.

func (c *Client) onReady(ctx context.Context, r ready) {
	c.userID = r.User.ID
	present := map[string]bool{}
	for _, g := range r.Guilds {
		present[g.ID] = true
	}
	c.servers.replace(present)
	c.tellBot(func() error { return c.config.Bot.RollCall(ctx, c.isAbsent) })
	for _, g := range r.Guilds { // one that stays unavailable sends no GUILD_CREATE
		c.tellMembership(ctx, g.ID)
	}
}

func (c *Client) onGuildCreate(ctx context.Context, g guild) {
	c.servers.set(g.ID, true)
	c.tellMembership(ctx, g.ID)
}

func (c *Client) onGuildDelete(ctx context.Context, g guild) {
	if !g.Unavailable { // which would be only an outage
		c.servers.set(g.ID, false)
		c.tellMembership(ctx, g.ID)
	}
}

// tellMembership reports the membership as it is at each try, so that a late retry cannot undo a newer event.
func (c *Client) tellMembership(ctx context.Context, serverID string) {
	c.tellBot(func() error {
		if c.servers.lacks(serverID) {
			return c.config.Bot.Left(ctx, serverID)
		}
		return c.config.Bot.Joined(ctx, serverID)
	})
}

// tellBot retries until it succeeds or the client stops. The next start's READY then makes up for it.
func (c *Client) tellBot(tell func() error) {
	c.inBackground(func() {
		for backoff := time.Second; ; backoff = min(2*backoff, time.Minute) {
			err := tell()
			if err == nil {
				return
			}
			c.log.Warn("could not record which servers have the bot", "error", err, "retry_in", backoff)
			if c.timing.sleep(c.jobsCtx, backoff) != nil {
				return
			}
		}
	})
}

// HasLeft reports whether the gateway shows, right now, that the bot is not in a server.
// It is false for a server in an outage, for another shard's, and while the gateway is down.
func (c *Client) HasLeft(serverID string) bool { return c.Connected() && c.isAbsent(serverID) }

func (c *Client) isAbsent(serverID string) bool {
	return c.servers.lacks(serverID) && c.onThisShard(serverID)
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
