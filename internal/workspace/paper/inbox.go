package paper

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/site/changes"
	"github.com/holdpoint/holdpoint/internal/site/contracts"
)

func init() { Module.Provide(action.Inbox(needs)) }

// needs lists the papers that the caller holds, and the notice periods that are running out.
func needs(c *action.Call) ([]action.Need, error) {
	log, papers, err := logOf(c)
	if err != nil {
		return nil, err
	}
	companies, err := c.Companies()
	if err != nil {
		return nil, err
	}
	var waiting []action.Need
	for _, paper := range papers {
		p := paper.Body
		party, _, err := heldByCaller(c, p)
		if err != nil {
			return nil, err
		}
		if party != "" && isTask(paper, papers) {
			link := changes.LinkTo(c, paper)
			text := taskOf(p, contracts.CompanyName(companies, p.Company))
			waiting = append(waiting, action.Need{Kind: changes.Papers.Name, ID: paper.ID, Text: text, Link: link, Since: paper.Updated, Due: endOf(c, dueOf(p))})
		}
	}
	for _, clock := range log.Clocks {
		if !clock.Pressing() {
			continue
		}
		text := fmt.Sprintf("%s for %s is due by %s", clock.Period, clock.Label, contracts.DayInWords(clock.Due))
		if clock.DaysLeft < 0 {
			text = fmt.Sprintf("%s for %s is overdue", clock.Period, clock.Label)
		}
		waiting = append(waiting, action.Need{Kind: "notice", ID: clock.About.ID + " " + clock.Period, Text: text, Link: clock.About, Since: c.Now, Due: endOf(c, clock.Due)})
	}
	return waiting, nil
}

// isTask is false for a paper that its holder only keeps until a change order takes it up.
func isTask(paper *record, papers []*record) bool {
	p := paper.Body
	if p.Status == accepted {
		return !slices.ContainsFunc(papers, func(other *record) bool {
			o := other.Body
			return o.Kind == changes.ChangeOrder && o.Live() && o.Status != rejected &&
				(slices.Contains(o.Cites, paper.ID) || p.Decision != "" && o.Decision == p.Decision)
		})
	}
	return p.Issue == nil || p.Kind != changes.PotentialChange && p.Status != acknowledged
}

func taskOf(p changes.Paper, company string) string {
	name := p.Header().Title
	switch {
	case p.Status == changes.Draft && p.Number != "":
		return "Review and issue " + name
	case p.Status == changes.Draft && p.Kind == changes.Subcontract:
		return "Review and issue the change order to " + company + ": " + p.Title
	case p.Status == changes.Draft:
		return "Review and issue the " + nounOf(p.Kind) + ": " + p.Title
	case p.Status == sentBack:
		return "Revise " + name
	case p.Status == accepted:
		return "Draft the change order for " + name
	case len(p.Issue.Signers) > 0:
		return "Sign " + name
	case p.Kind == changes.Notice:
		return "Serve " + name
	case p.Kind == changes.Directive:
		return "Acknowledge " + name
	default:
		return "Answer " + name
	}
}

// nextStep says who must do what with a paper, or nothing if it is finished with.
func nextStep(p changes.Paper) string {
	who := "The " + strings.Join(holders(p), " and the ")
	by := ""
	if p.Due != "" {
		by = " by " + contracts.DayInWords(p.Due)
	}
	switch {
	case len(holders(p)) == 0:
		return ""
	case p.Status == changes.Draft && p.Kind == changes.Notice:
		return "A person must issue it, and then serve it. The notice clock runs until its service is recorded."
	case p.Status == changes.Draft:
		return "A person must issue it. It is then numbered and frozen, and can be corrected only by a revision."
	case p.Status == sentBack:
		return "It was sent back. Draft a revision, or void it."
	case p.Status == accepted || p.Status == acknowledged:
		return "It changes the contract's sum and time only once a change order takes it up."
	case p.Kind == changes.Notice:
		return "A person must serve it as the contract says, and record that here. Until then the notice clock runs."
	case p.Kind == changes.PotentialChange:
		return "It is the contractor's own record, until a change order takes it up."
	case len(p.Issue.Signers) > 0:
		return who + " must sign it" + by + "."
	default:
		return who + " must answer it" + by + "."
	}
}

// endOf returns the last minute of a day at the site; the zero time for no day.
func endOf(c *action.Call, day string) time.Time {
	last, err := time.ParseInLocation("2006-01-02 15:04", day+" 23:59", c.Location())
	if err != nil {
		return time.Time{}
	}
	return last
}
