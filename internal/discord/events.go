package discord

import (
	"context"
	"encoding/json"
	"runtime/debug"
	"sync"
)

// receive takes an event from the gateway, which waits for it to return.
func (c *Client) receive(ctx context.Context, event string, data []byte) {
	if event == "READY" || event == "RESUMED" {
		c.replaying.Store(false)
	}
	switch event {
	case "INTERACTION_CREATE":
		replayed := c.replaying.Load()
		c.inBackground(func() { c.answerInteraction(ctx, readEvent[interaction](c, data), replayed) })
	case "MESSAGE_CREATE":
		c.onMessage(ctx, data)
	case "READY":
		dispatch(ctx, c, data, c.onReady)
	case "GUILD_CREATE":
		dispatch(ctx, c, data, c.onGuildCreate)
	case "GUILD_DELETE":
		dispatch(ctx, c, data, c.onGuildDelete)
	}
}

// readEvent reads all that it can: encoding/json skips a field of another type, and goes on.
func readEvent[Event any](c *Client, data []byte) (event Event) {
	if err := json.Unmarshal(data, &event); err != nil {
		c.log.Warn("could not read all of an event", "error", err)
	}
	return event
}

// dispatch drops an event that cannot be read whole, since a part of one could make a server seem gone.
func dispatch[Event any](ctx context.Context, c *Client, data []byte, handle func(context.Context, Event)) {
	var event Event
	if err := json.Unmarshal(data, &event); err != nil {
		c.log.Warn("could not read an event", "error", err)
		return
	}
	handle(ctx, event)
}

func (c *Client) inBackground(run func()) {
	c.handlers.Go(func() {
		defer c.logPanic()
		run()
	})
}

// logPanic is deferred, so that a panic fails one request only.
func (c *Client) logPanic() {
	if cause := recover(); cause != nil {
		c.log.Error("a request panicked", "cause", cause, "stack", string(debug.Stack()))
	}
}

// isRepeat records an event's ID, and reports whether it has come before.
func (c *Client) isRepeat(id string) bool {
	repeat, _ := c.seen.ContainsOrAdd(id, struct{}{})
	return repeat
}

// A handlerGroup is the goroutines that must end before the client does.
type handlerGroup struct {
	mu      sync.Mutex
	closed  bool
	running sync.WaitGroup
}

// Go runs a function in the background, unless the group is closed.
func (g *handlerGroup) Go(run func()) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if !g.closed {
		g.running.Go(run)
	}
}

func (g *handlerGroup) closeAndWait() {
	g.mu.Lock()
	g.closed = true
	g.mu.Unlock()
	g.running.Wait()
}
