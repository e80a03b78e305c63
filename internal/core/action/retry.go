package action

import (
	"bytes"
	"encoding/json"
	"errors"

	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/store"
)

// retry is how a write will be known if it comes again.
type retry struct {
	key         string
	fingerprint string // taken before the handler can name another subject
	seen        []byte // the outcome that was stored under the key when the call began
}

// outcome is what is kept of a write for its retry.
type outcome struct {
	Subject item.Ref        `json:"subject"`
	Version int             `json:"version"`
	Result  json.RawMessage `json:"result"`
	// Beside holds what the call wrote, if it left its subject as it was.
	Beside []Touched `json:"beside,omitempty"`
}

// replay answers a write that has been taken before: one with the same
// idempotency key, or with the same arguments at the same version.
func (c *Call) replay() (bool, error) {
	switch {
	case c.action.Secret, c.action.Global:
		return false, nil
	case c.args.key != "":
		c.retry.key = digest(c.Actor.User, c.Actor.Agent, c.args.key)
	case c.args.version != nil:
		c.retry.key = c.Fingerprint()
	default:
		return false, nil
	}
	c.retry.fingerprint = c.Fingerprint()
	earlier, err := c.storedRetry(c.tx)
	if err != nil || earlier.Outcome == nil {
		return false, err
	}
	c.retry.seen = earlier.Outcome
	if earlier.Fingerprint != c.retry.fingerprint {
		return false, refusal.New(refusal.InvalidInput, "%s %q has been used for a different call.", keyArgument, c.args.key).
			Then("Use a new key for each new write, and the same key only to retry.")
	}
	var first outcome
	if err := json.Unmarshal(earlier.Outcome, &first); err != nil {
		return false, err
	}
	if moved, err := c.movedOn(first); moved || err != nil {
		return false, err
	}
	c.subject = first.Subject
	c.reply = Reply{OK: true, Version: first.Version, Result: first.Result, Replayed: true}
	return true, nil
}

// movedOn tells a new request from a retry when a write leaves its subject's
// version alone: the same proposal, made again after a rejection, is new.
func (c *Call) movedOn(first outcome) (bool, error) {
	if c.args.key != "" {
		return false, nil
	}
	subject, _, err := c.Items().Summary(c.subject)
	if err != nil || subject.Version != first.Version {
		return false, err
	}
	for _, written := range first.Beside {
		now, _, err := c.Unscoped().Items().Summary(written.Ref)
		if err != nil || now.Version != written.Version {
			return true, err
		}
	}
	return false, nil
}

func (c *Call) storedRetry(tx *store.Tx) (store.Retry, error) {
	stored, err := tx.Retry(c.Project.ID, c.retry.key)
	if errors.Is(err, store.ErrNotFound) {
		return store.Retry{}, nil
	}
	return stored, err
}

// retryOvertaken reports whether a twin of this call has committed meanwhile.
func (c *Call) retryOvertaken(tx *store.Tx) (bool, error) {
	if c.retry.key == "" {
		return false, nil
	}
	stored, err := c.storedRetry(tx)
	return !bytes.Equal(stored.Outcome, c.retry.seen), err
}

func (c *Call) keepForRetry(tx *store.Tx) error {
	if c.retry.key == "" {
		return nil
	}
	kept := outcome{Subject: c.subject, Version: c.reply.Version, Result: c.reply.Result}
	if c.args.version != nil && *c.args.version == c.reply.Version {
		kept.Beside = c.touched()
	}
	text, err := json.Marshal(kept)
	if err != nil {
		return err
	}
	return tx.PutRetry(c.Project.ID, store.Retry{Key: c.retry.key, Fingerprint: c.retry.fingerprint, Outcome: text})
}
