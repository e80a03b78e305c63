package paper

import (
	"cmp"
	"slices"

	"github.com/shopspring/decimal"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/site/changes"
)

const summed = "the sum of the papers that it cites"

// setPrice gives a paper the server's figure if there is one, and else its author's.
func (in Wording) setPrice(c *action.Call, p *changes.Paper) error {
	given := in.Amount != nil || in.Days != nil
	if !formOf(p.Kind).priced {
		if given {
			return refusal.New(refusal.InvalidInput, "A %s carries no amount or days.", nounOf(p.Kind))
		}
		return nil
	}
	derived, err := derivePrice(c, p)
	switch {
	case err != nil:
		return err
	case derived && given:
		return refusal.New(refusal.InvalidInput, "The amount and days are the server's: %s.", p.Basis).Then("Leave them out, or change them there.")
	case in.Amount != nil && !in.Amount.Equal(in.Amount.Round(2)):
		return refusal.New(refusal.InvalidInput, "amount: %s is not in whole cents.", in.Amount)
	case given:
		p.Amount, p.Days, p.Basis = cmp.Or(in.Amount, p.Amount), cmp.Or(in.Days, p.Days), "entered by "+c.Actor.Author().String()
		p.Parts = nil
	}
	return nil
}

// derivePrice takes the amount and days from the paper's decision, or from the
// priced papers that it gathers. It reports false if neither has any. A directive
// is the owner's own figure, and is never derived.
func derivePrice(c *action.Call, p *changes.Paper) (bool, error) {
	if p.Order != "" || p.Kind == changes.Directive || !formOf(p.Kind).priced {
		return p.Order != "", nil
	}
	if p.Decision != "" {
		d, err := decisionOf(c, p.Decision)
		if err == nil && d.Payer != changes.OwnerPays && p.Kind == changes.Request {
			err = refusal.New(refusal.PreconditionFailed, "The owner does not pay for %s.", d.ID)
		}
		if err != nil || d.Cost != nil {
			p.Amount, p.Days, p.Basis = d.Cost, d.Days, "priced in "+d.ID
			if err == nil && p.Kind == changes.Request {
				p.Parts = []changes.Part{{Title: d.Title, Amount: *d.Cost, Days: d.Days, Price: backupOf(d)}}
			}
			return true, err
		}
	}
	parts, err := pricedParts(c, *p)
	if err != nil || len(parts) == 0 {
		if p.Basis == summed {
			p.Amount, p.Days, p.Basis, p.Parts = nil, nil, "", nil
		}
		return false, err
	}
	total, days := decimal.Zero, new(0)
	for _, part := range parts {
		total = total.Add(*part.Body.Amount)
		// Delays may overlap, so several cannot be added up: time is then reserved.
		switch theirs := part.Body.Days; {
		case days == nil || theirs == nil || *days != 0 && *theirs != 0:
			days = nil
		case *theirs != 0:
			days = theirs
		}
	}
	p.Amount, p.Days, p.Basis = &total, days, summed
	p.Parts, err = partsOf(c, parts)
	return true, err
}

// pricedParts returns the cited papers whose amounts a request or a change order
// adds up, leaving out those that another of them gathers already.
func pricedParts(c *action.Call, p changes.Paper) ([]*record, error) {
	var parts []*record
	var gathered []string
	for _, id := range p.Cites {
		cited, err := changes.Papers.Get(c.Unscoped(), id)
		if err != nil {
			return nil, err
		}
		if cited.Body.Amount != nil && gathers(p.Kind, cited.Body.Kind) {
			parts, gathered = append(parts, cited), append(gathered, cited.Body.Cites...)
		}
	}
	return slices.DeleteFunc(parts, func(part *record) bool { return slices.Contains(gathered, part.ID) }), nil
}

func gathers(whole, part string) bool {
	return whole == changes.Request && part == changes.PotentialChange ||
		whole == changes.ChangeOrder && (part == changes.PotentialChange || part == changes.Request)
}

// underlying returns the potential changes, requests and directives that a paper
// takes up: those that it cites, and those that they cite.
func underlying(c *action.Call, p changes.Paper) ([]*record, error) {
	var found []*record
	for queue := slices.Clone(p.Cites); len(queue) > 0; queue = queue[1:] {
		cited, err := changes.Papers.Get(c.Unscoped(), queue[0])
		if err != nil {
			return nil, err
		}
		if unsettledKind(cited.Body.Kind) && !slices.Contains(found, cited) {
			found, queue = append(found, cited), append(queue, cited.Body.Cites...)
		}
	}
	return found, nil
}

func unsettledKind(kind string) bool {
	return kind == changes.PotentialChange || kind == changes.Request || kind == changes.Directive
}

// requireUnclaimed keeps the same money from being asked for twice, or on a figure that has gone.
func requireUnclaimed(c *action.Call, p changes.Paper) error {
	if p.Kind != changes.Request && p.Kind != changes.ChangeOrder || p.Order != "" {
		return nil
	}
	if err := requireNotAsked(c, p); err != nil {
		return err
	}
	parts, err := underlying(c, p)
	for _, part := range parts {
		switch body := part.Body; {
		case body.Status == changes.Settled || !body.Live():
			return refusal.New(refusal.PreconditionFailed, "It builds on %s, which is %s.", body.Label(), body.Status).Then("Cite only papers that still stand.")
		case p.Kind == changes.ChangeOrder && body.Decision != "":
			return refusal.New(refusal.PreconditionFailed, "%s belongs to %s, whose change order comes from its approval.", body.Label(), body.Decision).
				Then("Leave it out, and draft that change order from the decision.")
		case body.Kind == changes.PotentialChange && body.Decision != "":
			if err := requireOfferable(c, body); err != nil {
				return err
			}
		}
	}
	return err
}

// requireNotAsked refuses a request for a decision whose price is with the owner already.
func requireNotAsked(c *action.Call, request changes.Paper) error {
	if request.Decision == "" {
		return nil
	}
	papers, err := changes.Papers.List(c, item.Query{Parent: request.Decision})
	for _, paper := range papers {
		p := paper.Body
		offer := p.Kind == changes.Request || p.Kind == changes.ChangeOrder
		if offer && p.Issue != nil && p.Live() && p.Status != rejected && paper.ID != request.Revises {
			return refusal.New(refusal.PreconditionFailed, "%s has put the price of %s to the owner already.", p.Label(), p.Decision).
				Then("Revise that paper instead.")
		}
	}
	return err
}

// requireOfferable keeps a decision's price from reaching the owner by way of a
// potential change, unless that is the price that was approved.
func requireOfferable(c *action.Call, potential changes.Paper) error {
	d, err := approvedDecision(c, potential.Decision)
	switch {
	case err != nil:
		return err
	case d.Payer != changes.OwnerPays:
		return refusal.New(refusal.PreconditionFailed, "The owner does not pay for %s.", potential.Label())
	case potential.Amount == nil || !potential.Amount.Equal(*d.Cost):
		return refusal.New(refusal.PreconditionFailed, "%s does not have the price that was approved in %s.", potential.Label(), d.ID).
			Then("Revise it, and cite the revision.")
	default:
		return nil
	}
}
