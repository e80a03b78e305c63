package mep

import (
	"fmt"
	"iter"
	"slices"
	"sync"

	"github.com/holdpoint/holdpoint/internal/engine/building"
	"github.com/holdpoint/holdpoint/internal/engine/bvh"
	"github.com/holdpoint/holdpoint/internal/engine/clash"
	"github.com/holdpoint/holdpoint/internal/engine/geom"
)

// A Site is a project's models, indexed once so that the work on one run does
// not depend on the size of the building. Any number of goroutines may share it.
type Site struct {
	elements []*building.Element
	byGUID   map[string]*building.Element
	index    *bvh.Tree
	storeys  []building.Storey
	unbuilt  []building.Unbuilt
	bodies   sync.Map // *building.Element to *clash.Body
}

// NewSite indexes models, which must not change afterwards.
func NewSite(models ...*building.Model) *Site {
	site := &Site{byGUID: map[string]*building.Element{}}
	var boxes []geom.Box
	for _, model := range models {
		site.storeys = append(site.storeys, model.Storeys...)
		site.unbuilt = append(site.unbuilt, model.Unbuilt...)
		wholes := wallsAndSlabsInParts(model)
		for i := range model.Elements {
			e := asPartOfWhole(&model.Elements[i], wholes)
			if site.byGUID[e.GUID] == nil {
				site.byGUID[e.GUID] = e
			}
			if len(e.Parts) > 0 && isPhysical(e) {
				site.elements = append(site.elements, e)
				boxes = append(boxes, e.Box)
			}
		}
	}
	site.index = bvh.New(boxes)
	return site
}

// wallsAndSlabsInParts returns those that have no body of their own, by GlobalId.
func wallsAndSlabsInParts(model *building.Model) map[string]*building.Element {
	wholes := map[string]*building.Element{}
	for i := range model.Elements {
		if e := &model.Elements[i]; len(e.Parts) == 0 && (RoleOf(e) == Wall || RoleOf(e) == Slab) {
			wholes[e.GUID] = e
		}
	}
	return wholes
}

// asPartOfWhole lets one layer of a wall or a slab answer with the class and the properties of the whole.
func asPartOfWhole(e *building.Element, wholes map[string]*building.Element) *building.Element {
	whole := wholes[e.Whole]
	if whole == nil || e.Class != "IfcBuildingElementPart" {
		return e
	}
	layer := *e
	layer.Class, layer.Properties = whole.Class, slices.Concat(e.Properties, whole.Properties)
	return &layer
}

func isPhysical(e *building.Element) bool {
	switch e.Class {
	case "IfcSite", "IfcGeographicElement", "IfcVirtualElement", "IfcOpeningElement", "IfcSpace":
		return false
	}
	return true
}

// Element returns the element with a GlobalId, or nil.
func (s *Site) Element(guid string) *building.Element { return s.byGUID[guid] }

// Require returns the element with a GlobalId, or an error that says there is none.
func (s *Site) Require(guid string) (*building.Element, error) {
	if e := s.byGUID[guid]; e != nil {
		return e, nil
	}
	return nil, fmt.Errorf("no model has an element with the GlobalId %s", guid)
}

// joinedAt returns the element that a port is connected to, or nil.
func (s *Site) joinedAt(port building.Port) *building.Element {
	if port.Neighbour == "" {
		return nil
	}
	return s.byGUID[port.Neighbour]
}

// Unbuilt lists the elements whose shapes are unknown.
func (s *Site) Unbuilt() []building.Unbuilt { return s.unbuilt }

// Within returns the elements whose boxes meet box.
func (s *Site) Within(box geom.Box) []*building.Element {
	var found []*building.Element
	s.index.Search(box, func(i int) bool {
		found = append(found, s.elements[i])
		return true
	})
	return found
}

// Body returns an element's shape, ready for exact tests.
func (s *Site) Body(e *building.Element) *clash.Body {
	body, ok := s.bodies.Load(e)
	if !ok {
		body, _ = s.bodies.LoadOrStore(e, clash.NewBody(e.Parts))
	}
	return body.(*clash.Body)
}

// Triangles yields the triangles of parts in the world.
func Triangles(parts []geom.Instance) iter.Seq[[3]geom.Vec] {
	return func(yield func([3]geom.Vec) bool) {
		for _, part := range parts {
			for _, t := range part.Mesh.Triangles {
				var corners [3]geom.Vec
				for i, vertex := range t {
					corners[i] = part.Placement.Apply(part.Mesh.Vertices[vertex])
				}
				if !yield(corners) {
					return
				}
			}
		}
	}
}

// boundsIn returns the box of parts on the axes of a frame.
func boundsIn(frame geom.Transform, parts []geom.Instance) geom.Box {
	local, box := frame.Inverse(), geom.EmptyBox()
	for t := range Triangles(parts) {
		box = box.Extend(local.Apply(t[0])).Extend(local.Apply(t[1])).Extend(local.Apply(t[2]))
	}
	return box
}

// Pierce returns how far along a line each of its crossings with parts lies, in no order.
func Pierce(parts []geom.Instance, origin, direction geom.Vec) []float64 {
	const edge = 1e-9
	var distances []float64
	for t := range Triangles(parts) {
		first, second, offset := t[1].Sub(t[0]), t[2].Sub(t[0]), origin.Sub(t[0])
		normal := first.Cross(second)
		facing := -direction.Dot(normal)
		if facing*facing < 1e-12*normal.Dot(normal) || facing == 0 {
			continue
		}
		lever := offset.Cross(direction)
		u, v := second.Dot(lever)/facing, -first.Dot(lever)/facing
		if u >= -edge && v >= -edge && u+v <= 1+edge {
			distances = append(distances, offset.Dot(normal)/facing)
		}
	}
	return distances
}

// Cast returns the nearest wanted element along a ray and its distance, or nil.
func (s *Site) Cast(origin, direction geom.Vec, reach float64, wanted func(*building.Element) bool) (*building.Element, float64) {
	var nearest *building.Element
	for _, e := range s.Within(geom.BoxAt(origin).Extend(origin.Add(direction.Scale(reach)))) {
		if !wanted(e) {
			continue
		}
		for _, distance := range Pierce(e.Parts, origin, direction) {
			if distance >= 0 && distance < reach {
				nearest, reach = e, distance
			}
		}
	}
	return nearest, reach
}

// FloorBelow returns the height of the floor under p. It takes the slab below,
// because a storey may mark a wall plate; then a slab beside; then the storey.
func (s *Site) FloorBelow(p geom.Vec) (float64, bool) {
	const depth, beside = 15.0, 3.0
	isSlab := func(e *building.Element) bool { return RoleOf(e) == Slab }
	if slab, distance := s.Cast(p, geom.Vec{Z: -1}, depth, isSlab); slab != nil {
		return p.Z - distance, true
	}
	floor, found := p.Z-depth, false
	for _, e := range s.Within(geom.BoxAt(p).Grow(beside).Extend(p.Sub(geom.Vec{Z: depth}))) {
		if top := e.Box.Max.Z; top < p.Z && top > floor && isSlab(e) {
			floor, found = top, true
		}
	}
	if found {
		return floor, true
	}
	for _, storey := range s.storeys {
		if level := float64(storey.Elevation); level < p.Z && level > floor {
			floor, found = level, true
		}
	}
	return floor, found
}
