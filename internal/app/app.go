// Package app wires the store, the runner, the bot and Discord together.
package app

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"sync"
	"time"

	"hintline/bot"
	"hintline/bot/chat"
	"hintline/games"
	"hintline/games/all"
	"hintline/internal/discord"
	"hintline/internal/monitor"
	"hintline/internal/settings"
)

// Run runs the bot until ctx ends, or until Discord refuses it for good.
func Run(ctx context.Context, config settings.Settings, log *slog.Logger) error {
	return RunWithClock(ctx, config, log, Clock{Now: time.Now})
}

// A Clock is the bot's time, which the playground can move on.
type Clock struct {
	Now    func() time.Time
	Jumped <-chan struct{} // tells that chores may have fallen due
}

// RunWithClock is Run by another clock.
func RunWithClock(ctx context.Context, config settings.Settings, log *slog.Logger, clock Clock) (err error) {
	metrics := monitor.New()
	if config.HTTPAddr != "" {
		listener, err := net.Listen("tcp", config.HTTPAddr)
		if err != nil {
			return fmt.Errorf("HTTP_ADDR: %w", err)
		}
		server := &http.Server{Handler: metrics.Handler(), ReadHeaderTimeout: 10 * time.Second}
		defer server.Close()
		go func() { _ = server.Serve(listener) }() // it ends only when closed
	}
	store, err := openOwnStore(ctx, config, log, clock.Now)
	if err != nil && ctx.Err() != nil {
		return nil // it was stopped while it started
	} else if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, store.Close()) }()

	runner := games.NewRunner(games.RunnerConfig{Timeout: config.SolveTimeout, Cache: store, Log: log, Solved: metrics.Solved})
	var client *discord.Client // it needs the bot, which edits its posts through it
	edit := func(ctx context.Context, channelID, messageID string, message chat.Reply) error {
		return client.Edit(ctx, channelID, messageID, message)
	}
	hintline := bot.New(bot.Config{
		Games: all.Games, Runner: runner, Store: store, Log: log, Now: clock.Now, Edit: edit, Sharded: config.Shards > 1, PrivacyURL: config.PrivacyURL,
	})
	client = discord.New(discord.Config{
		Token: config.Token, APIURL: config.APIURL, GuildID: config.GuildID, Shard: config.Shard, Shards: config.Shards,
		Bot: hintline, TakeTurn: store.TakeTurn, Acknowledged: metrics.Acknowledged, Log: log,
	})

	metrics.Watch(monitor.Probes{Connected: client.Connected, Problem: client.Problem, Database: store.Ping, QueueDepth: runner.Waiting})

	var background sync.WaitGroup
	defer background.Wait()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	background.Go(func() { hintline.RunDeletions(ctx, client.HasLeft) })
	if config.Shard == 0 {
		background.Go(func() {
			clock.rerunAfterJumps(ctx, func(ctx context.Context) { hintline.Maintain(ctx, client.Post) })
		})
	}
	return client.Run(ctx)
}

// rerunAfterJumps runs work until ctx ends, and starts it anew whenever the clock jumps.
func (c Clock) rerunAfterJumps(ctx context.Context, work func(context.Context)) {
	for ctx.Err() == nil {
		untilJump, stop := context.WithCancel(ctx)
		var working sync.WaitGroup
		working.Go(func() { work(untilJump) })
		select {
		case <-c.Jumped:
		case <-ctx.Done():
		}
		stop()
		working.Wait()
	}
}
