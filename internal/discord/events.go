package discord

import (
	"context"
	"encoding/json"
	"runtime/debug"

	"hintline/bot"
)

var (
	busyReply  = bot.Reply{Text: "**I'm busy** with other puzzles. Try again in a few seconds.", Private: true}
	faultReply = bot.Reply{Text: "Something went wrong on my side, not yours. Try again in a minute.", Private: true}
)

// receive takes an event from the gateway. Ending ctx hurries the work, which
// still sends its reply.
func (c *Client) receive(ctx context.Context, event string, data []byte) {
	switch event {
	case "INTERACTION_CREATE":
		dispatch(ctx, c, data, c.answerInteraction)
	case "MESSAGE_CREATE":
		dispatch(ctx, c, data, c.answerMessage)
	case "READY":
		dispatch(ctx, c, data, c.callRoll)
	case "GUILD_CREATE":
		dispatch(ctx, c, data, c.joined)
	case "GUILD_DELETE":
		dispatch(ctx, c, data, c.left)
	}
}

func dispatch[Event any](ctx context.Context, c *Client, data []byte, handle func(context.Context, Event)) {
	c.work.track(func() {
		defer c.survive(func() {})
		var event Event
		if err := json.Unmarshal(data, &event); err != nil {
			c.log.Warn("could not read an event", "error", err)
			return
		}
		handle(ctx, event)
	})
}

// survive is deferred, so that a panic fails one request only.
func (c *Client) survive(instead func()) {
	if cause := recover(); cause != nil {
		c.log.Error("a request panicked", "cause", cause, "stack", string(debug.Stack()))
		instead()
	}
}

// start hands a request to the bot. Replies will come, whatever fails.
func (c *Client) start(ctx context.Context, req bot.Request) (bot.Task, <-chan []bot.Reply) {
	task := c.accept(ctx, req, c.work.inFlight.Add(1) > mostInFlight)
	replies := make(chan []bot.Reply, 1)
	go func() {
		defer c.work.inFlight.Add(-1)
		defer c.survive(func() { replies <- []bot.Reply{faultReply} })
		made := task.Run(ctx)
		if len(made) == 0 && req.Kind != bot.DirectMessage {
			made = []bot.Reply{faultReply}
		}
		replies <- made
	}()
	return task, replies
}

// sending returns the context for the replies to work done under ctx. It outlasts
// ctx, but not for so long that an outage would hold up a shutdown.
func (c *Client) sending(ctx context.Context) (context.Context, context.CancelFunc) {
	sending, cancel := context.WithTimeout(context.WithoutCancel(ctx), tokenLifetime)
	stop := context.AfterFunc(ctx, func() {
		_ = sleep(sending, c.timing.farewell)
		cancel()
	})
	return sending, func() { stop(); cancel() }
}

func (c *Client) accept(ctx context.Context, req bot.Request, busy bool) (task bot.Task) {
	if busy {
		return saying(busyReply)
	}
	defer c.survive(func() { task = saying(faultReply) })
	return c.config.Bot.Accept(ctx, req)
}

func saying(reply bot.Reply) bot.Task {
	return bot.Task{Private: true, Run: func(context.Context) []bot.Reply { return []bot.Reply{reply} }}
}
