package play

import (
	"context"
	"errors"
	"slices"

	"hintline/bot/chat"
	"hintline/bot/internal/puzzles"
	"hintline/bot/internal/view"
	"hintline/games"
	"hintline/games/text"
	"hintline/storage"
)

// Suggest completes a preset's name in /play.
func (h *Handlers) Suggest(ctx context.Context, req chat.Request) []chat.Choice {
	var found []games.Preset
	for _, game := range h.only(req.Values[chat.GameKey]) {
		found = append(found, game.FindPresets(req.Values[req.Focused])...)
	}
	return view.PresetChoices(h.playable(ctx, found))
}

// only returns the game of that name, or else all.
func (h *Handlers) only(gameName string) games.Catalog {
	if game := h.Games.Find(gameName); game != nil {
		return games.Catalog{game}
	}
	return h.Games
}

// playable returns those of the presets that can be played. It solves each once, to find out.
func (h *Handlers) playable(ctx context.Context, presets []games.Preset) []games.Preset {
	return slices.DeleteFunc(slices.Clone(presets), func(preset games.Preset) bool {
		known, found := h.playablePresets.Load(preset.Name)
		if found {
			return !known.(bool)
		}
		req, err := h.Games.ReadPreset(preset.Name, nil)
		if err == nil {
			_, err = h.Puzzles.Par(ctx, req)
		}
		if _, unplayable := errors.AsType[chat.Refusal](err); err == nil || unplayable {
			h.playablePresets.Store(preset.Name, err == nil)
		}
		return err != nil
	})
}

// PlayPicked answers a choice in a menu of presets to play.
func (h *Handlers) PlayPicked(ctx context.Context, call chat.Call) (chat.Reply, error) {
	return h.playPreset(ctx, call, "", call.Values[chat.Chosen])
}

// playPreset words an unclear name itself, since the usual menu of presets would show a solution.
func (h *Handlers) playPreset(ctx context.Context, call chat.Call, gameName, name string) (chat.Reply, error) {
	req, err := h.only(gameName).ReadPreset(name, nil)
	if unclear, ok := errors.AsType[*games.PresetError](err); ok {
		return presetsView(unclear.Reason, h.playable(ctx, unclear.Candidates), call.User.ID), nil
	} else if err != nil {
		return chat.Reply{}, err
	}
	return h.playChosen(ctx, call, req)
}

func presetsView(reason string, presets []games.Preset, owner string) chat.Reply {
	if len(presets) == 0 {
		return chat.Reply{Text: "No preset of that name can be played. `/play` makes a new puzzle.", Private: true}
	}
	return chat.Reply{Text: view.Escape(text.Capitalised(reason)) + "\n" + view.PresetList(presets), Private: true, Menus: []chat.Menu{{
		ID: chat.Control{Verb: chat.PlayPresetVerb, Owner: owner}.ID(), Placeholder: "Pick one to play", Choices: view.PresetChoices(presets),
	}}}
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

// playChosen resumes or begins a play of a given puzzle. Its hints would tell the answer, so it may be refused as that is.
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
