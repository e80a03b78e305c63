package decision

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/shopspring/decimal"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/impact"
)

func init() {
	action.On(Module, decisions, action.Spec{
		Name: "evaluate_resolution_options",
		Description: "Submit 2 to 5 rival options, each with a rationale, assumptions, risks and confidence, and either a route or another strategy with your cost estimate. " +
			"The server checks every route in 3D, prices it and runs it through the schedule. A failing route refuses the whole call, with a fix.",
		Effect:       action.Edits,
		Region:       optionsRegion,
		Confidential: true,
	}, during(Investigating), evaluate)
	action.On(Module, decisions, action.Spec{
		Name:         "add_resolution_option",
		Description:  "Add one option beside those that there are. It is checked, priced and scheduled like the rest.",
		Effect:       action.Edits,
		Region:       optionsRegion,
		Confidential: true,
	}, during(inWork...), add)
	action.On(Module, decisions, action.Spec{
		Name: "revise_resolution_option",
		Description: "Change an option, such as one that needs revision after a person drew a constraint. What you leave out stays; a new route replaces the old geometry. " +
			"Revising the selected option clears the selection.",
		Effect:       action.Replaces,
		Region:       optionsRegion,
		Confidential: true,
	}, during(OptionsAvailable, OptionSelected, ImpactSimulated), revise)
}

// Content is all that an author gives for an option, besides its title.
type Content struct {
	Case
	Suggestion string `json:"suggestion,omitempty" maxLength:"20" doc:"The id of a route from suggest_routes, in place of its geometry."`
	Way
	Cost   *decimal.Decimal `json:"cost,omitempty" doc:"Your estimate of the subcontractor's price, for an option with no route."`
	Extras []CostLine       `json:"extras,omitempty" maxItems:"40" doc:"Estimated cost lines, beside what a route measures."`
	Days   *float64         `json:"days,omitempty" minimum:"0" maximum:"3650" doc:"Your estimate of the working days, for an option with no route."`
	Steps  []impact.Step    `json:"steps,omitempty" maxItems:"20" doc:"Work and lead times, beside what a route needs."`
}

// A Draft is a new option.
type Draft struct {
	Title string `json:"title" alias:"name" minLength:"1" maxLength:"100"`
	Content
}

// applyTo changes what the content gives, and leaves the rest.
func (in Content) applyTo(c *action.Call, company string, o *Option) error {
	if err := o.Case.update(in.Case); err != nil {
		return err
	}
	if !in.isEmpty() {
		if o.isEmpty() {
			// The estimate stood for the whole work, which is now measured.
			o.Extras, o.Steps = nil, nil
		}
		o.Way = in.Way
	}
	extras, steps := in.Extras, in.Steps
	switch {
	case !o.isEmpty() && (in.Cost != nil || in.Days != nil):
		c.Corrected("cost and days: not used for %q, whose route is measured; give extras or steps to add to it", o.Title)
	case o.isEmpty():
		if in.Cost != nil {
			extras = append(slices.Clone(extras), lumpSum(o.Title, *in.Cost))
		}
		if in.Days != nil {
			steps = append(slices.Clone(steps), impact.Step{Name: o.Title, Days: *in.Days})
		}
	}
	if extras != nil {
		var err error
		if o.Extras, err = estimatedLines(c, company, extras); err != nil {
			return err
		}
	}
	if steps != nil {
		o.Steps = steps
	}
	if o.isEmpty() && (len(o.Extras) == 0 || len(o.Steps) == 0) {
		return refusal.New(refusal.InvalidInput, "%q has no route to measure, and lacks an estimate of its cost or its days.", o.Title).
			Then("Give it a route from suggest_routes, or both cost and days. Send 0 only if you mean it.")
	}
	o.Author = c.Actor.Author()
	if !slices.Contains(o.Authors, o.Author) {
		o.Authors = append(o.Authors, o.Author)
	}
	o.Revision++
	return nil
}

func (c *Case) update(in Case) error {
	const longest = 180
	for _, text := range slices.Concat(in.Assumptions, in.Risks) {
		if length := utf8.RuneCountInString(text); length > longest {
			return refusal.New(refusal.InvalidInput, "An assumption or a risk has %d characters, and the most is %d: %.40q…", length, longest, text)
		}
	}
	c.Strategy = cmp.Or(in.Strategy, c.Strategy)
	c.Description = cmp.Or(in.Description, c.Description)
	c.Rationale = cmp.Or(in.Rationale, c.Rationale)
	c.Risk = cmp.Or(in.Risk, c.Risk)
	c.Confidence = cmp.Or(in.Confidence, c.Confidence)
	if in.Assumptions != nil {
		c.Assumptions = in.Assumptions
	}
	if in.Touches != nil {
		c.Touches = in.Touches
	}
	if in.Risks != nil {
		c.Risks = in.Risks
	}
	return nil
}

func (c *Case) clear(fields []string) {
	for _, field := range fields {
		switch field {
		case "description":
			c.Description = ""
		case "rationale":
			c.Rationale = ""
		case "risk":
			c.Risk = ""
		}
	}
}

type optionsResult struct {
	Step
	Options []OptionSummary `json:"options"`
}

type evaluateInput struct {
	Options []Draft `json:"options" minItems:"2" maxItems:"5"`
}

func evaluate(c *action.Call, d *record, in evaluateInput) (optionsResult, error) {
	return addOptions(c, d, in.Options, func(mended []Option) map[string]any {
		arguments := c.Arguments()
		drafts := slices.Clone(in.Options)
		for i, option := range mended {
			drafts[i].Title, drafts[i].Way = option.Title, option.Way
		}
		arguments["options"] = drafts
		return arguments
	})
}

func add(c *action.Call, d *record, in Draft) (optionsResult, error) {
	return addOptions(c, d, []Draft{in}, mendedInPlace(c))
}

func addOptions(c *action.Call, d *record, drafts []Draft, fixed fixedArguments) (optionsResult, error) {
	first := len(d.Body.Options)
	if first+len(drafts) > maxOptions {
		return optionsResult{}, refusal.New(refusal.TooLarge, "A decision takes at most %d options.", maxOptions).Then("Revise one that there is.")
	}
	contents := make([]*Content, len(drafts))
	for i := range drafts {
		contents[i] = &drafts[i].Content
	}
	if err := takeSuggestions(c, d, contents...); err != nil {
		return optionsResult{}, err
	}
	for i, draft := range drafts {
		if c.Actor.Agent && strings.TrimSpace(draft.Rationale) == "" {
			return optionsResult{}, refusal.New(refusal.InvalidInput, "%q has no rationale.", draft.Title).Then("Tell the approver why this option.")
		}
		option := Option{ID: fmt.Sprintf("%c", 'A'+first+i), Title: draft.Title}
		if err := draft.applyTo(c, d.Body.Company, &option); err != nil {
			return optionsResult{}, err
		}
		d.Body.Options = append(d.Body.Options, option)
	}
	d.Body.Setback = ""
	return accept(c, d, d.Body.Options[first:], fixed)
}

type reviseInput struct {
	Option string   `json:"option" maxLength:"100" doc:"Its letter."`
	Title  string   `json:"title,omitempty" maxLength:"100"`
	Clear  []string `json:"clear,omitempty" enum:"description,rationale,risk" maxItems:"3" doc:"What to empty."`
	Content
}

func revise(c *action.Call, d *record, in reviseInput) (optionsResult, error) {
	option, err := d.Body.optionMeant(c, in.Option)
	if err != nil {
		return optionsResult{}, err
	}
	if option.Rejection != nil {
		return optionsResult{}, refusal.New(refusal.Declined, "%s rejected option %s: %q.", option.Rejection.By, option.ID, option.Rejection.words()).
			Then("Offer something different with add_resolution_option.")
	}
	if err := takeSuggestions(c, d, &in.Content); err != nil {
		return optionsResult{}, err
	}
	if c.Actor.Agent && slices.Contains(in.Clear, "rationale") {
		return optionsResult{}, refusal.New(refusal.InvalidInput, "clear: an agent cannot take a rationale away.").Then("Give a new one instead.")
	}
	option.Title = cmp.Or(in.Title, option.Title)
	option.Case.clear(in.Clear)
	if err := in.applyTo(c, d.Body.Company, option); err != nil {
		return optionsResult{}, err
	}
	if d.Body.Setback = ""; d.Body.Selected == option.ID {
		d.Body.unselect(option.label() + " was revised, so it must be selected again.")
	}
	i := slices.IndexFunc(d.Body.Options, func(o Option) bool { return o.ID == option.ID })
	return accept(c, d, d.Body.Options[i:i+1], mendedInPlace(c))
}
