package contract

import (
	"slices"

	"github.com/shopspring/decimal"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/site/contracts"
)

func init() {
	action.Define(Module, action.Spec{
		Name:        "list_route_rates",
		Description: "List the quantities that the server measures on a route, and the rate at which each is priced.",
		Roles:       contracts.Bookkeepers,
		Pages:       settingsPage,
	}, listRouteRates)
	action.Define(Module, action.Spec{
		Name:         "set_route_rate",
		Description:  "Price one of a route's quantities at a rate in the rate book. The choice outlasts an import that has the same code. Open decisions are priced again.",
		Effect:       action.Replaces,
		Roles:        []access.Role{access.Manager},
		Pages:        settingsPage,
		Confidential: true,
	}, setRouteRate)
}

// A RouteRate is one thing that is measured on a route, and how it is priced.
type RouteRate struct {
	Quantity string          `json:"quantity"`
	Name     string          `json:"name"`
	Code     string          `json:"code,omitempty" doc:"Absent while it is priced at a starter rate."`
	Rate     decimal.Decimal `json:"rate"`
	Unit     string          `json:"unit"`
}

type routeRateList struct {
	Quantities []RouteRate `json:"quantities"`
}

func routeRateOf(contract contracts.Contract, starter contracts.Rate) RouteRate {
	rate, basis, _ := contract.RouteRate(starter.Code, "")
	priced := RouteRate{Quantity: starter.Code, Name: starter.Description, Rate: rate.Rate, Unit: rate.Unit}
	if basis == contracts.FromRateBook {
		priced.Code = rate.Code
	}
	return priced
}

func listRouteRates(c *action.Call, _ action.None) (routeRateList, error) {
	contract, err := contracts.Current(c)
	var list routeRateList
	for _, starter := range contracts.StarterRates() {
		list.Quantities = append(list.Quantities, routeRateOf(contract, starter))
	}
	return list, err
}

type routeRateInput struct {
	Quantity string `json:"quantity" maxLength:"40" doc:"From list_route_rates."`
	Code     string `json:"code,omitempty" maxLength:"300" doc:"From list_rates. Leave it out to undo your choice."`
}

func setRouteRate(c *action.Call, in routeRateInput) (RouteRate, error) {
	starters := contracts.StarterRates()
	i := slices.IndexFunc(starters, func(r contracts.Rate) bool { return r.Code == in.Quantity })
	if i < 0 {
		return RouteRate{}, refusal.New(refusal.NotFound, "quantity: a route measures no %q.", in.Quantity).Then("list_route_rates gives them.")
	}
	contract, err := edit(c)
	if err != nil {
		return RouteRate{}, err
	}
	if in.Code == "" {
		delete(contract.RouteRates, in.Quantity)
		return routeRateOf(*contract, starters[i]), nil
	}
	rate, basis, _ := contract.Rate(in.Code, "")
	if basis != contracts.FromRateBook {
		return RouteRate{}, refusal.New(refusal.NotFound, "code: the rate book has no %q for the whole project.", in.Code).Then("list_rates gives the codes.")
	}
	if _, fits := contracts.UnitSize(in.Quantity, rate.Unit); !fits {
		return RouteRate{}, refusal.New(refusal.InvalidInput, "%s is measured in %s, and %s is priced by the %q.", starters[i].Description, starters[i].Unit, rate.Code, rate.Unit).
			Then("Choose a rate in a unit into which it can be turned.")
	}
	if contract.RouteRates == nil {
		contract.RouteRates = map[string]string{}
	}
	contract.RouteRates[in.Quantity] = rate.Code
	return routeRateOf(*contract, starters[i]), nil
}
