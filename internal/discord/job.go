package discord

import (
	"context"
	"slices"
	"strings"
	"sync"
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
	start       func() // runs the task, once
	cancel      context.CancelFunc
	downloading chan struct{}
	done        chan struct{}
	replies     []chat.Reply            // set when done is closed; only a message can have none
	unsent      []func(context.Context) // for each reply, its Unsent until it is known to be sent
}

// newJob hands a request to the bot. Once started, the job ends whatever fails.
func (c *Client) newJob(req chat.Request, files []attachment) *job {
	ctx, cancel := context.WithCancel(c.jobsCtx)
	j := &job{kind: req.Kind, started: time.Now(), cancel: cancel, downloading: make(chan struct{}, 1), done: make(chan struct{})}
	req.Files = c.files.describe(files, func() { trySend(j.downloading, struct{}{}) })
	j.task = c.accept(ctx, req)
	run := func() {
		defer close(j.done)
		defer c.jobs.Add(-1)
		defer c.logPanic()
		j.replies = []chat.Reply{faultReply} // kept if Run panics or returns nothing
		if replies := j.task.Run(ctx); len(replies) > 0 || j.kind.IsMessage() {
			j.setReplies(replies, c.commandMentions.Load())
		}
	}
	j.start = sync.OnceFunc(func() { go run() })
	return j
}

func (j *job) setReplies(replies []chat.Reply, commands *strings.Replacer) {
	j.replies, j.unsent = slices.Clone(replies), make([]func(context.Context), len(replies))
	for i, reply := range replies {
		if commands != nil {
			j.replies[i].Text = commands.Replace(reply.Text)
		}
		if j.unsent[i] = reply.Unsent; reply.Unsent != nil {
			j.replies[i].Sent = func(ctx context.Context, channelID, messageID string) {
				j.unsent[i] = nil
				reply.Sent(ctx, channelID, messageID)
			}
		}
	}
}

// reportUnsent stops the job, and tells each reply that has not been sent that it never will be.
func (j *job) reportUnsent(ctx context.Context) {
	j.cancel()
	j.wait()
	for _, unsent := range j.unsent {
		if unsent != nil {
			unsent(ctx)
		}
	}
	j.unsent = nil
}

func (c *Client) accept(ctx context.Context, req chat.Request) (task chat.Task) {
	if busy := c.jobs.Add(1) > maxJobs; busy && req.Kind == chat.Mention { // only the bot knows whether this server wants answers to mentions
		return chat.Task{Run: func(context.Context) []chat.Reply { return nil }}
	} else if busy {
		return replyWith(busyReply)
	}
	defer c.logPanic()
	task = replyWith(faultReply) //nolint:ineffassign,staticcheck // returned after a panic
	return c.config.Bot.Accept(ctx, req)
}

func replyWith(reply chat.Reply) chat.Task {
	return chat.Task{Private: true, Run: func(context.Context) []chat.Reply { return []chat.Reply{reply} }}
}

// mustDefer waits briefly for the job, and reports whether the interaction must be
// deferred: because the job is slow, or a download or a large upload may make it slow.
func (j *job) mustDefer(t *timing) bool {
	j.start()
	wait, downloading := t.deferAfter, j.downloading
	switch j.kind {
	case chat.Autocomplete:
		wait = t.responseWindow * 2 / 3 // Discord takes no later answer
	case chat.DirectMessage, chat.Mention:
		downloading = nil // it has no deadline
	}
	select {
	case <-downloading:
		return true
	case <-time.After(wait - time.Since(j.started)):
		return true
	case <-j.done:
	}
	if j.kind.IsMessage() {
		return false
	}
	first := j.replies[0]
	j.task.Private, j.task.Update = first.Private, first.Update // the reply overrules what the task announced
	size := 0
	for _, file := range first.Attachments {
		size += len(file.Data)
	}
	return size > maxUndeferredUpload
}

func (j *job) wait() []chat.Reply {
	j.start()
	<-j.done
	return j.replies
}
