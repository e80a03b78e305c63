package decision

import (
	"fmt"
	"strings"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/site/changes"
	"github.com/holdpoint/holdpoint/internal/site/contracts"
)

func init() {
	action.On(Module, decisions, action.Spec{
		Name:        "get_decision_review",
		Description: "Read what surrounds a decision: reviewers' comments and requests for changes, sign-offs, quotes, who pays, notice clocks and its papers.",
		Region:      approvalRegion,
	}, nil, getReview)
	Module.Provide(changes.Log(changeLog))
}

// A Review is what people and the contract have to say about a decision.
type Review struct {
	Comments    []CommentView        `json:"comments,omitempty"`
	SignOffs    []SignOffView        `json:"sign_offs,omitempty"`
	Quotes      []QuoteView          `json:"quotes,omitempty"`
	Funding     *Funding             `json:"funding,omitempty"`
	Contingency *changes.Contingency `json:"contingency,omitempty" doc:"Given if it pays for this decision."`
	Event       *contracts.Size      `json:"event,omitempty" doc:"Given if related decisions count with it against approval limits."`
	Clocks      []changes.Clock      `json:"clocks,omitempty"`
	Papers      []PaperLink          `json:"papers,omitempty"`
	ToDo        []string             `json:"to_do,omitempty" doc:"The paperwork that the contractor still owes. RFIs, potential changes and requests are optional."`
	People      []string             `json:"people" doc:"The users who can be mentioned."`
}

// A PaperLink leads to one of a decision's papers.
type PaperLink struct {
	action.Link
	Status  string `json:"status"`
	Company string `json:"company,omitempty"`
}

func getReview(c *action.Call, d *record, _ action.None) (Review, error) {
	review := Review{Quotes: d.Body.quoteViews(c)}
	for _, add := range []func(*action.Call, *record) error{review.addDiscussion, review.addPapers, review.addMoney} {
		if err := add(c, d); err != nil {
			return review, err
		}
	}
	var err error
	review.SignOffs, err = d.Body.signOffsFor(c)
	return review, err
}

func (r *Review) addDiscussion(c *action.Call, d *record) error {
	written, err := comments.List(c, item.Query{Parent: d.ID})
	if err != nil {
		return err
	}
	for _, m := range written {
		r.Comments = append(r.Comments, commentViewOf(m))
	}
	members, err := c.Members()
	audience := d.Body.Header().Audience
	for _, member := range members {
		if member.User != c.Actor.User && audience.Admits(actorOf(member)) {
			r.People = append(r.People, member.User)
		}
	}
	return err
}

func (r *Review) addPapers(c *action.Call, d *record) error {
	papers, err := changes.Papers.List(c, item.Query{Parent: d.ID})
	if err != nil {
		return err
	}
	for _, paper := range papers {
		r.Papers = append(r.Papers, PaperLink{Link: changes.LinkTo(c, paper), Status: paper.Body.Status, Company: paper.Body.Company})
	}
	r.Clocks, err = changes.Clocks(c, []changes.Decision{logEntryOf(c, d)}, papers)
	if contracts.KeepsBooks(c.Actor) {
		r.ToDo = paperwork(r.Clocks, papers)
	}
	return err
}

func paperwork(clocks []changes.Clock, papers []*item.Item[changes.Paper]) []string {
	var steps []string
	for _, clock := range clocks {
		due := contracts.DayInWords(clock.Due)
		switch {
		case clock.Stopped():
		case clock.Notice == nil:
			steps = append(steps, fmt.Sprintf("Draft the notice %q. Its last day is %s.", clock.Period, due))
		default:
			steps = append(steps, fmt.Sprintf("A person must serve %s, and record that. Its last day is %s.", clock.Notice.ID, due))
		}
	}
	for _, paper := range papers {
		if p := paper.Body; p.Status == changes.Draft {
			steps = append(steps, fmt.Sprintf("A person must issue %s, the %s.", paper.ID, strings.ToLower(changes.KindName(p.Kind))))
		}
	}
	return steps
}

func (r *Review) addMoney(c *action.Call, d *record) error {
	if !contracts.KeepsBooks(c.Actor) {
		return nil
	}
	r.Funding = &Funding{Payer: d.Body.Funding.payer(), AtFault: d.Body.Funding.AtFault}
	if d.Body.Selected != "" {
		size, err := sizeOf(c, d)
		if err != nil {
			return err
		}
		if len(size.Others) > 0 {
			r.Event = &size
		}
	}
	if d.Body.Funding.Payer != changes.ContingencyPays {
		return nil
	}
	contract, err := contracts.Current(c)
	if err != nil {
		return err
	}
	log, err := changeLog(c, "")
	r.Contingency = new(changes.ContingencyOf(contract, log))
	return err
}

func changeLog(c *action.Call, id string) ([]changes.Decision, error) {
	if id != "" {
		d, err := decisions.Get(c, id)
		if err != nil {
			return nil, err
		}
		return []changes.Decision{logEntryOf(c, d)}, nil
	}
	all, err := decisions.List(c, item.Query{})
	log := make([]changes.Decision, len(all))
	for i, d := range all {
		log[i] = logEntryOf(c, d)
	}
	return log, err
}

func logEntryOf(c *action.Call, d *record) changes.Decision {
	entry := d.Body.logEntry(c.Actor)
	entry.Link, entry.Updated = linkTo(c, d), d.Updated
	return entry
}

func (d Decision) logEntry(viewer access.Actor) changes.Decision {
	entry := changes.Decision{
		Phase:    string(d.Phase()),
		Found:    d.Found,
		Company:  d.Company,
		Approved: !d.Approved.IsZero(),
		Closed:   d.Closed,
	}
	if contracts.KeepsBooks(viewer) || viewer.Role != access.Subcontractor && !d.Funding.borne() {
		entry.Payer = d.Funding.payer()
	}
	if chosen, ok := d.chosen(); ok {
		entry.Outcome, entry.Days = d.selected().Title, delayOf(chosen)
		entry.Price = contracts.PriceFor(viewer, chosen.Price)
		entry.Cost = new(entry.Price.Total)
		if d.FirstPrice != nil {
			entry.Estimated = new(contracts.PriceFor(viewer, *d.FirstPrice).Total)
		}
	}
	return entry
}
