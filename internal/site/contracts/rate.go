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
	Kind        cost.Kind       `json:"kind" enum:"labour,material,equipment,lump"`
	Unit        string          `json:"unit"`
	Rate        decimal.Decimal `json:"rate"`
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
		return Rate{Code: code, Description: description, Kind: kind, Unit: unit, Rate: decimal.NewFromInt(amount)}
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

// Line prices a quantity at the company's own rate, or else the project's, or
// else the starter rate. It reports false for a code that has none.
func (c Contract) Line(code, company string, quantity decimal.Decimal) (cost.Line, bool) {
	for _, book := range []struct {
		rates          []Rate
		company, basis string
	}{
		{c.Rates, company, "rate book"},
		{c.Rates, "", "rate book"},
		{StarterRates(), "", "starter rate"},
	} {
		i := slices.IndexFunc(book.rates, func(r Rate) bool { return strings.EqualFold(r.Code, code) && r.Company == book.company })
		if i < 0 {
			continue
		}
		rate := book.rates[i]
		return cost.Line{
			Description: rate.Description,
			Kind:        rate.Kind,
			Quantity:    quantity,
			Unit:        rate.Unit,
			Rate:        rate.Rate,
			Source:      cost.Measured,
			Basis:       book.basis,
			Company:     company,
		}, true
	}
	return cost.Line{}, false
}
