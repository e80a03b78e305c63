package solid

import (
	"math"
	"slices"

	"github.com/holdpoint/holdpoint/internal/engine/geom"
)

// Cone returns the solid between an anticlockwise outline in the XY plane and an apex.
func (m *Mesher) Cone(base geom.Polygon, apex geom.Vec) *geom.Mesh {
	m.Reset()
	count := int32(len(base))
	for i, p := range base {
		m.Vertex(geom.Vec{X: p.X, Y: p.Y})
		m.Triangle(int32(i), int32(i+1)%count, count)
	}
	m.Vertex(apex)
	for _, t := range m.lid(Region{base}) {
		m.Triangle(t[0], t[2], t[1])
	}
	return m.finish(true)
}

// Sphere returns a ball about the origin.
func (m *Mesher) Sphere(radius float64) *geom.Mesh {
	// It curves both ways, so it needs finer chords than a circle to keep its volume.
	steps := min(max(Chords(2*radius, 2*math.Pi), 32), 256)
	half := make(geom.Polygon, steps/2+1)
	for i := range half {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(steps))
		half[i] = geom.Point{X: radius * sin, Y: -radius * cos}
	}
	frames := make([]geom.Transform, steps+1)
	for i := range frames {
		frames[i] = Rotation(geom.Vec{}, geom.Vec{Y: 1}, 2*math.Pi*float64(i)/float64(steps))
	}
	return m.Sweep(Region{half}, Region{half}, frames)
}

// FlatFace adds a face from loops of points. See Face.
func (m *Mesher) FlatFace(loops [][]geom.Vec) {
	var corners []int32
	var ends []int
	for _, loop := range loops {
		for _, p := range loop {
			corners = append(corners, m.Vertex(p))
		}
		ends = append(ends, len(corners))
	}
	m.Face(corners, ends)
}

// Joined returns meshes as one surface, which may be closed though none of them is.
func (m *Mesher) Joined(meshes []*geom.Mesh) *geom.Mesh {
	if len(meshes) == 1 {
		return meshes[0]
	}
	m.Reset()
	for _, mesh := range meshes {
		m.vertices, m.triangles = appendMesh(m.vertices, m.triangles, mesh)
	}
	return m.Surface()
}

// Hollowed returns a solid with cavities. Any of the meshes may be nil.
func Hollowed(outer *geom.Mesh, voids []*geom.Mesh) *geom.Mesh {
	if outer == nil {
		return nil
	}
	hollow := &geom.Mesh{Vertices: slices.Clone(outer.Vertices), Triangles: slices.Clone(outer.Triangles), Closed: outer.Closed}
	for _, void := range voids {
		if void != nil && void.Closed {
			start := len(hollow.Triangles)
			hollow.Vertices, hollow.Triangles = appendMesh(hollow.Vertices, hollow.Triangles, void)
			flip(hollow.Triangles[start:])
		}
	}
	return hollow
}

func appendMesh(vertices []geom.Vec, triangles [][3]int32, mesh *geom.Mesh) ([]geom.Vec, [][3]int32) {
	first := int32(len(vertices))
	for _, t := range mesh.Triangles {
		triangles = append(triangles, [3]int32{t[0] + first, t[1] + first, t[2] + first})
	}
	return append(vertices, mesh.Vertices...), triangles
}
