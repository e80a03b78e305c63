package ifc

import (
	"slices"

	"github.com/holdpoint/holdpoint/internal/engine/geom"
	"github.com/holdpoint/holdpoint/internal/engine/solid"
	"github.com/holdpoint/holdpoint/internal/format/step"
)

func isBoolean(e step.Entity) bool {
	return e.Type() == "IFCBOOLEANRESULT" || e.Type() == "IFCBOOLEANCLIPPINGRESULT"
}

func isHalfSpace(e step.Entity) bool {
	kind := e.Type()
	return kind == "IFCHALFSPACESOLID" || kind == "IFCPOLYGONALBOUNDEDHALFSPACE" || kind == "IFCBOXEDHALFSPACE"
}

// boolean evaluates a tree of operations. Exporters chain one operation for
// each hole, thousands deep, so the chain of first operands is walked in a
// loop, and each run of differences is cut at once.
func (b *builder) boolean(e step.Entity) solid.Body {
	if e.Type() == "IFCCSGSOLID" {
		return b.operand(b.need(e.Arg(0)), geom.EmptyBox())
	}
	var chain []step.Entity
	for seen := map[uint32]bool{}; isBoolean(e); e = b.need(e.Arg(1)) {
		if seen[e.ID()] {
			b.fail(e.Errorf("%v refers to itself", e))
			return solid.Body{}
		}
		seen[e.ID()], chain = true, append(chain, e)
	}
	body := b.operand(e, geom.EmptyBox())
	var cutters []solid.Body
	for i, operation := range slices.Backward(chain) {
		b.fail(b.ctx.Err())
		if b.fault != nil {
			break
		}
		var err error
		second := b.operand(b.need(operation.Arg(2)), body.Box())
		switch operation.Arg(0).Enum() {
		case "DIFFERENCE":
			cutters = append(cutters, second)
			if i == 0 || chain[i-1].Arg(0).Enum() != "DIFFERENCE" {
				body, _, err = body.Subtract(cutters...)
				cutters = nil
			}
		case "UNION":
			body, err = body.Union(second)
		case "INTERSECTION":
			body, err = body.Intersect(second)
		default:
			b.failf("%v has no operator", operation)
		}
		b.fail(err)
	}
	return body
}

// operand builds one side of an operation. A half space is made just large
// enough to cover the box of the other side.
func (b *builder) operand(e step.Entity, other geom.Box) solid.Body {
	if !b.enter(e) {
		return solid.Body{}
	}
	defer b.leave()
	switch {
	case isBoolean(e) || e.Type() == "IFCCSGSOLID":
		return b.boolean(e)
	case isHalfSpace(e):
		return b.halfSpace(e, other)
	}
	var body solid.Body
	for i, part := range b.item(e) {
		if i == 0 {
			body = solid.NewBody(part)
			continue
		}
		var err error
		body, err = body.Union(solid.NewBody(part))
		b.fail(err)
	}
	return body
}

func (b *builder) halfSpace(e step.Entity, other geom.Box) solid.Body {
	surface := b.need(e.Arg(0))
	if surface.Type() != "IFCPLANE" {
		b.unsupported(surface, "the boundary of a half space")
	}
	if b.fault != nil || other.IsEmpty() {
		return solid.Body{}
	}
	corners := geom.BoxMesh(other.Grow(0.1)).Vertices
	plane := b.frame(surface.Arg(0))
	cover := solid.Bounds(corners, plane.Inverse())
	// A true flag says that the normal points away from the material.
	if e.Arg(1).IsFalse() {
		cover.Min.Z = max(cover.Min.Z, 0)
	} else {
		cover.Max.Z = min(cover.Max.Z, 0)
	}
	if cover.Max.Z-cover.Min.Z < 0.01 {
		return solid.Body{}
	}
	half := solid.NewBody(geom.Instance{Mesh: geom.BoxMesh(cover), Placement: plane})
	if e.Type() != "IFCPOLYGONALBOUNDEDHALFSPACE" {
		return half
	}
	frame := b.frame(e.Arg(2))
	regions := b.checked(e, solid.Region{flatten(b.curve(e.Arg(3)))})
	if len(regions) == 0 {
		return solid.Body{}
	}
	reach := solid.Bounds(corners, frame.Inverse())
	frame.Origin = frame.Apply(geom.Vec{Z: reach.Min.Z})
	prism := solid.NewBody(geom.Instance{Mesh: b.mesher.Extrude(regions[0], geom.Vec{Z: reach.Size().Z}), Placement: frame})
	bounded, err := prism.Intersect(half)
	b.fail(err)
	return bounded
}
