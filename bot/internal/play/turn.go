package play

import (
	"cmp"
	"context"
	"errors"

	"hintline/bot/internal/chat"
	"hintline/storage"
)

// Move answers a move's button, or a menu of moves.
func (h *Handlers) Move(ctx context.Context, call chat.Call) (chat.Reply, error) {
	return h.takeTurn(ctx, call, func(s *session, ctx context.Context) error {
		return s.move(ctx, cmp.Or(call.Control.Detail, call.Values[chat.Chosen], call.Values[movesField]))
	})
}

// Type opens a form for moves, and plays them once it is submitted.
func (h *Handlers) Type(ctx context.Context, call chat.Call) (chat.Reply, error) {
	if call.Kind == chat.FormSubmit {
		return h.Move(ctx, call)
	}
	s, err := h.ownSession(ctx, call)
	if err != nil {
		return chat.Reply{}, err
	}
	if s.isStale(call.Control) {
		return h.resume(ctx, s.Play)
	}
	return movesForm(s), nil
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
	return h.takeTurn(ctx, call, (*session).askForHint)
}

// GiveUp ends the play.
func (h *Handlers) GiveUp(ctx context.Context, call chat.Call) (chat.Reply, error) {
	return h.takeTurn(ctx, call, (*session).giveUp)
}

// takeTurn applies one rule of play and stores the outcome. A control from an earlier
// revision, such as the second of a double tap, only brings its message up to date.
func (h *Handlers) takeTurn(ctx context.Context, call chat.Call, rule func(*session, context.Context) error) (chat.Reply, error) {
	s, err := h.ownSession(ctx, call)
	switch {
	case err != nil:
		return chat.Reply{}, err
	case s.isStale(call.Control):
		return h.resume(ctx, s.Play)
	case s.Day != 0 && s.Day < s.today-1:
		return chat.Reply{}, chat.Refusal("That daily has closed. /daily has today's.")
	}
	if err = rule(&s, ctx); err == nil {
		err = h.saveSession(ctx, &s)
	}
	if errors.Is(err, storage.ErrStale) { // another tap came first
		if s.Play, err = h.Store.LoadPlay(ctx, s.ID); err == nil {
			err = s.assess(ctx)
		}
	}
	if err != nil {
		return chat.Reply{}, err
	}
	return h.show(ctx, s)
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
