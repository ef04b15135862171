package cli

import (
	"encoding/json"
	"fmt"

	"github.com/spf13/cobra"

	"hintline/games"
	"hintline/solvers"
)

// ask prints what a question offers to choose from. One with nothing to list is a mistake in the input.
func (f *solveFlags) ask(cmd *cobra.Command, runner *games.Runner, req games.Request) error {
	listing := req.Question.Listing
	if listing == "" {
		return &solvers.InputError{Message: req.Question.Refusal}
	}
	if f.json {
		own, err := json.Marshal(req.Question.JSON)
		if err != nil {
			return err
		}
		listing = fmt.Sprintf(`{"game":%q%s}`+"\n", req.Game.Name, moreMembers(own))
	}
	if _, err := fmt.Fprint(cmd.OutOrStdout(), listing); err != nil {
		return err
	}
	return f.illustrate(cmd, runner, req, games.Answer{})
}
