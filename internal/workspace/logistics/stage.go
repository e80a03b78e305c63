package logistics

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/approval"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/sequence"
)

func init() {
	action.On(Module, Shifts, action.Spec{
		Name: "stage_schedule",
		Description: "Propose an order for the dispatcher to confirm. A person must have started the shift on the page. " +
			"That very order must have been compared, by compare_plans or optimize_schedule, since the shift last changed; starting it is no change. " +
			"Nothing changes until a person confirms it, and one proposal waits at a time.",
		Effect: action.Edits,
		Region: regionReview,
	}, whileSlotIsFree, stage)
	action.On(Module, Shifts, action.Spec{
		Name: "undo_schedule",
		Description: "Propose going back to exactly the order that a receipt replaced. inspect_board gives the receipt's id. " +
			"Nothing changes until a person confirms it, and an undo cannot be undone.",
		Effect: action.Edits,
		Region: regionReview,
	}, whileUndoable, undo)
}

// A reorder is the operation of a proposal: both orders, and what was known of them.
type reorder struct {
	From    []string `json:"from"`
	To      []string `json:"to"`
	Version int      `json:"version"`
	Before  Runs     `json:"before"`
	After   Runs     `json:"after"`
}

var reorders = approval.Define(Module, approval.Kind[reorder]{
	Name:            "running_order",
	Approvers:       access.Staff,
	ApplyOnApproval: true,
	Evidence:        evidence,
	Apply:           applyOrder,
})

// evidence is the shift's version: every change to it bears on its order.
func evidence(c *action.Call, subject item.Ref, _ reorder) ([]approval.Fact, error) {
	s, err := Shifts.Get(c, subject.ID)
	if err != nil {
		return nil, err
	}
	facts := []approval.Fact{{Name: "The board's version", Value: strconv.Itoa(s.Version)}}
	if log := s.Body.Log; len(log) > 0 {
		facts = append(facts, approval.Fact{Name: "The latest record", Value: log[len(log)-1].Text})
	}
	return facts, nil
}

func applyOrder(c *action.Call, p *item.Item[approval.Proposal], op reorder) (approval.Outcome, error) {
	s, err := Shifts.Get(c, p.Body.Subject.ID)
	if err != nil {
		return approval.Outcome{}, err
	}
	s.Body.Order, s.Body.Confirmed = op.To, p.ID
	if p.Body.Undoes != "" {
		s.Body.Confirmed = ""
	}
	if s.Body.Phase == Planning {
		s.Body.Phase = Applied
	}
	summary := fmt.Sprintf("%s now runs %s.", s.ID, brief(op.To, ", "))
	return approval.Outcome{Summary: summary, Previous: op.From}, save(c, s)
}

func whileSlotIsFree(c *action.Call, s *shiftItem) string {
	if reason := whileRunning(c, s); reason != "" {
		return reason
	}
	// If this read fails, so does the same one in propose.
	if waiting, _ := pending(c, s); waiting != nil {
		return waiting.ID + " waits for review; a person must confirm or reject it first."
	}
	return ""
}

func whileUndoable(c *action.Call, s *shiftItem) string {
	reason := whileSlotIsFree(c, s)
	if reason == "" && s.Body.Confirmed == "" {
		return "No confirmed order stands to be undone."
	}
	return reason
}

type stageInput struct {
	Order      []string `json:"order,omitempty" alias:"candidate,schedule,jobs" maxItems:"1000" doc:"Every delivery's id, once, first to last."`
	Comparison string   `json:"comparison,omitempty" maxLength:"40" doc:"In place of order: the id that compare_plans or optimize_schedule gave."`
	Reason     string   `json:"reason" minLength:"3" maxLength:"280" doc:"Why this order, for the dispatcher. It stays on the receipt."`
}

type staged struct {
	approval.Ticket
	Next string `json:"next"`
}

func stage(c *action.Call, s *shiftItem, in stageInput) (staged, error) {
	order, err := in.order(c, s)
	if err != nil {
		return staged{}, err
	}
	reason := strings.TrimSpace(in.Reason)
	switch {
	case utf8.RuneCountInString(reason) < 3:
		return staged{}, refusal.New(refusal.InvalidInput, "reason: say in 3 to 280 characters why this order is wanted.")
	case slices.Equal(order, s.Body.Order):
		return staged{}, refusal.New(refusal.InvalidInput, "That is already the order of %s.", s.ID).
			Then("There is nothing to stage.")
	}
	comparison, err := findComparison(c, s, order)
	if err != nil {
		return staged{}, err
	}
	if comparison == nil {
		fix := refusal.Fix{
			Label:     "Compare this order",
			Action:    "compare_plans",
			Arguments: map[string]any{Shifts.Name: s.ID, "order": order},
		}
		return staged{}, refusal.New(refusal.PreconditionFailed, "That order has not been compared at version %d of %s.", s.Version, s.ID).
			Then("Call compare_plans with this very order, read its figures, then stage it.").WithFixes(fix)
	}
	title := "New running order for "
	if s.Body.Phase == Disrupted {
		title = "Recovery order for "
	}
	return propose(c, s, order, approval.Draft[reorder]{Title: title + s.ID, Reason: reason})
}

func (in stageInput) order(c *action.Call, s *shiftItem) ([]string, error) {
	if in.Comparison == "" && len(in.Order) == 0 {
		return nil, refusal.New(refusal.InvalidInput, "Give order or comparison.").
			Then("compare_plans and optimize_schedule give a comparison's id.")
	}
	if in.Comparison == "" {
		return readOrder(c, s.Body, in.Order)
	}
	comparison, err := Comparisons.Get(c, in.Comparison)
	if err != nil {
		return nil, err
	}
	if comparison.Body.Shift != s.ID {
		return nil, refusal.New(refusal.InvalidInput, "%s is a comparison for %s, not %s.", comparison.ID, comparison.Body.Shift, s.ID)
	}
	if len(in.Order) > 0 && !slices.EqualFunc(in.Order, comparison.Body.Order, strings.EqualFold) {
		return nil, refusal.New(refusal.InvalidInput, "%s holds a different order from the one given.", comparison.ID).
			Then("Send only the one that you mean.")
	}
	return comparison.Body.Order, checkOrder(c, s.Body, comparison.Body.Order)
}

type undoInput struct {
	Receipt string `json:"receipt" maxLength:"40" doc:"The id of the receipt that inspect_board gives."`
	Reason  string `json:"reason,omitempty" maxLength:"280"`
}

func undo(c *action.Call, s *shiftItem, in undoInput) (staged, error) {
	confirmed, op, err := confirmedOrder(c, s)
	if err != nil {
		return staged{}, err
	}
	receipt := confirmed.Body.Receipt
	if !strings.EqualFold(strings.TrimSpace(in.Receipt), receipt) {
		return staged{}, refusal.New(refusal.PreconditionFailed, "%.40q is not the receipt of the order that stands; %s is.", in.Receipt, receipt).
			Then("Only the latest order can be undone. To reach an older one, compare and stage it.")
	}
	if err := s.Body.day().CheckOrder(op.From, s.Body.Order); err != nil {
		return staged{}, refusal.New(refusal.PreconditionFailed, "%s can no longer be undone exactly: %v.", receipt, err).
			Then("Compare and stage a new order instead.")
	}
	title := fmt.Sprintf("Undo %s on %s", receipt, s.ID)
	return propose(c, s, op.From, approval.Draft[reorder]{Title: title, Reason: in.Reason, Undoes: receipt})
}

func confirmedOrder(c *action.Call, s *shiftItem) (*item.Item[approval.Proposal], reorder, error) {
	confirmed, err := approval.Proposals.Get(c, s.Body.Confirmed)
	if err != nil {
		return nil, reorder{}, err
	}
	op, err := reorders.Operation(confirmed.Body)
	return confirmed, op, err
}

// propose shows the approver the figures under the shift's own disruptions,
// whichever ones the proposer chose to compare against.
func propose(c *action.Call, s *shiftItem, order []string, draft approval.Draft[reorder]) (staged, error) {
	day, against := s.Body.day(), s.Body.against(nil)
	op := reorder{
		From: s.Body.Order, To: order, Version: s.Version,
		Before: runsOf(day.Board, day.Outlook(s.Body.Order, against)),
		After:  runsOf(day.Board, day.Outlook(order, against)),
	}
	draft.Subject, draft.Operation, draft.Changes = s.Ref, op, op.changes()
	ticket, err := reorders.Propose(c, draft)
	if err != nil {
		return staged{}, err
	}
	next := fmt.Sprintf("A person must confirm or reject %s on the shift's page. Confirming applies it; there is nothing more to call.", ticket.Proposal)
	return staged{ticket, next}, focus(c, s, "queue", selection{"comparison": ""})
}

func (op reorder) changes() []approval.Change {
	// A long order is named from its first change; the board shows all of it.
	first, what := 0, "Order"
	if len(op.To) > mostNamed {
		for first < len(op.To)-1 && op.From[first] == op.To[first] {
			first++
		}
		what = fmt.Sprintf("Order from place %d", first+1)
	}
	changes := []approval.Change{
		{What: what, From: brief(op.From[first:], ", "), To: brief(op.To[first:], ", ")},
		{What: "Places changed", To: fmt.Sprintf("%d of %d", sequence.Moved(op.From, op.To), len(op.To))},
		figuresChange("Normal shift", op.Before.Normal, op.After.Normal),
	}
	if op.After.Disrupted.Disruption != "" {
		changes = append(changes, figuresChange("When disrupted", op.Before.Disrupted, op.After.Disrupted))
	}
	return changes
}

func figuresChange(what string, before, after Figures) approval.Change {
	if before.String() == after.String() {
		return approval.Change{What: what, To: "still " + after.String()}
	}
	return approval.Change{What: what, From: before.String(), To: after.String()}
}

func (f Figures) String() string {
	late := "none late"
	if f.Late > 0 {
		late = fmt.Sprintf("%d late", f.Late)
	}
	return fmt.Sprintf("score %d, %s, ends at %s", f.Score, late, f.Finish)
}
