package answers

import (
	"context"
	"errors"

	"hintline/bot/chat"
	"hintline/bot/internal/view"
	"hintline/games"
)

// SolveGame answers a game's own command.
func (h *Handlers) SolveGame(ctx context.Context, call chat.Call) (chat.Reply, error) {
	game := h.Games.Find(call.Name)
	reply, err := h.solveBrought(ctx, call, game)
	switch {
	case !errors.Is(err, games.ErrNoPuzzle):
		return reply, err
	case call.Kind == chat.DirectMessage:
		return view.GameHelp(call, game), nil // only an interaction can open a form
	}
	return puzzleForm(game, call.Values, call.Private), nil
}

// SolveAny answers a puzzle whose game no command names.
func (h *Handlers) SolveAny(ctx context.Context, call chat.Call) (chat.Reply, error) {
	reply, err := h.solveBrought(ctx, call, nil)
	if unknown, ok := errors.AsType[*games.UnknownGameError](err); ok && unknown.Chat && call.Kind == chat.DirectMessage && len(call.Files) == 0 {
		return smallTalkView(h.Games.Presets()), nil
	}
	return reply, err
}

// solveBrought answers the puzzle in a call's words, options or file. The game may be nil.
func (h *Handlers) solveBrought(ctx context.Context, call chat.Call, game *games.Game) (chat.Reply, error) {
	req, err := h.Puzzles.Read(ctx, call, game, checkOption, privateOption)
	if err != nil {
		return chat.Reply{}, err
	}
	call.Values = req.Extras // with any that were typed
	return h.answer(ctx, call, req, call.Private)
}

// privateOption may be typed in a DM, where it changes nothing.
var privateOption = games.Option{Name: chat.PrivateKey, Kind: games.Flag}
