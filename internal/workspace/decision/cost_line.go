package decision

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/shopspring/decimal"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/cost"
	"github.com/holdpoint/holdpoint/internal/site/contracts"
)

// A CostLine is one thing that an author estimates, or a company quotes.
type CostLine struct {
	Code        string           `json:"code,omitempty" maxLength:"300" doc:"A code from list_rates, which gives the description, kind, unit and rate."`
	Description string           `json:"description,omitempty" maxLength:"150"`
	Kind        cost.Kind        `json:"kind,omitempty" enum:"labour,loaded_labour,material,equipment,lump" synonyms:"labor=labour,loaded_labor=loaded_labour" doc:"Burden is added to labour but not to loaded_labour, tax to material, markup to all but a lump."`
	Quantity    decimal.Decimal  `json:"quantity" doc:"Negative for work that is deleted."`
	Unit        string           `json:"unit,omitempty" maxLength:"20"`
	Rate        *decimal.Decimal `json:"rate,omitempty"`
	OwnCrew     bool             `json:"own_crew,omitempty" doc:"Set if the contractor's own crew does it."`
	Company     string           `json:"company,omitempty" maxLength:"120" doc:"Another subcontractor than the decision's."`
}

func lumpSum(description string, amount decimal.Decimal) CostLine {
	return CostLine{Description: description, Kind: cost.Lump, Quantity: decimal.NewFromInt(1), Rate: &amount}
}

func estimatedLines(c *action.Call, company string, given []CostLine) ([]cost.Line, error) {
	contract, err := contracts.Current(c)
	if err != nil {
		return nil, err
	}
	lines := make([]cost.Line, len(given))
	for i, line := range given {
		doer, err := contracts.CompanyMeant(c, line.Company)
		if err != nil {
			return nil, err
		}
		if doer = cmp.Or(doer, company); line.OwnCrew {
			doer = ""
		}
		if lines[i], err = line.estimate(c, contract, doer); err != nil {
			return nil, refusal.New(refusal.InvalidInput, "Cost line %d: %v.", i+1, err)
		}
	}
	return lines, nil
}

func (in CostLine) estimate(c *action.Call, contract contracts.Contract, company string) (cost.Line, error) {
	line := cost.Line{
		Description: in.Description,
		Kind:        in.Kind,
		Quantity:    in.Quantity,
		Unit:        in.Unit,
		Source:      cost.Estimated,
		Basis:       c.Actor.Author().String(),
		Company:     company,
	}
	if in.Code == "" {
		if in.Description == "" || in.Kind == "" || in.Rate == nil {
			return line, errors.New("give a rate's code, or a description, a kind and a rate")
		}
		line.Rate = *in.Rate
		return line, nil
	}
	rate, basis, found := contract.Rate(in.Code, company)
	switch {
	case !found || !contracts.SeesRate(c.Actor, rate):
		return line, fmt.Errorf("the rate book has no code %q that you may use for that company", in.Code)
	case in.Rate != nil:
		return line, errors.New("give a code or a rate, and not both")
	case in.Unit != "" && !strings.EqualFold(in.Unit, rate.Unit):
		return line, fmt.Errorf("%s is priced by the %s, and the quantity is in %s", rate.Code, rate.Unit, in.Unit)
	}
	line.Description, line.Kind, line.Unit, line.Rate = cmp.Or(in.Description, rate.Description), rate.Kind, rate.Unit, rate.Rate
	line.Code, line.Basis = rate.Code, line.Basis+", at the "+basis
	return line, nil
}

// atCurrentRates has the lines that name a code follow the rate book.
func atCurrentRates(contract contracts.Contract, lines []cost.Line) []cost.Line {
	lines = slices.Clone(lines)
	for i, line := range lines {
		if rate, _, found := contract.Rate(line.Code, line.Company); found && line.Source == cost.Estimated && rate.Unit == line.Unit {
			lines[i].Kind, lines[i].Rate = rate.Kind, rate.Rate
		}
	}
	return lines
}
