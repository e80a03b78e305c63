package store

import (
	"context"
	"database/sql/driver"
	"errors"
	"strings"

	modernc "modernc.org/sqlite"
)

// Ours are a few dozen. The limit is for those that are put together at run time.
const maxPrepared = 256

// preparing opens SQLite connections that compile each statement once. Compiling
// costs more than running most of them, and database/sql cannot keep a statement
// for a pool whose one connection is in a transaction.
type preparing struct{ source string }

func (preparing) Driver() driver.Driver { return &modernc.Driver{} }

func (p preparing) Connect(context.Context) (driver.Conn, error) {
	opened, err := p.Driver().Open(p.source)
	if err != nil {
		return nil, err
	}
	conn, ok := opened.(sqliteConn)
	if !ok {
		return nil, errors.Join(errors.New("the SQLite driver lacks a method"), opened.Close())
	}
	return &preparedConn{sqliteConn: conn, statements: map[string]statement{}}, nil
}

type sqliteConn interface {
	driver.Conn
	driver.ConnBeginTx
	driver.ExecerContext
	driver.QueryerContext
	driver.SessionResetter
	driver.Validator
}

type statement interface {
	driver.Stmt
	driver.StmtExecContext
	driver.StmtQueryContext
}

// A preparedConn relies on each query's rows being closed before the same query
// is sent again, as one and all see to.
type preparedConn struct {
	sqliteConn
	statements map[string]statement
}

// prepared returns nil for a query that is not kept, such as the job queue's.
func (c *preparedConn) prepared(query string) (statement, error) {
	if known, ok := c.statements[query]; ok || len(c.statements) >= maxPrepared {
		return known, nil
	}
	if !strings.Contains(query, "$1") && !strings.HasSuffix(query, savepoint) {
		return nil, nil //nolint:nilnil // see above
	}
	made, err := c.Prepare(query)
	if err != nil {
		return nil, err
	}
	kept, ok := made.(statement)
	if !ok {
		return nil, made.Close()
	}
	c.statements[query] = kept
	return kept, nil
}

func (c *preparedConn) ExecContext(ctx context.Context, query string, args []driver.NamedValue) (driver.Result, error) {
	kept, err := c.prepared(query)
	switch {
	case err != nil:
		return nil, err
	case kept == nil:
		return c.sqliteConn.ExecContext(ctx, query, args)
	default:
		return kept.ExecContext(ctx, args)
	}
}

func (c *preparedConn) QueryContext(ctx context.Context, query string, args []driver.NamedValue) (driver.Rows, error) {
	kept, err := c.prepared(query)
	switch {
	case err != nil:
		return nil, err
	case kept == nil:
		return c.sqliteConn.QueryContext(ctx, query, args)
	default:
		return kept.QueryContext(ctx, args)
	}
}

func (c *preparedConn) Close() error {
	var failures []error
	for _, kept := range c.statements {
		failures = append(failures, kept.Close())
	}
	return errors.Join(append(failures, c.sqliteConn.Close())...)
}
