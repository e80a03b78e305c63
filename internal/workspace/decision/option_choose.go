package decision

import (
	"cmp"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/ask"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
)

func init() {
	choosing := during(OptionsAvailable, OptionSelected, ImpactSimulated)
	action.On(Module, decisions, action.Spec{
		Name:        "select_option",
		Description: "Choose the option to take to approval.",
		Effect:      action.Edits,
		Person:      true,
		Region:      optionsRegion,
	}, choosing, selectOption)
	action.On(Module, decisions, action.Spec{
		Name:        "reject_option",
		Description: "Rule an option out. Agents are told why.",
		Effect:      action.Edits,
		Person:      true,
		Region:      optionsRegion,
	}, choosing, rejectOption)
}

type selectInput struct {
	Option string `json:"option" maxLength:"100"`
}

func selectOption(c *action.Call, d *record, in selectInput) (Step, error) {
	option, err := d.Body.option(in.Option)
	switch {
	case err != nil:
		return Step{}, err
	case option.Rejection != nil:
		return Step{}, refusal.New(refusal.PreconditionFailed, "%s has been rejected.", option.label()).Then("Select another, or add it again.")
	case option.Assessment.Problem != "":
		return Step{}, refusal.New(refusal.RuleBroken, "%s needs revision: %s", option.label(), option.Assessment.Problem).
			Then("Revise its route, or select another.")
	}
	d.Body.unselect("")
	d.Body.Selected, d.Body.FirstPrice = option.ID, new(option.Assessment.Price)
	d.Save()
	c.Note("Selected %s.", option.label())
	return stepOf(d), nil
}

type rejectInput struct {
	Option string `json:"option" maxLength:"100"`
	Ground string `json:"ground,omitempty" enum:"too_risky,too_expensive,schedule_exposure,field_constraint,needs_engineering_review,other"`
	Reason string `json:"reason,omitempty" maxLength:"500"`
}

func rejectOption(c *action.Call, d *record, in rejectInput) (Step, error) {
	option, err := d.Body.option(in.Option)
	if err != nil {
		return Step{}, err
	}
	ground := cmp.Or(in.Ground, "other")
	if ground == "other" && in.Reason == "" {
		return Step{}, refusal.New(refusal.InvalidInput, "Give a ground or a reason, so that the next option can be better.")
	}
	option.Rejection = &Rejection{By: c.Actor.Author(), At: c.Now, Ground: ground, Reason: in.Reason}
	if d.Body.Selected == option.ID {
		d.Body.unselect(option.label() + " was rejected.")
	}
	d.Save()
	if option.Author.Agent {
		err = ask.Tell(c, option.Author.User, "Rejected option "+option.ID+" of "+d.ID, option.Rejection.words())
	}
	return stepOf(d), err
}
