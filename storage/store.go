// Package storage keeps Hintline's cache, requests, plays, boards and settings, in
// SQLite or PostgreSQL. Both run the same SQL. Its callers decide what a win
// earns and how long things are kept.
package storage

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"sync/atomic"
	"time"

	"golang.org/x/sync/semaphore"
)

var (
	// ErrNotFound means that a thing was never stored, or is no longer.
	ErrNotFound = errors.New("not found")

	// ErrUnavailable is in every error that is the database's own: it is full, locked or out of reach.
	ErrUnavailable = errors.New("the database failed")
)

// Config says where a Store is and what it may hold. A zero field but URL
// takes its default.
type Config struct {
	URL          string           // an SQLite file's path, or a postgres:// URL
	CacheBytes   int64            // the cap on cached answers; 128 MiB
	RequestBytes int64            // the cap on puzzles kept only for buttons; 512 MiB
	Now          func() time.Time // time.Now
}

// A Store is the database. It is safe for concurrent use.
type Store struct {
	config   Config
	postgres bool

	// SQLite has one connection that writes, and it never holds up those that read.
	// On PostgreSQL the two are one pool.
	writer, reader *sql.DB

	writers   *semaphore.Weighted // admits transactions in order, which a pool does not
	slowReads readQueue

	cachedSinceTrim atomic.Int64 // bytes
	needsVacuum     atomic.Bool  // a person or a server may have been deleted since the last
}

// Open opens the database, creating it if need be, and brings its schema up to
// date. One from a newer Hintline is refused, untouched.
func Open(ctx context.Context, config Config) (*Store, error) {
	config.CacheBytes = cmp.Or(config.CacheBytes, 128<<20)
	config.RequestBytes = cmp.Or(config.RequestBytes, 512<<20)
	if config.Now == nil {
		config.Now = time.Now
	}
	s, err := connect(config, true)
	if err != nil {
		return nil, err
	}
	s.needsVacuum.Store(true) // an earlier run may have ended before its own
	if err := s.migrate(ctx, latestVersion()); err != nil {
		return nil, errors.Join(s.nameDatabase(err), s.Close())
	}
	return s, nil
}

// Ping reports whether the database can be read.
func (s *Store) Ping(ctx context.Context) error {
	return s.readOne(ctx, bind(`SELECT COUNT(*) FROM turns`), new(int))
}

// TakeTurn lets processes that share the database take turns at something.
// Of all who ask for one name, it succeeds for one in each interval.
func (s *Store) TakeTurn(ctx context.Context, name string, interval time.Duration) (bool, error) {
	now := s.config.Now()
	err := s.writeOrStale(ctx, bind(`
		INSERT INTO turns (name, taken_at) VALUES ($1, $2)
		ON CONFLICT (name) DO UPDATE SET taken_at = $2 WHERE turns.taken_at <= $3`, name, now.UnixMilli(), now.Add(-interval).UnixMilli()))
	if errors.Is(err, ErrStale) {
		return false, nil
	}
	return err == nil, err
}

// Close closes the database, and leaves all of SQLite's data in its one file. SQLite does
// that itself as its last connection closes, but not if a cancelled query has interrupted that connection.
func (s *Store) Close() error {
	err := errors.Join(s.reader.Close(), s.writer.Close())
	_ = s.truncateWAL(context.Background()) // if it fails, the data is still safe in the log
	return err
}

func (s *Store) now() int64 { return s.config.Now().Unix() }
