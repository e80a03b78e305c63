package contracts

import (
	"slices"
	"strings"

	"github.com/shopspring/decimal"

	"github.com/holdpoint/holdpoint/internal/engine/cost"
)

// A Rate is the price of one unit of work or material.
type Rate struct {
	Code        string          `json:"code"`
	Description string          `json:"description"`
	Kind        cost.Kind       `json:"kind" enum:"labour,loaded_labour,material,equipment,lump"`
	Unit        string          `json:"unit"`
	Rate        decimal.Decimal `json:"rate"`
	// Measures is the code of the route quantity that it prices, if it prices one.
	Measures string `json:"measures,omitempty"`
	// Company narrows the rate to one company's work.
	Company string `json:"company,omitempty"`
}

// The codes under which a route's quantities are priced.
const (
	ShopLabour       = "shop_labour"
	FieldLabour      = "field_labour"
	DemolitionLabour = "demolition_labour"
	SheetMetal       = "sheet_metal"
	DuctFitting      = "duct_fitting"
	Pipe             = "pipe"
	PipeFitting      = "pipe_fitting"
	Tray             = "tray"
	TrayFitting      = "tray_fitting"
	Insulation       = "insulation"
	Hanger           = "hanger"
	Sleeve           = "sleeve"
	BeamOpening      = "beam_opening"
	FireDamper       = "fire_damper"
	Firestop         = "firestop"
	SprinklerHead    = "sprinkler_head"
	Lift             = "lift"
)

// StarterRates are round, invented figures that let a new project compare
// options. Every line priced from one says so.
func StarterRates() []Rate {
	rate := func(code, description string, kind cost.Kind, unit string, amount int64) Rate {
		return Rate{Code: code, Measures: code, Description: description, Kind: kind, Unit: unit, Rate: decimal.NewFromInt(amount)}
	}
	return []Rate{
		rate(ShopLabour, "Shop labour", cost.Labour, "h", 45),
		rate(FieldLabour, "Field labour", cost.Labour, "h", 50),
		rate(DemolitionLabour, "Labour to take out", cost.Labour, "h", 50),
		rate(SheetMetal, "Galvanised sheet", cost.Material, "kg", 5),
		rate(DuctFitting, "Duct fitting flanges and sealant", cost.Material, "each", 60),
		rate(Pipe, "Pipe", cost.Material, "m", 45),
		rate(PipeFitting, "Pipe fitting", cost.Material, "each", 40),
		rate(Tray, "Cable tray or conduit", cost.Material, "m", 40),
		rate(TrayFitting, "Tray or conduit fitting", cost.Material, "each", 70),
		rate(Insulation, "Insulation", cost.Material, "m²", 12),
		rate(Hanger, "Hanger", cost.Material, "each", 25),
		rate(Sleeve, "Sleeve and framing", cost.Material, "each", 150),
		rate(BeamOpening, "Beam opening reinforcement", cost.Material, "each", 900),
		rate(FireDamper, "Fire damper with access door", cost.Material, "each", 550),
		rate(Firestop, "Firestop", cost.Material, "each", 90),
		rate(SprinklerHead, "Sprinkler head and drop", cost.Material, "each", 250),
		rate(Lift, "Scissor lift", cost.Equipment, "day", 180),
	}
}

// The bases of a line's rate.
const (
	FromRateBook = "rate book"
	FromStarter  = "starter rate"
)

// find returns the company's own rate, or else the project's, or else the starter rate.
func (c Contract) find(company string, wanted func(Rate) bool) (rate Rate, basis string, found bool) {
	for _, book := range []struct {
		rates          []Rate
		company, basis string
	}{
		{c.Rates, company, FromRateBook},
		{c.Rates, "", FromRateBook},
		{StarterRates(), "", FromStarter},
	} {
		if i := slices.IndexFunc(book.rates, func(r Rate) bool { return r.Company == book.company && wanted(r) }); i >= 0 {
			return book.rates[i], book.basis, true
		}
	}
	return Rate{}, "", false
}

// Rate returns the rate with a code for a company's work, and where it is from.
func (c Contract) Rate(code, company string) (rate Rate, basis string, found bool) {
	return c.find(company, func(r Rate) bool { return strings.EqualFold(r.Code, code) })
}

// RouteRate returns the rate for a route's quantity: the company's own, or else
// the one that a manager chose, or else the one that the book or a starter gives.
func (c Contract) RouteRate(quantity, company string) (rate Rate, basis string, found bool) {
	rate, basis, found = c.find(company, func(r Rate) bool { return r.Measures == quantity })
	chosen, chosenBasis, listed := c.Rate(c.RouteRates[quantity], company)
	if _, fits := UnitSize(quantity, chosen.Unit); listed && fits && rate.Company == "" {
		return chosen, chosenBasis, true
	}
	return rate, basis, found
}

// Line prices a route's quantity, given in its starter rate's unit, in the unit
// of the rate that applies. It reports false for a code that has no rate.
func (c Contract) Line(code, company string, quantity decimal.Decimal) (cost.Line, bool) {
	rate, basis, found := c.RouteRate(code, company)
	if size, _ := UnitSize(code, rate.Unit); found && !size.Equal(decimal.NewFromInt(1)) {
		quantity = quantity.DivRound(size, 3)
	}
	return cost.Line{
		Description: rate.Description,
		Kind:        rate.Kind,
		Quantity:    quantity,
		Unit:        rate.Unit,
		Rate:        rate.Rate,
		Source:      cost.Measured,
		Basis:       basis,
		Company:     company,
	}, found
}
