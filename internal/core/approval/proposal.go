// Package approval is the one implementation of "a person decides". A proposal
// binds an operation to the evidence for it with a digest. A person approves
// that digest; the approval lapses if the evidence changes, and is used once.
//
//	pending → approved → applied
//	   ↘ rejected, withdrawn, lapsed
package approval

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
)

// Module holds the actions that all kinds of proposal share.
var Module = &action.Module{Name: "approvals", Title: "Proposals and receipts", Core: true}

// The states of a proposal.
const (
	Pending   = "pending"
	Approved  = "approved"
	Applied   = "applied"
	Rejected  = "rejected"
	Withdrawn = "withdrawn"
	Lapsed    = "lapsed"
)

// A Fact is one thing that an approval rests on. It is shown to the approver,
// and named when it changes, so both fields are for people.
type Fact struct {
	Name  string `json:"name"`
	Value string `json:"value"`
	// For narrows who is shown the value.
	For *access.Audience `json:"for,omitempty"`
}

// A Change is one line of what applying will do.
type Change struct {
	What string `json:"what"`
	From string `json:"from,omitempty"`
	To   string `json:"to"`
	// For narrows who is shown the line.
	For *access.Audience `json:"for,omitempty"`
}

// A Word is a person's approval or rejection.
type Word struct {
	By     access.Author `json:"by"`
	Role   access.Role   `json:"role"`
	At     time.Time     `json:"at"`
	Reason string        `json:"reason,omitempty"`
}

// A Proposal is an operation that waits for a person's word.
type Proposal struct {
	Kind      string          `json:"kind"`
	Subject   item.Ref        `json:"subject"`
	Title     string          `json:"title"`
	Reason    string          `json:"reason,omitempty"`
	Operation json.RawMessage `json:"operation"`
	Changes   []Change        `json:"changes"`
	Evidence  []Fact          `json:"evidence"`
	// Salt keeps a viewer from finding a hidden figure by trying digests.
	Salt     string          `json:"salt,omitempty"`
	Digest   string          `json:"digest"`
	Expires  time.Time       `json:"expires,omitzero"`
	Undoes   string          `json:"undoes,omitempty"`
	Audience access.Audience `json:"audience,omitzero"`

	Status  string `json:"status"`
	Word    *Word  `json:"word,omitempty"`
	Ended   string `json:"ended,omitempty"` // why it lapsed or was withdrawn
	Receipt string `json:"receipt,omitempty"`
}

// Header files the proposal under its subject.
func (p Proposal) Header() item.Header {
	return item.Header{Title: p.Title, Status: p.Status, Parent: p.Subject.ID, Audience: p.Audience}
}

// Open reports whether the proposal may still take effect.
func (p Proposal) Open() bool { return p.Status == Pending || p.Status == Approved }

// Seal returns the digest of what the proposal would do, and on what evidence:
// SHA-256 of those seven fields as one JSON array.
func (p Proposal) Seal() (string, error) {
	text, err := json.Marshal([]any{p.Kind, p.Subject, p.Operation, p.Changes, p.Evidence, p.Undoes, p.Salt})
	sum := sha256.Sum256(text)
	return hex.EncodeToString(sum[:]), err
}

// A Receipt records that a proposal took effect, and what it replaced.
type Receipt struct {
	Proposal string          `json:"proposal"`
	Kind     string          `json:"kind"`
	Subject  item.Ref        `json:"subject"`
	Title    string          `json:"title"`
	Reason   string          `json:"reason,omitempty"`
	Changes  []Change        `json:"changes"`
	Evidence []Fact          `json:"evidence"`
	Digest   string          `json:"digest"`
	Approval Word            `json:"approval"`
	Summary  string          `json:"summary"`
	Previous json.RawMessage `json:"previous,omitempty"`
	Made     []item.Ref      `json:"made,omitempty"`
	Undoes   string          `json:"undoes,omitempty"`
	UndoneBy string          `json:"undone_by,omitempty"`
	Audience access.Audience `json:"audience,omitzero"`
}

// Header files the receipt under its subject.
func (r Receipt) Header() item.Header {
	return item.Header{Title: r.Title, Parent: r.Subject.ID, Audience: r.Audience}
}

// The kinds of item.
var (
	Proposals = item.Kind[Proposal]{Name: "proposal", Prefix: "PRO"}
	Receipts  = item.Kind[Receipt]{Name: "receipt", Prefix: "RCT"}
)

// Moved is the event that a proposal's status has changed, from its making on.
type Moved struct{ Proposal *item.Item[Proposal] }

func move(c *action.Call, p *item.Item[Proposal], status string) error {
	p.Body.Status = status
	p.Save()
	return action.Emit(c, Moved{p})
}
