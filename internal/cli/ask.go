package cli

import (
	"encoding/json"
	"fmt"
	"maps"

	"github.com/spf13/cobra"

	"hintline/games"
)

// ask prints what a question offers to choose from. One with nothing to list is a mistake in the input.
func (f *solveFlags) ask(cmd *cobra.Command, runner *games.Runner, req games.Request) error {
	listing := req.Puzzle.Print(req.Job, games.Answer{})
	if listing == "" {
		_, err := runner.Solve(cmd.Context(), req)
		return err
	}
	if f.json {
		own, err := req.Export(games.Answer{})
		if err != nil {
			return err
		}
		object := members{"game": fmt.Appendf(nil, "%q", req.Game.Name)}
		maps.Copy(object, own)
		encoded, err := json.Marshal(object)
		if err != nil {
			return err
		}
		listing = string(encoded) + "\n"
	}
	if _, err := fmt.Fprint(cmd.OutOrStdout(), listing); err != nil {
		return err
	}
	return f.illustrate(cmd, runner, req, games.Answer{})
}
