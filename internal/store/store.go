// Package store keeps Holdpoint's records in SQLite or PostgreSQL. It knows
// tables, not rules. Every read sees one snapshot, writes to a project happen
// one at a time, and a write that returns nil has reached the disk.
package store

import (
	"context"
	"errors"
	"fmt"
	"strings"
)

// ErrNotFound is the answer to a lookup that matches no row.
var ErrNotFound = errors.New("no such record")

// Location says where the records are: in a PostgreSQL database if URL is
// set, and otherwise in an SQLite file inside Dir.
type Location struct {
	Dir string
	URL string
	// Bucket, if set, is the address of an S3-compatible store for uploads.
	Bucket string
}

// A Store is an open database. It is safe for concurrent use.
type Store struct {
	backend
	writes  *committer
	signals *Signals
	bucket  *bucket
	dir     string
}

// backend is what differs between the two databases, the SQL being the same.
type backend interface {
	beginRead(ctx context.Context) (*session, error)
	// lockFor names the lock that a write to the project must hold.
	lockFor(project string) string
	beginWrite(ctx context.Context, lock string) (*session, error)
	// commit sends the signals if, and only if, it succeeds.
	commit(ctx context.Context, writes *session, signals []Signal) error
	exclusive(ctx context.Context, work func() error) error
	migrate(ctx context.Context) error
	queue() queueDriver
	close() error
}

// Open connects to the database, creating it or migrating it as needed.
func Open(ctx context.Context, where Location) (*Store, error) {
	s := &Store{signals: newSignals(), dir: where.Dir}
	var err error
	if where.Bucket != "" {
		if s.bucket, err = openBucket(ctx, where.Bucket); err != nil {
			return nil, fmt.Errorf("open the file store: %w", err)
		}
	}
	switch {
	case where.URL == "":
		s.backend, err = openSQLite(where.Dir, s.signals)
	case strings.HasPrefix(where.URL, "postgres://"), strings.HasPrefix(where.URL, "postgresql://"):
		s.backend, err = openPostgres(ctx, where.URL, s.signals)
	default:
		return nil, errors.New("the database URL must start with postgres://")
	}
	if err != nil {
		return nil, fmt.Errorf("open the database: %w", err)
	}
	s.writes = newCommitter(s.backend)
	if err := s.Exclusive(ctx, func() error { return s.migrate(ctx) }); err != nil {
		return nil, errors.Join(fmt.Errorf("prepare the database: %w", err), s.Close())
	}
	return s, nil
}

// Close waits for writes under way and releases the database.
func (s *Store) Close() error {
	s.writes.close()
	return s.close()
}

// Dir returns the data folder, which holds what is kept out of the database.
func (s *Store) Dir() string { return s.dir }

// Signals returns the hub on which committed writes are announced.
func (s *Store) Signals() *Signals { return s.signals }

// Read runs look on one consistent snapshot.
func (s *Store) Read(ctx context.Context, look func(*Tx) error) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	// Queries are short, and watching a context costs each of them a goroutine.
	ctx = context.WithoutCancel(ctx)
	snapshot, err := s.beginRead(ctx)
	if err != nil {
		return fmt.Errorf("begin a read: %w", err)
	}
	defer snapshot.end()
	return look(&Tx{session: snapshot, ctx: ctx, bucket: s.bucket})
}

// Write runs change in a transaction, while no other write to the project
// runs on any server. The project is empty for records outside all projects.
// Once begun, a write is finished even if ctx ends.
func (s *Store) Write(ctx context.Context, project string, change func(*Tx) error) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	return s.writes.write(project, Tx{ctx: context.WithoutCancel(ctx), bucket: s.bucket}, change)
}

// Exclusive runs set-up work while no other server is running its own.
func (s *Store) Exclusive(ctx context.Context, work func() error) error {
	return s.exclusive(ctx, work)
}
