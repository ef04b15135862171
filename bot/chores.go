package bot

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"hintline/storage"
)

// A Poster sends a message to a channel. Two with one key, close in time, make
// one message. An error that no further try would cure is an *UndeliverableError.
type Poster func(ctx context.Context, channelID, key string, message Reply) error

// An UndeliverableError says why the bot cannot post in a channel.
type UndeliverableError struct{ Reason string }

func (e *UndeliverableError) Error() string { return e.Reason }

const (
	choreInterval = time.Minute
	sweepInterval = time.Hour
	postPatience  = 15 * time.Second
)

// Maintain makes each day's puzzle, sends the daily posts and deletes what has
// expired, until ctx ends. Of processes that share a database, one is enough.
func (b *Bot) Maintain(ctx context.Context, post Poster) {
	var swept time.Time
	for {
		err := b.sendDailyPosts(ctx, post)
		if b.now().Sub(swept) >= sweepInterval {
			swept, err = b.now(), errors.Join(err, b.store.Sweep(ctx))
		}
		if err != nil && ctx.Err() == nil {
			b.log.Warn("a chore failed", "error", err)
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(choreInterval):
		}
	}
}

// sendDailyPosts records each post before it sends it: one may be lost, but none is doubled.
func (b *Bot) sendDailyPosts(ctx context.Context, post Poster) error {
	if _, err := b.dailyFor(ctx, b.today()); err != nil {
		return err
	}
	for ctx.Err() == nil {
		if err := b.sendDailyPost(ctx, post); errors.Is(err, storage.ErrNotFound) {
			break
		} else if err != nil {
			return fmt.Errorf("send a daily post: %w", err) // the others wait, in case Discord is down
		}
	}
	return nil
}

// sendDailyPost sends one post that is due, even if the bot is stopping.
func (b *Bot) sendDailyPost(ctx context.Context, post Poster) error {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), postPatience)
	defer cancel()
	server, day, err := b.store.ClaimPost(ctx)
	if err != nil {
		return err
	}
	message, err := b.dailyPost(ctx, server.ID, day)
	if err == nil {
		err = post(ctx, server.PostChannel, server.ID+day.String(), message)
	}
	if undeliverable, ok := errors.AsType[*UndeliverableError](err); ok {
		return b.store.PausePost(ctx, server, undeliverable.Reason)
	}
	return err
}

func (b *Bot) dailyPost(ctx context.Context, serverID string, day storage.Day) (Reply, error) {
	const podium = 5
	daily, err := b.dailyFor(ctx, day)
	if err != nil {
		return Reply{}, err
	}
	standings, err := b.store.RankByDailies(ctx, storage.Board{ServerID: serverID, Since: (day - 1).Start()}, day-1)
	lines := []string{bold("Daily " + day.String() + " · " + b.gameTitle(daily.Game)), "One puzzle, the same for everyone, played in private.", "", bold("Yesterday")}
	if len(standings) == 0 {
		lines = append(lines, "No one here solved it.")
	}
	for _, standing := range standings[:min(len(standings), podium)] {
		lines = append(lines, standingLine(standing, "point"))
	}
	if more := len(standings) - podium; more > 0 {
		lines = append(lines, fmt.Sprintf("and %d more", more))
	}
	return Reply{Text: strings.Join(lines, "\n"), Buttons: [][]Button{{dailyButton("Play")}}}, err
}

func (b *Bot) gameTitle(name string) string {
	if game := b.games.Find(name); game != nil {
		return game.Title
	}
	return name
}
