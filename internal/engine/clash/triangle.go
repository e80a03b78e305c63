package clash

import (
	"math"

	"github.com/holdpoint/holdpoint/internal/engine/geom"
)

type triangle [3]geom.Vec

// normal is twice as long as the triangle's area.
func (t triangle) normal() geom.Vec { return t[1].Sub(t[0]).Cross(t[2].Sub(t[0])) }

func (t triangle) box() geom.Box { return geom.BoxAt(t[0]).Extend(t[1]).Extend(t[2]) }

func (t triangle) edge(i int) geom.Vec { return t[(i+1)%3].Sub(t[i]) }

func (t triangle) centre() geom.Vec { return t[0].Add(t.edge(0).Sub(t.edge(2)).Scale(1.0 / 3)) }

func (t triangle) moved(by geom.Vec) triangle {
	return triangle{t[0].Add(by), t[1].Add(by), t[2].Add(by)}
}

// middleEdge is neither the longest nor the shortest: in half of a rectangle,
// the rectangle's long side.
func (t triangle) middleEdge() geom.Vec {
	a, b, c := t.edge(0), t.edge(1), t.edge(2)
	if a.Dot(a) > b.Dot(b) {
		a, b = b, a
	}
	switch {
	case c.Dot(c) > b.Dot(b):
		return b
	case c.Dot(c) < a.Dot(a):
		return a
	default:
		return c
	}
}

func (t triangle) heights(axis, origin geom.Vec) [3]float64 {
	return [3]float64{t[0].Sub(origin).Dot(axis), t[1].Sub(origin).Dot(axis), t[2].Sub(origin).Dot(axis)}
}

func (t triangle) extent(axis, origin geom.Vec) (low, high float64) {
	h := t.heights(axis, origin)
	return min(h[0], h[1], h[2]), max(h[0], h[1], h[2])
}

// reachThrough is how far t sticks out on the lesser side of u's plane.
func (t triangle) reachThrough(u triangle) float64 {
	low, high := t.extent(u.normal().Unit(), u[0])
	return min(-low, high)
}

// strike returns where a ray meets t, in lengths of direction (Möller and Trumbore).
func (t triangle) strike(origin, direction geom.Vec) (float64, bool) {
	first, second := t[1].Sub(t[0]), t[2].Sub(t[0])
	across := direction.Cross(second)
	determinant := first.Dot(across)
	if math.Abs(determinant) < 1e-16 {
		return 0, false
	}
	offset := origin.Sub(t[0])
	u := offset.Dot(across) / determinant
	if u < 0 || u > 1 {
		return 0, false
	}
	up := offset.Cross(first)
	if v := direction.Dot(up) / determinant; v < 0 || u+v > 1 {
		return 0, false
	}
	distance := second.Dot(up) / determinant
	return distance, distance > 0
}

// closest returns the point of t that is nearest to p.
func (t triangle) closest(p geom.Vec) geom.Vec {
	normal := t.normal()
	size := normal.Dot(normal)
	var nearest geom.Vec
	least := math.Inf(1)
	for i := range t {
		edge, offset := t.edge(i), p.Sub(t[i])
		if size > 0 && edge.Cross(offset).Dot(normal) >= 0 {
			continue
		}
		q := t[i].Add(edge.Scale(fraction(offset.Dot(edge), edge.Dot(edge))))
		if d := q.Sub(p).Dot(q.Sub(p)); d < least {
			nearest, least = q, d
		}
	}
	if math.IsInf(least, 1) {
		return p.Sub(normal.Scale(p.Sub(t[0]).Dot(normal) / size))
	}
	return nearest
}

// fraction returns part/whole, kept between 0 and 1.
func fraction(part, whole float64) float64 {
	switch {
	case part <= 0 || whole <= 0:
		return 0
	case part >= whole:
		return 1
	default:
		return part / whole
	}
}

// nearestPoints returns a closest pair of points, one on t and one on u.
func (t triangle) nearestPoints(u triangle) (onT, onU geom.Vec) {
	least := math.Inf(1)
	try := func(p, q geom.Vec) {
		if d := p.Sub(q).Dot(p.Sub(q)); d < least {
			onT, onU, least = p, q, d
		}
	}
	for i := range 3 {
		for _, pair := range [2][2]triangle{{t, u}, {u, t}} {
			from, edge := pair[0][i], pair[0].edge(i)
			if along, hit := pair[1].strike(from, edge); hit && along <= 1 {
				p := from.Add(edge.Scale(along))
				return p, p
			}
		}
		try(t[i], u.closest(t[i]))
		try(t.closest(u[i]), u[i])
		for j := range 3 {
			try(nearestOnSegments(t[i], t.edge(i), u[j], u.edge(j)))
		}
	}
	return onT, onU
}

func nearestOnSegments(p, alongP, q, alongQ geom.Vec) (geom.Vec, geom.Vec) {
	apart := p.Sub(q)
	pp, qq, pq := alongP.Dot(alongP), alongQ.Dot(alongQ), alongP.Dot(alongQ)
	onP, onQ := alongP.Dot(apart), alongQ.Dot(apart)
	s := fraction(pq*onQ-qq*onP, pp*qq-pq*pq)
	t := fraction(pq*s+onQ, qq)
	s = fraction(pq*t-onP, pp)
	return p.Add(alongP.Scale(s)), q.Add(alongQ.Scale(t))
}

// separatingAxes yields the unit directions that can part two crossing triangles.
func (t triangle) separatingAxes(u triangle, yield func(axis geom.Vec)) {
	yield(t.normal().Unit())
	yield(u.normal().Unit())
	for i := range 3 {
		for j := range 3 {
			if axis := t.edge(i).Cross(u.edge(j)); axis.Dot(axis) > 1e-20 {
				yield(axis.Unit())
			}
		}
	}
}

// easiestWayOut returns the axis along which t leaves u soonest.
func (t triangle) easiestWayOut(u triangle) geom.Vec {
	var easiest geom.Vec
	least := math.Inf(1)
	t.separatingAxes(u, func(axis geom.Vec) {
		lowT, highT := t.extent(axis, t[0])
		lowU, highU := u.extent(axis, t[0])
		if overlap := min(highT-lowU, highU-lowT); overlap < least {
			easiest, least = axis, overlap
		}
	})
	return easiest
}

// travelToLeave returns how far t must move along direction to stop crossing u.
func (t triangle) travelToLeave(u triangle, direction geom.Vec) float64 {
	least := math.Inf(1)
	t.separatingAxes(u, func(axis geom.Vec) {
		speed := axis.Dot(direction)
		if math.Abs(speed) < 1e-9 {
			return
		}
		if speed < 0 {
			axis, speed = axis.Scale(-1), -speed
		}
		lowT, _ := t.extent(axis, t[0])
		_, highU := u.extent(axis, t[0])
		least = min(least, (highU-lowT)/speed)
	})
	return least
}
