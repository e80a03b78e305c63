package contract

import (
	"fmt"
	"slices"
	"strings"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/engine/cost"
	"github.com/holdpoint/holdpoint/internal/format/table"
	"github.com/holdpoint/holdpoint/internal/site/contracts"
)

// A part is a column that holds a rate. A row gives one rate for each that it fills.
type part struct {
	column string
	// suffix and words tell its rates from the others of the same row.
	suffix, words string
	kind          cost.Kind // unless the row or its heading says
}

var (
	// A list has one rate to a row, and perhaps its overtime.
	listParts = []part{{column: "rate"}, {column: "overtime", suffix: "-OT", words: ", overtime"}}
	// A unit-price book splits each item's cost over columns.
	splitParts = []part{
		{column: "labour", suffix: "-L", words: ", labour", kind: cost.Labour},
		{column: "material", suffix: "-M", words: ", material", kind: cost.Material},
		{column: "equipment", suffix: "-E", words: ", equipment", kind: cost.Equipment},
	}
)

func itemColumns() []table.Column {
	return []table.Column{
		{Key: "code", Label: "Code", Kind: table.Code, Aliases: []string{"rate code", "item code", "item no", "part no", "sku", "id", "ref", "reference", "cost code"}},
		{Key: "description", Label: "Description", Aliases: []string{"item description", "item", "name", "resource", "classification", "trade", "craft", "desc"}},
		{Key: "unit", Label: "Unit", Kind: table.Code, Aliases: []string{"uom", "units", "unit of measure", "per", "u/m"}},
		{Key: "company", Label: "Company", Kind: table.Code, Aliases: []string{"subcontractor", "sub", "contractor", "firm"}},
	}
}

func listColumns() []table.Column {
	rateHeaders := []string{
		"unit rate", "unit price", "unit cost", "base rate", "hourly rate", "straight time", "st rate", "regular rate",
		"base wage", "wage", "daily rate", "day rate", "net price", "price", "cost", "amount",
	}
	return append(itemColumns(),
		table.Column{Key: "kind", Label: "Kind", Kind: table.Code, Aliases: []string{"type", "cost type", "resource type", "category", "class"}},
		table.Column{Key: "rate", Label: "Rate", Kind: table.Number, Required: true, Aliases: rateHeaders},
		table.Column{Key: "overtime", Label: "Overtime", Kind: table.Number, Aliases: []string{"overtime rate", "ot", "ot rate"}},
		table.Column{Key: "measures", Label: "Measures", Kind: table.Code, Aliases: []string{"takeoff", "used for"}},
	)
}

func splitColumns() []table.Column {
	return append(itemColumns(),
		table.Column{Key: "labour", Label: "Labour", Kind: table.Number, Required: true, Aliases: []string{"labor", "labour cost", "labor cost"}},
		table.Column{Key: "material", Label: "Material", Kind: table.Number, Required: true, Aliases: []string{"materials", "material cost"}},
		table.Column{Key: "equipment", Label: "Equipment", Kind: table.Number, Aliases: []string{"equip", "equipment cost", "plant"}},
	)
}

// A rateSheet is one table of rates, and the columns that hold them.
type rateSheet struct {
	*table.Table
	parts []part
}

// rateSheets returns each sheet that holds rates, since a workbook often keeps
// labour, material and equipment apart. The others are named in the notes.
func rateSheets(file action.Upload, options table.Options) (sheets []rateSheet, notes []string, err error) {
	book, err := table.Open(file.Name, file.Data, options)
	if err != nil {
		return nil, nil, err
	}
	for _, sheet := range book.Sheets {
		if len(sheet.Lines) == 0 || book.IsWorkbook() && options.Sheet != "" && !strings.EqualFold(sheet.Name, options.Sheet) {
			continue
		}
		only := options
		only.Sheet = sheet.Name
		columns, parts := listColumns(), listParts
		if book.Fit(splitColumns(), only) > 0 {
			columns, parts = splitColumns(), splitParts
		}
		if book.Fit(columns, only) == 0 || sheet.Hidden && options.Sheet == "" {
			notes = append(notes, fmt.Sprintf("The sheet %q was not read: it is hidden, or has no column of rates.", sheet.Name))
			continue
		}
		t, err := book.Table(columns, only)
		if err != nil {
			return nil, nil, err
		}
		if _, inHours := contracts.UnitSize(contracts.FieldLabour, t.Unit("labour")); inHours {
			return nil, nil, &table.Error{File: t.File, Sheet: t.Sheet, Line: t.HeaderLine, Column: t.Header("labour"), Problem: "labour is given in hours; give its cost"}
		}
		sheets = append(sheets, rateSheet{t, parts})
	}
	if len(sheets) == 0 {
		_, err = book.Table(listColumns(), options) // says which column is missing
	}
	return sheets, notes, err
}

// unit returns the unit that the rate's header implies, as "Hourly rate" does.
func (s rateSheet) unit() string {
	header := strings.ToLower(s.Header("rate"))
	says := func(words ...string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(header, word) })
	}
	switch {
	case says("hour", "/hr", "straight time"):
		return "h"
	case says("daily", "day"):
		return "day"
	default:
		return ""
	}
}
