package contract

import (
	"github.com/shopspring/decimal"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/passkey"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/site/contracts"
	"github.com/holdpoint/holdpoint/internal/store"
)

func init() {
	action.Define(Module, action.Spec{
		Name:        "delegate_authority",
		Description: "Lend your authority to approve, sign off and sign to a colleague, from one day to another.",
		Effect:      action.Adds,
		Person:      true,
		Roles:       access.Contributors,
		Pages:       settingsPage,
	}, delegate)
	action.On(Module, contracts.Delegations, action.Spec{
		Name:        "end_delegation",
		Description: "End a delegation now. Its lender, its stand-in or a manager can.",
		Effect:      action.Adds,
		Person:      true,
		Roles:       access.Contributors,
		Pages:       settingsPage,
	}, nil, endDelegation)
	action.Define(Module, action.Spec{
		Name:        "list_delegations",
		Description: "List the delegations that are in force or to come.",
		Unlisted:    true,
	}, listDelegations)
}

type delegateInput struct {
	To     string           `json:"to" maxLength:"200" doc:"A member of your own company."`
	First  string           `json:"first,omitempty" format:"date" doc:"Today if left out."`
	Last   string           `json:"last" format:"date"`
	Cap    *decimal.Decimal `json:"cap,omitempty" doc:"The most that they may approve, if less than you may."`
	Reason string           `json:"reason,omitempty" maxLength:"300"`
}

// A DelegationView is a delegation with its id.
type DelegationView struct {
	ID string `json:"id"`
	contracts.Delegation
	InForce bool `json:"in_force"`
}

func delegationViewOf(c *action.Call, d *item.Item[contracts.Delegation]) DelegationView {
	return DelegationView{d.ID, d.Body, d.Body.InForce(contracts.Today(c))}
}

func delegate(c *action.Call, in delegateInput) (DelegationView, error) {
	const longest = 366
	to, err := contracts.MemberMeant(c, in.To)
	if err != nil {
		return DelegationView{}, err
	}
	first := max(in.First, contracts.Today(c))
	lender := store.Member{Role: string(c.Actor.Role), Company: c.Actor.Company}
	switch {
	case to.User == c.Actor.User || !contracts.MayStandIn(access.Role(to.Role), to.Company, lender):
		err = refusal.New(refusal.InvalidInput, "%s cannot stand in for you.", to.Name).Then("Choose another member of your own company who is not a viewer.")
	case in.Last < first || contracts.DaysBetween(first, in.Last) > longest:
		err = refusal.New(refusal.InvalidInput, "last: a delegation ends within a year of its first day, %s.", first)
	default:
		err = checkMoney("cap", in.Cap)
	}
	if err != nil {
		return DelegationView{}, err
	}
	if err := passkey.Attest(c, passkey.Deed(c)); err != nil {
		return DelegationView{}, err
	}
	made, err := contracts.Delegations.Create(c, contracts.Delegation{From: c.Actor.User, To: to.User, First: first, Last: in.Last, Cap: in.Cap, Reason: in.Reason})
	if err != nil {
		return DelegationView{}, err
	}
	return delegationViewOf(c, made), nil
}

func concerns(c *action.Call, d contracts.Delegation) bool {
	return c.Actor.Role == access.Manager || d.From == c.Actor.User || d.To == c.Actor.User
}

func endDelegation(c *action.Call, d *item.Item[contracts.Delegation], _ action.None) (DelegationView, error) {
	if !concerns(c, d.Body) {
		return DelegationView{}, refusal.New(refusal.Forbidden, "%s is between other members.", d.ID)
	}
	d.Body.Ended = true
	d.Save()
	return delegationViewOf(c, d), nil
}

type delegationList struct {
	Delegations []DelegationView `json:"delegations"`
	StandIns    []store.Member   `json:"stand_ins" doc:"The members to whom the caller may delegate."`
}

func listDelegations(c *action.Call, _ action.None) (delegationList, error) {
	var list delegationList
	all, err := contracts.Delegations.List(c, item.Query{})
	if err != nil {
		return list, err
	}
	for _, d := range all {
		if concerns(c, d.Body) && !d.Body.Ended && d.Body.Last >= contracts.Today(c) {
			list.Delegations = append(list.Delegations, delegationViewOf(c, d))
		}
	}
	members, err := c.Members()
	lender := store.Member{Role: string(c.Actor.Role), Company: c.Actor.Company}
	for _, m := range members {
		if m.User != c.Actor.User && contracts.MayStandIn(access.Role(m.Role), m.Company, lender) {
			list.StandIns = append(list.StandIns, m)
		}
	}
	return list, err
}
