package cli

import (
	"encoding/json"
	"fmt"
	"os"
	"time"

	"github.com/spf13/cobra"

	"hintline/games"
	"hintline/internal/settings"
)

func readCommand(catalog games.Catalog) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "read [FILE]",
		Short: "Say which place or puzzle a picture shows",
		Long: "Say which place or puzzle a PNG, JPEG, WebP or GIF shows. Finding nothing is an answer too.\n\n" +
			"Hintline reads " + catalog.Readable() + ".\nTo solve what it shows, give the picture to \"hintline solve\".",
	}
	asJSON := cmd.Flags().Bool("json", false, "print what was found as one JSON object")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if len(args) == 0 && isTerminal(cmd.InOrStdin()) {
			return misuse(cmd, "name the picture's file")
		}
		timeout, err := settings.LoadSolveTimeout(os.Getenv, settings.File)
		if err != nil {
			return err
		}
		file, err := readInput(cmd, args, games.Document, "")
		if err != nil {
			return err
		}
		reading, err := readPicture(cmd, catalog, []byte(file), timeout)
		if err != nil {
			return err
		}
		if *asJSON {
			return json.NewEncoder(cmd.OutOrStdout()).Encode(reading.Members())
		}
		_, err = fmt.Fprint(cmd.OutOrStdout(), reading)
		return err
	}
	return cmd
}

func readPicture(cmd *cobra.Command, catalog games.Catalog, file []byte, timeout time.Duration) (games.Reading, error) {
	return games.NewRunner(games.RunnerConfig{Timeout: timeout}).ReadPicture(cmd.Context(), catalog, file)
}

// requestInPicture returns the puzzle that a picture shows. Nobody is there to
// confirm it, so what was read goes before the answer, and into its JSON.
func (f *solveFlags) requestInPicture(cmd *cobra.Command, catalog games.Catalog, m games.Message) (games.Request, error) {
	reading, err := readPicture(cmd, catalog, m.File, f.timeout)
	if err != nil {
		return games.Request{}, f.adviseOnLimit(err)
	}
	req, err := reading.RequestUnconfirmed(m)
	if err == nil && req.Question == nil {
		f.read = reading.Members()
		fmt.Fprintf(cmd.ErrOrStderr(), "%sThe answer is for this reading of the picture (%s). Check it before you trust the answer.\n", reading, req.Summary())
	}
	return req, err
}
