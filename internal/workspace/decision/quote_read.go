package decision

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/shopspring/decimal"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/engine/cost"
	"github.com/holdpoint/holdpoint/internal/format/table"
	"github.com/holdpoint/holdpoint/internal/site/contracts"
	"github.com/holdpoint/holdpoint/internal/site/imports"
)

const maxQuoteLines = 100

func init() {
	action.Define(Module, action.Spec{
		Name:         "read_quote",
		Description:  "Read the lines of a quote from a CSV or XLSX file, to be looked over and sent to record_quote. Saves nothing.",
		Roles:        []access.Role{access.Superintendent, access.Subcontractor},
		Unlisted:     true,
		Confidential: true,
	}, readQuote)
}

type quoteFile struct {
	File string `json:"file" maxLength:"64" doc:"The hash that the upload gave."`
	table.Options
}

// A QuoteSheet is what a quote's file holds.
type QuoteSheet struct {
	Lines   []CostLine   `json:"lines"`
	Skipped []table.Skip `json:"skipped,omitempty" doc:"Its own markups are among these, since the contract's are added."`
	Notes   []string     `json:"notes,omitempty"`
}

func quoteColumns() []table.Column {
	return []table.Column{
		{Key: "description", Label: "Description", Required: true, Aliases: []string{"item description", "scope", "work", "desc", "item"}},
		{Key: "kind", Label: "Kind", Kind: table.Code, Aliases: []string{"type", "cost type", "category"}},
		{Key: "quantity", Label: "Quantity", Kind: table.Number, Aliases: []string{"qty", "quan", "hours", "hrs"}},
		{Key: "unit", Label: "Unit", Kind: table.Code, Aliases: []string{"uom", "units", "u/m"}},
		{Key: "rate", Label: "Rate", Kind: table.Number, Aliases: []string{"unit rate", "unit price", "unit cost", "price"}},
		{Key: "amount", Label: "Amount", Kind: table.Number, Aliases: []string{"line total", "total", "extension", "extended", "ext price", "total price", "total cost", "cost"}},
	}
}

func readQuote(c *action.Call, in quoteFile) (QuoteSheet, error) {
	file, err := c.Upload(in.File)
	if err != nil {
		return QuoteSheet{}, err
	}
	sheet, err := quoteSheetIn(file, in.Options)
	return sheet, imports.Refuse(err, "")
}

func quoteSheetIn(file action.Upload, options table.Options) (QuoteSheet, error) {
	t, err := table.Read(file.Name, file.Data, quoteColumns(), options)
	if err != nil {
		return QuoteSheet{}, err
	}
	sheet := QuoteSheet{Skipped: t.Skipped, Notes: t.Notes}
	section, _ := contracts.KindOfTable(t)
	for _, row := range t.Rows {
		kind, isHeading := contracts.KindInHeading(row)
		switch {
		case isHeading && !hasPrice(row):
			section = kind
		case !hasPrice(row):
			sheet.Skipped = append(sheet.Skipped, row.Skip("it has no price"))
		case isAddition(row):
			sheet.Skipped = append(sheet.Skipped, row.Skip("it is a total or a markup, which is worked out under the contract"))
		default:
			line, err := quotedLine(row, section)
			if err != nil {
				return sheet, err
			}
			sheet.Lines = append(sheet.Lines, line)
		}
	}
	sheet.loadLabour()
	slices.SortFunc(sheet.Skipped, func(a, b table.Skip) int { return a.Line - b.Line })
	if count := len(sheet.Lines); count == 0 || count > maxQuoteLines {
		return sheet, &table.Error{File: file.Name, Problem: fmt.Sprintf("it has %d priced lines, and a quote takes 1 to %d", count, maxQuoteLines)}
	}
	return sheet, nil
}

// loadLabour keeps the contract's burden off a quote that shows none of its own,
// since its rates then include it.
func (s *QuoteSheet) loadLabour() {
	showsBurden := slices.ContainsFunc(s.Skipped, func(skip table.Skip) bool { return strings.Contains(strings.ToLower(skip.Text), "burden") })
	if showsBurden || !slices.ContainsFunc(s.Lines, func(line CostLine) bool { return line.Kind == cost.Labour }) {
		return
	}
	for i, line := range s.Lines {
		if line.Kind == cost.Labour {
			s.Lines[i].Kind = cost.LoadedLabour
		}
	}
	s.Notes = append(s.Notes, "The quote has no line for burden, so its labour was read as loaded. Change the kind if these are base wages.")
}

func hasPrice(row table.Row) bool { return row.Has("rate") || row.Has("amount") }

// isAddition reports whether a row has only the words of a total or a markup, as
// "Labor burden @ 38.5%" has and "Overhead door" has not.
func isAddition(row table.Row) bool {
	marks := strings.Fields("total subtotal overhead profit oh ohp markup burden tax vat gst")
	others := strings.Fields("sub grand sales labor labour material materials equipment direct cost costs net quote price and on at p")
	words := strings.FieldsFunc(strings.ToLower(contracts.LabelOf(row)), func(r rune) bool { return !unicode.IsLetter(r) })
	words = slices.DeleteFunc(words, func(word string) bool { return slices.Contains(others, word) })
	return len(words) > 0 && !slices.ContainsFunc(words, func(word string) bool { return !slices.Contains(marks, word) })
}

func quotedLine(row table.Row, section cost.Kind) (CostLine, error) {
	line := CostLine{Description: table.Plain(row.Text("description")), Unit: row.Text("unit")}
	if line.Description == "" {
		return line, row.Errorf("description", "the line has a price and no description")
	}
	figures := map[string]decimal.Decimal{}
	var err error
	for _, key := range []string{"quantity", "rate", "amount"} {
		if figures[key], err = row.Decimal(key); err != nil {
			return line, err
		}
	}
	quantity, rate, amount := figures["quantity"], figures["rate"], figures["amount"]
	switch extended := quantity.Mul(rate); {
	case !row.Has("quantity") && !row.Has("amount"):
		quantity = decimal.NewFromInt(1)
	case !row.Has("quantity") || !row.Has("rate"):
		quantity, rate, line.Unit = decimal.NewFromInt(1), amount, ""
	case !row.Has("amount") || nearly(extended, amount):
	case nearly(extended.Neg(), amount) && amount.IsNegative():
		quantity = quantity.Neg() // a credit that is marked in its amount alone
	default:
		return line, row.Errorf("amount", "%s × %s is %s, and not %s", quantity, rate, extended.Round(2), amount)
	}
	if rate.IsNegative() {
		quantity, rate = quantity.Neg(), rate.Neg()
	}
	line.Quantity, line.Rate = quantity, &rate
	line.Kind, err = contracts.KindIn(row, section)
	return line, err
}

// nearly allows for an amount that was rounded to a whole unit.
func nearly(a, b decimal.Decimal) bool { return a.Sub(b).Abs().LessThan(decimal.NewFromInt(1)) }
