package clash

import (
	"math"

	"github.com/holdpoint/holdpoint/internal/engine/geom"
)

// A sheet is one triangle's plane, with axes of its own.
type sheet struct {
	origin, u, v, normal geom.Vec
	outline              [3]geom.Point // anticlockwise
}

// A cut is where another triangle passes through a sheet.
type cut struct{ from, to geom.Point }

// hairline is the width below which a piece of a sheet is rounding noise.
const hairline = 1e-8

func newSheet(t triangle, normal geom.Vec) sheet {
	s := sheet{origin: t[0], u: t.edge(0).Unit(), normal: normal}
	s.v = normal.Cross(s.u)
	s.outline = [3]geom.Point{{}, s.flatten(t[1]), s.flatten(t[2])}
	return s
}

func (s *sheet) flatten(p geom.Vec) geom.Point {
	p = p.Sub(s.origin)
	return geom.Point{X: p.Dot(s.u), Y: p.Dot(s.v)}
}

func (s *sheet) raise(p geom.Point) geom.Vec {
	return s.origin.Add(s.u.Scale(p.X).Add(s.v.Scale(p.Y)))
}

// cutBy returns the part of the sheet's triangle that t passes through.
func (s *sheet) cutBy(t triangle) (cut, bool) {
	heights := t.heights(s.normal, s.origin)
	var ends [2]geom.Point
	found := 0
	for i := range 3 {
		j := (i + 1) % 3
		if (heights[i] > 0) != (heights[j] > 0) {
			ends[found] = s.flatten(t[i].Lerp(t[j], heights[i]/(heights[i]-heights[j])))
			found++
		}
	}
	c, ok := cut{ends[0], ends[1]}, found == 2
	for i := 0; ok && i < 3; i++ {
		c, ok = c.leftOf(lineThrough(s.outline[i], s.outline[(i+1)%3]))
	}
	return c, ok && math.Abs(c.to.X-c.from.X)+math.Abs(c.to.Y-c.from.Y) > hairline
}

// A line gives the distance of a point to its left.
type line struct{ x, y, offset float64 }

func lineThrough(a, b geom.Point) line {
	x, y := a.Y-b.Y, b.X-a.X
	length := math.Sqrt(x*x + y*y)
	return line{x / length, y / length, (x*a.X + y*a.Y) / length}
}

func (l line) side(p geom.Point) float64 { return l.x*p.X + l.y*p.Y - l.offset }

func (l line) reversed() line { return line{-l.x, -l.y, -l.offset} }

func (c cut) leftOf(l line) (cut, bool) {
	from, to := l.side(c.from), l.side(c.to)
	switch {
	case !(from > hairline || to > hairline):
		return c, false
	case from < 0:
		c.from = c.from.Lerp(c.to, from/(from-to))
	case to < 0:
		c.to = c.from.Lerp(c.to, from/(from-to))
	}
	return c, true
}

// A splitter divides convex outlines along cuts. Its slices are stacks, so that
// it allocates nothing once they have grown.
type splitter struct {
	points []geom.Point
	cuts   []cut
}

// split calls visit with convex cells that fill outline and that no cut enters,
// until visit returns false. Each cell is therefore wholly inside or wholly
// outside the surface that made the cuts.
func (s *splitter) split(outline []geom.Point, cuts []cut, visit func(cell []geom.Point) bool) bool {
	if len(outline) < 3 {
		return true
	}
	if len(cuts) == 0 {
		return visit(outline)
	}
	middle := len(cuts) / 2
	knife := lineThrough(cuts[middle].from, cuts[middle].to)
	for _, l := range [2]line{knife, knife.reversed()} {
		firstPoint, firstCut := len(s.points), len(s.cuts)
		s.pushLeftOf(l, outline)
		for i, c := range cuts {
			if part, ok := c.leftOf(l); ok && i != middle && part.from != part.to {
				s.cuts = append(s.cuts, part)
			}
		}
		more := s.split(s.points[firstPoint:], s.cuts[firstCut:], visit)
		s.points, s.cuts = s.points[:firstPoint], s.cuts[:firstCut]
		if !more {
			return false
		}
	}
	return true
}

func (s *splitter) pushLeftOf(l line, outline []geom.Point) {
	previous := outline[len(outline)-1]
	before := l.side(previous)
	for _, p := range outline {
		now := l.side(p)
		if (before > 0) != (now > 0) {
			s.points = append(s.points, previous.Lerp(p, before/(before-now)))
		}
		if now > 0 {
			s.points = append(s.points, p)
		}
		previous, before = p, now
	}
}

func middleOf(cell []geom.Point) geom.Point {
	var sum geom.Point
	for _, p := range cell {
		sum.X += p.X
		sum.Y += p.Y
	}
	return geom.Point{X: sum.X / float64(len(cell)), Y: sum.Y / float64(len(cell))}
}
