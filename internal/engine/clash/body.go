// Package clash finds where the elements of building models collide, crowd or
// double each other, and gathers the hits into the problems behind them.
//
// It works on the real shapes. Faces that only touch are no clash, at any
// angle; a body wholly inside another, or flush with it, is one. The same input
// always gives the same output, in the same order.
package clash

import (
	"math"

	"github.com/holdpoint/holdpoint/internal/engine/geom"
)

// A Body is an element's parts, made ready for tests. Any number of goroutines
// may share one.
type Body struct {
	solids []*solid
	box    geom.Box
}

// NewBody puts parts in the world.
func NewBody(parts []geom.Instance) *Body {
	body := &Body{box: geom.EmptyBox()}
	for _, part := range parts {
		if part.Mesh == nil || len(part.Mesh.Triangles) == 0 {
			continue
		}
		s := newSolid(part)
		body.solids = append(body.solids, s)
		body.box = body.box.Union(s.box)
	}
	return body
}

// Contains reports whether p lies inside one of the body's closed parts.
func (b *Body) Contains(p geom.Vec) bool {
	for _, s := range b.solids {
		if s.contains(p) {
			return true
		}
	}
	return false
}

// A Contact describes how two bodies meet.
type Contact struct {
	// Depth is how far one body must move to come free of the other. It is
	// zero for bodies that do not overlap.
	Depth geom.Metres
	// Gap is the distance between bodies that do not overlap.
	Gap geom.Metres
	// Point lies in the overlap, or in the middle of the gap.
	Point geom.Vec
	// Box holds the overlap, or spans the gap.
	Box geom.Box
}

// extent returns the least and greatest height of the body along axis,
// measured from origin.
func (b *Body) extent(axis, origin geom.Vec) (low, high float64) {
	low, high = math.Inf(1), math.Inf(-1)
	for _, s := range b.solids {
		l, h := s.extent(axis, origin)
		low, high = min(low, l), max(high, h)
	}
	return low, high
}

func common(a, b geom.Box) geom.Box {
	return geom.Box{
		Min: geom.Vec{X: max(a.Min.X, b.Min.X), Y: max(a.Min.Y, b.Min.Y), Z: max(a.Min.Z, b.Min.Z)},
		Max: geom.Vec{X: min(a.Max.X, b.Max.X), Y: min(a.Max.Y, b.Max.Y), Z: min(a.Max.Z, b.Max.Z)},
	}
}

// interlock reports whether no move of depth along a world axis parts a and b.
func interlock(a, b geom.Box, depth float64) bool {
	return a.Max.X-b.Min.X > depth && b.Max.X-a.Min.X > depth &&
		a.Max.Y-b.Min.Y > depth && b.Max.Y-a.Min.Y > depth &&
		a.Max.Z-b.Min.Z > depth && b.Max.Z-a.Min.Z > depth
}

func moved(box geom.Box, by geom.Vec) geom.Box {
	return geom.Box{Min: box.Min.Add(by), Max: box.Max.Add(by)}
}
