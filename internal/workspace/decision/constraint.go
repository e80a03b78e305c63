package decision

import (
	"fmt"
	"slices"
	"strings"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/route"
)

const maxConstraints = 500

// A Constraint is a region that a person has closed to routes.
type Constraint struct {
	route.KeepOut
	Reason string        `json:"reason,omitempty"`
	By     access.Author `json:"by"`
}

func init() {
	action.On(Module, decisions, action.Spec{
		Name:        "get_user_constraints",
		Description: "Read the regions that people have closed to routes, with their reasons, and which options each one blocks.",
		Region:      planRegion,
	}, nil, listConstraints)

	spec := func(name, description string, effect action.Effect) action.Spec {
		return action.Spec{Name: name, Description: description, Effect: effect, Person: true, Region: planRegion}
	}
	open := during(unsettled...)
	action.On(Module, decisions, spec("draw_constraint", "Close a region of the plan to routes. A route that meets it needs revision at once.", action.Edits), open, drawConstraint)
	action.On(Module, decisions, spec("edit_constraint", "Move, reshape or reword a constraint. Send all of it.", action.Replaces), open, editConstraint)
	action.On(Module, decisions, spec("remove_constraint", "Remove a constraint. Routes that only it blocked are available again.", action.Replaces), open, removeConstraint)
}

type constraintList struct {
	Constraints []ConstraintView `json:"constraints"`
}

// A ConstraintView is a constraint with the options that it blocks.
type ConstraintView struct {
	Constraint
	Blocks []string `json:"blocks"`
}

func listConstraints(_ *action.Call, d *record, _ action.None) (constraintList, error) {
	return constraintList{d.Body.constraintViews()}, nil
}

func (d Decision) constraintViews() []ConstraintView {
	views := make([]ConstraintView, len(d.Constraints))
	for i, constraint := range d.Constraints {
		views[i] = ConstraintView{constraint, d.blockedBy(constraint.ID)}
	}
	return views
}

func (d Decision) blockedBy(constraint string) []string {
	var ids []string
	for _, o := range d.Options {
		report := o.Assessment.Report
		if o.Rejection == nil && report != nil && slices.ContainsFunc(report.Failures(), func(f route.Finding) bool { return f.Subject == constraint }) {
			ids = append(ids, o.ID)
		}
	}
	return ids
}

// A Region is a constraint as a person gives it.
type Region struct {
	Label   string       `json:"label" minLength:"1" maxLength:"100"`
	Reason  string       `json:"reason,omitempty" maxLength:"500"`
	Polygon [][2]float64 `json:"polygon" unit:"m" minItems:"3" maxItems:"256" doc:"Corners as [x, y] in the plan's metres."`
	Bottom  *float64     `json:"bottom,omitempty" unit:"m" doc:"A height in the model; none if left out."`
	Top     *float64     `json:"top,omitempty" unit:"m"`
}

func (r Region) constraint(c *action.Call, id string) (Constraint, error) {
	keepOut := route.KeepOut{ID: id, Label: r.Label, Polygon: r.Polygon, Bottom: r.Bottom, Top: r.Top}
	if err := keepOut.Validate(); err != nil {
		return Constraint{}, refusal.New(refusal.InvalidInput, "The constraint cannot be drawn: %v.", err)
	}
	return Constraint{keepOut, r.Reason, c.Actor.Author()}, nil
}

type constraintResult struct {
	Constraint string   `json:"constraint"`
	Blocks     []string `json:"blocks" doc:"The options whose routes meet it."`
}

func constraintChanged(c *action.Call, d *record, id string) (constraintResult, error) {
	d.Save()
	err := reassess(c, d)
	return constraintResult{id, d.Body.blockedBy(id)}, err
}

func drawConstraint(c *action.Call, d *record, in Region) (constraintResult, error) {
	if len(d.Body.Constraints) >= maxConstraints {
		return constraintResult{}, refusal.New(refusal.TooLarge, "A decision takes at most %d constraints.", maxConstraints).Then("Join or remove some.")
	}
	d.Body.Drawn++
	constraint, err := in.constraint(c, fmt.Sprint("C", d.Body.Drawn))
	if err != nil {
		return constraintResult{}, err
	}
	d.Body.Constraints = append(d.Body.Constraints, constraint)
	return constraintChanged(c, d, constraint.ID)
}

// ConstraintID names one constraint in an action's input.
type ConstraintID struct {
	Constraint string `json:"constraint" maxLength:"20"`
}

func (in ConstraintID) placeIn(d Decision) (int, error) {
	i := slices.IndexFunc(d.Constraints, func(c Constraint) bool { return strings.EqualFold(c.ID, in.Constraint) })
	if i < 0 {
		return 0, refusal.New(refusal.NotFound, "There is no constraint %q.", in.Constraint).Then("get_user_constraints gives their ids.")
	}
	return i, nil
}

type editConstraintInput struct {
	ConstraintID
	Region
}

func editConstraint(c *action.Call, d *record, in editConstraintInput) (constraintResult, error) {
	i, err := in.placeIn(d.Body)
	if err != nil {
		return constraintResult{}, err
	}
	id := d.Body.Constraints[i].ID
	if d.Body.Constraints[i], err = in.constraint(c, id); err != nil {
		return constraintResult{}, err
	}
	return constraintChanged(c, d, id)
}

func removeConstraint(c *action.Call, d *record, in ConstraintID) (constraintResult, error) {
	i, err := in.placeIn(d.Body)
	if err != nil {
		return constraintResult{}, err
	}
	id := d.Body.Constraints[i].ID
	d.Body.Constraints = slices.Delete(d.Body.Constraints, i, i+1)
	return constraintChanged(c, d, id)
}
