package contracts

import (
	"slices"
	"strings"

	"github.com/shopspring/decimal"

	"github.com/holdpoint/holdpoint/internal/format/table"
)

// unitSizes gives, for each unit in which routes are measured, the size in that
// unit of every other in which a rate book may price the same thing.
var unitSizes = map[string]map[string]string{
	"h":    {"h hr hrs hour hours hourly mh mhr manhour manhours": "1", "d day days": "8"},
	"kg":   {"kg kilo kilogram": "1", "lb lbs pound pounds": "0.45359237", "t tonne": "1000"},
	"m":    {"m lm metre meter metres meters": "1", "ft lf lft foot feet linft lnft": "0.3048"},
	"m²":   {"m2 sqm sm": "1", "sf ft2 sqft": "0.09290304"},
	"each": {"each ea nr no pc pcs piece item unit set": "1"},
	"day":  {"d dy day days daily": "1", "h hr hrs hour hours": "0.125", "wk week weekly": "5"},
}

// UnitSize returns how much of a route's quantity one unit of a rate covers. It
// reports false if that quantity cannot be counted in that unit.
func UnitSize(code, unit string) (decimal.Decimal, bool) {
	starters := StarterRates()
	i := slices.IndexFunc(starters, func(r Rate) bool { return r.Code == code })
	if i < 0 {
		return decimal.NewFromInt(1), false
	}
	name := table.Fold(strings.TrimPrefix(strings.ToLower(strings.ReplaceAll(unit, "²", "2")), "per "))
	for names, size := range unitSizes[starters[i].Unit] {
		if slices.Contains(strings.Fields(names), name) {
			return decimal.RequireFromString(size), true
		}
	}
	return decimal.NewFromInt(1), false
}
