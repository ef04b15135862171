package storage

import (
	"context"
	"errors"
	"fmt"
	"time"
)

// Deleting goes in batches of this size, so that no answer waits long behind it.
const batchRows, batchBytes = 200, 4 << 20

// shownAsHardest is true of a request that a board shows as its hardest puzzle.
// It avoids EXISTS, which PostgreSQL may work out for every solve at once.
const shownAsHardest = `(
	SELECT 1 FROM solves AS own WHERE own.request_hash = requests.hash AND own.request_hash = (
		SELECT request_hash FROM solves JOIN listed_members USING (server_id, user_id)
		WHERE server_id = own.server_id AND game = own.game AND request_hash IS NOT NULL
		ORDER BY ` + hardestFirst + ` LIMIT 1)
	LIMIT 1) IS NOT NULL`

// A Retention says how long things are kept.
type Retention struct {
	Requests        time.Duration // since they were last sent
	UnfinishedPlays time.Duration // since their last move
	LeftServers     time.Duration // since the bot was removed
}

// Expire deletes what has outlived its time or its cap. Call it now and then.
func (s *Store) Expire(ctx context.Context, keep Retention) error {
	ago := func(d time.Duration) int64 { return s.config.Now().Add(-d).Unix() }
	left := bind(`server_id IN (SELECT server_id FROM servers WHERE left_at <= $1)`, ago(keep.LeftServers))
	return errors.Join(
		s.deleteInBatches(ctx, bind(`outcome = '' AND updated_at < $1`, ago(keep.UnfinishedPlays)), "plays"),
		s.deleteInBatches(ctx, left, "plays", "solves", "members", "removed", "servers"),
		s.trimCache(ctx),
		s.evict(ctx, eviction{table: "requests", key: "hash", pinned: shownAsHardest, keepBytes: s.config.RequestBytes, keepSince: ago(keep.Requests)}),
		s.truncateWAL(ctx))
}

// deleteInBatches deletes the rows that meet a condition, from one table after another.
func (s *Store) deleteInBatches(ctx context.Context, where statement, tables ...string) error {
	rowID := "rowid"
	if s.postgres {
		rowID = "ctid"
	}
	for len(tables) > 0 {
		batch := fmt.Sprintf(`DELETE FROM %[1]s WHERE %[2]s IN (SELECT %[2]s FROM %[1]s WHERE %[3]s LIMIT %[4]d)`, tables[0], rowID, where.sql, batchRows)
		if err := s.writeOrStale(ctx, bind(batch, where.args...)); errors.Is(err, ErrStale) {
			tables = tables[1:]
		} else if err != nil {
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

// evict finds where each batch ends by reading, so that it takes the write lock only to
// delete. A row that is used in between leaves the batch's range, and stays.
func (s *Store) evict(ctx context.Context, e eviction) error {
	var remaining int64 // bytes, in the rows after last
	if err := s.readOne(ctx, bind(`SELECT COALESCE(SUM(bytes), 0) FROM `+e.table), &remaining); err != nil {
		return err
	}
	type entry struct {
		key           string
		usedAt, bytes int64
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
