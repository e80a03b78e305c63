package decision

import (
	"fmt"
	"strconv"

	"github.com/holdpoint/holdpoint/internal/engine/cost"
	"github.com/holdpoint/holdpoint/internal/engine/impact"
	"github.com/holdpoint/holdpoint/internal/engine/phrase"
	"github.com/holdpoint/holdpoint/internal/engine/route/check"
	"github.com/holdpoint/holdpoint/internal/format/pdf"
	"github.com/holdpoint/holdpoint/internal/site/changes"
	"github.com/holdpoint/holdpoint/internal/site/contracts"
)

// price adds the lines that the reader may see, if any. The total is among the opening facts.
func (p *paper) price(price cost.Estimate) {
	if len(price.Shares) == 0 {
		return
	}
	p.Heading("Price")
	changes.PrintPrice(p.call, p.Document, p.companies, price)
}

// worthOfMitigation sets the price against that of the same option without it.
func (p *paper) worthOfMitigation(d Decision) string {
	net := p.shown(d.Impact.Price).Total.Sub(p.shown(d.selected().Assessment.Price).Total)
	if net.IsZero() {
		return ""
	}
	return fmt.Sprintf("After the site costs that it saves, it makes the price %s %s.", contracts.Money(p.call, net.Abs()), bySign(net.Sign(), "higher", "lower"))
}

func (p *paper) timeImpact(d Decision) {
	p.Heading("Time")
	time := d.Impact.Time
	switch {
	case time == nil && !seesSchedule(p.reader):
		p.Paragraph("The effect on time was not assessed, and is reserved.")
		return
	case time == nil:
		p.Paragraph(d.Impact.Untimed + " The contractor reserves its right to more time.")
		return
	case !seesSchedule(p.reader):
		p.Paragraph(delayAlone(time))
		return
	}
	p.Paragraph(time.Summary)
	var work []string
	for _, step := range d.Impact.Steps {
		unit := "working day"
		if step.Lead {
			unit = "calendar day"
		}
		work = append(work, step.Name+": "+phrase.Count(step.Days, unit))
	}
	if mitigation := d.Impact.Mitigation; mitigation != nil {
		work = append(work, phrase.Join(" ", "Mitigation: "+mitigation.Title+".", mitigation.Evidence, p.worthOfMitigation(d)))
	}
	p.Bullets(work...)

	table := pdf.Table{Columns: []pdf.Column{{Header: "Milestone"}, {Header: "Before"}, {Header: "After"}, {Header: "Calendar days", Align: pdf.Right}}}
	moves := []impact.Move{time.Finish}
	for _, move := range time.Milestones {
		if move.Code != time.Finish.Code && (move.Contract || move.CalendarDays != 0) {
			moves = append(moves, move)
		}
	}
	const mostRows = 12
	for _, move := range moves[:min(len(moves), mostRows)] {
		table.Rows = append(table.Rows, []string{move.Name, move.Before.Words(), move.After.Words(), strconv.Itoa(move.CalendarDays)})
	}
	p.Table(table)
	if more := len(moves) - mostRows; more > 0 {
		p.Note(fmt.Sprintf("%d more milestones are on the decision's page.", more))
	}
}

func (p *paper) checks(a Assessment) {
	p.Heading("Checks")
	if a.Report == nil {
		p.Paragraph("This option has no route, so nothing was checked against a model.")
		return
	}
	findings := a.Report.Checks
	words := map[check.Verdict]string{check.Pass: "Pass", check.Warn: "Warning", check.Fail: "Fail", check.NotChecked: "Not checked"}
	colours := map[check.Verdict]pdf.Color{check.Pass: pdf.Good, check.Warn: pdf.Warn, check.Fail: pdf.Danger, check.NotChecked: pdf.Muted}
	table := pdf.Table{
		Columns: []pdf.Column{{Header: "Verdict"}, {Header: "Finding"}, {Header: "Source"}},
		Color: func(row, column int) pdf.Color {
			if column == 0 {
				return colours[findings[row].Verdict]
			}
			return 0
		},
	}
	for _, finding := range findings {
		table.Rows = append(table.Rows, []string{words[finding.Verdict], finding.Message, finding.Source})
	}
	p.Table(table)
}
