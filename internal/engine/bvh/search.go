package bvh

import (
	"math"

	"github.com/holdpoint/holdpoint/internal/engine/geom"
)

// Search calls visit with each box that overlaps or touches query, until visit
// returns false. It reports whether it ran to the end.
func (t *Tree) Search(query geom.Box, visit func(i int) bool) bool {
	return t.Walk(func(box *geom.Box) bool { return box.Meets(query) }, visit)
}

// Ray calls visit with each box that the ray from origin meets within reach
// lengths of direction, in no order, until visit returns false.
func (t *Tree) Ray(origin, direction geom.Vec, reach float64, visit func(i int) bool) bool {
	inverse := geom.Vec{X: reciprocal(direction.X), Y: reciprocal(direction.Y), Z: reciprocal(direction.Z)}
	return t.Walk(func(box *geom.Box) bool {
		enter, leave := narrow(0, reach, box.Min.X-origin.X, box.Max.X-origin.X, inverse.X)
		enter, leave = narrow(enter, leave, box.Min.Y-origin.Y, box.Max.Y-origin.Y, inverse.Y)
		enter, leave = narrow(enter, leave, box.Min.Z-origin.Z, box.Max.Z-origin.Z, inverse.Z)
		return enter <= leave
	}, visit)
}

// reciprocal stays finite, so that a ray in the plane of a face gives no NaN.
func reciprocal(x float64) float64 {
	if math.Abs(x) < 1e-100 {
		return 1e100
	}
	return 1 / x
}

// narrow limits a stretch of a ray to where it lies between two parallel planes.
func narrow(enter, leave, low, high, inverse float64) (float64, float64) {
	const slack = 1e-9
	near, far := (low-slack)*inverse, (high+slack)*inverse
	if inverse < 0 {
		near, far = far, near
	}
	if near > enter {
		enter = near
	}
	if far < leave {
		leave = far
	}
	return enter, leave
}

// Walk calls visit with each box that wanted accepts, until visit returns
// false. wanted must accept any box that holds one which it accepts.
func (t *Tree) Walk(wanted func(*geom.Box) bool, visit func(i int) bool) bool {
	if len(t.nodes) == 0 {
		return true
	}
	var stack [maxHeight]int32
	for top := 1; top > 0; {
		top--
		n := &t.nodes[stack[top]]
		if !wanted(&n.box) {
			continue
		}
		if n.count == 0 {
			stack[top], stack[top+1] = n.first+1, n.first
			top += 2
			continue
		}
		for _, i := range t.order[n.first : n.first+n.count] {
			if wanted(&t.boxes[i]) && !visit(int(i)) {
				return false
			}
		}
	}
	return true
}

// Nearest returns the item closest to query and its distance, or -1 and limit
// if none is closer than limit. distance measures to the thing inside box i.
func (t *Tree) Nearest(query geom.Box, limit float64, distance func(i int) float64) (int, float64) {
	best := -1
	if len(t.nodes) == 0 {
		return best, limit
	}
	var stack [maxHeight]int32
	for top := 1; top > 0; {
		top--
		n := &t.nodes[stack[top]]
		if gapSquared(&n.box, &query) >= limit*limit {
			continue
		}
		if n.count == 0 {
			near, far := n.first, n.first+1
			if gapSquared(&t.nodes[far].box, &query) < gapSquared(&t.nodes[near].box, &query) {
				near, far = far, near
			}
			stack[top], stack[top+1] = far, near
			top += 2
			continue
		}
		for _, i := range t.order[n.first : n.first+n.count] {
			if gapSquared(&t.boxes[i], &query) >= limit*limit {
				continue
			}
			if d := distance(int(i)); d < limit {
				best, limit = int(i), d
			}
		}
	}
	return best, limit
}

func gapSquared(a, b *geom.Box) float64 {
	x := gap(a.Min.X, a.Max.X, b.Min.X, b.Max.X)
	y := gap(a.Min.Y, a.Max.Y, b.Min.Y, b.Max.Y)
	z := gap(a.Min.Z, a.Max.Z, b.Min.Z, b.Max.Z)
	return x*x + y*y + z*z
}

func gap(lowA, highA, lowB, highB float64) float64 {
	switch {
	case lowA > highB:
		return lowA - highB
	case lowB > highA:
		return lowB - highA
	default:
		return 0
	}
}
