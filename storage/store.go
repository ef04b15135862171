// Package storage keeps Hintline's cache, requests, plays, boards and settings in SQLite.
package storage

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strings"
	"sync/atomic"
	"time"

	"github.com/pressly/goose/v3"
	_ "modernc.org/sqlite" // registers the driver

	"hintline/migrations"
)

// ErrNotFound means that a thing was never stored, or is no longer.
var ErrNotFound = errors.New("not found")

// Config says where a Store is and what it may hold. A zero field but URL
// takes its default.
type Config struct {
	URL          string           // an SQLite file's path
	CacheBytes   int64            // the cap on cached answers; 128 MiB
	RequestBytes int64            // the cap on puzzles kept only for buttons; 512 MiB
	Now          func() time.Time // time.Now
}

// A Store is the database. It is safe for concurrent use.
type Store struct {
	config Config

	// SQLite has one writer at a time. Writers wait their turn for a single
	// connection, where a context can end the wait, and never hold up readers.
	writer, reader *sql.DB

	cachedSinceTrim atomic.Int64 // bytes
}

// Open opens the database, creating it if need be, and brings its schema up to date.
func Open(ctx context.Context, config Config) (*Store, error) {
	config.CacheBytes = cmp.Or(config.CacheBytes, 128<<20)
	config.RequestBytes = cmp.Or(config.RequestBytes, 512<<20)
	if config.Now == nil {
		config.Now = time.Now
	}
	s := &Store{config: config}
	var err error
	if s.writer, err = openSQLite(config.URL, 1); err != nil {
		return nil, err
	}
	if s.reader, err = openSQLite(config.URL, 4); err != nil {
		return nil, errors.Join(err, s.writer.Close())
	}
	if err := s.migrate(ctx); err != nil {
		return nil, errors.Join(fmt.Errorf("open database %s: %w", config.URL, err), s.Close())
	}
	return s, nil
}

func openSQLite(path string, connections int) (*sql.DB, error) {
	escaped := strings.NewReplacer("%", "%25", "?", "%3f", "#", "%23").Replace(path)
	db, err := sql.Open("sqlite", "file:"+escaped+"?_txlock=immediate"+
		"&_pragma=busy_timeout(1000)&_pragma=journal_mode(WAL)&_pragma=synchronous(NORMAL)&_pragma=secure_delete(ON)")
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	return db, nil
}

func (s *Store) migrate(ctx context.Context) error {
	provider, err := goose.NewProvider(goose.DialectSQLite3, s.writer, migrations.Files)
	if err != nil {
		return err
	}
	_, err = provider.Up(ctx)
	return err
}

// Close closes the database.
func (s *Store) Close() error { return errors.Join(s.reader.Close(), s.writer.Close()) }

func (s *Store) now() int64 { return s.config.Now().Unix() }
