package storage

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strings"
)

const (
	// keptFor is how long unused requests, abandoned plays and a lost server's data stay, in seconds.
	keptFor = 30 * secondsPerDay

	// Deleting goes in batches of this size, so that no answer waits long behind it.
	batchRows  = 200
	batchBytes = 4 << 20
)

// shownAsHardest is true of a request that a board shows as its hardest puzzle.
// It avoids EXISTS, which PostgreSQL may work out for every solve at once.
const shownAsHardest = `(
	SELECT 1 FROM solves AS own WHERE own.request_hash = requests.hash AND own.request_hash = (
		SELECT request_hash FROM solves JOIN listed_members USING (server_id, user_id)
		WHERE server_id = own.server_id AND game = own.game AND request_hash IS NOT NULL
		ORDER BY ` + hardestFirst + ` LIMIT 1)
	LIMIT 1) IS NOT NULL`

// Sweep deletes what has outlived its time or its cap. Call it now and then.
func (s *Store) Sweep(ctx context.Context) error {
	const lost = `server_id IN (SELECT server_id FROM servers WHERE left_at <= $1)`
	cutoff := s.now() - keptFor
	for _, rows := range []struct{ table, key, where string }{
		{"plays", "id", `outcome = '' AND updated_at < $1`},
		{"plays", "id", lost},
		{"solves", "server_id, user_id, puzzle_hash", lost},
		{"members", "server_id, user_id", lost},
		{"removed", "server_id, user_id", lost},
		{"servers", "server_id", lost},
	} {
		batch := with(fmt.Sprintf(`DELETE FROM %[1]s WHERE (%[2]s) IN (SELECT %[2]s FROM %[1]s WHERE %[3]s LIMIT %[4]d)`,
			rows.table, rows.key, rows.where, batchRows), cutoff)
		if err := s.repeat(ctx, batch); err != nil {
			return err
		}
	}
	return errors.Join(
		s.trimCache(ctx),
		s.evict(ctx, eviction{table: "requests", key: "hash", spared: shownAsHardest, keepBytes: s.config.RequestBytes, keepSince: cutoff}),
		s.emptyLog(ctx))
}

// repeat runs a statement until it affects no row.
func (s *Store) repeat(ctx context.Context, st statement) error {
	for {
		err := s.transact(ctx, func(ctx context.Context, tx *sql.Tx) error { return change(ctx, tx, st) })
		if errors.Is(err, ErrStale) {
			return nil
		} else if err != nil {
			return err
		}
	}
}

// An eviction drops a table's least recently used rows.
type eviction struct {
	table, key string
	spared     string // a condition on the rows that stay regardless
	keepBytes  int64
	keepSince  int64
}

// An entry is a row that an eviction considers.
type entry struct {
	key           string
	usedAt, bytes int64
	spared        bool
}

// evict chooses its rows by reading, so that it takes the write lock only to delete them.
func (s *Store) evict(ctx context.Context, e eviction) error {
	var newerBytes int64 // of the rows after last
	if err := s.readOne(ctx, with(`SELECT COALESCE(SUM(bytes), 0) FROM `+e.table), &newerBytes); err != nil {
		return err
	}
	oldest := fmt.Sprintf(`SELECT %[2]s, used_at, bytes, %[3]s FROM %[1]s WHERE (used_at, %[2]s) > ($1, $2) ORDER BY used_at, %[2]s LIMIT %[4]d`,
		e.table, e.key, e.spared, batchRows)
	for last := (entry{}); ; {
		entries, err := readAll(ctx, s, with(oldest, last.usedAt, last.key),
			func(row *entry) []any { return []any{&row.key, &row.usedAt, &row.bytes, &row.spared} })
		if err != nil {
			return err
		}
		var keys []string
		before := newerBytes
		for _, row := range entries {
			if newerBytes <= e.keepBytes && row.usedAt >= e.keepSince || before-newerBytes >= batchBytes {
				break
			}
			if last, newerBytes = row, newerBytes-row.bytes; !row.spared {
				keys = append(keys, row.key)
			}
		}
		if newerBytes == before {
			return nil
		}
		if err := s.drop(ctx, e, keys, last.usedAt); err != nil {
			return err
		}
	}
}

// drop deletes rows, but for any that has been used since it was chosen.
func (s *Store) drop(ctx context.Context, e eviction, keys []string, usedBy int64) error {
	if len(keys) == 0 {
		return nil
	}
	args, marks := []any{usedBy}, make([]string, len(keys))
	for i, key := range keys {
		args, marks[i] = append(args, key), fmt.Sprint("$", i+2)
	}
	return s.write(ctx, with(`DELETE FROM `+e.table+` WHERE used_at <= $1 AND `+e.key+` IN (`+strings.Join(marks, ", ")+`)`, args...))
}
