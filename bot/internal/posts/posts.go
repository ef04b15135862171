// Package posts sends the daily post to the servers that have asked for it.
package posts

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"hintline/bot/internal/chat"
	"hintline/bot/internal/puzzles"
	"hintline/bot/internal/view"
	"hintline/solvers"
	"hintline/storage"
)

const postTimeout = 15 * time.Second

// A Sender sends the daily posts.
type Sender struct {
	Games   solvers.Catalog
	Store   *storage.Store
	Puzzles *puzzles.Source
}

// SendDue makes today's puzzle, and sends the posts that are due. It records
// each before it sends it: one may be lost, but none is doubled.
func (s *Sender) SendDue(ctx context.Context, post chat.Poster) error {
	if _, err := s.Puzzles.Daily(ctx, s.Puzzles.Today()); err != nil {
		return err
	}
	for ctx.Err() == nil {
		if err := s.sendOne(ctx, post); errors.Is(err, storage.ErrNotFound) {
			break
		} else if err != nil {
			return fmt.Errorf("send a daily post: %w", err) // the others wait, in case Discord is down
		}
	}
	return nil
}

// sendOne sends one post that is due, even if the bot is stopping.
func (s *Sender) sendOne(ctx context.Context, post chat.Poster) error {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), postTimeout)
	defer cancel()
	server, day, err := s.Store.ClaimPost(ctx)
	if err != nil {
		return err
	}
	daily, err := s.Puzzles.Daily(ctx, day)
	if err != nil {
		return err
	}
	yesterday, err := s.Store.RankByDailies(ctx, storage.Board{ServerID: server.ID, Since: (day - 1).Start()}, day-1)
	if err != nil {
		return err
	}
	err = post(ctx, server.PostChannel, server.ID+day.String(), postView(day, view.GameTitle(s.Games, daily.Game), yesterday))
	if undeliverable, ok := errors.AsType[*chat.UndeliverableError](err); ok {
		return s.Store.PausePost(ctx, server, undeliverable.Reason)
	}
	return err
}

func postView(day storage.Day, game string, yesterday []storage.Standing) chat.Reply {
	const podium = 5
	lines := []string{view.Bold("Daily " + day.String() + " · " + game), "One puzzle, the same for everyone, played in private.", "", view.Bold("Yesterday")}
	if len(yesterday) == 0 {
		lines = append(lines, "No one here solved it.")
	}
	for _, standing := range yesterday[:min(len(yesterday), podium)] {
		lines = append(lines, view.Standing(standing, "point"))
	}
	if more := len(yesterday) - podium; more > 0 {
		lines = append(lines, fmt.Sprintf("and %d more", more))
	}
	return chat.Reply{Text: strings.Join(lines, "\n"), Buttons: view.Rows(view.DailyButton("Play"))}
}
