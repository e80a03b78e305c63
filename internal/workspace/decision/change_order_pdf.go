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
	"github.com/holdpoint/holdpoint/internal/format/pdf"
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
	members   []store.Member
}

func newPaper(c *action.Call, options pdf.Options) (*paper, error) {
	p := &paper{call: c}
	var err error
	if p.companies, err = c.Companies(); err != nil {
		return nil, err
	}
	if p.members, err = c.Members(); err != nil {
		return nil, err
	}
	options.Project, options.Company = c.Project.Name, p.companyOf(access.Manager)
	if strings.HasPrefix(c.Project.TimeZone, "America/") {
		options.Paper = pdf.Letter
	}
	p.Document = pdf.New(options)
	return p, nil
}

func (p *paper) companyName(id string) string {
	if i := slices.IndexFunc(p.companies, func(company store.Company) bool { return company.ID == id }); i >= 0 {
		return p.companies[i].Name
	}
	return id
}

// companyOf names the company of the first member in a role.
func (p *paper) companyOf(role access.Role) string {
	if i := slices.IndexFunc(p.members, func(m store.Member) bool { return m.Role == string(role) }); i >= 0 {
		return p.companyName(p.members[i].Company)
	}
	return ""
}

func (p *paper) day(t time.Time) string { return t.In(p.call.Location()).Format("2 January 2006") }

func renderChangeOrder(c *action.Call, order *item.Item[ChangeOrder]) ([]byte, error) {
	o, d := order.Body, order.Body.Approved
	p, err := newPaper(c, pdf.Options{
		Title:    "Change order",
		Subtitle: d.Title,
		Number:   order.ID,
		Footer:   "Evidence digest " + o.Digest,
		Date:     order.Created,
	})
	if err != nil {
		return nil, err
	}
	if o.Status == orderVoid {
		p.Callout("Void: "+o.Voided, pdf.Danger)
	} else {
		p.Callout("Draft. It changes the contract only once all parties have signed.", pdf.Warn)
	}
	price := priceFor(c, d.Impact.Price)
	p.Facts(
		pdf.Fact{Label: "Date", Value: p.day(order.Created)},
		pdf.Fact{Label: "Decision", Value: o.Decision + ", " + d.selected().label()},
		pdf.Fact{Label: "Location", Value: d.Storey},
		pdf.Fact{Label: "Work by", Value: cmp.Or(p.companyName(d.Company), "The contractor's own crews")},
		pdf.Fact{Label: "Change in sum", Value: money(c, price.Total)},
		pdf.Fact{Label: "Change in time", Value: timeGranted(d.Impact.Consequences)},
	)
	p.Heading("Reason")
	p.Paragraph(o.Reason)
	p.Heading("Scope")
	p.Paragraph(o.Scope)
	if err := p.drawings(d, *d.selected()); err != nil {
		return nil, err
	}
	p.price(price)
	p.timeImpact(d)
	p.checks(d.selected().Assessment)
	p.approval(o)
	return p.Bytes()
}

// timeGranted never says "0 days" of a delay that nobody has checked, which
// would give the time away.
func timeGranted(consequences Consequences) string {
	if consequences.Time == nil {
		return "Reserved: not assessed"
	}
	finish := consequences.Time.Finish
	return fmt.Sprintf("%s; the forecast finish is %s", calendarDays(max(0, finish.CalendarDays)), finish.After.Words())
}

func (p *paper) approval(o ChangeOrder) {
	p.Heading("Approval")
	facts := []pdf.Fact{
		{Label: "Approved by", Value: fmt.Sprintf("%s (%s), %s", o.Approval.By.Name, o.Approval.Role, p.day(o.Approval.At))},
		{Label: "Approver's note", Value: o.Approval.Reason},
	}
	for _, needed := range o.Approved.signOffViews() {
		if given := needed.Given; given != nil {
			words := given.By.Name + ", " + p.day(given.At)
			if given.For != "" {
				words = fmt.Sprintf("%s, in %s; recorded by %s", given.For, given.Reference, words)
			}
			facts = append(facts, pdf.Fact{Label: "Signed off (" + needed.Kind + ")", Value: words})
		}
	}
	p.Facts(append(facts, pdf.Fact{Label: "Receipt", Value: o.Receipt})...)
	p.Signatures(
		pdf.Signature{Role: "Contractor", Company: p.companyOf(access.Manager)},
		pdf.Signature{Role: "Architect or engineer", Company: p.companyOf(access.Engineer)},
		pdf.Signature{Role: "Owner", Company: p.companyOf(access.Owner)},
	)
}
