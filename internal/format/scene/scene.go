// Package scene writes building models as the binary meshes that the 3D view
// reads. A shape is sent once however often it is placed, and 32-bit numbers
// only ever hold distances from a nearby origin.
//
// All numbers are four bytes, little-endian:
//
//	header length, then that much JSON: {origin, meshes, elements}
//	for each mesh: vertex, triangle and placing counts,
//	  x y z of each vertex, three vertex numbers for each triangle,
//	  and for each placing an element number and a 3×4 matrix, by columns
//
// Triangles of a closed mesh are anticlockwise from outside once placed.
package scene

import (
	"encoding/binary"
	"encoding/json"
	"math"

	"github.com/holdpoint/holdpoint/internal/engine/building"
	"github.com/holdpoint/holdpoint/internal/engine/geom"
)

// An Entry is an element to show, and the trade whose model holds it.
type Entry struct {
	Element *building.Element
	Trade   string
}

type header struct {
	Origin   map[string]float64 `json:"origin"`
	Meshes   int                `json:"meshes"`
	Elements []label            `json:"elements"`
}

type label struct {
	GUID   string        `json:"guid"`
	Role   building.Role `json:"role"`
	Trade  string        `json:"trade"`
	Closed bool          `json:"closed"`
}

// A mirrored mesh needs its triangles reversed, so it counts as another shape.
type shape struct {
	mesh     *geom.Mesh
	mirrored bool
}

type placing struct {
	element   int
	placement geom.Transform
}

// Encode returns the entries in the layout above.
func Encode(entries []Entry) ([]byte, error) {
	head := header{Elements: make([]label, len(entries))}
	placings := map[shape][]placing{}
	var shapes []shape
	bounds := geom.EmptyBox()
	for i, entry := range entries {
		e, closed := entry.Element, true
		for _, part := range e.Parts {
			if len(part.Mesh.Triangles) == 0 {
				continue
			}
			key := shape{part.Mesh, part.Placement.Determinant() < 0}
			if placings[key] == nil {
				shapes = append(shapes, key)
			}
			placings[key] = append(placings[key], placing{i, part.Placement})
			closed, bounds = closed && part.Mesh.Closed, bounds.Union(e.Box)
		}
		head.Elements[i] = label{e.GUID, building.RoleOf(e), entry.Trade, closed}
	}
	var origin geom.Vec
	if !bounds.IsEmpty() {
		origin = bounds.Centre()
	}
	head.Origin = map[string]float64{"x": origin.X, "y": origin.Y, "z": origin.Z}
	head.Meshes = len(shapes)

	text, err := json.Marshal(head)
	if err != nil {
		return nil, err
	}
	for len(text)%4 != 0 {
		text = append(text, ' ')
	}
	out := append(appendCounts(nil, len(text)), text...)
	for _, s := range shapes {
		out = s.append(out, placings[s], origin)
	}
	return out, nil
}

func (s shape) append(out []byte, placings []placing, origin geom.Vec) []byte {
	// Some exporters put site coordinates in the mesh itself.
	anchor := s.mesh.Vertices[0]
	out = appendCounts(out, len(s.mesh.Vertices), len(s.mesh.Triangles), len(placings))
	for _, vertex := range s.mesh.Vertices {
		out = appendVectors(out, vertex.Sub(anchor))
	}
	reverse := s.mirrored != insideOut(s.mesh)
	for _, t := range s.mesh.Triangles {
		if reverse {
			t[1], t[2] = t[2], t[1]
		}
		out = appendCounts(out, int(t[0]), int(t[1]), int(t[2]))
	}
	for _, p := range placings {
		out = appendCounts(out, p.element)
		out = appendVectors(out, p.placement.X, p.placement.Y, p.placement.Z, p.placement.Apply(anchor).Sub(origin))
	}
	return out
}

func insideOut(mesh *geom.Mesh) bool {
	apex, volume := mesh.Vertices[0], 0.0
	for _, t := range mesh.Triangles {
		volume += mesh.Vertices[t[0]].Sub(apex).Dot(mesh.Vertices[t[1]].Sub(apex).Cross(mesh.Vertices[t[2]].Sub(apex)))
	}
	return mesh.Closed && volume < 0
}

func appendCounts(out []byte, counts ...int) []byte {
	for _, count := range counts {
		out = binary.LittleEndian.AppendUint32(out, uint32(count))
	}
	return out
}

func appendVectors(out []byte, vectors ...geom.Vec) []byte {
	for _, v := range vectors {
		for _, value := range [3]float64{v.X, v.Y, v.Z} {
			out = binary.LittleEndian.AppendUint32(out, math.Float32bits(float32(value)))
		}
	}
	return out
}
