package playground

import (
	"slices"
	"strings"

	"hintline/games"
	"hintline/games/all"
	"hintline/internal/standin"
)

// An example is a line that a click types and sends.
type example struct {
	Title string `json:"title"`
	Line  string `json:"line"`
}

// offeredExamples lists those whose command is on offer.
func offeredExamples(offered []standin.Command) []example {
	examples := []example{{"Ask in words", "@Hintline stuck in the ice path"}, {"Mahogany Gym", "/icemaze preset:mahogany gym"}}
	for _, game := range all.Games {
		line := "/" + game.Name
		switch {
		case game.DefaultPreset != "": // the bare command solves it
		case game.Input == games.OnlyOptions:
			line += " " + game.Example
		default:
			line += " map:" + game.Example
		}
		examples = append(examples, example{game.Title, line})
	}
	examples = append(examples,
		example{"Play one yourself", "/play"},
		example{"Today's puzzle", "/daily"},
		example{"Leaderboard", "/leaderboard"},
		example{"Help", "/help"},
	)
	return slices.DeleteFunc(examples, func(e example) bool {
		name, _, _ := strings.Cut(e.Line, " ")
		return name[0] == '/' && !slices.ContainsFunc(offered, func(c standin.Command) bool { return "/"+c.Name == name })
	})
}
