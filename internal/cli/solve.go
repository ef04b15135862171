package cli

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"hintline/games"
	"hintline/games/text"
	"hintline/internal/settings"
	"hintline/solvers"
)

// solveFlags are the flags that every solving command has.
type solveFlags struct {
	json       bool
	limit      int
	timeout    time.Duration
	image      string
	why        bool
	check      string
	trace      bool
	traceMoves string

	read members // what was found in a picture, if the puzzle came as one
}

// solveWith makes cmd solve and print a puzzle of one of the games: the preset
// that its flag names, or else what read finds in its arguments.
func solveWith(cmd *cobra.Command, catalog games.Catalog, readPreset func(name string) (games.Request, error), read func(f *solveFlags, args []string) (games.Request, error)) {
	var f solveFlags
	flags := cmd.Flags()
	preset := flags.String("preset", "", "solve the built-in puzzle of this `name`")
	flags.BoolVar(&f.json, "json", false, "print the answer as one JSON object")
	flags.IntVar(&f.limit, "limit", 1000, "print at most `N` solutions of a list; 0 for all")
	flags.DurationVar(&f.timeout, "timeout", 0, "give up after this `time`, such as 30s (default SOLVE_TIMEOUT, or 10s)")
	flags.StringVar(&f.image, "image", "", "also write the picture to this `file`: .png, or .gif for an animation")
	flags.BoolVar(&f.why, "why", false, "say on standard error why a puzzle is impossible")
	if slices.ContainsFunc(catalog, func(g *games.Game) bool { return g.Play != nil }) {
		flags.StringVar(&f.check, "check", "", "say whether these `moves` win, and where they lost par")
	}
	if slices.ContainsFunc(catalog, func(g *games.Game) bool { return g.Traces() }) {
		flags.BoolVar(&f.trace, "trace", false, "also print the puzzle at the end of each move")
		flags.StringVar(&f.traceMoves, "trace-moves", "0-", "trace only this `range` of moves, such as 10-20")
	}
	flags.Lookup("preset").Hidden = len(catalog.Presets()) == 0
	completePresets(cmd, catalog.Presets())

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		tuneCollector(800, 2*solvers.SolveMemory) // most solves then end before the first collection
		var req games.Request
		err := f.validate(cmd)
		switch {
		case err != nil:
		case !flags.Changed("preset"):
			req, err = read(&f, args)
		case len(args) > 0:
			err = misuse(cmd, "give a puzzle or --preset, not both")
		default:
			req, err = readPreset(*preset)
		}
		if err == nil {
			req, err = req.OrDefault()
		}
		if err != nil {
			return err
		}
		if note := req.SetAsideNote(); note != "" && req.Question == nil {
			fmt.Fprintf(cmd.ErrOrStderr(), "hintline: read %s. %s\n", req.Summary(), note)
		}
		return f.adviseOnLimit(f.solve(cmd, req))
	}
}

// validate checks the flags, and fills in the timeout from the settings.
func (f *solveFlags) validate(cmd *cobra.Command) (err error) {
	switch {
	case f.limit < 0:
		return misuse(cmd, "--limit must be 0 or more")
	case cmd.Flags().Changed("image") && !slices.Contains([]string{".png", ".gif"}, extension(f.image)):
		return misuse(cmd, "--image must name a .png or .gif file")
	case !cmd.Flags().Changed("timeout"):
		f.timeout, err = settings.LoadSolveTimeout(os.Getenv, settings.File)
	case f.timeout <= 0:
		return misuse(cmd, "--timeout must be above zero")
	}
	return err
}

// adviseOnLimit adds which limit was reached, and what to try.
func (f *solveFlags) adviseOnLimit(err error) error {
	switch {
	case errors.Is(err, solvers.ErrOutOfTime):
		return fmt.Errorf("%w after %v, which proves nothing about the puzzle; allow more with --timeout, or try %s", err, f.timeout, games.ShrinkAdvice(err))
	case errors.Is(err, solvers.ErrOutOfMemory):
		return fmt.Errorf("%w: this needs more than the %d MiB that one solve may use; try %s", err, solvers.SolveMemory>>20, games.ShrinkAdvice(err))
	}
	return err
}

func (f *solveFlags) solve(cmd *cobra.Command, req games.Request) error {
	runner, more := games.NewRunner(games.RunnerConfig{Timeout: f.timeout}), members{}
	maps.Copy(more, f.read)
	if f.trace || cmd.Flags().Changed("trace-moves") {
		if err := f.runTrace(cmd, runner, req, more); err != nil {
			return err
		}
	}
	if cmd.Flags().Changed("check") {
		return f.runCheck(cmd, runner, req, more)
	}
	if req.Question != nil {
		return f.ask(cmd, runner, req)
	}
	answer, err := f.print(cmd, runner, req, more)
	if err != nil {
		return err
	}
	return f.illustrate(cmd, runner, req, answer)
}

// print solves a request and writes its answer, which it returns with at least the best solution.
func (f *solveFlags) print(cmd *cobra.Command, runner *games.Runner, req games.Request, more members) (best games.Answer, err error) {
	ctx, out := cmd.Context(), bufio.NewWriterSize(cmd.OutOrStdout(), 64<<10)
	write := func(answer games.Answer, all games.Solutions) error {
		best = answer
		format, err := f.formatOf(req, answer, more)
		if err != nil {
			return err
		}
		// The writer keeps its first error, so it is looked at only to stop a long list early.
		_, _ = out.WriteString(format.head)
		var line []byte
		number := 0
		for solution, err := range all {
			if err := cmp.Or(err, ctx.Err()); err != nil {
				return cmp.Or(out.Flush(), err)
			}
			if number++; number == 1 {
				best.Solutions = []games.Solution{solution}
			}
			line = format.appendSolution(line[:0], number, solution)
			if _, err := out.Write(line); err != nil || number == f.limit {
				break
			}
		}
		_, _ = out.WriteString(format.tail)
		return out.Flush()
	}
	if !req.Game.Lists() {
		answer, err := runner.SolveAlone(ctx, req)
		if err != nil {
			return best, err
		}
		return answer, write(answer, func(yield func(games.Solution, error) bool) {
			slices.Values(answer.Solutions)(func(s games.Solution) bool { return yield(s, nil) })
		})
	}
	err = runner.List(ctx, req, write)
	// A total too large for an int comes back as the largest one.
	if total, _ := strconv.Atoi(best.Total); err == nil && f.limit > 0 && total > f.limit {
		fmt.Fprintf(cmd.ErrOrStderr(), "hintline: showed %s of %s; --limit 0 shows all\n",
			text.Number(f.limit), text.CountDigits(best.Total, "solution"))
	}
	return best, err
}
