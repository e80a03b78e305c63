package store

import (
	"context"
	"errors"
	"fmt"
	"sync"
)

const (
	// PostgreSQL slows down past 64 savepoints in one transaction.
	maxWritesPerCommit = 64
	savepoint          = "one_write"
)

// A committer has writes that wait for the same lock share one commit, and so
// one wait for the disk.
type committer struct {
	backend backend
	running sync.WaitGroup

	mu sync.Mutex
	// waiting has an entry for each lock whose writes are being worked off.
	waiting map[string][]*pendingWrite
	closed  bool
}

type pendingWrite struct {
	tx     Tx
	change func(*Tx) error
	err    error
	done   chan struct{}
}

func newCommitter(db backend) *committer {
	return &committer{backend: db, waiting: map[string][]*pendingWrite{}}
}

func (c *committer) write(project string, tx Tx, change func(*Tx) error) error {
	write := &pendingWrite{tx: tx, change: change, done: make(chan struct{})}
	if err := c.enqueue(c.backend.lockFor(project), write); err != nil {
		return err
	}
	<-write.done
	return write.err
}

func (c *committer) enqueue(lock string, write *pendingWrite) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.closed {
		return errors.New("the database is closed")
	}
	queue, atWork := c.waiting[lock]
	c.waiting[lock] = append(queue, write)
	if !atWork {
		c.running.Go(func() { c.workOff(lock) })
	}
	return nil
}

func (c *committer) workOff(lock string) {
	for batch := c.take(lock); len(batch) > 0; batch = c.take(lock) {
		err := c.commit(lock, batch)
		for _, write := range batch {
			if err != nil {
				write.err = errors.Join(err, write.err)
			}
			close(write.done)
		}
	}
}

// take returns the next writes. If there are none, the lock's work is over.
func (c *committer) take(lock string) []*pendingWrite {
	c.mu.Lock()
	defer c.mu.Unlock()
	queue := c.waiting[lock]
	if len(queue) == 0 {
		delete(c.waiting, lock)
		return nil
	}
	count := min(len(queue), maxWritesPerCommit)
	c.waiting[lock] = queue[count:]
	return queue[:count]
}

// commit gives each write a savepoint, so that one that fails takes no other
// with it. It returns what fails them all.
func (c *committer) commit(lock string, batch []*pendingWrite) error {
	ctx := context.Background()
	shared, err := c.backend.beginWrite(ctx, lock)
	if err != nil {
		return fmt.Errorf("begin a write: %w", err)
	}
	defer shared.end()
	shared.memo = memo{}

	if len(batch) == 1 {
		write := batch[0]
		if write.run(shared); write.err != nil {
			return nil // the error is the write's own
		}
		return c.backend.commit(ctx, shared, write.tx.signals)
	}
	if _, err := shared.sql.ExecContext(ctx, "SAVEPOINT "+savepoint); err != nil {
		return err
	}
	var signals []Signal
	for _, write := range batch {
		if write.run(shared, "RELEASE "+savepoint, "SAVEPOINT "+savepoint); write.err == nil {
			signals = append(signals, write.tx.signals...)
			continue
		}
		clear(shared.memo)
		shared.pipeline.drop()
		if _, err := shared.sql.ExecContext(ctx, "ROLLBACK TO "+savepoint); err != nil {
			return errors.Join(write.tx.failure, err)
		}
	}
	return c.backend.commit(ctx, shared, signals)
}

// run makes the change and then the closing statements. It keeps one caller's
// panic from ending the goroutine that all share.
func (w *pendingWrite) run(shared *session, closing ...string) {
	defer func() {
		if cause := recover(); cause != nil {
			w.err = fmt.Errorf("a write panicked: %v", cause)
		}
	}()
	w.tx.session = shared
	if w.err = w.change(&w.tx); w.err != nil {
		return
	}
	for _, statement := range closing {
		if w.err = w.tx.post(statement); w.err != nil {
			return
		}
	}
	if w.err = w.tx.failure; w.err == nil {
		w.err = w.tx.flush()
	}
}

// close waits for the writes that have been taken on, and refuses more.
func (c *committer) close() {
	c.mu.Lock()
	c.closed = true
	c.mu.Unlock()
	c.running.Wait()
}
