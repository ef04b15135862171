package playground

import (
	"slices"
	"strings"

	"hintline/internal/games"
	"hintline/internal/standin"
	"hintline/solvers"
)

// An example is a line that a click types and sends.
type example struct {
	Title string `json:"title"`
	Line  string `json:"line"`
}

// examples lists those whose command is on offer.
func examples(offered []standin.Command) []example {
	all := []example{{"Ice Path", "/pokemon place:ice path"}, {"Mahogany Gym", "/icemaze preset:mahogany gym"}}
	for _, game := range games.All {
		line := "/" + game.Name
		switch {
		case game.DefaultPreset != "": // the bare command solves it
		case game.Input == solvers.OnlyOptions:
			line += " " + game.Example
		default:
			line += " map:" + game.Example
		}
		all = append(all, example{game.Title, line})
	}
	all = append(all,
		example{"Play one yourself", "/play"},
		example{"Today's puzzle", "/daily"},
		example{"Leaderboard", "/leaderboard"},
		example{"Help", "/help"},
	)
	return slices.DeleteFunc(all, func(e example) bool {
		name, _, _ := strings.Cut(e.Line, " ")
		return !slices.ContainsFunc(offered, func(c standin.Command) bool { return "/"+c.Name == name })
	})
}
