package contracts

import (
	"github.com/shopspring/decimal"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
)

const accountID = "ACCOUNT"

// Accounts is the kind of item. A project has one.
var Accounts = item.Kind[Account]{Name: "contract_account"}

// An Account lists the executed change orders, in the order of their execution.
// Every execution writes this one item, so two at once cannot both build on the
// same sum: the second is run again.
type Account struct {
	Postings []Posting `json:"postings"`
}

// Header keeps the account from subcontractors.
func (Account) Header() item.Header { return item.Header{Title: "The contract account"} }

// A Posting is what one change order does to the contract's sum and time.
type Posting struct {
	Order            string          `json:"order"`
	Place            int             `json:"place" doc:"How many were executed here before it."`
	Award            decimal.Decimal `json:"award" doc:"The sum at award."`
	Earlier          decimal.Decimal `json:"earlier" doc:"The net of the change orders executed before it."`
	Before           decimal.Decimal `json:"before"`
	Amount           decimal.Decimal `json:"amount"`
	After            decimal.Decimal `json:"after"`
	Days             *int            `json:"days,omitempty" doc:"Absent if time is reserved."`
	CompletionBefore string          `json:"completion_before,omitempty"`
	CompletionAfter  string          `json:"completion_after,omitempty"`
}

// Next returns the posting that a change order would make if it were executed
// now.
func Next(c *action.Call, order string, amount decimal.Decimal, days *int) (Posting, error) {
	contract, err := Current(c)
	if err != nil {
		return Posting{}, err
	}
	start := contract.Particulars
	next := Posting{Order: order, Award: start.Sum, Earlier: start.Earlier, Amount: amount, Days: days, CompletionBefore: start.Completion}
	account, err := Accounts.Find(c.Unscoped(), accountID)
	if account != nil {
		next.Place = len(account.Body.Postings)
		for _, posted := range account.Body.Postings {
			next.Earlier = next.Earlier.Add(posted.Amount)
			next.CompletionBefore = afterDays(next.CompletionBefore, posted.Days)
		}
	}
	next.Before = next.Award.Add(next.Earlier)
	next.After, next.CompletionAfter = next.Before.Add(amount), afterDays(next.CompletionBefore, days)
	return next, err
}

// Standing returns the contract's sum and date with every executed change order.
func Standing(c *action.Call) (Posting, error) { return Next(c, "", decimal.Zero, nil) }

func afterDays(day string, days *int) string {
	if days == nil {
		return day
	}
	return AddDays(day, *days)
}

// Post executes a change order.
func Post(c *action.Call, order string, amount decimal.Decimal, days *int) (Posting, error) {
	posting, err := Next(c, order, amount, days)
	if err != nil {
		return posting, err
	}
	account, err := Accounts.Find(c.Unscoped(), accountID)
	if err == nil && account == nil {
		account, err = Accounts.CreateAs(c, accountID, Account{})
	}
	if err != nil {
		return posting, err
	}
	account.Body.Postings = append(account.Body.Postings, posting)
	account.Save()
	return posting, nil
}
