package decision

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/shopspring/decimal"

	"github.com/holdpoint/holdpoint/internal/engine/cost"
	"github.com/holdpoint/holdpoint/internal/engine/impact"
	"github.com/holdpoint/holdpoint/internal/engine/phrase"
	"github.com/holdpoint/holdpoint/internal/engine/route/check"
	"github.com/holdpoint/holdpoint/internal/format/pdf"
	"github.com/holdpoint/holdpoint/internal/site/contracts"
)

var raised = strings.NewReplacer("m2", "m²", "m3", "m³", "ft2", "ft²", "ft3", "ft³")

// priceTable is an itemised price being laid out.
type priceTable struct {
	rows   [][]string
	strong []int
}

func (t *priceTable) sum(label string, amount decimal.Decimal) {
	if !amount.IsZero() {
		t.rows = append(t.rows, []string{label, "", "", "", cost.Format(amount)})
	}
}

func (t *priceTable) emphasise(cells ...string) {
	t.strong = append(t.strong, len(t.rows))
	t.rows = append(t.rows, cells)
}

func (p *paper) price(price cost.Estimate) {
	var table priceTable
	starterRates := false
	for _, share := range price.Shares {
		table.emphasise(cmp.Or(p.companyName(share.Company), "The contractor's own crews"), "", "", "", cost.Format(share.Total))
		for _, line := range share.Lines {
			source := strings.TrimSuffix(string(line.Source)+", "+line.Basis, ", ")
			quantity := strings.TrimSpace(line.Quantity.String() + " " + raised.Replace(line.Unit))
			table.rows = append(table.rows, []string{line.Description, source, quantity, cost.FormatRate(line.Rate), cost.Format(line.Amount)})
			starterRates = starterRates || strings.HasSuffix(line.Basis, contracts.FromStarter)
		}
		table.sum(atPercent("Burden on wages", price.Percents.Burden), share.Burden)
		table.sum(atPercent("Tax on material", price.Percents.Tax), share.Tax)
		table.sum(atPercent("Overhead", price.Percents.Overhead), share.Overhead)
		table.sum(atPercent("Profit", price.Percents.Profit), share.Profit)
	}
	if added := price.Total.Sub(sumOfShares(price)); !added.IsZero() && len(price.Shares) > 0 {
		table.emphasise("The contractor's additions", "", "", "", cost.Format(added))
	}
	table.sum(atPercent("Fee on subcontracted work", price.Percents.Fee), price.Fee)
	table.sum("General conditions, "+calendarDays(price.DelayDays), price.GeneralConditions)
	table.sum("Liquidated damages, "+calendarDays(price.LateDays), price.Damages)
	table.sum(atPercent("Insurance", price.Percents.Insurance), price.Insurance)
	table.sum(atPercent("Bond", price.Percents.Bond), price.Bond)

	p.Heading("Price")
	p.Table(pdf.Table{
		Columns: []pdf.Column{
			{Header: "Item"},
			{Header: "Source"},
			{Header: "Quantity", Align: pdf.Right},
			{Header: "Rate", Align: pdf.Right},
			{Header: p.call.Project.Currency, Align: pdf.Right},
		},
		Rows:   table.rows,
		Totals: [][]string{{"Total", "", "", "", cost.Format(price.Total)}},
		Strong: func(row int) bool { return slices.Contains(table.strong, row) },
	})
	if starterRates {
		p.Note("A starter rate is Holdpoint's placeholder, and no price that anyone has agreed.")
	}
}

func atPercent(label string, percent decimal.Decimal) string {
	if percent.IsZero() {
		return label
	}
	return label + ", " + percent.String() + "%"
}

func sumOfShares(price cost.Estimate) decimal.Decimal {
	sum := decimal.Zero
	for _, share := range price.Shares {
		sum = sum.Add(share.Total)
	}
	return sum
}

func (p *paper) timeImpact(d Decision) {
	p.Heading("Time")
	time := d.Impact.Time
	if time == nil {
		p.Paragraph(d.Impact.Untimed + " The contractor reserves its right to more time.")
		return
	}
	if !seesSchedule(p.reader) {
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
		work = append(work, "Mitigation: "+mitigation.Title+". "+mitigation.Evidence)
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
