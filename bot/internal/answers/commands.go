package answers

import (
	"slices"
	"strings"

	"hintline/bot/chat"
	"hintline/games"
)

// The commands that take a puzzle of any game.
var (
	SolveCommand = chat.Slash(chat.SolveCommand, "Solve a screenshot, or a puzzle file of any game",
		chat.Option{Name: chat.FileKey, Description: "A screenshot, or a text file with one puzzle", Type: chat.FileOption, Required: true})
	MessageCommand = chat.Command{Name: "Solve puzzle", OnMessage: true}
)

// GameCommand declares a game's own command.
func GameCommand(game *games.Game) chat.Command {
	var options []chat.Option
	switch game.Input {
	case games.OnlyOptions:
	case games.OneWord:
		// A required option is filled by whatever is typed after the command.
		options = []chat.Option{{Name: chat.MapKey, Description: "The puzzle, or a preset's name", Required: true, Autocomplete: true}}
	default:
		file := "The puzzle as a text file"
		if game.Sight != nil {
			file = "A screenshot, or the puzzle as a text file"
		}
		options = []chat.Option{
			{Name: chat.PresetKey, Description: "A puzzle that Hintline knows by name", Autocomplete: true},
			{Name: chat.MapKey, Description: "The puzzle as text, or a preset's name"},
			{Name: chat.FileKey, Description: file, Type: chat.FileOption},
		}
	}
	ownOptions := game.Options
	if game.Play != nil {
		ownOptions = append(slices.Clip(ownOptions), checkOption)
	}
	for _, own := range ownOptions {
		option := chat.Option{Name: own.Name, Description: own.Description, Autocomplete: own.Suggests}
		switch own.Kind {
		case games.Flag:
			option.Type = chat.SwitchOption
		case games.Number:
			option.Type, option.Min, option.Max = chat.NumberOption, own.Min, own.Max
		}
		for choice := range strings.FieldsSeq(own.Choices) {
			option.Choices = append(option.Choices, chat.Choice{Label: choice, Value: choice})
		}
		options = append(options, option)
	}
	if slices.ContainsFunc(game.Options, func(o games.Option) bool { return o.Whole }) {
		// Its own options name its puzzles, so they come first, and in place of a preset.
		options = slices.Concat(options[3:], options[1:3])
	}
	if game.Input == games.OnlyOptions && game.Import != nil {
		options = append(options, chat.Option{Name: chat.FileKey, Description: "A file that the game saved", Type: chat.FileOption})
	}
	return chat.Slash(game.Name, game.Summary, options...)
}
