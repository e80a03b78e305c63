package decision

import (
	"cmp"
	"slices"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/approval"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/site/contracts"
)

// mayApprove holds an approver to the project's policy: their limit, a second
// person, the sign-offs, and the changes that reviewers have asked for.
func mayApprove(c *action.Call, p *item.Item[approval.Proposal], _ choice) error {
	d, err := decisions.Get(c, p.Body.Subject.ID)
	if err != nil {
		return err
	}
	if _, err := authorityOver(c, d); err != nil {
		return err
	}
	if err := requireSecondPerson(c, d, p.Author); err != nil {
		return err
	}
	companies, err := c.Companies()
	if err != nil {
		return err
	}
	for _, needed := range d.Body.signOffViews() {
		if needed.Status != signOffGiven {
			party := cmp.Or(contracts.CompanyName(companies, needed.Company), "The engineer")
			return refusal.New(refusal.PreconditionFailed, "%s must sign off first. %s", party, needed.Why).
				Then("Ask them to sign off on this page, or record their written acceptance.")
		}
	}
	open, err := comments.List(c, item.Query{Parent: d.ID, Statuses: []string{commentBlocking}})
	if err == nil && len(open) > 0 {
		return refusal.New(refusal.PreconditionFailed, "%s has asked for changes, in %s.", open[0].Author, open[0].ID).
			Then("Make them, and have that comment resolved.")
	}
	return err
}

func authorityOver(c *action.Call, d *record) (contracts.Capacity, error) {
	chosen, _ := d.Body.chosen()
	_, paid := chosen.Price.Share(c.Actor.Company)
	switch {
	case paid && c.Actor.Company != "":
		return contracts.Capacity{}, refusal.New(refusal.Forbidden, "This change pays your own company as a subcontractor.").
			Then("Have someone else approve it, or give the work to the contractor's own crews.")
	case !contracts.AudienceOf(chosen.Price).Admits(c.Actor):
		return contracts.Capacity{}, refusal.New(refusal.Forbidden, "The contractor pays for this change, so one of its own people approves it.")
	}
	size, err := sizeOf(c, d)
	if err != nil {
		return contracts.Capacity{}, err
	}
	return contracts.Authority(c, size)
}

func requireSecondPerson(c *action.Call, d *record, preparer access.Author) error {
	contract, err := contracts.Current(c)
	if err != nil || d.Body.selected() == nil {
		return err
	}
	size, err := sizeOf(c, d)
	if err != nil || !contracts.Exceeds(size.Amount, contract.Policy.SecondPersonAbove) {
		return err
	}
	for _, hand := range append(d.Body.hands(), preparer) {
		if hand.User != c.Actor.User || hand.Agent && !contract.Policy.CountAgents {
			continue
		}
		who := "You"
		if hand.Agent {
			who = "Your agent"
		}
		return refusal.New(refusal.Forbidden, "%s wrote, priced or prepared this change, and the policy asks for a second person.", who).
			Then("Ask another approver.")
	}
	return nil
}

// hands returns all who wrote or priced the selected option and its mitigation.
func (d Decision) hands() []access.Author {
	hands := slices.Clone(d.selected().Authors)
	for _, quote := range d.selected().Quotes {
		hands = append(hands, quote.By)
	}
	if d.Impact != nil && d.Impact.Mitigation != nil {
		hands = append(hands, d.Impact.Mitigation.Author)
	}
	return hands
}
