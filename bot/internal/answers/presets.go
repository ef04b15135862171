package answers

import (
	"context"
	"slices"
	"strings"

	"hintline/bot/chat"
	"hintline/bot/internal/view"
	"hintline/games"
	"hintline/games/text"
)

// Suggest completes a preset's name in a game's command, or one of the game's own options.
func (h *Handlers) Suggest(_ context.Context, req chat.Request) []chat.Choice {
	game, typed := h.Games.Find(req.Name), strings.TrimSpace(req.Values[req.Focused])
	if slices.ContainsFunc(game.Options, func(o games.Option) bool { return o.Name == req.Focused && o.Suggests }) {
		choices := game.Suggest(req.Focused, req.Values)
		return choices[:min(len(choices), view.MaxChoices)]
	}
	found := game.FindPresets(typed)
	// Enter takes the first suggestion, which must never swap a typed puzzle for a preset.
	if req.Focused != chat.MapKey || typed == "" || len(found) > 0 && !game.HasShape(typed) {
		return view.PresetChoices(found)
	}
	if text.Length(typed) > view.LongestChoice {
		return nil
	}
	return []chat.Choice{{Label: typed, Value: typed}}
}

// SolvePicked answers a choice in a menu of presets.
func (h *Handlers) SolvePicked(ctx context.Context, call chat.Call) (chat.Reply, error) {
	req, err := h.Games.ReadPreset(call.Values[chat.Chosen], nil)
	if err != nil {
		return chat.Reply{}, err
	}
	return h.answer(ctx, call, req, call.Private)
}
