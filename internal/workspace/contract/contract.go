// Package contract is where a manager sets the contract's terms, the rate book
// and the review policy, and where members lend their authority.
package contract

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/shopspring/decimal"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/passkey"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/cost"
	"github.com/holdpoint/holdpoint/internal/format/pdf"
	"github.com/holdpoint/holdpoint/internal/site/contracts"
)

// Module declares the actions. They are used from the Settings page.
var Module = &action.Module{Name: "contract", Title: "Contract"}

var settingsPage = []string{"settings"}

func init() {
	action.Define(Module, action.Spec{
		Name:        "get_contract",
		Description: "Read the contract: its sum and date, markups, daily costs of delay, review policy and notice periods.",
		Roles:       contracts.Bookkeepers,
		Pages:       []string{"settings", "changes"},
	}, get)
	action.Define(Module, action.Spec{
		Name:         "set_contract",
		Description:  "Set parts of the contract. A part that is left out stays. Open decisions are priced again.",
		Effect:       action.Replaces,
		Person:       true,
		Roles:        []access.Role{access.Manager},
		Pages:        settingsPage,
		Confidential: true,
	}, set)
}

// A View is the contract without its rate book.
type View struct {
	Revision    int                      `json:"revision" doc:"0 until a manager has set any of it."`
	Particulars contracts.Particulars    `json:"particulars"`
	Terms       cost.Terms               `json:"terms"`
	Policy      contracts.Policy         `json:"policy"`
	Notices     []contracts.NoticePeriod `json:"notices"`
	Letterhead  contracts.Letterhead     `json:"letterhead"`
	Rates       int                      `json:"rates"`
}

func get(c *action.Call, _ action.None) (View, error) {
	stored, _, err := c.Unscoped().Items().Summary(contracts.Contracts.Ref(contracts.ID))
	if err != nil {
		return View{}, err
	}
	k, err := contracts.Current(c)
	return View{
		Revision:    stored.Version,
		Particulars: k.Particulars,
		Terms:       k.Terms,
		Policy:      k.Policy,
		Notices:     k.Notices,
		Letterhead:  k.Letterhead,
		Rates:       len(k.Rates),
	}, err
}

// edit returns the contract, marked to be saved.
func edit(c *action.Call) (*contracts.Contract, error) {
	stored, err := contracts.Contracts.Find(c, contracts.ID)
	if err != nil {
		return nil, err
	}
	if stored == nil {
		usual, err := contracts.Current(c)
		if err != nil {
			return nil, err
		}
		if stored, err = contracts.Contracts.CreateAs(c, contracts.ID, usual); err != nil {
			return nil, err
		}
	}
	stored.Save()
	return &stored.Body, nil
}

type setInput struct {
	Revision    *int                     `json:"revision,omitempty" doc:"The revision that you saw. The call is refused if there is a later one."`
	Particulars *contracts.Particulars   `json:"particulars,omitempty"`
	Terms       *cost.Terms              `json:"terms,omitempty"`
	Policy      *contracts.Policy        `json:"policy,omitempty"`
	Notices     []contracts.NoticePeriod `json:"notices,omitempty" maxItems:"10"`
	Letterhead  *contracts.Letterhead    `json:"letterhead,omitempty"`
}

func set(c *action.Call, in setInput) (View, error) {
	before, err := get(c, action.None{})
	if err != nil {
		return before, err
	}
	if in.Revision != nil && *in.Revision != before.Revision {
		return before, refusal.New(refusal.StaleVersion, "The contract has been changed since you opened it.").Then("Look at it again, and repeat your change.")
	}
	contract, err := edit(c)
	if err != nil {
		return before, err
	}
	for _, step := range []func(*action.Call, *contracts.Contract) error{in.setParticulars, in.setTerms, in.setPolicy, in.setNotices, in.setLetterhead} {
		if err := step(c, contract); err != nil {
			return before, err
		}
	}
	return get(c, action.None{})
}

func (in setInput) setParticulars(_ *action.Call, contract *contracts.Contract) error {
	p := in.Particulars
	if p == nil {
		return nil
	}
	contract.Particulars = *p
	return cmp.Or(
		checkMoney("sum", &p.Sum),
		checkMoney("earlier_changes", new(p.Earlier.Abs())),
		checkMoney("contingency", &p.Contingency),
		checkMoney("owner_contingency", &p.OwnerContingency),
	)
}

func checkMoney(name string, amount *decimal.Decimal) error {
	if amount != nil && (amount.IsNegative() || !amount.Equal(amount.Round(2))) {
		return refusal.New(refusal.InvalidInput, "%s: %s must be an amount of 0 or more, in whole cents.", name, amount)
	}
	return nil
}

func (in setInput) setTerms(_ *action.Call, contract *contracts.Contract) error {
	t := in.Terms
	if t == nil {
		return nil
	}
	contract.Terms = *t
	percent := func(name string, value decimal.Decimal, most int64) error {
		if value.IsNegative() || value.GreaterThan(decimal.NewFromInt(most)) {
			return refusal.New(refusal.InvalidInput, "%s: %s is not a percentage from 0 to %d.", name, value, most)
		}
		return nil
	}
	return cmp.Or(
		percent("burden", t.Burden, 200),
		percent("tax", t.Tax, 100),
		percent("overhead", t.Overhead, 100),
		percent("profit", t.Profit, 100),
		percent("fee", t.Fee, 100),
		percent("insurance", t.Insurance, 100),
		percent("bond", t.Bond, 100),
		percent("markup_cap", t.MarkupCap, 100),
		checkMoney("general_conditions", &t.GeneralConditions),
		checkMoney("damages", &t.Damages),
	)
}

func (in setInput) setPolicy(c *action.Call, contract *contracts.Contract) error {
	p := in.Policy
	if p == nil {
		return nil
	}
	for i := range p.Limits {
		limit := &p.Limits[i]
		if (limit.Role == "") == (limit.User == "") {
			return refusal.New(refusal.InvalidInput, "limits[%d]: give a role or a member, and not both.", i)
		}
		if limit.User != "" {
			member, err := contracts.MemberMeant(c, limit.User)
			if err != nil {
				return err
			}
			if role := access.Role(member.Role); role == access.Subcontractor || role == access.Viewer {
				return refusal.New(refusal.InvalidInput, "limits[%d]: a %s cannot approve changes.", i, role)
			}
			limit.User = member.User
		}
		if slices.ContainsFunc(p.Limits[:i], func(l contracts.Limit) bool { return l.Role == limit.Role && l.User == limit.User }) {
			return refusal.New(refusal.InvalidInput, "limits[%d]: %s%s has a limit already.", i, limit.Role, limit.User)
		}
		if err := checkMoney(fmt.Sprintf("limits[%d].amount", i), limit.Amount); err != nil {
			return err
		}
	}
	contract.Policy = *p
	if err := cmp.Or(checkMoney("confirm_above", p.ConfirmAbove), checkMoney("second_person_above", p.SecondPersonAbove)); err != nil {
		return err
	}
	return passkey.Attest(c, passkey.Deed(c))
}

func (in setInput) setNotices(_ *action.Call, contract *contracts.Contract) error {
	for i, period := range in.Notices {
		if slices.ContainsFunc(in.Notices[:i], func(p contracts.NoticePeriod) bool { return strings.EqualFold(p.Name, period.Name) }) {
			return refusal.New(refusal.InvalidInput, "notices[%d]: there is a period named %q already.", i, period.Name)
		}
	}
	if in.Notices != nil {
		contract.Notices = in.Notices
	}
	return nil
}

func (in setInput) setLetterhead(c *action.Call, contract *contracts.Contract) error {
	const largestLogo = 2 << 20
	if in.Letterhead == nil {
		return nil
	}
	if hash := in.Letterhead.Logo; hash != "" && hash != contract.Letterhead.Logo {
		logo, err := c.Upload(hash)
		if err != nil {
			return err
		}
		if len(logo.Data) > largestLogo {
			return refusal.New(refusal.TooLarge, "%s is larger than 2 MB.", logo.Name).Then("Save the logo smaller.")
		}
		if err := pdf.CheckImage(logo.Data); err != nil {
			return refusal.New(refusal.InvalidInput, "%s cannot be printed: %v.", logo.Name, err).Then("Save the logo as PNG or JPEG.")
		}
	}
	contract.Letterhead = *in.Letterhead
	return nil
}
