package bot

import "context"

// askToForget answers /forget-me.
func (b *Bot) askToForget(_ context.Context, c call) (Reply, error) {
	return Reply{
		Text: "**Delete everything that Hintline has about you?**\n" +
			"That is your names, puzzles, games, points and streaks, in every server. It can't be undone.",
		Buttons: [][]Button{{
			{ID: control{verb: forgetVerb, owner: c.User.ID}.id(), Label: "Delete it all"},
			{ID: control{verb: keepVerb, owner: c.User.ID}.id(), Label: "Keep it", Primary: true},
		}},
	}, nil
}

func (b *Bot) forget(ctx context.Context, c call) (Reply, error) {
	if c.control.owner != c.User.ID {
		return Reply{}, refusal("That question was for someone else. /forget-me asks you.")
	}
	if c.control.verb == keepVerb {
		return Reply{Text: "Nothing was deleted."}, nil
	}
	return Reply{Text: "Done. Hintline has nothing about you now."}, b.store.Forget(ctx, c.User.ID)
}

// Joined notes that the bot is in a server.
func (b *Bot) Joined(ctx context.Context, serverID string) error {
	return b.store.MarkPresent(ctx, serverID)
}

// Left notes that the bot was removed from a server, whose data goes 30 days later.
func (b *Bot) Left(ctx context.Context, serverID string) error {
	b.privateServers.Delete(serverID)
	return b.store.MarkLeft(ctx, serverID)
}

// RollCall catches up with the removals that happened while the bot was not connected.
func (b *Bot) RollCall(ctx context.Context, absent func(serverID string) bool) error {
	ids, err := b.store.ServerIDs(ctx)
	for i := 0; i < len(ids) && err == nil; i++ {
		if absent(ids[i]) {
			err = b.Left(ctx, ids[i])
		}
	}
	return err
}
