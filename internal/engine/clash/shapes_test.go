package clash_test

import (
	"math"

	"github.com/holdpoint/holdpoint/internal/engine/building"
	"github.com/holdpoint/holdpoint/internal/engine/geom"
)

type parts = []geom.Instance

func block(x0, y0, z0, x1, y1, z1 float64) parts {
	box := geom.Box{Min: geom.Vec{X: x0, Y: y0, Z: z0}, Max: geom.Vec{X: x1, Y: y1, Z: z1}}
	return parts{{Mesh: geom.BoxMesh(box), Placement: geom.Identity()}}
}

// tube runs along X from -length/2 to length/2. A bore of zero leaves an open
// surface with no thickness and no ends.
func tube(length, radius, bore float64, sides int) parts {
	mesh := &geom.Mesh{Closed: bore > 0}
	rings := [][2]float64{{-length / 2, radius}, {length / 2, radius}, {length / 2, bore}, {-length / 2, bore}}
	strips := 4
	if bore == 0 {
		rings, strips = rings[:2], 1
	}
	for _, ring := range rings {
		for i := range sides {
			sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(sides))
			mesh.Vertices = append(mesh.Vertices, geom.Vec{X: ring[0], Y: ring[1] * cos, Z: ring[1] * sin})
		}
	}
	corner := func(ring, i int) int32 { return int32(ring%4*sides + i%sides) }
	for ring := range strips {
		for i := range sides {
			a, b, c, d := corner(ring, i), corner(ring, i+1), corner(ring+1, i+1), corner(ring+1, i)
			mesh.Triangles = append(mesh.Triangles, [3]int32{a, b, c}, [3]int32{a, c, d})
		}
	}
	return parts{{Mesh: mesh, Placement: geom.Identity()}}
}

func placed(body parts, by geom.Transform) parts {
	var result parts
	for _, part := range body {
		result = append(result, geom.Instance{Mesh: part.Mesh, Placement: by.After(part.Placement)})
	}
	return result
}

func shifted(body parts, x, y, z float64) parts {
	by := geom.Identity()
	by.Origin = geom.Vec{X: x, Y: y, Z: z}
	return placed(body, by)
}

func turned(body parts) parts {
	return placed(body, geom.Transform{X: geom.Vec{Y: 1}, Y: geom.Vec{X: -1}, Z: geom.Vec{Z: 1}})
}

func element(guid, class string, body parts) *building.Element {
	e := &building.Element{GUID: guid, Name: guid, Class: class, Parts: body, Box: geom.EmptyBox()}
	for _, part := range body {
		e.Box = e.Box.Union(part.Box())
	}
	return e
}
