// Package contracts holds the commercial ground of a project: the contract's
// sum, terms and notice periods, the rates from which changes are priced, who
// may approve what, and who may see which figure.
package contracts

import (
	"slices"
	"strings"
	"time"

	"github.com/shopspring/decimal"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/cost"
	"github.com/holdpoint/holdpoint/internal/store"
)

// ID is the id of a project's one contract.
const ID = "CONTRACT"

// Contracts is the kind of item.
var Contracts = item.Kind[Contract]{Name: "contract"}

// A Contract is the main contract, as far as a change needs it.
type Contract struct {
	Particulars Particulars `json:"particulars"`
	Terms       cost.Terms  `json:"terms"`
	Rates       []Rate      `json:"rates,omitempty"`
	// RouteRates holds the code of the rate that a manager chose for a route's quantity.
	RouteRates map[string]string `json:"route_rates,omitempty"`
	Policy     Policy            `json:"policy"`
	Notices    []NoticePeriod    `json:"notices"`
	Letterhead Letterhead        `json:"letterhead"`
}

// Particulars are the sums and the date from which running totals start.
type Particulars struct {
	Sum              decimal.Decimal `json:"sum" doc:"The contract sum at award."`
	Earlier          decimal.Decimal `json:"earlier_changes" doc:"The net of change orders executed outside Holdpoint."`
	Completion       string          `json:"completion,omitempty" format:"date" doc:"The date of substantial completion, after those change orders."`
	Contingency      decimal.Decimal `json:"contingency" doc:"The contractor's, less any draws made outside Holdpoint."`
	OwnerContingency decimal.Decimal `json:"owner_contingency" doc:"The owner's, on which executed change orders draw."`
}

// A NoticePeriod is the time that the contract gives for one notice.
type NoticePeriod struct {
	Name   string `json:"name" minLength:"1" maxLength:"80"`
	Clause string `json:"clause,omitempty" maxLength:"40"`
	Days   int    `json:"days" minimum:"1" maximum:"730" doc:"Calendar days from the day that the condition was found, which is day 0."`
	Warn   int    `json:"warn_days" minimum:"0" maximum:"730" doc:"How many days before its end to warn."`
}

// A Letterhead is what a document says of its sender.
type Letterhead struct {
	Company string `json:"company,omitempty" maxLength:"120" doc:"The first manager's company if empty."`
	Logo    string `json:"logo,omitempty" maxLength:"64" doc:"An uploaded PNG, JPEG or GIF."`
}

// Header keeps the contract to those who price and approve changes.
func (Contract) Header() item.Header {
	return item.Header{Title: "The contract", Audience: access.Audience{Roles: []access.Role{access.Manager}}}
}

// Current returns the project's contract, whoever is calling. Until a manager
// sets one, it has the markups and the notice period that are most often met.
func Current(c *action.Call) (Contract, error) {
	stored, err := Contracts.Find(c.Unscoped(), ID)
	if stored != nil {
		return stored.Body, nil
	}
	percent := decimal.NewFromInt
	return Contract{
		Terms:   cost.Terms{Burden: percent(35), Overhead: percent(10), Profit: percent(5), Fee: percent(5)},
		Notices: []NoticePeriod{{Name: "Notice of claim", Days: 21, Warn: 7}},
	}, err
}

// Today returns the day at the site, such as "2026-03-02".
func Today(c *action.Call) string { return c.Now.In(c.Location()).Format(time.DateOnly) }

// AddDays counts calendar days from a day. No day gives no day.
func AddDays(day string, days int) string {
	from, err := time.Parse(time.DateOnly, day)
	if err != nil {
		return ""
	}
	return from.AddDate(0, 0, days).Format(time.DateOnly)
}

// DaysBetween counts the calendar days from one day to another.
func DaysBetween(from, to string) int {
	a, _ := time.Parse(time.DateOnly, from) // days are validated on their way in
	b, _ := time.Parse(time.DateOnly, to)
	return int((b.Unix() - a.Unix()) / (24 * 60 * 60))
}

// DayInWords writes a day for a document.
func DayInWords(day string) string {
	parsed, err := time.Parse(time.DateOnly, day)
	if err != nil {
		return day
	}
	return parsed.Format("2 January 2006")
}

// Money writes an amount in the project's currency.
func Money(c *action.Call, amount decimal.Decimal) string {
	return c.Project.Currency + " " + cost.Format(amount)
}

// CompanyMeant returns the id of the company with that id or name. No text gives none.
func CompanyMeant(c *action.Call, text string) (string, error) {
	companies, err := c.Companies()
	if err != nil || text == "" {
		return "", err
	}
	var ids []string
	for _, company := range companies {
		if strings.EqualFold(company.ID, text) || strings.EqualFold(company.Name, text) {
			return company.ID, nil
		}
		ids = append(ids, company.ID)
	}
	return "", refusal.New(refusal.NotFound, "company: the project has no company %q.", text).Then("Send one of: %s.", strings.Join(ids, ", "))
}

// CompanyName returns the name of the company with that id, or else the id.
func CompanyName(companies []store.Company, id string) string {
	if i := slices.IndexFunc(companies, func(company store.Company) bool { return company.ID == id }); i >= 0 {
		return companies[i].Name
	}
	return id
}

// MemberMeant returns the member with that user id or name.
func MemberMeant(c *action.Call, text string) (store.Member, error) {
	members, err := c.Members()
	if err != nil {
		return store.Member{}, err
	}
	i := slices.IndexFunc(members, func(m store.Member) bool { return strings.EqualFold(m.User, text) })
	if i < 0 {
		i = slices.IndexFunc(members, func(m store.Member) bool { return strings.EqualFold(m.Name, text) })
	}
	if i < 0 {
		return store.Member{}, refusal.New(refusal.NotFound, "The project has no member %.100q.", text).Then("get_project lists the members.")
	}
	return members[i], nil
}
