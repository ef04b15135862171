package bot

import (
	"context"
	"strings"

	"hintline/solvers"
)

func (b *Bot) help(_ context.Context, c call) (Reply, error) {
	if game := b.games.Find(c.Values[gameOption]); game != nil {
		return gameHelp(c, game), nil
	}
	lines := []string{"**Hintline finds the proven best solution.** Paste one of these to try it:"}
	for _, game := range b.games {
		lines = append(lines, escape(game.Title), code(example(game)))
	}
	lines = append(lines, "",
		"Stuck in a real room? Name it: `/icemaze preset`. You can also DM me a puzzle or a file, use `/solve`, or pick **Apps › Solve puzzle** on a message.",
		"`/help game` shows how to write a puzzle.", "",
		"**Or solve one yourself** with `/play` or `/daily`. `/leaderboard` and `/stats` keep count.")
	for _, line := range pointsHelp {
		lines = append(lines, "- "+line)
	}
	lines = append(lines, "-# `/settings` is for moderators. `/forget-me` deletes all that I have about you.")
	return Reply{Text: strings.Join(lines, "\n")}, nil
}

// example is a command that works as pasted, in a server or in a DM.
func example(game *solvers.Game) string {
	if game.Input == solvers.OnlyOptions {
		return "/" + game.Name + " " + game.Example
	}
	return "/" + game.Name + " " + mapOption + ":" + game.Example
}

func gameHelp(c call, game *solvers.Game) Reply {
	lines := []string{bold(game.Title), escape(game.Format), code(example(game))}
	for _, option := range game.Options {
		lines = append(lines, "- "+code(option.Name)+" "+escape(option.Description))
	}
	reply := Reply{Text: strings.Join(lines, "\n"), Menu: presetMenu(game.Presets)}
	if game.Input != solvers.OnlyOptions {
		reply.Buttons = [][]Button{{{ID: formControl(c, game).id(), Label: "Enter a puzzle"}}}
	}
	return reply
}

// shortHelp answers a DM that is neither a puzzle nor a command.
func (b *Bot) shortHelp(message string) Reply {
	if mentioned := mentionedPresets(b.games.Presets(), message); len(mentioned) > 0 {
		return Reply{Text: "If you mean one of these, pick it and I'll solve it.\n" + presetList(mentioned), Menu: presetMenu(mentioned)}
	}
	return Reply{Text: "I solve video-game puzzles. Paste one, attach its file, or name one from the list below. " +
		"`/help` has an example of each game.", Menu: presetMenu(b.games.Presets())}
}
