package answers

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"hintline/bot/internal/chat"
	"hintline/bot/internal/view"
	"hintline/solvers"
)

// SolveGame answers a game's own command.
func (h *Handlers) SolveGame(ctx context.Context, call chat.Call) (chat.Reply, error) {
	game, preset := h.Games.Find(call.Name), strings.TrimSpace(call.Values[chat.PresetName])
	typed, attached := strings.TrimSpace(call.Values[chat.MapName]) != "", len(call.Files) > 0
	if typed && attached || preset != "" && (typed || attached) {
		return chat.Reply{}, chat.Refusal("Give just one of map, file and preset, so that I know which puzzle you mean.")
	}
	input, err := readInput(ctx, call)
	if err != nil {
		return chat.Reply{}, err
	}

	var req solvers.Request
	switch {
	case preset == "" && (attached || game.Input == solvers.OnlyOptions || strings.TrimSpace(input) != ""):
		req, err = game.Read(input, call.Values)
	case preset != "" || game.DefaultPreset != "":
		req, err = game.ReadPreset(cmp.Or(preset, game.DefaultPreset), call.Values)
	case call.Kind == chat.DirectMessage:
		return view.GameHelp(call, game), nil // only an interaction can open a form
	default:
		return puzzleForm(game, call.Values, call.Private), nil
	}
	if err != nil {
		return chat.Reply{}, err
	}
	return h.answer(ctx, call, req, call.Private)
}

// SolveAny answers a puzzle whose game no command names.
func (h *Handlers) SolveAny(ctx context.Context, call chat.Call) (chat.Reply, error) {
	input, err := readInput(ctx, call)
	if err != nil {
		return chat.Reply{}, err
	}
	req, err := h.Games.Read(input, call.Values)
	if unknown, ok := errors.AsType[*solvers.UnknownGameError](err); ok &&
		len(unknown.Candidates) == 0 && call.Kind == chat.DirectMessage && len(call.Files) == 0 {
		return smallTalkView(h.Games.Presets(), input), nil
	} else if err != nil {
		return chat.Reply{}, err
	}
	return h.answer(ctx, call, req, call.Private)
}

// readInput returns the puzzle that a call brings. Words beside a file are its caption.
func readInput(ctx context.Context, call chat.Call) (string, error) {
	if len(call.Files) == 0 {
		return cmp.Or(call.Values[chat.MapName], call.Text), nil
	}
	file := call.Files[0]
	if strings.HasPrefix(file.ContentType, "image/") {
		return "", solvers.ErrPicture
	}
	if file.Size > solvers.MaxInput {
		return "", chat.Refusal(fmt.Sprintf("%s is larger than the limit of %d MiB.", solvers.Quote(file.Name), solvers.MaxInput>>20))
	}
	if err := call.MakeRoom(ctx, file.Size); err != nil {
		return "", err
	}
	data, err := file.Download(ctx)
	if err != nil {
		return "", fmt.Errorf("%w: %w", chat.ErrDownload, err)
	}
	return string(data), nil
}
