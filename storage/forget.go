package storage

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
)

// ErrUnfinished means that a deletion was recorded and then interrupted. [Store.FinishDeletions] completes it.
var ErrUnfinished = errors.New("the deletion is not finished")

// notForgotten is false while the history of the user $1 is being deleted.
const notForgotten = `NOT EXISTS (SELECT 1 FROM deletions WHERE kind = 'user' AND id = $1)`

// Forget deletes all that is stored about a person but a few [mark]s, and the puzzles that no one else has asked about.
// One transaction records the request and deletes all that others can see. If that fails, nothing
// has changed. The history then goes in batches, and a failure among those is ErrUnfinished.
func (s *Store) Forget(ctx context.Context, userID string) error {
	err := s.transactForUser(ctx, userID, func(ctx context.Context, tx *sql.Tx) error { return s.recordForget(ctx, tx, userID) })
	if err != nil {
		return err
	}
	if err := s.finishForget(ctx, userID); err != nil {
		return fmt.Errorf("%w: %w", ErrUnfinished, err)
	}
	return nil
}

// recordForget takes a person off every board and out of every contest. Their history is still whole when it begins.
func (s *Store) recordForget(ctx context.Context, tx *sql.Tx, userID string) error {
	if err := s.keepMarks(ctx, tx, userID); err != nil {
		return err
	}
	return execute(ctx, tx, append(forgetContests(userID),
		bind(`INSERT INTO deletions (kind, id) VALUES ('user', $1)`, userID),
		// A closed challenge's post names its winners.
		bind(`UPDATE contests SET revision = revision + 1 WHERE state = 'ended'
			AND id IN (SELECT contest FROM plays WHERE user_id = $1 AND contest IS NOT NULL)`, userID),
		bind(`DELETE FROM totals WHERE user_id = $1 AND server_id IN (SELECT server_id FROM members WHERE user_id = $1)`, userID),
		bind(`DELETE FROM members WHERE user_id = $1`, userID),
	)...)
}

// finishForget relies on transactForUser, which finishes a person's deletion before anything else.
func (s *Store) finishForget(ctx context.Context, userID string) error {
	err := s.writeForUser(ctx, userID)
	if err == nil {
		_ = s.truncateWAL(ctx) // or else the next Expire does
	}
	return err
}

// forgetBatch takes the next step of a person's deletion, and reports whether there was one to take.
func (s *Store) forgetBatch(ctx context.Context, tx *sql.Tx, userID string) (bool, error) {
	var finished bool
	if err := scanOne(ctx, tx, bind(`SELECT `+notForgotten, userID), &finished); err != nil || finished {
		return false, err
	}
	if found, err := forgetPuzzles(ctx, tx, userID); err != nil || found {
		return true, err
	}
	var steps []statement
	for _, table := range []string{"daily_servers", "plays", "solves", "shares"} {
		steps = append(steps, s.deleteBatch(table, bind(`user_id = $1`, userID)))
	}
	err := executeFirst(ctx, tx, append(steps, bind(`DELETE FROM deletions WHERE kind = 'user' AND id = $1`, userID))...)
	s.needsVacuum.Store(true)
	return true, err
}

// forgetPuzzles deletes a batch of a person's known puzzles, and those that no one else knows. The batch is small in bytes too.
func forgetPuzzles(ctx context.Context, tx *sql.Tx, userID string) (found bool, err error) {
	known, err := scanAll(ctx, tx, bind(`
		SELECT batch.request_hash, COALESCE(requests.bytes, 0) + COALESCE(results.bytes, 0) FROM (
			SELECT request_hash FROM known WHERE user_id = $1 ORDER BY request_hash LIMIT $2) AS batch
		LEFT JOIN requests ON hash = batch.request_hash LEFT JOIN results USING (request_hash)
		ORDER BY 1`, userID, batchRows/2), func(e *entry) []any { return []any{&e.key, &e.bytes} })
	if err != nil || len(known) == 0 {
		return false, err
	}
	last, bytes := "", int64(0)
	for _, row := range known {
		if last, bytes = row.key, bytes+row.bytes; bytes >= batchBytes {
			break
		}
	}
	const inBatch = `user_id = $1 AND request_hash <= $2`
	const askedByNoOneElse = `(
		SELECT request_hash FROM known AS theirs WHERE ` + inBatch + ` AND NOT EXISTS (
			SELECT 1 FROM known WHERE request_hash = theirs.request_hash AND user_id <> $1))`
	return true, execute(ctx, tx,
		bind(`DELETE FROM results WHERE request_hash IN `+askedByNoOneElse, userID, last),
		bind(`DELETE FROM requests WHERE hash IN `+askedByNoOneElse, userID, last),
		bind(`DELETE FROM known WHERE `+inBatch, userID, last))
}
