package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"sync"

	"github.com/pressly/goose/v3"
	"github.com/riverqueue/river/riverdriver/riversqlite"
)

const (
	// SQLiteFile is the database's name inside the data folder.
	SQLiteFile = "holdpoint.db"

	sqliteReaders = 32
	// Writes that arrive together share one commit, and so one wait for the disk.
	maxWritesPerCommit = 64
	savepoint          = "one_write"
	// The writer caches 32 MB of pages, and keeps what a savepoint would undo in
	// memory. The log is folded into the database at 16 MB, and cut back after a
	// long read has made it grow.
	writerTuning = "&_pragma=cache_size(-32000)&_pragma=temp_store(MEMORY)&_pragma=wal_autocheckpoint(4000)&_pragma=journal_size_limit(67108864)"
)

// sqlite has one writing connection beside a pool of readers.
type sqlite struct {
	writer, readers *sql.DB
	signals         *Signals

	waiting chan *pendingWrite
	closing chan struct{}
	running sync.WaitGroup
}

type pendingWrite struct {
	tx     Tx
	change func(*Tx) error
	err    error
	done   chan struct{}
}

func openSQLite(dir string, signals *Signals) (*sqlite, error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, err
	}
	path := url.URL{Path: filepath.ToSlash(filepath.Join(dir, SQLiteFile))}
	source := "file:" + path.EscapedPath() + "?_pragma=busy_timeout(10000)&_pragma=foreign_keys(1)"

	writer := sql.OpenDB(preparing{source + "&_txlock=immediate&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)" + writerTuning})
	writer.SetMaxOpenConns(1)
	readers := sql.OpenDB(preparing{source + "&_pragma=query_only(1)"})
	readers.SetMaxOpenConns(sqliteReaders)
	readers.SetMaxIdleConns(sqliteReaders)

	db := &sqlite{
		writer:  writer,
		readers: readers,
		signals: signals,
		waiting: make(chan *pendingWrite),
		closing: make(chan struct{}),
	}
	db.running.Go(db.commitUntilClosed)
	return db, nil
}

func (db *sqlite) read(ctx context.Context) (*sql.Tx, error) {
	return db.readers.BeginTx(ctx, nil)
}

func (db *sqlite) write(ctx context.Context, _ string, change func(*Tx) error) error {
	write := &pendingWrite{tx: Tx{ctx: ctx}, change: change, done: make(chan struct{})}
	select {
	case db.waiting <- write:
		<-write.done
		return write.err
	case <-db.closing:
		return errors.New("the database is closed")
	}
}

func (db *sqlite) commitUntilClosed() {
	for {
		select {
		case first := <-db.waiting:
			batch := db.gather(first)
			err := db.commit(batch)
			for _, write := range batch {
				if err != nil {
					write.err = errors.Join(err, write.err)
				}
				if write.err == nil {
					db.signals.publish(write.tx.signals...)
				}
				close(write.done)
			}
		case <-db.closing:
			return
		}
	}
}

func (db *sqlite) gather(first *pendingWrite) []*pendingWrite {
	batch := []*pendingWrite{first}
	for len(batch) < maxWritesPerCommit {
		select {
		case write := <-db.waiting:
			batch = append(batch, write)
		default:
			return batch
		}
	}
	return batch
}

// commit gives each write a savepoint, so that one that fails takes no other
// with it.
func (db *sqlite) commit(batch []*pendingWrite) error {
	ctx := context.Background()
	tx, err := db.writer.BeginTx(ctx, nil)
	if err != nil {
		return fmt.Errorf("begin a write: %w", err)
	}
	defer tx.Rollback() //nolint:errcheck // does nothing after Commit
	for _, write := range batch {
		write.tx.sql = tx
		if _, err := tx.ExecContext(ctx, "SAVEPOINT "+savepoint); err != nil {
			return err
		}
		if write.err = guarded(write.change, &write.tx); write.err != nil {
			if _, err := tx.ExecContext(ctx, "ROLLBACK TO "+savepoint); err != nil {
				return errors.Join(write.tx.failure, err)
			}
		}
		if _, err := tx.ExecContext(ctx, "RELEASE "+savepoint); err != nil {
			return err
		}
	}
	return tx.Commit()
}

// guarded keeps one caller's panic from ending the goroutine that all share.
func guarded(change func(*Tx) error, tx *Tx) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("a write panicked: %v", cause)
		}
	}()
	return change(tx)
}

func (db *sqlite) exclusive(_ context.Context, work func() error) error { return work() }

func (db *sqlite) migrate(ctx context.Context) error {
	return migrate(ctx, db.writer, goose.DialectSQLite3, "sqlite", db.queue())
}

func (db *sqlite) queue() queueDriver { return riversqlite.New(db.writer) }

func (db *sqlite) close() error {
	close(db.closing)
	db.running.Wait()
	return errors.Join(db.readers.Close(), db.writer.Close())
}
