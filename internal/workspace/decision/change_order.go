package decision

import (
	"cmp"
	"fmt"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/approval"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/engine/geom"
	"github.com/holdpoint/holdpoint/internal/site/changes"
	"github.com/holdpoint/holdpoint/internal/site/models"
	"github.com/holdpoint/holdpoint/internal/site/schedules"
)

var changeOrders = item.Kind[ChangeOrder]{Name: "change_order", Prefix: "ORD"}

// The statuses of an order. Those of its papers are on the paper trail.
const (
	orderDrafted = "draft"
	orderVoid    = "void"
)

// A ChangeOrder is an approved decision on paper. It holds the decision as it
// was approved, so that nothing done later changes what it says. Its id is
// Holdpoint's own: each of its papers is numbered when it is issued.
type ChangeOrder struct {
	Decision string        `json:"decision"`
	Approved Decision      `json:"approved"`
	Reason   string        `json:"reason"`
	Scope    string        `json:"scope"`
	Approval approval.Word `json:"approval"`
	Digest   string        `json:"digest"`
	Receipt  string        `json:"receipt"`
	Status   string        `json:"status"`
	Voided   string        `json:"voided,omitempty"` // why
}

// Header files a change order under its decision, for the same audience.
func (o ChangeOrder) Header() item.Header {
	header := o.Approved.Header()
	header.Parent, header.Status = o.Decision, o.Status
	return header
}

func init() {
	action.On(Module, decisions, action.Spec{
		Name: "draft_change_order",
		Description: "Draft the approved decision's change orders, to the owner and to each subcontractor, and put its work into the forecast. " +
			"Price and time are the approved ones; you may word the reason and scope. A person numbers and signs each by issuing it.",
		Effect: action.Edits,
		Region: approvalRegion,
	}, during(Approved), draftChangeOrder)
}

type draftInput struct {
	Reason string `json:"reason,omitempty" maxLength:"1000" doc:"Why the change is needed; the approved summary if left out."`
	Scope  string `json:"scope,omitempty" maxLength:"2000" doc:"The work, in words; the option's if left out."`
}

// A ChangeOrderView is a change order as the caller may see it.
type ChangeOrderView struct {
	ID      string        `json:"id"`
	Number  string        `json:"number,omitempty" doc:"Given when it is issued."`
	Status  string        `json:"status" doc:"draft, issued, executed or void, or the owner's answer."`
	Paper   string        `json:"paper,omitempty" doc:"Its id on the paper trail, where it is issued and signed."`
	Drafted time.Time     `json:"drafted"`
	By      access.Author `json:"by"`
	Reason  string        `json:"reason"`
	Scope   string        `json:"scope"`
	Figures
	Receipt string `json:"receipt"`
	PDF     string `json:"pdf" doc:"The address of the printable document."`
}

func changeOrderViewOf(c *action.Call, order *item.Item[ChangeOrder]) (ChangeOrderView, error) {
	o := order.Body
	view := ChangeOrderView{
		ID:      order.ID,
		Status:  o.Status,
		Drafted: order.Created,
		By:      order.Author,
		Reason:  o.Reason,
		Scope:   o.Scope,
		Figures: figuresOf(c, o.Approved.Impact.Consequences),
		Receipt: o.Receipt,
	}
	sent, err := paperFor(c, order)
	if err != nil {
		return view, err
	}
	if sent != nil && sent.Body.Header().Audience.Admits(c.Actor) {
		view.Status, view.Paper = sent.Body.Status, sent.ID
		if sent.Body.Issue != nil {
			view.Number = sent.Body.Label()
		}
	}
	view.PDF, err = c.DownloadURL(printAction, map[string]any{decisions.Name: o.Decision, changeOrders.Name: order.ID})
	return view, err
}

type draftResult struct {
	Step
	ChangeOrder ChangeOrderView `json:"change_order"`
	ToDo        []string        `json:"to_do,omitempty"`
}

func draftChangeOrder(c *action.Call, d *record, in draftInput) (draftResult, error) {
	receipt, err := approval.ApplyApproved(c, d.Body.Proposal, changeKind)
	if err != nil {
		return draftResult{}, err
	}
	order, err := changeOrders.Get(c, d.Body.ChangeOrder)
	if err != nil {
		return draftResult{}, err
	}
	o := &order.Body
	o.Reason, o.Scope, o.Receipt = cmp.Or(in.Reason, o.Reason), cmp.Or(in.Scope, o.Scope), receipt.ID
	if err := draftPapers(c, order); err != nil {
		return draftResult{}, err
	}
	if err := noteSigning(c, d.ID); err != nil {
		return draftResult{}, err
	}
	view, err := changeOrderViewOf(c, order)
	if err != nil {
		return draftResult{}, err
	}
	var review Review
	err = review.addPapers(c, d)
	return draftResult{Step: stepOf(d), ChangeOrder: view, ToDo: review.ToDo}, err
}

// orderChange spends the approval: the change order is made, the forecast takes
// the work, and the models' authors are told.
func orderChange(c *action.Call, p *item.Item[approval.Proposal], chosen choice) (approval.Outcome, error) {
	d, err := decisions.Get(c, p.Body.Subject.ID)
	if err != nil {
		return approval.Outcome{}, err
	}
	option := d.Body.selected()
	if d.Body.OrderedOn, err = backdropNow(c, d.Body.Issue); err != nil {
		return approval.Outcome{}, err
	}
	order, err := changeOrders.Create(c, ChangeOrder{
		Decision: d.ID,
		Approved: d.Body,
		Reason:   chosen.Summary,
		Scope:    scopeOf(d.Body, *option),
		Approval: *p.Body.Word,
		Digest:   p.Body.Digest,
		Status:   orderDrafted,
	})
	if err != nil {
		return approval.Outcome{}, err
	}
	// Set first: a settled decision is not reassessed against its own fragnet.
	d.Body.ChangeOrder = order.ID
	d.Save()
	outcome := approval.Outcome{Summary: "The change order was drafted for " + option.label() + ".", Made: []item.Ref{order.Ref}}
	if time := d.Body.Impact.Time; time != nil {
		outcome.Previous = map[string]any{"finish": time.Finish.Before}
		if err := addToForecast(c, d, order.ID); err != nil {
			return outcome, err
		}
	}
	return outcome, tellModellers(c, d)
}

func scopeOf(d Decision, option Option) string {
	scope := option.Title + "."
	if d.Element.Name != "" {
		scope = d.Element.Name + ": " + scope
	}
	if report := option.Assessment.Report; report != nil && len(report.Pieces) > 0 {
		q := report.Quantities
		scope += fmt.Sprintf(" Take out %g m of %s, and install %g m with %d fittings.", q.Demolition, report.Service, q.Length, q.Bends+q.Transitions)
	}
	if option.Description != "" {
		scope += " " + option.Description
	}
	return scope
}

// tellModellers records the outcome as a BCF topic, for a decision on a model.
func tellModellers(c *action.Call, d *record) error {
	body, option := d.Body, d.Body.selected()
	if body.Origin.ID == "" && (body.Element.GUID == "" || body.Sketch != nil) {
		return nil
	}
	outcome := models.Outcome{
		Decision: d.ID,
		Title:    body.Title,
		Text:     fmt.Sprintf("Decided in %s. %s", d.ID, scopeOf(body, *option)),
		Elements: body.elementGUIDs(),
		Route:    make([]geom.Vec, len(option.Route)),
	}
	for i, point := range option.Route {
		outcome.Route[i] = point.Vec()
	}
	switch body.Origin.Kind {
	case models.Clashes.Name:
		outcome.Clash = body.Origin.ID
	case models.Topics.Name:
		outcome.Topic = body.Origin.ID
	}
	topic, err := models.RecordOutcome(c, outcome)
	if err != nil {
		return err
	}
	topic.Save()
	d.Body.Topic = topic.ID
	return nil
}

func voidChangeOrder(c *action.Call, id, reason string) error {
	order, err := changeOrders.Get(c, id)
	if err != nil {
		return err
	}
	if err := action.Emit(c, changes.Reopened{Decision: order.Body.Decision, Order: id, Reason: reason}); err != nil {
		return err
	}
	order.Body.Status, order.Body.Voided = orderVoid, reason
	order.Save()
	return schedules.Withdraw(c, decisions.Ref(order.Body.Decision), reason)
}
