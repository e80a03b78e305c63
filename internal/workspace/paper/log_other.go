package paper

import (
	"slices"

	"github.com/shopspring/decimal"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/site/changes"
	"github.com/holdpoint/holdpoint/internal/site/contracts"
)

// An OtherChange is a priced change that has no decision, given by the paper that carries its money now.
type OtherChange struct {
	ID     string          `json:"id"`
	Number string          `json:"number"`
	Title  string          `json:"title"`
	Status string          `json:"status"`
	Amount decimal.Decimal `json:"amount"`
	Days   *int            `json:"days,omitempty" doc:"Absent if time is reserved."`

	found   string
	ordered bool // the paper is a change order
}

// otherChanges lists each change without a decision once, the newest first. The
// owner's side gets only the change orders, as it does in the totals.
func otherChanges(c *action.Call, papers []*record) ([]OtherChange, error) {
	offered, err := offeredIn(c, papers)
	if err != nil {
		return nil, err
	}
	var others []OtherChange
	for _, paper := range slices.Backward(papers) {
		p := paper.Body
		if p.Decision != "" || p.Amount == nil {
			continue
		}
		potential := contracts.KeepsBooks(c.Actor) && awaitsOrder(p) && !offered[paper.ID] && !countedElsewhere(p, papers)
		if !potential && !isStandingOrder(p) {
			continue
		}
		others = append(others, OtherChange{
			ID:      paper.ID,
			Number:  p.Label(),
			Title:   p.Title,
			Status:  p.Status,
			Amount:  *p.Amount,
			Days:    p.Days,
			found:   p.Found,
			ordered: !potential,
		})
	}
	return others, nil
}

func isStandingOrder(p changes.Paper) bool {
	return p.Kind == changes.ChangeOrder && (p.Status == changes.Issued || p.Status == changes.Executed)
}

// offeredIn returns the ids of the papers that a standing change order takes up.
func offeredIn(c *action.Call, papers []*record) (map[string]bool, error) {
	offered := map[string]bool{}
	for _, paper := range papers {
		if !isStandingOrder(paper.Body) {
			continue
		}
		parts, err := underlying(c, paper.Body)
		if err != nil {
			return nil, err
		}
		for _, part := range parts {
			offered[part.ID] = true
		}
	}
	return offered, nil
}

// countedElsewhere reports whether other papers carry a paper's money: the parts
// that a request adds up, or the contractor's own price for a directive.
func countedElsewhere(p changes.Paper, papers []*record) bool {
	if p.Kind != changes.Directive {
		return p.Basis == summed
	}
	// A citation is of one revision, and holds for the later ones.
	cites := func(from, to changes.Paper) bool {
		return slices.ContainsFunc(papers, func(cited *record) bool {
			return cited.Body.Number == to.Number && slices.Contains(from.Cites, cited.ID)
		})
	}
	return slices.ContainsFunc(papers, func(other *record) bool {
		o := other.Body
		return o.Kind != changes.Directive && o.Amount != nil && awaitsOrder(o) && (cites(o, p) || cites(p, o))
	})
}

// unsignedTile sums the other changes that are not in the contract sum yet.
func unsignedTile(others []OtherChange) (tile action.Tile, found bool) {
	total := decimal.Zero
	for _, change := range others {
		if change.Status != changes.Executed {
			total, found = total.Add(change.Amount), true
		}
	}
	return action.Tile{
		Label:  "Unsigned changes",
		Value:  total.StringFixed(2),
		Format: "money",
		Detail: "with no decision",
		Page:   pageID,
	}, found
}
