package storage

import (
	"context"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"database/sql"
	"encoding/hex"
	"errors"
	"fmt"
)

// ErrTried means that a person began a daily or a contest, and was then forgotten.
var ErrTried = errors.New("the one try has been used")

// A mark is one fact about a person that must outlast their being forgotten, or that would be a way
// to cheat. Only its keyed hash is stored, so marks name no one, and nothing links two of one person's.
type mark string

func newMark(parts ...any) mark { return mark(fmt.Sprintln(parts...)) }

func triedMark(userID string, p Play) mark       { return newMark("tried", userID, int64(p.Day), p.Contest) }
func seenMark(userID, contestID string) mark     { return newMark("seen", userID, contestID) }
func hostMark(userID, contestID string) mark     { return newMark("host", userID, contestID) }
func opponentMark(userID, contestID string) mark { return newMark("opponent", userID, contestID) }
func removedMark(userID, serverID string) mark   { return newMark("removed", userID, serverID) }
func practiceMark(userID string, day Day) mark   { return newMark("practice", userID, int64(day)) }

func broughtMark(userID, serverID string, day Day) mark {
	return newMark("brought", userID, serverID, int64(day))
}

func ratedMark(userID, rivalID, serverID string, day Day) mark {
	return newMark("rated", userID, rivalID, serverID, int64(day))
}

// A markKey is empty until someone has been forgotten.
type markKey string

// hashPrefix tells a hash from a user's ID.
const hashPrefix = "~"

func (key markKey) hash(m mark) string {
	mac := hmac.New(sha256.New, []byte(key))
	mac.Write([]byte(m))
	return hashPrefix + hex.EncodeToString(mac.Sum(nil)[:16])
}

func readMarkKey(ctx context.Context, from querier) (key markKey, err error) {
	err = scanOne(ctx, from, bind(`SELECT COALESCE((SELECT secret FROM mark_key WHERE id = 1), '')`), &key)
	return key, err
}

// readMarks returns the sum of the marks' amounts, which is 0 if none was kept.
func readMarks(ctx context.Context, from querier, marks ...mark) (sum int, err error) {
	key, err := readMarkKey(ctx, from)
	if err != nil || key == "" {
		return 0, err
	}
	var hashes []string
	for _, m := range marks {
		hashes = append(hashes, key.hash(m))
	}
	var query statement
	query.sql = `SELECT COALESCE(SUM(amount), 0) FROM marks WHERE hash IN ` + query.list(hashes)
	err = scanOne(ctx, from, query, &sum)
	return sum, err
}

// keepMarks stores a person's marks while their history is still whole. Each expires with the limit or the contest that needs it.
func (s *Store) keepMarks(ctx context.Context, tx *sql.Tx, userID string) error {
	if err := execute(ctx, tx, bind(`INSERT INTO mark_key (id, secret) VALUES (1, $1) ON CONFLICT DO NOTHING`, rand.Text())); err != nil {
		return err
	}
	key, err := readMarkKey(ctx, tx)
	if err != nil {
		return err
	}
	now, today := s.now(), DayOf(s.config.Now())
	midnight, nextMidnight := today.Start().Unix(), (today + 1).Start().Unix()

	// Each query selects one or two words for the mark, its amount, and when it expires.
	type fact struct {
		first, second   string
		amount, expires int64
	}
	for _, kind := range []struct {
		mark  func(fact) mark
		query statement
	}{
		{func(fact) mark { return triedMark(userID, Play{Day: today}) },
			bind(`SELECT '', '', 1, CAST($3 AS BIGINT) FROM plays WHERE user_id = $1 AND day = $2`, userID, today, nextMidnight)},
		{func(f fact) mark { return triedMark(userID, Play{Contest: f.first}) },
			bind(`SELECT contest, '', 1, contests.deadline FROM plays JOIN contests ON contests.id = contest
				WHERE plays.user_id = $1 AND contest IS NOT NULL AND kind = 'challenge' AND state = 'running' AND contests.deadline > $2`, userID, now)},
		{func(f fact) mark { return seenMark(userID, f.first) },
			bind(`SELECT id, '', 1, deadline FROM contests AS c WHERE deadline > $2 AND kind = 'challenge' AND state = 'running' AND (
				EXISTS (SELECT 1 FROM known WHERE user_id = $1 AND base_hash = c.base_hash AND base_hash <> '')
				OR EXISTS (SELECT 1 FROM plays WHERE user_id = $1 AND outcome = '' AND puzzle = c.puzzle)
				OR base_hash = '' AND EXISTS (SELECT 1 FROM members WHERE user_id = $1 AND server_id = c.server_id))`, userID, now)},
		{func(f fact) mark { return hostMark(userID, f.first) },
			bind(`SELECT id, '', 1, deadline FROM contests WHERE user_id = $1 AND kind = 'challenge' AND state = 'running' AND deadline > $2
				UNION ALL SELECT id, '', 1, created_at + $3 FROM contests WHERE user_id = $1 AND kind = 'duel' AND created_at + $3 > $2`, userID, now, secondsPerDay)},
		{func(f fact) mark { return opponentMark(userID, f.first) },
			bind(`SELECT id, '', 1, created_at + $3 FROM contests WHERE opponent_id = $1 AND created_at + $3 > $2`, userID, now, secondsPerDay)},
		{func(f fact) mark { return ratedMark(userID, f.first, f.second, today) },
			bind(`SELECT CASE WHEN user_id = $1 THEN opponent_id ELSE user_id END, server_id, 1, CAST($3 AS BIGINT) FROM contests
				WHERE (user_id = $1 OR opponent_id = $1) AND rating <> 0 AND deadline >= $2`, userID, midnight, nextMidnight)},
		{func(fact) mark { return practiceMark(userID, today) },
			bind(`SELECT '', '', SUM(points), CAST($3 AS BIGINT) FROM plays
				WHERE user_id = $1 AND updated_at >= $2 AND day IS NULL AND points > 0 GROUP BY user_id`, userID, midnight, nextMidnight)},
		{func(f fact) mark { return broughtMark(userID, f.first, today) },
			bind(`SELECT server_id, '', COUNT(*), CAST($3 AS BIGINT) FROM solves
				WHERE user_id = $1 AND brought_day = $2 AND server_id <> '' GROUP BY server_id`, userID, today, nextMidnight)},
	} {
		facts, err := scanAll(ctx, tx, kind.query, func(f *fact) []any { return []any{&f.first, &f.second, &f.amount, &f.expires} })
		if err != nil {
			return err
		}
		for _, f := range facts {
			err := execute(ctx, tx, bind(`INSERT INTO marks (hash, amount, expires_at) VALUES ($1, $2, $3)
				ON CONFLICT (hash) DO UPDATE SET amount = marks.amount + $2`, key.hash(kind.mark(f)), f.amount, f.expires))
			if err != nil {
				return err
			}
		}
	}
	return hideRemovals(ctx, tx, key, userID)
}

// hideRemovals puts a hash in place of a person's ID wherever a moderator has removed them. It lasts as the removal does.
func hideRemovals(ctx context.Context, tx *sql.Tx, key markKey, userID string) error {
	servers, err := scanAll(ctx, tx, bind(`SELECT server_id FROM removed WHERE user_id = $1`, userID), func(id *string) []any { return []any{id} })
	if err != nil {
		return err
	}
	var statements []statement
	for _, serverID := range servers {
		statements = append(statements, bind(`UPDATE removed SET user_id = $3 WHERE server_id = $1 AND user_id = $2`,
			serverID, userID, key.hash(removedMark(userID, serverID))))
	}
	return execute(ctx, tx, statements...)
}

// recognizeForgotten fills in, in memory only, where one of some people was a contest's host or opponent before they were forgotten.
func recognizeForgotten(ctx context.Context, tx *sql.Tx, contests []Contest, userIDs ...string) error {
	recognize := func(member *Member, markOf func(userID, contestID string) mark, contestID string) error {
		for _, userID := range userIDs {
			if member.UserID != "" {
				break
			}
			if found, err := readMarks(ctx, tx, markOf(userID, contestID)); err != nil {
				return err
			} else if found > 0 {
				member.UserID = userID
			}
		}
		return nil
	}
	for i := range contests {
		c := &contests[i]
		err := recognize(&c.Host, hostMark, c.ID)
		if err == nil && c.Kind == Duel {
			err = recognize(&c.Opponent, opponentMark, c.ID)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
