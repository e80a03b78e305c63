package asset

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/approval"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/phrase"
	"github.com/holdpoint/holdpoint/internal/engine/upkeep"
	"github.com/holdpoint/holdpoint/internal/site/mail"
)

// The sensitive actions.
const (
	dispatch   = "dispatch_technician"
	orderPart  = "order_part"
	isolate    = "isolate_equipment"
	sendUpdate = "send_customer_update"
)

// An operation is a sensitive action, with all that it needs filled in.
type operation struct {
	Action    string `json:"action"`
	Detail    string `json:"detail,omitempty"`
	Component string `json:"component,omitempty"`
	Assignee  string `json:"assignee,omitempty"`
	Part      string `json:"part,omitempty"`
	Quantity  int    `json:"quantity,omitempty"`
}

var sensitive = approval.Define(Module, approval.Kind[operation]{
	Name:      "case_action",
	Approvers: []access.Role{access.Operator},
	Lifetime:  24 * time.Hour,
	Watches:   []string{Assets.Name, Sensors.Name, Isolations.Name},
	Evidence:  evidence,
	Apply:     carryOut,
})

func init() {
	action.On(Module, Cases, action.Spec{
		Name: "request_sensitive_action",
		Description: "Propose to dispatch a technician, order a part, isolate equipment or send the drafted customer update. " +
			"Nothing happens until a person approves and apply_approved_action is called. An edit to the case, new evidence or 24 hours lapse the proposal.",
		Effect: action.Edits,
		Region: regionActions,
	}, whileOpen, request)
	action.Define(Module, action.Spec{
		Name: "apply_approved_action",
		Description: "Carry out a proposal that a person has approved, once: open the work order, record the isolation, or queue the mail. " +
			"Report what the reply says. Holdpoint never operates equipment.",
		Effect: action.Adds,
		Pages:  onCase,
		Region: regionActions,
	}, applyApproved)
}

type requestInput struct {
	Action    string `json:"action" enum:"dispatch_technician,order_part,isolate_equipment,send_customer_update" synonyms:"dispatch=dispatch_technician,dispatch a technician=dispatch_technician,order=order_part,order a part=order_part,isolate=isolate_equipment,lock out=isolate_equipment,send=send_customer_update,send update=send_customer_update,send the update=send_customer_update"`
	Reason    string `json:"reason" maxLength:"500" doc:"Why, for the person who decides."`
	Detail    string `json:"detail,omitempty" maxLength:"180" doc:"What exactly is to be done. It titles the work order."`
	Component string `json:"component,omitempty" maxLength:"400" doc:"The component concerned; the whole asset if left out."`
	Assignee  string `json:"assignee,omitempty" alias:"technician" maxLength:"120" doc:"Who does it, a person or a firm. If left out, whoever services the asset or has the case."`
	Part      string `json:"part,omitempty" maxLength:"180" doc:"For order_part. The component's own part if left out."`
	Quantity  int    `json:"quantity,omitempty" minimum:"1" maximum:"10000" doc:"For order_part; 1 if left out."`
}

type requested struct {
	approval.Ticket
	Changes []approval.Change `json:"changes"`
	Next    string            `json:"next"`
}

func request(c *action.Call, k *caseItem, in requestInput) (requested, error) {
	reason, reasonErr := filled("reason", in.Reason)
	a, err := Assets.Get(c, k.Body.Asset)
	if err := cmp.Or(reasonErr, err); err != nil {
		return requested{}, err
	}
	op, err := in.operation(c, k, a.Body)
	if err != nil {
		return requested{}, err
	}
	draft := approval.Draft[operation]{Subject: k.Ref, Operation: op, Reason: reason}
	draft.Title, draft.Changes = op.describe(k, a.Body)
	ticket, err := sensitive.Propose(c, draft)
	next := fmt.Sprintf("The operator or the manager must approve %s on the case's page. Then call apply_approved_action.", ticket.Proposal)
	if ticket.Status == approval.Approved {
		next = ticket.Proposal + " has been approved. Call apply_approved_action."
	}
	return requested{ticket, draft.Changes, next}, err
}

func (in requestInput) operation(c *action.Call, k *caseItem, a Asset) (op operation, err error) {
	if in.Action == sendUpdate {
		return operation{Action: sendUpdate}, nil
	}
	var component upkeep.Component
	if in.Component != "" {
		if component, err = a.component(in.Component); err != nil {
			return op, err
		}
	}
	op = operation{Action: in.Action, Detail: strings.TrimSpace(in.Detail), Component: component.ID}
	usual := cmp.Or(k.Body.Assignee.Name, c.Actor.Name)
	if in.Action == dispatch {
		usual = cmp.Or(a.ServicedBy, usual)
	}
	op.Assignee = cmp.Or(strings.TrimSpace(in.Assignee), usual)
	if in.Action == orderPart {
		op.Part = cmp.Or(strings.TrimSpace(in.Part), phrase.Join(", ", component.Name, component.PartNumber), op.Detail)
		op.Quantity = cmp.Or(in.Quantity, 1)
		if op.Part == "" {
			return op, refusal.New(refusal.InvalidInput, "part: say which part to order.").
				Then("Send part, or the component that it replaces.")
		}
	}
	return op, nil
}

// describe gives the approver a title, and exactly what applying will do.
func (op operation) describe(k *caseItem, a Asset) (string, []approval.Change) {
	target := phrase.Join(", ", a.label(), a.componentName(op.Component))
	switch op.Action {
	case sendUpdate:
		letter := letterOf(k)
		return "Send the update on " + k.ID, []approval.Change{
			{What: "To", To: letter.To}, {What: "Subject", To: letter.Subject}, {What: "Message", To: letter.Text},
		}
	case isolate:
		return "Isolate " + phrase.Join(", ", a.Tag, a.componentName(op.Component)), []approval.Change{
			{What: "Isolation ordered", To: phrase.Join(": ", target, op.Detail)},
			{What: "To be done by", To: op.Assignee},
			{What: "The equipment", To: "Untouched until a person locks it out on site"},
		}
	}
	title := "Dispatch a technician to " + a.Tag
	if op.Action == orderPart {
		title = "Order a part for " + a.Tag
	}
	lines := []approval.Change{{What: "New work order", To: op.orderTitle(k)}, {What: "For", To: target}, {What: "Assigned to", To: op.Assignee}}
	if op.Action == orderPart {
		lines = append(lines, approval.Change{What: "Part", To: fmt.Sprintf("%d × %s", op.Quantity, op.Part)})
	}
	return title, lines
}

func (op operation) orderTitle(k *caseItem) string {
	if op.Action == orderPart {
		return cmp.Or(op.Detail, "Order "+op.Part)
	}
	return cmp.Or(op.Detail, k.Body.Title)
}

// evidence is what an approval rests on. A sensor counts by the side of its
// limits that it is on: were every reading new evidence, no approval could stand.
func evidence(c *action.Call, subject item.Ref, op operation) ([]approval.Fact, error) {
	k, err := Cases.Get(c, subject.ID)
	if err != nil {
		return nil, err
	}
	a, assetErr := Assets.Get(c, k.Body.Asset)
	sensors, sensorsErr := Sensors.List(c, item.Query{Parent: k.Body.Asset})
	if err := cmp.Or(assetErr, sensorsErr, op.possible(c, k)); err != nil {
		return nil, err
	}

	facts := []approval.Fact{
		{Name: "Priority", Value: k.Body.Priority},
		{Name: "Due", Value: onSite(c, k.Body.Due)},
		{Name: "Warranty", Value: a.Body.warrantyOn(today(c))},
	}
	// A fact with an audience is named when it changes, and not quoted at length.
	addLong := func(name, value string) {
		if value != "" {
			facts = append(facts, approval.Fact{Name: name, Value: value, For: &access.Audience{}})
		}
	}
	addLong("The incident", phrase.Join(": ", k.Body.Title, k.Body.Description))
	addLong("The equipment", phrase.Join(", ", a.Body.label(), a.Body.Serial, a.Body.location()))
	for _, sensor := range sensors {
		if standing := sensor.Body.standing(); standing != "" {
			facts = append(facts, approval.Fact{Name: sensor.Body.Name, Value: standing})
		}
	}
	addLong("The work plan", k.Body.Plan.wording())
	for _, observation := range k.Body.Observations {
		addLong("Observation "+observation.ID, observation.Text)
	}
	if op.Action == sendUpdate {
		addLong("The customer's address", k.Body.Customer.Email)
		addLong("The customer update", k.Body.Update.wording())
	}
	return facts, nil
}

// possible refuses an operation that could not be carried out now.
func (op operation) possible(c *action.Call, k *caseItem) error {
	switch {
	case k.Body.Status == closed:
		return refusal.New(refusal.WrongPhase, "%s has been closed.", k.ID)
	case op.Action == sendUpdate && k.Body.Update == nil:
		return refusal.New(refusal.PreconditionFailed, "%s has no customer update to send.", k.ID).
			Then("Draft one with prepare_customer_update.")
	case op.Action == sendUpdate && k.Body.Customer.Email == "":
		return refusal.New(refusal.PreconditionFailed, "%s has no e-mail address for its customer.", k.ID).
			Then("A person can add one under Edit case.")
	case op.Action == isolate:
		return requireNotIsolated(c, k.Body.Asset, op.Component)
	default:
		return nil
	}
}

func carryOut(c *action.Call, p *item.Item[approval.Proposal], op operation) (approval.Outcome, error) {
	k, err := Cases.Get(c, p.Body.Subject.ID)
	if err != nil {
		return approval.Outcome{}, err
	}
	switch op.Action {
	case sendUpdate:
		return post(c, k, p.ID)
	case isolate:
		return orderIsolation(c, k, p, op)
	default:
		return openOrder(c, k, p, op)
	}
}

type applyInput struct {
	Proposal string `json:"proposal" alias:"proposal_id,id" maxLength:"40"`
}

type applied struct {
	Receipt string     `json:"receipt"`
	Summary string     `json:"summary"`
	Made    []item.Ref `json:"made,omitempty"`
	File    string     `json:"file,omitempty" doc:"Where to get the work order's sheet, or the message that was not sent."`
}

func applyApproved(c *action.Call, in applyInput) (applied, error) {
	receipt, err := approval.ApplyApproved(c, in.Proposal, sensitive.Name)
	if err != nil {
		return applied{}, err
	}
	body := receipt.Body
	result := applied{Receipt: receipt.ID, Summary: body.Summary, Made: body.Made}
	switch {
	case len(body.Made) == 0 && !mail.Configured(c):
		result.File, err = c.DownloadURL("download_customer_update", map[string]any{Cases.Name: body.Subject.ID, "proposal": body.Proposal})
	case len(body.Made) > 0 && body.Made[0].Kind == Orders.Name:
		result.File, err = c.DownloadURL("print_work_order", map[string]any{Orders.Name: body.Made[0].ID})
	}
	return result, err
}
