// Package help answers /help.
package help

import (
	"context"
	"strings"

	"hintline/bot/internal/chat"
	"hintline/bot/internal/view"
	"hintline/solvers"
)

// Handlers answers the feature's route.
type Handlers struct {
	Games   solvers.Catalog
	Scoring []string // how play earns points, a line for each rule
}

// Command declares /help.
func (h *Handlers) Command() chat.Command {
	return chat.Slash("help", "Learn what Hintline does, with examples to paste", view.GameOption(h.Games, "How to write this game's puzzles"))
}

// Help explains one game, or else the whole bot.
func (h *Handlers) Help(_ context.Context, call chat.Call) (chat.Reply, error) {
	if game := h.Games.Find(call.Values[chat.GameName]); game != nil {
		return view.GameHelp(call, game), nil
	}
	lines := []string{"**Hintline finds the proven best solution.** Paste one of these to try it:"}
	for _, game := range h.Games {
		lines = append(lines, view.Escape(game.Title), view.Example(game))
	}
	lines = append(lines, "",
		"Stuck in a real room? Name it: `/icemaze preset:Mahogany Gym`. You can also DM me a puzzle or a file, use `/solve`, or pick **Apps › Solve puzzle** on a message.",
		"`/help game:zombies` shows how to write a game's puzzles.", "",
		"**Or solve one yourself** with `/play` or `/daily`. `/leaderboard` and `/stats` keep count.")
	for _, line := range h.Scoring {
		lines = append(lines, "- "+line)
	}
	lines = append(lines, "-# `/settings` is for moderators. `/forget-me` deletes all that I have about you.")
	return chat.Reply{Text: strings.Join(lines, "\n")}, nil
}
