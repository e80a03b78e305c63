package decision

import (
	"time"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/approval"
	"github.com/holdpoint/holdpoint/internal/core/ask"
)

func init() {
	action.On(Module, decisions, action.Spec{
		Name:        "reopen_decision",
		Description: "Send a decision back to its options, with a reason. Its approval ends; its change orders are voided and its work leaves the forecast.",
		Effect:      action.Replaces,
		Person:      true,
		Roles:       []access.Role{access.Manager},
		Region:      approvalRegion,
	}, during(ReadyForApproval, Approved, ChangeOrderDrafted, Closed), reopen)
	action.On(Module, decisions, action.Spec{
		Name:        "close_decision",
		Description: "Close a decision that needs no change, with a reason. The packages that it held are freed.",
		Effect:      action.Edits,
		Person:      true,
		Roles:       []access.Role{access.Manager},
		Region:      approvalRegion,
	}, during(inWork...), closeDecision)
}

type reasonInput struct {
	Reason string `json:"reason" minLength:"1" maxLength:"1000"`
}

func reopen(c *action.Call, d *record, in reasonInput) (Step, error) {
	if err := endProposal(c, d, in.Reason); err != nil {
		return Step{}, err
	}
	order := d.Body.ChangeOrder
	body := &d.Body
	body.Proposal, body.Approved, body.ChangeOrder, body.Built, body.Closed = "", time.Time{}, "", nil, false
	body.OrderedOn, body.Signing = nil, ""
	body.unselect(c.Actor.Name + " reopened it. " + in.Reason)
	d.Save()
	if order != "" {
		if err := voidChangeOrder(c, order, in.Reason); err != nil {
			return Step{}, err
		}
	}
	err := reassessAll(c.Unscoped(), "")
	return stepOf(d), err
}

func endProposal(c *action.Call, d *record, reason string) error {
	if d.Body.Proposal == "" {
		return nil
	}
	proposal, err := approval.Proposals.Get(c, d.Body.Proposal)
	if err != nil {
		return err
	}
	if proposal.Author.Agent {
		if err := ask.Tell(c, proposal.Author.User, "Reopened "+d.ID, reason); err != nil {
			return err
		}
	}
	return approval.Withdraw(c, proposal, reason)
}

func closeDecision(c *action.Call, d *record, in reasonInput) (Step, error) {
	d.Body.unselect(c.Actor.Name + " closed it. " + in.Reason)
	d.Body.Closed = true
	d.Save()
	return stepOf(d), nil
}
