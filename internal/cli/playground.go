package cli

import (
	"context"
	"fmt"
	"log/slog"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"hintline/internal/playground"
	"hintline/solvers"
)

const playgroundPort = 8642

func playgroundCommand() *cobra.Command {
	var port uint16
	var keep string
	cmd := &cobra.Command{
		Use:   "playground",
		Short: "Try the bot in a local chat page, with no Discord account",
		Long: "Serves a chat page on this machine, where the real bot answers.\n" +
			"It reads no settings, never reaches Discord, and without --keep forgets everything when it stops.",
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) > 0 {
				return misuse(cmd, "the playground takes no argument, such as %s", solvers.Quote(args[0]))
			}
			ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
			defer stop()
			context.AfterFunc(ctx, stop) // a second signal ends the process at once
			return playground.Run(ctx, playground.Config{
				Port:  int(port),
				OrAny: !cmd.Flags().Changed("port"),
				Keep:  keep,
				// Below warnings the bot logs its invite link, which would lead nowhere.
				Log: slog.New(slog.NewTextHandler(cmd.ErrOrStderr(), &slog.HandlerOptions{Level: slog.LevelWarn})),
				Serving: func(url string) {
					fmt.Fprintln(cmd.OutOrStdout(), url)
					fmt.Fprintln(cmd.ErrOrStderr(), "Open that address in a browser. Ctrl-C stops the playground.")
				},
			})
		},
	}
	cmd.Flags().Uint16Var(&port, "port", playgroundPort, "listen on this `PORT` of 127.0.0.1; 0 for any that is free")
	cmd.Flags().StringVar(&keep, "keep", "", "keep the database in this SQLite `FILE`, and go on from what it holds")
	return cmd
}
