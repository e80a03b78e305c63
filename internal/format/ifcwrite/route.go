package ifcwrite

import (
	"fmt"
	"slices"

	"github.com/holdpoint/holdpoint/internal/engine/geom"
	"github.com/holdpoint/holdpoint/internal/engine/route/check"
	"github.com/holdpoint/holdpoint/internal/engine/route/mep"
)

// Route returns a file that holds a checked proposal alone, in the coordinates
// of the models that it was checked against. Its segments and fittings replace
// whole elements, so what is kept of a cut straight is included. An opening is
// written as a provision for a void, with its fire damper if it needs one.
func Route(header Header, report check.Report) []byte {
	w := routeWriter{File: New(header), report: report, trade: "Pipe"}
	switch report.Service {
	case mep.Duct:
		w.trade = "Duct"
	case mep.Tray, mep.Conduit:
		w.trade = "CableCarrier"
	}
	pieces := slices.Clone(report.Pieces)
	for i := 0; i < len(pieces); i++ {
		// The two transitions at either end of a split are one fitting.
		parts := pieces[i : i+1]
		twin := slices.IndexFunc(pieces[i+1:], func(p mep.Piece) bool { return formWye(pieces[i], p) })
		if twin >= 0 {
			parts = []mep.Piece{pieces[i], pieces[i+1+twin]}
			pieces = slices.Delete(pieces, i+1+twin, i+2+twin)
		}
		w.add(parts)
	}
	for _, outlet := range w.outlets {
		for _, inlet := range w.inlets {
			if coincide(outlet.at, inlet.at) {
				w.Connect(outlet.port, inlet.port)
			}
		}
	}
	for _, opening := range report.Openings {
		w.provide(opening)
	}
	return w.Bytes()
}

type routeWriter struct {
	*File
	report          check.Report
	trade           string
	inlets, outlets []placedPort
	count           int
}

type placedPort struct {
	port Port
	at   mep.Point
}

func coincide(a, b mep.Point) bool { return a.Vec().Sub(b.Vec()).Length() < 0.004 }

func formWye(a, b mep.Piece) bool {
	return a.Kind == mep.Transition && b.Kind == mep.Transition && (coincide(a.From, b.From) || coincide(a.To, b.To))
}

func profileOf(section mep.Section) Profile {
	if section.Shape == mep.Circular {
		return Circle{section.Width}
	}
	return Rectangle{section.Width, section.Height}
}

func (w *routeWriter) add(parts []mep.Piece) {
	w.count++
	piece := parts[0]
	e := Element{Class: "Ifc" + w.trade + "Fitting", Material: w.report.Material, System: System{Name: w.report.System}}
	switch {
	case piece.Kind == mep.Straight:
		e.Class, e.Type = "Ifc"+w.trade+"Segment", "Straight "+piece.Section.String()
		e.Body = []Solid{Extrusion{profileOf(piece.Section), piece.Frame(0), piece.Length()}}
	case piece.Kind == mep.Bend:
		e.Predefined, e.Type = "BEND", fmt.Sprintf("%.0f° bend %s", piece.Degrees, piece.Section)
		e.Body = []Solid{Elbow{profileOf(piece.Section), piece.Frame(0), piece.Centre.Vec(), piece.Radians()}}
	case len(parts) == 2:
		e.Predefined, e.Type = "JUNCTION", fmt.Sprintf("Wye %s to %s", piece.Section, piece.Outlet)
		e.Body = []Solid{Facets{piece.Mesh()}, Facets{parts[1].Mesh()}}
	default:
		e.Predefined = "TRANSITION"
		e.Type = fmt.Sprintf("Transition %s to %s", piece.Section, piece.Outlet)
		e.Body = []Solid{Facets{piece.Mesh()}}
		if w.trade == "CableCarrier" {
			e.Predefined = "REDUCER"
		}
	}
	status := "NEW"
	if piece.Kept {
		status = "EXISTING"
	}
	e.Name = fmt.Sprintf("%d %s", w.count, e.Type)
	e.Properties = []Property{Label("Holdpoint_Route", "Status", status), Label("Holdpoint_Route", "Reroutes", w.report.Element)}
	product := w.Add(e)
	for i, part := range parts {
		if i == 0 || !coincide(part.From, piece.From) {
			w.inlets = append(w.inlets, placedPort{w.Inlet(product, part.From.Vec(), part.Ahead.Vec().Scale(-1)), part.From})
		}
		if i == 0 || !coincide(part.To, piece.To) {
			w.outlets = append(w.outlets, placedPort{w.Outlet(product, part.To.Vec(), part.Frame(1).Z), part.To})
		}
	}
}

func (w *routeWriter) provide(opening check.Opening) {
	void := opening.Void()
	frame := void.Frame(0)
	properties := []Property{Label("Holdpoint_Route", "Host", opening.Host), Flag("Holdpoint_Route", "NeedsSignOff", true)}
	w.Add(Element{
		Class: "IfcBuildingElementProxy", Predefined: "PROVISIONFORVOID", Properties: properties,
		Name: fmt.Sprintf("Opening %s in %s", opening.Size, opening.HostName),
		Body: []Solid{Bar(profileOf(opening.Size), frame.Origin, void.To.Vec(), frame.X)},
	})
	if opening.FireDamper {
		frame.Origin = frame.Apply(geom.Vec{Z: void.Length() / 4})
		w.Add(Element{
			Class: "IfcDamper", Predefined: "FIREDAMPER", Name: "Fire damper in " + opening.HostName, Properties: properties,
			System: System{Name: w.report.System},
			Body:   []Solid{Bar(profileOf(opening.Size), frame.Origin, frame.Apply(geom.Vec{Z: void.Length() / 2}), frame.X)},
		})
	}
}
