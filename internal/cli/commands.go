package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"hintline/games"
	"hintline/games/text"
	"hintline/solvers"
)

var argumentNames = map[games.Input]string{
	games.Document: "[FILE]",
	games.Words:    "[WORD...]",
	games.OneWord:  "[LEVEL]",
}

func gameCommand(catalog games.Catalog, game *games.Game) *cobra.Command {
	cmd := &cobra.Command{
		Use:     strings.TrimSpace(game.Name + " " + argumentNames[game.Input]),
		Short:   game.Summary,
		Long:    game.Summary + "\n\n" + game.Format,
		Example: "  " + exampleCommand(game),
	}
	if game.Input != games.OnlyOptions {
		cmd.Long += "\nWith no argument, the puzzle is read from standard input." + presetList(game)
	}
	if game.Import != nil {
		cmd.Long += "\nSuch a file is given as the argument, or on standard input."
	}
	if game.Sight != nil {
		cmd.Long += "\n\nThe file may be a picture: Hintline reads " + game.Sight.Finds + "."
	}
	for _, option := range game.Options {
		addOption(cmd, game, option)
	}
	readPreset := func(name string) (games.Request, error) { return game.ReadPreset(name, givenOptions(cmd, game)) }
	solveWith(cmd, games.Catalog{game}, readPreset, func(f *solveFlags, args []string) (games.Request, error) {
		options := givenOptions(cmd, game)
		kind := game.Input
		if game.Import != nil && bringsFile(cmd, game, args, options) {
			kind = games.Document
		} else if kind == games.OnlyOptions || needsNoText(game, args, options) {
			return game.Read(strings.Join(args, " "), options)
		}
		input, err := readInput(cmd, args, kind, game.Format)
		if err != nil {
			return games.Request{}, err
		}
		if game.Sight != nil && isPicture(input) {
			return f.requestInPicture(cmd, catalog, games.Message{File: []byte(input), Options: options})
		}
		req, err := game.Read(input, options)
		if err != nil && kind != games.Document && isFile(input) {
			err = solvers.Invalid("%s takes the puzzle itself; to solve a file, run: %s < %s", game.Name, cmd.CommandPath(), shellWord(input))
		}
		return req, err
	})
	return cmd
}

func solveCommand(catalog games.Catalog) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "solve " + argumentNames[games.Document],
		Short: "Tell which game a puzzle is from, then solve it",
	}
	readPreset := func(name string) (games.Request, error) { return catalog.ReadPreset(name, nil) }
	solveWith(cmd, catalog, readPreset, func(f *solveFlags, args []string) (games.Request, error) {
		input, err := readInput(cmd, args, games.Document, "Any game's puzzle will do.")
		if err != nil {
			return games.Request{}, err
		}
		if isPicture(input) {
			return f.requestInPicture(cmd, catalog, games.Message{File: []byte(input)})
		}
		return catalog.Read(input, nil)
	})
	return cmd
}

// bringsFile reports whether a game that needs no text is given a file all the same. A bare word is
// one only if the game saved that file, so no other can hide the value that it is named after.
func bringsFile(cmd *cobra.Command, game *games.Game, args []string, options games.Options) bool {
	switch {
	case len(args) == 0:
		_, err := game.Read("", options)
		return errors.Is(err, games.ErrNoPuzzle) && !isTerminal(cmd.InOrStdin())
	case len(args) > 1:
		return false
	case args[0] == "-" || extension(args[0]) != "" && !strings.Contains(args[0], " "):
		return true
	case !isFile(args[0]):
		return false
	}
	content, _ := readInput(cmd, args, games.Document, "") // the caller reads it again, and reports any error
	_, saved, _ := game.Import(text.Decode(content))
	return saved || strings.ContainsAny(args[0], `./\`)
}

// addOption takes a Number as text, so that the game checks it and words the error.
func addOption(cmd *cobra.Command, game *games.Game, option games.Option) {
	switch option.Kind {
	case games.Flag:
		cmd.Flags().Bool(option.Name, false, option.Description)
	case games.Number:
		cmd.Flags().String(option.Name, "", fmt.Sprintf("%s (a `number` from %d to %d)", option.Description, option.Min, option.Max))
	case games.Word, games.Moves:
		usage, choices := option.Description, strings.Fields(option.Choices)
		if len(choices) > 0 {
			usage += " (" + text.Join(choices, "or") + ")"
		}
		cmd.Flags().String(option.Name, "", usage)
		complete := cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp)
		if option.Suggests {
			complete = suggestions(game, option.Name)
		}
		_ = cmd.RegisterFlagCompletionFunc(option.Name, complete) // the flag exists
	}
}

func suggestions(game *games.Game, option string) cobra.CompletionFunc {
	return func(cmd *cobra.Command, _ []string, typed string) (completions []cobra.Completion, _ cobra.ShellCompDirective) {
		given := givenOptions(cmd, game)
		given[option] = typed
		for _, suggestion := range game.Suggest(option, given) {
			completions = append(completions, cobra.CompletionWithDesc(suggestion.Value, suggestion.Label))
		}
		return completions, cobra.ShellCompDirectiveNoFileComp
	}
}

// needsNoText reports whether the options or a sentence say which puzzle it is, in a game that also reads files.
func needsNoText(game *games.Game, args []string, options games.Options) bool {
	if len(args) == 0 {
		return slices.ContainsFunc(game.Options, func(o games.Option) bool { return o.Whole && options[o.Name] != "" })
	}
	return game.MatchesSentence != nil && !isFile(args[0]) && (len(args) > 1 || extension(args[0]) == "") && game.MatchesSentence(strings.Join(args, " "))
}

func givenOptions(cmd *cobra.Command, game *games.Game) games.Options {
	options := games.Options{}
	for _, option := range game.Options {
		if flag := cmd.Flags().Lookup(option.Name); flag.Changed {
			options[option.Name] = flag.Value.String()
		}
	}
	return options
}

func completePresets(cmd *cobra.Command, presets []games.Preset) {
	var names []cobra.Completion
	for _, preset := range presets {
		names = append(names, cobra.CompletionWithDesc(preset.Name, preset.Title))
	}
	_ = cmd.RegisterFlagCompletionFunc("preset", cobra.FixedCompletions(names, cobra.ShellCompDirectiveNoFileComp)) // the flag exists
}

func presetList(game *games.Game) string {
	if len(game.Presets) == 0 {
		return ""
	}
	width := 0
	for _, preset := range game.Presets {
		width = max(width, len(preset.Name))
	}
	var list strings.Builder
	list.WriteString("\n\nPresets:")
	for _, preset := range game.Presets {
		fmt.Fprintf(&list, "\n  %-*s  %s", width, preset.Name, preset.Title)
	}
	return list.String()
}

// exampleCommand is a shell command that solves the game's example.
func exampleCommand(game *games.Game) string {
	if game.Input == games.Document {
		return "echo " + shellWord(game.Example) + " | hintline " + game.Name
	}
	words := []string{"hintline", game.Name}
	for word := range strings.FieldsSeq(game.Example) {
		if name, value, named := strings.Cut(word, ":"); named && game.Input == games.OnlyOptions {
			words, word = append(words, "--"+name), value
		}
		words = append(words, shellWord(word))
	}
	return strings.Join(words, " ")
}

// shellWord quotes a word if a shell would make something else of it.
func shellWord(word string) string {
	if !strings.ContainsAny(word, " \t\"'`$&|;<>()[]{}*?#~!\\") {
		return word
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}
