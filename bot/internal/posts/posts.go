// Package posts sends the daily post to the servers that have asked for it.
package posts

import (
	"context"
	"errors"
	"fmt"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
	"golang.org/x/sync/semaphore"

	"hintline/bot/chat"
	"hintline/bot/internal/puzzles"
	"hintline/games"
	"hintline/storage"
)

const (
	// atOnce is enough for 40 posts a second with Discord half a second away. The Poster keeps within its limits.
	atOnce = 24

	postTimeout = 15 * time.Second
	retryAfter  = 30 * time.Second // and so in the next round
	maxFailed   = 3                // in a row, before the rest wait for the next round
)

// A Sender sends the daily posts.
type Sender struct {
	Games   games.Catalog
	Store   *storage.Store
	Puzzles *puzzles.Source
}

// SendDue makes today's puzzle, and sends the posts that are due. It records
// each before it sends it: one may be lost, but none is doubled.
//
// Posts go side by side only while Discord is taking them. At first and after
// a failure one goes alone, so that an outage loses few.
func (s *Sender) SendDue(ctx context.Context, post chat.Poster) (err error) {
	if _, err := s.Puzzles.Daily(ctx, s.Puzzles.Today()); err != nil {
		return err
	}
	var sending errgroup.Group
	defer func() { err = errors.Join(err, sending.Wait()) }()

	var flowing atomic.Bool
	slots := semaphore.NewWeighted(atOnce)
	for failed := 0; failed < maxFailed && slots.Acquire(ctx, 1) == nil; {
		ctx := context.WithoutCancel(ctx) // a post that is claimed is sent, even if the bot is stopping
		server, day, err := s.Store.ClaimPost(ctx)
		if errors.Is(err, storage.ErrNotFound) {
			break
		} else if err != nil {
			return err
		}
		alone, sent := !flowing.Load(), make(chan bool, 1)
		sending.Go(func() error {
			defer slots.Release(1)
			err := s.send(ctx, post, server, day)
			if err != nil {
				flowing.Store(false)
			}
			sent <- err == nil
			return err
		})
		if alone {
			if failed++; <-sent {
				failed = 0
				flowing.Store(true)
			}
		}
	}
	return nil
}

// send sends a post that is claimed. If it surely was not sent, it is paused or due again.
func (s *Sender) send(ctx context.Context, post chat.Poster, server storage.Server, day storage.Day) error {
	daily, err := s.read(ctx, server, day)
	if err != nil {
		return errors.Join(err, s.Store.DeferPost(ctx, server.ID, day, retryAfter))
	}
	postCtx, cancel := context.WithTimeout(ctx, postTimeout)
	defer cancel()
	err = post(postCtx, server.PostChannel, server.ID+day.String(), postView(daily, s.Games))
	if undeliverable, ok := errors.AsType[*chat.UndeliverableError](err); ok {
		return s.Store.PausePost(ctx, server, undeliverable.Reason)
	} else if errors.Is(err, chat.ErrTryLater) {
		err = errors.Join(err, s.Store.DeferPost(ctx, server.ID, day, retryAfter))
	}
	if err != nil {
		return fmt.Errorf("send a daily post: %w", err)
	}
	return nil
}
