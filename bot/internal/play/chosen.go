package play

import (
	"context"
	"errors"

	"hintline/bot/chat"
	"hintline/bot/internal/puzzles"
	"hintline/bot/internal/view"
	"hintline/games"
	"hintline/storage"
)

// Suggest completes a preset's name in /play.
func (h *Handlers) Suggest(ctx context.Context, req chat.Request) []chat.Choice {
	var found []games.Preset
	for _, game := range h.only(req.Values[chat.GameKey]) {
		found = append(found, game.FindPresets(req.Values[req.Focused])...)
	}
	return view.PresetChoices(h.Puzzles.Playable(ctx, found))
}

// only returns the game of that name, or else all.
func (h *Handlers) only(gameName string) games.Catalog {
	if game := h.Games.Find(gameName); game != nil {
		return games.Catalog{game}
	}
	return h.Games
}

// PlayPicked answers a choice in a menu of presets to play.
func (h *Handlers) PlayPicked(ctx context.Context, call chat.Call) (chat.Reply, error) {
	return h.playPreset(ctx, call, "", call.Values[chat.Chosen])
}

// playPreset offers its own menu for an ambiguous name, since the usual menu of presets would show a solution.
func (h *Handlers) playPreset(ctx context.Context, call chat.Call, gameName, name string) (chat.Reply, error) {
	req, err := h.only(gameName).ReadPreset(name, nil)
	if unclear, ok := errors.AsType[*games.PresetError](err); ok {
		pick := chat.Control{Verb: chat.PlayPresetVerb, Owner: call.User.ID}
		return view.PickToPlay(unclear.Reason, h.Puzzles.Playable(ctx, unclear.Candidates), pick, "Pick one to play"), nil
	} else if err != nil {
		return chat.Reply{}, err
	}
	return h.playChosen(ctx, call, req)
}

// PlayAnswered begins a game of the puzzle that an answer is about.
func (h *Handlers) PlayAnswered(ctx context.Context, call chat.Call) (chat.Reply, error) {
	req, err := h.Puzzles.Load(ctx, call)
	if err != nil {
		return chat.Reply{}, err
	}
	req.Job = games.Job{}
	reply, err := h.playChosen(ctx, call, req)
	if err != nil {
		return chat.Reply{}, err
	}
	return reply, h.Store.MarkKnown(ctx, call.User.ID, req)
}

// playChosen resumes or begins a play of a given puzzle. Its hints would reveal the answer, so fair play may refuse it as it would a solve.
func (h *Handlers) playChosen(ctx context.Context, call chat.Call, req games.Request) (reply chat.Reply, err error) {
	private, err := h.Puzzles.Allow(ctx, call, puzzles.Help{Request: req, Purpose: puzzles.ToPlay})
	if err != nil {
		return chat.Reply{}, err
	}
	like := storage.Play{Game: req.Game.Name, Level: chosenLevel, Puzzle: req.Text()}
	switch play, lookup := h.Store.LatestUnfinished(ctx, call.Member(), like); {
	case lookup == nil:
		reply, err = h.resume(ctx, call, play)
	case errors.Is(lookup, storage.ErrNotFound):
		if _, err = h.Puzzles.Par(ctx, req); err == nil {
			reply, err = h.begin(ctx, call, req, like)
		}
	default:
		err = lookup
	}
	reply.Private = private
	return reply, err
}
