package decision

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/format/pdf"
	"github.com/holdpoint/holdpoint/internal/site/changes"
	"github.com/holdpoint/holdpoint/internal/store"
)

const printAction = "print_change_order"

func init() {
	action.On(Module, decisions, action.Spec{
		Name:        printAction,
		Description: "Get the change order as a PDF, with the plan and section, the itemised price, the time impact and the approval.",
		Region:      approvalRegion,
	}, whileOrdered, printChangeOrder)
}

func whileOrdered(c *action.Call, d *record) string {
	if orders, err := c.Items().Summaries(changeOrders.Name, item.Query{Parent: d.ID, Limit: 1}); err != nil || len(orders) == 0 {
		return "The decision has no change order."
	}
	return ""
}

type printInput struct {
	ChangeOrder string `json:"change_order,omitempty" maxLength:"20" doc:"An earlier, void one; the latest if left out."`
}

func printChangeOrder(c *action.Call, d *record, in printInput) (action.File, error) {
	orders, err := changeOrders.List(c, item.Query{Parent: d.ID, NewestFirst: true})
	if err != nil {
		return action.File{}, err
	}
	i := slices.IndexFunc(orders, func(o *item.Item[ChangeOrder]) bool {
		return in.ChangeOrder == "" || strings.EqualFold(o.ID, in.ChangeOrder)
	})
	if i < 0 {
		return action.File{}, refusal.New(refusal.NotFound, "%s has no change order %q.", d.ID, in.ChangeOrder).Then("Leave it out for the latest.")
	}
	data, err := renderChangeOrder(c, orders[i])
	return action.File{Name: orders[i].ID + ".pdf", Type: "application/pdf", Data: data}, err
}

// paper is one document being written for one reader.
type paper struct {
	*pdf.Document
	call      *action.Call
	companies []store.Company
	parties   changes.Parties
}

// newPaper starts a document under today's names, or those under which it was issued.
func newPaper(c *action.Call, issue *changes.Issue, options pdf.Options) (*paper, error) {
	p := &paper{call: c}
	var err error
	if p.companies, err = c.Companies(); err != nil {
		return nil, err
	}
	if issue != nil {
		p.parties = issue.Parties
	} else if p.parties, err = changes.PartiesOf(c, ""); err != nil {
		return nil, err
	}
	p.Document, err = changes.NewDocument(c, p.parties, options)
	return p, err
}

func (p *paper) companyName(id string) string {
	if i := slices.IndexFunc(p.companies, func(company store.Company) bool { return company.ID == id }); i >= 0 {
		return p.companies[i].Name
	}
	return id
}

func (p *paper) day(t time.Time) string { return t.In(p.call.Location()).Format("2 January 2006") }

func renderChangeOrder(c *action.Call, order *item.Item[ChangeOrder]) ([]byte, error) {
	o, d := order.Body, order.Body.Approved
	sent, err := paperOf(c, order)
	if err != nil {
		return nil, err
	}
	p, err := newPaper(c, sent.Issue, pdf.Options{
		Title:    "Change order",
		Subtitle: d.Title,
		Number:   sent.Label(),
		Footer:   "Evidence digest " + o.Digest,
		Date:     order.Created,
	})
	if err != nil {
		return nil, err
	}
	changes.PrintStanding(p.Document, sent)
	price := priceFor(c, d.Impact.Price)
	p.Facts(
		pdf.Fact{Label: "Date", Value: p.day(order.Created)},
		pdf.Fact{Label: "Decision", Value: o.Decision + ", " + d.selected().label()},
		pdf.Fact{Label: "Location", Value: d.Storey},
		pdf.Fact{Label: "Work by", Value: cmp.Or(p.companyName(d.Company), "The contractor's own crews")},
		pdf.Fact{Label: "Change in sum", Value: money(c, price.Total)},
		pdf.Fact{Label: "Change in time", Value: timeGranted(p.call, d.Impact.Consequences)},
	)
	if sent.Revision > 0 {
		p.Heading("As revised")
		p.Paragraph(sent.Text)
	}
	p.Heading("Reason")
	p.Paragraph(o.Reason)
	p.Heading("Scope")
	p.Paragraph(o.Scope)
	if err := p.drawings(d, *d.selected()); err != nil {
		return nil, err
	}
	p.price(price)
	if err := changes.PrintPosting(c, p.Document, sent); err != nil {
		return nil, err
	}
	p.timeImpact(d)
	p.checks(d.selected().Assessment)
	if err := p.approval(o, sent); err != nil {
		return nil, err
	}
	return p.Bytes()
}

// timeGranted never says "0 days" of a delay that nobody has checked, which
// would give the time away.
func timeGranted(c *action.Call, consequences Consequences) string {
	if consequences.Time == nil {
		return "Reserved: not assessed"
	}
	finish := consequences.Time.Finish
	if !seesSchedule(c) {
		return calendarDays(max(0, finish.CalendarDays))
	}
	return fmt.Sprintf("%s; the forecast finish is %s", calendarDays(max(0, finish.CalendarDays)), finish.After.Words())
}

// paperOf returns a change order as it stands on the paper trail. One that the
// contractor settles with itself is on no trail, and needs no signature.
func paperOf(c *action.Call, order *item.Item[ChangeOrder]) (changes.Paper, error) {
	sent, err := changes.Numbered(c, order.Body.Decision, order.ID)
	if sent != nil {
		return sent.Body, nil
	}
	own := changes.Paper{Number: order.ID, Status: changes.Settled, Issue: &changes.Issue{}}
	if order.Body.Status == orderVoid {
		own.Status, own.Marks = changes.Void, []changes.Mark{{Text: order.Body.Voided}}
	}
	if err == nil {
		own.Issue.Parties, err = changes.PartiesOf(c, "")
	}
	return own, err
}

func (p *paper) approval(o ChangeOrder, sent changes.Paper) error {
	p.Heading("Approval")
	if err := p.signOffs(o.Approved, &o.Approval); err != nil {
		return err
	}
	p.Facts(pdf.Fact{Label: "Receipt", Value: o.Receipt})
	p.parties.Subcontractor = p.companyName(o.Approved.Company)
	return changes.PrintSignatures(p.call, p.Document, p.parties, sent)
}
