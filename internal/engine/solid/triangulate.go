package solid

import (
	"cmp"
	"math"
	"slices"
	"sort"

	"github.com/holdpoint/holdpoint/internal/engine/geom"
)

// A clipper triangulates by ear clipping, after joining each hole to the
// outline by a bridge (Eberly, "Triangulation by Ear Clipping"). It keeps every
// corner, even one in the middle of a straight edge, because a neighbouring
// face may end there.
type clipper struct {
	nodes     []node
	dents     []int32 // the nodes that were not convex at the start, by X
	triangles [][3]int32
	work      int
}

type node struct {
	geom.Point
	corner     int32
	prev, next int32
	clipped    bool
}

// clipBudget bounds the steps spent on one face. Only a face that crosses
// itself many times uses them up, and the rest of it becomes a fan.
const clipBudget = 300_000_000

// turnsLeft is false for a corner that is straight but for rounding.
func turnsLeft(a, b, c geom.Point) bool {
	return geom.Turn(a, b, c) > 1e-9*(math.Abs(c.X-a.X)+math.Abs(c.Y-a.Y))
}

// triangulate returns anticlockwise triangles as positions in points. They are
// valid until the next call. See Mesher.Face for ends.
func (c *clipper) triangulate(points geom.Polygon, ends []int) [][3]int32 {
	c.nodes, c.triangles, c.work = c.nodes[:0], c.triangles[:0], 0
	outline, largest, start := 0, 0.0, 0
	for i, end := range ends {
		if area := points[start:end].Area(); area > largest {
			outline, largest = i, area
		}
		start = end
	}
	first, start := int32(-1), 0
	var holes []int32
	for i, end := range ends {
		if rightmost := c.addRing(points, start, end, i == outline); i == outline {
			first = rightmost
		} else if rightmost >= 0 {
			holes = append(holes, rightmost)
		}
		start = end
	}
	if first < 0 {
		return nil
	}
	slices.SortFunc(holes, func(a, b int32) int { return cmp.Compare(c.nodes[b].X, c.nodes[a].X) })
	for _, hole := range holes {
		if !c.splice(hole, first) && !c.bridge(hole, first) {
			// A loop outside the outline is a face of its own.
			c.reverse(hole)
			c.clip(hole)
		}
	}
	c.clip(first)
	return c.triangles
}

// addRing links a loop in the given direction, and returns its rightmost node,
// or -1 if it has fewer than three corners.
func (c *clipper) addRing(points geom.Polygon, start, end int, anticlockwise bool) int32 {
	first := int32(len(c.nodes))
	rightmost := first
	for i := start; i < end; i++ {
		at := int32(len(c.nodes))
		if at > first && (points[i] == points[i-1] || i == end-1 && points[i] == points[start]) {
			continue
		}
		c.nodes = append(c.nodes, node{Point: points[i], corner: int32(i), prev: at - 1, next: at + 1})
		if points[i].X > c.nodes[rightmost].X {
			rightmost = at
		}
	}
	last := int32(len(c.nodes)) - 1
	if last-first < 2 {
		return -1
	}
	c.nodes[first].prev, c.nodes[last].next = last, first
	if (points[start:end].SignedArea() >= 0) != anticlockwise {
		c.reverse(first)
	}
	return rightmost
}

func (c *clipper) reverse(ring int32) {
	for at := ring; ; {
		n := &c.nodes[at]
		n.prev, n.next = n.next, n.prev
		if at = n.prev; at == ring {
			return
		}
	}
}

// splice joins a hole whose rightmost corner is a corner of the ring too.
func (c *clipper) splice(hole, ring int32) bool {
	own := c.nodes[hole]
	for at := ring; c.work < clipBudget; c.work++ {
		n := c.nodes[at]
		if n.Point == own.Point && c.opensTowards(at, c.nodes[own.next].Point) && c.opensTowards(at, c.nodes[own.prev].Point) {
			c.join(at, own.next)
			c.join(hole, n.next)
			return true
		}
		if at = n.next; at == ring {
			break
		}
	}
	return false
}

// bridge joins a hole's rightmost node to a node of the ring that it can see.
func (c *clipper) bridge(hole, ring int32) bool {
	from := c.nodes[hole].Point
	target, hit := c.edgeToTheRight(from, ring)
	if target < 0 {
		return false
	}
	// Corners inside this triangle may hide the target; the one nearest in
	// angle to the ray is not hidden.
	a, b, d := from, hit, c.nodes[target].Point
	if d.Y < from.Y {
		b, d = d, b
	}
	farthest, bestSlope, bestX := c.nodes[target].X, math.Inf(1), math.Inf(1)
	for at := ring; ; {
		n := &c.nodes[at]
		if n.X >= from.X && n.X <= farthest && covers(a, b, d, n.Point) && c.opensTowards(at, from) {
			slope := math.Abs(n.Y-from.Y) / max(n.X-from.X, 1e-300)
			if slope < bestSlope || slope == bestSlope && n.X < bestX {
				target, bestSlope, bestX = at, slope, n.X
			}
		}
		if at = n.next; at == ring {
			break
		}
	}
	holeTwin, targetTwin := int32(len(c.nodes)), int32(len(c.nodes)+1)
	c.nodes = append(c.nodes, c.nodes[hole], c.nodes[target])
	c.join(c.nodes[hole].prev, holeTwin)
	c.join(holeTwin, targetTwin)
	c.join(targetTwin, c.nodes[target].next)
	c.join(target, hole)
	return true
}

// edgeToTheRight finds where a ray to the right leaves the ring, and the right
// end of that edge. The end is -1 if from is outside the ring.
func (c *clipper) edgeToTheRight(from geom.Point, ring int32) (int32, geom.Point) {
	const slack = 1e-9
	end, hit, leaves := int32(-1), geom.Point{X: math.Inf(1), Y: from.Y}, false
	for at := ring; c.work < clipBudget; c.work++ {
		a := &c.nodes[at]
		b := &c.nodes[a.next]
		if a.Y != b.Y && (a.Y-from.Y)*(b.Y-from.Y) <= 0 {
			x, rises := a.X+(from.Y-a.Y)*(b.X-a.X)/(b.Y-a.Y), a.Y < b.Y
			nearer := x < hit.X-slack
			if rises {
				// Of the two sides of an earlier bridge, the rising one faces the ray.
				nearer = x < hit.X || !leaves && x < hit.X+slack
			}
			if nearer && x >= from.X-slack {
				end, hit.X, leaves = at, x, rises
				if b.Y == from.Y || a.Y != from.Y && b.X > a.X {
					end = a.next
				}
			}
		}
		if at = a.next; at == ring {
			break
		}
	}
	if !leaves {
		return -1, hit
	}
	return end, hit
}

// opensTowards reports whether p lies within the face's angle at a node.
func (c *clipper) opensTowards(at int32, p geom.Point) bool {
	n := c.nodes[at]
	before, after := c.nodes[n.prev].Point, c.nodes[n.next].Point
	if geom.Turn(before, n.Point, after) > 0 {
		return geom.Turn(before, n.Point, p) >= 0 && geom.Turn(n.Point, after, p) >= 0
	}
	return geom.Turn(before, n.Point, p) >= 0 || geom.Turn(n.Point, after, p) >= 0
}

func (c *clipper) join(a, b int32) { c.nodes[a].next, c.nodes[b].prev = b, a }

// covers reports whether p is inside the anticlockwise triangle abc, or on it.
func covers(a, b, c, p geom.Point) bool {
	return !turnsLeft(b, p, c) && !turnsLeft(c, p, a) && !turnsLeft(a, p, b)
}

func (c *clipper) convex(at int32) bool {
	n := &c.nodes[at]
	return turnsLeft(c.nodes[n.prev].Point, n.Point, c.nodes[n.next].Point)
}

// clip cuts ears from a ring until it is used up.
func (c *clipper) clip(ring int32) {
	left := 0
	c.dents = c.dents[:0]
	for at := ring; left == 0 || at != ring; at = c.nodes[at].next {
		left++
		if !c.convex(at) {
			c.dents = append(c.dents, at)
		}
	}
	slices.SortFunc(c.dents, func(a, b int32) int { return cmp.Compare(c.nodes[a].X, c.nodes[b].X) })
	for at, misses := ring, 0; left > 2; {
		if left > 3 && len(c.dents) > 0 && c.work < clipBudget && !c.isEar(at) {
			at, misses = c.nodes[at].next, misses+1
			if misses < left {
				continue
			}
			at = c.smallestCorner(at)
		}
		n := &c.nodes[at]
		c.triangles = append(c.triangles, [3]int32{c.nodes[n.prev].corner, n.corner, c.nodes[n.next].corner})
		n.clipped = true
		c.join(n.prev, n.next)
		at, misses, left = n.next, 0, left-1
		if len(c.dents) > 0 {
			// Stepping on gives fatter triangles than a fan does.
			at = c.nodes[at].next
		}
	}
}

func (c *clipper) isEar(at int32) bool {
	n := &c.nodes[at]
	a, b, d := c.nodes[n.prev].Point, n.Point, c.nodes[n.next].Point
	c.work++
	if !turnsLeft(a, b, d) {
		return a == d || a == b || b == d // a spike or a repeat, left by earlier ears
	}
	const slack = 1e-8
	low, high := min(a.X, b.X, d.X)-slack, max(a.X, b.X, d.X)+slack
	first := sort.Search(len(c.dents), func(i int) bool { return c.nodes[c.dents[i]].X >= low })
	for _, dent := range c.dents[first:] {
		p := &c.nodes[dent]
		c.work++
		if p.X > high {
			break
		}
		var blocks bool
		switch {
		case p.clipped || dent == at || dent == n.prev || dent == n.next:
		case p.Point == a:
			blocks = c.entersAngle(p, b, d)
		case p.Point == b:
			// Where the ring comes back along both edges, it has no width here.
			before, after := c.nodes[p.prev].Point, c.nodes[p.next].Point
			blocks = c.entersAngle(p, d, a) || onRay(b, d, before) && onRay(b, a, after)
		case p.Point == d:
			blocks = c.entersAngle(p, a, b)
		default:
			blocks = covers(a, b, d, p.Point) && !c.convex(dent)
		}
		if blocks {
			return false
		}
	}
	return true
}

func onRay(from, through, p geom.Point) bool {
	ahead := (through.X-from.X)*(p.X-from.X)+(through.Y-from.Y)*(p.Y-from.Y) > 0
	return ahead && !turnsLeft(from, through, p) && !turnsLeft(from, p, through)
}

// entersAngle reports whether an edge at n runs between the rays from n to right and to left.
func (c *clipper) entersAngle(n *node, right, left geom.Point) bool {
	between := func(p geom.Point) bool { return turnsLeft(n.Point, right, p) && turnsLeft(n.Point, p, left) }
	return between(c.nodes[n.prev].Point) || between(c.nodes[n.next].Point)
}

// smallestCorner is the corner to give up when a ring has no ear, as one that
// touches or crosses itself may not. Cutting it keeps the surface closed.
func (c *clipper) smallestCorner(ring int32) int32 {
	best, least := ring, math.Inf(1)
	for at := ring; ; {
		n := &c.nodes[at]
		if area := math.Abs(geom.Turn(c.nodes[n.prev].Point, n.Point, c.nodes[n.next].Point)); area < least {
			best, least = at, area
		}
		if at = n.next; at == ring {
			return best
		}
	}
}
