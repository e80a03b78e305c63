package ifcwrite

import "github.com/holdpoint/holdpoint/internal/engine/geom"

// A Profile is a cross-section, centred on its frame's origin.
type Profile interface{ write(f *File) ref }

// A Rectangle measures Width along its frame's X and Height along Y.
type Rectangle struct{ Width, Height float64 }

// A Circle is the section of a pipe or a round duct.
type Circle struct{ Diameter float64 }

// An IShape is a rolled steel section with its web along its frame's Y.
type IShape struct{ Width, Depth, Web, Flange float64 }

func (r Rectangle) write(f *File) ref {
	return f.share("IfcRectangleProfileDef", enum("AREA"), nil, nil, r.Width, r.Height)
}

func (c Circle) write(f *File) ref {
	return f.share("IfcCircleProfileDef", enum("AREA"), nil, nil, c.Diameter/2)
}

func (s IShape) write(f *File) ref {
	return f.share("IfcIShapeProfileDef", enum("AREA"), nil, nil, s.Width, s.Depth, s.Web, s.Flange, nil, nil, nil)
}

// A Solid is one part of an element's body, in world coordinates.
type Solid interface {
	// anchor is a point of the solid, at which its element may be placed.
	anchor() geom.Vec
	// write returns the item, measured from origin, and its representation type.
	write(f *File, origin geom.Vec) (ref, string)
}

// An Extrusion is a profile pushed along its frame's Z.
type Extrusion struct {
	Profile Profile
	Frame   geom.Transform
	Length  float64
}

// Bar returns the extrusion between two points whose profile's X lies along side.
func Bar(profile Profile, from, to, side geom.Vec) Extrusion {
	return Extrusion{profile, Frame(from, to.Sub(from), side), to.Sub(from).Length()}
}

// Block returns the solid that fills a box.
func Block(box geom.Box) Extrusion {
	size, frame := box.Size(), geom.Identity()
	frame.Origin = box.Centre().Sub(geom.Vec{Z: size.Z / 2})
	return Extrusion{Rectangle{size.X, size.Y}, frame, size.Z}
}

// Frame returns right-handed axes with Z along ahead and X as near to side as may be.
func Frame(origin, ahead, side geom.Vec) geom.Transform {
	z := ahead.Unit()
	y := z.Cross(side).Unit()
	return geom.Transform{X: y.Cross(z), Y: y, Z: z, Origin: origin}
}

func (e Extrusion) anchor() geom.Vec { return e.Frame.Origin }

func (e Extrusion) write(f *File, origin geom.Vec) (ref, string) {
	e.Frame.Origin = e.Frame.Origin.Sub(origin)
	up := f.direction(geom.Vec{Z: 1})
	return f.add("IfcExtrudedAreaSolid", e.Profile.write(f), f.axes(e.Frame), up, e.Length), "SweptSolid"
}

// An Elbow is a profile swept along an arc. It sets out along its frame's Z and
// turns about Centre, which lies in the profile's plane and outside the profile.
type Elbow struct {
	Profile Profile
	Frame   geom.Transform
	Centre  geom.Vec
	Radians float64
}

func (e Elbow) anchor() geom.Vec { return e.Frame.Origin }

func (e Elbow) write(f *File, origin geom.Vec) (ref, string) {
	arm := e.Centre.Sub(e.Frame.Origin)
	centre := geom.Vec{X: arm.Dot(e.Frame.X), Y: arm.Dot(e.Frame.Y)}
	axis := f.add("IfcAxis1Placement", f.point(centre), f.direction(geom.Vec{Z: 1}.Cross(centre).Unit()))
	e.Frame.Origin = e.Frame.Origin.Sub(origin)
	return f.add("IfcRevolvedAreaSolid", e.Profile.write(f), f.axes(e.Frame), axis, e.Radians), "SweptSolid"
}

// Facets is a solid given by its triangles.
type Facets struct{ Mesh *geom.Mesh }

func (s Facets) anchor() geom.Vec { return s.Mesh.Vertices[0] }

func (s Facets) write(f *File, origin geom.Vec) (ref, string) {
	points := make([]any, len(s.Mesh.Vertices))
	for i, vertex := range s.Mesh.Vertices {
		points[i] = triple(vertex.Sub(origin))
	}
	faces := make([]any, len(s.Mesh.Triangles))
	for i, t := range s.Mesh.Triangles {
		faces[i] = []any{int(t[0]) + 1, int(t[1]) + 1, int(t[2]) + 1}
	}
	list := f.add("IfcCartesianPointList3D", points)
	return f.add("IfcTriangulatedFaceSet", list, nil, s.Mesh.Closed, faces, nil), "Tessellation"
}

// shape writes a body whose solids are all swept, or all faceted.
func (f *File) shape(solids []Solid, origin geom.Vec) ref {
	if len(solids) == 0 {
		return 0
	}
	items, kind := make([]ref, len(solids)), ""
	for i, solid := range solids {
		items[i], kind = solid.write(f, origin)
	}
	body := f.add("IfcShapeRepresentation", f.body, "Body", kind, items)
	return f.add("IfcProductDefinitionShape", nil, nil, []ref{body})
}

func triple(v geom.Vec) []any { return []any{v.X, v.Y, v.Z} }

func (f *File) point(p geom.Vec) ref { return f.share("IfcCartesianPoint", triple(p)) }

func (f *File) planPoint(p geom.Point) ref { return f.share("IfcCartesianPoint", []any{p.X, p.Y}) }

func (f *File) direction(v geom.Vec) ref { return f.share("IfcDirection", triple(v)) }

func (f *File) axes(frame geom.Transform) ref {
	return f.share("IfcAxis2Placement3D", f.point(frame.Origin), f.direction(frame.Z), f.direction(frame.X))
}

// place returns a placement that is shifted from its parent, and not turned.
func (f *File) place(parent ref, shift geom.Vec) ref {
	frame := geom.Identity()
	frame.Origin = shift
	return f.add("IfcLocalPlacement", parent, f.axes(frame))
}
