// Package contracts holds the commercial ground of a project: the contract's
// terms and the rates from which changes are priced.
package contracts

import (
	"github.com/shopspring/decimal"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/engine/cost"
)

// ID is the id of a project's one contract.
const ID = "CONTRACT"

// Contracts is the kind of item.
var Contracts = item.Kind[Contract]{Name: "contract"}

// A Contract is the main contract, as far as a change needs it.
type Contract struct {
	Terms cost.Terms `json:"terms"`
	Rates []Rate     `json:"rates,omitempty"`
}

// Header keeps the contract to those who price and approve changes.
func (Contract) Header() item.Header {
	return item.Header{Title: "The contract", Audience: access.Audience{Roles: []access.Role{access.Manager}}}
}

// Current returns the project's contract, whoever is calling. Until a manager
// sets one, it has the markups that public contracts most often allow.
func Current(c *action.Call) (Contract, error) {
	stored, err := Contracts.Find(c.Unscoped(), ID)
	if stored != nil {
		return stored.Body, nil
	}
	percent := decimal.NewFromInt
	return Contract{Terms: cost.Terms{Burden: percent(35), Overhead: percent(10), Profit: percent(5), Fee: percent(5)}}, err
}
