package playground

import (
	"hintline/games"
	"hintline/games/all"
)

// An example is a line that a click types and sends.
type example struct {
	Title string `json:"title"`
	Line  string `json:"line"`
}

func examples() []example {
	list := []example{{"Ask in words", "@Hintline stuck in the ice path"}, {"Mahogany Gym", "/icemaze preset:mahogany gym"}}
	for _, game := range all.Games {
		line := "/" + game.Name
		switch {
		case game.DefaultPreset != "": // the bare command solves it
		case game.Input == games.OnlyOptions:
			line += " " + game.Example
		default:
			line += " map:" + game.Example
		}
		list = append(list, example{game.Title, line})
	}
	return append(list,
		example{"Play one yourself", "/play"},
		example{"Today's puzzle", "/daily"},
		example{"Leaderboard", "/leaderboard"},
		example{"Help", "/help"},
	)
}
