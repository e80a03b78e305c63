package geom

import "math"

// A Mesh is a surface of triangles, anticlockwise when seen from outside.
// Meshes are shared between instances, so they never change once built.
type Mesh struct {
	Vertices  []Vec
	Triangles [][3]int32
	// Closed says that the surface bounds a solid. An open one has no inside
	// and no volume, but it still clashes.
	Closed bool
}

// Volume returns the cubic metres that a closed mesh holds, and 0 for an open one.
func (m *Mesh) Volume() float64 {
	if !m.Closed || len(m.Vertices) == 0 {
		return 0
	}
	// Measuring from a vertex keeps precision far from the origin.
	apex, sum := m.Vertices[0], 0.0
	for _, t := range m.Triangles {
		a, b, c := m.Vertices[t[0]].Sub(apex), m.Vertices[t[1]].Sub(apex), m.Vertices[t[2]].Sub(apex)
		sum += a.Dot(b.Cross(c))
	}
	return math.Abs(sum) / 6
}

// An Instance is a mesh put in its place. The placement may scale and mirror.
type Instance struct {
	Mesh      *Mesh
	Placement Transform
}

// Box returns the instance's exact bounds in the world.
func (i Instance) Box() Box {
	box := EmptyBox()
	for _, vertex := range i.Mesh.Vertices {
		box = box.Extend(i.Placement.Apply(vertex))
	}
	return box
}

// Vertices returns the mesh's vertices in the world.
func (i Instance) Vertices() []Vec {
	placed := make([]Vec, len(i.Mesh.Vertices))
	for n, vertex := range i.Mesh.Vertices {
		placed[n] = i.Placement.Apply(vertex)
	}
	return placed
}

// Volume returns the instance's cubic metres in the world.
func (i Instance) Volume() float64 {
	return i.Mesh.Volume() * math.Abs(i.Placement.Determinant())
}

// BoxMesh returns the closed mesh of b.
func BoxMesh(b Box) *Mesh {
	low, high := b.Min, b.Max
	return &Mesh{
		Vertices: []Vec{
			{low.X, low.Y, low.Z}, {high.X, low.Y, low.Z}, {high.X, high.Y, low.Z}, {low.X, high.Y, low.Z},
			{low.X, low.Y, high.Z}, {high.X, low.Y, high.Z}, {high.X, high.Y, high.Z}, {low.X, high.Y, high.Z},
		},
		Triangles: [][3]int32{
			{0, 2, 1}, {0, 3, 2}, {4, 5, 6}, {4, 6, 7}, {0, 1, 5}, {0, 5, 4},
			{1, 2, 6}, {1, 6, 5}, {2, 3, 7}, {2, 7, 6}, {3, 0, 4}, {3, 4, 7},
		},
		Closed: true,
	}
}
