// Package help answers /help, and greets a message that asks for nothing.
package help

import (
	"cmp"
	"context"
	"mime"
	"path"
	"slices"
	"strings"

	"hintline/bot/chat"
	"hintline/bot/internal/view"
	"hintline/games"
)

// playingPage is the Subject of a button for the one page that is no game's.
const playingPage = "playing"

// Handlers answers the feature's routes.
type Handlers struct {
	Games      games.Catalog
	Scoring    []string // how play earns points, a line for each rule
	PrivacyURL string   // may be empty

	// Solve answers a call's text and file, as it would a DM's.
	Solve chat.Handler
}

// Command declares /help.
func (h *Handlers) Command() chat.Command {
	return chat.Slash("help", "Learn what Hintline does, with examples to paste", view.GameOption(h.Games, "How to write this game's puzzles"))
}

// Help shows the page that an option, a menu or a button names, or else the first.
func (h *Handlers) Help(_ context.Context, call chat.Call) (chat.Reply, error) {
	page := cmp.Or(call.Values[chat.GameKey], call.Values[chat.Chosen], call.Control.Subject)
	if game := h.Games.Find(page); game != nil {
		return view.GameHelp(call, game), nil
	} else if page == playingPage {
		return h.playingView(), nil
	}
	return h.firstPage(call.Place), nil
}

// Greeting is the first page's opening alone.
func (h *Handlers) Greeting() chat.Reply {
	reply := h.opening(games.HowToAsk)
	reply.Text += "\n-# `/help` has the rest."
	return reply
}

func (h *Handlers) opening(how string) chat.Reply {
	var sentences, files []chat.Button
	for _, game := range h.Games {
		for i, sample := range game.Samples {
			button := view.Primary(chat.Control{Verb: chat.SampleVerb, Subject: game.Name, Number: i + 1}.Button(sample.Label))
			if sample.File == nil {
				sentences = append(sentences, button)
			} else {
				files = append(files, button)
			}
		}
	}
	return chat.Reply{
		Text:    "**" + games.Purpose + "**\n" + how + " Tap an example below to see.",
		Buttons: view.Rows(slices.Concat(sentences, files)...),
	}
}

func (h *Handlers) firstPage(place chat.Place) chat.Reply {
	reply := h.opening("In a DM or after my name, say where you are, or send a screenshot or a save. I find the best way out.")
	var commands []string
	for _, game := range h.Games {
		commands = append(commands, view.Code("/"+game.Name))
	}
	lines := []string{reply.Text,
		"\n**Puzzles**", strings.Join(commands, " "), "`/solve` tells the game from a file, and **Apps › Solve puzzle** from any message.",
		"\n**Playing together**", "`/daily` `/play` `/challenge` `/duel` `/leaderboard` `/stats`",
	}
	last := []chat.Button{view.DailyButton("Play today's puzzle"), chat.Control{Verb: chat.HelpVerb, Subject: playingPage}.Button("How playing works")}
	if place.CanManage {
		lines = append(lines, "\n**For you, as a moderator**", "I can post a puzzle here every day. `/settings` has its hour, and the rest.")
		last = append(last, view.PostHereButton())
	}
	footer := "-# `/forget-me` deletes all that I have about you."
	if h.PrivacyURL != "" {
		footer += " Privacy policy: <" + h.PrivacyURL + ">"
	}
	pages := chat.Menu{ID: chat.Control{Verb: chat.HelpVerb}.ID(), Placeholder: "Learn about one puzzle", Choices: view.GameOption(h.Games, "").Choices}
	return chat.Reply{Text: strings.Join(append(lines, footer), "\n"), Menus: []chat.Menu{pages}, Buttons: append(reply.Buttons, last), KeepsConversation: true}
}

func (h *Handlers) playingView() chat.Reply {
	return chat.Reply{Text: strings.Join([]string{
		"**By yourself**", "`/play` makes you a puzzle, with hints. `/daily` is the same for everyone.", "- " + strings.Join(h.Scoring, "\n- "),
		"To see where your own moves lose par, give them in a puzzle command's `check` option.",
		"\n**Together**", "`/challenge` sets the server a puzzle. `/duel` races one person, and `/duel-offers` stops offers. `/leaderboard` and `/stats` keep count.",
		"A moderator starts the daily post with `/settings`.",
	}, "\n"), Buttons: view.Rows(view.DailyButton("Play today's puzzle"))}
}

// Sample answers a game's numbered sample, or for 0 its example, as if the asker had sent it.
func (h *Handlers) Sample(ctx context.Context, call chat.Call) (chat.Reply, error) {
	game := h.Games.Find(call.Control.Subject)
	if game == nil || call.Control.Number > len(game.Samples) {
		return chat.Reply{}, chat.ErrUnknown
	}
	sample := append([]games.Sample{{Text: strings.Trim(view.Example(game), "`")}}, game.Samples...)[call.Control.Number]
	call.Text, call.Values = sample.Text, nil
	sent := "“" + sample.Text + "”"
	var shown []chat.Attachment
	if sample.File != nil {
		data, kind := sample.File(), mime.TypeByExtension(path.Ext(sample.FileName))
		call.Files = []chat.File{{Name: sample.FileName, ContentType: kind, Download: func(context.Context) ([]byte, error) { return data, nil }}}
		if sent = "the file " + sample.FileName; games.IsPicture(data) {
			sent, shown = "the first picture below", []chat.Attachment{{Name: sample.FileName, Alt: sample.Label, Data: data}}
		}
	}
	reply, err := h.Solve(ctx, call)
	reply.Text, reply.Attachments = view.Small("As if you had sent me "+sent+":")+"\n"+reply.Text, append(shown, reply.Attachments...)
	return reply, err
}
