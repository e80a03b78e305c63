package store

import (
	"context"
	"database/sql"
	"errors"
	"net/url"
	"os"
	"path/filepath"

	"github.com/pressly/goose/v3"
	"github.com/riverqueue/river/riverdriver/riversqlite"
)

const (
	// SQLiteFile is the database's name inside the data folder.
	SQLiteFile = "holdpoint.db"

	sqliteReaders = 32
	// The writer caches 32 MB of pages, and keeps what a savepoint would undo in
	// memory. The log is folded into the database at 16 MB, and cut back after a
	// long read has made it grow.
	writerTuning = "&_pragma=cache_size(-32000)&_pragma=temp_store(MEMORY)&_pragma=wal_autocheckpoint(4000)&_pragma=journal_size_limit(67108864)"
)

// sqlite has one writing connection beside a pool of readers.
type sqlite struct {
	writer, readers *sql.DB
	signals         *Signals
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

	return &sqlite{writer: writer, readers: readers, signals: signals}, nil
}

func (db *sqlite) beginRead(ctx context.Context) (*session, error) {
	return begin(ctx, db.readers, nil)
}

// SQLite has one lock for the whole database.
func (*sqlite) lockFor(string) string { return "" }

func (db *sqlite) beginWrite(ctx context.Context, _ string) (*session, error) {
	return begin(ctx, db.writer, nil)
}

func (db *sqlite) commit(_ context.Context, writes *session, signals []Signal) error {
	if err := writes.tx.Commit(); err != nil {
		return err
	}
	db.signals.publish(signals...)
	return nil
}

func (db *sqlite) exclusive(_ context.Context, work func() error) error { return work() }

func (db *sqlite) migrate(ctx context.Context) error {
	return migrate(ctx, db.writer, goose.DialectSQLite3, "sqlite", db.queue())
}

func (db *sqlite) queue() queueDriver { return riversqlite.New(db.writer) }

func (db *sqlite) close() error {
	return errors.Join(db.readers.Close(), db.writer.Close())
}
