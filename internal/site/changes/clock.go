package changes

import (
	"cmp"
	"slices"
	"strings"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/site/contracts"
)

// A Clock counts down one notice period for one condition.
type Clock struct {
	About    action.Link  `json:"about"`
	Label    string       `json:"label" doc:"The decision's id, or the paper's number."`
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

// Stopped reports whether notice has been served, in time or late.
func (k Clock) Stopped() bool { return k.State == Served || k.State == "served_late" }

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
	start := func(about condition) {
		for _, period := range contract.Notices {
			clocks = append(clocks, clockOf(c, about, period, papers))
		}
	}
	for _, d := range decisions {
		settles := func(p *item.Item[Paper]) bool {
			return p.Body.Decision == d.ID && p.Body.Kind == ChangeOrder && p.Body.Status == Executed
		}
		if d.Payer == OwnerPays && !d.Closed && !slices.ContainsFunc(papers, settles) {
			start(condition{Link: d.Link, label: d.ID, found: d.Found, ids: []string{d.ID}})
		}
	}
	for _, paper := range papers {
		p := paper.Body
		unissuedRevision := p.Revises != "" && p.Issue == nil
		if p.Kind == PotentialChange && p.Decision == "" && p.Found != "" && p.Live() && p.Status != Settled && !unissuedRevision {
			start(condition{Link: LinkTo(c, paper), label: cmp.Or(p.Number, "a draft potential change"), found: p.Found, ids: revisionsOf(paper, papers)})
		}
	}
	slices.SortStableFunc(clocks, func(a, b Clock) int { return strings.Compare(a.Due, b.Due) })
	return clocks, err
}

// A condition is a decision or a potential change of which notice is due.
type condition struct {
	action.Link
	label, found string
	// ids holds each id under which a notice may name it.
	ids []string
}

func revisionsOf(paper *item.Item[Paper], papers []*item.Item[Paper]) []string {
	var ids []string
	for _, other := range papers {
		if other.ID == paper.ID || paper.Body.Number != "" && other.Body.Number == paper.Body.Number {
			ids = append(ids, other.ID)
		}
	}
	return ids
}

func (about condition) namedIn(p Paper) bool {
	return slices.ContainsFunc(about.ids, func(id string) bool { return p.Decision == id || slices.Contains(p.Cites, id) })
}

func clockOf(c *action.Call, about condition, period contracts.NoticePeriod, papers []*item.Item[Paper]) Clock {
	clock := Clock{
		About:  about.Link,
		Label:  about.label,
		Period: period.Name,
		Clause: period.Clause,
		Found:  about.found,
		Due:    contracts.AddDays(about.found, period.Days),
	}
	clock.DaysLeft = contracts.DaysBetween(contracts.Today(c), clock.Due)
	firstServed := ""
	for _, paper := range papers {
		p := paper.Body
		if p.Kind != Notice || p.Status == Void || !about.namedIn(p) || p.Period != period.Name {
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
