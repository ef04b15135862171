package storage

import (
	"context"
	"database/sql/driver"
	"errors"

	"modernc.org/sqlite"
)

// A sqliteConnector opens connections that prepare each statement once, as pgx's do.
// To parse a small statement takes SQLite longer than to run it. database/sql's own
// prepared statements will not do: making one needs a free connection, and the writer has only one.
type sqliteConnector string

func (sqliteConnector) Driver() driver.Driver { return &sqlite.Driver{} }

func (c sqliteConnector) Connect(context.Context) (driver.Conn, error) {
	conn, err := c.Driver().Open(string(c))
	if err != nil {
		return nil, err
	}
	return &preparedConn{conn.(sqliteConn), map[string]sqliteStmt{}}, nil
}

type sqliteConn interface {
	driver.Conn
	driver.ConnBeginTx
	driver.SessionResetter
	driver.Validator
}

type sqliteStmt interface {
	driver.Stmt
	driver.StmtExecContext
	driver.StmtQueryContext
}

// A preparedConn keeps every statement, since no value is ever part of one's text.
type preparedConn struct {
	sqliteConn
	statements map[string]sqliteStmt
}

func (c *preparedConn) statement(query string) (sqliteStmt, error) {
	if c.statements[query] == nil {
		prepared, err := c.Prepare(query)
		if err != nil {
			return nil, err
		}
		c.statements[query] = prepared.(sqliteStmt)
	}
	return c.statements[query], nil
}

func (c *preparedConn) ExecContext(ctx context.Context, query string, args []driver.NamedValue) (driver.Result, error) {
	prepared, err := c.statement(query)
	if err != nil {
		return nil, err
	}
	return prepared.ExecContext(ctx, args)
}

func (c *preparedConn) QueryContext(ctx context.Context, query string, args []driver.NamedValue) (driver.Rows, error) {
	prepared, err := c.statement(query)
	if err != nil {
		return nil, err
	}
	return prepared.QueryContext(ctx, args)
}

func (c *preparedConn) Close() (err error) {
	for _, prepared := range c.statements {
		err = errors.Join(err, prepared.Close())
	}
	return errors.Join(err, c.sqliteConn.Close())
}
