package decision

import (
	"time"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/engine/cost"
	"github.com/holdpoint/holdpoint/internal/engine/impact"
	"github.com/holdpoint/holdpoint/internal/site/contracts"
)

// pricing is what a decision's lines are priced under.
type pricing struct {
	contract contracts.Contract
	funding  Funding
	// completion is the contract's date, as executed change orders have moved it.
	completion string
}

func pricingOf(c *action.Call, d Decision) (pricing, error) {
	contract, err := contracts.Current(c)
	if err != nil {
		return pricing{}, err
	}
	standing, err := contracts.Standing(c)
	return pricing{contract: contract, funding: d.Funding, completion: standing.CompletionAfter}, err
}

// price prices lines for whoever pays, with the delay and any days beyond it.
func (p pricing) price(lines []cost.Line, analysis *impact.Analysis, moreDays int) cost.Estimate {
	delay := moreDays
	if analysis != nil {
		delay += analysis.Finish.CalendarDays
	}
	if !p.funding.borne() {
		return cost.Price(p.contract.Terms, lines, delay)
	}
	// With no date to hold it against, every day of delay counts as late.
	late := delay
	switch {
	case analysis == nil:
	case p.completion != "":
		late = moreDays + contracts.DaysBetween(p.completion, analysis.Finish.After.Format(time.DateOnly))
	case analysis.Finish.Due != 0:
		late = moreDays + analysis.Finish.DaysLate
	}
	return cost.Bear(p.contract.Terms, lines, delay, late)
}

// delayOf returns the days that a change order asks for, or nil if time is reserved.
func delayOf(consequences Consequences) *int {
	if consequences.Time == nil {
		return nil
	}
	return new(max(0, consequences.Time.Finish.CalendarDays))
}
