// Package help answers /help.
package help

import (
	"context"
	"strings"

	"hintline/bot/chat"
	"hintline/bot/internal/view"
	"hintline/games"
)

const cardColor = 0x0F766E

// Handlers answers the feature's route.
type Handlers struct {
	Games      games.Catalog
	Scoring    []string // how play earns points, a line for each rule
	PrivacyURL string   // may be empty
}

// Command declares /help.
func (h *Handlers) Command() chat.Command {
	return chat.Slash("help", "Learn what Hintline does, with examples to paste", view.GameOption(h.Games, "How to write this game's puzzles"))
}

// Help explains one game, or else the whole bot.
func (h *Handlers) Help(_ context.Context, call chat.Call) (chat.Reply, error) {
	if game := h.Games.Find(call.Values[chat.GameKey]); game != nil {
		return view.GameHelp(call, game), nil
	}
	reply := helpView(h.Games, h.Scoring)
	if h.PrivacyURL != "" {
		reply.Embed.Fields = append(reply.Embed.Fields, chat.EmbedField{Name: "Privacy policy", Value: "<" + h.PrivacyURL + ">"})
	}
	return reply, nil
}

// helpView keeps the examples out of the card, since a phone copies only a message's text.
func helpView(catalog games.Catalog, scoring []string) chat.Reply {
	lines := []string{
		"**Stuck in a game? Hintline finds the proven best way out.**",
		"DM me a screenshot, or say where you are. In a server, use `/solve`, or pick **Apps › Solve puzzle** on a message.",
		"Paste one of these to try it:",
	}
	for _, game := range catalog {
		lines = append(lines, view.Escape(game.Title), view.Example(game))
	}
	lines = append(lines, "`/help game:"+catalog[0].Name+"` shows how to write a game's puzzles.")
	return chat.Reply{Text: strings.Join(lines, "\n"), Embed: &chat.Embed{
		Title: "What else it does",
		Color: cardColor,
		Fields: []chat.EmbedField{
			{Name: "Check your own moves", Value: "Give them in a command's `check` option, to see where they lose par."},
			{Name: "Solve one yourself", Value: "`/play` has hints, and `/daily` is the same for everyone.\n- " + strings.Join(scoring, "\n- ")},
			{Name: "Together", Value: "`/challenge` sets the server a puzzle, and `/duel` races one person. `/leaderboard` and `/stats` keep count."},
		},
		Footer: "/settings is for moderators. /duel-offers stops offers. /forget-me deletes all that I have about you.",
	}}
}
