package ifc

import (
	"slices"

	"github.com/holdpoint/holdpoint/internal/engine/geom"
	"github.com/holdpoint/holdpoint/internal/engine/solid"
	"github.com/holdpoint/holdpoint/internal/format/step"
)

// A cornerTable remembers which vertex each point record became in the present
// mesh, so that a point shared by several faces is read once. It may forget:
// welding joins a point that was read twice.
type cornerTable struct {
	slots [1 << 13]struct {
		id, mesh uint32
		vertex   int32
	}
	mesh uint32
}

func (b *builder) startMesh() {
	b.mesher.Reset()
	b.corners.mesh++
}

func (b *builder) corner(id uint32) int32 {
	slot := &b.corners.slots[id%uint32(len(b.corners.slots))]
	if slot.id != id || slot.mesh != b.corners.mesh {
		e := b.file.Entity(id)
		if !e.Exists() {
			b.missing(id)
		}
		slot.id, slot.mesh, slot.vertex = id, b.corners.mesh, b.mesher.Vertex(b.pointOf(e))
	}
	return slot.vertex
}

func (b *builder) shell(e step.Entity) *geom.Mesh {
	b.startMesh()
	b.addShell(e)
	return b.mesher.Surface()
}

func (b *builder) addShell(e step.Entity) {
	if !e.Arg(0).IsList() {
		b.unsupported(e, "a shell")
	}
	var edges edgePaths
	for face := range e.Arg(0).Items() {
		if b.fault != nil {
			return
		}
		if f := b.need(face); f.Type() != "IFCFACE" || !b.addPolygonFace(f) {
			b.addCurvedFace(f, &edges)
		}
	}
}

// addPolygonFace adds a face whose bounds are all loops of points, as nearly
// all are. It returns false for any other.
func (b *builder) addPolygonFace(face step.Entity) bool {
	b.loops, b.ends = b.loops[:0], b.ends[:0]
	for item := range face.Arg(0).Items() {
		reference := b.need(item).Arg(0)
		loop := b.need(reference)
		ids, ok := loop.Arg(0).AppendRefs(b.ids[:0])
		b.ids = ids
		if !ok || loop.Type() != "IFCPOLYLOOP" {
			return false
		}
		if reference.Next().IsFalse() {
			slices.Reverse(b.ids)
		}
		for _, id := range b.ids {
			b.loops = append(b.loops, b.corner(id))
		}
		b.ends = append(b.ends, len(b.loops))
	}
	b.mesher.Face(b.loops, b.ends)
	return true
}

func (b *builder) hollowShell(e step.Entity) *geom.Mesh {
	outer := b.shell(b.need(e.Arg(0)))
	var voids []*geom.Mesh
	for void := range e.Arg(1).Items() {
		voids = append(voids, b.shell(b.need(void)))
	}
	return solid.Hollowed(outer, voids)
}

// surfaceModel makes a part of each shell. Some exporters write one solid as
// several open shells, so those are also tried together.
func (b *builder) surfaceModel(e step.Entity) []geom.Instance {
	var parts []geom.Instance
	var open []*geom.Mesh
	for item := range e.Arg(0).Items() {
		if mesh := b.shell(b.need(item)); mesh != nil && !mesh.Closed {
			open = append(open, mesh)
		} else {
			parts = placed(parts, mesh, geom.Identity())
		}
	}
	return placed(parts, b.mesher.Joined(open), geom.Identity())
}

// addPointList starts a mesh with a face set's points, and returns the vertex
// for each of its indices, which count from 1.
func (b *builder) addPointList(points, indirection step.Value) []int32 {
	b.startMesh()
	var vertices []int32
	for _, p := range b.pointList(points) {
		vertices = append(vertices, b.mesher.Vertex(p))
	}
	// The first edition of IFC4 had a list of lists, for normals, in this place.
	if !indirection.Item(0).IsNumber() {
		return vertices
	}
	return b.appendIndexed(nil, indirection, vertices)
}

func (b *builder) appendIndexed(corners []int32, indices step.Value, vertices []int32) []int32 {
	b.numbers, _ = indices.AppendFloats(b.numbers[:0])
	for _, index := range b.numbers {
		if !(index >= 1 && index <= float64(len(vertices))) {
			b.failf("a face uses point %v of a list of %d", index, len(vertices))
			break
		}
		corners = append(corners, vertices[int(index)-1])
	}
	return corners
}

func (b *builder) triangulatedFaces(e step.Entity) *geom.Mesh {
	faces := e.Arg(3)
	vertices := b.addPointList(e.Arg(0), faces.Next())
	var flag step.Value // a terrain marks its voids and holes with negative ones
	if e.Type() == "IFCTRIANGULATEDIRREGULARNETWORK" {
		flag = e.Arg(5).Item(0)
	}
	for triangle := range faces.Items() {
		b.loops = b.appendIndexed(b.loops[:0], triangle, vertices)
		if len(b.loops) == 3 && (!flag.IsNumber() || flag.Int() >= 0) {
			b.mesher.Triangle(b.loops[0], b.loops[1], b.loops[2])
		}
		flag = flag.Next()
	}
	return b.mesher.Surface()
}

func (b *builder) polygonalFaces(e step.Entity) *geom.Mesh {
	faces := e.Arg(2)
	vertices := b.addPointList(e.Arg(0), faces.Next())
	for item := range faces.Items() {
		outline := b.need(item).Arg(0)
		b.loops = b.appendIndexed(b.loops[:0], outline, vertices)
		b.ends = append(b.ends[:0], len(b.loops))
		for hole := range outline.Next().Items() {
			b.loops = b.appendIndexed(b.loops, hole, vertices)
			b.ends = append(b.ends, len(b.loops))
		}
		b.mesher.Face(b.loops, b.ends)
	}
	return b.mesher.Surface()
}
