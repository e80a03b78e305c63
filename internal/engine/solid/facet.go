package solid

import (
	"math"

	"github.com/holdpoint/holdpoint/internal/engine/geom"
)

// flush is the distance within which faces count as lying on each other. It
// is wide enough to swallow exporters' rounding, so that an opening which is
// flush with its wall leaves no skin.
const flush = 2e-5

type plane struct {
	normal geom.Vec
	offset float64
}

func (p plane) height(point geom.Vec) float64 { return p.normal.Dot(point) - p.offset }

// span returns the least and greatest heights of points above p.
func (p plane) span(points []geom.Vec) (low, high float64) {
	low, high = math.Inf(1), math.Inf(-1)
	for _, point := range points {
		widen(&low, &high, p.height(point))
	}
	return low, high
}

// A facet is a flat convex polygon. Its corners never change.
type facet struct {
	corners []geom.Vec
	plane
	box geom.Box // grown by flush
}

func newFacet(corners []geom.Vec, on plane) facet {
	return facet{corners: corners, plane: on, box: boundsOf(corners).Grow(flush)}
}

func (f *facet) reversed() facet {
	corners := make([]geom.Vec, len(f.corners))
	for i, p := range f.corners {
		corners[len(corners)-1-i] = p
	}
	return facet{corners: corners, plane: plane{f.normal.Scale(-1), -f.offset}, box: f.box}
}

func (f *facet) centre() geom.Vec {
	var sum geom.Vec
	for _, p := range f.corners[1:] {
		sum = sum.Add(p.Sub(f.corners[0]))
	}
	return f.corners[0].Add(sum.Scale(1 / float64(len(f.corners))))
}

// inset returns how far inside f's outline p lies; negative outside it.
func (f *facet) inset(p geom.Vec) float64 {
	least, a := math.Inf(1), f.corners[len(f.corners)-1]
	for _, b := range f.corners {
		edge := b.Sub(a)
		if length := edge.Length(); length > 0 {
			least = min(least, edge.Cross(p.Sub(a)).Dot(f.normal)/length)
		}
		a = b
	}
	return least
}

func (f *facet) straddles(by plane) bool {
	low, high := by.span(f.corners)
	return low < -flush && high > flush
}

// split cuts f by a plane that it straddles, putting the corners in space.
func (f *facet) split(by plane, space []geom.Vec) (above, below facet) {
	room := len(space) / 2
	over, under := space[:0:room], space[room:room:2*room]
	a := f.corners[len(f.corners)-1]
	heightA := by.height(a)
	for _, b := range f.corners {
		heightB := by.height(b)
		if heightA > flush && heightB < -flush || heightA < -flush && heightB > flush {
			crossing := a.Lerp(b, heightA/(heightA-heightB))
			over = append(over, crossing)
			under = append(under, crossing)
		}
		if heightB >= -flush {
			over = append(over, b)
		}
		if heightB <= flush {
			under = append(under, b)
		}
		a, heightA = b, heightB
	}
	return newFacet(over, f.plane), newFacet(under, f.plane)
}

// trace returns the stretch along direction in which f meets a plane.
func (f *facet) trace(by plane, direction geom.Vec) (low, high float64) {
	low, high = math.Inf(1), math.Inf(-1)
	a := f.corners[len(f.corners)-1]
	heightA := by.height(a)
	for _, b := range f.corners {
		heightB := by.height(b)
		if math.Abs(heightB) <= flush {
			widen(&low, &high, b.Dot(direction))
		}
		if heightA*heightB < 0 {
			widen(&low, &high, a.Lerp(b, heightA/(heightA-heightB)).Dot(direction))
		}
		a, heightA = b, heightB
	}
	return low, high
}

// crossedBy reports whether other, and not merely its plane, runs through f.
func (f *facet) crossedBy(other *facet) bool {
	if !f.box.Meets(other.box) || !f.straddles(other.plane) {
		return false
	}
	direction := f.normal.Cross(other.normal).Unit()
	low, high := f.trace(other.plane, direction)
	otherLow, otherHigh := other.trace(f.plane, direction)
	return otherLow < high-flush/2 && otherHigh > low+flush/2
}

// A Body is a shape in the form that cuts work on: a heap of convex facets.
// The zero Body is empty.
type Body struct {
	facets []facet
	box    geom.Box
	open   bool
}

// NewBody returns the body of a placed mesh.
func NewBody(part geom.Instance) Body {
	if part.Mesh == nil {
		return Body{}
	}
	placed := part.Vertices()
	mirrored := part.Placement.Determinant() < 0
	triangles := part.Mesh.Triangles
	facets := make([]facet, 0, len(triangles)/2)
	space := make([]geom.Vec, 0, 2*len(triangles)+4)
	for len(triangles) > 0 {
		start := len(space)
		var normal geom.Vec
		space, normal = appendFan(space, placed, triangles)
		corners := space[start:len(space):len(space)]
		triangles = triangles[len(corners)-2:]
		if normal == (geom.Vec{}) {
			continue
		}
		f := newFacet(corners, plane{normal, normal.Dot(corners[0])})
		if mirrored {
			f = f.reversed()
		}
		facets = append(facets, f)
	}
	return bodyOf(facets, !part.Mesh.Closed)
}

// appendFan appends the first triangle, and the following ones for as long as
// they extend it to a flat convex fan. The normal is zero if it has no area.
func appendFan(corners, vertices []geom.Vec, triangles [][3]int32) ([]geom.Vec, geom.Vec) {
	last := triangles[0]
	apex, second := vertices[last[0]], vertices[last[1]]
	corners = append(corners, apex, second, vertices[last[2]])
	area := second.Sub(apex).Cross(vertices[last[2]].Sub(apex))
	if !(area.Length() > 1e-13) {
		return corners, geom.Vec{}
	}
	normal := area.Unit()
	left := func(a, b, c geom.Vec) bool { return b.Sub(a).Cross(c.Sub(b)).Dot(normal) > 0 }
	for _, t := range triangles[1:] {
		p, before := vertices[t[2]], vertices[last[2]]
		if t[0] != last[0] || t[1] != last[2] || math.Abs(p.Sub(apex).Dot(normal)) > flush/100 ||
			!left(vertices[last[1]], before, p) || !left(before, p, apex) || !left(p, apex, second) {
			break
		}
		corners, last = append(corners, p), t
	}
	return corners, normal
}

func bodyOf(facets []facet, open bool) Body {
	box := geom.EmptyBox()
	for i := range facets {
		box = box.Union(facets[i].box)
	}
	return Body{facets: facets, box: box, open: open}
}

// IsEmpty reports whether nothing is left of b.
func (b Body) IsEmpty() bool { return len(b.facets) == 0 }

// Box returns b's bounds.
func (b Body) Box() geom.Box { return b.box }

// Body returns b as a mesh whose faces meet corner to corner, or nil if b is empty.
func (m *Mesher) Body(b Body) *geom.Mesh {
	m.Reset()
	for i := range b.facets {
		m.vertices = append(m.vertices, b.facets[i].corners...)
	}
	numbers := m.welder.match(m.vertices, flush)
	table := m.emptyEdgeTable(len(numbers))
	loops := make([][]int32, len(b.facets))
	for i := range b.facets {
		count := len(b.facets[i].corners)
		loops[i], numbers = numbers[:count], numbers[count:]
		table.addLoop(loops[i], i)
	}
	seams := m.newStitcher(table, flush)
	for _, loop := range loops {
		seams.addFace(loop)
	}
	if m.balanced() {
		m.simplify()
	}
	return m.finish(!b.open)
}
