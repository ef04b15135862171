package cli

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"os"
	"slices"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"hintline/internal/settings"
	"hintline/internal/text"
	"hintline/solvers"
)

// solveFlags are the flags that every solving command has.
type solveFlags struct {
	json    bool
	limit   int
	timeout time.Duration
	image   string
	why     bool
}

// solveWith makes cmd solve and print the request that read finds in its arguments.
func solveWith(cmd *cobra.Command, read func(args []string) (solvers.Request, error)) {
	var flags solveFlags
	cmd.Flags().BoolVar(&flags.json, "json", false, "print the answer as one JSON object")
	cmd.Flags().IntVar(&flags.limit, "limit", 1000, "print at most `N` solutions of a list; 0 for all")
	cmd.Flags().DurationVar(&flags.timeout, "timeout", 0, "give up after this `time`, such as 30s (default SOLVE_TIMEOUT, or 10s)")
	cmd.Flags().StringVar(&flags.image, "image", "", "also write the picture to this `file`: .png, or .gif for an animation")
	cmd.Flags().BoolVar(&flags.why, "why", false, "say on standard error why a puzzle is impossible")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if err := flags.settle(cmd); err != nil {
			return err
		}
		req, err := read(args)
		if err != nil {
			return err
		}
		return flags.explain(flags.solve(cmd, req))
	}
}

// settle checks the flags, and fills in the timeout from the settings.
func (f *solveFlags) settle(cmd *cobra.Command) (err error) {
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

// explain adds which limit was reached.
func (f *solveFlags) explain(err error) error {
	switch {
	case errors.Is(err, solvers.ErrOutOfTime):
		return fmt.Errorf("%w after %v, which proves nothing about the puzzle; allow more with --timeout, or try %s", err, f.timeout, solvers.ShrinkAdvice(err))
	case errors.Is(err, solvers.ErrOutOfMemory):
		return fmt.Errorf("%w: this needs more than the %d MiB that one solve may use; try %s", err, solvers.SolveMemory>>20, solvers.ShrinkAdvice(err))
	}
	return err
}

func (f *solveFlags) solve(cmd *cobra.Command, req solvers.Request) error {
	ctx := cmd.Context()
	runner := solvers.NewRunner(solvers.RunnerConfig{Timeout: f.timeout})
	out := bufio.NewWriterSize(cmd.OutOrStdout(), 64<<10)
	write := writePlain
	if f.json {
		write = writeJSON
	}

	if _, lists := req.Puzzle.(solvers.Lister); !lists {
		result, err := runner.Solve(ctx, req)
		if err != nil {
			return err
		}
		if err := cmp.Or(write(out, req, result.Answer, each(result.Answer.Solutions)), out.Flush()); err != nil {
			return err
		}
		return f.illustrate(cmd, runner, req, result.Answer)
	}
	var best solvers.Answer
	err := runner.List(ctx, req, func(answer solvers.Answer, all solutions) error {
		best = answer
		for solution, err := range first(ctx, 1, all) { // a list can be read again
			if best.Solutions = append(best.Solutions, solution); err != nil {
				return err
			}
		}
		if err := cmp.Or(write(out, req, answer, first(ctx, f.limit, all)), out.Flush()); err != nil {
			return err
		}
		// A total too large for an int comes back as the largest one.
		if total, _ := strconv.Atoi(answer.Total); f.limit > 0 && total > f.limit {
			fmt.Fprintf(cmd.ErrOrStderr(), "hintline: showed %s of %s; --limit 0 shows all\n",
				text.Number(f.limit), text.CountDigits(answer.Total, "solution"))
		}
		return nil
	})
	if err != nil {
		return err
	}
	return f.illustrate(cmd, runner, req, best)
}

type solutions = iter.Seq2[solvers.Solution, error]

func each(list []solvers.Solution) solutions {
	return func(yield func(solvers.Solution, error) bool) {
		for _, solution := range list {
			if !yield(solution, nil) {
				return
			}
		}
	}
}

// first ends a list at the limit, if there is one, or with ctx's error.
func first(ctx context.Context, limit int, all solutions) solutions {
	return func(yield func(solvers.Solution, error) bool) {
		count := 0
		for solution, err := range all {
			count++
			if !yield(solution, cmp.Or(err, ctx.Err())) || count == limit {
				return
			}
		}
	}
}
