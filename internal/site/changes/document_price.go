package changes

import (
	"cmp"
	"slices"
	"strings"

	"github.com/shopspring/decimal"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/engine/cost"
	"github.com/holdpoint/holdpoint/internal/format/pdf"
	"github.com/holdpoint/holdpoint/internal/site/contracts"
	"github.com/holdpoint/holdpoint/internal/store"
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

// PrintPrice adds a price line by line, under the companies' given names.
func PrintPrice(c *action.Call, document *pdf.Document, companies []store.Company, price cost.Estimate) {
	var table priceTable
	starterRates := false
	for _, share := range price.Shares {
		table.emphasise(cmp.Or(contracts.CompanyName(companies, share.Company), "The contractor's own crews"), "", "", "", cost.Format(share.Total))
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
	if added := price.Total.Sub(sumOfShares(price)); !added.IsZero() {
		table.emphasise("The contractor's additions", "", "", "", cost.Format(added))
	}
	table.sum(atPercent("Fee on subcontracted work", price.Percents.Fee), price.Fee)
	table.sum("General conditions, "+TimeInWords(&price.DelayDays), price.GeneralConditions)
	table.sum("Liquidated damages, "+TimeInWords(&price.LateDays), price.Damages)
	table.sum(atPercent("Insurance", price.Percents.Insurance), price.Insurance)
	table.sum(atPercent("Bond", price.Percents.Bond), price.Bond)

	document.Table(pdf.Table{
		Columns: []pdf.Column{
			{Header: "Item"},
			{Header: "Source"},
			{Header: "Quantity", Align: pdf.Right},
			{Header: "Rate", Align: pdf.Right},
			{Header: c.Project.Currency, Align: pdf.Right},
		},
		Rows:   table.rows,
		Totals: [][]string{{"Total", "", "", "", cost.Format(price.Total)}},
		Strong: func(row int) bool { return slices.Contains(table.strong, row) },
	})
	if starterRates {
		document.Note("A starter rate is Holdpoint's placeholder, and no price that anyone has agreed.")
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
