package decision

import (
	"cmp"
	"strings"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/cost"
	"github.com/holdpoint/holdpoint/internal/engine/impact"
	"github.com/holdpoint/holdpoint/internal/site/changes"
	"github.com/holdpoint/holdpoint/internal/site/contracts"
)

// Funding says who pays for a change. It is the contractor's own business.
type Funding struct {
	Payer   string `json:"payer,omitempty" enum:"owner,contingency,back_charge" doc:"owner, unless set. Otherwise the contractor earns no markup, and bears the delay and its damages."`
	AtFault string `json:"at_fault,omitempty" maxLength:"120" doc:"The company that is back-charged."`
}

func (f Funding) payer() string { return cmp.Or(f.Payer, changes.OwnerPays) }

func (f Funding) borne() bool { return f.payer() != changes.OwnerPays }

func (f Funding) words() string {
	return map[string]string{
		changes.OwnerPays:       "The owner",
		changes.ContingencyPays: "The contractor's contingency",
		changes.BackCharge:      "A back-charge to " + f.AtFault,
	}[f.payer()]
}

func (f *Funding) update(c *action.Call, in Funding) error {
	if in == (Funding{}) {
		return nil
	}
	if !contracts.KeepsBooks(c.Actor) {
		return refusal.New(refusal.Forbidden, "Only the contractor's manager or superintendent says who pays.")
	}
	var err error
	if in.AtFault, err = contracts.CompanyMeant(c, in.AtFault); err != nil {
		return err
	}
	if (in.Payer == changes.BackCharge) != (in.AtFault != "") {
		return refusal.New(refusal.InvalidInput, "A back-charge, and only that, names the company at_fault.")
	}
	*f = in
	return nil
}

// price prices lines for whoever pays, with the delay and any days beyond it.
func (g *ground) price(terms cost.Terms, lines []cost.Line, time *impact.Analysis, moreDays int) cost.Estimate {
	delay := moreDays
	if time != nil {
		delay += time.Finish.CalendarDays
	}
	if !g.funding.borne() {
		return cost.Price(terms, lines, delay)
	}
	// With no date to hold it against, every day of delay counts as late.
	late := delay
	switch {
	case time == nil:
	case g.completion != "":
		late = moreDays + contracts.DaysBetween(g.completion, time.Finish.After.Format("2006-01-02"))
	case time.Finish.Due != 0:
		late = moreDays + time.Finish.DaysLate
	}
	return cost.Bear(terms, lines, delay, late)
}

// delayOf returns the days that a change order asks for, or nil if time is reserved.
func delayOf(consequences Consequences) *int {
	if consequences.Time == nil {
		return nil
	}
	return new(max(0, consequences.Time.Finish.CalendarDays))
}

// orderSeries returns the series in which the decision's change order is numbered.
func (d Decision) orderSeries() string {
	switch {
	case !d.Funding.borne():
		return "CO"
	case d.Company == "":
		return "ICO"
	default:
		return "SCO-" + strings.ToUpper(d.Company)
	}
}

// announceOrder puts a change order on the paper trail. Work that the contractor
// both does and bears has no other party, and so no paper.
func announceOrder(c *action.Call, order *item.Item[ChangeOrder]) error {
	o, d := order.Body, order.Body.Approved
	content := changes.Content{
		Kind:     changes.ChangeOrder,
		Title:    d.Title,
		Text:     o.Reason + "\n\n" + o.Scope,
		Decision: o.Decision,
		Amount:   &d.Impact.Price.Total,
		Basis:    "approved in " + o.Decision,
		Days:     delayOf(d.Impact.Consequences),
	}
	if d.Funding.borne() {
		share, works := d.Impact.Price.Share(d.Company)
		if !works || d.Company == "" {
			return nil
		}
		content.Kind, content.Company, content.Amount = changes.Subcontract, d.Company, &share.Total
	}
	return action.Emit(c, changes.Ordered{Number: order.ID, Content: content})
}
