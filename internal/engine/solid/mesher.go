// Package solid makes triangle meshes of the shapes that building models
// describe: faces with holes, extrusions, sweeps, curved surfaces, and the
// unions and differences of these.
//
// Lengths are metres. Curves become chords that stray from them by at most
// Sag. A mesh is marked closed only if it bounds a volume, and then its
// triangles face outwards.
package solid

import (
	"math"
	"slices"

	"github.com/holdpoint/holdpoint/internal/engine/geom"
)

// A Mesher builds meshes one after another. It keeps its working memory
// between them, so use one for each goroutine. The zero Mesher is ready.
type Mesher struct {
	vertices  []geom.Vec
	triangles [][3]int32

	flat       []geom.Point
	corners    []int32
	clipper    clipper
	welder     welder
	simplifier simplifier
	edges      []edgeUse
}

// Reset drops the mesh in progress.
func (m *Mesher) Reset() { m.vertices, m.triangles = m.vertices[:0], m.triangles[:0] }

// Vertex adds a corner and returns its number.
func (m *Mesher) Vertex(p geom.Vec) int32 {
	m.vertices = append(m.vertices, p)
	return int32(len(m.vertices) - 1)
}

// Triangle adds a triangle, unless two of its corners are the same.
func (m *Mesher) Triangle(a, b, c int32) {
	if a != b && b != c && c != a {
		m.triangles = append(m.triangles, [3]int32{a, b, c})
	}
}

// Face adds a face that may be concave and need not be quite flat. Its loops
// lie end to end in corners, and ends holds the position after each. The
// largest loop is the outline and sets the side that faces out; the rest are
// holes, whichever way they run.
func (m *Mesher) Face(corners []int32, ends []int) {
	if len(ends) == 1 && len(corners) <= 4 && m.smallFace(corners) {
		return
	}
	var normal geom.Vec
	start := 0
	for _, end := range ends {
		if area := m.vectorArea(corners[start:end]); area.Dot(area) > normal.Dot(normal) {
			normal = area
		}
		start = end
	}
	u, v := Across(normal.Unit())
	m.flat = m.flat[:0]
	for _, corner := range corners {
		p := m.vertices[corner].Sub(m.vertices[corners[0]])
		m.flat = append(m.flat, geom.Point{X: p.Dot(u), Y: p.Dot(v)})
	}
	for _, t := range m.clipper.triangulate(m.flat, ends) {
		m.Triangle(corners[t[0]], corners[t[1]], corners[t[2]])
	}
}

// smallFace adds triangles and plain quadrilaterals, which most faces are.
func (m *Mesher) smallFace(corners []int32) bool {
	if len(corners) < 4 {
		if len(corners) == 3 {
			m.Triangle(corners[0], corners[1], corners[2])
		}
		return true
	}
	a := m.vertices[corners[0]]
	b := m.vertices[corners[1]].Sub(a)
	c := m.vertices[corners[2]].Sub(a)
	d := m.vertices[corners[3]].Sub(a)
	if least := c.Dot(c) * 1e-6; b.Cross(c).Dot(c.Cross(d)) <= least*least {
		return false
	}
	m.Triangle(corners[0], corners[1], corners[2])
	m.Triangle(corners[0], corners[2], corners[3])
	return true
}

// vectorArea returns a loop's normal, as long as twice its area.
func (m *Mesher) vectorArea(loop []int32) geom.Vec {
	var sum geom.Vec
	for i := 2; i < len(loop); i++ {
		apex := m.vertices[loop[0]]
		sum = sum.Add(m.vertices[loop[i-1]].Sub(apex).Cross(m.vertices[loop[i]].Sub(apex)))
	}
	return sum
}

// Surface finishes a mesh of faces, and finds out whether it is closed. It
// mends what exporters commonly leave: repeated corners, faces that point the
// wrong way, and corners that lie on another face's edge.
func (m *Mesher) Surface() *geom.Mesh {
	if !m.balanced() {
		m.weld(weldGap)
	}
	return m.finish(m.balanced() || m.mend())
}

// finish hands over the mesh in progress, or nil if it has no triangles.
func (m *Mesher) finish(closed bool) *geom.Mesh {
	defer m.Reset()
	if len(m.triangles) == 0 {
		return nil
	}
	m.dropUnused()
	if closed {
		volume := m.signedVolume(m.triangles)
		if volume < 0 {
			flip(m.triangles)
		}
		// A sheet with a face on each side is balanced, but holds nothing.
		closed = math.Abs(volume) > 1e-13
	}
	return &geom.Mesh{Vertices: slices.Clone(m.vertices), Triangles: slices.Clone(m.triangles), Closed: closed}
}

// dropUnused removes the vertices that no triangle has, which would spoil a box.
func (m *Mesher) dropUnused() {
	renumbered := resize(&m.corners, len(m.vertices))
	for _, t := range m.triangles {
		renumbered[t[0]], renumbered[t[1]], renumbered[t[2]] = 1, 1, 1
	}
	if !slices.Contains(renumbered, 0) {
		return
	}
	kept := m.vertices[:0]
	for i, p := range m.vertices {
		if renumbered[i] != 0 {
			renumbered[i] = int32(len(kept))
			kept = append(kept, p)
		}
	}
	m.vertices = kept
	m.renumber(renumbered)
}

func (m *Mesher) renumber(to []int32) {
	old := m.triangles
	m.triangles = m.triangles[:0]
	for _, t := range old {
		m.Triangle(to[t[0]], to[t[1]], to[t[2]])
	}
}

func (m *Mesher) signedVolume(triangles [][3]int32) float64 {
	if len(triangles) == 0 {
		return 0
	}
	apex, sum := m.vertices[triangles[0][0]], 0.0
	for _, t := range triangles {
		sum += m.vertices[t[0]].Sub(apex).Dot(m.vertices[t[1]].Sub(apex).Cross(m.vertices[t[2]].Sub(apex)))
	}
	return sum / 6
}

func flip(triangles [][3]int32) {
	for i := range triangles {
		triangles[i][1], triangles[i][2] = triangles[i][2], triangles[i][1]
	}
}

// Across returns unit vectors u and v such that u, v and the unit vector
// normal are a right-handed frame.
func Across(normal geom.Vec) (u, v geom.Vec) {
	guide := geom.Vec{X: 1}
	if math.Abs(normal.X) > 0.9 {
		guide = geom.Vec{Y: 1}
	}
	v = normal.Cross(guide).Unit()
	return v.Cross(normal), v
}

// Bounds returns the box of points once they are placed.
func Bounds(points []geom.Vec, placement geom.Transform) geom.Box {
	box := geom.EmptyBox()
	x, y, z := placement.X, placement.Y, placement.Z
	for _, p := range points {
		widen(&box.Min.X, &box.Max.X, x.X*p.X+y.X*p.Y+z.X*p.Z)
		widen(&box.Min.Y, &box.Max.Y, x.Y*p.X+y.Y*p.Y+z.Y*p.Z)
		widen(&box.Min.Z, &box.Max.Z, x.Z*p.X+y.Z*p.Y+z.Z*p.Z)
	}
	return geom.Box{Min: box.Min.Add(placement.Origin), Max: box.Max.Add(placement.Origin)}
}

func boundsOf(points []geom.Vec) geom.Box {
	box := geom.EmptyBox()
	for _, p := range points {
		widen(&box.Min.X, &box.Max.X, p.X)
		widen(&box.Min.Y, &box.Max.Y, p.Y)
		widen(&box.Min.Z, &box.Max.Z, p.Z)
	}
	return box
}

// widen is min and max without their care for NaN, which costs double.
func widen(low, high *float64, value float64) {
	if value < *low {
		*low = value
	}
	if value > *high {
		*high = value
	}
}

// resize makes *buffer n zeros long, reusing its memory.
func resize[T any](buffer *[]T, n int) []T {
	*buffer = slices.Grow((*buffer)[:0], n)[:n]
	clear(*buffer)
	return *buffer
}
