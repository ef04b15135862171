package view

import (
	"strings"

	"hintline/bot/chat"
	"hintline/games"
	"hintline/games/text"
)

// GameOption is a command's option for choosing one of the games.
func GameOption(catalog games.Catalog, description string) chat.Option {
	option := chat.Option{Name: chat.GameKey, Description: description}
	for _, game := range catalog {
		option.Choices = append(option.Choices, chat.Choice{Label: game.Title, Value: game.Name})
	}
	return option
}

// DifficultyOption is a command's option for how hard a new puzzle is.
func DifficultyOption(description string) chat.Option {
	option := chat.Option{Name: chat.DifficultyKey, Description: description}
	for d := range games.Hard + 1 {
		option.Choices = append(option.Choices, chat.Choice{Label: text.Capitalised(d.String()), Value: d.String()})
	}
	return option
}

// GameTitle returns the title of a game that a stored row names, even if it is no longer on offer.
func GameTitle(catalog games.Catalog, name string) string {
	if game := catalog.Find(name); game != nil {
		return game.Title
	}
	return name
}

// Example is a command that works as pasted, in a server or in a DM.
func Example(game *games.Game) string {
	if game.Input == games.OnlyOptions {
		return Code("/" + game.Name + " " + game.Example)
	}
	return Code("/" + game.Name + " " + chat.MapKey + ":" + game.Example)
}

// GameHelp says how to write a game's puzzles, and offers its example, its presets and its form.
func GameHelp(call chat.Call, game *games.Game) chat.Reply {
	lines := []string{Bold(game.Title), Escape(game.Format), Example(game)}
	for _, option := range game.Options {
		lines = append(lines, "- "+Code(option.Name)+" "+Escape(option.Description))
	}
	buttons := []chat.Button{Primary(chat.Control{Verb: chat.SampleVerb, Subject: game.Name}.Button("Solve the example"))}
	if game.Input != games.OnlyOptions {
		buttons = append(buttons, FormControl(game, call.Values, call.Private).Button("Enter a puzzle"))
	}
	return chat.Reply{Text: strings.Join(lines, "\n"), Menus: PresetMenu(game.Presets), Buttons: Rows(buttons...)}
}

// FormControl remembers what a game's form has no field for: privacy in the
// verb, and the flags that are on as the bits of the number.
func FormControl(game *games.Game, options games.Options, private bool) chat.Control {
	form := chat.Control{Verb: chat.FormVerb, Subject: game.Name}
	if private {
		form.Verb = chat.PrivateFormVerb
	}
	for i, option := range game.Options {
		if option.Kind == games.Flag && options[option.Name] == "true" {
			form.Number |= 1 << i
		}
	}
	return form
}
