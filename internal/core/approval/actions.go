package approval

import (
	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
)

func init() {
	home, everywhere := []string{"home"}, []string{action.EveryPage}
	action.On(Module, Proposals, action.Spec{
		Name:        "get_proposal",
		Description: "Read a proposal: what it would change, its evidence and digest, and whether it is pending, approved, applied, rejected or lapsed, with the reason.",
		Pages:       home,
	}, nil, get)
	action.Define(Module, action.Spec{
		Name:        "list_proposals",
		Description: "List proposals, newest first, for the project or for one item.",
		Pages:       home,
	}, list)
	action.On(Module, Receipts, action.Spec{
		Name:        "get_receipt",
		Description: "Read the receipt of an applied proposal: what changed, who approved it and who applied it.",
		Pages:       home,
	}, nil, getReceipt)
	action.On(Module, Proposals, action.Spec{
		Name:        "approve_proposal",
		Description: "Approve a proposal, quoting the digest of what you saw.",
		Effect:      action.Adds,
		Person:      true,
		Roles:       access.Contributors,
		Pages:       everywhere,
	}, nil, approve)
	action.On(Module, Proposals, action.Spec{
		Name:        "reject_proposal",
		Description: "Reject a proposal, or take back its approval. The agent that made it is told the reason.",
		Effect:      action.Adds,
		Person:      true,
		Roles:       access.Contributors,
		Pages:       everywhere,
	}, nil, reject)
	action.On(Module, Proposals, action.Spec{
		Name:        "withdraw_proposal",
		Description: "Take back a proposal that you, or your person, made and that is still pending.",
		Effect:      action.Adds,
		Roles:       access.Contributors,
		Pages:       home,
	}, whilePending, withdraw)
	Module.Provide(action.Inbox(waiting))
}

func get(c *action.Call, p *item.Item[Proposal], _ action.None) (View, error) { return ViewOf(c, p) }

func getReceipt(c *action.Call, r *item.Item[Receipt], _ action.None) (ReceiptView, error) {
	return ReceiptViewOf(c, r), nil
}

type listInput struct {
	Subject string   `json:"subject,omitempty" alias:"item" doc:"Only those on the item with this id."`
	Status  []string `json:"status,omitempty" enum:"pending,approved,applied,rejected,withdrawn,lapsed"`
	item.Paging
}

// An Entry is a proposal in one line.
type Entry struct {
	ID      string `json:"id"`
	Title   string `json:"title"`
	Subject string `json:"subject"`
	Status  string `json:"status" enum:"pending,approved,applied,rejected,withdrawn,lapsed"`
	Ended   string `json:"ended,omitempty" doc:"Why it lapsed or was withdrawn."`
}

type listResult struct {
	Proposals  []Entry `json:"proposals"`
	NextCursor string  `json:"next_cursor,omitempty"`
}

func list(c *action.Call, in listInput) (listResult, error) {
	query := item.Query{Parent: in.Subject, Statuses: in.Status, NewestFirst: true}
	proposals, next, err := Proposals.Page(c, query, in.Paging)
	result := listResult{NextCursor: next}
	for _, p := range proposals {
		result.Proposals = append(result.Proposals, Entry{p.ID, p.Body.Title, p.Body.Subject.ID, p.Body.Status, p.Body.Ended})
	}
	return result, err
}

type approveInput struct {
	Digest string `json:"digest" maxLength:"64"`
	Reason string `json:"reason,omitempty" maxLength:"1000"`
}

func approve(c *action.Call, p *item.Item[Proposal], in approveInput) (View, error) {
	c.About(p.Body.Subject)
	if err := Approve(c, p, in.Digest, in.Reason); err != nil {
		return View{}, err
	}
	return ViewOf(c, p)
}

type reasonInput struct {
	Reason string `json:"reason,omitempty" maxLength:"1000"`
}

func reject(c *action.Call, p *item.Item[Proposal], in reasonInput) (View, error) {
	c.About(p.Body.Subject)
	if err := Reject(c, p, in.Reason); err != nil {
		return View{}, err
	}
	return ViewOf(c, p)
}

func whilePending(_ *action.Call, p *item.Item[Proposal]) string {
	if p.Body.Status != Pending {
		return "The proposal is " + p.Body.Status + "."
	}
	return ""
}

func withdraw(c *action.Call, p *item.Item[Proposal], in reasonInput) (View, error) {
	if p.Author.User != c.Actor.User {
		return View{}, refusal.New(refusal.Forbidden, "%s was made by %s.", p.ID, p.Author).Then("An approver can reject it instead.")
	}
	c.About(p.Body.Subject)
	if err := Withdraw(c, p, in.Reason); err != nil {
		return View{}, err
	}
	return ViewOf(c, p)
}

func waiting(c *action.Call) ([]action.Need, error) {
	pending, err := Proposals.List(c, item.Query{Statuses: []string{Pending}})
	if err != nil {
		return nil, err
	}
	var needs []action.Need
	for _, p := range pending {
		view, err := ViewOf(c, p)
		if err != nil {
			return nil, err
		}
		may, hindrance, err := mayDecide(c, p)
		if err != nil {
			return nil, err
		}
		if may && hindrance == "" && view.Status == Pending {
			needs = append(needs, action.Need{
				Kind: Proposals.Name, ID: p.ID, Text: view.Title, Link: view.Subject, Since: p.Created, Due: view.Expires,
			})
		}
	}
	return needs, nil
}
