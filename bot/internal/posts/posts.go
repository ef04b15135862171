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

	postTimeout   = 15 * time.Second
	retryAfter    = 30 * time.Second // and so in the next round
	nonceLifetime = 3 * time.Minute  // for how long Discord makes one message of two with the same key
	maxFailed     = 3                // in a row, before the rest wait for the next round
)

// A Sender sends the daily posts.
type Sender struct {
	Games   games.Catalog
	Store   *storage.Store
	Puzzles *puzzles.Source
}

// SendDue makes today's puzzle, and sends the posts that are due. A post is recorded as sent once
// Discord confirms it. One that may have arrived is repeated only while its nonce keeps it from doubling.
//
// Posts are sent concurrently only while Discord is taking them. The first, and the
// first after a failure, is sent alone, so that an outage leaves few in doubt.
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
		claim, err := s.Store.ClaimPost(ctx, retryAfter, nonceLifetime)
		if errors.Is(err, storage.ErrNotFound) {
			break
		} else if err != nil {
			return err
		}
		alone, sent := !flowing.Load(), make(chan bool, 1)
		sending.Go(func() error {
			defer slots.Release(1)
			err := s.send(ctx, post, claim)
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

// send tries a claimed post, and records what is known of the outcome.
func (s *Sender) send(ctx context.Context, post chat.Poster, claim storage.PostClaim) error {
	daily, err := s.read(ctx, claim)
	if err != nil {
		return errors.Join(err, s.Store.ReleasePost(ctx, claim, ""))
	}
	postCtx, cancel := context.WithTimeout(ctx, postTimeout)
	defer cancel()
	err = post(postCtx, claim.ChannelID, claim.ServerID+claim.Day.String(), postView(daily, s.Games))
	switch refusal, refused := errors.AsType[*chat.UndeliverableError](err); {
	case err == nil:
		return s.Store.ConfirmPost(ctx, claim)
	case refused:
		return s.Store.ReleasePost(ctx, claim, refusal.Reason)
	case errors.Is(err, chat.ErrTryLater):
		err = errors.Join(err, s.Store.ReleasePost(ctx, claim, ""))
	}
	return fmt.Errorf("send a daily post: %w", err)
}
