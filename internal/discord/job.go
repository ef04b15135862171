package discord

import (
	"context"
	"time"

	"hintline/bot/chat"
)

const (
	maxJobs = 1024 // more are told "busy"

	// An upload above this might not arrive inside the response window.
	maxUndeferredUpload = 256 << 10
)

var (
	busyReply  = chat.Reply{Text: "**I'm busy** with other puzzles. Try again in a few seconds.", Private: true}
	faultReply = chat.Reply{Text: "Something went wrong on my side, not yours. Try again in a minute.", Private: true}
)

// A job is a request that the bot is working on.
type job struct {
	kind        chat.Kind
	task        chat.Task
	started     time.Time
	cancel      context.CancelFunc
	downloading chan struct{}
	done        chan struct{}
	replies     []chat.Reply // once done; only a DM can have none
}

// startJob hands a request to the bot. The job ends, whatever fails.
func (c *Client) startJob(req chat.Request, files []attachment) *job {
	ctx, cancel := context.WithCancel(c.jobsCtx)
	j := &job{kind: req.Kind, started: time.Now(), cancel: cancel, downloading: make(chan struct{}, 1), done: make(chan struct{})}
	for _, file := range files {
		req.Files = append(req.Files, c.files.file(file, func() { offer(j.downloading, struct{}{}) }))
	}
	j.task = c.accept(ctx, req)
	go func() {
		defer close(j.done)
		defer c.jobs.Add(-1)
		defer c.logPanic()
		j.replies = []chat.Reply{faultReply} // unless Run does better
		if replies := j.task.Run(ctx); len(replies) > 0 || j.kind == chat.DirectMessage {
			j.replies = replies
		}
	}()
	return j
}

func (c *Client) accept(ctx context.Context, req chat.Request) (task chat.Task) {
	if c.jobs.Add(1) > maxJobs {
		return replyWith(busyReply)
	}
	defer c.logPanic()
	task = replyWith(faultReply) //nolint:ineffassign,staticcheck // returned after a panic
	return c.config.Bot.Accept(ctx, req)
}

func replyWith(reply chat.Reply) chat.Task {
	return chat.Task{Private: true, Run: func(context.Context) []chat.Reply { return []chat.Reply{reply} }}
}

// mustDefer waits for as long as a first response can, and reports whether the
// answer has to come after it: because it is slow, or a transfer may make it so.
func (j *job) mustDefer(t *timing) bool {
	wait, downloading := t.deferAfter, j.downloading
	switch j.kind {
	case chat.Autocomplete:
		wait = t.responseWindow * 2 / 3 // Discord takes no later answer
	case chat.DirectMessage:
		downloading = nil // it has no deadline
	}
	select {
	case <-downloading:
		return true
	case <-time.After(wait - time.Since(j.started)):
		return true
	case <-j.done:
	}
	if j.kind == chat.DirectMessage {
		return false
	}
	first := j.replies[0]
	j.task.Private, j.task.Update = first.Private, first.Update // now known for sure
	return totalSize(first.Attachments) > maxUndeferredUpload
}

func (j *job) wait() []chat.Reply {
	<-j.done
	return j.replies
}
