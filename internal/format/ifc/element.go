package ifc

import (
	"errors"
	"fmt"

	"github.com/holdpoint/holdpoint/internal/engine/geom"
	"github.com/holdpoint/holdpoint/internal/engine/solid"
	"github.com/holdpoint/holdpoint/internal/format/step"
)

// errInternal marks a fault of the reader's own, met on one element.
var errInternal = errors.New("the reader failed on its shape")

// build makes one product's element. After a fault, its box is left holding
// whatever is known of its whereabouts.
func (b *builder) build(p *product) {
	b.fault, b.trail = nil, b.trail[:0]
	p.element.Box = geom.EmptyBox()
	defer func() {
		// One strange element must not take a server down, or the rest of the model.
		if cause := recover(); cause != nil {
			b.fail(fmt.Errorf("%w: %v", errInternal, cause))
		}
		p.fault = b.fault
	}()
	b.describe(p)
	b.spend(p.Entity, len(p.element.Properties))
	if p.role == roleStorey || p.role == roleSpace && b.options.ShapesOnly || !p.Arg(argRepresentation).Given() {
		return
	}
	placement := b.placement(p.Arg(argPlacement))
	if b.fault != nil {
		return
	}
	shape := b.need(p.Arg(argRepresentation))
	parts, hasBody := b.body(shape)
	switch {
	case len(parts) > 0 || p.role != roleElement:
	case hasBody:
		b.failf("its body is empty, or holds only lines")
	case !p.hasParts:
		b.failf("it has no solid or surface, only %s", describeShape(shape))
	}
	// A shared mesh takes no more memory, but finding its box takes time.
	if !b.spend(p.Entity, b.steps+2*len(parts)+cornersOf(parts)/100) {
		return
	}
	parts = b.cutOpenings(p, parts, placement)
	for i := range parts {
		parts[i].Placement = placement.After(parts[i].Placement)
	}
	box := boxOf(parts)
	if len(parts) > 0 && !(box.Min.Length()+box.Max.Length() < 1e10) {
		b.failf("its coordinates are not finite")
		return
	}
	p.element.Parts, p.element.Box = parts, box
	if b.fault != nil {
		p.element.Box = box.Union(b.whereabouts(shape, placement))
	}
}

func cornersOf(parts []geom.Instance) int {
	count := 0
	for _, part := range parts {
		count += len(part.Mesh.Vertices)
	}
	return count
}

func boxOf(parts []geom.Instance) geom.Box {
	box := geom.EmptyBox()
	for _, part := range parts {
		box = box.Union(solid.Bounds(part.Mesh.Vertices, part.Placement))
	}
	return box
}

// whereabouts estimates where an unbuilt element is: by the box or axis that
// the file gives beside its body, and otherwise by its origin.
func (b *builder) whereabouts(shape step.Entity, placement geom.Transform) geom.Box {
	var points []geom.Vec
	fault := b.fault
	for representation := range shape.Arg(2).Items() {
		for item := range representation.Entity().Arg(3).Items() {
			switch e := item.Entity(); e.Type() {
			case "IFCBOUNDINGBOX":
				corner := b.point(e.Arg(0))
				size := geom.Vec{X: b.length(e.Arg(1)), Y: b.length(e.Arg(2)), Z: b.length(e.Arg(3))}
				points = append(points, geom.BoxMesh(geom.Box{Min: corner, Max: corner.Add(size)}).Vertices...)
			case "IFCPOLYLINE", "IFCINDEXEDPOLYCURVE", "IFCTRIMMEDCURVE", "IFCCOMPOSITECURVE":
				points = append(points, b.curve(item)...)
			}
		}
	}
	b.fault = fault
	if box := solid.Bounds(points, placement); box.Min.Length()+box.Max.Length() < 1e10 {
		return box
	}
	return geom.Box{Min: placement.Origin, Max: placement.Origin}
}
