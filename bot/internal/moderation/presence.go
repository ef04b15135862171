package moderation

import (
	"context"

	"hintline/bot/chat"
)

// Joined notes that the bot's user is in a server.
func (h *Handlers) Joined(ctx context.Context, serverID string) error {
	h.noBotUser.Delete(serverID)
	return h.Store.MarkPresent(ctx, serverID)
}

// Left notes that the bot was removed from a server.
func (h *Handlers) Left(ctx context.Context, serverID string) error {
	h.policies.Delete(serverID)
	h.noBotUser.Delete(serverID)
	return h.Store.MarkLeft(ctx, serverID)
}

// NoteCommandsOnly notes a request from a server that has the bot's commands but not its
// user. No roll call lists such a server, so it would be taken to have left.
func (h *Handlers) NoteCommandsOnly(ctx context.Context, place chat.Place) error {
	if !place.NoBotUser || place.ServerID == "" {
		return nil
	}
	if _, noted := h.noBotUser.Load(place.ServerID); noted {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, lookupTimeout)
	defer cancel()
	err := h.Store.MarkNoBotUser(ctx, place.ServerID)
	if err == nil {
		h.noBotUser.Store(place.ServerID, true)
	}
	return err
}

// RollCall notes that the bot has left each stored server that is absent.
func (h *Handlers) RollCall(ctx context.Context, absent func(serverID string) bool) error {
	ids, err := h.Store.ServerIDs(ctx)
	for i := 0; i < len(ids) && err == nil; i++ {
		if absent(ids[i]) {
			err = h.Left(ctx, ids[i])
		}
	}
	return err
}
