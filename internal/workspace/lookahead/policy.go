package lookahead

import (
	"cmp"
	"slices"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
)

// A Policy is how far a project lets approved changes take effect.
type Policy struct {
	Shadow      bool     `json:"shadow" doc:"Drafts only: no proposal can be applied, except for the live trades."`
	LiveTrades  []string `json:"live_trades,omitempty" maxItems:"200"`
	ReleaseDays int      `json:"release_days,omitempty" minimum:"1" maximum:"42" doc:"How long a release lasts; 7 if left out."`
}

// Header shows the policy to every member.
func (Policy) Header() item.Header {
	return item.Header{Title: "Lookahead policy", Audience: access.Audience{Everyone: true}}
}

func (p Policy) isLive(trade string) bool {
	return !p.Shadow || slices.ContainsFunc(p.LiveTrades, func(live string) bool { return sameName(live, trade) })
}

var policies = item.Kind[Policy]{Name: "lookahead_policy"}

const policyID = "policy"

func init() {
	action.Define(Module, action.Spec{
		Name:        "set_lookahead_policy",
		Description: "Put the project in shadow mode or take it out, turn on approved changes trade by trade, and set how long a release lasts.",
		Effect:      action.Edits,
		Person:      true,
		Roles:       superintendents,
		Pages:       onBoard,
		Region:      "measures",
	}, setPolicy)
}

func loadPolicy(c *action.Call) (Policy, error) {
	var policy Policy
	stored, err := policies.Find(c, policyID)
	if stored != nil {
		policy = stored.Body
	}
	policy.ReleaseDays = cmp.Or(policy.ReleaseDays, 7)
	return policy, err
}

func setPolicy(c *action.Call, in Policy) (Policy, error) {
	in.LiveTrades = tidyList(in.LiveTrades)
	stored, err := policies.Find(c, policyID)
	if stored != nil {
		stored.Body = in
		stored.Save()
	} else if err == nil {
		_, err = policies.CreateAs(c, policyID, in)
	}
	return in, err
}

func refuseInShadow(c *action.Call, id string) error {
	p, err := Packages.Get(c, id)
	if err != nil {
		return err
	}
	policy, err := loadPolicy(c)
	if trade := p.Body.Plan.Trade; err == nil && !policy.isLive(trade) {
		return refusal.New(refusal.PreconditionFailed, "The project is in shadow mode, and approved changes are not on for the trade %q.", trade).
			Then("The proposal stays as a draft. The superintendent can turn that trade on, under Measures.")
	}
	return err
}
