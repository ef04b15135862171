package storage

import (
	"cmp"
	"context"
	"database/sql"
	"time"

	"hintline/games"
)

// A Contest is a challenge or a duel: one puzzle that several people in a server each play once.
type Contest struct {
	ID       string
	Kind     ContestKind
	ServerID string
	Game     string
	Level    string // a difficulty, or empty for a puzzle that was brought
	Puzzle   string
	Par      int

	Identity, BaseHash string // of its puzzle; empty in a contest from before they were kept

	// Host set or offered it. Only a duel has an Opponent. Someone who was
	// forgotten has no UserID, and someone who is off the boards no Name.
	Host, Opponent Member

	State    ContestState
	Deadline time.Time // of its state; once it is over, when it ended

	ChannelID, MessageID string // of its post; empty if that cannot be edited
	Revision             int    // rises whenever the post should change
	Shown                int    // the revision that the post shows

	Ratings Ratings // after a rated duel, and otherwise zero
}

// A ContestKind is also the Level of the contest's plays.
type ContestKind string

// The kinds of contest.
const (
	Challenge ContestKind = "challenge"
	Duel      ContestKind = "duel"
)

// A ContestState is how far a contest has come.
type ContestState string

// A challenge begins running, and a duel as an offer. The last three are offers that led to no duel.
const (
	Offered   ContestState = "offered"
	Running   ContestState = "running"
	Ended     ContestState = "ended"
	Cancelled ContestState = "cancelled" // a duel that lost a player
	Declined  ContestState = "declined"
	Withdrawn ContestState = "withdrawn"
	Lapsed    ContestState = "lapsed"
)

// IsLive reports whether a contest is offered or running.
func (c Contest) IsLive() bool { return c.State == Offered || c.State == Running }

const liveContest = `state IN ('offered', 'running')`

// CreateContest stores a new contest, unless allow fails. That is given the server's live contests, and the offers made
// anywhere since a time to the opponent or the host, oldest first. No other of the server's can come between.
func (s *Store) CreateContest(ctx context.Context, c Contest, since time.Time, allow func([]Contest) error) error {
	var refusal error
	err := s.transactForServer(ctx, c.ServerID, func(ctx context.Context, tx *sql.Tx) error {
		others, err := scanContests(ctx, tx, bind(`c.server_id = $1 AND `+liveContest+`
			OR $2 <> '' AND opponent_id IN ($2, $3, '') AND created_at >= $4 AND kind = 'duel' ORDER BY created_at, deadline`,
			c.ServerID, c.Opponent.UserID, c.Host.UserID, since.Unix()))
		if err == nil {
			err = recognizeForgotten(ctx, tx, others, c.Host.UserID, c.Opponent.UserID)
		}
		if err != nil {
			return err
		}
		if refusal = allow(others); refusal != nil {
			return refusal
		}
		if err := c.Host.save(ctx, tx); err != nil {
			return err
		}
		return execute(ctx, tx, bind(`
			INSERT INTO contests (id, kind, server_id, user_id, opponent_id, game, level, par, state, created_at, deadline, puzzle, identity, base_hash)
			VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14)`,
			c.ID, c.Kind, c.ServerID, c.Host.UserID, c.Opponent.UserID, c.Game, c.Level, c.Par, c.State, s.now(), c.Deadline.Unix(), c.Puzzle,
			c.Identity, c.BaseHash))
	})
	return cmp.Or(refusal, err) // a refusal is no fault of the database
}

// DeleteUnpostedContest deletes a contest whose post never appeared, unless someone has answered or played it all the same.
func (s *Store) DeleteUnpostedContest(ctx context.Context, id string) error {
	return s.write(ctx, bind(`DELETE FROM contests WHERE id = $1 AND state <> 'ended' AND (kind = 'challenge' OR state <> 'running')
		AND NOT EXISTS (SELECT 1 FROM plays WHERE contest = $1)`, id))
}

// LoadContest returns a contest, or ErrNotFound.
func (s *Store) LoadContest(ctx context.Context, id string) (Contest, error) {
	found, err := s.findContests(ctx, bind(`id = $1`, id))
	if err != nil {
		return Contest{}, err
	} else if len(found) == 0 {
		return Contest{}, ErrNotFound
	}
	return found[0], nil
}

// MostPlayedChallenge returns the challenge that most of a server's listed members played, of those
// that ended on the days from first to last, and their number. If none was played, the error is ErrNotFound.
func (s *Store) MostPlayedChallenge(ctx context.Context, serverID string, first, last Day) (challenge Contest, players int, err error) {
	var id string
	err = s.readOne(ctx, bind(`
		SELECT id, players FROM (
			SELECT id, deadline, (SELECT COUNT(*) FROM plays JOIN listed_members USING (server_id, user_id) WHERE contest = contests.id) AS players
			FROM contests WHERE server_id = $1 AND deadline >= $2 AND deadline < $3 AND kind = 'challenge'
		) AS challenges WHERE players > 0 ORDER BY players DESC, deadline, id LIMIT 1`,
		serverID, first.Start().Unix(), (last+1).Start().Unix()), &id, &players)
	if err == nil {
		challenge, err = s.LoadContest(ctx, id)
	}
	return challenge, players, err
}

// DueContests returns those that are past their deadline, or whose post is out of date.
func (s *Store) DueContests(ctx context.Context) ([]Contest, error) {
	return s.findContests(ctx, bind(`id IN (
		SELECT id FROM contests WHERE `+liveContest+` AND deadline <= $1
		UNION SELECT id FROM contests WHERE shown <> revision AND message_id <> '')`, s.now()))
}

func (s *Store) findContests(ctx context.Context, where statement) ([]Contest, error) {
	ctx, cancel := context.WithTimeout(ctx, queryTimeout)
	defer cancel()
	found, err := scanContests(ctx, s.reader, where)
	return found, storeError(err)
}

func scanContests(ctx context.Context, from querier, where statement) ([]Contest, error) {
	const name = `COALESCE((SELECT name FROM listed_members AS m WHERE m.server_id = c.server_id AND m.user_id = `
	where.sql = `SELECT id, kind, server_id, game, level, puzzle, par, user_id, ` + name + `c.user_id), ''), opponent_id, ` + name + `c.opponent_id), ''),
		state, deadline, channel_id, message_id, revision, shown, rating, opponent_rating, rating_change, identity, base_hash FROM contests AS c WHERE ` + where.sql
	return scanAll(ctx, from, where, func(c *Contest) []any {
		return []any{
			&c.ID, &c.Kind, &c.ServerID, &c.Game, &c.Level, &c.Puzzle, &c.Par, &c.Host.UserID, &c.Host.Name, &c.Opponent.UserID, &c.Opponent.Name,
			&c.State, (*unixTime)(&c.Deadline), &c.ChannelID, &c.MessageID, &c.Revision, &c.Shown, &c.Ratings.Host, &c.Ratings.Opponent, &c.Ratings.Change,
			&c.Identity, &c.BaseHash,
		}
	})
}

// A unixTime scans Unix seconds.
type unixTime time.Time

func (t *unixTime) Scan(value any) error {
	var seconds sql.NullInt64
	err := seconds.Scan(value)
	if seconds.Valid {
		*t = unixTime(time.Unix(seconds.Int64, 0))
	}
	return err
}

// AdvanceContest takes a contest from the state that it was loaded in to another, which may be
// the same, and marks its post as out of date. If it has moved on, the error is ErrStale.
// The members' names are noted with it. A contest that ends also ends its unfinished plays.
func (s *Store) AdvanceContest(ctx context.Context, c Contest, state ContestState, deadline time.Time, members ...Member) error {
	return s.transact(ctx, func(ctx context.Context, tx *sql.Tx) error {
		if err := advanceContest(ctx, tx, c, state, deadline); err != nil {
			return err
		}
		for _, member := range members {
			if err := member.save(ctx, tx); err != nil {
				return err
			}
		}
		return nil
	})
}

func advanceContest(ctx context.Context, tx *sql.Tx, c Contest, state ContestState, deadline time.Time) error {
	err := executeOrStale(ctx, tx, bind(`
		UPDATE contests SET state = $5, deadline = $6, revision = revision + 1 WHERE id = $1 AND state = $2 AND user_id = $3 AND opponent_id = $4`,
		c.ID, c.State, c.Host.UserID, c.Opponent.UserID, state, deadline.Unix()))
	if err != nil || state != Ended && state != Cancelled {
		return err
	}
	return execute(ctx, tx, timeOutPlays(c.ID, deadline.Unix()),
		bind(`UPDATE plays SET outcome = $2, revision = revision + 1 WHERE contest = $1 AND outcome = ''`, c.ID, CalledOff))
}

// holdRunning returns ErrStale unless a contest is running. It changes nothing,
// but locks the row, so that the contest cannot end before the transaction does.
func holdRunning(ctx context.Context, tx *sql.Tx, id string) error {
	return executeOrStale(ctx, tx, bind(`UPDATE contests SET par = par WHERE id = $1 AND state = 'running'`, id))
}

// SetContestPost notes where a contest's post is, and the revision that it shows.
func (s *Store) SetContestPost(ctx context.Context, id, channelID, messageID string, shown int) error {
	return s.write(ctx, bind(`UPDATE contests SET channel_id = $2, message_id = $3, shown = $4 WHERE id = $1`, id, channelID, messageID, shown))
}

// TimeOutPlays ends a contest's unfinished plays whose deadline is no later than a time.
func (s *Store) TimeOutPlays(ctx context.Context, id string, by time.Time) error {
	return s.write(ctx, timeOutPlays(id, by.Unix()))
}

func timeOutPlays(id string, by int64) statement {
	return bind(`UPDATE plays SET outcome = $3, revision = revision + 1 WHERE contest = $1 AND outcome = '' AND deadline <= $2`, id, by, TimedOut)
}

// An Entry is how one person's play of a contest stands.
type Entry struct {
	UserID   string
	Name     string // empty for someone who is off the boards
	Outcome  Outcome
	Moves    []games.Move
	Score    int
	Hints    int
	Undos    int
	Withheld Withheld
	Elapsed  time.Duration
}

// Entries returns the plays of a contest.
func (s *Store) Entries(ctx context.Context, id string) ([]Entry, error) {
	return readAll(ctx, s, bind(`
		SELECT user_id, COALESCE(name, ''), outcome, moves, score, hints, undos, withheld, (changed_ms - opened_ms) * 1000000
		FROM plays LEFT JOIN listed_members USING (server_id, user_id) WHERE contest = $1 ORDER BY opened_ms, user_id`, id),
		func(e *Entry) []any {
			return []any{&e.UserID, &e.Name, &e.Outcome, (*moveList)(&e.Moves), &e.Score, &e.Hints, &e.Undos, &e.Withheld, &e.Elapsed}
		})
}
