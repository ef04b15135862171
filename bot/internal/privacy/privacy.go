// Package privacy answers /forget-me.
package privacy

import (
	"context"
	"errors"

	"hintline/bot/chat"
	"hintline/bot/internal/view"
	"hintline/storage"
)

// Command declares /forget-me.
var Command = chat.Slash("forget-me", "Delete everything that Hintline has about you")

// Handlers answers the feature's routes.
type Handlers struct {
	Store *storage.Store

	// ForgetRecent drops what is kept of a person in memory, such as their conversations.
	ForgetRecent func(userID string)
}

// Ask asks whether to delete.
func Ask(_ context.Context, call chat.Call) (chat.Reply, error) {
	forget := chat.Control{Verb: chat.ForgetVerb, Owner: call.User.ID}.Button("Delete it all")
	forget.Danger = true
	return chat.Reply{
		Text: "**Delete everything that Hintline has about you?**\n" +
			"That is your names, puzzles, games, points, streaks and ratings, in every server. It can't be undone.",
		Buttons: view.Rows(forget, view.Primary(chat.Control{Verb: chat.KeepVerb, Owner: call.User.ID}.Button("Keep it"))),
	}, nil
}

// Keep is the answer no.
func Keep(context.Context, chat.Call) (chat.Reply, error) {
	return chat.Reply{Text: "Nothing was deleted."}, nil
}

// Forget is the answer yes.
func (h *Handlers) Forget(ctx context.Context, call chat.Call) (chat.Reply, error) {
	if call.Control.Owner != call.User.ID {
		return chat.Reply{}, chat.Refusal("That question was for someone else. /forget-me asks you.")
	}
	h.ForgetRecent(call.User.ID)
	err := h.Store.Forget(ctx, call.User.ID)
	if errors.Is(err, storage.ErrUnfinished) {
		return chat.Reply{Text: "You are off every board now. Deleting the rest is taking longer than usual, and will finish by itself."}, nil
	}
	return chat.Reply{Text: "Done. Hintline has nothing about you now, except a keyed hash where one is needed " +
		"so that you get no second try at a ranked game, no fresh limits and no way around a moderator's removal."}, err
}
