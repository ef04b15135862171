package storage

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

// tables is every table that the migrations make.
var tables = []string{
	"results", "requests", "members", "solves", "dailies", "plays", "known", "servers", "removed",
	"daily_servers", "shares", "totals", "contests", "ratings", "no_offers", "marks", "mark_key", "deletions", "owner", "turns",
}

// Backup writes a consistent copy of an SQLite database, which may be in use, to a new file.
func Backup(ctx context.Context, url, file string) (err error) {
	if isPostgres(url) {
		return errors.New("this is for SQLite; back PostgreSQL up with pg_dump, or with copy-db")
	}
	s, err := connect(Config{URL: url}, false)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, s.Close()) }()
	if _, err := os.Lstat(file); err == nil {
		return fmt.Errorf("%s exists already; name a new file", file)
	}
	// Under another name until it is whole, so that half a copy is never taken for a backup.
	partial, err := os.CreateTemp(filepath.Dir(file), filepath.Base(file)+".partial-*")
	if err != nil {
		return err
	}
	defer os.Remove(partial.Name())
	_, err = s.reader.ExecContext(ctx, `VACUUM INTO $1`, partial.Name())
	if err := errors.Join(s.nameDatabase(err), partial.Sync(), partial.Close()); err != nil {
		return err
	}
	return os.Rename(partial.Name(), file)
}

var errTargetNotEmpty = errors.New("the target is not empty, so nothing was copied")

// Copy copies a database, as it stands at one moment, into a new or empty one of either kind. It copies all or
// nothing, and returns the number of rows. The source is not migrated, and the copy has its version and its owner.
func Copy(ctx context.Context, fromURL, toURL string) (rows int64, err error) {
	from, err := connect(Config{URL: fromURL}, false)
	if err != nil {
		return 0, err
	}
	defer func() { err = errors.Join(err, from.Close()) }()
	version, err := from.version(ctx)
	if err != nil {
		return 0, from.nameDatabase(err)
	}
	to, err := connect(Config{URL: toURL}, true)
	if err != nil {
		return 0, err
	}
	defer func() { err = errors.Join(err, to.Close()) }()
	switch has, err := to.version(ctx); {
	case err != nil:
		return 0, to.nameDatabase(err)
	case has != 0 && has != version:
		return 0, errTargetNotEmpty
	}
	if err := to.migrate(ctx, version); err != nil {
		return 0, to.nameDatabase(err)
	}
	var present []string // an older version lacks some
	for _, table := range tables {
		if exists, err := to.hasTable(ctx, table); err != nil {
			return 0, to.nameDatabase(err)
		} else if exists {
			present = append(present, table)
		}
	}

	snapshot := &sql.TxOptions{ReadOnly: true, Isolation: sql.LevelRepeatableRead}
	err = inTransaction(ctx, from.reader, snapshot, func(ctx context.Context, source *sql.Tx) error {
		return inTransaction(ctx, to.writer, nil, func(ctx context.Context, target *sql.Tx) error {
			for _, table := range present {
				copied, err := copyTable(ctx, source, target, table)
				if err != nil {
					return fmt.Errorf("copy the table %s: %w", table, err)
				}
				rows += copied
			}
			return nil
		})
	})
	return rows, err
}

func copyTable(ctx context.Context, source, target *sql.Tx, table string) (copied int64, err error) {
	var present int64
	if err := target.QueryRowContext(ctx, `SELECT COUNT(*) FROM `+table).Scan(&present); err != nil {
		return 0, err
	} else if present > 0 {
		return 0, errTargetNotEmpty
	}
	rows, err := source.QueryContext(ctx, `SELECT * FROM `+table)
	if err != nil {
		return 0, err
	}
	defer rows.Close()
	columns, err := rows.Columns()
	if err != nil {
		return 0, err
	}
	values, pointers, placeholders := make([]any, len(columns)), make([]any, len(columns)), make([]string, len(columns))
	for i := range columns {
		pointers[i], placeholders[i] = &values[i], "$"+strconv.Itoa(i+1)
	}
	insert := `INSERT INTO ` + table + ` (` + strings.Join(columns, ", ") + `) VALUES (` + strings.Join(placeholders, ", ") + `)`
	for ; rows.Next(); copied++ {
		if err := rows.Scan(pointers...); err != nil {
			return 0, err
		}
		if _, err := target.ExecContext(ctx, insert, values...); err != nil {
			return 0, err
		}
	}
	return copied, rows.Err()
}
