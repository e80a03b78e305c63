package decision

import (
	"time"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/approval"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/site/contracts"
	"github.com/holdpoint/holdpoint/internal/store"
)

const changeKind = "change_decision"

// A choice is the operation that a decision's proposal would carry out.
type choice struct {
	Option   string `json:"option"`
	Revision int    `json:"revision"`
	Summary  string `json:"summary"`
	// Scope is the hash of the work, which a bundle holds in full.
	Scope string `json:"scope,omitempty"`
}

var changeProposals = approval.Define(Module, approval.Kind[choice]{
	Name:         changeKind,
	Approvers:    []access.Role{access.Manager},
	Evidence:     evidenceFor,
	AlsoApproves: contracts.MayApprove,
	MayApprove:   mayApprove,
	Apply:        orderChange,
})

func init() {
	action.On(Module, decisions, action.Spec{
		Name: "prepare_change_decision",
		Description: "Put the selected option before a person for approval, with a summary in your words. " +
			"The server binds it to its checks, price and dates with a digest. After this, wait: only a person approves.",
		Effect: action.Edits,
		Region: approvalRegion,
	}, during(ImpactSimulated), prepare)
	action.On(Module, decisions, action.Spec{
		Name:        "approve_decision",
		Description: "Approve the prepared decision, quoting the digest of what you saw.",
		Effect:      action.Edits,
		Person:      true,
		Roles:       append([]access.Role{access.Owner}, access.Staff...),
		Region:      approvalRegion,
	}, during(ReadyForApproval), approve)
	action.Subscribe(Module, followProposal)
}

type prepareInput struct {
	Summary string `json:"summary" minLength:"1" maxLength:"1000" doc:"What is decided and why, for the approver. Leave figures to the server."`
}

type prepareResult struct {
	Step
	approval.Ticket
	SignOffs []SignOffView `json:"sign_offs,omitempty" doc:"Who else must sign before it can be approved."`
}

func prepare(c *action.Call, d *record, in prepareInput) (prepareResult, error) {
	option := d.Body.selected()
	effects, err := changesOf(c, d.Body)
	if err != nil {
		return prepareResult{}, err
	}
	ticket, err := changeProposals.Propose(c, approval.Draft[choice]{
		Subject:   d.Ref,
		Operation: choice{option.ID, option.Revision, in.Summary, store.ContentHash(d.Body.scope())},
		Title:     d.ID + ": " + option.Title,
		Reason:    in.Summary,
		Changes:   effects,
	})
	if err != nil {
		return prepareResult{}, err
	}
	d.Body.Proposal, d.Body.Setback = ticket.Proposal, ""
	d.Save()
	signOffs, err := d.Body.signOffsFor(c)
	return prepareResult{stepOf(d), ticket, signOffs}, err
}

type approveInput struct {
	Digest string `json:"digest" maxLength:"64"`
	Reason string `json:"reason,omitempty" maxLength:"1000"`
}

func approve(c *action.Call, d *record, in approveInput) (Step, error) {
	proposal, err := approval.Proposals.Get(c, d.Body.Proposal)
	if err != nil {
		return Step{}, err
	}
	err = approval.Approve(c, proposal, in.Digest, in.Reason)
	return stepOf(d), err
}

// followProposal moves a decision with its proposal, from whichever page that
// is approved, rejected or lapsed.
func followProposal(c *action.Call, moved approval.Moved) error {
	p := moved.Proposal.Body
	if p.Kind != changeKind || p.Status == approval.Pending || p.Status == approval.Applied {
		return nil
	}
	d, err := decisions.Get(c, p.Subject.ID)
	if err != nil || d.Body.Proposal != moved.Proposal.ID {
		return err
	}
	wasApproved := !d.Body.Approved.IsZero()
	d.Save()
	if p.Status == approval.Approved {
		as, err := authorityOver(c, d)
		if err != nil {
			return err
		}
		d.Body.Approved, d.Body.ApprovedFor = c.Now, as.Lender()
	} else {
		d.Body.Proposal, d.Body.Approved, d.Body.Setback = "", time.Time{}, setbackFrom(moved.Proposal, wasApproved)
	}
	if wasApproved || p.Status == approval.Approved {
		// An approved route is an obstacle to every other decision.
		return reassessAll(c, d.ID)
	}
	return nil
}

func setbackFrom(p *item.Item[approval.Proposal], wasApproved bool) string {
	switch {
	case p.Body.Status == approval.Rejected:
		return p.Body.Word.By.Name + " sent it back. " + p.Body.Word.Reason
	case p.Body.Status == approval.Withdrawn:
		return "It was withdrawn. " + p.Body.Ended
	case wasApproved:
		return "The approval lapsed. " + p.Body.Ended
	default:
		return "The prepared decision lapsed. " + p.Body.Ended
	}
}
