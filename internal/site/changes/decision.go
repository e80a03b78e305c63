package changes

import (
	"time"

	"github.com/shopspring/decimal"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/engine/cost"
	"github.com/holdpoint/holdpoint/internal/site/contracts"
)

// Who pays for a change.
const (
	OwnerPays       = "owner"
	ContingencyPays = "contingency"
	BackCharge      = "back_charge"
)

// A Decision is a line of the change log, with its figures as the caller may see them.
type Decision struct {
	action.Link
	Updated   time.Time        `json:"-"`
	Phase     string           `json:"phase"`
	Found     string           `json:"found"`
	Payer     string           `json:"payer,omitempty" enum:"owner,contingency,back_charge"`
	Company   string           `json:"company,omitempty"`
	Outcome   string           `json:"outcome,omitempty" doc:"The title of the selected option."`
	Estimated *decimal.Decimal `json:"estimated,omitempty" doc:"Its price when it was selected."`
	Cost      *decimal.Decimal `json:"cost,omitempty"`
	Price     cost.Estimate    `json:"-"`
	Days      *int             `json:"days,omitempty"`
	Approved  bool             `json:"approved,omitempty"`
	Closed    bool             `json:"closed,omitempty"`
	Order     string           `json:"order,omitempty" doc:"The numbers of its change orders."`
}

// A Log is provided by the module that keeps decisions. It lists those that the
// caller may see, oldest first; with an id, only that one.
type Log func(c *action.Call, id string) ([]Decision, error)

// Decisions asks every Log.
func Decisions(c *action.Call, id string) ([]Decision, error) {
	var all []Decision
	for _, log := range action.Parts[Log](c.Catalog()) {
		found, err := log(c, id)
		if err != nil {
			return nil, err
		}
		all = append(all, found...)
	}
	return all, nil
}

// Ordered is the event that an approved decision calls for a change order with
// one party. Order names all those that come from the same approval.
type Ordered struct {
	Order string
	Content
}

// Reopened is the event that an order's papers are to be voided. It is refused
// if one of them has been executed.
type Reopened struct{ Decision, Order, Reason string }

// A Printer is provided by the module that keeps decisions. It gives the PDF of
// an order's paper with its drawings and itemised price, or nil if it has none.
type Printer func(c *action.Call, paper Paper) ([]byte, error)

// A Contingency is the contractor's reserve.
type Contingency struct {
	Opening  decimal.Decimal `json:"opening"`
	Drawn    decimal.Decimal `json:"drawn" doc:"By approved decisions."`
	Balance  decimal.Decimal `json:"balance"`
	Pending  decimal.Decimal `json:"pending" doc:"Selected, and not yet approved."`
	Forecast decimal.Decimal `json:"forecast"`
}

// ContingencyOf sets decisions against the contract's reserve.
func ContingencyOf(contract contracts.Contract, decisions []Decision) Contingency {
	reserve := Contingency{Opening: contract.Particulars.Contingency}
	for _, d := range decisions {
		switch {
		case d.Payer != ContingencyPays || d.Cost == nil:
		case d.Approved:
			reserve.Drawn = reserve.Drawn.Add(*d.Cost)
		default:
			reserve.Pending = reserve.Pending.Add(*d.Cost)
		}
	}
	reserve.Balance = reserve.Opening.Sub(reserve.Drawn)
	reserve.Forecast = reserve.Balance.Sub(reserve.Pending)
	return reserve
}
