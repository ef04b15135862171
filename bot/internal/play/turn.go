package play

import (
	"cmp"
	"context"
	"errors"

	"hintline/bot/chat"
	"hintline/storage"
)

// confirmed is the Detail of the Give up that asks no further.
const confirmed = "sure"

// Move answers a move's button, or a menu of moves.
func (h *Handlers) Move(ctx context.Context, call chat.Call) (chat.Reply, error) {
	return h.takeTurn(ctx, call, func(s *session, ctx context.Context) error {
		return s.move(ctx, cmp.Or(string(parseTap(call.Control.Detail).move), call.Values[chat.Chosen]))
	})
}

// Type opens a form for moves, and plays them once it is submitted.
func (h *Handlers) Type(ctx context.Context, call chat.Call) (chat.Reply, error) {
	if call.Kind == chat.FormSubmit {
		return h.takeTurn(ctx, call, func(s *session, ctx context.Context) error { return s.playTyped(ctx, call.Values[movesField]) })
	}
	s, err := h.ownSession(ctx, call)
	if err != nil {
		return chat.Reply{}, err
	}
	if s.Outcome != storage.Unfinished {
		return h.resume(ctx, call, s.Play)
	}
	return movesForm(s), nil
}

// HearMoves plays moves that were sent as a message.
func (h *Handlers) HearMoves(ctx context.Context, call chat.Call) (chat.Reply, error) {
	s, err := h.ownSession(ctx, call)
	if err != nil || s.Outcome != storage.Unfinished || h.Puzzles.Games.IsPuzzle(call.Text) {
		return chat.Reply{}, chat.ErrUnheard
	}
	if moves, err := s.request.Game.ReadMoves(call.Text); err != nil || len(moves) == 0 {
		return chat.Reply{}, chat.ErrUnheard
	}
	return h.takeTurn(ctx, call, func(s *session, ctx context.Context) error { return s.playTyped(ctx, call.Text) })
}

// Undo takes back the last move.
func (h *Handlers) Undo(ctx context.Context, call chat.Call) (chat.Reply, error) {
	return h.takeTurn(ctx, call, (*session).undo)
}

// Restart takes back every move.
func (h *Handlers) Restart(ctx context.Context, call chat.Call) (chat.Reply, error) {
	return h.takeTurn(ctx, call, (*session).restart)
}

// Hint gives the position's next hint.
func (h *Handlers) Hint(ctx context.Context, call chat.Call) (chat.Reply, error) {
	return h.takeTurn(ctx, call, func(s *session, ctx context.Context) error {
		if _, err := h.allowHelp(ctx, call, *s); err != nil {
			return err
		}
		return s.askForHint(ctx)
	})
}

// GiveUp ends the play. Where there is no second try, it asks first.
func (h *Handlers) GiveUp(ctx context.Context, call chat.Call) (chat.Reply, error) {
	s, err := h.ownSession(ctx, call)
	if err != nil {
		return chat.Reply{}, err
	}
	if s.isOnlyTry() && !s.isStale(call.Control) && call.Control.Detail != confirmed {
		return giveUpView(s), nil
	}
	return h.takeTurn(ctx, call, func(s *session, ctx context.Context) error {
		if !s.isOnlyTry() { // a practice game ends by showing its solution
			if _, err := h.allowHelp(ctx, call, *s); err != nil {
				return err
			}
		}
		return s.giveUp(ctx)
	})
}

// Resume shows the play as it stands.
func (h *Handlers) Resume(ctx context.Context, call chat.Call) (chat.Reply, error) {
	s, err := h.ownSession(ctx, call)
	if err != nil {
		return chat.Reply{}, err
	}
	return h.resume(ctx, call, s.Play)
}

// takeTurn applies one rule of play and stores the outcome. The second of a double
// tap, or a press from an earlier revision, only brings its message up to date.
func (h *Handlers) takeTurn(ctx context.Context, call chat.Call, rule func(*session, context.Context) error) (chat.Reply, error) {
	s, err := h.ownSession(ctx, call)
	if err != nil {
		return chat.Reply{}, err
	}
	tap := parseTap(call.Control.Detail)
	switch {
	case s.isStale(call.Control) || tap.isDouble(h.Puzzles.Now().Sub(s.Changed)):
		err = storage.ErrStale
	case s.Day != 0 && s.Day < s.today-1:
		err = chat.Refusal("That daily has closed. /daily has today's.")
	default:
		if err = rule(&s, ctx); err == nil {
			s.lastSlot, err = tap.slot, h.saveSession(ctx, call.Member(), &s)
		}
	}
	if errors.Is(err, storage.ErrStale) {
		if call.Kind == chat.FormSubmit {
			return chat.Reply{}, chat.Refusal("Your game changed or ended after you opened that form, so I played none of these moves.")
		}
		return h.Resume(ctx, call)
	} else if err != nil {
		return chat.Reply{}, err
	}
	return h.show(ctx, call, s)
}

func (s *session) isStale(control chat.Control) bool {
	return s.Revision != control.Number || s.Outcome != storage.Unfinished
}

// ownSession loads the play that a control refers to, for its player only.
func (h *Handlers) ownSession(ctx context.Context, call chat.Call) (session, error) {
	switch play, err := h.Store.LoadPlay(ctx, call.Control.Subject); {
	case errors.Is(err, storage.ErrNotFound):
		return session{}, chat.Refusal("I no longer have that game. /play begins another.")
	case err != nil:
		return session{}, err
	case play.UserID != call.User.ID:
		return session{}, chat.Refusal("This is someone else's game. /play begins your own.")
	default:
		return h.loadSession(play)
	}
}
