package drawing

import (
	"cmp"
	"slices"

	"github.com/holdpoint/holdpoint/internal/engine/geom"
)

// A view looks down its own Z axis at a cut where Z is zero.
type view struct {
	transform geom.Transform
	// A silhouette is traced once for each mesh and way of turning it.
	traced map[geom.Instance][]geom.Polygon
}

// maxOutlines keeps a radiator's fins from outweighing the building.
const maxOutlines = 48

func newView(transform geom.Transform) *view {
	return &view{transform: transform, traced: map[geom.Instance][]geom.Polygon{}}
}

// place returns a part in the view's coordinates.
func (v *view) place(part geom.Instance) geom.Instance {
	return geom.Instance{Mesh: part.Mesh, Placement: v.transform.After(part.Placement)}
}

func (v *view) bounds(parts []geom.Instance) geom.Box {
	box := geom.EmptyBox()
	for _, part := range parts {
		box = box.Union(v.place(part).Box())
	}
	return box
}

// cut adds to shape where the cut passes through parts.
func (v *view) cut(shape *Shape, parts []geom.Instance) {
	for _, part := range parts {
		outlines, lines := slice(part.Mesh, v.place(part).Vertices(), 0)
		shape.Outlines = append(shape.Outlines, outlines...)
		shape.Lines = append(shape.Lines, lines...)
	}
}

func slice(mesh *geom.Mesh, vertices []geom.Vec, height float64) (outlines []geom.Polygon, lines [][]geom.Point) {
	var edges []edge
	for _, t := range mesh.Triangles {
		var ends [2]geom.Vec
		found := 0
		for i := range 3 {
			// Neighbours work a shared edge out alike, so their ends agree.
			high, low := vertices[t[i]], vertices[t[(i+1)%3]]
			if high.Z < low.Z {
				high, low = low, high
			}
			if high.Z > height && low.Z <= height {
				ends[found] = low.Lerp(high, (height-low.Z)/(high.Z-low.Z))
				found++
			}
		}
		if found == 2 {
			edges = append(edges, edge{ends[0], ends[1]})
		}
	}
	outlines, lines = chain(edges, true)
	windByNesting(outlines)
	return outlines, lines
}

// silhouette adds to shape the outlines of the faces that parts turn to the viewer.
func (v *view) silhouette(shape *Shape, parts []geom.Instance) {
	for _, part := range parts {
		key := v.place(part)
		origin := key.Placement.Origin
		key.Placement.Origin = geom.Vec{}
		outlines, known := v.traced[key]
		if !known {
			outlines = trace(key)
			v.traced[key] = outlines
		}
		for _, outline := range outlines {
			placed := make(geom.Polygon, len(outline))
			for i, p := range outline {
				placed[i] = geom.Point{X: p.X + origin.X, Y: p.Y + origin.Y}
			}
			shape.Outlines = append(shape.Outlines, placed)
		}
	}
	shape.Outlines = largest(shape.Outlines)
}

func trace(part geom.Instance) []geom.Polygon {
	vertices := part.Vertices()
	mirrored := part.Placement.Determinant() < 0
	var edges []edge
	for _, t := range part.Mesh.Triangles {
		a, b, c := vertices[t[0]], vertices[t[1]], vertices[t[2]]
		normal := b.Sub(a).Cross(c.Sub(a))
		edgeOn := normal.Z*normal.Z <= 1e-8*normal.Dot(normal)
		if away := (normal.Z < 0) != mirrored; edgeOn || away && part.Mesh.Closed {
			continue
		}
		if normal.Z < 0 {
			b, c = c, b
		}
		edges = append(edges, edge{a, b}, edge{b, c}, edge{c, a})
	}
	outlines, _ := chain(withoutInner(edges), false)
	if len(outlines) == 0 {
		// An open tube seen end on shows no face at all.
		outlines, _ = slice(part.Mesh, vertices, part.Box().Centre().Z)
	}
	return largest(outlines)
}

func largest(outlines []geom.Polygon) []geom.Polygon {
	if len(outlines) <= maxOutlines {
		return outlines
	}
	slices.SortStableFunc(outlines, func(a, b geom.Polygon) int { return cmp.Compare(b.Area(), a.Area()) })
	return outlines[:maxOutlines]
}
