package paper

import (
	"fmt"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/site/changes"
	"github.com/holdpoint/holdpoint/internal/site/works"
)

func init() {
	action.Subscribe(Module, enterOrder)
	action.Subscribe(Module, voidOrder)
	action.Subscribe(Module, enterRFI)
}

// enterOrder drafts one of a decision's change orders, citing the papers that led to it.
func enterOrder(c *action.Call, ordered changes.Ordered) error {
	earlier, err := changes.Papers.List(c, item.Query{Parent: ordered.Decision})
	if err != nil {
		return err
	}
	p := changes.Paper{Content: ordered.Content, Order: ordered.Order, Status: changes.Draft, DraftedAs: access.Manager}
	for _, paper := range earlier {
		if paper.Body.Issue != nil && paper.Body.Live() && p.Kind == changes.ChangeOrder {
			p.Cites = append(p.Cites, paper.ID)
		}
	}
	_, err = changes.Papers.Create(c, p)
	return err
}

func voidOrder(c *action.Call, reopened changes.Reopened) error {
	papers, err := changes.Papers.List(c, item.Query{Parent: reopened.Decision})
	for _, paper := range papers {
		switch p := paper.Body; {
		case p.Order != reopened.Order || !p.Live():
		case p.Status == changes.Executed:
			return refusal.New(refusal.PreconditionFailed, "%s has been executed, and is part of the contract.", p.Label()).Then("Open a new decision that offsets it.")
		default:
			strikeOut(c, paper, reopened.Reason)
		}
	}
	return err
}

// enterRFI issues an RFI that a person has approved in the Lookahead.
func enterRFI(c *action.Call, raised works.RFIRaised) error {
	paper, err := changes.Papers.Create(c, changes.Paper{
		Content: changes.Content{
			Kind:  changes.RFI,
			Title: raised.Subject,
			Text:  fmt.Sprintf("%s\n\nRaised for work package %s, and in the Lookahead's register as %s.", raised.Question, raised.Package, raised.Number),
		},
		DraftedAs: access.Manager,
	})
	if err != nil {
		return err
	}
	return send(c, paper)
}
