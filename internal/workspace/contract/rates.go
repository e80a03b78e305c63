package contract

import (
	"bytes"
	"errors"
	"slices"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/lenient"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/format/table"
	"github.com/holdpoint/holdpoint/internal/site/contracts"
	"github.com/holdpoint/holdpoint/internal/site/imports"
)

func init() {
	action.Define(Module, action.Spec{
		Name:         "import_rate_book",
		Description:  "Replace the rate book with a CSV or XLSX file that has a code or description, a rate, and a kind and unit for each row. Open decisions are priced again.",
		Effect:       action.Replaces,
		Roles:        []access.Role{access.Manager},
		Pages:        settingsPage,
		Confidential: true,
	}, importRates)
	action.Define(Module, action.Spec{
		Name:        "list_rates",
		Description: "Find rates in the project's rate book. Give a rate's code in a cost line, and the server prices the line. A subcontractor sees its own rates alone.",
		Roles:       []access.Role{access.Superintendent, access.Subcontractor},
		Pages:       []string{"settings", "decisions"},
	}, listRates)
	action.Define(Module, action.Spec{
		Name:        "export_rate_book",
		Description: "Get the rate book as XLSX, with a starter rate for each route quantity that it does not price.",
		Roles:       []access.Role{access.Manager},
		Unlisted:    true,
	}, exportRates)
}

type importInput struct {
	File string `json:"file" maxLength:"64" doc:"The hash that the upload gave."`
	table.Options
}

type importResult struct {
	Rates    int          `json:"rates"`
	Starters []string     `json:"starters,omitempty" doc:"Route quantities that are still priced at a starter rate. set_route_rate gives each one of the book's."`
	Skipped  []table.Skip `json:"skipped,omitempty"`
	Notes    []string     `json:"notes,omitempty"`
}

func importRates(c *action.Call, in importInput) (importResult, error) {
	file, err := c.Upload(in.File)
	if err != nil {
		return importResult{}, err
	}
	companies, err := c.Companies()
	if err != nil {
		return importResult{}, err
	}
	book, err := readRateBook(file, in.Options, companies)
	if err != nil {
		return importResult{}, refusalFor(c, err)
	}
	contract, err := edit(c)
	if err != nil {
		return importResult{}, err
	}
	contract.Rates = book.rates
	c.Note("Imported %d rates from %s.", len(book.rates), file.Name)
	result := importResult{Rates: len(book.rates), Skipped: book.skipped, Notes: book.notes}
	for _, rate := range startersInUse(*contract) {
		result.Starters = append(result.Starters, rate.Code)
	}
	return result, nil
}

// refusalFor offers both readings of a number that has two.
func refusalFor(c *action.Call, err error) error {
	fault, ok := errors.AsType[*table.Error](err)
	if !ok || fault.Option != "decimal_mark" {
		return imports.Refuse(err, "")
	}
	refused := refusal.New(refusal.InvalidInput, "%v.", fault).Then("Say which mark the file uses.")
	for _, mark := range []table.DecimalMark{table.Point, table.Comma} {
		arguments := c.Arguments()
		arguments[fault.Option] = mark
		refused = refused.WithFixes(refusal.Fix{Label: "The decimal mark is a " + string(mark), Action: c.ActionName(), Arguments: arguments})
	}
	return refused
}

// startersInUse returns the starter rates that no rate for the whole project replaces.
func startersInUse(contract contracts.Contract) []contracts.Rate {
	return slices.DeleteFunc(contracts.StarterRates(), func(starter contracts.Rate) bool {
		_, basis, _ := contract.RouteRate(starter.Code, "")
		return basis != contracts.FromStarter
	})
}

type listInput struct {
	Text      string `json:"text,omitempty" alias:"query" maxLength:"100" doc:"Words in the code or description."`
	Measuring string `json:"measuring,omitempty" maxLength:"40" doc:"A route quantity: only the rates in a unit that can price it."`
	Limit     int    `json:"limit,omitempty" minimum:"1" maximum:"500" default:"10"`
}

type listResult struct {
	Rates []contracts.Rate `json:"rates"`
	Total int              `json:"total"`
}

func listRates(c *action.Call, in listInput) (listResult, error) {
	contract, err := contracts.Current(c)
	var result listResult
	for _, rate := range contract.Rates {
		if !contracts.SeesRate(c.Actor, rate) || !lenient.Matches(in.Text, rate.Code, rate.Description) {
			continue
		}
		if _, fits := contracts.UnitSize(in.Measuring, rate.Unit); in.Measuring != "" && !fits {
			continue
		}
		if result.Total++; result.Total <= in.Limit {
			result.Rates = append(result.Rates, rate)
		}
	}
	return result, err
}

func exportRates(c *action.Call, _ action.None) (action.File, error) {
	contract, err := contracts.Current(c)
	if err != nil {
		return action.File{}, err
	}
	sheet := table.Export{Name: "Rates", Headers: []string{"Code", "Description", "Kind", "Unit", "Rate", "Company", "Measures"}}
	for _, r := range slices.Concat(contract.Rates, startersInUse(contract)) {
		sheet.Rows = append(sheet.Rows, []any{r.Code, r.Description, string(r.Kind), r.Unit, r.Rate, r.Company, r.Measures})
	}
	var file bytes.Buffer
	err = table.WriteXLSX(&file, sheet)
	return action.File{Name: "rate-book.xlsx", Type: table.XLSXType, Data: file.Bytes()}, err
}
