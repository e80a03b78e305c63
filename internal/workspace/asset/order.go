package asset

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/approval"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/phrase"
)

// An Order is a work order. It exists only once its work has been approved: by a
// proposal, or by the person who planned the maintenance.
type Order struct {
	Title       string    `json:"title"`
	Kind        string    `json:"kind" enum:"corrective,emergency,preventive,part"`
	Status      string    `json:"status" enum:"approved,waiting,in_progress,complete,closed,cancelled"`
	Asset       string    `json:"asset"`
	Component   string    `json:"component,omitempty"`
	Case        string    `json:"case,omitempty"`
	Maintenance string    `json:"maintenance,omitempty"`
	Proposal    string    `json:"proposal,omitempty"`
	Assignee    string    `json:"assignee,omitempty"`
	Priority    string    `json:"priority"`
	Due         time.Time `json:"due"`
	Problem     string    `json:"problem,omitempty"`
	Steps       []string  `json:"steps,omitempty"`
	Findings    []string  `json:"findings,omitempty"` // the observations that the approver saw
	Part        string    `json:"part,omitempty"`
	Quantity    int       `json:"quantity,omitempty"`

	Approval *approval.Word `json:"approval,omitempty"`
	Report   Report         `json:"report,omitzero"`
	Begun    bool           `json:"begun,omitempty"`
	Events   []Event        `json:"events"`
}

// A Report is the technician's word on finished work.
type Report struct {
	Cause         string  `json:"cause,omitempty" maxLength:"1000"`
	Remedy        string  `json:"remedy,omitempty" maxLength:"1000"`
	Parts         string  `json:"parts,omitempty" maxLength:"1000"`
	Hours         float64 `json:"hours,omitempty" minimum:"0" maximum:"100000"`
	DowntimeHours float64 `json:"downtime_hours,omitempty" minimum:"0" maximum:"100000"`
}

// The states of a work order, besides closed.
const (
	approved   = "approved"
	waiting    = "waiting"
	inProgress = "in_progress"
	complete   = "complete"
	cancelled  = "cancelled"
)

var outstandingStates = []string{approved, waiting, inProgress}

func (o Order) outstanding() bool { return slices.Contains(outstandingStates, o.Status) }

// moves returns the states that the order can go to.
func (o Order) moves() []string {
	next := map[string][]string{
		approved:   {inProgress, waiting},
		waiting:    {inProgress},
		inProgress: {complete, waiting},
		complete:   {closed, inProgress},
	}[o.Status]
	if o.outstanding() && !o.Begun {
		next = append(next, cancelled)
	}
	return next
}

// Header files the order under its asset.
func (o Order) Header() item.Header {
	return item.Header{Title: o.Title, Status: o.Status, Parent: o.Asset}
}

// Orders are the work orders.
var Orders = item.Kind[Order]{Name: "work_order", Prefix: "WO"}

type orderItem = item.Item[Order]

func init() {
	whileLive := func(_ *action.Call, o *orderItem) string {
		if len(o.Body.moves()) == 0 {
			return "The work order is " + o.Body.Status + ", and is history."
		}
		return ""
	}
	action.On(Module, Orders, action.Spec{
		Name:        "get_work_order",
		Description: "Read a work order: its steps, assignee, history and the technician's report.",
		Region:      regionWork,
	}, nil, getOrder)
	action.On(Module, Orders, action.Spec{
		Name:        "move_work_order",
		Description: "Start, hold, complete, close or cancel a work order.",
		Effect:      action.Edits,
		Person:      true,
		Region:      regionWork,
	}, whileLive, moveOrder)
	action.On(Module, Orders, action.Spec{
		Name:        "assign_work_order",
		Description: "Give a work order to someone else.",
		Effect:      action.Edits,
		Person:      true,
		Region:      regionWork,
	}, whileLive, assignOrder)
}

func ordersOf(c *action.Call, k *caseItem) ([]*orderItem, error) {
	all, err := Orders.List(c, item.Query{Parent: k.Body.Asset})
	return slices.DeleteFunc(all, func(o *orderItem) bool { return o.Body.Case != k.ID }), err
}

func openOrder(c *action.Call, k *caseItem, p *item.Item[approval.Proposal], op operation) (approval.Outcome, error) {
	a, err := Assets.Get(c, k.Body.Asset)
	if err != nil {
		return approval.Outcome{}, err
	}
	order := Order{
		Title: op.orderTitle(k), Kind: "corrective", Status: approved,
		Asset: a.ID, Component: a.Body.componentName(op.Component), Case: k.ID, Proposal: p.ID, Approval: p.Body.Word,
		Assignee: op.Assignee, Priority: k.Body.Priority, Due: k.Body.Due, Part: op.Part, Quantity: op.Quantity,
		Problem: phrase.Join("\n", cmp.Or(k.Body.Description, k.Body.Title), p.Body.Reason),
		Events:  []Event{eventOf(c, "Opened it under %s.", p.ID)},
	}
	switch {
	case op.Action == orderPart:
		order.Kind = "part"
	case k.Body.Priority == "critical":
		order.Kind = "emergency"
	}
	if op.Action == dispatch && k.Body.Plan != nil {
		order.Steps = k.Body.Plan.Steps
	}
	for _, o := range k.Body.Observations {
		order.Findings = append(order.Findings, fmt.Sprintf("%s (%s)", phrase.Join(": ", a.Body.componentName(o.Component), o.Text), o.By))
	}
	made, err := Orders.Create(c, order)
	if err != nil {
		return approval.Outcome{}, err
	}
	return approval.Outcome{
		Summary: fmt.Sprintf("Opened work order %s for %s.", made.ID, op.Assignee),
		Made:    []item.Ref{made.Ref},
	}, nil
}

type orderView struct {
	ID string `json:"id"`
	Order
	Equipment Mention  `json:"equipment"`
	Warranty  string   `json:"warranty"`
	Moves     []string `json:"moves" doc:"The states to which a person can move it."`
}

func getOrder(c *action.Call, o *orderItem, _ action.None) (orderView, error) {
	a, err := Assets.Get(c, o.Body.Asset)
	if err != nil {
		return orderView{}, err
	}
	return orderView{
		ID:        o.ID,
		Order:     o.Body,
		Equipment: mentionOf(a),
		Warranty:  a.Body.warrantyOn(today(c)),
		Moves:     o.Body.moves(),
	}, nil
}

type moveInput struct {
	To     string `json:"to" enum:"waiting,in_progress,complete,closed,cancelled"`
	Note   string `json:"note,omitempty" maxLength:"500" doc:"Needed to hold or cancel it."`
	Report Report `json:"report,omitempty" doc:"To complete it, with at least the remedy."`
}

type orderSaved struct {
	Status string `json:"status"`
}

func moveOrder(c *action.Call, o *orderItem, in moveInput) (_ orderSaved, err error) {
	body := &o.Body
	switch {
	case in.To == cancelled && body.Begun:
		return orderSaved{}, refusal.New(refusal.RuleBroken, "%s cannot be cancelled, as work has begun.", o.ID).
			Then("Complete it, saying what was done.")
	case !slices.Contains(body.moves(), in.To):
		return orderSaved{}, refusal.New(refusal.WrongPhase, "%s is %s, and cannot go to %s.", o.ID, phrase.Code(body.Status), phrase.Code(in.To)).
			Then("It can go to: %s.", strings.Join(body.moves(), ", "))
	case in.To == complete:
		body.Report = in.Report
		body.Report.Remedy, err = filled("report.remedy", in.Report.Remedy)
	case in.To == waiting, in.To == cancelled:
		_, err = filled("note", in.Note)
	}
	if err != nil {
		return orderSaved{}, err
	}
	did := map[string]string{
		waiting: "Put it on hold.", inProgress: "Started the work.", complete: "Reported the work complete.",
		closed: "Checked the work and closed it.", cancelled: "Cancelled it.",
	}[in.To]
	body.Status, body.Begun = in.To, body.Begun || in.To == inProgress
	body.Events = append(body.Events, eventOf(c, "%s", phrase.Join(" ", did, strings.TrimSpace(in.Note))))
	o.Save()
	return orderSaved{body.Status}, nil
}

type assignInput struct {
	Assignee string `json:"assignee" maxLength:"120"`
}

func assignOrder(c *action.Call, o *orderItem, in assignInput) (_ orderSaved, err error) {
	if o.Body.Assignee, err = filled("assignee", in.Assignee); err != nil {
		return orderSaved{}, err
	}
	o.Body.Events = append(o.Body.Events, eventOf(c, "Assigned it to %s.", o.Body.Assignee))
	o.Save()
	return orderSaved{o.Body.Status}, nil
}
