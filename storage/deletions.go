package storage

import (
	"context"
	"database/sql"
	"errors"
	"time"
)

// FinishDeletions completes the deletions of people and servers that were interrupted. Any number of processes may call it at once.
func (s *Store) FinishDeletions(ctx context.Context) error {
	type deletion struct{ kind, id string }
	unfinished, err := readAll(ctx, s, bind(`SELECT kind, id FROM deletions ORDER BY kind DESC`), func(d *deletion) []any { return []any{&d.kind, &d.id} })
	for _, d := range unfinished {
		if d.kind == "user" {
			err = errors.Join(err, s.finishForget(ctx, d.id))
		} else {
			err = errors.Join(err, s.finishServer(ctx, d.id))
		}
	}
	return err
}

// DeleteLeftServers deletes the data of the servers that the bot left at least so long ago.
// What is stored may be wrong, so hasLeft must confirm each.
func (s *Store) DeleteLeftServers(ctx context.Context, keep time.Duration, hasLeft func(serverID string) bool) error {
	cutoff := s.config.Now().Add(-keep).Unix()
	due, err := readAll(ctx, s, bind(`SELECT server_id FROM servers WHERE left_at <= $1`, cutoff), func(id *string) []any { return []any{id} })
	for _, id := range due {
		if err == nil && hasLeft(id) {
			err = s.write(ctx, bind(`
				INSERT INTO deletions (kind, id) SELECT 'server', server_id FROM servers WHERE server_id = $1 AND left_at <= $2
				ON CONFLICT DO NOTHING`, id, cutoff))
			err = errors.Join(err, s.finishServer(ctx, id))
		}
	}
	return err
}

// finishServer carries out a server's deletion, if one is recorded. Each transaction starts again from the first
// table, so if the bot is added back meanwhile, the deletion still ends with neither totals nor history.
func (s *Store) finishServer(ctx context.Context, serverID string) error {
	theirs := bind(`server_id = $1`, serverID)
	var steps []statement
	for _, table := range []string{"totals", "ratings", "daily_servers", "contests", "shares", "solves", "members", "removed"} {
		steps = append(steps, s.deleteBatch(table, theirs))
	}
	// A daily that was begun in this server stays if it counts in another.
	const countsElsewhere = `EXISTS (SELECT 1 FROM daily_servers WHERE user_id = plays.user_id AND day = plays.day)`
	plays := s.firstRows("plays", theirs.sql)
	steps = append(steps,
		bind(`DELETE FROM plays WHERE `+plays+` AND NOT `+countsElsewhere, serverID),
		bind(`UPDATE plays SET server_id = '' WHERE `+plays+` AND `+countsElsewhere, serverID),
		s.deleteBatch("servers", theirs),
		bind(`DELETE FROM deletions WHERE kind = 'server' AND id = $1`, serverID))
	for {
		err := s.transact(ctx, func(ctx context.Context, tx *sql.Tx) error {
			// This locks the row, so that no batch can follow another process's last.
			if err := executeOrStale(ctx, tx, bind(`UPDATE deletions SET kind = kind WHERE kind = 'server' AND id = $1`, serverID)); err != nil {
				return err
			}
			return executeFirst(ctx, tx, steps...)
		})
		if errors.Is(err, ErrStale) {
			s.needsVacuum.Store(true)
			return s.truncateWAL(ctx)
		} else if err != nil {
			return err
		}
	}
}

// executeFirst runs statements until one affects a row.
func executeFirst(ctx context.Context, tx *sql.Tx, statements ...statement) error {
	for _, st := range statements {
		if rows, err := executeAndCount(ctx, tx, st); err != nil || rows > 0 {
			return err
		}
	}
	return nil
}

// maxVacuumBytes bounds how long writers wait for a VACUUM, and the memory that it takes.
const maxVacuumBytes = 64 << 20

// vacuum rewrites a small SQLite file after a deletion. secure_delete zeroes a deleted row, but
// not the copies that were left in a page's unused space when the row moved between pages.
func (s *Store) vacuum(ctx context.Context) error {
	if s.postgres || !s.needsVacuum.Load() {
		return nil
	}
	var bytes int64
	err := s.readOne(ctx, bind(`SELECT (page_count - freelist_count) * page_size FROM pragma_page_count, pragma_freelist_count, pragma_page_size`), &bytes)
	if err != nil || bytes > maxVacuumBytes {
		return err
	}
	if err := s.writers.Acquire(ctx, 1); err != nil {
		return storeError(err)
	}
	defer s.writers.Release(1)
	_, err = s.writer.ExecContext(ctx, `VACUUM`)
	s.needsVacuum.Store(err != nil)
	return storeError(err)
}
