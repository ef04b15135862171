// Package answers solves the puzzles that people bring, and works the controls under an answer.
package answers

import (
	"context"
	"errors"
	"log/slog"
	"strings"
	"time"

	"hintline/bot/chat"
	"hintline/bot/internal/puzzles"
	"hintline/bot/internal/view"
	"hintline/games"
	"hintline/storage"
)

const (
	// An answer hardly waits for its explanation. What that leaves unsaid is
	// behind a button, which has more time.
	explainTimeout     = 20 * time.Millisecond
	longExplainTimeout = 2 * time.Second

	// recordTimeout keeps a stuck database from holding up an answer.
	recordTimeout = 2 * time.Second
)

// Handlers answers the feature's routes.
type Handlers struct {
	Games   games.Catalog
	Runner  *games.Runner
	Store   *storage.Store
	Puzzles *puzzles.Source
	Log     *slog.Logger

	Greeting chat.Reply // answers a message that asks for nothing
}

// A shownAnswer is a request with all that its view shows.
type shownAnswer struct {
	games.Request
	puzzles.Result
	picture games.Picture // empty if there is none: the words can stand alone
	view    games.View
	unsaved bool // the database failed, so no button could find it
}

// answer solves a request that someone brought, and counts it for them. No board lists an unlisted puzzle.
func (h *Handlers) answer(ctx context.Context, call chat.Call, req games.Request, unlisted bool) (chat.Reply, error) {
	if moves := strings.TrimSpace(call.Values[checkOption.Name]); moves != "" {
		return h.check(ctx, call, req, moves)
	}
	s, err := h.solve(ctx, call, req, explainTimeout)
	if err != nil {
		return chat.Reply{}, err
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), recordTimeout)
	defer cancel()
	solve := storage.Solve{
		Request: s.Request, Twins: h.Puzzles.Twins[req.Identity()], Hardness: s.Hardness(), Private: unlisted || s.Private, DailyLimit: puzzles.CountedADay,
	}
	if err := h.Store.SaveSolve(ctx, call.Member(), solve); err != nil {
		h.Log.Error("could not record a solve", "error", err)
		s.unsaved = true
	}
	return answerView(call, s), nil
}

func (h *Handlers) solve(ctx context.Context, call chat.Call, req games.Request, explainFor time.Duration) (shownAnswer, error) {
	result, err := h.Puzzles.Solve(ctx, call, req)
	if err != nil {
		return shownAnswer{}, err
	}
	req = req.Pinned(result.Answer)
	result.Answer = h.Runner.Explain(ctx, req, result.Answer, explainFor)
	picture, err := h.Runner.Draw(ctx, req, result.Answer)
	if err != nil && !errors.Is(err, errors.ErrUnsupported) {
		h.Log.Warn("could not draw an answer", "game", req.Game.Name, "error", err)
	}
	return shownAnswer{Request: req, Result: result, picture: picture, view: h.Games.View(req, result.Answer)}, nil
}

// Page shows an earlier answer at another page of its solutions.
func (h *Handlers) Page(ctx context.Context, call chat.Call) (chat.Reply, error) {
	return h.answerAgain(ctx, call, explainTimeout)
}

// Why shows an earlier answer, more fully explained.
func (h *Handlers) Why(ctx context.Context, call chat.Call) (chat.Reply, error) {
	return h.answerAgain(ctx, call, longExplainTimeout)
}

// answerAgain adds nothing to the boards, but records that whoever pressed has seen the answer.
func (h *Handlers) answerAgain(ctx context.Context, call chat.Call, explainFor time.Duration) (chat.Reply, error) {
	req, err := h.Puzzles.Load(ctx, call)
	if err != nil {
		return chat.Reply{}, err
	}
	s, err := h.solve(ctx, call, req, explainFor)
	if err != nil {
		return chat.Reply{}, err
	}
	return answerView(call, s), h.Store.MarkKnown(ctx, call.User.ID, req)
}

// Animate shows an earlier answer move by move.
func (h *Handlers) Animate(ctx context.Context, call chat.Call) (chat.Reply, error) {
	req, err := h.Puzzles.Load(ctx, call)
	if err != nil {
		return chat.Reply{}, err
	}
	result, err := h.Puzzles.Solve(ctx, call, req)
	if err != nil {
		return chat.Reply{}, err
	}
	animation, err := h.Runner.Animate(ctx, req, result.Answer)
	if errors.Is(err, errors.ErrUnsupported) {
		return chat.Reply{}, chat.ErrUnknown
	} else if err != nil {
		return chat.Reply{}, err
	}
	reply := chat.Reply{Text: view.Bold(req.Title()), Attachments: view.Attach(req.Game.Name+".gif", animation), Private: result.Private, KeepsConversation: true}
	return reply, h.Store.MarkKnown(ctx, call.User.ID, req)
}
