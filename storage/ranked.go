package storage

import (
	"context"
	"strconv"
	"strings"

	"hintline/games"
)

// isOpenAndRanked is true of a play whose win would still count: a daily of today or
// yesterday, or a contest's play before its deadline. $1 is yesterday, and $2 is now.
const isOpenAndRanked = `outcome = '' AND withheld = '' AND (day >= $1 OR deadline > $2)`

// RankedPlays returns the ranked games that a person has open.
func (s *Store) RankedPlays(ctx context.Context, userID string) ([]Play, error) {
	return s.findPlays(ctx, bind(isOpenAndRanked+` AND user_id = $3 ORDER BY opened_ms, id`, DayOf(s.config.Now())-1, s.now(), userID))
}

// AllRankedPlays returns the ranked games that anyone has open.
func (s *Store) AllRankedPlays(ctx context.Context) ([]Play, error) {
	return s.findPlays(ctx, bind(isOpenAndRanked, DayOf(s.config.Now())-1, s.now()))
}

// isRunning is true of a contest that can still be played at the time $1. A duel's plays may outlast its deadline.
const isRunning = `state = 'running' AND (kind = 'duel' OR deadline > $1)`

// ContestsOf returns the running contests whose puzzle has one of the identities, and any that were stored without one.
func (s *Store) ContestsOf(ctx context.Context, identities []string) ([]Contest, error) {
	where := bind(isRunning, s.now())
	where.sql += ` AND identity IN ` + where.list(append([]string{""}, identities...))
	return s.findContests(ctx, where)
}

// AllRunningContests returns the running contests of every server.
func (s *Store) AllRunningContests(ctx context.Context) ([]Contest, error) {
	return s.findContests(ctx, bind(isRunning, s.now()))
}

// Unrank notes that a person was helped with their unfinished plays. A duel is given up, and any other can
// still be finished. The revision of those stays, so that the controls on screen go on working.
func (s *Store) Unrank(ctx context.Context, userID string, plays []Play) error {
	var statements []statement
	for _, p := range plays {
		outcome := Unfinished
		if p.Level == string(Duel) {
			outcome = GaveUp
		}
		statements = append(statements, bind(`UPDATE plays SET withheld = $2, outcome = $3 WHERE id = $1 AND outcome = ''`, p.ID, Helped, outcome))
	}
	return s.writeForUser(ctx, userID, statements...)
}

// HasSeen reports whether a person knows the answer to a puzzle or one of its twins, is
// practising it, or has had hints on it in another contest. That is for a contest, and holds though they were forgotten since.
func (s *Store) HasSeen(ctx context.Context, userID, contestID string, req games.Request, twins ...games.Twin) (seen bool, err error) {
	identities, baseHashes := hashesOf(req, twins)
	query := bind(``, userID, req.Text())
	query.sql = `SELECT EXISTS (SELECT 1 FROM known WHERE user_id = $1 AND base_hash IN ` + query.list(baseHashes) + `)
		OR EXISTS (SELECT 1 FROM plays WHERE user_id = $1 AND outcome = '' AND (contest IS NULL OR hints > 0)
			AND (puzzle = $2 OR puzzle_hash IN ` + query.list(identities) + `))`
	if err := s.readOne(ctx, query, &seen); err != nil || seen {
		return seen, err
	}
	ctx, cancel := context.WithTimeout(ctx, queryTimeout)
	defer cancel()
	marks, err := readMarks(ctx, s.reader, seenMark(userID, contestID), hostMark(userID, contestID))
	return marks > 0, storeError(err)
}

func hashesOf(req games.Request, twins []games.Twin) (identities, baseHashes []string) {
	identities, baseHashes = []string{req.Identity()}, []string{req.BaseHash()}
	for _, twin := range twins {
		identities, baseHashes = append(identities, twin.Identity), append(baseHashes, twin.BaseHash)
	}
	return identities, baseHashes
}

// list binds a few more values, and returns their placeholders as the list of an IN.
func (st *statement) list(values []string) string {
	placeholders := make([]string, len(values))
	for i, value := range values {
		st.args = append(st.args, value)
		placeholders[i] = "$" + strconv.Itoa(len(st.args))
	}
	return "(" + strings.Join(placeholders, ", ") + ")"
}
