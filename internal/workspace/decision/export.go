package decision

import (
	"cmp"
	"slices"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/geom"
	"github.com/holdpoint/holdpoint/internal/engine/route"
	"github.com/holdpoint/holdpoint/internal/engine/route/mep"
	"github.com/holdpoint/holdpoint/internal/format/ifcwrite"
	"github.com/holdpoint/holdpoint/internal/site/models"
)

func init() {
	action.On(Module, decisions, action.Spec{
		Name:        "export_route_ifc",
		Description: "Get the approved route as an IFC file for the designer: segments, fittings, ports and openings, in the coordinates of the model that it changes.",
		Region:      approvalRegion,
	}, during(Approved, ChangeOrderDrafted), exportRoute)
}

func exportRoute(c *action.Call, d *record, _ action.None) (action.File, error) {
	option := d.Body.selected()
	if option.Assessment.Report == nil {
		return action.File{}, refusal.New(refusal.PreconditionFailed, "%s has no route.", option.label()).Then("Its change order describes it.")
	}
	report := *option.Assessment.Report
	set, err := models.Current(c)
	if err != nil {
		return action.File{}, err
	}
	if element, ok := set.ByGUID(cmp.Or(report.Element, d.Body.Element.GUID)); ok {
		report = placed(report, element.Model.Placement.Transform().Inverse())
	}
	header := ifcwrite.Header{Name: c.Project.ID + " " + d.ID, Project: c.Project.Name, Written: d.Body.Approved}
	return action.File{Name: d.ID + "-route.ifc", Type: "application/x-step", Data: ifcwrite.Route(header, report)}, nil
}

// placed returns a report's geometry in other coordinates.
func placed(report route.Report, by geom.Transform) route.Report {
	at := func(p route.Point) route.Point { return mep.PointAt(by.Apply(p.Vec())) }
	along := func(p route.Point) route.Point { return mep.PointAt(by.Direction(p.Vec())) }
	report.Pieces, report.Openings = slices.Clone(report.Pieces), slices.Clone(report.Openings)
	for i := range report.Pieces {
		p := &report.Pieces[i]
		p.From, p.To, p.Centre, p.Ahead, p.Side = at(p.From), at(p.To), at(p.Centre), along(p.Ahead), along(p.Side)
	}
	for i := range report.Openings {
		o := &report.Openings[i]
		o.From, o.To, o.Side = at(o.From), at(o.To), along(o.Side)
	}
	return report
}
