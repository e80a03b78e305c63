package action

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/ledger"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/store"
)

const (
	// A handler that took longer than this is not run again under the lock
	// while it has attempts left: it would hold up everyone else's writes.
	quickHandler = 50 * time.Millisecond
	slowAttempts = 3
	// One that took longer than this is refused instead, however often it lost.
	heavyHandler = 3 * time.Second
)

var errOvertaken = errors.New("what the call read has changed")

// transact runs body on a snapshot, holding no lock, and commits what it wrote
// if nothing that it read has changed. Otherwise body runs again.
func (r *Runner) transact(ctx context.Context, req Request, body func(*Call) error) (*Call, error) {
	if r.contested(req) {
		if c, err := r.transactLocked(ctx, req, body); !errors.Is(err, errTooHeavy) {
			return c, err
		}
	}
	for round := 1; ; round++ {
		var c *Call
		started := time.Now()
		err := r.snapshot(ctx, req.Who, func(tx *store.Tx) (err error) {
			c, err = r.attempt(ctx, tx, req, body)
			return err
		})
		if err != nil || !c.hasWrites() {
			return c, err
		}
		took := time.Since(started)
		slow := took > quickHandler && round < slowAttempts

		err = r.Store.Write(ctx, req.Project, func(tx *store.Tx) error {
			overtaken, err := c.overtaken(tx)
			switch {
			case err != nil:
				return err
			case overtaken && slow:
				return errOvertaken
			case overtaken && took > heavyHandler:
				return refusal.New(refusal.RateLimited, "The project kept changing while %s was at work.", req.Action)
			case overtaken:
				again := time.Now()
				if c, err = r.attempt(ctx, tx, req, body); err != nil {
					return err
				}
				r.noteContest(req, time.Since(again))
			}
			return c.commit(tx)
		})
		if !errors.Is(err, errOvertaken) {
			return c, err
		}
	}
}

// attempt runs body once, and writes nothing.
func (r *Runner) attempt(ctx context.Context, tx *store.Tx, req Request, body func(*Call) error) (c *Call, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%s panicked: %v\n%s", req.Action, cause, debug.Stack())
		}
	}()
	if c, err = r.begin(ctx, tx, req); err != nil {
		return nil, err
	}
	if err := body(c); err != nil {
		return nil, err
	}
	return c, c.seal()
}

func (c *Call) hasWrites() bool { return c.changedProject() || len(c.asides) > 0 || c.traced() }

// overtaken reports whether another write has changed what this one relies on.
// If not, it moves the call to the ledger's present head.
func (c *Call) overtaken(tx *store.Tx) (bool, error) {
	if c.Project.ID == "" || !c.changedProject() {
		return false, nil
	}
	head, err := tx.Project(c.Project.ID)
	if err != nil || head.Seq == c.Project.Seq {
		return false, err
	}
	// Whoever was removed, or given another role, while the call ran starts again.
	actor, _, err := enter(tx, c.request.Who, c.Project.ID)
	if err != nil || actor != c.Actor {
		return true, err
	}
	if outdated, err := c.work.Outdated(tx); outdated || err != nil {
		return outdated, err
	}
	c.Project.Seq, c.Project.Head = head.Seq, head.Head
	return c.retryOvertaken(tx)
}

func (c *Call) commit(tx *store.Tx) error {
	for _, steps := range [][]func(*store.Tx) error{c.writes, c.asides} {
		for _, step := range steps {
			if err := step(tx); err != nil {
				return err
			}
		}
	}
	if c.Project.ID == "" {
		return nil
	}
	if c.changedProject() {
		return c.commitChange(tx)
	}
	if c.traced() {
		return c.trace(tx, c.entry())
	}
	return nil
}

func (c *Call) commitChange(tx *store.Tx) error {
	rows, err := c.work.Rows()
	if err != nil {
		return err
	}
	if err := ledger.Append(tx, c.Project, c.entry(), rows); err != nil {
		return err
	}
	if err := c.keepForRetry(tx); err != nil {
		return err
	}
	return c.announce(tx, Update{Type: Changed, Items: c.touched()})
}
