package ifc

import (
	"math"

	"github.com/holdpoint/holdpoint/internal/engine/geom"
	"github.com/holdpoint/holdpoint/internal/engine/solid"
	"github.com/holdpoint/holdpoint/internal/format/step"
)

// item returns the meshes of a representation item that is not a mapped one.
func (b *builder) item(e step.Entity) []geom.Instance {
	if b.fault != nil {
		return nil
	}
	switch e.Type() {
	case "IFCEXTRUDEDAREASOLID", "IFCEXTRUDEDAREASOLIDTAPERED":
		return b.extrusion(e)
	case "IFCREVOLVEDAREASOLID", "IFCREVOLVEDAREASOLIDTAPERED":
		return b.revolution(e)
	case "IFCSWEPTDISKSOLID", "IFCSWEPTDISKSOLIDPOLYGONAL":
		return b.sweptDisk(e)
	case "IFCSURFACECURVESWEPTAREASOLID", "IFCFIXEDREFERENCESWEPTAREASOLID", "IFCDIRECTRIXDERIVEDREFERENCESWEPTAREASOLID":
		return b.guidedSweep(e)
	case "IFCFACETEDBREP", "IFCADVANCEDBREP":
		return inPlace(b.shell(b.need(e.Arg(0))))
	case "IFCFACETEDBREPWITHVOIDS", "IFCADVANCEDBREPWITHVOIDS":
		return inPlace(b.hollowShell(e))
	case "IFCFACEBASEDSURFACEMODEL", "IFCSHELLBASEDSURFACEMODEL":
		return b.surfaceModel(e)
	case "IFCTRIANGULATEDFACESET", "IFCTRIANGULATEDIRREGULARNETWORK":
		return inPlace(b.triangulatedFaces(e))
	case "IFCPOLYGONALFACESET":
		return inPlace(b.polygonalFaces(e))
	case "IFCBOOLEANRESULT", "IFCBOOLEANCLIPPINGRESULT", "IFCCSGSOLID":
		return inPlace(b.mesher.Body(b.boolean(e)))
	case "IFCBLOCK", "IFCRIGHTCIRCULARCYLINDER", "IFCRIGHTCIRCULARCONE", "IFCSPHERE", "IFCRECTANGULARPYRAMID":
		return placed(nil, b.primitive(e), b.frame(e.Arg(0)))
	case "IFCCURVEBOUNDEDPLANE":
		return b.boundedPlane(e)
	case "IFCGEOMETRICSET", "IFCGEOMETRICCURVESET", "IFCPOLYLINE", "IFCINDEXEDPOLYCURVE", "IFCTRIMMEDCURVE",
		"IFCCOMPOSITECURVE", "IFCLINE", "IFCCIRCLE", "IFCELLIPSE", "IFCOFFSETCURVE2D", "IFCOFFSETCURVE3D",
		"IFCCARTESIANPOINT", "IFCTEXTLITERAL", "IFCTEXTLITERALWITHEXTENT",
		"IFCANNOTATIONFILLAREA", "IFCSTYLEDITEM", "IFCBOUNDINGBOX":
		return nil // linework drawn beside the solids
	default:
		if !isSpline(e) {
			b.unsupported(e, "a shape")
		}
		return nil
	}
}

func placed(parts []geom.Instance, mesh *geom.Mesh, placement geom.Transform) []geom.Instance {
	if mesh == nil {
		return parts
	}
	return append(parts, geom.Instance{Mesh: mesh, Placement: placement})
}

func inPlace(mesh *geom.Mesh) []geom.Instance { return placed(nil, mesh, geom.Identity()) }

func (b *builder) extrusion(e step.Entity) []geom.Instance {
	profile := e.Arg(0)
	position := profile.Next()
	direction := position.Next()
	by := b.direction(direction, geom.Vec{Z: 1}).Scale(b.length(direction.Next()))
	if !(math.Abs(by.Z) > 1e-9) {
		b.failf("%v has no depth", e)
	}
	frame := b.frame(position)
	if e.Type() == "IFCEXTRUDEDAREASOLIDTAPERED" {
		top := geom.Identity()
		top.Origin = by
		return b.sweep(b.profile(profile), e.Arg(4), frame, []geom.Transform{geom.Identity(), top})
	}
	var parts []geom.Instance
	for _, region := range b.profile(profile) {
		parts = placed(parts, b.mesher.Extrude(region, by), frame)
	}
	return parts
}

func (b *builder) revolution(e step.Entity) []geom.Instance {
	regions, axis, angle := b.profile(e.Arg(0)), b.frame(e.Arg(2)), b.angle(e.Arg(3))
	if !(math.Abs(angle) > 1e-9) {
		b.failf("%v turns through no angle", e)
	}
	var frames []geom.Transform
	for _, region := range regions {
		if own := solid.RevolvedFrames(region, axis.Origin, axis.Z, angle); len(own) > len(frames) {
			frames = own
		}
	}
	return b.sweep(regions, e.Arg(4), b.frame(e.Arg(1)), frames)
}

// sweep carries regions through frames, tapering to endProfile if it is given.
func (b *builder) sweep(regions []solid.Region, endProfile step.Value, position geom.Transform, frames []geom.Transform) []geom.Instance {
	ends := regions
	if endProfile.Given() {
		ends = b.profile(endProfile)
	}
	if len(frames) < 2 {
		b.failf("it is swept along a path of no length")
	}
	var parts []geom.Instance
	for i := 0; i < len(regions) && b.fault == nil; i++ {
		start, end, ok := solid.Matched(regions[i], ends[min(i, len(ends)-1)])
		switch {
		case !ok || len(ends) != len(regions):
			b.failf("it tapers between profiles with different numbers of outlines")
		case start.Corners()*len(frames) > maxCorners:
			b.failf("its swept shape would have more than %d corners", maxCorners)
		default:
			parts = placed(parts, b.mesher.Sweep(start, end, frames), position)
		}
	}
	return parts
}

func (b *builder) sweptDisk(e step.Entity) []geom.Instance {
	radius, inner := b.length(e.Arg(1)), b.length(e.Arg(2))
	path := b.directrix(e.Arg(0), e.Arg(3), e.Arg(4))
	if fillet := b.length(e.Arg(5)); fillet > 0 {
		path = solid.Rounded(path, fillet)
	}
	regions := b.checked(e, ring(radius, inner))
	return b.sweep(regions, step.Value{}, geom.Identity(), solid.PathFrames(path, func(geom.Vec) geom.Vec { return geom.Vec{} }))
}

// guidedSweep builds the sweeps whose profile keeps its X axis along a fixed
// direction, or along the normal of the surface on which the path lies.
func (b *builder) guidedSweep(e step.Entity) []geom.Instance {
	var guide func(geom.Vec) geom.Vec
	if e.Type() == "IFCSURFACECURVESWEPTAREASOLID" {
		guide = b.normals(e.Arg(5))
	} else {
		fixed := b.direction(e.Arg(5), geom.Vec{X: 1})
		guide = func(geom.Vec) geom.Vec { return fixed }
	}
	path := b.directrix(e.Arg(2), e.Arg(3), e.Arg(4))
	if b.fault != nil {
		return nil
	}
	return b.sweep(b.profile(e.Arg(0)), step.Value{}, b.frame(e.Arg(1)), solid.PathFrames(path, guide))
}

// primitive builds the solids of constructive geometry in their own frames.
func (b *builder) primitive(e step.Entity) *geom.Mesh {
	size := geom.Vec{X: b.length(e.Arg(1)), Y: 1, Z: 1}
	if e.Arg(2).Given() {
		size.Y = b.length(e.Arg(2))
	}
	if e.Arg(3).Given() {
		size.Z = b.length(e.Arg(3))
	}
	if least := min(size.X, size.Y, size.Z); !(least > 1e-6 && size.Length() < 1e9) {
		b.failf("%v has no size", e)
		return nil
	}
	switch e.Type() {
	case "IFCBLOCK":
		return geom.BoxMesh(geom.Box{Max: size})
	case "IFCRIGHTCIRCULARCYLINDER":
		return b.mesher.Extrude(ring(size.Y, 0), geom.Vec{Z: size.X})
	case "IFCRIGHTCIRCULARCONE":
		return b.mesher.Cone(solid.Oval(size.Y, size.Y), geom.Vec{Z: size.X})
	case "IFCRECTANGULARPYRAMID":
		base := geom.Polygon{{}, {X: size.X}, {X: size.X, Y: size.Y}, {Y: size.Y}}
		return b.mesher.Cone(base, geom.Vec{X: size.X / 2, Y: size.Y / 2, Z: size.Z})
	default:
		return b.mesher.Sphere(size.X)
	}
}

func (b *builder) boundedPlane(e step.Entity) []geom.Instance {
	frame := b.frame(b.need(e.Arg(0)).Arg(0))
	loops := [][]geom.Vec{b.curve(e.Arg(1))}
	for hole := range e.Arg(2).Items() {
		loops = append(loops, b.curve(hole))
	}
	b.mesher.Reset()
	b.mesher.FlatFace(loops)
	return placed(nil, b.mesher.Surface(), frame)
}
