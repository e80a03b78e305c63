package store

import (
	"cmp"
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"log/slog"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
	"github.com/riverqueue/river/riverdriver/riverdatabasesql"
)

const (
	postgresReaders = 16
	postgresWriters = 8
	signalChannel   = "holdpoint"
	// NOTIFY refuses a payload of 8,000 bytes.
	maxSignalBytes = 7900
	connectTimeout = 5 * time.Second
	relistenDelay  = time.Second
)

// postgres keeps its readers and writers in separate pools, so that long
// reads can never leave a write without a connection.
type postgres struct {
	config           *pgx.ConnConfig
	readers, writers *sql.DB
	signals          *Signals

	stopListening context.CancelFunc
	listening     sync.WaitGroup
}

func openPostgres(ctx context.Context, url string, signals *Signals) (*postgres, error) {
	config, err := pgx.ParseConfig(url)
	if err != nil {
		return nil, err
	}
	config.ConnectTimeout = cmp.Or(config.ConnectTimeout, connectTimeout)
	config.DialFunc = impatientDialer(config.ConnectTimeout).DialContext
	db := &postgres{config: config, signals: signals}
	listener, err := db.subscribe(ctx)
	if err != nil {
		return nil, err
	}
	db.readers, db.writers = db.pool(postgresReaders), db.pool(postgresWriters)

	life, stop := context.WithCancel(context.WithoutCancel(ctx))
	db.stopListening = stop
	db.listening.Go(func() { db.listen(life, listener) })
	return db, nil
}

func (db *postgres) pool(size int) *sql.DB {
	pool := stdlib.OpenDB(*db.config)
	pool.SetMaxOpenConns(size)
	pool.SetMaxIdleConns(size)
	return pool
}

func (db *postgres) beginRead(ctx context.Context) (*session, error) {
	tx, err := db.readers.BeginTx(ctx, &sql.TxOptions{Isolation: sql.LevelRepeatableRead, ReadOnly: true})
	if err != nil {
		return nil, err
	}
	return &session{sql: tx, tx: tx}, nil
}

func (*postgres) lockFor(project string) string { return project }

func (db *postgres) beginWrite(ctx context.Context, lock string) (*session, error) {
	writes, err := begin(ctx, db.writers, nil)
	if err != nil {
		return nil, err
	}
	writes.pipeline = &pipeline{conn: writes.conn}
	if _, err := writes.sql.ExecContext(ctx, "SELECT pg_advisory_xact_lock(1, hashtext($1))", lock); err != nil {
		writes.end()
		return nil, err
	}
	return writes, nil
}

func (*postgres) commit(ctx context.Context, writes *session, signals []Signal) error {
	payloads := make([]string, len(signals))
	for i, signal := range signals {
		payload, err := json.Marshal(signal)
		if err == nil && len(payload) > maxSignalBytes {
			payload, err = json.Marshal(Signal{Project: signal.Project})
		}
		if err != nil {
			return err
		}
		payloads[i] = string(payload)
	}
	if len(payloads) > 0 {
		const notify = "SELECT pg_notify($1, payload) FROM unnest($2::text[]) AS payload"
		if _, err := writes.sql.ExecContext(ctx, notify, signalChannel, payloads); err != nil {
			return err
		}
	}
	return writes.tx.Commit()
}

func (db *postgres) subscribe(ctx context.Context) (*pgx.Conn, error) {
	conn, err := pgx.ConnectConfig(ctx, db.config)
	if err != nil {
		return nil, err
	}
	if _, err := conn.Exec(ctx, "LISTEN "+signalChannel); err != nil {
		return nil, errors.Join(err, conn.Close(ctx))
	}
	return conn, nil
}

// listen relays every server's signals until ctx ends, and reconnects after
// an outage.
func (db *postgres) listen(ctx context.Context, conn *pgx.Conn) {
	for {
		err := db.relay(ctx, conn)
		for err != nil {
			if ctx.Err() != nil {
				return
			}
			slog.Warn("live updates have lost the database", "error", err)
			select {
			case <-time.After(relistenDelay):
			case <-ctx.Done():
			}
			conn, err = db.subscribe(ctx)
		}
		db.signals.publishGap()
	}
}

func (db *postgres) relay(ctx context.Context, conn *pgx.Conn) error {
	defer conn.Close(context.WithoutCancel(ctx))
	for {
		notification, err := conn.WaitForNotification(ctx)
		if err != nil {
			return err
		}
		var signal Signal
		if err := json.Unmarshal([]byte(notification.Payload), &signal); err != nil {
			return err
		}
		db.signals.publish(signal)
	}
}

func (db *postgres) exclusive(ctx context.Context, work func() error) error {
	conn, err := pgx.ConnectConfig(ctx, db.config)
	if err != nil {
		return err
	}
	// Closing the connection releases the lock.
	defer conn.Close(context.WithoutCancel(ctx))
	if _, err := conn.Exec(ctx, "SELECT pg_advisory_lock(2, 0)"); err != nil {
		return err
	}
	return work()
}

func (db *postgres) migrate(ctx context.Context) error {
	return migrate(ctx, db.writers, goose.DialectPostgres, "postgres", db.queue())
}

func (db *postgres) queue() queueDriver { return riverdatabasesql.New(db.writers) }

func (db *postgres) close() error {
	db.stopListening()
	db.listening.Wait()
	return errors.Join(db.readers.Close(), db.writers.Close())
}
