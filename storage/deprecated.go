package storage

import (
	"context"
	"fmt"
	"math"
	"time"

	"hintline/games"
)

// FinishPlay awards no points for a known puzzle, and for practice what is left of the day's cap.
//
// Deprecated: use [Store.EndPlay], which leaves the points to its caller.
func (s *Store) FinishPlay(ctx context.Context, p Play, req games.Request, practiceCap int) (Play, error) {
	return s.EndPlay(ctx, p, req, math.MaxInt, func(p Play, history History) Play {
		if left := max(practiceCap-history.PracticePoints, 0); p.Points > 0 && history.Known {
			p.Points, p.Withheld = 0, Known
		} else if p.Day == 0 && p.Points > left {
			p.Points, p.Withheld = left, Capped
		}
		return p
	})
}

// RecordSolve saves a request that was answered, and counts its puzzle for the
// member unless it has counted already. No board lists a private puzzle.
//
// Deprecated: use [Store.SaveSolve], which takes a hardness and a daily limit.
func (s *Store) RecordSolve(ctx context.Context, member Member, req games.Request, private bool) error {
	return s.SaveSolve(ctx, member, Solve{Request: req, Private: private, DailyLimit: math.MaxInt})
}

// LoadRequest reads a saved request, and has its game parse it.
//
// Deprecated: use [Store.ReadRequest].
func (s *Store) LoadRequest(ctx context.Context, catalog games.Catalog, hash string, makeRoom func(context.Context, int64) error) (games.Request, error) {
	saved, err := s.ReadRequest(ctx, hash, makeRoom)
	if err != nil {
		return games.Request{}, err
	}
	game := catalog.Find(saved.Game)
	if game == nil {
		return games.Request{}, ErrNotFound
	}
	puzzle, err := game.Parse(saved.Puzzle, nil)
	if err != nil {
		return games.Request{}, fmt.Errorf("request %s no longer parses", hash) // err would put a puzzle in the log
	}
	return games.NewRequest(game, puzzle, saved.Job), nil
}

// Sweep deletes what is over 30 days old, or over its cap.
//
// Deprecated: use [Store.Expire], which leaves the times to its caller.
func (s *Store) Sweep(ctx context.Context) error {
	const month = 30 * 24 * time.Hour
	return s.Expire(ctx, Retention{Requests: month, UnfinishedPlays: month, Contests: month, LeftServers: month})
}
