package paper

import (
	"cmp"
	"slices"

	"github.com/shopspring/decimal"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/site/changes"
	"github.com/holdpoint/holdpoint/internal/site/contracts"
)

// requireAuthority holds an offer that no approval stands behind to the review policy.
func requireAuthority(c *action.Call, paper *record) error {
	p := paper.Body
	if p.Decision != "" {
		_, err := approvedDecision(c, p.Decision)
		return err
	}
	gross, err := grossOf(c, paper)
	if err != nil {
		return err
	}
	contract, err := contracts.Current(c)
	if err != nil {
		return err
	}
	own := paper.Author.User == c.Actor.User && (!paper.Author.Agent || contract.Policy.CountAgents)
	if own && contracts.Exceeds(gross.Amount, contract.Policy.SecondPersonAbove) {
		return refusal.New(refusal.Forbidden, "You or your agent drafted this, and the policy asks for a second person.").Then("Ask another manager to issue it.")
	}
	_, err = contracts.Authority(c, gross)
	return err
}

func approvedDecision(c *action.Call, id string) (changes.Decision, error) {
	d, err := decisionOf(c, id)
	if err == nil && !d.Approved {
		err = refusal.New(refusal.ApprovalRequired, "%s has not been approved, so its price cannot be offered yet.", d.ID)
	}
	return d, err
}

// grossOf sizes an offer by its parts' additions or credits, together with the
// other offers of its kind that build on the same RFI, notice or directive.
func grossOf(c *action.Call, paper *record) (contracts.Size, error) {
	p := paper.Body
	parts, err := underlying(c, p)
	if err != nil {
		return contracts.Size{}, err
	}
	added, credited := decimal.Zero, decimal.Zero
	for _, part := range parts {
		if amount := part.Body.Amount; part.Body.Kind == changes.PotentialChange && amount != nil {
			added, credited = added.Add(decimal.Max(*amount, decimal.Zero)), credited.Sub(decimal.Min(*amount, decimal.Zero))
		}
	}
	// Reserving time commits the contractor to no days.
	size := contracts.Size{Amount: decimal.Max(p.Amount.Abs(), added, credited), Days: cmp.Or(p.Days, new(0))}
	all, err := changes.Papers.List(c.Unscoped(), item.Query{})
	causes := causesOf(p, all)
	for _, other := range all {
		o := other.Body
		stands := o.Issue != nil && o.Live() && o.Status != rejected && other.ID != p.Revises
		if stands && o.Kind == p.Kind && slices.ContainsFunc(causesOf(o, all), func(id string) bool { return slices.Contains(causes, id) }) {
			size = size.With(o.Label(), o.Amount.Abs(), o.Days)
		}
	}
	return size, err
}

// causesOf returns the RFIs, notices and directives that a paper cites, itself or through others.
func causesOf(p changes.Paper, all []*record) []string {
	var causes []string
	// A paper cites only what was issued before it, so this ends.
	for _, cited := range all {
		if !slices.Contains(p.Cites, cited.ID) {
			continue
		}
		switch cited.Body.Kind {
		case changes.RFI, changes.Notice, changes.Directive:
			causes = append(causes, cited.ID)
		case changes.PotentialChange, changes.Request:
			causes = append(causes, causesOf(cited.Body, all)...)
		}
	}
	return causes
}
