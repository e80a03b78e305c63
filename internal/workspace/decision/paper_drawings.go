package decision

import (
	"fmt"
	"math"
	"slices"

	"github.com/holdpoint/holdpoint/internal/engine/building"
	"github.com/holdpoint/holdpoint/internal/engine/drawing"
	"github.com/holdpoint/holdpoint/internal/engine/geom"
	"github.com/holdpoint/holdpoint/internal/engine/phrase"
	"github.com/holdpoint/holdpoint/internal/engine/route"
	"github.com/holdpoint/holdpoint/internal/engine/route/mep"
	"github.com/holdpoint/holdpoint/internal/format/pdf"
)

const (
	planHeight    = 95 // millimetres of paper
	sectionHeight = 88
	aroundRoute   = 1.0      // metres of building
	newWork       = pdf.Good // existing services are blue
)

// drawings adds the plan excerpt and the section along the route, dimensioned.
func (p *paper) drawings(d Decision, option Option) error {
	box := extentOf(d, option)
	if box.IsEmpty() {
		return nil
	}
	models, floor, err := buildings(p.call, d)
	if err != nil {
		return err
	}
	p.Heading("Drawings")
	if err := p.plan(models, d, option, box, floor); err != nil {
		return err
	}
	if path := sectionPath(option); len(path) > 1 {
		p.section(models, option, path, box, floor)
	}
	return nil
}

// extentOf returns what the views must show: the work, or failing that the whole plan.
func extentOf(d Decision, option Option) geom.Box {
	box := geom.EmptyBox()
	if report := option.Assessment.Report; report != nil {
		changed := *report
		changed.Pieces = slices.DeleteFunc(slices.Clone(report.Pieces), func(piece mep.Piece) bool { return piece.Kept })
		box = boxAround(changed)
	}
	if d.Point != nil {
		box = box.Extend(d.Point.Vec())
	}
	if d.Sketch != nil && box.IsEmpty() {
		model := d.Sketch.model()
		for _, element := range append(model.Elements, model.Spaces...) {
			box = box.Union(element.Box)
		}
	}
	if sheet := option.Assessment.Underlay; sheet != nil && box.IsEmpty() {
		least, most := sheet.Bounds()
		box = box.Extend(geom.Vec{X: least.X, Y: least.Y}).Extend(geom.Vec{X: most.X, Y: most.Y})
	}
	return box
}

func (p *paper) imperial() bool { return p.call.Project.Units == "imperial" }

func (p *paper) length(metres float64) string {
	if !p.imperial() {
		return fmt.Sprintf("%.0f", metres*1000)
	}
	quarters := int(math.Round(metres / 0.0254 * 4))
	return fmt.Sprintf(`%d'-%d%s"`, quarters/48, quarters%48/4, []string{"", "¼", "½", "¾"}[quarters%4])
}

func (p *paper) caption(what string, option Option) string {
	switch {
	case option.Assessment.Report == nil:
		return what + ", as found."
	case p.imperial():
		return what + ". The new work is green."
	default:
		return what + ". The new work is green; dimensions are in mm."
	}
}

func (p *paper) plan(models []*building.Model, d Decision, option Option, box geom.Box, floor float64) (err error) {
	// The frame is wider than what must be in view, so the cut reaches further.
	window, cut := drawing.RectOf(box.Grow(aroundRoute)), drawing.RectOf(box.Grow(aroundRoute+box.Size().Length()+10))
	const eyeLevel, overhead = 1.2, 0.5
	band := drawing.Band{Bottom: geom.Metres(min(floor, box.Min.Z)), Cut: geom.Metres(floor + eyeLevel), Top: geom.Metres(max(box.Max.Z, floor+eyeLevel) + overhead)}
	title, sheet := "Plan", option.Assessment.Underlay
	if sheet != nil {
		title += ", over " + sheet.Title
	}
	frame := pdf.Frame{Min: window.Min, Max: window.Max, Height: planHeight, Caption: p.caption(title, option), Imperial: p.imperial()}
	p.Drawing(frame, func(canvas *pdf.Canvas) {
		if sheet != nil {
			err = sheet.Paint(p.call, canvas)
		}
		canvas.Model(drawing.Plan(models, band, cut))
		for _, constraint := range d.Constraints {
			outline := make(geom.Polygon, len(constraint.Polygon))
			for i, corner := range constraint.Polygon {
				outline[i] = geom.Point{X: corner[0], Y: corner[1]}
			}
			canvas.Polygon(pdf.Style{Stroke: pdf.Warn, Dashed: true, Weight: 0.35}, outline)
			canvas.Text(pdf.TextStyle{Color: pdf.Warn, Halo: true}, outline[0], "Keep clear: "+constraint.Label)
		}
		p.overlay(canvas, option, geom.Vec.Plan)
		if d.Point != nil {
			canvas.Callout(pdf.Danger, d.Point.Vec().Plan(), conflictInWords(d))
		}
	})
	return err
}

func conflictInWords(d Decision) string {
	var against []string
	for _, element := range d.Against {
		against = append(against, element.Name)
	}
	return phrase.Join(" meets ", d.Element.Name, phrase.First(2, against, ", "))
}

// sectionPath is the route in plan, or else a line through the opening.
func sectionPath(option Option) []geom.Point {
	points := option.Route
	if report := option.Assessment.Report; len(points) == 0 && report != nil && len(report.Openings) > 0 {
		from, to := report.Openings[0].From.Vec(), report.Openings[0].To.Vec()
		reach := to.Sub(from).Unit().Scale(2 * aroundRoute)
		if math.Abs(reach.Z) > aroundRoute {
			reach = geom.Vec{X: 2 * aroundRoute}
		}
		return []geom.Point{from.Sub(reach).Plan(), to.Add(reach).Plan()}
	}
	var path []geom.Point
	for _, point := range points {
		// Each leg is cut on its own, so a point that is no corner would leave a seam.
		const rounding = 1e-6
		switch at, n := point.Vec().Plan(), len(path); {
		case n > 0 && distance(at, path[n-1]) <= 0.001:
		case n > 1 && distance(path[n-2], path[n-1])+distance(path[n-1], at) < distance(path[n-2], at)+rounding:
			path[n-1] = at
		default:
			path = append(path, at)
		}
	}
	if len(path) < 2 {
		return path
	}
	// The section goes on past both ends, to show what the work joins.
	last := len(path) - 1
	path[0], path[last] = beyond(path[1], path[0]), beyond(path[last-1], path[last])
	return path
}

func beyond(from, to geom.Point) geom.Point {
	share := aroundRoute / distance(from, to)
	return geom.Point{X: to.X + (to.X-from.X)*share, Y: to.Y + (to.Y-from.Y)*share}
}

func distance(a, b geom.Point) float64 { return math.Hypot(a.X-b.X, a.Y-b.Y) }

func (p *paper) section(models []*building.Model, option Option, path []geom.Point, box geom.Box, floor float64) {
	const margin, depth = 0.6, 1
	bottom, top := max(floor-0.3, box.Min.Z-margin), box.Max.Z+margin
	bottom = min(bottom, box.Min.Z)
	cut := drawing.Section(models, drawing.SectionLine{Path: path, Bottom: geom.Metres(bottom), Top: geom.Metres(top), Depth: depth})
	frame := pdf.Frame{Min: cut.Window.Min, Max: cut.Window.Max, Height: sectionHeight, Inset: 3, Caption: p.caption("Section along the route", option), Imperial: p.imperial()}
	p.Drawing(frame, func(canvas *pdf.Canvas) {
		canvas.Model(cut)
		p.overlay(canvas, option, func(v geom.Vec) geom.Point { return drawing.Station(path, v) })
	})
}

// overlay draws the new work as project shows it, with each leg that is seen at
// its true length dimensioned.
func (p *paper) overlay(canvas *pdf.Canvas, option Option, project func(geom.Vec) geom.Point) {
	report := option.Assessment.Report
	if report == nil {
		return
	}
	for _, piece := range report.Pieces {
		if !piece.Kept {
			canvas.Polygon(pdf.Style{Fill: newWork, Opacity: 0.25}, silhouette(piece.Instance(), project)...)
		}
	}
	for _, opening := range report.Openings {
		centre := project(opening.From.Vec().Add(opening.To.Vec()).Scale(0.5))
		canvas.Circle(pdf.Style{Stroke: newWork, Weight: 0.5}, centre, max(opening.Size.Width, opening.Size.Height)*0.7)
		size := p.length(opening.Size.Width) + " × " + p.length(opening.Size.Height)
		centre.Y -= max(opening.Size.Width, opening.Size.Height)*0.7 + canvas.Metres(3)
		canvas.Text(pdf.TextStyle{Color: newWork, Halo: true, Bold: true, Align: pdf.Centre}, centre, "Opening "+size)
	}
	for _, centreline := range [][]route.Point{option.Twin, option.Route} {
		for i := 1; i < len(centreline); i++ {
			a, b := centreline[i-1].Vec(), centreline[i].Vec()
			from, to, length := project(a), project(b), b.Sub(a).Length()
			canvas.Line(pdf.Style{Stroke: newWork, Weight: 0.5}, from, to)
			if math.Abs(distance(from, to)-length) < 0.002 && length > canvas.Metres(7) {
				offset := -11.0
				if i == 1 || i == len(centreline)-1 {
					offset = -offset // the short legs at the ends would cross their neighbours' figures
				}
				canvas.Dimension(from, to, offset, p.length(length))
			}
		}
	}
}

// silhouette returns a solid's projected triangles, all turned one way so that
// they fill as one shape.
func silhouette(solid geom.Instance, project func(geom.Vec) geom.Point) []geom.Polygon {
	outlines := make([]geom.Polygon, len(solid.Mesh.Triangles))
	for i, triangle := range solid.Mesh.Triangles {
		corner := func(n int) geom.Point { return project(solid.Placement.Apply(solid.Mesh.Vertices[triangle[n]])) }
		a, b, c := corner(0), corner(1), corner(2)
		if (b.X-a.X)*(c.Y-a.Y) < (b.Y-a.Y)*(c.X-a.X) {
			b, c = c, b
		}
		outlines[i] = geom.Polygon{a, b, c}
	}
	return outlines
}
