package changes

import (
	"slices"
	"strings"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/site/contracts"
)

// A Clock counts down one notice period for one condition.
type Clock struct {
	About    action.Link  `json:"about"`
	Period   string       `json:"period"`
	Clause   string       `json:"clause,omitempty"`
	Found    string       `json:"found"`
	Due      string       `json:"due" doc:"The last day on which notice is in time."`
	DaysLeft int          `json:"days_left"`
	State    string       `json:"state" enum:"running,warning,overdue,served,served_late"`
	Notice   *action.Link `json:"notice,omitempty"`
}

// Served is the outcome that records a notice's service. Only that stops a clock.
const Served = "served"

// Pressing reports whether the period is nearly over, or over, with no notice served.
func (k Clock) Pressing() bool { return k.State == "warning" || k.State == "overdue" }

// Clocks returns the clocks of every condition for which the owner may be asked
// to pay, until a change order settles it. The soonest to run out comes first.
// They are the contractor's own business, so other callers get none.
func Clocks(c *action.Call, decisions []Decision, papers []*item.Item[Paper]) ([]Clock, error) {
	if !contracts.KeepsBooks(c.Actor) {
		return nil, nil
	}
	contract, err := contracts.Current(c)
	var clocks []Clock
	start := func(about action.Link, found string) {
		for _, period := range contract.Notices {
			clocks = append(clocks, clockOf(c, about, found, period, papers))
		}
	}
	for _, d := range decisions {
		settled := slices.ContainsFunc(papers, func(p *item.Item[Paper]) bool { return p.Body.Decision == d.ID && p.Body.Status == Executed })
		if d.Payer == OwnerPays && !d.Closed && !settled {
			start(d.Link, d.Found)
		}
	}
	for _, paper := range papers {
		p := paper.Body
		unissuedRevision := p.Revises != "" && p.Issue == nil
		if p.Kind == PotentialChange && p.Decision == "" && p.Found != "" && p.Live() && p.Status != Settled && !unissuedRevision {
			start(LinkTo(c, paper), p.Found)
		}
	}
	slices.SortStableFunc(clocks, func(a, b Clock) int { return strings.Compare(a.Due, b.Due) })
	return clocks, err
}

func clockOf(c *action.Call, about action.Link, found string, period contracts.NoticePeriod, papers []*item.Item[Paper]) Clock {
	clock := Clock{About: about, Period: period.Name, Clause: period.Clause, Found: found, Due: contracts.AddDays(found, period.Days)}
	clock.DaysLeft = contracts.DaysBetween(contracts.Today(c), clock.Due)
	firstServed := ""
	for _, paper := range papers {
		p := paper.Body
		concerns := p.Decision == about.ID || slices.Contains(p.Cites, about.ID)
		if p.Kind != Notice || p.Status == Void || !concerns || p.Period != period.Name {
			continue
		}
		if firstServed == "" {
			clock.Notice = new(LinkTo(c, paper))
		}
		for _, mark := range p.Marks {
			if mark.Outcome == Served && (firstServed == "" || mark.Day < firstServed) {
				firstServed = mark.Day
			}
		}
	}
	switch {
	case firstServed > clock.Due:
		clock.State = "served_late"
	case firstServed != "":
		clock.State = Served
	case clock.DaysLeft < 0:
		clock.State = "overdue"
	case clock.DaysLeft <= period.Warn:
		clock.State = "warning"
	default:
		clock.State = "running"
	}
	return clock
}

// LinkTo returns a link to a paper.
func LinkTo(c *action.Call, paper *item.Item[Paper]) action.Link {
	return c.LinkTo(item.Summary{Meta: paper.Meta, Header: paper.Body.Header()})
}
