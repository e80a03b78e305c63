package action

import (
	"context"
	"encoding/json"
	"fmt"
	"time"
	_ "time/tzdata" // projects name time zones that the host may not know

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/store"
)

// A Call is one run of a handler: who is calling, the project as it stood when
// the call began, and what the call means to write. Nothing is written unless
// the handler returns no error. It is not safe for concurrent use.
type Call struct {
	*state
	unscoped bool
}

// state is shared by a call and its unscoped twin.
type state struct {
	Actor   access.Actor
	Project store.Project
	// Now is one instant for the whole call, in UTC.
	Now time.Time

	ctx     context.Context //nolint:containedctx // a call lives inside one request
	runner  *Runner
	request Request
	tx      *store.Tx
	work    *item.Work
	action  *Action
	args    *arguments
	subject item.Ref
	view    *View
	giveWay func() // set while the call runs under the lock on the promise of being light

	writes      []func(*store.Tx) error // recorded in the ledger
	asides      []func(*store.Tx) error // views and marks, which are not
	files       map[string]Upload
	told        map[string]bool
	viewChanged bool
	corrections []string
	note        string
	proof       json.RawMessage
	audience    access.Audience
	retry       retry
	reply       Reply
}

// Items makes the call a source of items, narrowed to the caller's scope.
func (c *Call) Items() item.Scope {
	if c.unscoped {
		return c.work.Whole()
	}
	return c.work.SeenBy(c.Actor)
}

// Unscoped returns the same call with every item in sight, for computing with
// records that the caller may not read. What it finds must not reach the reply.
func (c *Call) Unscoped() *Call { return &Call{state: c.state, unscoped: true} }

// Context ends when the caller gives up. Long work should watch it.
func (c *Call) Context() context.Context { return c.ctx }

// Catalog returns every action and page.
func (c *Call) Catalog() *Catalog { return c.runner.Catalog }

// Runner returns the runner, for a Global action that makes calls of its own.
func (c *Call) Runner() *Runner { return c.runner }

// Snapshot gives read access to the records that are not items.
func (c *Call) Snapshot() *store.Tx { return c.tx }

// Defer adds a write to the call's transaction, for records that are not items.
func (c *Call) Defer(write func(*store.Tx) error) { c.writes = append(c.writes, write) }

// Subject returns the item that the call is about, if any.
func (c *Call) Subject() item.Ref { return c.subject }

// About names the item whose version and tools the reply gives, and under which
// the recorder files the call. An action defined with On has it set already.
func (c *Call) About(subject item.Ref) { c.subject = subject }

// Corrected tells the caller how an argument was read.
func (c *Call) Corrected(format string, args ...any) {
	c.corrections = append(c.corrections, fmt.Sprintf(format, args...))
}

// Note gives the ledger a sentence on what was done, or why.
func (c *Call) Note(format string, args ...any) { c.note = fmt.Sprintf(format, args...) }

// Prove gives the ledger the evidence that a person was there.
func (c *Call) Prove(proof json.RawMessage) { c.proof = proof }

// Assertion returns the passkey's answer that came with the call, unchecked, or nil.
func (c *Call) Assertion() []byte { return c.request.Assertion }

// Location returns the project's time zone.
func (c *Call) Location() *time.Location { return c.runner.location(c.Project.TimeZone) }

// Setting returns what the server's owner set under a name, such as a mail
// server's address. A scratch project has no settings, so nothing leaves it.
func (c *Call) Setting(name string) string { return c.runner.setting(c.Project, name) }

// PublicURL returns the address at which people reach this server.
func (c *Call) PublicURL() string { return c.runner.PublicURL }

// Members returns the project's members.
func (c *Call) Members() ([]store.Member, error) { return c.tx.Members(c.Project.ID) }

// Companies returns the project's companies.
func (c *Call) Companies() ([]store.Company, error) { return c.tx.Companies(c.Project.ID) }

// Told reports whether something that is said only once has been said.
func (c *Call) Told(mark string) (bool, error) {
	if c.told[mark] {
		return true, nil
	}
	return c.tx.Marked(c.Project.ID, mark)
}

// Tell notes that the reply says it. No person sees this change.
func (c *Call) Tell(mark string) {
	if c.told == nil {
		c.told = map[string]bool{}
	}
	c.told[mark] = true
	c.asides = append(c.asides, func(tx *store.Tx) error { return tx.Mark(c.Project.ID, mark) })
}

func (c *Call) changedProject() bool { return len(c.writes) > 0 || c.work.HasChanges() }

// ActionName returns the name of the action that was called.
func (c *Call) ActionName() string { return c.action.Name }
