package storage

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strings"
	"time"
)

// A statement is SQL with its arguments.
type statement struct {
	sql  string
	args []any
}

// bind pairs SQL with its arguments. It replaces NUL and invalid UTF-8, which
// SQLite would store and PostgreSQL refuses. A name or a forged ID may hold them.
func bind(sql string, args ...any) statement {
	for i, arg := range args {
		if text, ok := arg.(string); ok {
			args[i] = strings.ToValidUTF8(strings.ReplaceAll(text, "\x00", "\uFFFD"), "\uFFFD")
		}
	}
	return statement{sql, args}
}

// queryTimeout bounds a query, so that a database that hangs fails like one that refuses.
const queryTimeout = 10 * time.Second

// storeError marks every error that is not about the data as the database's own.
func storeError(err error) error {
	switch {
	case errors.Is(err, sql.ErrNoRows):
		return ErrNotFound
	case err == nil || errors.Is(err, ErrStale) || errors.Is(err, ErrTried):
		return err
	}
	return fmt.Errorf("%w: %w", ErrUnavailable, err)
}

// nullUnless returns a value to bind, or NULL.
func nullUnless[T any](valid bool, value T) sql.Null[T] { return sql.Null[T]{V: value, Valid: valid} }

// zeroOrOne is how a switch is stored.
func zeroOrOne(on bool) int {
	if on {
		return 1
	}
	return 0
}

// A txFunc is the body of a transaction.
type txFunc = func(context.Context, *sql.Tx) error

// write runs the statements as one transaction.
func (s *Store) write(ctx context.Context, statements ...statement) error {
	return s.transact(ctx, func(ctx context.Context, tx *sql.Tx) error { return execute(ctx, tx, statements...) })
}

// writeOrStale is write for one statement that must affect a row.
func (s *Store) writeOrStale(ctx context.Context, st statement) error {
	return s.transact(ctx, func(ctx context.Context, tx *sql.Tx) error { return executeOrStale(ctx, tx, st) })
}

func (s *Store) transact(ctx context.Context, do txFunc) error {
	ctx, cancel := context.WithTimeout(ctx, queryTimeout)
	defer cancel()
	if err := s.writers.Acquire(ctx, 1); err != nil {
		return storeError(err)
	}
	defer s.writers.Release(1)
	return storeError(inTransaction(ctx, s.writer, nil, do))
}

// writeForUser is write for statements about one person.
func (s *Store) writeForUser(ctx context.Context, userID string, statements ...statement) error {
	return s.transactForUser(ctx, userID, func(ctx context.Context, tx *sql.Tx) error { return execute(ctx, tx, statements...) })
}

// transactForUser runs one person's transactions in turn. If the person is being forgotten,
// it finishes that first, so that the deletion takes nothing that they do afterwards.
func (s *Store) transactForUser(ctx context.Context, userID string, do txFunc) (err error) {
	for forgetting := true; forgetting && err == nil; {
		err = s.transactInTurn(ctx, userID, func(ctx context.Context, tx *sql.Tx) (err error) {
			if forgetting, err = s.forgetBatch(ctx, tx, userID); forgetting || err != nil {
				return err
			}
			return do(ctx, tx)
		})
	}
	return err
}

// transactForServer runs in turn the transactions on a server's contests and ratings.
func (s *Store) transactForServer(ctx context.Context, serverID string, do txFunc) error {
	return s.transactInTurn(ctx, "server "+serverID, do)
}

// transactInTurn has PostgreSQL run the transactions of one key one after another, as SQLite does all.
// Otherwise two games that end together could both be paid, and Forget could deadlock with either.
func (s *Store) transactInTurn(ctx context.Context, key string, do txFunc) error {
	return s.transact(ctx, func(ctx context.Context, tx *sql.Tx) error {
		if s.postgres {
			if err := execute(ctx, tx, bind(`SELECT pg_advisory_xact_lock(hashtextextended($1, 0))`, key)); err != nil {
				return err
			}
		}
		return do(ctx, tx)
	})
}

func inTransaction(ctx context.Context, db *sql.DB, options *sql.TxOptions, do txFunc) error {
	tx, err := db.BeginTx(ctx, options)
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }() // does nothing after a commit
	if err := do(ctx, tx); err != nil {
		return err
	}
	return tx.Commit()
}

func execute(ctx context.Context, tx *sql.Tx, statements ...statement) error {
	for _, st := range statements {
		if _, err := tx.ExecContext(ctx, st.sql, st.args...); err != nil {
			return err
		}
	}
	return nil
}

// executeAndCount returns how many rows a statement affected.
func executeAndCount(ctx context.Context, tx *sql.Tx, st statement) (int64, error) {
	result, err := tx.ExecContext(ctx, st.sql, st.args...)
	if err != nil {
		return 0, err
	}
	return result.RowsAffected()
}

// executeOrStale runs a statement that must affect a row, or else returns ErrStale.
func executeOrStale(ctx context.Context, tx *sql.Tx, st statement) error {
	rows, err := executeAndCount(ctx, tx, st)
	if err == nil && rows == 0 {
		return ErrStale
	}
	return err
}

// readOne scans a query's first row, or returns ErrNotFound.
func (s *Store) readOne(ctx context.Context, query statement, columns ...any) error {
	ctx, cancel := context.WithTimeout(ctx, queryTimeout)
	defer cancel()
	return storeError(scanOne(ctx, s.reader, query, columns...))
}

// readAll scans each row of a query into the fields that columns points to.
func readAll[T any](ctx context.Context, s *Store, query statement, columns func(*T) []any) ([]T, error) {
	ctx, cancel := context.WithTimeout(ctx, queryTimeout)
	defer cancel()
	all, err := scanAll(ctx, s.reader, query, columns)
	return all, storeError(err)
}

// A querier is a pool of connections, or a transaction.
type querier interface {
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
	QueryRowContext(ctx context.Context, query string, args ...any) *sql.Row
}

// scanOne and scanAll are readOne and readAll for use in a transaction.
func scanOne(ctx context.Context, from querier, query statement, columns ...any) error {
	return from.QueryRowContext(ctx, query.sql, query.args...).Scan(columns...)
}

func scanAll[T any](ctx context.Context, from querier, query statement, columns func(*T) []any) ([]T, error) {
	rows, err := from.QueryContext(ctx, query.sql, query.args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var all []T
	for rows.Next() {
		var row T
		if err := rows.Scan(columns(&row)...); err != nil {
			return nil, err
		}
		all = append(all, row)
	}
	return all, rows.Err()
}
