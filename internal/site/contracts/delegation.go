package contracts

import (
	"slices"

	"github.com/shopspring/decimal"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/store"
)

// Delegations is the kind of item.
var Delegations = item.Kind[Delegation]{Name: "delegation", Prefix: "DLG"}

// A Delegation lends one member's authority to another for a period.
type Delegation struct {
	From   string           `json:"from"`
	To     string           `json:"to"`
	First  string           `json:"first"`
	Last   string           `json:"last"`
	Cap    *decimal.Decimal `json:"cap,omitempty"`
	Reason string           `json:"reason,omitempty"`
	Ended  bool             `json:"ended,omitempty"`
}

// Header files a delegation under its stand-in.
func (d Delegation) Header() item.Header {
	return item.Header{Title: d.From + " to " + d.To, Parent: d.To, Audience: access.Audience{Everyone: true}}
}

// InForce reports whether the delegation holds on a day.
func (d Delegation) InForce(day string) bool { return !d.Ended && d.First <= day && day <= d.Last }

// A Capacity is a member whose authority the caller holds: their own, or a lent one.
type Capacity struct {
	User, Name, Company string
	Role                access.Role
	// Delegation is the id of the loan, if it is one.
	Delegation string
	Cap        *decimal.Decimal
}

// Lender names whose authority is lent, and by which delegation; "" for one's own.
func (c Capacity) Lender() string {
	if c.Delegation == "" {
		return ""
	}
	return c.Name + " (" + c.Delegation + ")"
}

// Capacities returns the caller's own capacity, and then those lent to them
// today. A loan carries what the lender holds now, and cannot be lent on.
func Capacities(c *action.Call) ([]Capacity, error) {
	capacities := []Capacity{{User: c.Actor.User, Name: c.Actor.Name, Company: c.Actor.Company, Role: c.Actor.Role}}
	lent, err := Delegations.List(c.Unscoped(), item.Query{Parent: c.Actor.User})
	if err != nil || len(lent) == 0 {
		return capacities, err
	}
	members, err := c.Members()
	for _, d := range lent {
		i := slices.IndexFunc(members, func(m store.Member) bool { return m.User == d.Body.From })
		if i >= 0 && d.Body.InForce(Today(c)) && MayStandIn(c.Actor.Role, c.Actor.Company, members[i]) {
			m := members[i]
			capacities = append(capacities, Capacity{m.User, m.Name, m.Company, access.Role(m.Role), d.ID, d.Body.Cap})
		}
	}
	return capacities, err
}

// MayStandIn keeps authority on its own side of the contract: a stand-in is of
// the lender's company, may write, and is a subcontractor only for another.
func MayStandIn(role access.Role, company string, lender store.Member) bool {
	isSubcontractor := role == access.Subcontractor
	return role != access.Viewer && company == lender.Company && isSubcontractor == (access.Role(lender.Role) == access.Subcontractor)
}

// ActingAs returns the capacity in which the caller holds that very role, and
// for a subcontractor that company. It reports false if there is none.
func ActingAs(c *action.Call, role access.Role, company string) (Capacity, bool, error) {
	capacities, err := Capacities(c)
	for _, as := range capacities {
		if as.Role == role && (role != access.Subcontractor || as.Company == company) {
			return as, true, err
		}
	}
	return Capacity{}, false, err
}
