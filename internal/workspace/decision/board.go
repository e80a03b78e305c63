package decision

import (
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/approval"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/site/models"
	"github.com/holdpoint/holdpoint/internal/site/works"
)

// A Board is the rest of a decision: all that its page shows.
type Board struct {
	Issue Issue `json:"issue"`
	// Floor is the height of the storey, from which people measure.
	Floor       float64          `json:"floor"`
	Constraints []ConstraintView `json:"constraints"`
	Options     []OptionView     `json:"options"`
	Mitigation  *MitigationView  `json:"mitigation,omitempty"`
	SignOffs    []SignOffView    `json:"sign_offs"`
	Proposal    *approval.View   `json:"proposal,omitempty"`
	ChangeOrder *ChangeOrderView `json:"change_order,omitempty"`
	// Links lead to its clash or topic, and to the packages that it holds.
	Links []action.Link `json:"links"`
}

func boardOf(c *action.Call, d *record) (*Board, error) {
	body := d.Body
	board := &Board{Issue: body.Issue, Constraints: body.constraintViews()}
	for _, option := range body.Options {
		board.Options = append(board.Options, body.viewOf(c, option, true))
	}
	if body.Impact != nil && body.Impact.Mitigation != nil {
		board.Mitigation = new(mitigationViewOf(c, body))
	}
	if body.Proposal != "" {
		proposal, err := approval.Proposals.Get(c, body.Proposal)
		if err != nil {
			return nil, err
		}
		view, err := approval.ViewOf(c, proposal)
		if err != nil {
			return nil, err
		}
		board.Proposal = &view
	}
	if body.ChangeOrder != "" {
		order, err := changeOrders.Get(c, body.ChangeOrder)
		if err != nil {
			return nil, err
		}
		view, err := changeOrderViewOf(c, order)
		if err != nil {
			return nil, err
		}
		board.ChangeOrder = &view
	}
	var err error
	if board.SignOffs, err = body.signOffsFor(c); err != nil {
		return nil, err
	}
	backdrop, err := backdropNow(c, body.Issue)
	if err != nil {
		return nil, err
	}
	board.Floor = backdrop.Floor
	board.Links, err = linksOf(c, body)
	return board, err
}

func linksOf(c *action.Call, d Decision) ([]action.Link, error) {
	var links []action.Link
	refs := []item.Ref{d.Origin}
	if topic := models.Topics.Ref(d.Topic); topic != d.Origin {
		refs = append(refs, topic)
	}
	held, err := packagesOn(c, d.Activities)
	if err != nil {
		return nil, err
	}
	for _, id := range held {
		refs = append(refs, item.Ref{Kind: "package", ID: id})
	}
	for _, ref := range refs {
		link, err := c.Link(ref)
		if err != nil {
			return nil, err
		}
		if link.Page != "" {
			links = append(links, link)
		}
	}
	return links, nil
}

func packagesOn(c *action.Call, activities []string) ([]string, error) {
	if len(activities) == 0 {
		return nil, nil
	}
	packages, err := works.Packages(c, works.Query{Activities: activities})
	var ids []string
	for _, held := range packages {
		ids = append(ids, held.ID)
	}
	return ids, err
}
