package approval

import (
	"time"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
)

// A View is a proposal as the caller may see it.
type View struct {
	ID         string        `json:"id"`
	Kind       string        `json:"kind"`
	Title      string        `json:"title"`
	Status     string        `json:"status" enum:"pending,approved,applied,rejected,withdrawn,lapsed"`
	Subject    action.Link   `json:"subject"`
	Reason     string        `json:"reason,omitempty"`
	ProposedBy access.Author `json:"proposed_by"`
	ProposedAt time.Time     `json:"proposed_at"`
	Expires    time.Time     `json:"expires,omitzero"`
	Changes    []Change      `json:"changes"`
	Evidence   []Fact        `json:"evidence"`
	Digest     string        `json:"digest"`
	Word       *Word         `json:"word,omitempty" doc:"The approval or rejection."`
	Ended      string        `json:"ended,omitempty" doc:"Why it lapsed or was withdrawn."`
	Receipt    string        `json:"receipt,omitempty"`
	Undoes     string        `json:"undoes,omitempty"`
	MayDecide  bool          `json:"may_decide,omitempty" doc:"Whether the caller may approve or reject it now. An agent never may."`
	Hindrance  string        `json:"hindrance,omitempty" doc:"What keeps a person from approving it yet."`
}

// ViewOf returns a proposal as it stands at this instant.
func ViewOf(c *action.Call, p *item.Item[Proposal]) (View, error) {
	body := p.Body
	view := View{
		ID:         p.ID,
		Kind:       body.Kind,
		Title:      body.Title,
		Status:     body.Status,
		Reason:     body.Reason,
		ProposedBy: p.Author,
		ProposedAt: p.Created,
		Expires:    body.Expires,
		Changes:    ChangesFor(c, body.Changes),
		Evidence:   FactsFor(c, body.Evidence),
		Digest:     body.Digest,
		Word:       body.Word,
		Ended:      body.Ended,
		Receipt:    body.Receipt,
		Undoes:     body.Undoes,
	}
	var err error
	if view.Subject, err = c.Link(body.Subject); err != nil {
		return view, err
	}
	why, err := whyLapsed(c, body)
	if err != nil {
		return view, err
	}
	if why != "" {
		view.Status, view.Ended = Lapsed, why
	}
	if view.Status == Pending {
		view.MayDecide, view.Hindrance, err = mayDecide(c, p)
		view.MayDecide = view.MayDecide && !c.Actor.Agent
	}
	return view, err
}

func mayDecide(c *action.Call, p *item.Item[Proposal]) (may bool, hindrance string, err error) {
	kind, err := rulesOf(c, p.Body)
	if err != nil {
		return false, "", err
	}
	if admitted, err := kind.admits(c); !admitted {
		return false, "", err
	}
	err = kind.mayApprove(c, p)
	if refused, ok := refusal.From(err); ok {
		return true, refused.Message, nil
	}
	return true, "", err
}

// FactsFor returns the facts that the caller may see.
func FactsFor(c *action.Call, facts []Fact) []Fact {
	var shown []Fact
	for _, fact := range facts {
		if fact.For == nil || fact.For.Admits(c.Actor) {
			shown = append(shown, Fact{Name: fact.Name, Value: fact.Value})
		}
	}
	return shown
}

// ChangesFor returns the lines that the caller may see.
func ChangesFor(c *action.Call, changes []Change) []Change {
	var shown []Change
	for _, change := range changes {
		if change.For == nil || change.For.Admits(c.Actor) {
			shown = append(shown, Change{What: change.What, From: change.From, To: change.To})
		}
	}
	return shown
}

// A ReceiptView is a receipt as the caller may see it.
type ReceiptView struct {
	ID        string        `json:"id"`
	Proposal  string        `json:"proposal"`
	Summary   string        `json:"summary"`
	Reason    string        `json:"reason,omitempty"`
	Changes   []Change      `json:"changes"`
	Approval  Word          `json:"approval"`
	AppliedBy access.Author `json:"applied_by"`
	AppliedAt time.Time     `json:"applied_at"`
	Made      []item.Ref    `json:"made,omitempty"`
	Undoes    string        `json:"undoes,omitempty"`
	UndoneBy  string        `json:"undone_by,omitempty"`
}

// ReceiptViewOf returns a receipt as the caller may see it.
func ReceiptViewOf(c *action.Call, r *item.Item[Receipt]) ReceiptView {
	return ReceiptView{
		ID:        r.ID,
		Proposal:  r.Body.Proposal,
		Summary:   r.Body.Summary,
		Reason:    r.Body.Reason,
		Changes:   ChangesFor(c, r.Body.Changes),
		Approval:  r.Body.Approval,
		AppliedBy: r.Author,
		AppliedAt: r.Created,
		Made:      r.Body.Made,
		Undoes:    r.Body.Undoes,
		UndoneBy:  r.Body.UndoneBy,
	}
}
