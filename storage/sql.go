package storage

import (
	"context"
	"database/sql"
	"errors"
)

// A statement is SQL with its arguments.
type statement struct {
	sql  string
	args []any
}

func with(sql string, args ...any) statement { return statement{sql, args} }

// write runs the statements as one transaction.
func (s *Store) write(ctx context.Context, statements ...statement) error {
	return s.transact(ctx, func(tx *sql.Tx) error { return execute(ctx, tx, statements...) })
}

func (s *Store) transact(ctx context.Context, do func(*sql.Tx) error) error {
	tx, err := s.writer.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }() // does nothing after a commit
	if err := do(tx); err != nil {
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

// change runs a statement that must affect a row, or else returns ErrStale.
func change(ctx context.Context, tx *sql.Tx, st statement) error {
	result, err := tx.ExecContext(ctx, st.sql, st.args...)
	if err != nil {
		return err
	}
	rows, err := result.RowsAffected()
	if err == nil && rows == 0 {
		return ErrStale
	}
	return err
}

// readOne scans a query's first row, or returns ErrNotFound.
func (s *Store) readOne(ctx context.Context, query statement, columns ...any) error {
	err := s.reader.QueryRowContext(ctx, query.sql, query.args...).Scan(columns...)
	if errors.Is(err, sql.ErrNoRows) {
		return ErrNotFound
	}
	return err
}

// readAll scans each row of a query into the fields that columns points to.
func readAll[T any](ctx context.Context, s *Store, query statement, columns func(*T) []any) ([]T, error) {
	rows, err := s.reader.QueryContext(ctx, query.sql, query.args...)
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
