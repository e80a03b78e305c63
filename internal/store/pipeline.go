package store

import (
	"context"
	"database/sql"
	"errors"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
)

// maxHeldStatements bounds the memory that a large import holds back.
const maxHeldStatements = 512

// A pipeline holds back statements whose results nobody reads, and sends them
// to PostgreSQL together. A project's writes take turns, so each round trip
// that one of them makes is waited for by all.
type pipeline struct {
	conn *sql.Conn
	held pgx.Batch
}

func (p *pipeline) send(ctx context.Context) error {
	defer p.drop()
	return p.conn.Raw(func(driverConn any) error {
		conn, ok := driverConn.(*stdlib.Conn)
		if !ok {
			return errors.New("the PostgreSQL driver cannot send a batch")
		}
		return conn.Conn().SendBatch(ctx, &p.held).Close()
	})
}

func (p *pipeline) drop() {
	if p != nil {
		p.held = pgx.Batch{}
	}
}

// post runs a statement, now or before the next that needs an answer. If it
// fails later, so does that one, and the write.
func (tx *Tx) post(query string, args ...any) error {
	if tx.pipeline == nil || tx.failure != nil {
		_, err := tx.send(query, args)
		return err
	}
	if tx.pipeline.held.Queue(query, args...); tx.pipeline.held.Len() < maxHeldStatements {
		return nil
	}
	return tx.flush()
}

// flush sends what post has held back.
func (tx *Tx) flush() error {
	if tx.pipeline == nil || tx.pipeline.held.Len() == 0 {
		return nil
	}
	tx.failure = tx.pipeline.send(tx.ctx)
	return tx.failure
}
