// Package cli is the command line: it runs the bot, or solves one puzzle.
// It builds each game's command from what the game declares.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"syscall"

	"github.com/spf13/cobra"

	"hintline/games"
	"hintline/games/all"
	"hintline/games/text"
	"hintline/solvers"
)

// The exit statuses.
const (
	exitAnswered = 0 // "impossible" is an answer too
	exitFault    = 1
	exitBadInput = 2
	exitGaveUp   = 3 // out of time or memory
)

// Run carries out a command line, given without the program's name, and
// returns its exit status.
func Run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	root := rootCommand(all.Games)
	root.SetArgs(append([]string{}, args...)) // given nil, cobra would read os.Args
	root.SetIn(stdin)
	root.SetOut(stdout)
	root.SetErr(stderr)
	return report(stderr, root.ExecuteContext(ctx))
}

func rootCommand(catalog games.Catalog) *cobra.Command {
	root := &cobra.Command{
		Use:   "hintline",
		Short: "Solve video-game puzzles exactly",
		Long: "Hintline solves video-game puzzles exactly.\n" +
			"With no command it runs the Discord bot, with settings from the environment and .env.",
		Args:                       refuseUnknownCommand,
		RunE:                       func(cmd *cobra.Command, _ []string) error { return runBot(cmd, catalog) },
		SilenceErrors:              true,
		SilenceUsage:               true,
		SuggestionsMinimumDistance: 2,
	}
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		if before := cmd.Flags().Args(); cmd == root && len(before) > 0 {
			return refuseUnknownCommand(cmd, before) // the flag is unknown only because the command is
		}
		return misuse(cmd, "%v", err)
	})
	for _, game := range catalog {
		root.AddCommand(gameCommand(catalog, game))
	}
	root.AddCommand(solveCommand(catalog), askCommand(catalog), readCommand(catalog), generateCommand(catalog), playgroundCommand(),
		doctorCommand(), backupCommand(), copyCommand(), adoptCommand(), versionCommand())
	return root
}

func refuseUnknownCommand(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	if near := cmd.SuggestionsFor(args[0]); len(near) > 0 {
		return solvers.Invalid("there is no command %s; did you mean %s?", solvers.Quote(args[0]), text.Join(near, "or"))
	}
	return misuse(cmd, "there is no command %s", solvers.Quote(args[0]))
}

// misuse is the error for a mistake in the command line itself.
func misuse(cmd *cobra.Command, format string, args ...any) error {
	return solvers.Invalid("%s; see \"%s --help\"", fmt.Sprintf(format, args...), cmd.CommandPath())
}

// report says what went wrong, if anything, and returns the exit status.
func report(stderr io.Writer, err error) int {
	if err == nil {
		return exitAnswered
	}
	if errors.Is(err, syscall.EPIPE) || errors.Is(err, context.Canceled) {
		return exitFault // whoever stopped the output knows why
	}
	fmt.Fprintln(stderr, "hintline:", err)
	var mistake *solvers.InputError
	switch {
	case errors.As(err, &mistake):
		return exitBadInput
	case errors.Is(err, solvers.ErrOutOfTime), errors.Is(err, solvers.ErrOutOfMemory):
		return exitGaveUp
	}
	return exitFault
}
