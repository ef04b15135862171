package storage

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
	"golang.org/x/sync/semaphore"
)

const (
	sqliteReaders       = 6
	postgresConnections = 8

	// busyTimeout is how long SQLite waits for another process's lock.
	busyTimeout = time.Second
)

// mistypedURL matches a mistyped PostgreSQL address, whose password must not become a file's name.
var mistypedURL = regexp.MustCompile(`(?i)://|^postgres(ql)?:|\b(host|password|dbname) *=`)

func isPostgres(url string) bool {
	return strings.HasPrefix(url, "postgres://") || strings.HasPrefix(url, "postgresql://")
}

// connect prepares the connections, and changes nothing in the database.
func connect(config Config, create bool) (s *Store, err error) {
	s = &Store{config: config, postgres: isPostgres(config.URL), writers: semaphore.NewWeighted(1)}
	s.slowReads.slots = semaphore.NewWeighted(slowReadsAtOnce)
	switch {
	case s.postgres:
		s.writer, err = connectPostgres(config.URL)
		s.reader, s.writers = s.writer, semaphore.NewWeighted(postgresConnections-slowReadsAtOnce-1)
		return s, err
	case mistypedURL.MatchString(config.URL):
		return nil, errors.New("a database is an SQLite file's path, or a postgres:// URL")
	}
	if _, err := os.Stat(config.URL); errors.Is(err, os.ErrNotExist) && create {
		// SQLite would let every user of the machine read it.
		if err := createPrivate(config.URL); err != nil && !errors.Is(err, os.ErrExist) {
			return nil, err
		}
	} else if err != nil {
		return nil, err
	}
	if s.writer, err = connectSQLite(config.URL, 1, busyTimeout); err != nil {
		return nil, err
	}
	if s.reader, err = connectSQLite(config.URL, sqliteReaders, busyTimeout); err != nil {
		return nil, errors.Join(err, s.writer.Close())
	}
	return s, nil
}

func createPrivate(path string) error {
	file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600)
	if err != nil {
		return err
	}
	return file.Close()
}

// connectSQLite asks for NORMAL syncing: a commit survives the end of the
// process, and a power cut can lose the last few but not damage the file.
func connectSQLite(path string, connections int, busyTimeout time.Duration) (*sql.DB, error) {
	path, err := filepath.Abs(path) // in a URI, ":memory:" and "//a/b" name no file
	if err != nil {
		return nil, err
	}
	escaped := strings.NewReplacer("%", "%25", "?", "%3f", "#", "%23").Replace(path)
	db := sql.OpenDB(sqliteConnector(fmt.Sprintf("file:%s?_txlock=immediate&_pragma=busy_timeout(%d)"+
		"&_pragma=synchronous(NORMAL)&_pragma=secure_delete(ON)&_pragma=temp_store(MEMORY)&_pragma=cache_size(-8192)", escaped, busyTimeout.Milliseconds())))
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	return db, nil
}

// truncateWAL empties SQLite's write-ahead log, which otherwise stays at its largest size and
// keeps copies of deleted rows. Writers wait while it does, so it soon gives way to a long read.
func (s *Store) truncateWAL(ctx context.Context) error {
	if s.postgres {
		return nil
	}
	db, err := connectSQLite(s.config.URL, 1, 20*time.Millisecond)
	if err != nil {
		return storeError(err)
	}
	defer db.Close()
	if _, err := db.ExecContext(ctx, `PRAGMA wal_checkpoint(PASSIVE)`); err != nil { // does most of the work, and stops no one
		return storeError(err)
	}
	if err := s.writers.Acquire(ctx, 1); err != nil {
		return storeError(err)
	}
	defer s.writers.Release(1)
	_, err = db.ExecContext(ctx, `PRAGMA wal_checkpoint(TRUNCATE)`)
	return storeError(err)
}

func connectPostgres(url string) (*sql.DB, error) {
	config, err := pgx.ParseConfig(url)
	if err != nil || strings.Contains(config.Host+config.Database, "@") {
		// Its error quotes the URL, and cannot be sure to hide the password. A bare @ or / in
		// a password moves the rest of it into the host or database, which later errors name.
		return nil, errors.New("the PostgreSQL URL is malformed; write postgres://USER:PASSWORD@HOST:PORT/DATABASE, with @ in a password as %40 and / as %2F")
	}
	if config.ConnectTimeout == 0 {
		config.ConnectTimeout = 5 * time.Second
	}
	db := stdlib.OpenDB(*config)
	db.SetMaxOpenConns(postgresConnections)
	db.SetMaxIdleConns(postgresConnections)
	return db, nil
}

// nameDatabase says which database an error is about, without a password.
func (s *Store) nameDatabase(err error) error {
	switch {
	case err == nil:
		return nil
	case s.postgres:
		return fmt.Errorf("PostgreSQL: %w", err)
	}
	return fmt.Errorf("%s: %w", s.config.URL, err)
}
