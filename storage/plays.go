package storage

import (
	"context"
	"database/sql"
	"errors"

	"hintline/solvers"
)

// ErrStale means that a play has changed since it was loaded.
var ErrStale = errors.New("the play has moved on")

// A Play is one person's game of one puzzle.
type Play struct {
	ID       string
	ServerID string
	UserID   string
	Game     string
	Level    string
	Day      Day // of a daily, and otherwise 0
	Puzzle   string
	Par      int

	Revision  int
	Moves     []solvers.Move
	Hints     int
	HintsHere int // since the position last changed
	Undos     int

	Outcome  Outcome
	Score    int
	Points   int
	Withheld Withheld
}

// An Outcome is how a play ended.
type Outcome string

// The outcomes.
const (
	Unfinished Outcome = ""
	Won        Outcome = "won"
	GaveUp     Outcome = "gave-up"
)

// Withheld is why a win earned less than its worth.
type Withheld string

// The reasons.
const (
	Known  Withheld = "known"  // the player had seen the answer, or played the puzzle
	Capped Withheld = "capped" // the day's practice points ran out
)

// StartPlay stores a new play. If the member has begun that day's daily
// already, nothing is stored and the error is ErrStale.
func (s *Store) StartPlay(ctx context.Context, member Member, p Play) error {
	day := sql.NullInt64{Int64: int64(p.Day), Valid: p.Day != 0}
	return s.transactForUser(ctx, member.UserID, func(ctx context.Context, tx *sql.Tx) error {
		if err := execute(ctx, tx, member.save()...); err != nil {
			return err
		}
		return executeOrStale(ctx, tx, bind(`
			INSERT INTO plays (id, server_id, user_id, game, level, day, par, updated_at, puzzle,
				revision, moves, hints, hints_here, undos, outcome, score, points, withheld)
			VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, 0, '', 0, 0, 0, '', 0, 0, '') ON CONFLICT DO NOTHING`,
			p.ID, member.ServerID, member.UserID, p.Game, p.Level, day, p.Par, s.now(), p.Puzzle))
	})
}

// LoadPlay returns a play, or ErrNotFound.
func (s *Store) LoadPlay(ctx context.Context, id string) (Play, error) {
	return s.findPlay(ctx, bind(`id = $1`, id))
}

// LoadDailyPlay returns a person's play of a day's daily, or ErrNotFound.
func (s *Store) LoadDailyPlay(ctx context.Context, userID string, day Day) (Play, error) {
	return s.findPlay(ctx, bind(`user_id = $1 AND day = $2`, userID, day))
}

// LatestUnfinished returns the practice play that the member moved in last, or
// ErrNotFound. Its Game, Level and Puzzle must match like's, unless they are empty.
// A given Puzzle is found in any server, or its hints could be had for free in a second play.
func (s *Store) LatestUnfinished(ctx context.Context, member Member, like Play) (Play, error) {
	return s.findPlay(ctx, bind(`
		user_id = $1 AND (server_id = $2 OR $5 <> '') AND day IS NULL AND outcome = ''
		AND $3 IN ('', game) AND $4 IN ('', level) AND $5 IN ('', puzzle) ORDER BY updated_at DESC LIMIT 1`,
		member.UserID, member.ServerID, like.Game, like.Level, like.Puzzle))
}

func (s *Store) findPlay(ctx context.Context, where statement) (p Play, err error) {
	where.sql = `SELECT id, server_id, user_id, game, level, COALESCE(day, 0), puzzle, par,
		revision, moves, hints, hints_here, undos, outcome, score, points, withheld FROM plays WHERE ` + where.sql
	var moves string
	err = s.readOne(ctx, where, &p.ID, &p.ServerID, &p.UserID, &p.Game, &p.Level, &p.Day, &p.Puzzle, &p.Par,
		&p.Revision, &moves, &p.Hints, &p.HintsHere, &p.Undos, &p.Outcome, &p.Score, &p.Points, &p.Withheld)
	p.Moves = splitWords[solvers.Move](moves)
	return p, err
}

// SavePlay stores the next revision of a play, or returns ErrStale.
func (s *Store) SavePlay(ctx context.Context, p Play) (Play, error) {
	p.Revision++
	return p, s.writeOrStale(ctx, s.updatePlay(p))
}

func (s *Store) updatePlay(p Play) statement {
	return bind(`
		UPDATE plays SET revision = $2, moves = $3, hints = $4, hints_here = $5, undos = $6,
			outcome = $7, score = $8, points = $9, withheld = $10, updated_at = $11
		WHERE id = $1 AND revision = $12 AND outcome = ''`,
		p.ID, p.Revision, joinWords(p.Moves), p.Hints, p.HintsHere, p.Undos, p.Outcome, p.Score, p.Points, p.Withheld, s.now(), p.Revision-1)
}

// A History is what a player had done before a play ended.
type History struct {
	Known          bool // they had been shown the puzzle's answer, or had ended a play of it
	PracticePoints int  // earned today, outside the daily
}

// EndPlay is SavePlay for a play that has its Outcome. It stores what award returns.
// No other write about the player can come between reading their history and that.
func (s *Store) EndPlay(ctx context.Context, p Play, req solvers.Request, award func(Play, History) Play) (Play, error) {
	p.Revision++
	err := s.transactForUser(ctx, p.UserID, func(ctx context.Context, tx *sql.Tx) error {
		var history History
		err := tx.QueryRowContext(ctx, `SELECT
			EXISTS (SELECT 1 FROM known WHERE user_id = $1 AND base_hash = $2),
			(SELECT COALESCE(SUM(points), 0) FROM plays WHERE user_id = $1 AND day IS NULL AND updated_at >= $3)`,
			p.UserID, req.BaseHash(), DayOf(s.config.Now()).Start().Unix()).Scan(&history.Known, &history.PracticePoints)
		if err != nil {
			return err
		}
		p = award(p, history)
		if err := executeOrStale(ctx, tx, s.updatePlay(p)); err != nil {
			return err
		}
		return execute(ctx, tx, markKnown(p.UserID, req))
	})
	return p, err
}
