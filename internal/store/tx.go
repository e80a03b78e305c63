package store

import (
	"context"
	"database/sql"
	"errors"
	"time"
)

// A Tx is one snapshot or one write. It must not outlive the function that
// received it.
type Tx struct {
	*session
	ctx     context.Context //nolint:containedctx // a transaction lives inside one call
	signals []Signal
	bucket  *bucket
	// failure is the first statement that failed. None runs after it: on a full
	// disk SQLite ends the transaction, and the next would commit by itself.
	failure error
}

// A session is one transaction of the database, which writes may share.
type session struct {
	sql  querier
	tx   *sql.Tx
	conn *sql.Conn // set if sql is the transaction's connection
	memo memo      // nil in a snapshot

	pipeline *pipeline // set in a write to PostgreSQL
}

// begin has statements sent to the transaction's connection. Sent to the
// transaction itself, each query would start a goroutine to watch for its end.
func begin(ctx context.Context, pool *sql.DB, options *sql.TxOptions) (*session, error) {
	conn, err := pool.Conn(ctx)
	if err != nil {
		return nil, err
	}
	tx, err := conn.BeginTx(ctx, options)
	if err != nil {
		return nil, errors.Join(err, conn.Close())
	}
	return &session{sql: conn, tx: tx, conn: conn}, nil
}

type querier interface {
	ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error)
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
	QueryRowContext(ctx context.Context, query string, args ...any) *sql.Row
}

// end rolls back what has not been committed.
func (s *session) end() {
	_ = s.tx.Rollback() // a connection that fails to is thrown away
	if s.conn != nil {
		_ = s.conn.Close() // this only hands it back to the pool
	}
}

type scanner interface{ Scan(into ...any) error }

func (tx *Tx) exec(query string, args ...any) error {
	_, err := tx.execChanged(query, args...)
	return err
}

// execChanged reports whether the statement touched any row.
func (tx *Tx) execChanged(query string, args ...any) (bool, error) {
	clear(tx.memo)
	return tx.send(query, args)
}

// execOn is exec for a statement that changes nothing outside one topic.
func (tx *Tx) execOn(about topic, query string, args ...any) error {
	clear(tx.memo[about])
	return tx.post(query, args...)
}

func (tx *Tx) send(query string, args []any) (changed bool, err error) {
	if tx.failure != nil {
		return false, tx.failure
	}
	if err := tx.flush(); err != nil {
		return false, err
	}
	result, err := tx.sql.ExecContext(tx.ctx, query, args...)
	if err != nil {
		tx.failure = err
		return false, err
	}
	rows, err := result.RowsAffected()
	return rows > 0, err
}

func (tx *Tx) query(query string, args ...any) (*sql.Rows, error) {
	if err := tx.flush(); err != nil {
		return nil, err
	}
	return tx.sql.QueryContext(tx.ctx, query, args...)
}

func one[T any](tx *Tx, scan func(scanner) (T, error), query string, args ...any) (T, error) {
	if err := tx.flush(); err != nil {
		var none T
		return none, err
	}
	value, err := scan(tx.sql.QueryRowContext(tx.ctx, query, args...))
	if errors.Is(err, sql.ErrNoRows) {
		err = ErrNotFound
	}
	return value, err
}

func all[T any](tx *Tx, scan func(scanner) (T, error), query string, args ...any) ([]T, error) {
	rows, err := tx.query(query, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var values []T
	for rows.Next() {
		value, err := scan(rows)
		if err != nil {
			return nil, err
		}
		values = append(values, value)
	}
	return values, rows.Err()
}

func scanValue[T any](row scanner) (T, error) {
	var value T
	err := row.Scan(&value)
	return value, err
}

// micros is how a time is stored. The zero time is 0.
func micros(t time.Time) int64 {
	if t.IsZero() {
		return 0
	}
	return t.UnixMicro()
}

// instant scans what micros stored.
type instant struct{ into *time.Time }

func (i instant) Scan(stored any) error {
	value, ok := stored.(int64)
	if !ok {
		return errors.New("a stored time is not a whole number")
	}
	*i.into = time.Time{}
	if value != 0 {
		*i.into = time.UnixMicro(value).UTC()
	}
	return nil
}
