package paper

import (
	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/engine/cost"
	"github.com/holdpoint/holdpoint/internal/site/changes"
	"github.com/holdpoint/holdpoint/internal/site/contracts"
)

// partsOf lists gathered papers as the owner is shown them. A potential change is
// the contractor's own record, so it gives its title and not its number.
func partsOf(c *action.Call, gathered []*record) ([]changes.Part, error) {
	var parts []changes.Part
	for _, paper := range gathered {
		p := paper.Body
		part := changes.Part{Title: p.Header().Title, Amount: *p.Amount, Days: p.Days}
		if p.Kind == changes.PotentialChange {
			part.Title = p.Title
		}
		if p.Decision != "" {
			d, err := decisionOf(c, p.Decision)
			if err != nil {
				return nil, err
			}
			if d.Price.Total.Equal(part.Amount) {
				part.Price = backupOf(d)
			}
		}
		parts = append(parts, part)
	}
	return parts, nil
}

// backupOf returns the lines of a decision's price, or nil if the owner may see none.
func backupOf(d changes.Decision) *cost.Estimate {
	price := contracts.PriceFor(access.Actor{Role: access.Owner}, d.Price)
	if len(price.Shares) == 0 {
		return nil
	}
	return &price
}

// summedParts returns the parts of an amount that is a sum, without their backup.
func summedParts(p changes.Paper) []changes.Part {
	if p.Basis != summed {
		return nil
	}
	var parts []changes.Part
	for _, part := range p.Parts {
		part.Price = nil
		parts = append(parts, part)
	}
	return parts
}
