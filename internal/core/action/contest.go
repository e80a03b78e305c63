package action

import (
	"context"
	"errors"
	"time"

	"github.com/holdpoint/holdpoint/internal/store"
)

// When many callers add to one kind at once, nearly every snapshot is overtaken,
// and each call would run twice. So an action that has lost a race, and proved
// light, goes straight under the lock for a while.
const (
	lightHandler   = 2 * time.Millisecond
	lightArguments = 16 << 10
	contestLasts   = time.Second
)

var errTooHeavy = errors.New("the call is too heavy to run under the lock")

func (r *Runner) noteContest(req Request, took time.Duration) {
	if took < lightHandler {
		r.contests.Store(req.Action, time.Now())
	}
}

func (r *Runner) contested(req Request) bool {
	since, ok := r.contests.Load(req.Action)
	//nolint:forcetypeassert // only noteContest stores
	return ok && time.Since(since.(time.Time)) < contestLasts && len(req.Arguments) < lightArguments
}

// transactLocked runs body once, under the lock. A call that turns out to be
// slow, or to read a file, gives way with errTooHeavy and has written nothing.
func (r *Runner) transactLocked(ctx context.Context, req Request, body func(*Call) error) (*Call, error) {
	var c *Call
	err := r.Store.Write(ctx, req.Project, func(tx *store.Tx) (err error) {
		hurried, giveWay := context.WithTimeout(ctx, quickHandler)
		defer giveWay()
		c, err = r.attempt(hurried, tx, req, func(c *Call) error {
			c.giveWay = giveWay
			return body(c)
		})
		switch {
		case hurried.Err() != nil:
			r.contests.Delete(req.Action)
			return errTooHeavy
		case err != nil:
			return err
		}
		return c.commit(tx)
	})
	return c, err
}
