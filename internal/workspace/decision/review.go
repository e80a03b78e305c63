package decision

import (
	"errors"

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
	Clocks      []changes.Clock      `json:"clocks,omitempty"`
	Papers      []PaperLink          `json:"papers,omitempty"`
	People      []string             `json:"people" doc:"The users who can be mentioned."`
}

// A PaperLink leads to one of a decision's papers.
type PaperLink struct {
	action.Link
	Status string `json:"status"`
}

func getReview(c *action.Call, d *record, _ action.None) (Review, error) {
	review := Review{Quotes: d.Body.quoteViews(c)}
	written, err1 := comments.List(c, item.Query{Parent: d.ID})
	papers, err2 := changes.Papers.List(c, item.Query{Parent: d.ID})
	members, err3 := c.Members()
	signOffs, err4 := d.Body.signOffsFor(c)
	clocks, err5 := changes.Clocks(c, []changes.Decision{logEntryOf(c, d)}, papers)
	if err := errors.Join(err1, err2, err3, err4, err5); err != nil {
		return review, err
	}
	review.SignOffs, review.Clocks = signOffs, clocks
	for _, m := range written {
		review.Comments = append(review.Comments, commentViewOf(m))
	}
	for _, paper := range papers {
		review.Papers = append(review.Papers, PaperLink{changes.LinkTo(c, paper), paper.Body.Status})
	}
	for _, member := range members {
		if member.User != c.Actor.User && d.Body.Header().Audience.Admits(actorOf(member)) {
			review.People = append(review.People, member.User)
		}
	}
	if !contracts.KeepsBooks(c.Actor) {
		return review, nil
	}
	review.Funding = &Funding{d.Body.Funding.payer(), d.Body.Funding.AtFault}
	if d.Body.Funding.Payer != changes.ContingencyPays {
		return review, nil
	}
	contract, err1 := contracts.Current(c)
	log, err2 := changeLog(c, "")
	review.Contingency = new(changes.ContingencyOf(contract, log))
	return review, errors.Join(err1, err2)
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
	entry.Link = linkTo(c, d)
	return entry
}

func (d Decision) logEntry(viewer access.Actor) changes.Decision {
	entry := changes.Decision{
		Phase:    string(d.Phase()),
		Found:    d.Found,
		Company:  d.Company,
		Approved: !d.Approved.IsZero(),
		Closed:   d.Closed,
		Order:    d.ChangeOrder,
	}
	if contracts.KeepsBooks(viewer) || viewer.Role != access.Subcontractor && !d.Funding.borne() {
		entry.Payer = d.Funding.payer()
	}
	if chosen, ok := d.chosen(); ok {
		entry.Outcome, entry.Days = d.selected().Title, delayOf(chosen)
		entry.Cost = new(contracts.PriceFor(viewer, chosen.Price).Total)
		if d.FirstPrice != nil {
			entry.Estimated = new(contracts.PriceFor(viewer, *d.FirstPrice).Total)
		}
	}
	return entry
}
