package models

import (
	"errors"
	"slices"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/building"
	"github.com/holdpoint/holdpoint/internal/engine/bvh"
	"github.com/holdpoint/holdpoint/internal/engine/geom"
	"github.com/holdpoint/holdpoint/internal/format/ifc"
)

// Geometry is one file, parsed, placed and indexed. Calls share it, so nothing
// in it may be changed.
type Geometry struct {
	*building.Model
	tree   *bvh.Tree
	byGUID map[string]*building.Element
}

func newGeometry(model *building.Model) *Geometry {
	g := &Geometry{Model: model, byGUID: make(map[string]*building.Element, len(model.Elements))}
	boxes := make([]geom.Box, len(model.Elements))
	for i := range model.Elements {
		boxes[i] = model.Elements[i].Box
	}
	g.tree = bvh.New(boxes)
	// Of two elements with one GUID, the first in the file answers to it.
	for _, elements := range [][]building.Element{model.Spaces, model.Elements} {
		for i := range slices.Backward(elements) {
			g.byGUID[elements[i].GUID] = &elements[i]
		}
	}
	return g
}

// Box returns the bounds of its elements. It is empty if none has a shape.
func (g *Geometry) Box() geom.Box { return g.tree.Box() }

// ByGUID returns an element or a space, or nil.
func (g *Geometry) ByGUID(guid string) *building.Element { return g.byGUID[guid] }

// Load returns the geometry of one of the project's files. A file that is no
// readable IFC is refused, with the cause.
func Load(c *action.Call, file string, placement Placement) (*Geometry, error) {
	key := cacheKey{file, placement.Transform()}
	return parsed.Get(key, func() (*Geometry, error) {
		if key.placement == geom.Identity() {
			model, err := parse(c, file)
			if err != nil {
				return nil, err
			}
			return newGeometry(model), nil
		}
		unplaced, err := Load(c, file, Placement{})
		if err != nil {
			return nil, err
		}
		return newGeometry(placed(unplaced.Model, key.placement)), nil
	})
}

func parse(c *action.Call, file string) (*building.Model, error) {
	upload, err := c.File(file)
	if err != nil {
		return nil, err
	}
	model, err := ifc.ReadContext(c.Context(), upload.Data, ifc.Options{})
	switch {
	case err == nil || c.Context().Err() != nil:
		return model, err
	case errors.Is(err, ifc.ErrTooLarge):
		return nil, refusal.New(refusal.TooLarge, "%s: %v.", upload.Name, err).
			Then("Export it in parts, such as one for each storey.")
	default:
		return nil, refusal.New(refusal.InvalidInput, "%s: %v.", upload.Name, err).
			Then("Export the model as IFC again, and upload that.")
	}
}

// placed returns a copy of model in other coordinates, which shares its meshes.
func placed(model *building.Model, by geom.Transform) *building.Model {
	moved := *model
	moved.Elements = placedElements(model.Elements, by)
	moved.Spaces = placedElements(model.Spaces, by)
	moved.Zones = placedElements(model.Zones, by)
	moved.Storeys = slices.Clone(model.Storeys)
	moved.Grid = slices.Clone(model.Grid)
	moved.Unbuilt = slices.Clone(model.Unbuilt)
	for i := range moved.Storeys {
		moved.Storeys[i].Elevation += geom.Metres(by.Origin.Z)
	}
	for i, line := range moved.Grid {
		moved.Grid[i].From, moved.Grid[i].To = by.Apply(line.From), by.Apply(line.To)
	}
	for i, unbuilt := range moved.Unbuilt {
		if !unbuilt.Near.IsEmpty() {
			moved.Unbuilt[i].Near = geom.Instance{Mesh: geom.BoxMesh(unbuilt.Near), Placement: by}.Box()
		}
	}
	if model.Georeference != nil {
		moved.Georeference = &building.Georeference{
			System: model.Georeference.System,
			ToMap:  model.Georeference.ToMap.After(by.Inverse()),
		}
	}
	return &moved
}

func placedElements(elements []building.Element, by geom.Transform) []building.Element {
	elements = slices.Clone(elements)
	for i := range elements {
		e := &elements[i]
		e.Parts, e.Ports, e.Box = slices.Clone(e.Parts), slices.Clone(e.Ports), geom.EmptyBox()
		for j := range e.Parts {
			e.Parts[j].Placement = by.After(e.Parts[j].Placement)
			e.Box = e.Box.Union(e.Parts[j].Box())
		}
		for j, port := range e.Ports {
			e.Ports[j].Position = by.Apply(port.Position)
			e.Ports[j].Direction = by.Direction(port.Direction)
		}
	}
	return elements
}
