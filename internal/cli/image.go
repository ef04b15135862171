package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"hintline/games"
	"hintline/solvers"
)

// explainTimeout is for the extras that follow an impossible answer.
const explainTimeout = 2 * time.Second

func extension(file string) string { return strings.ToLower(filepath.Ext(file)) }

// illustrate adds what was asked for beside an answer that has been printed.
// A reason goes to standard error, since the printed answers are fixed.
func (f *solveFlags) illustrate(cmd *cobra.Command, runner *games.Runner, req games.Request, answer games.Answer) error {
	if f.why || f.image != "" {
		answer = runner.Explain(cmd.Context(), req, answer, explainTimeout)
	}
	if f.why {
		for _, line := range answer.Why.Lines {
			fmt.Fprintln(cmd.ErrOrStderr(), line)
		}
		if answer.Why.Unfinished {
			fmt.Fprintln(cmd.ErrOrStderr(), "There was no time to prove more.")
		}
	}
	if f.image == "" {
		return nil
	}
	draw := runner.Draw
	if extension(f.image) == ".gif" {
		draw = runner.Animate
	}
	picture, err := draw(cmd.Context(), req, answer)
	if errors.Is(err, errors.ErrUnsupported) {
		return solvers.Invalid("%s has no animation; name a .png file", req.Game.Name)
	} else if err != nil {
		return err
	}
	return os.WriteFile(f.image, picture.Data, 0o666)
}
