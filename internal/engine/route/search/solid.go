package search

import (
	"github.com/holdpoint/holdpoint/internal/engine/bvh"
	"github.com/holdpoint/holdpoint/internal/engine/geom"
	"github.com/holdpoint/holdpoint/internal/engine/route/mep"
)

// A box stands in for a straight, or for a slice of a fitting. Its first axis
// is the direction of flow. A margin grows it sideways only, since the next box
// carries on where it ends, unless it is capped.
type box struct {
	centre geom.Vec
	axes   [3]geom.Vec
	half   [3]float64
	capped bool
	// sleeved marks a straight in line with the run, which alone may cross a wall.
	sleeved bool
}

func (b *box) grown(margin float64) geom.Vec {
	half := geom.Vec{X: b.half[0], Y: b.half[1] + margin, Z: b.half[2] + margin}
	if b.capped {
		half.X += margin
	}
	return half
}

// reachAlong returns how far the grown box reaches from its centre in a direction.
func (b *box) reachAlong(direction geom.Vec, margin float64) float64 {
	return b.grown(margin).Dot(b.inside(direction).Abs())
}

func (b *box) bounds(margin float64) geom.Box {
	half := b.grown(margin)
	reach := b.axes[0].Abs().Scale(half.X).Add(b.axes[1].Abs().Scale(half.Y)).Add(b.axes[2].Abs().Scale(half.Z))
	return geom.Box{Min: b.centre.Sub(reach), Max: b.centre.Add(reach)}
}

// inside returns a direction on the box's own axes.
func (b *box) inside(v geom.Vec) geom.Vec {
	return geom.Vec{X: v.Dot(b.axes[0]), Y: v.Dot(b.axes[1]), Z: v.Dot(b.axes[2])}
}

// A solid is an obstacle on the search's axes. Its triangles are made when it is first approached.
type solid struct {
	mep.Obstacle
	box       geom.Box
	margin    float64
	open      bool // a wall that may be crossed
	stops     int
	placed    []geom.Instance
	triangles [][3]geom.Vec
	index     *bvh.Tree
}

func newSolid(o mep.Obstacle, local geom.Transform) *solid {
	s := &solid{Obstacle: o, box: geom.EmptyBox(), margin: o.Clearance + slack}
	if o.Clearance == 0 {
		s.margin = -slack / 2
	}
	for _, part := range o.Parts {
		part.Placement = local.After(part.Placement)
		s.placed, s.box = append(s.placed, part), s.box.Union(part.Box())
	}
	return s
}

// meets reports whether a box grown by margin touches the solid's surface. A
// route is one piece and starts outside, so it cannot get in any other way.
func (s *solid) meets(b box, margin float64) bool {
	bounds := b.bounds(margin)
	if !bounds.Meets(s.box) {
		return false
	}
	if s.index == nil {
		var boxes []geom.Box
		for t := range mep.Triangles(s.placed) {
			s.triangles = append(s.triangles, t)
			boxes = append(boxes, geom.BoxAt(t[0]).Extend(t[1]).Extend(t[2]))
		}
		s.index = bvh.New(boxes)
	}
	half := b.grown(margin)
	return !s.index.Search(bounds, func(i int) bool {
		t := &s.triangles[i]
		return apart(half, b.inside(t[0].Sub(b.centre)), b.inside(t[1].Sub(b.centre)), b.inside(t[2].Sub(b.centre)))
	})
}

// apart reports whether some plane parts a triangle from the box of the given
// half sizes around the origin. Thirteen directions settle it.
func apart(half, a, b, c geom.Vec) bool {
	parts := func(axis geom.Vec) bool {
		reach, p, q, r := half.Dot(axis.Abs()), a.Dot(axis), b.Dot(axis), c.Dot(axis)
		return p > reach && q > reach && r > reach || p < -reach && q < -reach && r < -reach
	}
	if parts(ahead) || parts(left) || parts(up) || parts(b.Sub(a).Cross(c.Sub(a))) {
		return true
	}
	for _, edge := range [3]geom.Vec{b.Sub(a), c.Sub(b), a.Sub(c)} {
		if parts(edge.Cross(ahead)) || parts(edge.Cross(left)) || parts(edge.Cross(up)) {
			return true
		}
	}
	return false
}
