package storage

import (
	"cmp"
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
	Identity string // of its puzzle; empty in an unfinished play from before it was kept
	Par      int

	// Only a play of a challenge or a duel has these.
	Contest  string // its ID
	Deadline time.Time

	Revision  int
	Moves     []games.Move
	Hints     int
	HintsHere int // since the position last changed
	Undos     int

	// TypedRoute is every move of a typed route that lost before its end, so that the player need not type it again.
	TypedRoute []games.Move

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
	TimedOut   Outcome = "timed-out"  // only in a contest
	CalledOff  Outcome = "called-off" // its contest was closed early, or cancelled
)

// Withheld is why a win earned less than its worth. An unfinished play has one only if it is unranked.
type Withheld string

// The reasons.
const (
	Known  Withheld = "known"  // the player had seen the answer, or played the puzzle
	Helped Withheld = "helped" // the player chose the solver's help while it was open
	Capped Withheld = "capped" // the day's practice points ran out
)

// StartPlay stores a new play. If the member has begun that day's daily or that
// contest already, or the contest is not running, nothing is stored and the error is ErrStale.
// If they began it before they were forgotten, the error is ErrTried.
func (s *Store) StartPlay(ctx context.Context, member Member, p Play) error {
	now := s.config.Now()
	var statements []statement
	if p.Day != 0 && member.ServerID != "" {
		statements = append(statements, addDailyServer(member, p.Day))
	}
	return s.transactForUser(ctx, member.UserID, func(ctx context.Context, tx *sql.Tx) error {
		if p.Contest != "" {
			if err := holdRunning(ctx, tx, p.Contest); err != nil {
				return err
			}
		}
		if p.Day != 0 || p.Contest != "" {
			if tried, err := readMarks(ctx, tx, triedMark(member.UserID, p)); err != nil || tried > 0 {
				return cmp.Or(err, ErrTried)
			}
		}
		if err := member.save(ctx, tx); err != nil {
			return err
		}
		if err := execute(ctx, tx, statements...); err != nil {
			return err
		}
		return executeOrStale(ctx, tx, bind(`
			INSERT INTO plays (id, server_id, user_id, game, level, day, par, puzzle, updated_at, opened_ms, changed_ms, contest, deadline,
				revision, moves, hints, hints_here, undos, outcome, score, points, withheld, puzzle_hash)
			VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $10, $11, $12, 0, '', 0, 0, 0, '', 0, 0, $13, $14) ON CONFLICT DO NOTHING`,
			p.ID, member.ServerID, member.UserID, p.Game, p.Level, nullUnless(p.Day != 0, int64(p.Day)), p.Par, p.Puzzle, now.Unix(), now.UnixMilli(),
			nullUnless(p.Contest != "", p.Contest), nullUnless(p.Contest != "", p.Deadline.Unix()), p.Withheld, p.Identity))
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

func (s *Store) findPlays(ctx context.Context, where statement) ([]Play, error) {
	ctx, cancel := context.WithTimeout(ctx, queryTimeout)
	defer cancel()
	plays, err := scanPlays(ctx, s.reader, where)
	return plays, storeError(err)
}

func scanPlay(ctx context.Context, from querier, where statement) (Play, error) {
	plays, err := scanPlays(ctx, from, where)
	if len(plays) == 0 || err != nil {
		return Play{}, cmp.Or(err, sql.ErrNoRows)
	}
	return plays[0], nil
}

func scanPlays(ctx context.Context, from querier, where statement) ([]Play, error) {
	where.sql = `SELECT id, server_id, user_id, game, level, COALESCE(day, 0), puzzle, puzzle_hash, par, revision, moves, typed_route, hints, hints_here, undos,
		outcome, score, points, withheld, opened_ms, COALESCE(changed_ms, updated_at * 1000), COALESCE(contest, ''), deadline FROM plays WHERE ` + where.sql
	return scanAll(ctx, from, where, func(p *Play) []any {
		return []any{
			&p.ID, &p.ServerID, &p.UserID, &p.Game, &p.Level, &p.Day, &p.Puzzle, &p.Identity, &p.Par,
			&p.Revision, (*moveList)(&p.Moves), (*moveList)(&p.TypedRoute), &p.Hints, &p.HintsHere, &p.Undos, &p.Outcome, &p.Score, &p.Points, &p.Withheld,
			(*unixMilliTime)(&p.Opened), (*unixMilliTime)(&p.Changed), &p.Contest, (*unixTime)(&p.Deadline),
		}
	})
}

// A moveList scans moves that are separated by spaces.
type moveList []games.Move

func (m *moveList) Scan(value any) error {
	var words sql.NullString
	err := words.Scan(value)
	*m = splitWords[games.Move](words.String)
	return err
}

// A unixMilliTime scans Unix milliseconds, and NULL as the zero time.
type unixMilliTime time.Time

func (t *unixMilliTime) Scan(value any) error {
	var millis sql.NullInt64
	err := millis.Scan(value)
	if millis.Valid {
		*t = unixMilliTime(time.UnixMilli(millis.Int64))
	}
	return err
}

// SavePlay stores the next revision of a play, or returns ErrStale.
func (s *Store) SavePlay(ctx context.Context, p Play) (Play, error) {
	p = s.nextRevision(p)
	return p, s.writeOrStale(ctx, updatePlay(p))
}

func (s *Store) nextRevision(p Play) Play {
	p.Revision, p.Changed = p.Revision+1, time.UnixMilli(s.config.Now().UnixMilli())
	return p
}

// updatePlay never ranks a play again that was unranked since it was loaded.
func updatePlay(p Play) statement {
	return bind(`
		UPDATE plays SET revision = $2, moves = $3, hints = $4, hints_here = $5, undos = $6, outcome = $7, score = $8, points = $9,
			withheld = COALESCE(NULLIF(withheld, ''), $10), updated_at = $11, changed_ms = $12, puzzle_hash = $13, typed_route = $14
		WHERE id = $1 AND revision = $15 AND outcome = ''`,
		p.ID, p.Revision, joinWords(p.Moves), p.Hints, p.HintsHere, p.Undos, p.Outcome, p.Score, p.Points, p.Withheld,
		p.Changed.Unix(), p.Changed.UnixMilli(), p.Identity, joinWords(p.TypedRoute), p.Revision-1)
}

// A History is what a player had done before a play ended.
type History struct {
	Known          bool // they had been shown the puzzle's answer, or had ended a play of it
	PracticePoints int  // earned today, outside the daily
}

// EndPlay is SavePlay for a play that has its Outcome. It stores what award returns, which gets the play's
// latest Withheld. No other write about the player can come between reading their history and that.
//
// A win counts as a puzzle solved. Outside the daily, the win of a known puzzle or of a
// challenge counts as if it were brought, within the dailyLimit of a [Solve].
func (s *Store) EndPlay(ctx context.Context, p Play, req games.Request, dailyLimit int, award func(Play, History) Play, twins ...games.Twin) (Play, error) {
	p = s.nextRevision(p)
	won := solveOf("", p.UserID, req, twins, p.Changed)
	p.Identity = won.identity
	_, baseHashes := hashesOf(req, twins)
	err := s.transactForUser(ctx, p.UserID, func(ctx context.Context, tx *sql.Tx) error {
		var history History
		query := bind(``, p.UserID, p.ID, DayOf(p.Changed).Start().Unix())
		query.sql = `SELECT COALESCE((SELECT withheld FROM plays WHERE id = $2), ''),
			EXISTS (SELECT 1 FROM known WHERE user_id = $1 AND base_hash IN ` + query.list(baseHashes) + `),
			(SELECT COALESCE(SUM(points) FILTER (WHERE day IS NULL), 0) FROM plays WHERE user_id = $1 AND updated_at >= $3)`
		err := scanOne(ctx, tx, query, &p.Withheld, &history.Known, &history.PracticePoints)
		if err != nil {
			return err
		}
		earlier, err := readMarks(ctx, tx, practiceMark(p.UserID, DayOf(p.Changed)))
		if err != nil {
			return err
		}
		history.PracticePoints += earlier
		p = award(p, history)
		if err := executeOrStale(ctx, tx, updatePlay(p)); err != nil {
			return err
		}
		if err := execute(ctx, tx, markKnown(p.UserID, req)); err != nil {
			return err
		}
		won.brought, won.dailyLimit = history.Known && p.Day == 0 || p.Withheld == Helped || p.Level == string(Challenge), dailyLimit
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
