package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"hintline/games"
)

// runCheck answers --check. The JSON is the usual answer with the check added.
// The words stand alone, so that they give no more of the solution away.
func (f *solveFlags) runCheck(cmd *cobra.Command, runner *games.Runner, req games.Request, more members) error {
	if extension(f.image) == ".gif" {
		return misuse(cmd, "a check has no animation; name a .png file")
	}
	check, err := runner.Check(cmd.Context(), req, f.check)
	if err != nil {
		return err
	}
	if f.json {
		more["check"] = checkJSON(check)
		_, err = f.print(cmd, runner, req, more)
	} else {
		err = writeCheck(cmd.OutOrStdout(), check)
	}
	if err != nil || f.image == "" {
		return err
	}
	picture, err := runner.DrawCheck(cmd.Context(), req, check)
	if err != nil {
		return err
	}
	return os.WriteFile(f.image, picture.Data, 0o666)
}

func writeCheck(out io.Writer, check games.Check) error {
	words := check.Describe()
	_, err := fmt.Fprintln(out, strings.Join(slices.Concat([]string{words.Headline + ".", words.Figures}, words.Details), "\n"))
	return err
}

func checkJSON(check games.Check) json.RawMessage {
	member := struct {
		Outcome string `json:"outcome"`
		Score   int    `json:"score"`
		Par     *int   `json:"par"`
		Slip    *int   `json:"slip"`
	}{Outcome: check.Outcome(), Score: check.Score}
	if check.HasPar {
		member.Par = &check.Par
	}
	if check.Slip != nil {
		member.Slip = &check.Slip.Number
	}
	encoded, _ := json.Marshal(member) // numbers and strings never fail
	return encoded
}
