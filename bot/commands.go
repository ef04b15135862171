package bot

import (
	"context"
	"slices"

	"hintline/solvers"
)

const (
	mapOption        = "map"
	fileOption       = "file"
	presetOption     = "preset"
	privateOption    = "private"
	gameOption       = "game"
	periodOption     = "period"
	boardOption      = "board"
	difficultyOption = "difficulty"

	solveCommand = "solve"
	playCommand  = "play"
	helpCommand  = "help"
)

type command struct {
	Command
	handle        handler
	alwaysPrivate bool
}

func (c command) inPrivate() command {
	c.alwaysPrivate = true
	return c
}

// Commands returns the commands to register with Discord.
func (b *Bot) Commands() []Command {
	commands := make([]Command, len(b.commands))
	for i, c := range b.commands {
		commands[i] = c.Command
	}
	return commands
}

func (b *Bot) command(name string) (command, bool) {
	i := slices.IndexFunc(b.commands, func(c command) bool { return c.Name == name })
	if i < 0 {
		return command{}, false
	}
	return b.commands[i], true
}

func (b *Bot) declareCommands() []command {
	var commands []command
	for _, game := range b.games {
		handle := func(ctx context.Context, c call) (Reply, error) { return b.solveAs(ctx, c, game) }
		commands = append(commands, slash(game.Name, game.Summary, handle, optionsOf(game)...))
	}
	settings := slash("settings", "Set up the daily post, privacy and the boards", b.settings, settingsOptions...).inPrivate()
	settings.ForManagers = true
	var difficulties []Choice
	for d := range solvers.Hard + 1 {
		difficulties = append(difficulties, Choice{Label: capitalised(d.String()), Value: d.String()})
	}
	return append(commands,
		slash(solveCommand, "Solve a puzzle file of any game", b.solveAny,
			Option{Name: fileOption, Description: "A text file with one puzzle", Type: FileOption, Required: true}),
		command{Command: Command{Name: "Solve puzzle", OnMessage: true}, handle: b.solveAny},
		slash(playCommand, "Solve a puzzle yourself, with hints, or go on with your last one", b.play,
			gameChoice(b.games.Playable(), "The game to play"),
			Option{Name: difficultyOption, Description: "Easy unless you say", Choices: difficulties},
			Option{Name: presetOption, Description: "A puzzle that Hintline knows by name, in place of a new one", Autocomplete: true}),
		slash("daily", "Play today's puzzle, the same for everyone", b.daily).inPrivate(),
		slash("leaderboard", "See who leads in this server", b.leaderboard,
			gameChoice(b.games, "Only this game"),
			Option{Name: periodOption, Description: "All time unless you say", Choices: periodChoices},
			Option{Name: boardOption, Description: "Puzzles solved unless you say", Choices: boardChoices()}),
		slash("stats", "See your own record", b.stats),
		slash(helpCommand, "Learn what Hintline does, with examples to paste", b.help,
			gameChoice(b.games, "How to write this game's puzzles")),
		settings,
		slash("forget-me", "Delete everything that Hintline has about you", b.askToForget).inPrivate(),
	)
}

func slash(name, description string, handle handler, options ...Option) command {
	private := Option{Name: privateOption, Description: "Show the reply only to you", Type: SwitchOption}
	return command{Command: Command{Name: name, Description: description, Options: append(slices.Clip(options), private)}, handle: handle}
}

func gameChoice(games solvers.Catalog, description string) Option {
	option := Option{Name: gameOption, Description: description}
	for _, game := range games {
		option.Choices = append(option.Choices, Choice{Label: game.Title, Value: game.Name})
	}
	return option
}

func optionsOf(game *solvers.Game) []Option {
	var options []Option
	switch game.Input {
	case solvers.OnlyOptions:
	case solvers.OneWord:
		// A required option is filled by whatever is typed after the command.
		options = []Option{{Name: mapOption, Description: "The puzzle, or a preset's name", Required: true, Autocomplete: true}}
	default:
		options = []Option{
			{Name: presetOption, Description: "A puzzle that Hintline knows by name", Autocomplete: true},
			{Name: mapOption, Description: "The puzzle as text, or a preset's name"},
			{Name: fileOption, Description: "The puzzle as a text file", Type: FileOption},
		}
	}
	for _, own := range game.Options {
		option := Option{Name: own.Name, Description: own.Description, Required: own.Required}
		switch own.Kind {
		case solvers.Flag:
			option.Type = SwitchOption
		case solvers.Number:
			option.Type, option.Min, option.Max = NumberOption, own.Min, own.Max
		}
		options = append(options, option)
	}
	return options
}
