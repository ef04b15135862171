// Package bot decides what Hintline says and does: a [chat.Request] comes in, and
// a [chat.Reply] goes out. It holds no connection to Discord.
//
// Start at routes.go, which lists every command and control with its handler.
package bot

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"io"
	"log/slog"
	"time"

	"hintline/bot/chat"
	"hintline/bot/internal/challenges"
	"hintline/bot/internal/moderation"
	"hintline/bot/internal/posts"
	"hintline/bot/internal/puzzles"
	"hintline/bot/internal/quota"
	"hintline/bot/internal/router"
	"hintline/games"
	"hintline/storage"
)

// Config is what a Bot is made of.
type Config struct {
	Games  games.Catalog
	Runner *games.Runner
	Store  *storage.Store
	Log    *slog.Logger     // none if nil
	Now    func() time.Time // time.Now if nil

	// Entropy seeds new puzzles; crypto/rand if nil. Whoever can predict it knows the daily.
	Entropy io.Reader

	// Edit keeps the posts of challenges and duels up to date. If nil, only a press on one does.
	Edit chat.Editor

	// Sharded says that other processes share the database. This one then cannot know who has a
	// ranked game open while the database is down, and so helps with no game that can be ranked.
	Sharded bool

	PrivacyURL string // where /help sends people for the privacy policy, if set
}

// A Bot answers requests. It is safe for concurrent use.
type Bot struct {
	config     Config
	router     *router.Router
	puzzles    *puzzles.Source
	moderation *moderation.Handlers
	posts      *posts.Sender
	contests   *challenges.Handlers
}

// New returns a bot that offers the configured games.
func New(config Config) *Bot {
	config.Log = cmp.Or(config.Log, slog.New(slog.DiscardHandler))
	config.Entropy = cmp.Or(config.Entropy, rand.Reader)
	if config.Now == nil {
		config.Now = time.Now
	}
	source := &puzzles.Source{
		Games: config.Games, Twins: config.Games.Twins(), Runner: config.Runner, Store: config.Store, Now: config.Now, Entropy: config.Entropy,
	}
	b := &Bot{
		config:     config,
		puzzles:    source,
		moderation: &moderation.Handlers{Store: config.Store},
		posts:      &posts.Sender{Games: config.Games, Store: config.Store, Puzzles: source},
		contests: &challenges.Handlers{
			Games: config.Games.Playable(), Runner: config.Runner, Store: config.Store, Puzzles: source, Log: config.Log, Edit: config.Edit,
		},
	}
	source.ContestPlayed = b.contests.PlayEnded
	memory := router.NewMemory(config.Now)
	b.router = &router.Router{
		Routes: b.routes(source, memory), Games: config.Games, Log: config.Log,
		Quotas: quota.New(config.Now), Memory: memory, Policy: b.moderation.Policy,
	}
	return b
}

// Commands returns the commands to register with Discord.
func (b *Bot) Commands() []chat.Command { return b.router.Commands() }

// Accept decides at once how a request will be answered, and returns the work to do.
func (b *Bot) Accept(ctx context.Context, req chat.Request) chat.Task {
	if err := b.moderation.NoteCommandsOnly(ctx, req.Place); err != nil {
		b.config.Log.Warn("could not note a server without the bot's user", "error", err)
	}
	return b.router.Accept(ctx, req)
}

// Joined notes that the bot is in a server.
func (b *Bot) Joined(ctx context.Context, serverID string) error {
	return b.moderation.Joined(ctx, serverID)
}

// Left notes that the bot was removed from a server, whose data goes 30 days later.
func (b *Bot) Left(ctx context.Context, serverID string) error {
	return b.moderation.Left(ctx, serverID)
}

// RollCall is called on each new gateway session, to find the servers that removed the bot while it was not connected.
func (b *Bot) RollCall(ctx context.Context, absent func(serverID string) bool) error {
	return b.moderation.RollCall(ctx, absent)
}

const (
	deletionInterval = 5 * time.Second
	choreInterval    = time.Minute
	sweepInterval    = time.Hour
	month            = 30 * 24 * time.Hour
)

var retention = storage.Retention{Requests: month, UnfinishedPlays: month, Contests: month}

// Maintain closes challenges and duels, makes each day's puzzle, sends the daily posts and
// deletes what has expired, until ctx ends. Of processes that share a database, one is enough.
func (b *Bot) Maintain(ctx context.Context, post chat.Poster) {
	var swept time.Time
	b.every(ctx, choreInterval, func() error {
		err := errors.Join(b.refreshSnapshot(ctx), b.contests.SettleDue(ctx), b.posts.SendDue(ctx, post))
		if now := b.config.Now(); now.Sub(swept) >= sweepInterval {
			swept, err = now, errors.Join(err, b.config.Store.Expire(ctx, retention))
		}
		return err
	})
}

// RunDeletions finishes interrupted deletions, and deletes the servers that the bot left 30 days ago,
// until ctx ends. Every shard runs it, since only a server's own shard can confirm that the bot has left.
func (b *Bot) RunDeletions(ctx context.Context, hasLeft func(serverID string) bool) {
	b.every(ctx, deletionInterval, func() error {
		return errors.Join(b.config.Store.FinishDeletions(ctx), b.config.Store.DeleteLeftServers(ctx, month, hasLeft))
	})
}

// every does a chore now and after each interval, until ctx ends.
func (b *Bot) every(ctx context.Context, interval time.Duration, chore func() error) {
	for {
		if err := chore(); err != nil && ctx.Err() == nil {
			b.config.Log.Warn("a chore failed", "error", err)
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(interval):
		}
	}
}

func (b *Bot) refreshSnapshot(ctx context.Context) error {
	if b.config.Sharded {
		return nil
	}
	return b.puzzles.RefreshSnapshot(ctx)
}
