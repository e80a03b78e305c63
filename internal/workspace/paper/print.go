package paper

import (
	"cmp"
	"strings"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/engine/phrase"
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
	p := paper.Body
	options := pdf.Options{Title: formOf(p.Kind).name, Subtitle: p.Title, Number: p.Label(), Date: paper.Created}
	parties, err := changes.PartiesOf(c, p.Company)
	if err != nil {
		return action.File{}, err
	}
	if p.Issue != nil {
		parties, options.Footer, options.Date = p.Issue.Parties, "Digest of the text as issued "+p.Issue.Digest, p.Issue.At
	}
	document, err := changes.NewDocument(c, parties, options)
	if err != nil {
		return action.File{}, err
	}
	facts, err := factsOf(c, p, parties)
	if err != nil {
		return action.File{}, err
	}
	changes.PrintStanding(document, p)
	document.Facts(facts...)
	document.Heading(cmp.Or(map[string]string{changes.RFI: "Question", changes.Notice: "Notice"}[p.Kind], "Description"))
	document.Paragraph(p.Text)
	if err := changes.PrintPosting(c, document, p); err != nil {
		return action.File{}, err
	}
	printAnswers(document, p)
	if err := changes.PrintSignatures(c, document, parties, p); err != nil {
		return action.File{}, err
	}
	data, err := document.Bytes()
	return action.File{Name: cmp.Or(p.Number, paper.ID) + ".pdf", Type: "application/pdf", Data: data}, err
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
	var cites, files []string
	for _, id := range p.Cites {
		cited, err := changes.Papers.Find(c, id)
		if err != nil {
			return nil, err
		}
		if cited != nil {
			cites = append(cites, cited.Body.Header().Title)
		}
	}
	for _, file := range p.Files {
		files = append(files, file.Name)
	}
	facts = append(facts,
		pdf.Fact{Label: "Reply due", Value: contracts.DayInWords(p.Due)},
		pdf.Fact{Label: "Given as", Value: p.Period},
		pdf.Fact{Label: "First seen", Value: contracts.DayInWords(p.Found)},
		pdf.Fact{Label: "Decision", Value: p.Decision},
		pdf.Fact{Label: "Refers to", Value: strings.Join(cites, "\n")},
		pdf.Fact{Label: "Attached", Value: strings.Join(files, "\n")},
	)
	if p.Amount != nil {
		facts = append(facts, pdf.Fact{Label: "Amount", Value: contracts.Money(c, *p.Amount) + ", " + p.Basis})
	}
	if formOf(p.Kind).priced {
		facts = append(facts, pdf.Fact{Label: "Time", Value: changes.TimeInWords(p.Days)})
	}
	return facts, nil
}

func printAnswers(document *pdf.Document, p changes.Paper) {
	for _, mark := range p.Marks {
		if mark.Outcome == changes.Signed || mark.Outcome == changes.Void {
			continue
		}
		by := mark.By.Name
		if mark.For != "" {
			by = mark.For + "; recorded by " + by
		}
		heading := phrase.Code(mark.Outcome)
		document.Heading(phrase.Capital(heading))
		document.Paragraph(mark.Text)
		document.Note(contracts.DayInWords(mark.Day) + ", " + by)
	}
	if p.Kind == changes.RFI {
		document.Note("An answer interprets the design. It is no authority to change the contract's sum or time.")
	}
}
