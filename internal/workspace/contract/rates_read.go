package contract

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/engine/cost"
	"github.com/holdpoint/holdpoint/internal/format/table"
	"github.com/holdpoint/holdpoint/internal/site/contracts"
	"github.com/holdpoint/holdpoint/internal/store"
)

const maxRates = 10_000

func rateColumns() []table.Column {
	return []table.Column{
		{Key: "code", Label: "Code", Kind: table.Code, Aliases: []string{"rate code", "item code", "cost code", "item no", "id", "ref", "reference", "sku"}},
		{Key: "description", Label: "Description", Aliases: []string{"item description", "item", "name", "resource", "classification", "desc"}},
		{Key: "kind", Label: "Kind", Kind: table.Code, Aliases: []string{"type", "cost type", "resource type", "category", "class"}},
		{Key: "unit", Label: "Unit", Kind: table.Code, Aliases: []string{"uom", "units", "unit of measure", "per", "u/m"}},
		{Key: "rate", Label: "Rate", Kind: table.Number, Required: true, Aliases: []string{"unit rate", "unit price", "unit cost", "price", "cost", "base rate", "amount"}},
		{Key: "company", Label: "Company", Kind: table.Code, Aliases: []string{"subcontractor", "sub", "contractor", "firm"}},
		{Key: "measures", Label: "Measures", Kind: table.Code, Aliases: []string{"takeoff", "used for"}},
	}
}

type rateBook struct {
	rates   []contracts.Rate
	skipped []table.Skip
	notes   []string

	companies []store.Company
	// lines holds the line that first gave each company's code, or priced its quantity.
	lines map[[3]string]int
}

// readRateBook takes the whole file or none of it: a rate that was dropped would
// fall back on another in silence. Faults are *table.Error values.
func readRateBook(file action.Upload, options table.Options, companies []store.Company) (*rateBook, error) {
	t, err := table.Read(file.Name, file.Data, rateColumns(), options)
	if err != nil {
		return nil, err
	}
	if len(t.Rows) > maxRates {
		return nil, &table.Error{File: file.Name, TooLarge: true, Problem: fmt.Sprintf("it has %d rows, and a rate book takes %d", len(t.Rows), maxRates)}
	}
	book := &rateBook{skipped: t.Skipped, notes: t.Notes, companies: companies, lines: map[[3]string]int{}}
	for _, row := range t.Rows {
		if !row.Has("rate") {
			book.skipped = append(book.skipped, row.Skip("it has no rate"))
		} else if err := book.add(row); err != nil {
			return nil, err
		}
	}
	if len(book.rates) == 0 {
		return nil, &table.Error{File: file.Name, Problem: "no row has a rate"}
	}
	return book, nil
}

func (b *rateBook) add(row table.Row) error {
	description := table.Plain(row.Text("description"))
	rate := contracts.Rate{Code: cmp.Or(row.Text("code"), description), Description: cmp.Or(description, row.Text("code")), Unit: row.Text("unit")}
	var err error
	if rate.Rate, err = row.Decimal("rate"); err != nil {
		return err
	}
	switch {
	case rate.Code == "":
		return row.Errorf("", "the rate has no code and no description")
	case rate.Rate.IsNegative():
		return row.Errorf("rate", "a rate cannot be negative; a credit has a negative quantity")
	}
	if rate.Company, err = b.companyIn(row); err != nil {
		return err
	}
	starter, err := b.starterFor(row, rate)
	if err != nil {
		return err
	}
	rate.Measures, rate.Unit = starter.Code, cmp.Or(rate.Unit, starter.Unit)
	if rate.Kind, err = kindIn(row, starter.Kind); err != nil {
		return err
	}
	key := [3]string{"code", rate.Company, strings.ToLower(rate.Code)}
	if first := b.lines[key]; first > 0 {
		if slices.ContainsFunc(b.rates, func(r contracts.Rate) bool { return sameRate(r, rate) }) {
			b.skipped = append(b.skipped, row.Skip(fmt.Sprintf("it repeats line %d", first)))
			return nil
		}
		return row.Errorf("code", "%s has another rate on line %d", rate.Code, first)
	}
	b.lines[key] = row.Line
	key = [3]string{"measures", rate.Company, rate.Measures}
	if first := b.lines[key]; first > 0 && rate.Measures != "" {
		return row.Errorf("", "line %d prices %s already", first, rate.Measures)
	}
	b.lines[key], b.rates = row.Line, append(b.rates, rate)
	return nil
}

func sameRate(a, b contracts.Rate) bool {
	return strings.EqualFold(a.Code, b.Code) && a.Company == b.Company && a.Kind == b.Kind && a.Unit == b.Unit && a.Rate.Equal(b.Rate)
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

func kindIn(row table.Row, usual cost.Kind) (cost.Kind, error) {
	switch strings.TrimSuffix(fold(row.Text("kind")), "s") {
	case "labour", "lab", "l", "wage":
		return cost.Labour, nil
	case "material", "mat", "matl", "m":
		return cost.Material, nil
	case "equipment", "equip", "eq", "e", "plant", "rental", "fee", "loadedlabour", "other":
		return cost.Equipment, nil
	case "lump", "lumpsum", "subcontract", "sub", "allin", "unitprice":
		return cost.Lump, nil
	case "":
		if usual != "" && !row.Has("kind") {
			return usual, nil
		}
	}
	return "", row.Errorf("kind", "the kind %q is not labour, loaded labour, material, equipment or lump; it decides whether burden, tax and markup are added", row.Text("kind"))
}
