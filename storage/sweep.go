package storage

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"time"
)

// Deleting goes in batches of this size, so that no answer waits long behind it.
const batchRows, batchBytes = 50, 1 << 20

// shownAsHardest is true of a request that a board shows as its hardest puzzle of all time.
// It avoids EXISTS, which PostgreSQL may work out for every solve at once.
const shownAsHardest = `(
	SELECT 1 FROM solves AS own WHERE own.request_hash = requests.hash AND (own.user_id, own.puzzle_hash) = (
		SELECT user_id, puzzle_hash FROM totals
		WHERE server_id = own.server_id AND ranking = 'hardest' AND game = own.game AND span = '' AND first_day = 0 AND ` + notRemoved + `
		ORDER BY ` + bestFirst + ` LIMIT 1)
	LIMIT 1) IS NOT NULL`

// A Retention says how long things are kept.
type Retention struct {
	Requests        time.Duration // since they were last sent
	UnfinishedPlays time.Duration // since their last move
	Contests        time.Duration // since they ended
}

// Expire deletes what has outlived its time or its cap. Call it now and then.
func (s *Store) Expire(ctx context.Context, keep Retention) error {
	ago := func(d time.Duration) int64 { return s.config.Now().Add(-d).Unix() }
	abandoned := s.firstRows("plays", `outcome = '' AND updated_at < $1`)
	for _, batch := range [][]statement{
		{
			bind(`DELETE FROM daily_servers WHERE (user_id, day) IN (SELECT user_id, day FROM plays WHERE `+abandoned+`)`, ago(keep.UnfinishedPlays)),
			bind(`DELETE FROM plays WHERE `+abandoned, ago(keep.UnfinishedPlays)),
		},
		{s.deleteBatch("totals", bind(`first_day > 0 AND first_day < $1`, DayOf(s.config.Now())-recentDays))},
		{s.deleteBatch("marks", bind(`expires_at <= $1`, s.now()))},
		{s.deleteBatch("contests", bind(`deadline < $1`, ago(keep.Contests)))},
	} {
		if err := s.repeat(ctx, batch...); err != nil {
			return err
		}
	}
	return errors.Join(
		s.trimCache(ctx),
		s.evict(ctx, eviction{table: "requests", key: "hash", pinned: shownAsHardest, keepBytes: s.config.RequestBytes, keepSince: ago(keep.Requests)}),
		s.vacuum(ctx),
		s.truncateWAL(ctx))
}

// firstRows narrows a condition to one batch of a table's rows. An index must
// lead to them, or every batch would read the table while writers wait.
func (s *Store) firstRows(table, where string) string {
	if s.postgres {
		return fmt.Sprintf(`ctid = ANY (ARRAY(SELECT ctid FROM %s WHERE %s LIMIT %d))`, table, where, batchRows)
	}
	return fmt.Sprintf(`rowid IN (SELECT rowid FROM %s WHERE %s LIMIT %d)`, table, where, batchRows)
}

func (s *Store) deleteBatch(table string, where statement) statement {
	return bind(`DELETE FROM `+table+` WHERE `+s.firstRows(table, where.sql), where.args...)
}

// repeat runs statements, in one transaction after another, until they affect no row.
func (s *Store) repeat(ctx context.Context, statements ...statement) error {
	for affected := int64(1); affected > 0; {
		affected = 0
		err := s.transact(ctx, func(ctx context.Context, tx *sql.Tx) error {
			for _, st := range statements {
				rows, err := executeAndCount(ctx, tx, st)
				if err != nil {
					return err
				}
				affected += rows
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// An eviction drops a table's least recently used rows.
type eviction struct {
	table, key string
	pinned     string // a condition on the rows that stay regardless
	keepBytes  int64
	keepSince  int64
}

// An entry is a row that may be deleted.
type entry struct {
	key           string
	usedAt, bytes int64
}

// evict finds where each batch ends by reading, so that it takes the write lock only to
// delete. A row that is used in between leaves the batch's range, and stays.
func (s *Store) evict(ctx context.Context, e eviction) error {
	var remaining int64 // bytes, in the rows after last
	if err := s.readOne(ctx, bind(`SELECT COALESCE(SUM(bytes), 0) FROM `+e.table), &remaining); err != nil {
		return err
	}
	after := fmt.Sprintf(`FROM %s WHERE (used_at, %s) > ($1, $2)`, e.table, e.key)
	oldest := fmt.Sprintf(`SELECT %[1]s, used_at, bytes %[2]s ORDER BY used_at, %[1]s LIMIT %[3]d`, e.key, after, batchRows)
	remove := fmt.Sprintf(`DELETE %s AND (used_at, %s) <= ($3, $4) AND NOT (%s)`, after, e.key, e.pinned)
	for last := (entry{}); ; {
		entries, err := readAll(ctx, s, bind(oldest, last.usedAt, last.key), func(row *entry) []any { return []any{&row.key, &row.usedAt, &row.bytes} })
		first, before := last, remaining
		for _, row := range entries {
			if remaining <= e.keepBytes && row.usedAt >= e.keepSince || before-remaining >= batchBytes {
				break
			}
			last, remaining = row, remaining-row.bytes
		}
		if err != nil || last == first {
			return err
		}
		if err := s.write(ctx, bind(remove, first.usedAt, first.key, last.usedAt, last.key)); err != nil {
			return err
		}
	}
}
