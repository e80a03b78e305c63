package contracts

import (
	"github.com/shopspring/decimal"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/engine/cost"
)

// Bookkeepers are the contractor's own people, who see its costs, its exposure
// to damages and its contingency.
var Bookkeepers = []access.Role{access.Manager, access.Superintendent}

// KeepsBooks reports whether the actor is among the Bookkeepers.
func KeepsBooks(actor access.Actor) bool { return actor.Role.Among(Bookkeepers...) }

// SeesRate keeps the rate book to the contractor, and a company's own rates to it.
func SeesRate(actor access.Actor, rate Rate) bool {
	return KeepsBooks(actor) || actor.Role == access.Subcontractor && rate.Company != "" && rate.Company == actor.Company
}

// PriceFor is the one gate through which a price reaches anyone.
//
// A subcontractor gets its own share as the whole: no fee, and no other's rates.
// The owner's side gets the owner's figure, with its backup unless the contract
// is a lump sum, and nothing of what the contractor bears itself.
func PriceFor(actor access.Actor, price cost.Estimate) cost.Estimate {
	switch {
	case KeepsBooks(actor):
		return price
	case actor.Role == access.Subcontractor:
		share, ok := price.Share(actor.Company)
		if !ok || actor.Company == "" {
			return cost.Estimate{}
		}
		all := price.Percents
		own := cost.Percents{Burden: all.Burden, Tax: all.Tax, Overhead: all.Overhead, Profit: all.Profit}
		return cost.Estimate{Shares: []cost.Share{share}, Subtotal: share.Total, Total: share.Total, Percents: own}
	case price.Borne:
		return cost.Estimate{}
	case price.LumpSum:
		return cost.Estimate{Subtotal: price.Total, Total: price.Total, LumpSum: true}
	default:
		price.ContractorCost = decimal.Zero
		return price
	}
}

// AudienceOf returns who may see a price's total.
func AudienceOf(price cost.Estimate) *access.Audience {
	if price.Borne {
		return &access.Audience{Roles: Bookkeepers}
	}
	return &access.Audience{}
}
