// Package app wires the store, the runner, the bot and Discord together.
package app

import (
	"context"
	"errors"
	"log/slog"
	"sync"

	"hintline/bot"
	"hintline/internal/discord"
	"hintline/internal/games"
	"hintline/internal/settings"
	"hintline/solvers"
	"hintline/storage"
)

// Run runs the bot until ctx ends, or until Discord refuses it for good.
func Run(ctx context.Context, config settings.Settings, log *slog.Logger) (err error) {
	store, err := storage.Open(ctx, storage.Config{URL: config.DatabaseURL})
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, store.Close()) }()

	runner := solvers.NewRunner(solvers.RunnerConfig{Timeout: config.SolveTimeout, Cache: store, Log: log})
	hintline := bot.New(bot.Config{Games: games.All, Runner: runner, Store: store, Log: log})
	client, err := discord.New(discord.Config{
		Token:   config.Token,
		APIURL:  config.APIURL,
		GuildID: config.GuildID,
		Bot:     hintline,
		Log:     log,
	})
	if err != nil {
		return err
	}

	var chores sync.WaitGroup
	defer chores.Wait()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	chores.Go(func() { hintline.Maintain(ctx, client.Post) })
	return client.Run(ctx)
}
