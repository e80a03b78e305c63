package contracts

import (
	"fmt"
	"slices"
	"strings"

	"github.com/shopspring/decimal"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
)

// A Policy says who must agree to a change. Under the zero value a manager may
// approve anything alone. The engineer's sign-off is needed under every policy.
type Policy struct {
	Limits            []Limit          `json:"limits,omitempty" maxItems:"100"`
	ConfirmAbove      *decimal.Decimal `json:"confirm_above,omitempty" doc:"A subcontractor confirms its figure if its part is larger than this. Never, if left out."`
	SecondPersonAbove *decimal.Decimal `json:"second_person_above,omitempty" doc:"Above this, whoever wrote, priced or prepared a change may not approve it. Never, if left out."`
	CountAgents       bool             `json:"count_agents,omitempty" doc:"For that rule, what a person's agent did counts as their own."`
	ArchitectSigns    bool             `json:"architect_signs,omitempty" doc:"A change order needs the architect's or engineer's signature too."`
	OwnerSignsHere    bool             `json:"owner_signs_here,omitempty" doc:"The owner signs in Holdpoint: a manager cannot record a signed copy instead."`
	SharesHistory     bool             `json:"shares_history,omitempty" doc:"A member's agent in another project may find this project's settled decisions, with the figures that the member sees."`
}

// A Limit is the most that a role, or one member, may approve.
type Limit struct {
	Role   access.Role      `json:"role,omitempty" enum:"manager,superintendent,engineer,operator,owner"`
	User   string           `json:"user,omitempty" maxLength:"200" doc:"A member's own limit comes before their role's."`
	Amount *decimal.Decimal `json:"amount,omitempty" doc:"No limit if left out."`
	Days   *int             `json:"days,omitempty" minimum:"0" doc:"Calendar days of delay; no limit if left out."`
}

// Exceeds reports whether an amount is above a threshold, if one is set.
func Exceeds(amount decimal.Decimal, threshold *decimal.Decimal) bool {
	return threshold != nil && amount.GreaterThan(*threshold)
}

// limitOf returns what may be approved in a capacity, and false if nothing may.
func (p Policy) limitOf(as Capacity) (Limit, bool) {
	i := slices.IndexFunc(p.Limits, func(l Limit) bool { return l.User == as.User })
	if i < 0 {
		i = slices.IndexFunc(p.Limits, func(l Limit) bool { return l.User == "" && l.Role == as.Role })
	}
	var limit Limit
	if i >= 0 {
		limit = p.Limits[i]
	}
	if as.Cap != nil && (limit.Amount == nil || as.Cap.LessThan(*limit.Amount)) {
		limit.Amount = as.Cap
	}
	return limit, as.Role != access.Subcontractor && (i >= 0 || as.Role == access.Manager)
}

// MayApprove reports whether the caller may approve any change at all.
func MayApprove(c *action.Call) (bool, error) {
	limits, _, err := limitsOf(c)
	return len(limits) > 0, err
}

func limitsOf(c *action.Call) (limits []Limit, under []Capacity, err error) {
	contract, err := Current(c)
	if err != nil {
		return nil, nil, err
	}
	capacities, err := Capacities(c)
	for _, as := range capacities {
		if limit, ok := contract.Policy.limitOf(as); ok {
			limits, under = append(limits, limit), append(under, as)
		}
	}
	return limits, under, err
}

// A Size is what is held against a limit: one change, and those counted with it.
type Size struct {
	Amount decimal.Decimal `json:"amount" doc:"The larger of additions and credits, summed over the changes."`
	Days   *int            `json:"days,omitempty" doc:"Absent if the change's own delay was not checked."`
	Others []string        `json:"others,omitempty" doc:"The changes that are counted with it."`
}

// With counts another change in. A delay of it that was not checked adds no days.
func (s Size) With(other string, amount decimal.Decimal, days *int) Size {
	s.Amount, s.Others = s.Amount.Add(amount), append(slices.Clone(s.Others), other)
	if s.Days != nil && days != nil {
		s.Days = new(*s.Days + *days)
	}
	return s
}

// Authority returns the capacity in which the caller may approve a change of
// that size, or refuses. A delay that was not checked is within no limit on days.
func Authority(c *action.Call, size Size) (Capacity, error) {
	limits, under, err := limitsOf(c)
	if err != nil {
		return Capacity{}, err
	}
	why := "The project's policy gives you no approval limit."
	for i, limit := range limits {
		switch {
		case Exceeds(size.Amount, limit.Amount):
			why = fmt.Sprintf("Its additions or its credits are above your approval limit of %s.", Money(c, *limit.Amount))
		case limit.Days != nil && size.Days == nil:
			why = fmt.Sprintf("Its delay has not been checked, and your approval limit is %d days.", *limit.Days)
		case limit.Days != nil && *size.Days > *limit.Days:
			why = fmt.Sprintf("Its delay of %d days is above your approval limit of %d.", *size.Days, *limit.Days)
		default:
			return under[i], nil
		}
	}
	if len(limits) > 0 && len(size.Others) > 0 {
		why += " It is counted as one change with " + strings.Join(size.Others, ", ") + "."
	}
	return Capacity{}, refusal.New(refusal.Forbidden, "%s", why).Then("Ask someone with a higher limit to approve it.")
}
