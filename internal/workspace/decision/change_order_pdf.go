package decision

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/cost"
	"github.com/holdpoint/holdpoint/internal/format/pdf"
	"github.com/holdpoint/holdpoint/internal/site/changes"
	"github.com/holdpoint/holdpoint/internal/site/contracts"
	"github.com/holdpoint/holdpoint/internal/store"
)

const printAction = "print_change_order"

func init() {
	action.On(Module, decisions, action.Spec{
		Name:        printAction,
		Description: "Get the change order as a PDF, with the plan and section, the itemised price, the time impact and the approval.",
		Region:      approvalRegion,
	}, whileOrdered, printChangeOrder)
	Module.Provide(changes.Printer(printOrderPaper))
}

func whileOrdered(c *action.Call, d *record) string {
	if orders, err := c.Items().Summaries(changeOrders.Name, item.Query{Parent: d.ID, Limit: 1}); err != nil || len(orders) == 0 {
		return "The decision has no change order."
	}
	return ""
}

type printInput struct {
	ChangeOrder string `json:"change_order,omitempty" maxLength:"20" doc:"The id of an earlier, void one; the latest if left out."`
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
	sent, err := printedAs(c, orders[i])
	if err != nil {
		return action.File{}, err
	}
	name := d.ID + "-change-order.pdf"
	if sent.Issue != nil {
		name = changes.FileName(sent)
	}
	data, err := renderChangeOrder(c, orders[i], sent)
	return action.File{Name: name, Type: "application/pdf", Data: data}, err
}

// printedAs returns the paper as which the caller is given an order. Where they
// have none to sign, it has no kind, and is a record of the change.
func printedAs(c *action.Call, order *item.Item[ChangeOrder]) (changes.Paper, error) {
	sent, err := paperFor(c, order)
	if err != nil {
		return changes.Paper{}, err
	}
	if sent != nil && !sent.Body.BackCharge && sent.Body.Header().Audience.Admits(c.Actor) {
		return sent.Body, nil
	}
	o := order.Body
	record := changes.Paper{Content: changes.Content{Title: o.Approved.Title, Text: o.text()}}
	if o.Status == orderVoid {
		record.Status, record.Marks = changes.Void, []changes.Mark{{Outcome: changes.Void, Text: o.Voided}}
	}
	return record, nil
}

func printOrderPaper(c *action.Call, sent changes.Paper) ([]byte, error) {
	if sent.Order == "" || sent.BackCharge {
		return nil, nil
	}
	order, err := changeOrders.Find(c, sent.Order)
	if order == nil {
		return nil, err
	}
	return renderChangeOrder(c, order, sent)
}

// readerOf returns the party to which a paper goes. Its PDF holds what they may
// see, whoever downloads it, so that it can be sent on as it is.
func readerOf(c *action.Call, sent changes.Paper) access.Actor {
	switch sent.Kind {
	case changes.ChangeOrder:
		return access.Actor{Role: access.Owner}
	case changes.Subcontract:
		return access.Actor{Role: access.Subcontractor, Company: sent.Company}
	default:
		return c.Actor
	}
}

// paper is one document being written for one reader.
type paper struct {
	*pdf.Document
	call      *action.Call
	reader    access.Actor
	companies []store.Company
	parties   changes.Parties
}

// newPaper starts a document under today's names, or those under which it was issued.
func newPaper(c *action.Call, reader access.Actor, issue *changes.Issue, options pdf.Options) (*paper, error) {
	p := &paper{call: c, reader: reader}
	var err error
	if p.companies, err = changes.CompaniesOn(c, issue); err != nil {
		return nil, err
	}
	if issue != nil {
		p.parties = issue.Parties
	} else if p.parties, err = changes.PartiesOf(c, reader.Company); err != nil {
		return nil, err
	}
	p.Document, err = changes.NewDocument(c, p.parties, options)
	return p, err
}

func (p *paper) companyName(id string) string { return contracts.CompanyName(p.companies, id) }

// shown returns as much of a price as the reader may see.
func (p *paper) shown(price cost.Estimate) cost.Estimate { return contracts.PriceFor(p.reader, price) }

func (p *paper) day(t time.Time) string { return t.In(p.call.Location()).Format("2 January 2006") }

func renderChangeOrder(c *action.Call, order *item.Item[ChangeOrder], sent changes.Paper) ([]byte, error) {
	o, d := order.Body, order.Body.Approved
	options := pdf.Options{Title: "Record of change", Subtitle: sent.Title, Number: o.Decision, Footer: "Evidence digest " + o.Digest, Date: order.Created}
	if sent.Kind != "" {
		options.Title, options.Number = changes.KindName(sent.Kind), sent.Label()
	}
	if sent.Issue != nil {
		options.Date = sent.Issue.At
	}
	p, err := newPaper(c, readerOf(c, sent), sent.Issue, options)
	if err != nil {
		return nil, err
	}
	if sent.Kind == "" && sent.Live() {
		p.Callout("For information. It changes no contract.", pdf.Muted)
	} else {
		changes.PrintStanding(p.Document, sent)
	}
	price := p.shown(d.Impact.Price)
	references, err := changes.References(c, sent)
	if err != nil {
		return nil, err
	}
	facts := []pdf.Fact{
		{Label: "Date", Value: p.day(options.Date)},
		{Label: "Between", Value: p.between(sent)},
		{Label: "Decision", Value: o.Decision + ", " + d.selected().label()},
		{Label: "Location", Value: d.Storey},
		{Label: "Work by", Value: cmp.Or(p.companyName(cmp.Or(sent.Company, d.Company)), "The contractor's own crews")},
		{Label: "Change in sum", Value: contracts.Money(c, price.Total)},
		{Label: "Change in time", Value: p.timeGranted(d.Impact.Consequences)},
	}
	p.Facts(append(facts, references...)...)
	if sent.Text == o.text() {
		p.Heading("Reason")
		p.Paragraph(o.Reason)
		p.Heading("Scope")
		p.Paragraph(o.Scope)
	} else {
		p.Heading("Reason and scope")
		p.Paragraph(sent.Text)
	}
	p.price(price)
	if err := changes.PrintPosting(c, p.Document, sent); err != nil {
		return nil, err
	}
	if err := changes.PrintSignatures(c, p.Document, p.parties, sent); err != nil {
		return nil, err
	}
	changes.PrintAnswers(p.Document, sent)
	if err := p.backup(o, sent); err != nil {
		return nil, err
	}
	return p.Bytes()
}

// between names the two parties to a change order, and none for a record of the change.
func (p *paper) between(sent changes.Paper) string {
	switch sent.Kind {
	case changes.ChangeOrder:
		return p.parties.Name(changes.Owner) + " (owner)\n" + p.parties.Name(changes.Contractor) + " (contractor)"
	case changes.Subcontract:
		return p.parties.Name(changes.Contractor) + " (contractor)\n" + p.parties.Name(changes.Subcontractor) + " (subcontractor)"
	default:
		return ""
	}
}

// backup adds what stands behind a change order, after its signatures.
func (p *paper) backup(o ChangeOrder, sent changes.Paper) error {
	d, word := o.Approved, o.Approval
	if sent.Kind != "" {
		word.Reason = "" // written for the approver's own file, and not for the other party
	}
	p.timeImpact(d)
	if err := p.drawings(d, *d.selected()); err != nil {
		return err
	}
	p.checks(d.selected().Assessment)
	p.Heading("Approval")
	p.Facts(append(p.signOffs(d, &word), pdf.Fact{Label: "Receipt", Value: o.Receipt})...)
	return changes.PrintPhotos(p.call, p.Document, sent)
}

// timeGranted never says "0 days" of a delay that nobody has checked, which
// would give the time away.
func (p *paper) timeGranted(consequences Consequences) string {
	if consequences.Time == nil {
		return changes.TimeInWords(nil)
	}
	finish := consequences.Time.Finish
	if !seesSchedule(p.reader) {
		return calendarDays(max(0, finish.CalendarDays))
	}
	return fmt.Sprintf("%s; the forecast finish is %s", calendarDays(max(0, finish.CalendarDays)), finish.After.Words())
}
