package cli

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"hintline/games"
	"hintline/games/text"
)

func generateCommand(catalog games.Catalog) *cobra.Command {
	cmd := &cobra.Command{Use: "generate GAME", Short: "Print a new puzzle"}
	for _, game := range catalog.Playable() {
		cmd.ValidArgs = append(cmd.ValidArgs, game.Name)
	}
	difficultyName := cmd.Flags().String("difficulty", games.Medium.String(), "easy, medium or hard")
	seed := cmd.Flags().Uint64("seed", 0, "the same `number` gives the same puzzle (default: any)")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if len(args) != 1 || !slices.Contains(cmd.ValidArgs, strings.ToLower(args[0])) {
			return misuse(cmd, "name one game: %s", text.Join(cmd.ValidArgs, "or"))
		}
		difficulty, err := games.ParseDifficulty(*difficultyName)
		if err != nil {
			return err
		}
		if !cmd.Flags().Changed("seed") {
			*seed = rand.Uint64()
		}
		req, err := catalog.Find(args[0]).Generate(rand.New(rand.NewPCG(*seed, 0)), difficulty)
		if err == nil {
			_, err = fmt.Fprintln(cmd.OutOrStdout(), strings.TrimSuffix(req.Text(), "\n"))
		}
		return err
	}
	return cmd
}
