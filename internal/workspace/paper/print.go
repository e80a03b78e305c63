package paper

import (
	"cmp"
	"strings"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/engine/cost"
	"github.com/holdpoint/holdpoint/internal/format/pdf"
	"github.com/holdpoint/holdpoint/internal/site/changes"
	"github.com/holdpoint/holdpoint/internal/site/contracts"
)

func init() {
	action.On(Module, changes.Papers, action.Spec{
		Name:        "print_paper",
		Description: "Get a paper as a PDF on the company's letterhead, with its answers and signatures.",
	}, nil, printPaper)
}

func printPaper(c *action.Call, paper *record, _ action.None) (action.File, error) {
	file := action.File{Name: changes.FileName(paper.Body), Type: "application/pdf"}
	var err error
	for _, printOrder := range action.Parts[changes.Printer](c.Catalog()) {
		if file.Data, err = printOrder(c, paper.Body); file.Data != nil || err != nil {
			return file, err
		}
	}
	file.Data, err = render(c, paper)
	return file, err
}

func render(c *action.Call, paper *record) ([]byte, error) {
	p := paper.Body
	options := pdf.Options{Title: changes.KindName(p.Kind), Subtitle: p.Title, Number: p.Label(), Date: paper.Created}
	parties, err := changes.PartiesOf(c, p.Company)
	if err != nil {
		return nil, err
	}
	if p.Issue != nil {
		parties, options.Footer, options.Date = p.Issue.Parties, "Digest of the text as issued "+p.Issue.Digest, p.Issue.At
	}
	document, err := changes.NewDocument(c, parties, options)
	if err != nil {
		return nil, err
	}
	facts, err := factsOf(c, p, parties)
	if err != nil {
		return nil, err
	}
	changes.PrintStanding(document, p)
	document.Facts(facts...)
	document.Heading(cmp.Or(map[string]string{changes.RFI: "Question", changes.Notice: "Notice"}[p.Kind], "Description"))
	document.Paragraph(p.Text)
	printSum(c, document, p)
	if err := changes.PrintPosting(c, document, p); err != nil {
		return nil, err
	}
	if err := changes.PrintSignatures(c, document, parties, p); err != nil {
		return nil, err
	}
	printIssuer(c, document, p)
	changes.PrintAnswers(document, p)
	printReplyForm(document, parties, p)
	if p.Kind == changes.RFI {
		document.Note("An answer interprets the design. It is no authority to change the contract's sum or time.")
	}
	if err := printBackup(c, document, p); err != nil {
		return nil, err
	}
	if err := changes.PrintPhotos(c, document, p); err != nil {
		return nil, err
	}
	return document.Bytes()
}

// printSum lists the changes that a paper adds up.
func printSum(c *action.Call, document *pdf.Document, p changes.Paper) {
	parts := summedParts(p)
	if len(parts) == 0 {
		return
	}
	table := pdf.Table{
		Columns: []pdf.Column{{Header: "Change"}, {Header: "Time"}, {Header: c.Project.Currency, Align: pdf.Right}},
		Totals:  [][]string{{"Total", "", cost.Format(*p.Amount)}},
	}
	for _, part := range parts {
		table.Rows = append(table.Rows, []string{part.Title, changes.TimeInWords(part.Days), cost.Format(part.Amount)})
	}
	document.Heading("Price")
	document.Table(table)
}

// printBackup adds a page for each part that has lines.
func printBackup(c *action.Call, document *pdf.Document, p changes.Paper) error {
	companies, err := changes.CompaniesOn(c, p.Issue)
	if err != nil {
		return err
	}
	for _, part := range p.Parts {
		if part.Price != nil {
			document.NewPage()
			document.Heading("Price in detail: " + part.Title)
			changes.PrintPrice(c, document, companies, *part.Price)
		}
	}
	return nil
}

// printReplyForm leaves room for the reply of a recipient who answers on the paper itself.
func printReplyForm(document *pdf.Document, parties changes.Parties, p changes.Paper) {
	if p.Status != changes.Issued || len(p.Issue.Signers) > 0 || p.Kind == changes.PotentialChange {
		return
	}
	const height = 70 // of the whole form
	form := formOf(p.Kind)
	switch p.Kind {
	case changes.Notice:
		document.Heading("Received by")
		document.Signatures(parties.Block(changes.Owner))
		return
	case changes.Directive:
		document.Heading("Acknowledged by")
		document.Signatures(parties.Block(form.to))
		return
	}
	if document.Remaining() < height {
		document.NewPage()
	}
	document.Heading("Reply")
	remarks := "Answer"
	if len(form.outcomes) > 1 {
		var boxes []string
		for _, outcome := range form.outcomes {
			boxes = append(boxes, "☐ "+changes.OutcomeName(outcome))
		}
		document.Paragraph(strings.Join(boxes, "      "))
		remarks = "Remarks"
	}
	document.Table(pdf.Table{Columns: []pdf.Column{{Header: remarks}}, Rows: [][]string{{" "}, {" "}, {" "}}})
	document.Signatures(parties.Block(form.to))
}

func factsOf(c *action.Call, p changes.Paper, parties changes.Parties) ([]pdf.Fact, error) {
	from, to := changes.Contractor, formOf(p.Kind).to
	switch p.Kind {
	case changes.Directive:
		from = changes.Owner
	case changes.Notice:
		to = changes.Owner
	}
	facts := []pdf.Fact{{Label: "From", Value: parties.Name(from)}}
	if to != from {
		facts = append(facts, pdf.Fact{Label: "To", Value: parties.Name(to)})
	}
	if p.Issue != nil {
		facts = append(facts, pdf.Fact{Label: "Issued", Value: p.Issue.At.In(c.Location()).Format("2 January 2006") + ", by " + p.Issue.By.Name})
	}
	references, err := changes.References(c, p)
	if err != nil {
		return nil, err
	}
	facts = append(facts,
		pdf.Fact{Label: "Reply due", Value: contracts.DayInWords(p.Due)},
		pdf.Fact{Label: "Given as", Value: p.Period},
		pdf.Fact{Label: "First seen", Value: contracts.DayInWords(p.Found)},
		pdf.Fact{Label: "Decision", Value: p.Decision},
	)
	facts = append(facts, references...)
	if p.Amount != nil {
		amount := contracts.Money(c, *p.Amount)
		if len(summedParts(p)) == 0 {
			amount += ", " + p.Basis
		}
		facts = append(facts, pdf.Fact{Label: "Amount", Value: amount})
	}
	if formOf(p.Kind).priced {
		facts = append(facts, pdf.Fact{Label: "Time", Value: changes.TimeInWords(p.Days)})
	}
	return facts, nil
}

// printIssuer closes a letter, such as a notice, that no party signs.
func printIssuer(c *action.Call, document *pdf.Document, p changes.Paper) {
	if p.Issue != nil && len(p.Issue.Signers) == 0 {
		day := p.Issue.At.In(c.Location()).Format("2 January 2006")
		document.Signatures(pdf.Signature{Role: "Issued by", Name: p.Issue.By.Name, Signed: "Issued in Holdpoint, " + day})
	}
}
