package play

import (
	"context"
	"errors"

	"hintline/bot/chat"
	"hintline/storage"
)

// DailyCommand declares /daily.
var DailyCommand = chat.Slash("daily", "Play today's puzzle, the same for everyone")

// Daily shows the person's play of today's puzzle. One begun before midnight comes first.
func (h *Handlers) Daily(ctx context.Context, call chat.Call) (chat.Reply, error) {
	today := h.Puzzles.Today()
	for _, day := range []storage.Day{today, today - 1} {
		play, err := h.Store.LoadDailyPlay(ctx, call.User.ID, day)
		if err == nil && (day == today || play.Outcome == storage.Unfinished) {
			if err := h.Store.CountDaily(ctx, call.Member(), play); err != nil {
				return chat.Reply{}, err
			}
			return h.resume(ctx, call, play)
		} else if err != nil && !errors.Is(err, storage.ErrNotFound) {
			return chat.Reply{}, err
		}
	}
	daily, err := h.Puzzles.Daily(ctx, today)
	if err != nil {
		return chat.Reply{}, err
	}
	req, err := h.Puzzles.ReadStored(daily.Game, daily.Puzzle)
	if err != nil {
		return chat.Reply{}, err
	}
	return h.begin(ctx, call, req, storage.Play{Level: dailyLevel, Day: today})
}

// Share posts a daily's result, once in a channel.
func (h *Handlers) Share(ctx context.Context, call chat.Call) (chat.Reply, error) {
	s, err := h.ownSession(ctx, call)
	if err != nil {
		return chat.Reply{}, err
	}
	if s.Day == 0 || s.Outcome == storage.Unfinished {
		return chat.Reply{}, chat.ErrUnknown
	}
	streak, _, err := h.Store.Streaks(ctx, s.UserID)
	if err != nil {
		return chat.Reply{}, err
	}
	first, err := h.Store.ShareDaily(ctx, call.Member(), s.Play, call.Place.ChannelID)
	if err == nil && !first {
		err = chat.Refusal("You have shared that result here already.")
	}
	return shareView(result{session: s, streak: streak}, call.User.Name), err
}
