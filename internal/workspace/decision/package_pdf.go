package decision

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/approval"
	"github.com/holdpoint/holdpoint/internal/core/bundle"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/cost"
	"github.com/holdpoint/holdpoint/internal/engine/phrase"
	"github.com/holdpoint/holdpoint/internal/format/pdf"
	"github.com/holdpoint/holdpoint/internal/site/contracts"
)

func init() {
	action.On(Module, decisions, action.Spec{
		Name: "print_decision_package",
		Description: "Get the whole decision as one PDF: the issue, plan and 3D views, every option and why it lost, checks, price, time, sign-offs and the evidence digest. " +
			"Once it is approved, bundle gives a ZIP of that PDF with the signed proof that holdpoint verify checks offline.",
		Region: approvalRegion,
	}, whileSelected, printPackage)
}

func whileSelected(_ *action.Call, d *record) string {
	if d.Body.Impact == nil {
		return "No option has been selected and simulated yet."
	}
	return ""
}

type packageInput struct {
	Bundle   bool `json:"bundle,omitempty"`
	ForOwner bool `json:"for_owner,omitempty" doc:"Leave out what the owner may not see, to send it on."`
}

func printPackage(c *action.Call, d *record, in packageInput) (action.File, error) {
	var proposal *item.Item[approval.Proposal]
	var err error
	if d.Body.Proposal != "" {
		if proposal, err = approval.Proposals.Get(c, d.Body.Proposal); err != nil {
			return action.File{}, err
		}
	}
	reader := c.Actor
	if in.ForOwner && contracts.KeepsBooks(reader) {
		if d.Body.Funding.borne() {
			return action.File{}, refusal.New(refusal.PreconditionFailed, "The owner does not pay for %s, so has no package of it.", d.ID)
		}
		reader = access.Actor{Role: access.Owner}
	}
	data, err := renderPackage(c, reader, d, proposal)
	if err != nil || !in.Bundle {
		return action.File{Name: d.ID + "-package.pdf", Type: "application/pdf", Data: data}, err
	}
	switch {
	case d.Body.Approved.IsZero():
		return action.File{}, refusal.New(refusal.ApprovalRequired, "%s has not been approved, so there is nothing to prove yet.", d.ID)
	case !contracts.AudienceOf(d.Body.Impact.Price).Admits(c.Actor):
		return action.File{}, refusal.New(refusal.Forbidden, "The bundle holds the approved price, which is not yours to see.").Then("Take the PDF alone.")
	}
	signer, err := c.Runner().Keys.Signer()
	if err != nil {
		return action.File{}, err
	}
	data, err = bundle.Write(c.Snapshot(), signer, c.Project.ID, proposal.ID, map[string][]byte{"package.pdf": data, bundle.ScopeFile: d.Body.scope()})
	return action.File{Name: d.ID + "-bundle.zip", Type: "application/zip", Data: data}, err
}

// scope is the selected work, in the bytes whose hash an approval binds.
func (d Decision) scope() []byte {
	option := d.selected()
	text, _ := json.MarshalIndent(struct { //nolint:errchkjson // it has been stored as JSON
		Issue       string `json:"issue"`
		Title       string `json:"option"`
		Description string `json:"description,omitempty"`
		Way
	}{d.Title, option.Title, option.Description, option.Way}, "", "  ")
	return text
}

func renderPackage(c *action.Call, reader access.Actor, decision *record, proposal *item.Item[approval.Proposal]) ([]byte, error) {
	d, option := decision.Body, *decision.Body.selected()
	options := pdf.Options{Title: "Decision package", Subtitle: d.Title, Number: decision.ID, Date: decision.Updated}
	if proposal != nil {
		options.Footer = "Evidence digest " + proposal.Body.Digest
	}
	p, err := newPaper(c, reader, nil, options)
	if err != nil {
		return nil, err
	}
	if d.Approved.IsZero() {
		p.Callout("For review: not approved.", pdf.Warn)
	} else {
		p.Callout("Approved on "+p.day(d.Approved)+".", pdf.Good)
	}
	number, err := orderNumber(c, d)
	if err != nil {
		return nil, err
	}
	price := p.shown(d.Impact.Price)
	p.Facts(
		pdf.Fact{Label: "Selected", Value: option.label()},
		pdf.Fact{Label: "Price", Value: contracts.Money(c, price.Total)},
		pdf.Fact{Label: "Paid by", Value: p.payer(d)},
		pdf.Fact{Label: "Time", Value: p.timeGranted(d.Impact.Consequences)},
		pdf.Fact{Label: "Change order", Value: number},
	)
	p.issue(d)
	if err := p.drawings(d, option); err != nil {
		return nil, err
	}
	if err := p.perspective(d, option); err != nil {
		return nil, err
	}
	if err := p.options(decision); err != nil {
		return nil, err
	}
	p.checks(option.Assessment)
	p.price(price)
	p.timeImpact(d)
	p.evidence(d, proposal)
	return p.Bytes()
}

// payer says who pays, unless that is not the reader's to know.
func (p *paper) payer(d Decision) string {
	if d.logEntry(p.reader).Payer == "" {
		return ""
	}
	return d.Funding.words(p.companies)
}

// orderNumber returns the number and status of the decision's change order, once it is issued.
func orderNumber(c *action.Call, d Decision) (string, error) {
	order, err := changeOrders.Find(c, d.ChangeOrder)
	if order == nil {
		return "", err
	}
	view, err := changeOrderViewOf(c, order)
	if view.Number == "" {
		return "", err
	}
	return view.Number + ", " + phrase.Code(view.Status), err
}

func (p *paper) issue(d Decision) {
	p.Heading("The issue")
	p.Paragraph(d.Brief)
	var against []string
	for _, element := range d.Against {
		against = append(against, element.Name)
	}
	facts := []pdf.Fact{
		{Label: "First seen", Value: contracts.DayInWords(d.Found)},
		{Label: "Location", Value: d.Storey},
		{Label: "Element", Value: d.Element.Name},
		{Label: "Meets", Value: strings.Join(against, ", ")},
		{Label: "Holds up", Value: strings.Join(d.Activities, ", ")},
		{Label: "Work by", Value: cmp.Or(p.companyName(d.Company), "The contractor's own crews")},
	}
	for _, fact := range d.Facts {
		facts = append(facts, pdf.Fact{Label: fact.Label, Value: fact.Value})
	}
	for _, constraint := range d.Constraints {
		facts = append(facts, pdf.Fact{Label: "Kept clear", Value: strings.TrimSuffix(constraint.Label+": "+constraint.Reason, ": ")})
	}
	p.Facts(facts...)
}

func (p *paper) options(decision *record) error {
	d := decision.Body
	comparison, err := compare(p.call, decision, action.None{})
	if err != nil {
		return err
	}
	sheet := pdf.Table{
		Columns: []pdf.Column{{Header: "Option"}, {Header: p.call.Project.Currency, Align: pdf.Right}, {Header: "Delay"}, {Header: "Outcome"}},
		Strong:  func(row int) bool { return d.Options[row].ID == d.Selected },
	}
	for _, o := range d.Options {
		consequences := o.Assessment.Consequences
		if o.ID == d.Selected {
			consequences = d.Impact.Consequences
		}
		delay := "Not checked"
		if consequences.Time != nil {
			delay = calendarDays(consequences.Time.Finish.CalendarDays)
		}
		sheet.Rows = append(sheet.Rows, []string{o.ID + ". " + o.Title, cost.Format(p.shown(consequences.Price).Total), delay, p.outcomeOf(d, o)})
	}
	p.Heading("Options")
	p.Table(sheet)
	if i := slices.IndexFunc(comparison.Options, func(o Contender) bool { return o.ID == d.Selected && o.P80 != 0 }); i >= 0 {
		p.Paragraph("With the selected option, 80% of simulated schedules finish by " + comparison.Options[i].P80.Words() + ".")
	}
	if len(p.shown(d.Impact.Price).Shares) > 0 {
		p.Bullets(comparison.Sensitivity...)
	}
	for _, o := range d.Options {
		p.Subheading(o.label())
		p.Facts(
			pdf.Fact{Label: "Put forward by", Value: o.Author.String()},
			pdf.Fact{Label: "The work", Value: o.Description},
			pdf.Fact{Label: "Why", Value: o.Rationale},
			pdf.Fact{Label: "Assumptions", Value: strings.Join(o.Assumptions, "\n")},
			pdf.Fact{Label: "Risks", Value: strings.Join(o.Risks, "\n")},
		)
	}
	return nil
}

// outcomeOf says why an option lost: a person's reason, a failed check, or else
// how it differs from the one that was selected.
func (p *paper) outcomeOf(d Decision, o Option) string {
	switch {
	case o.ID == d.Selected:
		return "Selected"
	case o.Rejection != nil:
		return fmt.Sprintf("Rejected by %s. %s", o.Rejection.By, phrase.Capital(o.Rejection.words()))
	case o.Assessment.Problem != "":
		return "Cannot be built: " + o.Assessment.Problem
	}
	words := []string{"Not selected."}
	more := p.shown(o.Assessment.Price).Total.Sub(p.shown(d.Impact.Price).Total)
	if !more.IsZero() {
		words = append(words, fmt.Sprintf("It costs %s %s.", cost.Format(more.Abs()), bySign(more.Sign(), "more", "less")))
	}
	if mine, theirs := o.Assessment.Time, d.Impact.Time; mine != nil && theirs != nil && mine.Finish.CalendarDays != theirs.Finish.CalendarDays {
		later := mine.Finish.CalendarDays - theirs.Finish.CalendarDays
		words = append(words, fmt.Sprintf("It finishes %s %s.", calendarDays(max(later, -later)), bySign(later, "later", "sooner")))
	}
	if o.needsEngineer() && !d.selected().needsEngineer() {
		words = append(words, "It needs the engineer's sign-off.")
	}
	return strings.Join(words, " ")
}

func (p *paper) evidence(d Decision, proposal *item.Item[approval.Proposal]) {
	var word *approval.Word
	if proposal != nil {
		word = proposal.Body.Word
	}
	p.Heading("Sign-offs and approval")
	p.Facts(p.signOffs(d, word)...)
	if proposal == nil {
		return
	}
	p.Heading("Evidence")
	facts := []pdf.Fact{{Label: "Prepared by", Value: proposal.Author.String() + ", " + p.day(proposal.Created)}, {Label: "Summary", Value: proposal.Body.Reason}}
	for _, fact := range approval.FactsFor(p.call, proposal.Body.Evidence) {
		facts = append(facts, pdf.Fact{Label: fact.Name, Value: fact.Value})
	}
	p.Facts(append(facts, pdf.Fact{Label: "Digest", Value: proposal.Body.Digest})...)
	p.Note("The digest is the SHA-256 of the proposal and this evidence. Run holdpoint verify on the decision's bundle, and compare the digest that it prints.")
}

func (p *paper) signOffs(d Decision, word *approval.Word) []pdf.Fact {
	var facts []pdf.Fact
	for _, needed := range d.signOffsSeenBy(p.reader) {
		fact := pdf.Fact{Label: "Engineer's sign-off", Value: p.standingOf(needed)}
		if needed.Kind == priceSignOff {
			fact = pdf.Fact{Label: "Price confirmation", Value: p.companyName(needed.Company) + ": " + fact.Value}
		}
		facts = append(facts, fact)
	}
	if word == nil {
		return append(facts, pdf.Fact{Label: "Approval", Value: "Waiting."})
	}
	return append(facts,
		pdf.Fact{Label: "Approved by", Value: fmt.Sprintf("%s (%s)%s, %s", word.By.Name, word.Role, standingIn(d.ApprovedFor), p.day(word.At))},
		pdf.Fact{Label: "Approver's note", Value: word.Reason},
	)
}

func (p *paper) standingOf(needed SignOffView) string {
	given := needed.Given
	if given == nil {
		return phrase.Capital(needed.Status) + ". " + needed.Why
	}
	who := given.By.Name + standingIn(given.StandsInFor) + ", " + p.day(given.At)
	if given.For != "" {
		who = fmt.Sprintf("%s, in %s; recorded by %s", given.For, given.Reference, who)
	}
	return phrase.Join(". ", who, given.Note)
}

func standingIn(lender string) string {
	if lender == "" {
		return ""
	}
	return ", standing in for " + lender
}
