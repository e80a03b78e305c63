package decision

import (
	"fmt"
	"math"

	"github.com/holdpoint/holdpoint/internal/engine/building"
	"github.com/holdpoint/holdpoint/internal/engine/clash"
	"github.com/holdpoint/holdpoint/internal/engine/geom"
	"github.com/holdpoint/holdpoint/internal/engine/route"
	"github.com/holdpoint/holdpoint/internal/engine/route/mep"
	"github.com/holdpoint/holdpoint/internal/engine/solid"
)

// A Sketch stands in for a model on a job that has none. Routes are searched
// and checked against it exactly as against a model.
type Sketch struct {
	Run    *SketchRun    `json:"run,omitempty" doc:"The straight stretch of duct, pipe or tray that would move."`
	Shapes []SketchShape `json:"shapes,omitempty" maxItems:"200" doc:"What is around it. Heights are above the floor."`
}

// A SketchRun is one straight stretch of a service.
type SketchRun struct {
	Label   string        `json:"label" minLength:"1" maxLength:"100"`
	Service string        `json:"service" enum:"duct,pipe,drain,tray"`
	From    route.Point   `json:"from" doc:"[x, y, z] of its centreline, in metres."`
	To      route.Point   `json:"to"`
	Section route.Section `json:"section"`
}

// A SketchShape is an outline on the plan, between two heights.
type SketchShape struct {
	Label   string       `json:"label" minLength:"1" maxLength:"100"`
	Kind    string       `json:"kind" enum:"beam,column,wall,slab,equipment,room" doc:"A room is only drawn; the rest are obstacles."`
	Polygon [][2]float64 `json:"polygon" minItems:"3" maxItems:"256" doc:"Corners as [x, y] in metres."`
	Bottom  float64      `json:"bottom"`
	Top     float64      `json:"top"`
}

const sketchedRun = "sketch-run"

func (s Sketch) validate() error {
	for _, shape := range s.Shapes {
		outline := route.KeepOut{Label: shape.Label, Polygon: shape.Polygon, Bottom: &shape.Bottom, Top: &shape.Top}
		if err := outline.Validate(); err != nil {
			return err
		}
	}
	if s.Run == nil {
		return nil
	}
	straight := route.Proposal{Points: []route.Point{s.Run.From, s.Run.To}, Section: &s.Run.Section}
	if err := straight.Validate(); err != nil {
		return err
	}
	const shortest = 0.5
	if s.Run.To.Vec().Sub(s.Run.From.Vec()).Length() < max(shortest, 2*max(s.Run.Section.Width, s.Run.Section.Height)) {
		return fmt.Errorf("%q is too short to reroute; sketch more of it", s.Run.Label)
	}
	return nil
}

func (s Sketch) model() *building.Model {
	classes := map[string]string{
		"beam": "IfcBeam", "column": "IfcColumn", "wall": "IfcWall", "slab": "IfcSlab",
		"equipment": "IfcDistributionElement", "room": "IfcSpace",
	}
	model := &building.Model{Storeys: []building.Storey{{GUID: "sketch-floor", Name: "Floor"}}}
	var mesher solid.Mesher
	for i, shape := range s.Shapes {
		outline := make(geom.Polygon, len(shape.Polygon))
		for j, corner := range shape.Polygon {
			outline[j] = geom.Point{X: corner[0], Y: corner[1]}
		}
		body := geom.Instance{Mesh: mesher.Extrude(solid.Region{outline}.Normalised(), geom.Vec{Z: shape.Top - shape.Bottom}), Placement: geom.Identity()}
		body.Placement.Origin.Z = shape.Bottom
		element := sketched(fmt.Sprintf("sketch-%d", i+1), classes[shape.Kind], shape.Label, body)
		if shape.Kind == "room" {
			element.LongName = shape.Label
			model.Spaces = append(model.Spaces, element)
		} else {
			model.Elements = append(model.Elements, element)
		}
	}
	if s.Run != nil {
		model.Elements = append(model.Elements, s.Run.element())
	}
	return model
}

func sketched(guid, class, name string, body geom.Instance) building.Element {
	return building.Element{GUID: guid, Class: class, Name: name, Parts: []geom.Instance{body}, Box: body.Box()}
}

func (r SketchRun) element() building.Element {
	classes := map[string]string{"duct": "IfcDuctSegment", "pipe": "IfcPipeSegment", "drain": "IfcPipeSegment", "tray": "IfcCableCarrierSegment"}
	from, to := r.From.Vec(), r.To.Vec()
	ahead, side := to.Sub(from).Unit(), geom.Vec{X: 1}
	if math.Abs(ahead.Z) < 0.999 {
		side = geom.Vec{Z: 1}.Cross(ahead).Unit()
	}
	bar := mep.Bar{From: from, To: to, Side: side, Section: r.Section}
	element := sketched(sketchedRun, classes[r.Service], r.Label, bar.Piece().Instance())
	element.System = r.Service
	return element
}

// conflict returns the sketched run, what it passes through, and where it first does.
func (s Sketch) conflict() (run Element, against []Element, point *route.Point) {
	const touching = 0.002
	if s.Run == nil {
		return run, nil, nil
	}
	body := clash.NewBody(s.Run.element().Parts)
	for _, other := range s.model().Elements {
		if other.GUID == sketchedRun {
			continue
		}
		if contact, hits := body.Overlap(clash.NewBody(other.Parts), touching); hits {
			against = append(against, Element{GUID: other.GUID, Name: other.Name})
			if point == nil {
				point = new(mep.PointAt(contact.Point).Rounded())
			}
		}
	}
	return Element{GUID: sketchedRun, Name: s.Run.Label}, against, point
}
