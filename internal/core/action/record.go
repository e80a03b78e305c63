package action

import (
	"encoding/json"
	"fmt"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/ledger"
	"github.com/holdpoint/holdpoint/internal/store"
)

// What a larger input changed is in the items that it wrote.
const maxRecordedInput = 16 << 10

// traced reports whether the recorder shows a call that changed nothing: every
// tool call, and a person's attempts to write. A page's own reads would drown them.
func (c *Call) traced() bool {
	if c.Project.ID == "" || c.action.Unlisted {
		return false
	}
	return c.Actor.Agent || c.action.Effect >= Adds
}

// seal fixes what the recorder needs from the snapshot, before that is gone.
func (c *Call) seal() error {
	c.audience = access.Audience{Roles: c.action.AllowedRoles()}
	if c.subject.ID != "" {
		subject, found, err := c.Unscoped().Items().Summary(c.subject)
		if found {
			c.audience = subject.Audience
		}
		return err
	}
	if changes := c.work.Changes(); len(changes) > 0 {
		c.audience = changes[0].Audience
	}
	return nil
}

func (c *Call) entry() ledger.Entry {
	entry := ledger.Entry{
		At:           c.Now,
		Actor:        c.Actor.Author(),
		Company:      c.Actor.Company,
		Action:       c.action.Name,
		Outcome:      ledger.Read,
		Subject:      c.subject,
		Version:      c.reply.Version,
		Input:        c.recordedInput(),
		Note:         c.note,
		Proof:        c.proof,
		Audience:     c.audience,
		Confidential: c.action.Confidential,
	}
	if c.Actor.Agent {
		entry.Via = c.Actor.Label
	}
	switch refused := c.reply.Refusal; {
	case refused != nil:
		entry.Outcome, entry.Code, entry.Note = ledger.Refused, string(refused.Code), refused.Message
	case c.reply.Replayed:
		entry.Outcome = ledger.Replayed
	}
	if c.action.Secret {
		entry.Input, entry.Note = nil, c.note
	}
	return entry
}

func (c *Call) recordedInput() json.RawMessage {
	input := c.request.Arguments
	if c.args != nil {
		input = c.args.text
	} else {
		// Arguments that were never read may be anything, so they are kept as text.
		input, _ = json.Marshal(string(input)) //nolint:errchkjson // a string always encodes
	}
	if len(input) > maxRecordedInput {
		return fmt.Appendf(nil, `{"bytes":%d,"sha256":%q}`, len(input), store.ContentHash(input))
	}
	return input
}

// RecordTools has the recorder show that the tool list of the caller's page changed.
func (c *Call) RecordTools(note string) {
	c.asides = append(c.asides, func(tx *store.Tx) error {
		entry := c.entry()
		entry.Outcome, entry.Input, entry.Note = ledger.Tools, nil, note
		return c.trace(tx, entry)
	})
}

func (c *Call) trace(tx *store.Tx, entry ledger.Entry) error {
	if err := ledger.Trace(tx, c.Project.ID, entry); err != nil {
		return err
	}
	update := Update{Type: Traced, Audience: entry.Audience}
	if c.subject.ID != "" {
		update.Items = []Touched{{Ref: c.subject, Version: c.reply.Version, Audience: entry.Audience}}
	}
	return c.announce(tx, update)
}
