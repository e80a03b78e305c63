package plane

import "slices"

// A Segment is a straight line between two points.
type Segment struct {
	A Point `json:"a"`
	B Point `json:"b"`
}

func (s Segment) Length() Cm       { return s.A.DistanceTo(s.B) }
func (s Segment) Middle() Point    { return s.A.Add(s.B).Times(0.5) }
func (s Segment) Direction() Point { return s.B.Sub(s.A).Unit() }

// Box returns the segment's bounds.
func (s Segment) Box() Rect {
	return Rect{min(s.A.X, s.B.X), min(s.A.Y, s.B.Y), (s.A.X - s.B.X).Abs(), (s.A.Y - s.B.Y).Abs()}
}

// Square reports whether the segment runs along an axis.
func (s Segment) Square() bool { return s.A.X == s.B.X || s.A.Y == s.B.Y }

// Nearest returns the point of the segment closest to p.
func (s Segment) Nearest(p Point) Point {
	along := s.Direction()
	return s.A.Step(along, max(0, min(s.Length(), p.Sub(s.A).Dot(along))))
}

// Sweep returns the area that the segment covers when it slides along a direction.
func (s Segment) Sweep(direction Point, distance Cm) Polygon {
	return Polygon{s.A, s.B, s.B.Step(direction, distance), s.A.Step(direction, distance)}
}

// Crosses reports whether the segments have a point in common.
func (s Segment) Crosses(o Segment) bool {
	d, e := s.B.Sub(s.A), o.B.Sub(o.A)
	if d.Cross(o.A.Sub(s.A))*d.Cross(o.B.Sub(s.A)) > 0 || e.Cross(s.A.Sub(o.A))*e.Cross(s.B.Sub(o.A)) > 0 {
		return false
	}
	return s.Box().GapTo(o.Box()) == 0
}

// Within returns the part of the segment that lies inside r, if any does.
func (s Segment) Within(r Rect) (Segment, bool) {
	d := s.B.Sub(s.A)
	enter, leave := Cm(0), Cm(1)
	for _, axis := range [2][4]Cm{{s.A.X, d.X, r.X, r.Right()}, {s.A.Y, d.Y, r.Y, r.Bottom()}} {
		start, run, low, high := axis[0], axis[1], axis[2], axis[3]
		if run == 0 {
			if start < low || start > high {
				return Segment{}, false
			}
			continue
		}
		first, second := (low-start)/run, (high-start)/run
		enter, leave = max(enter, min(first, second)), min(leave, max(first, second))
	}
	return Segment{s.A.Step(d, enter), s.A.Step(d, leave)}, enter <= leave
}

// Cuts reports whether the segment passes through the inside of r.
func (s Segment) Cuts(r Rect) bool {
	if !s.Box().Overlaps(r) {
		return false
	}
	_, inside := s.Within(r.Grown(-Slack))
	return inside
}

// GapTo returns the shortest distance from the segment to r.
func (s Segment) GapTo(r Rect) Cm {
	if s.Square() {
		return r.GapTo(s.Box())
	}
	if _, inside := s.Within(r); inside {
		return 0
	}
	gap := min(r.DistanceTo(s.A), r.DistanceTo(s.B))
	for _, corner := range [4]Point{{r.X, r.Y}, {r.Right(), r.Y}, {r.Right(), r.Bottom()}, {r.X, r.Bottom()}} {
		gap = min(gap, s.Nearest(corner).DistanceTo(corner))
	}
	return gap
}

// A Polygon lists its corners once each, in order.
type Polygon []Point

// Edge returns the side that starts at corner i.
func (p Polygon) Edge(i int) Segment { return Segment{p[i], p[(i+1)%len(p)]} }

// SquareMetres returns the area, which is negative if the corners run anticlockwise on the page.
func (p Polygon) SquareMetres() float64 {
	var twice Cm
	for i := range p {
		edge := p.Edge(i)
		twice += edge.A.Cross(edge.B)
	}
	return float64(twice) / 2 / 100 / 100
}

// Contains reports whether q is inside. A point on an edge may go either way.
func (p Polygon) Contains(q Point) bool {
	inside := false
	a := p[len(p)-1]
	for _, b := range p {
		if (a.Y > q.Y) != (b.Y > q.Y) && q.X < a.X+(q.Y-a.Y)/(b.Y-a.Y)*(b.X-a.X) {
			inside = !inside
		}
		a = b
	}
	return inside
}

func (p Polygon) cuts(r Rect) bool {
	a := p[len(p)-1]
	for _, b := range p {
		if (Segment{a, b}).Cuts(r) {
			return true
		}
		a = b
	}
	return false
}

// Holds reports whether r lies wholly inside.
func (p Polygon) Holds(r Rect) bool { return p.Contains(r.Centre()) && !p.cuts(r) }

// Overlaps reports whether the polygon and r share more than an edge.
func (p Polygon) Overlaps(r Rect) bool { return p.cuts(r) || p.Contains(r.Centre()) }

// Moved returns a copy shifted by an offset.
func (p Polygon) Moved(by Point) Polygon {
	moved := make(Polygon, len(p))
	for i, corner := range p {
		moved[i] = corner.Add(by).Tidy()
	}
	return moved
}

// Crossing returns two sides that meet without being neighbours, if there are any.
func (p Polygon) Crossing() (first, second int, found bool) {
	for i := range p {
		for j := i + 2; j < len(p); j++ {
			if (j+1)%len(p) != i && p.Edge(i).Crosses(p.Edge(j)) {
				return i, j, true
			}
		}
	}
	return 0, 0, false
}

// Simplified returns the polygon clockwise from its north-west corner, less
// the corners that lie within tolerance of a line through their neighbours.
func (p Polygon) Simplified(tolerance Cm) Polygon {
	out := slices.Clone(p)
	for dropped := true; dropped; {
		dropped = false
		for i := 0; i < len(out) && len(out) > 2; i++ {
			before, after := out[(i+len(out)-1)%len(out)], out[(i+1)%len(out)]
			if after.Sub(before).Unit().Cross(out[i].Sub(before)).Abs() <= tolerance {
				out, dropped = slices.Delete(out, i, i+1), true
			}
		}
	}
	if out.SquareMetres() < 0 {
		slices.Reverse(out)
	}
	first := 0
	for i, corner := range out {
		if corner.Y < out[first].Y || corner.Y == out[first].Y && corner.X < out[first].X {
			first = i
		}
	}
	return slices.Concat(out[first:], out[:first])
}
