package contract

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/engine/cost"
	"github.com/holdpoint/holdpoint/internal/engine/phrase"
	"github.com/holdpoint/holdpoint/internal/format/table"
	"github.com/holdpoint/holdpoint/internal/site/contracts"
	"github.com/holdpoint/holdpoint/internal/store"
)

const maxRates = 10_000

type rateBook struct {
	rates   []contracts.Rate
	skipped []table.Skip
	notes   []string

	companies []store.Company
	// coded and measuring hold the first rate under each company's code, and for each of its route quantities.
	coded, measuring map[rateKey]placedRate
}

type rateKey struct{ company, name string }

type placedRate struct {
	contracts.Rate
	line  int // in the file
	place int // in the book
}

// readRateBook takes the whole file or none of it: a rate that was dropped would
// fall back on another in silence. Faults are *table.Error values.
func readRateBook(file action.Upload, options table.Options, companies []store.Company) (*rateBook, error) {
	sheets, notes, err := rateSheets(file, options)
	if err != nil {
		return nil, err
	}
	book := &rateBook{notes: notes, companies: companies, coded: map[rateKey]placedRate{}, measuring: map[rateKey]placedRate{}}
	for _, sheet := range sheets {
		first := len(book.skipped)
		if err := book.addSheet(sheet); err != nil {
			return nil, err
		}
		slices.SortFunc(book.skipped[first:], func(a, b table.Skip) int { return a.Line - b.Line })
		for i := first; i < len(book.skipped) && len(sheets) > 1; i++ {
			book.skipped[i].Reason += fmt.Sprintf(" (sheet %q)", sheet.Sheet)
		}
	}
	if len(book.rates) == 0 {
		return nil, &table.Error{File: file.Name, Problem: "no row has a rate"}
	}
	return book, nil
}

func (b *rateBook) addSheet(sheet rateSheet) error {
	b.skipped, b.notes = append(b.skipped, sheet.Skipped...), append(b.notes, sheet.Notes...)
	section, title := contracts.KindOfTable(sheet.Table)
	if section != "" && !sheet.Has("kind") && sheet.Has("rate") {
		b.notes = append(b.notes, fmt.Sprintf("The rates under %q were read as %s.", title, phrase.Code(section)))
	}
	for _, row := range sheet.Rows {
		filled := slices.DeleteFunc(slices.Clone(sheet.parts), func(p part) bool { return !priced(row, p.column) })
		if kind, isHeading := contracts.KindInHeading(row); isHeading && len(filled) == 0 {
			section, b.skipped = kind, append(b.skipped, row.Skip("it is the heading for "+phrase.Code(kind)))
		} else if len(filled) == 0 {
			b.skipped = append(b.skipped, row.Skip("it has no rate"))
		}
		for _, p := range filled {
			if err := b.add(row, p, section, sheet.unit()); err != nil {
				return err
			}
		}
		if len(b.rates) > maxRates {
			return &table.Error{File: sheet.File, TooLarge: true, Problem: fmt.Sprintf("it has more than the %d rates that a rate book takes", maxRates)}
		}
	}
	return nil
}

// priced is false for an empty cell, and for the words that stand for a price still to come.
func priced(row table.Row, column string) bool {
	unpriced := strings.Fields("tbd tba tbc poa quote byquote perquote call market incl included")
	return row.Has(column) && !slices.Contains(unpriced, table.Fold(row.Text(column)))
}

func (b *rateBook) add(row table.Row, p part, section cost.Kind, usualUnit string) error {
	code, description := row.Text("code"), table.Plain(row.Text("description"))
	rate := contracts.Rate{
		Code:        cmp.Or(code, description) + p.suffix,
		Description: cmp.Or(description, code) + p.words,
		Unit:        cmp.Or(row.Text("unit"), usualUnit),
	}
	var err error
	if rate.Rate, err = row.Decimal(p.column); err != nil {
		return err
	}
	switch {
	case code == "" && description == "":
		return row.Errorf("", "the rate has no code and no description")
	case rate.Rate.IsNegative():
		return row.Errorf(p.column, "a rate cannot be negative; a credit has a negative quantity")
	case rate.Rate.IsZero() && p.suffix != "":
		return nil // the item has no such part
	}
	if rate.Company, err = b.companyIn(row); err != nil {
		return err
	}
	var starter contracts.Rate
	if p.suffix == "" {
		if starter, err = b.starterFor(row, rate); err != nil {
			return err
		}
	}
	rate.Measures, rate.Unit = starter.Code, cmp.Or(rate.Unit, starter.Unit)
	if rate.Kind, err = contracts.KindIn(row, cmp.Or(p.kind, section, starter.Kind)); err != nil {
		return err
	}
	return b.enter(row, rate)
}

// enter adds a rate under a code of its own. Many books give one cost code to
// several items, which are then told apart by their descriptions.
func (b *rateBook) enter(row table.Row, rate contracts.Rate) error {
	key := func() rateKey { return rateKey{rate.Company, strings.ToLower(rate.Code)} }
	if first, taken := b.coded[key()]; taken && !strings.EqualFold(first.Description, rate.Description) {
		// The first loses the bare code too, or it would pass to another item when the rows are sorted.
		b.rates[first.place].Code = first.Code + " " + first.Description
		rate.Code += " " + rate.Description
	}
	switch first, taken := b.coded[key()]; {
	case taken && first.Kind == rate.Kind && first.Unit == rate.Unit && first.Rate.Rate.Equal(rate.Rate):
		b.skipped = append(b.skipped, row.Skip(fmt.Sprintf("it repeats line %d", first.line)))
		return nil
	case taken:
		return row.Errorf("code", "%s has another rate on line %d", rate.Code, first.line)
	}
	measured := rateKey{rate.Company, rate.Measures}
	if first, taken := b.measuring[measured]; taken && rate.Measures != "" {
		return row.Errorf("", "line %d prices %s already", first.line, rate.Measures)
	}
	placed := placedRate{Rate: rate, line: row.Line, place: len(b.rates)}
	b.coded[key()], b.measuring[measured] = placed, placed
	b.rates = append(b.rates, rate)
	return nil
}

func (b *rateBook) companyIn(row table.Row) (string, error) {
	name := table.Fold(row.Text("company"))
	if name == "" || name == "all" || name == "any" {
		return "", nil
	}
	var names []string
	for _, company := range b.companies {
		if name == table.Fold(company.ID) || name == table.Fold(company.Name) {
			return company.ID, nil
		}
		names = append(names, company.Name)
	}
	return "", row.Errorf("company", "the project has no company %q; add it in Settings, or leave the cell empty (it has: %s)", row.Text("company"), strings.Join(names, ", "))
}

// fold also takes American spellings.
func fold(text string) string {
	return strings.NewReplacer("labor", "labour", "galvanized", "galvanised").Replace(table.Fold(text))
}

// starterFor returns the starter rate that a row replaces, or the zero Rate.
func (b *rateBook) starterFor(row table.Row, rate contracts.Rate) (contracts.Rate, error) {
	stated, names := row.Has("measures"), []string{fold(rate.Code), fold(rate.Description)}
	if stated {
		names = []string{fold(row.Text("measures"))}
	}
	var codes []string
	for _, starter := range contracts.StarterRates() {
		codes = append(codes, starter.Code)
		if !slices.Contains(names, fold(starter.Code)) && !slices.Contains(names, fold(starter.Description)) {
			continue
		}
		if _, fits := contracts.UnitSize(starter.Code, cmp.Or(rate.Unit, starter.Unit)); fits {
			return starter, nil
		}
		problem := fmt.Sprintf("%s is measured in %s, which cannot be turned into %q", starter.Code, starter.Unit, rate.Unit)
		if stated {
			return starter, row.Errorf("unit", "%s", problem)
		}
		b.notes = append(b.notes, fmt.Sprintf("Line %d prices no route: %s.", row.Line, problem))
	}
	if stated {
		return contracts.Rate{}, row.Errorf("measures", "%q is nothing that a route measures; use one of %s", row.Text("measures"), strings.Join(codes, ", "))
	}
	return contracts.Rate{}, nil
}
