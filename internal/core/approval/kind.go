package approval

import (
	"crypto/rand"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
)

// A Kind is one sort of proposal, whose operation is an Op. Its functions see
// every item, whoever is calling.
type Kind[Op any] struct {
	Name      string
	Approvers []access.Role // besides managers
	// AlsoApproves, if set, admits a caller whose role is not among those, such as a stand-in.
	AlsoApproves func(c *action.Call) (bool, error)
	// ApplyOnApproval takes effect at once. Other kinds wait for ApplyApproved.
	ApplyOnApproval bool
	// Lifetime, if set, is how long after its making a proposal lapses.
	Lifetime time.Duration
	// Watches names the kinds of item that Evidence reads, besides the subject's.
	Watches []string

	// Evidence returns what the operation rests on now: all that would change
	// the approver's mind, and nothing that would not. A refusal lapses it.
	Evidence func(c *action.Call, subject item.Ref, op Op) ([]Fact, error)
	// MayApprove, if set, refuses an approver whose role alone is not enough.
	MayApprove func(c *action.Call, p *item.Item[Proposal], op Op) error
	// Apply carries out the operation.
	Apply func(c *action.Call, p *item.Item[Proposal], op Op) (Outcome, error)
}

// An Outcome is what applying did, for the receipt.
type Outcome struct {
	Summary  string
	Previous any        // what was replaced, from which an undo is made
	Made     []item.Ref // what was created
}

// rules is a Kind with its operation's type erased.
type rules struct {
	name            string
	approvers       []access.Role
	alsoApproves    func(*action.Call) (bool, error)
	applyOnApproval bool
	watches         []string

	evidence   func(*action.Call, Proposal) ([]Fact, error)
	mayApprove func(*action.Call, *item.Item[Proposal]) error
	apply      func(*action.Call, *item.Item[Proposal]) (Outcome, error)
}

// Define declares a kind of proposal.
func Define[Op any](m *action.Module, k Kind[Op]) Kind[Op] {
	m.Provide(rules{
		name:            k.Name,
		approvers:       k.Approvers,
		alsoApproves:    k.AlsoApproves,
		applyOnApproval: k.ApplyOnApproval,
		watches:         k.Watches,
		evidence: func(c *action.Call, p Proposal) ([]Fact, error) {
			op, err := k.Operation(p)
			if err != nil {
				return nil, err
			}
			return k.Evidence(c.Unscoped(), p.Subject, op)
		},
		mayApprove: func(c *action.Call, p *item.Item[Proposal]) error {
			op, err := k.Operation(p.Body)
			if err != nil || k.MayApprove == nil {
				return err
			}
			return k.MayApprove(c.Unscoped(), p, op)
		},
		apply: func(c *action.Call, p *item.Item[Proposal]) (Outcome, error) {
			op, err := k.Operation(p.Body)
			if err != nil {
				return Outcome{}, err
			}
			return k.Apply(c.Unscoped(), p, op)
		},
	})
	return k
}

// admits reports whether the caller is one of those who decide on this kind.
func (r rules) admits(c *action.Call) (bool, error) {
	if byRole := c.Actor.Role.Among(r.approvers...); byRole || r.alsoApproves == nil {
		return byRole, nil
	}
	return r.alsoApproves(c.Unscoped())
}

func rulesOf(c *action.Call, p Proposal) (rules, error) {
	for _, r := range action.Parts[rules](c.Catalog()) {
		if r.name == p.Kind {
			return r, nil
		}
	}
	return rules{}, fmt.Errorf("no kind of proposal is named %q", p.Kind)
}

// Operation returns what a proposal of this kind would do.
func (k Kind[Op]) Operation(p Proposal) (Op, error) {
	var op Op
	err := json.Unmarshal(p.Operation, &op)
	return op, err
}

// A Draft is a proposal about to be made.
type Draft[Op any] struct {
	Subject   item.Ref
	Operation Op
	Title     string   // for the inbox
	Reason    string   // the proposer's
	Changes   []Change // exactly what will change
	Undoes    string   // a receipt's id, if this is its undo
}

// A Ticket is what a proposer is told. Embed it in the action's result.
type Ticket struct {
	Proposal string `json:"proposal"`
	Digest   string `json:"digest"`
	Status   string `json:"status"`
}

// Propose makes a proposal on the evidence as it is now. Whoever may see the
// subject may see it. If the same one is open already, that one is returned.
func (k Kind[Op]) Propose(c *action.Call, draft Draft[Op]) (Ticket, error) {
	p, err := k.proposalFrom(c, draft)
	if err != nil {
		return Ticket{}, err
	}
	open, err := k.Open(c, draft.Subject)
	if err != nil {
		return Ticket{}, err
	}
	for _, twin := range open {
		same := p
		same.Salt = twin.Body.Salt
		digest, err := same.Seal()
		if err != nil {
			return Ticket{}, err
		}
		if digest == twin.Body.Digest && !expired(c, twin.Body) {
			return Ticket{twin.ID, digest, twin.Body.Status}, nil
		}
	}
	made, err := Proposals.Create(c, p)
	if err != nil {
		return Ticket{}, err
	}
	return Ticket{made.ID, p.Digest, Pending}, move(c, made, Pending)
}

func (k Kind[Op]) proposalFrom(c *action.Call, draft Draft[Op]) (Proposal, error) {
	subject, _, err := c.Items().Summary(draft.Subject)
	if err != nil {
		return Proposal{}, err
	}
	p := Proposal{
		Kind:     k.Name,
		Subject:  draft.Subject,
		Title:    draft.Title,
		Reason:   draft.Reason,
		Changes:  draft.Changes,
		Undoes:   draft.Undoes,
		Salt:     rand.Text(),
		Audience: subject.Audience,
	}
	if k.Lifetime > 0 {
		p.Expires = c.Now.Add(k.Lifetime)
	}
	if p.Operation, err = json.Marshal(draft.Operation); err != nil {
		return p, err
	}
	if p.Evidence, err = k.Evidence(c.Unscoped(), draft.Subject, draft.Operation); err != nil {
		return p, err
	}
	p.Digest, err = p.Seal()
	return p, err
}

// Open returns a subject's pending and approved proposals of this kind, oldest first.
func (k Kind[Op]) Open(c *action.Call, subject item.Ref) ([]*item.Item[Proposal], error) {
	open, err := Proposals.List(c, item.Query{Parent: subject.ID, Statuses: []string{Pending, Approved}})
	return slices.DeleteFunc(open, func(p *item.Item[Proposal]) bool { return p.Body.Kind != k.Name }), err
}

// ApplyApproved carries out an approved proposal of one of the named kinds,
// once, and makes its subject the call's.
func ApplyApproved(c *action.Call, id string, kinds ...string) (*item.Item[Receipt], error) {
	p, err := Proposals.Get(c, id)
	if err != nil {
		return nil, err
	}
	if !slices.Contains(kinds, p.Body.Kind) {
		return nil, refusal.New(refusal.InvalidInput, "%s is a %s proposal, which this action does not apply.", p.ID, p.Body.Kind).
			Then("Use the tool of the workspace that made it.")
	}
	c.About(p.Body.Subject)
	if err := requireStanding(c, p); err != nil {
		return nil, err
	}
	if p.Body.Status != Approved {
		return nil, refusal.New(refusal.ApprovalRequired, "%s has not been approved.", p.ID)
	}
	return apply(c, p)
}
