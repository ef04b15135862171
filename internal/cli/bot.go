package cli

import (
	"context"
	"fmt"
	"log/slog"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"github.com/spf13/cobra"

	"hintline/games"
	"hintline/internal/app"
	"hintline/internal/settings"
)

const noToken = `DISCORD_TOKEN is not set, so the bot cannot start.

To get a token:
  1. Open https://discord.com/developers/applications and choose New Application.
  2. On its Bot page, choose Reset Token.
  3. Put the line DISCORD_TOKEN=<the token> in a file named .env in this folder, and run chmod 600 .env.

With no account, try the bot in a local chat page, or solve a puzzle:
  hintline playground
  %s`

// memoryLimit has the collector work harder near the most that the solvers may hold, and not let garbage double it.
const memoryLimit = 1280 << 20

// runBot runs the bot until it is told to stop. Only the bot catches signals:
// a solve has nothing to put away, so Ctrl-C simply ends it.
func runBot(cmd *cobra.Command, catalog games.Catalog) error {
	config, err := settings.Load(os.Getenv, settings.File)
	if err != nil {
		return err
	}
	if config.Token == "" {
		return fmt.Errorf(noToken, exampleCommand(catalog[0]))
	}
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // a second signal ends the process at once
	tuneCollector(100, memoryLimit)
	return app.Run(ctx, config, slog.New(slog.NewTextHandler(cmd.ErrOrStderr(), nil)))
}

// tuneCollector sets Go's GOGC and GOMEMLIMIT, unless the environment has.
func tuneCollector(percent int, limit int64) {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(percent)
	}
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(limit)
	}
}
