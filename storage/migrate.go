package storage

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/lock"
	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"hintline/migrations"
)

// ErrTooNew means that a newer Hintline has used the database.
var ErrTooNew = errors.New("the database is from a newer Hintline; upgrade this one, or restore a backup from before that upgrade")

func (s *Store) migrator() (*goose.Provider, error) {
	if !s.postgres {
		return goose.NewProvider(goose.DialectSQLite3, s.writer, migrations.Files)
	}
	const tryEvery, tries = 1, 600 // seconds
	locker, err := lock.NewPostgresSessionLocker(lock.WithLockTimeout(tryEvery, tries))
	if err != nil {
		return nil, err
	}
	return goose.NewProvider(goose.DialectPostgres, s.writer, migrations.Files, goose.WithSessionLocker(locker))
}

// latestVersion is the number of the last migration.
func latestVersion() int {
	files, _ := migrations.Files.ReadDir(".") // it is embedded
	return len(files)
}

// version returns the number of the database's last migration, or ErrTooNew. Unlike
// goose's own ways of asking, it writes nothing.
func (s *Store) version(ctx context.Context) (version int, err error) {
	exists, err := s.hasTable(ctx, "goose_db_version")
	if exists {
		err = s.writer.QueryRowContext(ctx, `SELECT COALESCE(MAX(version_id), 0) FROM goose_db_version`).Scan(&version)
	}
	if version > latestVersion() {
		return 0, ErrTooNew
	}
	return version, err
}

func (s *Store) hasTable(ctx context.Context, name string) (exists bool, err error) {
	query := `SELECT COUNT(*) FROM sqlite_master WHERE name = $1`
	if s.postgres {
		query = `SELECT COUNT(to_regclass($1))`
	}
	err = s.writer.QueryRowContext(ctx, query, name).Scan(&exists)
	return exists, err
}

// migrate tries again where it may have lost a race. goose has no lock for SQLite, so
// of processes that start together, some find the file busy or a table made already.
func (s *Store) migrate(ctx context.Context, target int) error {
	const tries, pause = 8, 50 * time.Millisecond
	for try := 1; ; try++ {
		err := s.migrateOnce(ctx, target)
		failure, ok := errors.AsType[*sqlite.Error](err)
		if !ok || try == tries || uint8(failure.Code()) != sqlite3.SQLITE_BUSY && failure.Code() != sqlite3.SQLITE_ERROR {
			return err
		}
		time.Sleep(time.Duration(try) * pause)
	}
}

func (s *Store) migrateOnce(ctx context.Context, target int) error {
	migrator, err := s.migrator()
	if err != nil {
		return err
	}
	version, err := s.version(ctx)
	if err == nil && !s.postgres {
		_, err = s.writer.ExecContext(ctx, `PRAGMA journal_mode = WAL`)
	}
	if err == nil && version < target {
		_, err = migrator.UpTo(ctx, int64(target))
	}
	return err
}

// Inspect checks, without changing it, that a database exists and can be used,
// and returns how many migrations the next start will apply.
func Inspect(ctx context.Context, url string) (pending int, err error) {
	s, err := connect(Config{URL: url}, false)
	if err != nil {
		return 0, err
	}
	defer func() { err = errors.Join(s.nameDatabase(err), s.Close()) }()
	version, err := s.version(ctx)
	if err != nil {
		return 0, err
	}
	tx, err := s.writer.BeginTx(ctx, nil)
	if err == nil {
		err = errors.Join(execute(ctx, tx, bind(`CREATE TABLE trial (n BIGINT)`)), tx.Rollback())
	}
	if err != nil {
		return 0, fmt.Errorf("it cannot be written: %w", err)
	}
	return latestVersion() - version, nil
}
