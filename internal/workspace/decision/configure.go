package decision

import (
	"cmp"
	"slices"
	"strings"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/digest"
	"github.com/holdpoint/holdpoint/internal/core/lenient"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/cost"
	"github.com/holdpoint/holdpoint/internal/engine/impact"
	"github.com/holdpoint/holdpoint/internal/engine/route"
	"github.com/holdpoint/holdpoint/internal/site/contracts"
	"github.com/holdpoint/holdpoint/internal/site/drawings"
)

func init() {
	action.On(Module, decisions, action.Spec{
		Name: "configure_decision_context",
		Description: "Set what the decision is about: its brief, facts and relationships, who pays, the schedule activities that it holds up, " +
			"and its model elements or, with no model, a sketch of the plan. What you leave out stays; a list that you send replaces the old one. " +
			"Every reference must resolve. Options are checked and priced again.",
		Effect:       action.Replaces,
		Confidential: true,
	}, during(inWork...), configure)
}

// Basics are the parts of an issue that can be given when it is opened.
type Basics struct {
	Title      string   `json:"title,omitempty" maxLength:"150"`
	Brief      string   `json:"brief,omitempty" alias:"description" maxLength:"4000" doc:"What was found, in plain words."`
	Found      string   `json:"found,omitempty" format:"date" doc:"The day it was first seen, such as 2026-03-02."`
	Company    *string  `json:"company,omitempty" maxLength:"120" doc:"The subcontractor that would do the work, which may then see the decision; empty for own crews."`
	Event      *string  `json:"event,omitempty" maxLength:"80" doc:"A name shared by decisions that have one cause. They count together against approval limits."`
	Activities []string `json:"activities,omitempty" alias:"activity" maxItems:"20" doc:"Codes of the schedule activities that the work holds up."`
}

func (b Basics) applyTo(c *action.Call, issue *Issue) error {
	issue.Title = cmp.Or(strings.TrimSpace(b.Title), issue.Title)
	issue.Brief = cmp.Or(b.Brief, issue.Brief)
	if b.Found > contracts.Today(c) {
		return refusal.New(refusal.InvalidInput, "found: %s is in the future.", b.Found)
	}
	issue.Found = cmp.Or(b.Found, issue.Found)
	if b.Event != nil {
		issue.Event = strings.TrimSpace(*b.Event)
	}
	var err error
	if b.Company != nil {
		if issue.Company, err = contracts.CompanyMeant(c, *b.Company); err != nil {
			return err
		}
	}
	if b.Activities != nil {
		issue.Activities, err = activitiesMeant(c, b.Activities)
	}
	return err
}

type configureInput struct {
	Basics
	Funding
	Placement impact.Placement `json:"placement,omitempty" enum:"before,within" doc:"before: the activities wait for the work. within: they go ahead, and what follows them waits."`

	Element string   `json:"element,omitempty" maxLength:"200" doc:"The GlobalId or name of the duct, pipe or tray that would move."`
	Against []string `json:"against,omitempty" maxItems:"20" doc:"GlobalIds or names of what it clashes with."`
	Sketch  *Sketch  `json:"sketch,omitempty" unit:"m" doc:"The plan's geometry, for a job with no model."`
	Sheet   *string  `json:"sheet,omitempty" maxLength:"60" doc:"The id of a drawing to lay under the plan; empty for none."`

	Facts         []Fact          `json:"facts,omitempty" maxItems:"30"`
	Relationships []Relationship  `json:"relationships,omitempty" maxItems:"30"`
	Settings      *route.Settings `json:"settings,omitempty" doc:"Allowances for the checks, where the usual ones do not apply."`
}

func configure(c *action.Call, d *record, in configureInput) (Step, error) {
	issue := &d.Body.Issue
	company, judgedBy := issue.Company, issue.groundRules()
	for _, set := range []func(*action.Call, *Issue) error{in.applyTo, in.setGeometry, in.setSheet, in.setFacts} {
		if err := set(c, issue); err != nil {
			return Step{}, err
		}
	}
	if err := d.Body.Funding.update(c, in.Funding); err != nil {
		return Step{}, err
	}
	if issue.Company != company {
		d.Body.dropEstimates(company)
	}
	issue.Placement = cmp.Or(in.Placement, issue.Placement)
	if in.Settings != nil {
		issue.Settings = *in.Settings
	}
	if in.Settings != nil || in.Sketch != nil && in.Sketch.Run != nil {
		g, err := survey(c, d)
		if err != nil {
			return Step{}, err
		}
		if g.noScene != nil {
			return Step{}, refusal.New(refusal.InvalidInput, "%s", g.noScene.Message)
		}
	}
	if issue.groundRules() != judgedBy && d.Body.Selected != "" {
		d.Body.unselect("What the options are checked against has changed, so one must be selected again.")
	}
	d.Save()
	err := reassess(c, d)
	return stepOf(d), err
}

// groundRules is a fingerprint of what an author can set for the checks.
func (issue Issue) groundRules() string {
	return digest.Short(issue.Element, issue.Against, issue.Sketch, issue.Settings)
}

// dropEstimates removes what was estimated for the company that no longer does
// the work. Its rates are no price of the next one's, and not for it to see.
func (d *Decision) dropEstimates(company string) {
	for i := range d.Options {
		option := &d.Options[i]
		option.Extras = slices.DeleteFunc(option.Extras, func(line cost.Line) bool { return company != "" && line.Company == company })
	}
	if d.Selected != "" {
		d.unselect("Another company does the work, so an option must be selected again.")
	}
}

func (in configureInput) setGeometry(c *action.Call, issue *Issue) error {
	namesElements := in.Element != "" || in.Against != nil
	switch {
	case namesElements && in.Sketch != nil:
		return refusal.New(refusal.InvalidInput, "Give model elements or a sketch, not both.")
	case namesElements:
		mover := in.Element
		if mover == "" && issue.Sketch == nil {
			mover = issue.Element.GUID
		}
		return tieToElements(c, issue, mover, in.Against)
	case in.Sketch != nil:
		if err := in.Sketch.validate(); err != nil {
			return refusal.New(refusal.InvalidInput, "sketch: %v.", err)
		}
		issue.Sketch, issue.Storey = in.Sketch, ""
		issue.Element, issue.Against, issue.Point = in.Sketch.conflict()
	}
	return nil
}

func (in configureInput) setSheet(c *action.Call, issue *Issue) error {
	if in.Sheet == nil {
		return nil
	}
	if *in.Sheet == "" || *in.Sheet == issue.Sheet {
		issue.Sheet = *in.Sheet
		return nil
	}
	if issue.Sketch == nil && issue.Element.GUID != "" {
		return refusal.New(refusal.InvalidInput, "sheet: the plan is cut from the model, whose coordinates a drawing does not share.").Then("Leave it out.")
	}
	sheet, err := drawings.Plan(c, *in.Sheet)
	if err != nil {
		return err
	}
	issue.Sheet = sheet.ID
	return nil
}

func (in configureInput) setFacts(_ *action.Call, issue *Issue) error {
	if in.Facts != nil {
		issue.Facts = in.Facts
	}
	if in.Relationships == nil {
		return nil
	}
	names := issue.names()
	for i, relationship := range in.Relationships {
		for _, end := range []string{relationship.From, relationship.To} {
			if !slices.ContainsFunc(names, func(name string) bool { return lenient.Fold(name) == lenient.Fold(end) }) {
				return refusal.New(refusal.InvalidInput, "relationships[%d]: nothing in the decision is called %q.", i, end).
					Then("Add it as a fact, or use one of: %s.", strings.Join(names, ", "))
			}
		}
	}
	issue.Relationships = in.Relationships
	return nil
}

// names returns all that a relationship can refer to.
func (issue Issue) names() []string {
	names := append([]string{issue.Element.Name, issue.Storey}, issue.Activities...)
	for _, element := range issue.Against {
		names = append(names, element.Name)
	}
	for _, fact := range issue.Facts {
		names = append(names, fact.Label)
	}
	if issue.Sketch != nil {
		for _, shape := range issue.Sketch.Shapes {
			names = append(names, shape.Label)
		}
	}
	slices.Sort(names)
	return slices.DeleteFunc(slices.Compact(names), func(name string) bool { return name == "" })
}
