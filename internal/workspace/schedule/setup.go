package schedule

import (
	"slices"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/impact"
	"github.com/holdpoint/holdpoint/internal/engine/risk"
	"github.com/holdpoint/holdpoint/internal/site/schedules"
)

// planners import and export schedules, and say what the forecast rests on.
var planners = []access.Role{access.Manager, access.Superintendent}

func init() {
	managers := []access.Role{access.Manager}
	action.On(Module, schedules.Setups, action.Spec{
		Name: "set_baseline", Description: "Names the update that progress is measured against. The earlier baseline stays as an update.",
		Effect: action.Edits, Person: true, Roles: managers,
	}, nil, setBaseline)
	action.On(Module, schedules.Setups, action.Spec{
		Name: "use_schedule_update", Description: "Makes an imported update the current one, as when the wrong file came last.",
		Effect: action.Edits, Person: true, Roles: planners,
	}, nil, useUpdate)
	action.On(Module, schedules.Setups, action.Spec{
		Name: "set_contract_milestones", Description: "Says which milestones every time impact analysis reports, and which is the completion.",
		Effect: action.Edits, Person: true, Roles: managers,
	}, nil, setContract)
	action.On(Module, schedules.Setups, action.Spec{
		Name: "set_risk_model", Description: "Saves the ranges and risk events under which the project and every option are simulated.",
		Effect: action.Edits, Person: true, Roles: planners,
	}, nil, setRiskModel)
	action.On(Module, schedules.Changes, action.Spec{
		Name: "withdraw_forecast_change", Description: "Takes an approved change out of the forecast. Its record stays.",
		Effect: action.Edits, Person: true, Roles: planners,
	}, whileInForce, withdrawChange)
}

type updateInput struct {
	Update string `json:"update" maxLength:"200"`
}

func setBaseline(c *action.Call, setup *item.Item[schedules.Setup], in updateInput) (UpdateRow, error) {
	update, err := schedules.Updates.Resolve(c, in.Update)
	if err != nil {
		return UpdateRow{}, err
	}
	setup.Body.Baseline = update.ID
	setup.Save()
	c.Note("%s is the baseline.", update.ID)
	return updateRow(update, setup.Body), nil
}

func useUpdate(c *action.Call, setup *item.Item[schedules.Setup], in updateInput) (UpdateRow, error) {
	update, err := schedules.Updates.Resolve(c, in.Update)
	if err != nil {
		return UpdateRow{}, err
	}
	_, err = schedules.Adopt(c, update.ID)
	c.Note("%s is the current update.", update.ID)
	return updateRow(update, setup.Body), err
}

func setContract(c *action.Call, setup *item.Item[schedules.Setup], in impact.Contract) (impact.Contract, error) {
	s, err := schedules.Require(c)
	if err != nil {
		return in, err
	}
	var contract impact.Contract
	for n, code := range append([]string{in.Completion}, in.Milestones...) {
		if code == "" {
			continue
		}
		i, err := s.Resolve(code)
		if err != nil {
			return in, err
		}
		a := &s.Schedule.Activities[i]
		switch {
		case a.Type.Spans():
			return in, refusal.New(refusal.InvalidInput, "%s only spans other work, so it cannot be a contract date.", a.Label())
		case n == 0:
			contract.Completion = a.Code
		case !slices.Contains(contract.Milestones, a.Code):
			contract.Milestones = append(contract.Milestones, a.Code)
		}
	}
	setup.Body.Contract = contract
	setup.Save()
	return contract, action.Emit(c, schedules.Moved{})
}

type riskModelInput struct {
	Model risk.Model `json:"model"`
}

func setRiskModel(c *action.Call, setup *item.Item[schedules.Setup], in riskModelInput) (risk.Model, error) {
	s, err := schedules.Require(c)
	if err != nil {
		return in.Model, err
	}
	if err := in.Model.Check(s.Result); err != nil {
		return in.Model, refusal.New(refusal.InvalidInput, "The model cannot be used: %v.", err)
	}
	setup.Body.Risk = &in.Model
	setup.Save()
	return in.Model, action.Emit(c, schedules.Moved{})
}

func whileInForce(_ *action.Call, change *item.Item[schedules.Change]) string {
	if change.Body.Status != schedules.InForce {
		return change.ID + " is not in the forecast."
	}
	return ""
}

type withdrawInput struct {
	Reason string `json:"reason" minLength:"1" maxLength:"2000"`
}

func withdrawChange(c *action.Call, change *item.Item[schedules.Change], in withdrawInput) (action.None, error) {
	c.Note("%s", in.Reason)
	return action.None{}, schedules.WithdrawChange(c, change, in.Reason)
}
