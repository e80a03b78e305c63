package ifc

import (
	"slices"

	"github.com/holdpoint/holdpoint/internal/engine/geom"
	"github.com/holdpoint/holdpoint/internal/engine/solid"
	"github.com/holdpoint/holdpoint/internal/format/step"
)

// edgePaths holds a shell's edges by id, so that the two faces at an edge get
// the same points.
type edgePaths map[uint32][]geom.Vec

// addCurvedFace adds a face that has a surface of its own, or curved edges.
func (b *builder) addCurvedFace(face step.Entity, edges *edgePaths) {
	if *edges == nil {
		*edges = edgePaths{}
	}
	b.steps = 0
	var loops [][]geom.Vec
	for item := range face.Arg(0).Items() {
		bound := b.need(item)
		loop := b.loop(b.need(bound.Arg(0)), *edges)
		if bound.Arg(1).IsFalse() {
			slices.Reverse(loop)
		}
		if len(loop) > 0 {
			loops = append(loops, loop)
		}
	}
	var surface solid.Surface
	if face.Arg(1).Given() {
		surface = b.surface(face.Arg(1))
	}
	b.fail(b.ctx.Err())
	switch {
	case b.fault != nil:
	case surface == nil:
		b.mesher.FlatFace(loops)
	default:
		if err := b.mesher.CurvedFace(surface, loops, !face.Arg(2).IsFalse()); err != nil {
			b.failf("%v cannot be built: %w", face, err)
		}
	}
}

func (b *builder) loop(e step.Entity, edges edgePaths) []geom.Vec {
	switch e.Type() {
	case "IFCPOLYLOOP":
		return b.points(e.Arg(0))
	case "IFCVERTEXLOOP":
		return nil
	case "IFCEDGELOOP":
		var loop []geom.Vec
		for item := range e.Arg(0).Items() {
			oriented := b.need(item)
			edge := b.need(oriented.Arg(2))
			if edges[edge.ID()] == nil {
				edges[edge.ID()] = b.edge(edge)
			}
			path := slices.Clone(edges[edge.ID()])
			if oriented.Arg(3).IsFalse() {
				slices.Reverse(path)
			}
			if b.fault != nil || len(path) == 0 {
				return nil
			}
			loop = append(loop, path[:len(path)-1]...)
		}
		return loop
	default:
		b.unsupported(e, "the bound of a face")
		return nil
	}
}

// edge returns the path from an edge's first vertex to its second.
func (b *builder) edge(e step.Entity) []geom.Vec {
	start, end := b.point(b.need(e.Arg(0)).Arg(0)), b.point(b.need(e.Arg(1)).Arg(0))
	if e.Type() != "IFCEDGECURVE" {
		return []geom.Vec{start, end}
	}
	// The vertices trim the curve, so any trimming of its own adds only a direction.
	curve, forwards := e.Arg(2), !e.Arg(3).IsFalse()
	for range 4 {
		switch wrapper := curve.Entity(); wrapper.Type() {
		case "IFCTRIMMEDCURVE":
			curve, forwards = wrapper.Arg(0), forwards != wrapper.Arg(3).IsFalse()
		case "IFCSURFACECURVE", "IFCINTERSECTIONCURVE", "IFCSEAMCURVE":
			curve = wrapper.Arg(0)
		}
	}
	path := b.stretch(curve, trim{point: start, isPoint: true}, trim{point: end, isPoint: true}, forwards)
	if len(path) < 2 {
		return []geom.Vec{start, end}
	}
	path[0], path[len(path)-1] = start, end
	return path
}

// basisSurface looks through a surface's rectangular trimming, which a face's
// bounds make needless.
func (b *builder) basisSurface(v step.Value) step.Entity {
	e := b.need(v)
	for i := 0; i < 4 && e.Type() == "IFCRECTANGULARTRIMMEDSURFACE"; i++ {
		e = b.need(e.Arg(0))
	}
	return e
}

// surface returns a curved surface, and nil for a flat one.
func (b *builder) surface(v step.Value) solid.Surface {
	switch e := b.basisSurface(v); e.Type() {
	case "IFCPLANE":
		return nil
	case "IFCCYLINDRICALSURFACE":
		frame, radius := b.frame(e.Arg(0)), b.length(e.Arg(1))
		return solid.Extruded(solid.EllipseCurve(solid.Ellipse{Frame: frame, A: radius, B: radius}), frame.Z)
	case "IFCSPHERICALSURFACE":
		return solid.Spherical(b.frame(e.Arg(0)), b.length(e.Arg(1)))
	case "IFCTOROIDALSURFACE":
		return solid.Toroidal(b.frame(e.Arg(0)), b.length(e.Arg(1)), b.length(e.Arg(2)))
	case "IFCSURFACEOFLINEAREXTRUSION":
		frame := b.frame(e.Arg(1))
		if curve := b.sweptCurve(e.Arg(0), frame); curve != nil {
			return solid.Extruded(curve, frame.Direction(b.direction(e.Arg(2), geom.Vec{Z: 1})))
		}
	case "IFCSURFACEOFREVOLUTION":
		frame := b.frame(e.Arg(1))
		axis := frame.After(b.frame(e.Arg(2)))
		if curve := b.sweptCurve(e.Arg(0), frame); curve != nil {
			return solid.Revolved(curve, axis.Origin, axis.Z)
		}
	case "IFCBSPLINESURFACEWITHKNOTS", "IFCRATIONALBSPLINESURFACEWITHKNOTS":
		return b.splineSurface(e)
	default:
		b.unsupported(e, "a surface")
	}
	return nil
}

// sweptCurve returns the curve of a swept surface's profile, put in a frame.
func (b *builder) sweptCurve(v step.Value, frame geom.Transform) solid.Curve {
	profile := b.need(v)
	var path []geom.Vec
	switch profile.Type() {
	case "IFCARBITRARYOPENPROFILEDEF", "IFCARBITRARYCLOSEDPROFILEDEF":
		curve, forwards := profile.Arg(2).Entity(), true
		if curve.Type() == "IFCTRIMMEDCURVE" && isEllipse(curve.Arg(0).Entity()) {
			curve, forwards = curve.Arg(0).Entity(), !curve.Arg(3).IsFalse()
		}
		if isEllipse(curve) {
			oval := b.ellipse(curve)
			oval.Frame = frame.After(oval.Frame)
			if !forwards {
				oval.Frame.Y = oval.Frame.Y.Scale(-1)
			}
			return solid.EllipseCurve(oval)
		}
		path = b.curve(profile.Arg(2))
	default:
		if regions := b.profile(v); len(regions) > 0 {
			for _, p := range append(regions[0][0], regions[0][0][0]) {
				path = append(path, geom.Vec{X: p.X, Y: p.Y})
			}
		}
	}
	for i, p := range path {
		path[i] = frame.Apply(p)
	}
	if !(geom.PathLength(path) > 0) {
		b.failf("%v has no length", profile)
		return nil
	}
	return solid.PathCurve(path)
}

func (b *builder) splineSurface(e step.Entity) solid.Surface {
	patch := solid.Patch{U: basis(e.Arg(0), e.Arg(7), e.Arg(9)), V: basis(e.Arg(1), e.Arg(8), e.Arg(10))}
	rows := 0
	for row := range e.Arg(2).Items() {
		rows++
		patch.Points = append(patch.Points, b.points(row)...)
	}
	for row := range e.Arg(12).Items() {
		patch.Weights, _ = row.AppendFloats(patch.Weights)
	}
	if !b.checkWeights(e, patch.Weights, len(patch.Points)) {
		return nil
	}
	surface, err := solid.NewPatchSurface(patch, rows)
	if err != nil {
		b.failf("%v cannot be drawn: %w", e, err)
	}
	return surface
}

// normals returns the function that gives a surface's normal near a point.
func (b *builder) normals(v step.Value) func(geom.Vec) geom.Vec {
	if surface := b.surface(v); surface != nil {
		return func(p geom.Vec) geom.Vec { return solid.NormalNear(surface, p) }
	}
	normal := b.frame(b.basisSurface(v).Arg(0)).Z
	return func(geom.Vec) geom.Vec { return normal }
}
