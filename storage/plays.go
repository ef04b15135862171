package storage

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"hintline/games"
)

// ErrStale means that a play or a contest has changed since it was loaded.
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

	// Only a play of a challenge or a duel has these.
	Contest  string // its ID
	Deadline time.Time

	Revision  int
	Moves     []games.Move
	Hints     int
	HintsHere int // since the position last changed
	Undos     int

	Outcome  Outcome
	Score    int
	Points   int
	Withheld Withheld

	// The store sets these, to the millisecond. A play from before they were kept has no Opened.
	Opened, Changed time.Time
}

// Elapsed returns the time from a play's first opening to its last change, if that is known.
func (p Play) Elapsed() (elapsed time.Duration, known bool) {
	if p.Opened.IsZero() {
		return 0, false
	}
	return p.Changed.Sub(p.Opened), true
}

// An Outcome is how a play ended.
type Outcome string

// The outcomes.
const (
	Unfinished Outcome = ""
	Won        Outcome = "won"
	GaveUp     Outcome = "gave-up"
	TimedOut   Outcome = "timed-out" // only in a contest
)

// Withheld is why a win earned less than its worth.
type Withheld string

// The reasons.
const (
	Known  Withheld = "known"  // the player had seen the answer, or played the puzzle
	Capped Withheld = "capped" // the day's practice points ran out
)

// StartPlay stores a new play. If the member has begun that day's daily or that
// contest already, or the contest is not running, nothing is stored and the error is ErrStale.
func (s *Store) StartPlay(ctx context.Context, member Member, p Play) error {
	now := s.config.Now()
	statements := member.save()
	if p.Day != 0 && member.ServerID != "" {
		statements = append(statements, addDailyServer(member, p.Day))
	}
	return s.transactForUser(ctx, member.UserID, func(ctx context.Context, tx *sql.Tx) error {
		if p.Contest != "" {
			if err := holdRunning(ctx, tx, p.Contest); err != nil {
				return err
			}
		}
		if err := execute(ctx, tx, statements...); err != nil {
			return err
		}
		return executeOrStale(ctx, tx, bind(`
			INSERT INTO plays (id, server_id, user_id, game, level, day, par, puzzle, updated_at, opened_ms, changed_ms, contest, deadline,
				revision, moves, hints, hints_here, undos, outcome, score, points, withheld)
			VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $10, $11, $12, 0, '', 0, 0, 0, '', 0, 0, '') ON CONFLICT DO NOTHING`,
			p.ID, member.ServerID, member.UserID, p.Game, p.Level, nullUnless(p.Day != 0, int64(p.Day)), p.Par, p.Puzzle, now.Unix(), now.UnixMilli(),
			nullUnless(p.Contest != "", p.Contest), nullUnless(p.Contest != "", p.Deadline.Unix())))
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

// LoadContestPlay returns a person's play of a contest, or ErrNotFound.
func (s *Store) LoadContestPlay(ctx context.Context, userID, contestID string) (Play, error) {
	return s.findPlay(ctx, bind(`contest = $1 AND user_id = $2`, contestID, userID))
}

// LatestUnfinished returns the practice play that the member moved in last, or
// ErrNotFound. Its Game, Level and Puzzle must match like's, unless they are empty.
// A given Puzzle is found in any server, or its hints could be had for free in a second play.
func (s *Store) LatestUnfinished(ctx context.Context, member Member, like Play) (Play, error) {
	return s.findPlay(ctx, bind(`
		user_id = $1 AND (server_id = $2 OR $5 <> '') AND day IS NULL AND contest IS NULL AND outcome = ''
		AND $3 IN ('', game) AND $4 IN ('', level) AND $5 IN ('', puzzle) ORDER BY updated_at DESC LIMIT 1`,
		member.UserID, member.ServerID, like.Game, like.Level, like.Puzzle))
}

func (s *Store) findPlay(ctx context.Context, where statement) (Play, error) {
	ctx, cancel := context.WithTimeout(ctx, queryTimeout)
	defer cancel()
	p, err := scanPlay(ctx, s.reader, where)
	return p, storeError(err)
}

func scanPlay(ctx context.Context, from querier, where statement) (p Play, err error) {
	where.sql = `SELECT id, server_id, user_id, game, level, COALESCE(day, 0), puzzle, par, revision, moves, hints, hints_here, undos,
		outcome, score, points, withheld, opened_ms, COALESCE(changed_ms, updated_at * 1000), COALESCE(contest, ''), deadline FROM plays WHERE ` + where.sql
	var moves string
	var opened sql.NullInt64
	var changed int64
	err = scanOne(ctx, from, where, &p.ID, &p.ServerID, &p.UserID, &p.Game, &p.Level, &p.Day, &p.Puzzle, &p.Par,
		&p.Revision, &moves, &p.Hints, &p.HintsHere, &p.Undos, &p.Outcome, &p.Score, &p.Points, &p.Withheld, &opened, &changed,
		&p.Contest, (*unixTime)(&p.Deadline))
	if err != nil {
		return Play{}, err
	}
	p.Moves, p.Changed = splitWords[games.Move](moves), time.UnixMilli(changed)
	if opened.Valid {
		p.Opened = time.UnixMilli(opened.Int64)
	}
	return p, nil
}

// SavePlay stores the next revision of a play, or returns ErrStale.
func (s *Store) SavePlay(ctx context.Context, p Play) (Play, error) {
	p = s.nextRevision(p)
	return p, s.writeOrStale(ctx, updatePlay(p, ""))
}

func (s *Store) nextRevision(p Play) Play {
	p.Revision, p.Changed = p.Revision+1, time.UnixMilli(s.config.Now().UnixMilli())
	return p
}

func updatePlay(p Play, identity string) statement {
	return bind(`
		UPDATE plays SET revision = $2, moves = $3, hints = $4, hints_here = $5, undos = $6,
			outcome = $7, score = $8, points = $9, withheld = $10, updated_at = $11, changed_ms = $12, puzzle_hash = $13
		WHERE id = $1 AND revision = $14 AND outcome = ''`,
		p.ID, p.Revision, joinWords(p.Moves), p.Hints, p.HintsHere, p.Undos, p.Outcome, p.Score, p.Points, p.Withheld,
		p.Changed.Unix(), p.Changed.UnixMilli(), identity, p.Revision-1)
}

// A History is what a player had done before a play ended.
type History struct {
	Known          bool // they had been shown the puzzle's answer, or had ended a play of it
	PracticePoints int  // earned today, outside the daily
}

// EndPlay is SavePlay for a play that has its Outcome. It stores what award returns.
// No other write about the player can come between reading their history and that.
//
// A win counts as a puzzle solved. Outside the daily, the win of a known puzzle or of a
// challenge counts as if it were brought, within the dailyLimit of a [Solve].
func (s *Store) EndPlay(ctx context.Context, p Play, req games.Request, dailyLimit int, award func(Play, History) Play) (Play, error) {
	p = s.nextRevision(p)
	won := solveOf("", p.UserID, req, p.Changed)
	err := s.transactForUser(ctx, p.UserID, func(ctx context.Context, tx *sql.Tx) error {
		var history History
		err := scanOne(ctx, tx, bind(`SELECT
			EXISTS (SELECT 1 FROM known WHERE user_id = $1 AND base_hash = $2),
			(SELECT COALESCE(SUM(points) FILTER (WHERE day IS NULL), 0) FROM plays WHERE user_id = $1 AND updated_at >= $3)`,
			p.UserID, req.BaseHash(), DayOf(p.Changed).Start().Unix()), &history.Known, &history.PracticePoints)
		if err != nil {
			return err
		}
		p = award(p, history)
		if err := executeOrStale(ctx, tx, updatePlay(p, won.identity)); err != nil {
			return err
		}
		if err := execute(ctx, tx, markKnown(p.UserID, req)); err != nil {
			return err
		}
		won.brought, won.dailyLimit = history.Known && p.Day == 0 || p.Level == string(Challenge), dailyLimit
		return creditPlay(ctx, tx, p.ID, won)
	})
	return p, err
}

// creditPlay counts an ended play, as it is stored, in each of its servers.
func creditPlay(ctx context.Context, tx *sql.Tx, id string, won solveRow) error {
	p, err := scanPlay(ctx, tx, bind(`id = $1`, id))
	if err != nil {
		return err
	}
	servers := []string{p.ServerID}
	if p.Day != 0 {
		others, err := scanAll(ctx, tx, bind(`SELECT server_id FROM daily_servers WHERE user_id = $1 AND day = $2 AND server_id <> $3`,
			p.UserID, p.Day, p.ServerID), func(id *string) []any { return []any{id} })
		if err != nil {
			return err
		}
		servers = append(servers, others...)
	}
	for _, won.serverID = range servers {
		if p.Outcome == Won {
			if err := won.save(ctx, tx); err != nil {
				return err
			}
		}
		if err := creditPoints(ctx, tx, won.serverID, p); err != nil {
			return err
		}
	}
	return nil
}
