package paper

import (
	"cmp"

	"github.com/holdpoint/holdpoint/internal/core/action"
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
	if err := changes.PrintPosting(c, document, p); err != nil {
		return nil, err
	}
	printIssuer(c, document, p)
	changes.PrintAnswers(document, p)
	if err := changes.PrintSignatures(c, document, parties, p); err != nil {
		return nil, err
	}
	if err := printPhotos(c, document, p.Files); err != nil {
		return nil, err
	}
	return document.Bytes()
}

func printPhotos(c *action.Call, document *pdf.Document, files []changes.File) error {
	const height = 105 // millimetres, for two to a page
	for _, file := range files {
		stored, err := c.File(file.Hash)
		if err != nil {
			return err
		}
		_ = document.Image(stored.Data, height, "Attached: "+file.Name) // any other file is only named, among the facts
	}
	return nil
}

func factsOf(c *action.Call, p changes.Paper, parties changes.Parties) ([]pdf.Fact, error) {
	from, to := changes.Contractor, formOf(p.Kind).to
	switch p.Kind {
	case changes.Directive:
		from = changes.Owner
	case changes.Notice:
		to = changes.Owner
	}
	name := func(party string) string { return cmp.Or(parties.Block(party).Company, parties.Block(party).Role) }
	facts := []pdf.Fact{{Label: "From", Value: name(from)}}
	if to != from {
		facts = append(facts, pdf.Fact{Label: "To", Value: name(to)})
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
		facts = append(facts, pdf.Fact{Label: "Amount", Value: contracts.Money(c, *p.Amount) + ", " + p.Basis})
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
