package ifc

import (
	"fmt"
	"slices"

	"github.com/holdpoint/holdpoint/internal/engine/geom"
	"github.com/holdpoint/holdpoint/internal/engine/solid"
	"github.com/holdpoint/holdpoint/internal/format/step"
)

// cutOpenings cuts from the parts a product's own openings, and those of the
// wholes that it belongs to. A part that none touches keeps its shared mesh.
func (b *builder) cutOpenings(p *product, parts []geom.Instance, placement geom.Transform) []geom.Instance {
	if len(parts) == 0 || len(p.openings) == 0 && p.whole == nil {
		return parts
	}
	cutters := b.cutters(p, boxOf(parts), placement.Inverse())
	if len(cutters) == 0 {
		return parts
	}
	kept := parts[:0]
	for _, part := range parts {
		b.fail(b.ctx.Err())
		box := solid.Bounds(part.Mesh.Vertices, part.Placement)
		if b.ctx.Err() == nil && slices.ContainsFunc(cutters, func(c solid.Body) bool { return c.Box().Meets(box) }) {
			rest, changed, err := solid.NewBody(part).Subtract(cutters...)
			b.fail(err)
			if changed {
				part = geom.Instance{Mesh: b.mesher.Body(rest), Placement: geom.Identity()}
			}
		}
		if part.Mesh != nil {
			kept = append(kept, part)
		}
	}
	p.cutAway = len(kept) == 0
	return kept
}

// cutters returns the openings that reach a box in the product's own frame.
func (b *builder) cutters(p *product, box geom.Box, fromWorld geom.Transform) []solid.Body {
	var cutters []solid.Body
	earlier := b.fault
	b.fault = nil
	for depth := 0; p != nil && depth < maxNesting; p, depth = p.whole, depth+1 {
		for _, reference := range p.openings {
			opening := b.need(reference)
			if !opening.Arg(argRepresentation).Given() || isReferenceOnly(opening) {
				continue
			}
			placement := fromWorld.After(b.placement(opening.Arg(argPlacement)))
			parts, _ := b.body(b.need(opening.Arg(argRepresentation)))
			if !b.spend(opening, b.steps+cornersOf(parts)/10) {
				break
			}
			for _, part := range parts {
				part.Placement = placement.After(part.Placement)
				if solid.Bounds(part.Mesh.Vertices, part.Placement).Meets(box) {
					cutters = append(cutters, solid.NewBody(part))
				}
			}
		}
	}
	fault := b.fault
	b.fault = earlier
	if fault != nil && !isRefusal(fault) {
		fault = fmt.Errorf("one of its openings could not be cut: %w", fault)
	}
	b.fail(fault)
	return cutters
}

// isReferenceOnly reports whether an opening has already been cut from its
// element, as in IFC4's reference view.
func isReferenceOnly(opening step.Entity) bool {
	for item := range opening.Arg(argRepresentation).Entity().Arg(2).Items() {
		if bodyRank(item.Entity()) > 1 {
			return false
		}
	}
	return true
}
