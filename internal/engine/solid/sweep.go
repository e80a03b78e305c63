package solid

import (
	"math"
	"slices"

	"github.com/holdpoint/holdpoint/internal/engine/geom"
)

// A Region is a cross-section: its outline, then its holes.
type Region []geom.Polygon

// Normalised returns r with its outline anticlockwise and its holes clockwise,
// without repeated corners or loops that have no area. It reuses r's memory,
// and returns nil if the outline has no area.
func (r Region) Normalised() Region {
	kept := r[:0]
	for i, loop := range r {
		loop = slices.CompactFunc(loop, samePoint)
		for len(loop) > 1 && samePoint(loop[0], loop[len(loop)-1]) {
			loop = loop[:len(loop)-1]
		}
		area := loop.SignedArea()
		if !(math.Abs(area) > 1e-14) {
			if i == 0 {
				return nil
			}
			continue
		}
		if (area > 0) != (i == 0) {
			slices.Reverse(loop)
		}
		kept = append(kept, loop)
	}
	return kept
}

func samePoint(a, b geom.Point) bool {
	return math.Abs(a.X-b.X) < weldGap && math.Abs(a.Y-b.Y) < weldGap
}

// Corners counts the corners of all r's loops.
func (r Region) Corners() int {
	count := 0
	for _, loop := range r {
		count += len(loop)
	}
	return count
}

// Extrude returns the prism that a normalised region in the XY plane sweeps
// along a vector.
func (m *Mesher) Extrude(r Region, by geom.Vec) *geom.Mesh {
	top := geom.Identity()
	top.Origin = by
	m.skin(r, r, []geom.Transform{geom.Identity(), top}, true)
	return m.finish(true)
}

// Sweep returns the solid whose section stands in the XY plane of each frame
// in turn, changing evenly from start to end. Both must be normalised, with
// loops of the same lengths. If the last frame is the first, it is a ring.
func (m *Mesher) Sweep(start, end Region, frames []geom.Transform) *geom.Mesh {
	first, last := frames[0], frames[len(frames)-1]
	gap := first.Origin.Sub(last.Origin).Length() + first.X.Sub(last.X).Length() + first.Y.Sub(last.Y).Length()
	m.skin(start, end, frames, gap > 1e-7 || len(frames) < 3)
	// Corners on an axis of revolution, and the seam of a ring, coincide.
	m.weld(weldGap)
	return m.finish(true)
}

func (m *Mesher) skin(start, end Region, frames []geom.Transform, capped bool) {
	m.Reset()
	for i, frame := range frames {
		share := float64(i) / float64(len(frames)-1)
		for l, loop := range start {
			for c, p := range loop {
				p = p.Lerp(end[l][c], share)
				m.Vertex(frame.Apply(geom.Vec{X: p.X, Y: p.Y}))
			}
		}
	}
	ring := int32(start.Corners())
	first := int32(0)
	for range frames[1:] {
		for _, loop := range start {
			count := int32(len(loop))
			for c := range count {
				a, b := first+c, first+(c+1)%count
				m.triangles = append(m.triangles, [3]int32{a, b, b + ring}, [3]int32{a, b + ring, a + ring})
			}
			first += count
		}
	}
	if !capped {
		return
	}
	lid := m.lid(start)
	for _, t := range slices.Backward(lid) {
		m.Triangle(t[0], t[2], t[1])
	}
	if &start[0][0] != &end[0][0] {
		lid = m.lid(end)
	}
	for _, t := range lid {
		m.Triangle(first+t[0], first+t[1], first+t[2])
	}
}

func (m *Mesher) lid(r Region) [][3]int32 {
	m.flat = m.flat[:0]
	ends := make([]int, 0, 8)
	for _, loop := range r {
		m.flat = append(m.flat, loop...)
		ends = append(ends, len(m.flat))
	}
	return m.clipper.triangulate(m.flat, ends)
}

// Rotation returns the turn by angle radians about a unit axis through a point.
func Rotation(point, axis geom.Vec, angle float64) geom.Transform {
	return geom.Transform{
		X:      geom.Vec{X: 1}.Rotated(axis, angle),
		Y:      geom.Vec{Y: 1}.Rotated(axis, angle),
		Z:      geom.Vec{Z: 1}.Rotated(axis, angle),
		Origin: point.Sub(point.Rotated(axis, angle)),
	}
}

// RevolvedFrames returns the frames that turn r about a unit axis through a point.
func RevolvedFrames(r Region, point, axis geom.Vec, angle float64) []geom.Transform {
	radius := 0.0
	for _, p := range r[0] {
		radius = max(radius, geom.Vec{X: p.X, Y: p.Y}.Sub(point).Cross(axis).Length())
	}
	angle = max(min(angle, 2*math.Pi), -2*math.Pi)
	if math.Abs(angle) > 2*math.Pi-1e-5 {
		angle = 2 * math.Pi
	}
	frames := make([]geom.Transform, Chords(radius, angle)+1)
	for i := range frames {
		frames[i] = Rotation(point, axis, angle*float64(i)/float64(len(frames)-1))
	}
	return frames
}

// PathFrames returns the frames that carry a section along a path, with a
// mitre at each corner. The section's X axis leans towards guide's answer for
// each point; where that is zero the section follows the path without twisting.
// It returns nil for a path of no length.
func PathFrames(path []geom.Vec, guide func(geom.Vec) geom.Vec) []geom.Transform {
	path = slices.CompactFunc(slices.Clone(path), func(a, b geom.Vec) bool { return a.Sub(b).Length() < flush })
	last := len(path) - 1
	if last < 1 {
		return nil
	}
	leg := func(i int) geom.Vec { return path[i+1].Sub(path[i]).Unit() }
	closed := last > 2 && path[0].Sub(path[last]).Length() < flush
	frames := make([]geom.Transform, len(path))
	x, _ := Across(leg(0))
	for i, p := range path {
		in, out := leg(max(i-1, 0)), leg(min(i, last-1))
		mitre := in.Add(out).Unit()
		if closed && (i == 0 || i == last) {
			mitre = leg(last - 1).Add(leg(0)).Unit()
		}
		if mitre.Dot(in) < 0.1 {
			mitre = in // the path doubles back, and a mitre would be a spike
		}
		// Sliding along the leg onto the mitre keeps the leg's section true.
		slide := func(v geom.Vec) geom.Vec { return v.Sub(in.Scale(v.Dot(mitre) / in.Dot(mitre))) }
		if wanted := squareTo(squareTo(guide(p), mitre), in); wanted != (geom.Vec{}) {
			x = wanted
		}
		frames[i] = geom.Transform{X: slide(x), Y: slide(in.Cross(x)), Z: mitre, Origin: p}
		if x = squareTo(frames[i].X, out); x == (geom.Vec{}) {
			x, _ = Across(out)
		}
	}
	return frames
}

// squareTo returns the unit vector nearest v that is square to a unit axis,
// or zero if v lies along the axis.
func squareTo(v, axis geom.Vec) geom.Vec {
	v = v.Sub(axis.Scale(v.Dot(axis)))
	if v.Length() < 1e-6 {
		return geom.Vec{}
	}
	return v.Unit()
}

// Matched returns two normalised regions with corners added so that their
// loops have the same lengths, or false if they differ in their number of holes.
func Matched(a, b Region) (Region, Region, bool) {
	if len(a) != len(b) {
		return nil, nil, false
	}
	a, b = slices.Clone(a), slices.Clone(b)
	for i := range a {
		if len(a[i]) != len(b[i]) {
			shares := append(perimeterShares(a[i]), perimeterShares(b[i])...)
			slices.Sort(shares)
			shares = slices.CompactFunc(shares, func(s, t float64) bool { return math.Abs(s-t) < 1e-9 })
			a[i], b[i] = resample(a[i], shares), resample(b[i], shares)
		}
	}
	return a, b, true
}

// perimeterShares returns how far round the loop each corner is, from 0 to under 1.
func perimeterShares(loop geom.Polygon) []float64 {
	shares, total := make([]float64, len(loop)), 0.0
	for i, p := range loop {
		next := loop[(i+1)%len(loop)]
		shares[i] = total
		total += math.Hypot(next.X-p.X, next.Y-p.Y)
	}
	for i := range shares {
		shares[i] /= total
	}
	return shares
}

func resample(loop geom.Polygon, shares []float64) geom.Polygon {
	own, edge := append(perimeterShares(loop), 1), 0
	points := make(geom.Polygon, len(shares))
	for i, share := range shares {
		for edge < len(loop)-1 && own[edge+1] <= share {
			edge++
		}
		points[i] = loop[edge].Lerp(loop[(edge+1)%len(loop)], (share-own[edge])/(own[edge+1]-own[edge]))
	}
	return points
}
