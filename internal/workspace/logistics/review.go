package logistics

import (
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/approval"
	"github.com/holdpoint/holdpoint/internal/core/item"
)

// A Review is where a shift stands with the person who confirms its orders.
type Review struct {
	Phase Phase `json:"phase" enum:"setup,planning,awaiting_review,applied,disrupted,closed"`
	// Pending is the proposal that waits, and PendingOrder what it would run.
	Pending      string       `json:"pending,omitempty"`
	PendingOrder []string     `json:"pending_order,omitempty"`
	Lapsed       string       `json:"lapsed,omitempty" doc:"The latest proposal, if it lapsed."`
	Rejection    *Rejection   `json:"rejection,omitempty" doc:"The latest rejection since an order was confirmed."`
	Receipt      *PlanReceipt `json:"receipt,omitempty" doc:"The receipt that can be undone."`
}

// A Rejection is a person's no to an order.
type Rejection struct {
	Proposal string `json:"proposal"`
	Order    string `json:"order"`
	By       string `json:"by"`
	Reason   string `json:"reason,omitempty"`
}

// A PlanReceipt says how the present order came to stand.
type PlanReceipt struct {
	ID       string `json:"id"`
	Proposal string `json:"proposal"`
	Replaced string `json:"replaced" doc:"The order that an undo brings back."`
	Reason   string `json:"reason"`
	By       string `json:"confirmed_by"`
}

func reviewOf(c *action.Call, s *shiftItem) (Review, error) {
	review := Review{Phase: s.Body.Phase}
	if s.Body.Confirmed != "" {
		p, op, err := confirmedOrder(c, s)
		if err != nil {
			return review, err
		}
		review.Receipt = &PlanReceipt{
			ID:       p.Body.Receipt,
			Proposal: p.ID,
			Replaced: brief(op.From, ", "),
			Reason:   p.Body.Reason,
			By:       p.Body.Word.By.Name,
		}
	}
	recent, err := approval.Proposals.List(c, item.Query{Parent: s.ID, NewestFirst: true, Limit: 10})
	if err != nil {
		return review, err
	}
	for i, p := range recent {
		op, err := reorders.Operation(p.Body)
		if err != nil {
			return review, err
		}
		switch status := p.Body.Status; {
		case status == approval.Pending:
			review.Phase, review.Pending, review.PendingOrder = AwaitingReview, p.ID, op.To
		case status == approval.Lapsed && i == 0 && op.Version == s.Version-1:
			review.Lapsed = p.ID
		case status == approval.Rejected:
			review.Rejection = &Rejection{p.ID, brief(op.To, ", "), p.Body.Word.By.Name, p.Body.Word.Reason}
			return review, nil
		case status == approval.Applied:
			return review, nil
		}
	}
	return review, nil
}
