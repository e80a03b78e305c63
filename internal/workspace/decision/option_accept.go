package decision

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/phrase"
	"github.com/holdpoint/holdpoint/internal/engine/route"
)

// fixedArguments returns the call's arguments with its options as mended.
type fixedArguments func(mended []Option) map[string]any

// accept assesses options that the call has written, in place, and saves the
// decision. If a route fails, the call is refused with the nearest that pass.
func accept(c *action.Call, d *record, options []Option, fixed fixedArguments) (optionsResult, error) {
	g, err := survey(c, d)
	if err != nil {
		return optionsResult{}, err
	}
	reports, err := g.requireLegal(c, options, fixed)
	if err != nil {
		return optionsResult{}, err
	}
	var summaries []OptionSummary
	for i := range options {
		if options[i].Assessment, err = g.assessChecked(options[i], reports[i]); err != nil {
			return optionsResult{}, err
		}
		summaries = append(summaries, d.Body.summaryOf(c, options[i]))
	}
	d.Save()
	return optionsResult{stepOf(d), summaries}, nil
}

// requireLegal returns the report on each option's way; nil for one that has none.
func (g *ground) requireLegal(c *action.Call, options []Option, fixed fixedArguments) ([]*route.Report, error) {
	const mostShown = 3
	var problems []string
	var failures []route.Finding
	reports := make([]*route.Report, len(options))
	mended, repairable := slices.Clone(options), true
	for i, option := range options {
		if option.isEmpty() {
			continue
		}
		report, err := g.check(option.Way)
		if err != nil {
			return nil, err
		}
		reports[i] = report
		if report.Legal() {
			continue
		}
		failed := report.Failures()
		failures = append(failures, failed[:min(len(failed), mostShown)]...)
		problems = append(problems, fmt.Sprintf("The route of %q breaks the rule %s. %s", option.Title, failed[0].Rule, failed[0].Message))
		repaired, ok := route.Repair(g.scene, option.proposal())
		repairable = repairable && ok
		// The old title would describe the old route.
		mended[i].Way, mended[i].Title = wayOf(repaired.Proposal), titleOf(repaired.Proposal, option.Title)
	}
	if len(problems) == 0 {
		return reports, nil
	}
	refused := refusal.New(refusal.RuleBroken, "%s", strings.Join(problems, " ")).WithDetails(failures)
	if !repairable {
		return nil, refused.Then("The search found no legal route near it. suggest_routes says what is in the way, and what would open one.")
	}
	return nil, refused.Then("Send the fix, which has the nearest route that passes, or take another from suggest_routes.").
		WithFixes(refusal.Fix{Label: "Use the nearest route that passes", Action: c.ActionName(), Arguments: fixed(mended)})
}

func titleOf(p route.Proposal, otherwise string) string {
	const longest = 100
	return phrase.Clip(cmp.Or(p.Title, otherwise), longest)
}

// mendedInPlace is for an action whose arguments are one option.
func mendedInPlace(c *action.Call) fixedArguments {
	return func(mended []Option) map[string]any {
		arguments := withWay(c.Arguments(), mended[0].Way)
		arguments["title"] = mended[0].Title
		return arguments
	}
}

func withWay(arguments map[string]any, way Way) map[string]any {
	put := func(name string, value any, given bool) {
		if delete(arguments, name); given {
			arguments[name] = value
		}
	}
	put("route", way.Route, len(way.Route) > 0)
	put("section", way.Section, way.Section != nil)
	put("twin", way.Twin, len(way.Twin) > 0)
	put("through", way.Through, len(way.Through) > 0)
	put("moves", way.Moves, way.Moves != "")
	return arguments
}
