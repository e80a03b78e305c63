package action

import (
	"context"
	"errors"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/store"
)

// A pause is returned by a handler in place of an error. What the handler wrote
// is thrown away, and it runs again from the start when the pause ends.
type pause struct {
	first    func(*Call) error
	subject  item.Ref
	until    item.Ref
	patience time.Duration
}

func (*pause) Error() string { return "the call is paused" }

// First has a step committed by itself, before the call runs again. Return its
// result from the handler.
func (c *Call) First(step func(*Call) error) error {
	return &pause{first: step, subject: c.subject, patience: c.args.patience}
}

// WaitFor parks the call, holding no lock, until an item changes. Once the
// caller's time is up it gives the refusal. Return its result from the handler.
func (c *Call) WaitFor(ref item.Ref, silence *refusal.Refusal) error {
	if c.request.impatient {
		return silence
	}
	return &pause{until: ref, patience: c.args.patience}
}

// parking is where one call sits out its pauses.
type parking struct {
	runner   *Runner
	signals  <-chan store.Signal
	stop     func()
	deadline time.Time
	steps    int
}

func (p *parking) leave() {
	if p.stop != nil {
		p.stop()
	}
}

// sit returns when the call should run again, and reports whether its time is up.
func (p *parking) sit(ctx context.Context, req Request, paused *pause) (bool, error) {
	const maxSteps = 4
	justArrived := p.stop == nil
	if justArrived {
		p.signals, p.stop = p.runner.Store.Signals().Listen(req.Project)
		p.deadline = time.Now().Add(paused.patience)
	}
	switch {
	case paused.first != nil:
		if p.steps++; p.steps > maxSteps {
			return false, errors.New("a handler keeps asking for a step that does not satisfy it")
		}
		return false, p.runner.Do(ctx, req, func(c *Call) error {
			c.About(paused.subject)
			return paused.first(c)
		})
	case justArrived:
		// The item may have changed before we began to listen.
		return false, nil
	}
	timeUp, err := p.await(ctx, paused.until)
	if err == nil {
		_, err = p.runner.Admit(ctx, req.Who, req.Project)
	}
	return timeUp, err
}

func (p *parking) await(ctx context.Context, ref item.Ref) (timeUp bool, err error) {
	timer := time.NewTimer(time.Until(p.deadline))
	defer timer.Stop()
	for {
		select {
		case signal := <-p.signals:
			if UpdateFrom(signal).mayChange(ref) {
				return false, nil
			}
		case <-timer.C:
			return true, nil
		case <-ctx.Done():
			return false, ctx.Err()
		}
	}
}
