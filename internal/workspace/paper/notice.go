package paper

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/site/changes"
	"github.com/holdpoint/holdpoint/internal/site/contracts"
)

func (in Wording) namePeriod(c *action.Call, p *changes.Paper) error {
	contract, err := contracts.Current(c)
	if err != nil || p.Kind != changes.Notice || len(contract.Notices) == 0 {
		return err
	}
	wanted := cmp.Or(in.Period, p.Period)
	var names []string
	for _, period := range contract.Notices {
		if strings.EqualFold(period.Name, wanted) || wanted == "" && len(contract.Notices) == 1 {
			p.Period = period.Name
			return nil
		}
		names = append(names, period.Name)
	}
	return refusal.New(refusal.InvalidInput, "period: say which of the contract's notices this is.").Then("Send one of: %s.", strings.Join(names, "; "))
}

// usualNotice words a notice that names the condition and gives away no right.
func usualNotice(c *action.Call, p changes.Paper) (string, error) {
	contract, err := contracts.Current(c)
	if err != nil {
		return "", err
	}
	under := "the contract"
	for _, period := range contract.Notices {
		if period.Name == p.Period && period.Clause != "" {
			under = "clause " + period.Clause + " of the contract"
		}
	}
	matter := strings.TrimSuffix(strings.TrimPrefix(p.Title, p.Period+": "), ".")
	text := fmt.Sprintf("We give notice under %s of the following: %s.", under, matter)
	if p.Found != "" {
		text += " We first became aware of it on " + contracts.DayInWords(p.Found) + "."
	}
	return text + "\n\nIt may add to the cost of the work and to the time needed to complete it. " +
		"We will send particulars once they are known, and reserve our right to an adjustment of the contract sum and time.", nil
}
