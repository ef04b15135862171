package bot

import (
	"cmp"
	"context"
	"crypto/rand"
	"io"
	"log/slog"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/semaphore"

	"hintline/solvers"
	"hintline/storage"
)

// These keep a stuck database from holding up an answer.
const (
	lookupPatience = 250 * time.Millisecond
	storePatience  = 2 * time.Second
)

// Config is what a Bot is made of.
type Config struct {
	Games  solvers.Catalog
	Runner *solvers.Runner
	Store  *storage.Store
	Log    *slog.Logger     // none if nil
	Now    func() time.Time // time.Now if nil

	// Entropy seeds new puzzles; crypto/rand if nil. Whoever can predict it knows the daily.
	Entropy io.Reader
}

// A Bot answers requests. It is safe for concurrent use.
type Bot struct {
	games    solvers.Catalog
	runner   *solvers.Runner
	store    *storage.Store
	log      *slog.Logger
	now      func() time.Time
	entropy  io.Reader
	commands []command

	users, servers *meter
	intake         *semaphore.Weighted // bytes

	latestDaily    atomic.Pointer[storage.Daily]
	privateServers sync.Map // by server ID: whether replies are private by default
}

// New returns a bot that offers the configured games.
func New(config Config) *Bot {
	b := &Bot{
		games:   config.Games,
		runner:  config.Runner,
		store:   config.Store,
		log:     cmp.Or(config.Log, slog.New(slog.DiscardHandler)),
		now:     config.Now,
		entropy: cmp.Or(config.Entropy, rand.Reader),
		users:   &meter{allowance: userAllowance, accounts: map[string]*account{}},
		servers: &meter{allowance: serverAllowance, accounts: map[string]*account{}},
		intake:  semaphore.NewWeighted(intakeBytes),
	}
	if b.now == nil {
		b.now = time.Now
	}
	b.commands = b.declareCommands()
	return b
}

// A call is a request on its way through a handler.
type call struct {
	Request
	private bool
	update  bool
	control control // of a Press or a FormSubmit
	pass    *pass
}

func (c call) member() storage.Member {
	return storage.Member{ServerID: c.Place.ServerID, UserID: c.User.ID, Name: c.User.Name}
}

// A handler returns its reply. An error becomes a private message.
type handler func(context.Context, call) (Reply, error)

// Accept decides at once how a request will be answered, and returns the work to do.
func (b *Bot) Accept(ctx context.Context, req Request) Task {
	c, handle := b.route(ctx, req)
	c.pass = b.admit(req)
	return Task{Private: c.private, Update: c.update, Run: func(ctx context.Context) []Reply {
		var replies []Reply
		for i, part := range c.parts() {
			if c.pass.refused > 0 && i > 0 || c.pass.refused > 1 && c.Kind == DirectMessage {
				break // it has been said, and DMs count against a limit that everyone shares
			}
			reply, err := c.pass.run(ctx, part, handle)
			if err != nil {
				reply = b.apology(part, err)
			} else {
				reply.Private, reply.Update = reply.Private || c.private, c.update && !reply.Private
			}
			if len(c.Files) > 1 && len(part.Files) == 1 {
				reply.Text = small(part.Files[0].Name) + "\n" + reply.Text
			}
			replies = append(replies, reply)
		}
		return replies
	}}
}

func (b *Bot) route(ctx context.Context, req Request) (call, handler) {
	switch req.Kind {
	case Press, FormSubmit:
		return b.routeControl(req)
	case Autocomplete:
		return call{Request: req}, b.suggest
	case DirectMessage:
		req = b.readTyped(req)
	}
	command, found := b.command(req.Name)
	if !found {
		return call{Request: req}, outdated
	}
	private, err := strconv.ParseBool(req.Values[privateOption])
	private = private || command.alwaysPrivate || err != nil && b.privateByDefault(ctx, req.Place.ServerID)
	return call{Request: req, private: private}, command.handle
}

// parts splits a call that brings several files into one call for each.
func (c call) parts() []call {
	if len(c.Files) < 2 {
		return []call{c}
	}
	parts := make([]call, len(c.Files))
	for i := range parts {
		parts[i] = c
		parts[i].Files = c.Files[i : i+1]
	}
	return parts
}
