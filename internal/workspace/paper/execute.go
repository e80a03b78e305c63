package paper

import (
	"slices"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/site/changes"
	"github.com/holdpoint/holdpoint/internal/site/contracts"
)

// execute posts a change order that all have signed, and settles what led to it.
func execute(c *action.Call, paper *record) error {
	p := &paper.Body
	if err := requireUnclaimed(c.Unscoped(), *p); err != nil {
		return err
	}
	p.Status = changes.Executed
	c.Note("Executed %s.", p.Label())
	if p.Kind == changes.ChangeOrder {
		posting, err := contracts.Post(c, p.Number, *p.Amount, p.Days)
		if err != nil {
			return err
		}
		p.Posting = &posting
	}
	all, err := changes.Papers.List(c.Unscoped(), item.Query{})
	if err != nil {
		return err
	}
	// Where the owner pays, a subcontractor's signature settles nothing with the owner.
	withOwner := func(other *record) bool { return other.Body.Order == p.Order && other.Body.Kind == changes.ChangeOrder }
	if p.Kind == changes.Subcontract && slices.ContainsFunc(all, withOwner) {
		return nil
	}
	if err := settleParts(c, *p, all); err != nil {
		return err
	}
	return settleRequests(c, all)
}

func settleParts(c *action.Call, order changes.Paper, all []*record) error {
	parts, err := underlying(c, order)
	for _, other := range all {
		taken := slices.Contains(parts, other) || order.Decision != "" && other.Body.Decision == order.Decision
		if taken && awaitsOrder(other.Body) {
			settle(other)
		}
	}
	return err
}

// settleRequests settles a request that gathers several decisions with the last of them.
func settleRequests(c *action.Call, all []*record) error {
	for _, request := range all {
		if request.Body.Kind != changes.Request || !awaitsOrder(request.Body) || request.Body.Basis != summed {
			continue
		}
		parts, err := pricedParts(c, request.Body)
		if err != nil {
			return err
		}
		if !slices.ContainsFunc(parts, func(part *record) bool { return part.Body.Status != changes.Settled }) {
			settle(request)
		}
	}
	return nil
}

func settle(paper *record) {
	paper.Body.Status = changes.Settled
	paper.Save()
}

func awaitsOrder(p changes.Paper) bool {
	return unsettledKind(p.Kind) && p.Issue != nil && p.Live() && p.Status != changes.Settled && p.Status != rejected
}
