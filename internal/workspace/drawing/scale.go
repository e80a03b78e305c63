package drawing

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/site/drawings"
)

const metresPerPoint = 0.0254 / 72

type scaleInput struct {
	From   drawings.Point `json:"from" doc:"In the drawing's own units, as get_drawing gives them."`
	To     drawings.Point `json:"to"`
	Length float64        `json:"length" alias:"distance" unit:"m" minimum:"0.001" maximum:"100000" doc:"The real length between the two points."`
}

// Scaled is a drawing with its new scale.
type Scaled struct {
	Summary
	Warnings []string `json:"warnings"`
}

type editInput struct {
	Name     string `json:"name,omitempty" maxLength:"200"`
	Archived *bool  `json:"archived,omitempty" doc:"An archived drawing is kept, but is no longer listed or used as a plan."`
}

func init() {
	action.On(Module, drawings.Sheets, action.Spec{
		Name: "scale_drawing",
		Description: "Sets the scale of a drawing's latest revision from two points on it and the real length between them. " +
			"Take the longest known length, such as between the outer grid lines. The scale is shown with who gave it.",
		Effect: action.Replaces,
	}, whileInUse, scaleDrawing)
	action.On(Module, drawings.Sheets, action.Spec{
		Name:        "edit_drawing",
		Description: "Renames, archives or restores a drawing.",
		Effect:      action.Edits,
	}, nil, editDrawing)
}

func whileInUse(_ *action.Call, sheet *item.Item[drawings.Sheet]) string {
	if sheet.Body.Archived {
		return "The drawing is archived."
	}
	return ""
}

func scaleDrawing(c *action.Call, sheet *item.Item[drawings.Sheet], in scaleInput) (Scaled, error) {
	issue := &sheet.Body.Revisions[len(sheet.Body.Revisions)-1]
	diagonal, span := issue.Min.Distance(issue.Max), in.From.Distance(in.To)
	for _, p := range []drawings.Point{in.From, in.To} {
		if beyond := max(issue.Min.X-p.X, p.X-issue.Max.X, issue.Min.Y-p.Y, p.Y-issue.Max.Y); beyond > diagonal/20 {
			return Scaled{}, refusal.New(refusal.InvalidInput, "The point (%g, %g) is off the drawing, which runs from (%g, %g) to (%g, %g).",
				p.X, p.Y, issue.Min.X, issue.Min.Y, issue.Max.X, issue.Max.Y).Then("Give both points in the drawing's own units.")
		}
	}
	if span < diagonal*10/drawings.StepsAcross {
		return Scaled{}, refusal.New(refusal.InvalidInput, "The two points are in the same place.").Then("Take the ends of the longest length that you know.")
	}
	issue.Scale = &drawings.Scale{
		From: in.From, To: in.To, Length: in.Length, MetresPerUnit: in.Length / span, Revision: issue.Number, By: c.Actor.Author(),
	}
	sheet.Save()
	scaled := Scaled{Summary: summarise(sheet)}
	if span < diagonal/50 {
		scaled.Warnings = append(scaled.Warnings, "The points are close together, so a small slip makes a large error. A longer length is safer.")
	}
	if unit := unitOf(issue.Scale.MetresPerUnit); issue.Declared != "" && unit != issue.Declared {
		scaled.Warnings = append(scaled.Warnings, fmt.Sprintf("The file says that it is in %s, which this scale overrides.", issue.Declared))
	}
	return scaled, nil
}

// unitOf names the usual unit that is within 1% of a length, if any is.
func unitOf(metres float64) string {
	for name, size := range map[string]float64{"millimetres": 0.001, "centimetres": 0.01, "metres": 1, "inches": 0.0254, "feet": 0.3048} {
		if math.Abs(metres/size-1) < 0.01 {
			return name
		}
	}
	return ""
}

// scaleInWords lets a person compare the scale with the title block.
func scaleInWords(issue drawings.Revision) string {
	switch unit := issue.Scale.MetresPerUnit; {
	case issue.Format == drawings.PDF:
		return fmt.Sprintf("1:%.4g", unit/metresPerPoint)
	case unitOf(unit) != "":
		return "drawn in " + unitOf(unit)
	default:
		return fmt.Sprintf("1 unit is %.4g m", unit)
	}
}

func editDrawing(_ *action.Call, sheet *item.Item[drawings.Sheet], in editInput) (Summary, error) {
	sheet.Body.Name = cmp.Or(strings.TrimSpace(in.Name), sheet.Body.Name)
	if in.Archived != nil {
		sheet.Body.Archived = *in.Archived
	}
	sheet.Save()
	return summarise(sheet), nil
}
