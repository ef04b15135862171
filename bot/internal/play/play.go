// Package play lets people solve puzzles themselves, for practice, as the daily and in contests.
//
// The rules are in session.go, hint.go and points.go, and return data or a
// refusal. The views in view.go and result.go turn the data into words.
package play

import (
	"context"
	"errors"

	"hintline/bot/chat"
	"hintline/bot/internal/puzzles"
	"hintline/bot/internal/view"
	"hintline/games"
	"hintline/solvers"
	"hintline/storage"
)

// Handlers answers the feature's routes.
type Handlers struct {
	Games   games.Catalog // those that can be played
	Runner  *games.Runner
	Store   *storage.Store
	Puzzles *puzzles.Source
}

// Command declares /play.
func (h *Handlers) Command() chat.Command {
	return chat.Slash("play", "Solve a puzzle yourself, with hints, or go on with your last one",
		view.GameOption(h.Games, "The game to play"), view.DifficultyOption("Easy unless you say"),
		chat.Option{Name: chat.PresetKey, Description: "A puzzle that Hintline knows by name, in place of a new one", Autocomplete: true})
}

// Play answers /play.
func (h *Handlers) Play(ctx context.Context, call chat.Call) (chat.Reply, error) {
	gameName := call.Values[chat.GameKey]
	if gameName != "" && h.Games.Find(gameName) == nil {
		return chat.Reply{}, chat.Refusal("I have no game " + solvers.Quote(gameName) + " to play. /play lists them.")
	}
	if name := call.Values[chat.PresetKey]; name != "" {
		return h.playPreset(ctx, call, gameName, name)
	}
	return h.playGenerated(ctx, call, gameName, call.Values[chat.DifficultyKey])
}

// PlayNew answers a button that names a game and a difficulty.
func (h *Handlers) PlayNew(ctx context.Context, call chat.Call) (chat.Reply, error) {
	return h.playGenerated(ctx, call, call.Control.Subject, call.Control.Detail)
}

// playGenerated resumes an unfinished play of that game and level, or else begins one. Either may be empty.
func (h *Handlers) playGenerated(ctx context.Context, call chat.Call, gameName, level string) (chat.Reply, error) {
	like, game := storage.Play{Level: level}, h.Games.Find(gameName)
	if game != nil {
		like.Game = game.Name
	}
	if play, err := h.Store.LatestUnfinished(ctx, call.Member(), like); err == nil {
		return h.resume(ctx, call, play)
	} else if !errors.Is(err, storage.ErrNotFound) {
		return chat.Reply{}, err
	}
	difficulty, err := games.ParseDifficulty(level)
	if err != nil && level != "" {
		return chat.Reply{}, err
	}
	if game == nil {
		return gamesView(h.Games, difficulty, call.User.ID), nil
	}
	req, err := h.Puzzles.Generate(game, difficulty)
	if err != nil {
		return chat.Reply{}, err
	}
	return h.begin(ctx, call, req, storage.Play{Level: difficulty.String()})
}

// Enter shows the asker's play of a contest, which it begins from the given one if they have none.
func (h *Handlers) Enter(ctx context.Context, call chat.Call, play storage.Play) (chat.Reply, error) {
	req, err := h.Puzzles.ReadStored(play.Game, play.Puzzle)
	if err != nil {
		return chat.Reply{}, err
	}
	if play.Level == challengeLevel {
		if seen, err := h.Store.HasSeen(ctx, call.User.ID, play.Contest, req, h.Puzzles.Twins[req.Identity()]...); err != nil {
			return chat.Reply{}, err
		} else if seen {
			play.Withheld = storage.Known
		}
	}
	return h.begin(ctx, call, req, play)
}

// begin stores and shows a new play, of which the Level and any day or contest are given.
func (h *Handlers) begin(ctx context.Context, call chat.Call, req games.Request, play storage.Play) (chat.Reply, error) {
	s, err := h.newSession(ctx, call.Member(), req, play)
	if err != nil {
		return chat.Reply{}, err
	}
	return h.show(ctx, call, s)
}

// resume shows a stored play as it stands.
func (h *Handlers) resume(ctx context.Context, call chat.Call, play storage.Play) (chat.Reply, error) {
	s, err := h.replaySession(ctx, play)
	if err != nil {
		return chat.Reply{}, err
	}
	return h.show(ctx, call, s)
}

// show gathers what a session's view needs.
func (h *Handlers) show(ctx context.Context, call chat.Call, s session) (reply chat.Reply, err error) {
	var private bool
	if s.isRanked() {
		h.Puzzles.NoteOpened(s.Play)
	} else if !s.isOnlyTry() && (s.HintsHere > 0 || s.Outcome == storage.GaveUp) { // its puzzle may have become ranked since
		if private, err = h.allowHelp(ctx, call, s); err != nil {
			return chat.Reply{}, err
		}
	}
	s.position.Review = s.Outcome == storage.Won
	picture, err := h.Runner.DrawPosition(ctx, s.request, s.request.Title(), s.position)
	if err != nil {
		return chat.Reply{}, err
	}
	if s.Outcome == storage.Unfinished {
		var told hint
		told, err = s.hint(ctx)
		reply = turnView(s, picture, told)
	} else {
		var ended result
		ended, err = h.result(ctx, s)
		reply = resultView(ended, picture)
	}
	reply.Private = private
	return reply, err
}

// allowHelp must pass before a session gives a hint or shows its solution. It reports whether that must be private.
func (h *Handlers) allowHelp(ctx context.Context, call chat.Call, s session) (private bool, err error) {
	return h.Puzzles.Allow(ctx, call, puzzles.Help{Request: s.request, Purpose: puzzles.ToPlay, Dealt: s.Level != chosenLevel, PlayID: s.ID})
}
