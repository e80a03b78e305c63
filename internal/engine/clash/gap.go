package clash

import (
	"math"

	"github.com/holdpoint/holdpoint/internal/engine/geom"
)

// Gap reports whether b and other are closer than limit, and where. Bodies that
// touch or overlap have a gap of zero; a gap of exactly limit is wide enough.
func (b *Body) Gap(other *Body, limit geom.Metres) (Contact, bool) {
	least, found := float64(limit)-rounding, false
	var span geom.Box
	for _, sa := range b.solids {
		for _, sb := range other.solids {
			if least <= 0 || !sa.box.Grow(least).Meets(sb.box) {
				continue
			}
			if distance, box := nearest(sa, sb, least); distance < least {
				least, span, found = distance, box, true
			}
		}
	}
	if !found {
		return Contact{}, false
	}
	return Contact{Gap: geom.Metres(least), Point: span.Centre(), Box: span}, true
}

// nearest returns the distance between two solids and the box that spans it,
// or limit if they are no closer than that.
func nearest(a, b *solid, limit float64) (float64, geom.Box) {
	for _, pair := range [2][2]*solid{{a, b}, {b, a}} {
		if corner, buried := pair[0].buriedIn(pair[1]); buried {
			return 0, geom.BoxAt(corner)
		}
	}
	var span geom.Box
	a.index().Search(b.box.Grow(limit), func(i int) bool {
		t := a.triangle(i)
		b.index().Nearest(t.box(), limit, func(j int) float64 {
			p, q := t.nearestPoints(b.triangle(j))
			distance := p.Sub(q).Length()
			if distance < limit {
				limit, span = distance, geom.BoxAt(p).Extend(q)
			}
			return distance
		})
		return limit > 0
	})
	return limit, span
}

// buriedIn returns a corner of s that lies inside other. A shell that does not
// cross other's surface is wholly in or wholly out, so one corner of each tells.
func (s *solid) buriedIn(other *solid) (geom.Vec, bool) {
	if other.closed && s.box.Meets(other.box) {
		for _, corner := range s.shellCorners() {
			if other.contains(corner) {
				return corner, true
			}
		}
	}
	return geom.Vec{}, false
}

// Doubles reports whether b and other are the same shape in the same place, to
// within tolerance, however each is divided into triangles.
func (b *Body) Doubles(other *Body, tolerance geom.Metres) bool {
	limit := max(float64(tolerance), leastTolerance) + rounding
	return sameBox(b.box, other.box, limit) && b.liesOn(other, limit) && other.liesOn(b, limit)
}

func sameBox(a, b geom.Box, limit float64) bool {
	return a.Grow(limit).Holds(b) && b.Grow(limit).Holds(a)
}

// liesOn also tries the middle of each triangle, since a wall and the same wall
// with a doorway can share all the corners of the first.
func (b *Body) liesOn(other *Body, limit float64) bool {
	for _, s := range b.solids {
		for _, vertex := range s.vertices {
			if other.distance(vertex, limit) >= limit {
				return false
			}
		}
		for i := range s.corners {
			if other.distance(s.triangle(i).centre(), limit) >= limit {
				return false
			}
		}
	}
	return true
}

func (b *Body) distance(p geom.Vec, limit float64) float64 {
	least := math.Inf(1)
	for _, s := range b.solids {
		if s.box.Grow(limit).Contains(p) {
			least = min(least, s.distance(p, limit))
		}
	}
	return least
}
