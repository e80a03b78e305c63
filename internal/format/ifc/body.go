package ifc

import (
	"slices"
	"strings"

	"github.com/holdpoint/holdpoint/internal/engine/geom"
	"github.com/holdpoint/holdpoint/internal/format/step"
)

// bodyRank says how well a representation serves as the body; 0 is not at all.
func bodyRank(representation step.Entity) int {
	identifier := representation.Arg(1)
	switch strings.ToLower(identifier.Text()) {
	case "body":
		return 4
	case "body-fallback", "facetation":
		return 3
	case "axis", "box", "footprint", "plan", "annotation", "profile", "clearance", "lighting", "cog", "boundary":
		return 0
	}
	switch strings.ToLower(identifier.Next().Text()) {
	case "sweptsolid", "advancedsweptsolid", "brep", "advancedbrep", "csg", "clipping", "solidmodel", "surfacemodel",
		"tessellation", "mappedrepresentation", "":
		if strings.EqualFold(identifier.Text(), "reference") {
			return 1
		}
		return 2
	default:
		return 0
	}
}

// A candidate is a representation that can serve as the body.
type candidate struct {
	items   step.Value
	rank    int
	context uint32
}

// appendCandidates appends a shape's bodies, and sorts the best first.
func (b *builder) appendCandidates(candidates []candidate, shape step.Entity) []candidate {
	for item := range shape.Arg(2).Items() {
		representation := b.need(item)
		if rank := bodyRank(representation); rank > 0 && representation.Exists() {
			context, _ := representation.Arg(0).Ref()
			candidates = append(candidates, candidate{representation.Arg(3), rank, context})
		}
	}
	slices.SortStableFunc(candidates, func(c, d candidate) int { return d.rank - c.rank })
	return candidates
}

// body returns the parts of a product's shape, in the product's own frame, and
// whether it has a body at all. Of several bodies it takes the first that builds,
// and what its equals add to it.
func (b *builder) body(shape step.Entity) (parts []geom.Instance, hasBody bool) {
	candidates := b.appendCandidates(make([]candidate, 0, 4), shape)
	earlier := b.fault
	var fault error
	for i, c := range candidates {
		b.fault, b.steps = nil, 0
		built := b.appendItems(nil, c.items, geom.Identity())
		if b.fault == nil && len(built) > 0 || isRefusal(b.fault) {
			parts = b.appendEquals(built, c, candidates[i+1:])
			fault = b.fault
			break
		}
		if i == 0 {
			parts, fault = built, b.fault
		}
	}
	b.fault = earlier
	b.fail(fault)
	return parts, len(candidates) > 0
}

// appendEquals adds the bodies of the chosen one's rank and context. A
// representation holds one kind of solid, so an element of several kinds may
// have several. One within the chosen one's box is taken for the same shape again.
func (b *builder) appendEquals(parts []geom.Instance, chosen candidate, others []candidate) []geom.Instance {
	const sameShape = 0.01 // more than two tessellations of it differ by
	others = slices.DeleteFunc(others, func(c candidate) bool { return c.rank != chosen.rank || c.context != chosen.context })
	if len(others) == 0 {
		return parts
	}
	box := boxOf(parts).Grow(sameShape)
	for _, other := range others {
		if b.fault != nil {
			break
		}
		more := b.appendItems(nil, other.items, geom.Identity())
		if len(more) == 0 && !isRefusal(b.fault) {
			b.fault = nil // nothing shows that it is more than the same shape again
		}
		if len(more) > 0 && !box.Holds(boxOf(more)) {
			parts = append(parts, more...)
		}
	}
	return parts
}

func describeShape(shape step.Entity) string {
	var kinds []string
	for item := range shape.Arg(2).Items() {
		if kind := item.Entity().Arg(2).Text(); kind != "" && len(kinds) < 4 && !slices.Contains(kinds, kind) {
			kinds = append(kinds, kind)
		}
	}
	if len(kinds) == 0 {
		return "an empty shape"
	}
	return "a shape of the kind " + strings.Join(kinds, ", ")
}

func (b *builder) appendItems(parts []geom.Instance, items step.Value, placement geom.Transform) []geom.Instance {
	for item := range items.Items() {
		e := b.need(item)
		if !b.enter(e) {
			continue
		}
		if e.Type() == "IFCMAPPEDITEM" {
			source := b.need(e.Arg(0))
			mapped := placement.After(b.operator(e.Arg(1))).After(b.frame(source.Arg(0)))
			parts = b.appendItems(parts, b.need(source.Arg(1)).Arg(3), mapped)
		} else {
			for _, part := range b.sharedItem(e) {
				parts = append(parts, geom.Instance{Mesh: part.Mesh, Placement: placement.After(part.Placement)})
			}
		}
		b.leave()
	}
	return parts
}
