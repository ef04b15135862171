package answers

import (
	"context"
	"errors"
	"regexp"
	"strings"

	"hintline/bot/chat"
	"hintline/bot/internal/view"
	"hintline/games"
)

var thanks = regexp.MustCompile(`(?i)\b(thanks|thank you|thx|ty)\b`)

// SolveGame answers a game's own command.
func (h *Handlers) SolveGame(ctx context.Context, call chat.Call) (chat.Reply, error) {
	game := h.Games.Find(call.Name)
	reply, err := h.solveBrought(ctx, call, game)
	switch {
	case !errors.Is(err, games.ErrNoPuzzle):
		return reply, err
	case call.Kind.IsMessage():
		return view.GameHelp(call, game), nil // only an interaction can open a form
	}
	return puzzleForm(game, call.Values, call.Private), nil
}

// SolveAny answers a puzzle whose game no command names.
func (h *Handlers) SolveAny(ctx context.Context, call chat.Call) (chat.Reply, error) {
	reply, err := h.solveBrought(ctx, call, nil)
	if unknown, ok := errors.AsType[*games.UnknownGameError](err); !ok || !unknown.Chat || !call.Kind.IsMessage() || len(call.Files) > 0 {
		return reply, err
	}
	switch quoted := call.RepliesTo; {
	case quoted != nil && !quoted.ByBot && quoted.Text != "": // "solve this"
		call.Text, call.RepliesTo = quoted.Text, nil
		return h.SolveAny(ctx, call)
	case quoted != nil && !quoted.ByBot:
		reply.Text = "Discord doesn't show me the message that you replied to. Press and hold it, and pick **Apps › " + MessageCommand.Name + "**."
	case thanks.MatchString(call.Text):
		reply.Text = "You're welcome."
	case strings.Contains(call.Text, "://"):
		reply.Text = "I open only files that were uploaded to Discord. Save the picture, and attach it here."
	case call.Answers.Verb != "" && call.Text != "":
		reply.Text = "I didn't understand that. Tap or type a choice from my last reply, ask something new, or see `/help`."
	default:
		reply = h.Greeting
	}
	reply.KeepsConversation = true
	return reply, nil
}

// solveBrought answers the puzzle in a call's words, options or file. The game may be nil.
func (h *Handlers) solveBrought(ctx context.Context, call chat.Call, game *games.Game) (chat.Reply, error) {
	req, err := h.Puzzles.Read(ctx, call, game, checkOption, privateOption)
	if err != nil {
		return chat.Reply{}, err
	}
	call.Values = req.Extras // with any that were typed
	asksPrivately := call.Kind == chat.Mention && req.Extras[chat.PrivateKey] == "true"
	reply, err := h.answer(ctx, call, req, call.Private || asksPrivately)
	reply.Private = reply.Private || asksPrivately
	return reply, err
}

// privateOption may be typed in a message. In a DM it changes nothing.
var privateOption = games.Option{Name: chat.PrivateKey, Kind: games.Flag}
