package decision

import (
	"cmp"
	"strings"

	"github.com/shopspring/decimal"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/site/changes"
	"github.com/holdpoint/holdpoint/internal/site/contracts"
)

func init() { action.Subscribe(Module, followPapers) }

// draftPapers puts an order on the paper trail: a change order to the owner if
// the owner pays, one to each subcontractor that works, and a deduction from the
// company at fault. Work that the contractor both does and bears has no paper.
func draftPapers(c *action.Call, order *item.Item[ChangeOrder]) error {
	o, d := order.Body, order.Body.Approved
	var papers []changes.Content
	if !d.Funding.borne() {
		papers = append(papers, o.paperTo("", d.Impact.Price.Total))
	}
	for _, share := range d.Impact.Price.Shares {
		if share.Company != "" && share.Company != d.Funding.AtFault {
			papers = append(papers, o.paperTo(share.Company, share.Total))
		}
	}
	if d.Funding.AtFault != "" {
		papers = append(papers, o.deduction(c))
	}
	for _, content := range papers {
		if err := action.Emit(c, changes.Ordered{Order: order.ID, Content: content}); err != nil {
			return err
		}
	}
	return nil
}

func (o ChangeOrder) text() string { return o.Reason + "\n\n" + o.Scope }

// paperTo returns the change order with a subcontractor, or for no company with the owner.
func (o ChangeOrder) paperTo(company string, amount decimal.Decimal) changes.Content {
	content := changes.Content{
		Kind:     changes.ChangeOrder,
		Title:    o.Approved.Title,
		Text:     o.text(),
		Decision: o.Decision,
		Company:  company,
		Amount:   &amount,
		Basis:    "approved in " + o.Decision,
		Days:     delayOf(o.Approved.Impact.Consequences),
	}
	if company != "" {
		content.Kind = changes.Subcontract
	}
	return content
}

// deduction charges the company at fault with what the contractor bears. Its own
// part of the work is not paid for, and so is not taken back either.
func (o ChangeOrder) deduction(c *action.Call) changes.Content {
	price, company := o.Approved.Impact.Price, o.Approved.Funding.AtFault
	own, works := price.Share(company)
	content := o.paperTo(company, decimal.Max(decimal.Zero, price.Total.Sub(own.Total)).Neg())
	content.Title, content.BackCharge, content.Days = "Back-charge: "+content.Title, true, nil

	var backup []string
	if works {
		backup = append(backup, "The subcontractor does its own part of this work at no charge.")
	}
	charge := func(what string, amount decimal.Decimal) {
		if !amount.IsZero() {
			backup = append(backup, what+": "+contracts.Money(c, amount))
		}
	}
	charge("Work by others", price.ContractorCost.Sub(own.Total))
	charge("General conditions, "+calendarDays(price.DelayDays), price.GeneralConditions)
	charge("Liquidated damages, "+calendarDays(price.LateDays), price.Damages)
	content.Text += "\n\n" + strings.Join(backup, "\n")
	return content
}

// mainParty is the owner, or where the contractor pays, the company that does the work or is at fault.
func (d Decision) mainParty() (company string) {
	if d.Funding.borne() {
		return cmp.Or(d.Company, d.Funding.AtFault)
	}
	return ""
}

// paperFor returns a subcontractor's own paper of an order, and for anyone else
// that of its main party. It may be nil, or not the caller's to read.
func paperFor(c *action.Call, order *item.Item[ChangeOrder]) (*item.Item[changes.Paper], error) {
	company := order.Body.Approved.mainParty()
	if c.Actor.Role == access.Subcontractor {
		company = c.Actor.Company
	}
	return changes.OrderPaper(c, order.Body.Decision, order.ID, company)
}

// followPapers has an ordered decision say how far its change order has come.
func followPapers(c *action.Call, saved action.Saved) error {
	for _, ref := range saved.Items {
		if ref.Kind != changes.Papers.Name {
			continue
		}
		paper, err := changes.Papers.Get(c, ref.ID)
		if err != nil {
			return err
		}
		if paper.Body.Order == "" {
			continue
		}
		if err := noteSigning(c, paper.Body.Decision); err != nil {
			return err
		}
	}
	return nil
}

func noteSigning(c *action.Call, id string) error {
	d, err := decisions.Get(c, id)
	if err != nil || d.Body.ChangeOrder == "" {
		return err
	}
	main, err := changes.OrderPaper(c, d.ID, d.Body.ChangeOrder, d.Body.mainParty())
	if main != nil && main.Body.Status != d.Body.Signing {
		d.Body.Signing = main.Body.Status
		d.Save()
	}
	return err
}

func signingStep(status string) string {
	switch status {
	case "":
		return "Its work has been ordered."
	case changes.Draft:
		return "A manager must issue its change order."
	case changes.Issued:
		return "Its change order is out for signature."
	case changes.Executed:
		return "All parties have signed its change order."
	default:
		return "Its change order was not signed. Revise it, or reopen the decision."
	}
}
