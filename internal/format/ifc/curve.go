package ifc

import (
	"math"
	"slices"

	"github.com/holdpoint/holdpoint/internal/engine/geom"
	"github.com/holdpoint/holdpoint/internal/engine/solid"
	"github.com/holdpoint/holdpoint/internal/format/step"
)

// jointGap is how far the ends of two segments may miss and still be one corner.
const jointGap = 1e-4

// curve returns the whole of a curve as a path. A closed one ends where it starts.
func (b *builder) curve(v step.Value) []geom.Vec {
	e := b.need(v)
	if !b.enter(e) {
		return nil
	}
	defer b.leave()
	switch e.Type() {
	case "IFCPOLYLINE":
		return b.points(e.Arg(0))
	case "IFCINDEXEDPOLYCURVE":
		return b.indexedCurve(e)
	case "IFCCOMPOSITECURVE", "IFC2DCOMPOSITECURVE", "IFCCOMPOSITECURVEONSURFACE", "IFCBOUNDARYCURVE", "IFCOUTERBOUNDARYCURVE":
		return b.compositeCurve(e)
	case "IFCTRIMMEDCURVE":
		return b.trimmedCurve(e)
	case "IFCCIRCLE", "IFCELLIPSE":
		return b.ellipse(e).Arc(0, 0, true)
	case "IFCLINE":
		start, vector := b.point(e.Arg(0)), b.need(e.Arg(1))
		return []geom.Vec{start, start.Add(b.direction(vector.Arg(0), geom.Vec{X: 1}).Scale(b.length(vector.Arg(1))))}
	case "IFCSURFACECURVE", "IFCINTERSECTIONCURVE", "IFCSEAMCURVE":
		return b.curve(e.Arg(0))
	case "IFCOFFSETCURVE2D":
		return solid.Offset(b.curve(e.Arg(0)), b.length(e.Arg(1)))
	}
	if !isSpline(e) {
		b.unsupported(e, "a curve")
	} else if spline, ok := b.spline(e); ok {
		return spline.Path(spline.Domain())
	}
	return nil
}

func isEllipse(e step.Entity) bool { return e.Type() == "IFCCIRCLE" || e.Type() == "IFCELLIPSE" }

func (b *builder) ellipse(e step.Entity) solid.Ellipse {
	oval := solid.Ellipse{Frame: b.frame(e.Arg(0)), A: b.length(e.Arg(1)), B: b.length(e.Arg(1))}
	if e.Type() == "IFCELLIPSE" {
		oval.B = b.length(e.Arg(2))
	}
	return oval
}

func (b *builder) indexedCurve(e step.Entity) []geom.Vec {
	points := b.pointList(e.Arg(0))
	if !e.Arg(1).Item(0).Given() {
		return points
	}
	var path []geom.Vec
	for segment := range e.Arg(1).Items() {
		kind, indices := segment.Typed()
		var run []geom.Vec
		for index := range indices.Items() {
			if index.Int() < 1 || index.Int() > len(points) {
				b.failf("%v uses point %d of a list of %d", e, index.Int(), len(points))
				return nil
			}
			run = append(run, points[index.Int()-1])
		}
		if kind == "IFCARCINDEX" && len(run) == 3 {
			run = solid.ArcThrough(run[0], run[1], run[2])
		}
		path = b.joinPaths(path, run)
	}
	return path
}

// compositeCurve joins segments end to end. Exporters often get a segment's
// direction wrong, so one whose other end fits is turned round.
func (b *builder) compositeCurve(e step.Entity) []geom.Vec {
	var path []geom.Vec
	count := 0
	for item := range e.Arg(0).Items() {
		segment := b.need(item)
		if segment.Type() == "IFCCURVESEGMENT" {
			b.unsupported(segment, "a segment of a curve")
			return nil
		}
		run := b.curve(segment.Arg(2))
		if len(run) == 0 {
			continue
		}
		if segment.Arg(1).IsFalse() {
			slices.Reverse(run)
		}
		count++
		if count > 1 {
			miss := func(p geom.Vec) float64 { return min(p.Sub(run[0]).Length(), p.Sub(run[len(run)-1]).Length()) }
			if count == 2 && miss(path[0])+jointGap < miss(path[len(path)-1]) {
				slices.Reverse(path)
			}
			if end := path[len(path)-1]; miss(end)+jointGap < end.Sub(run[0]).Length() {
				slices.Reverse(run)
			}
		}
		path = b.joinPaths(path, run)
	}
	if last := len(path) - 1; last > 1 && path[0].Sub(path[last]).Length() < jointGap {
		path[last] = path[0]
	}
	return path
}

func (b *builder) joinPaths(path, run []geom.Vec) []geom.Vec {
	if len(path) > 0 && len(run) > 0 && path[len(path)-1].Sub(run[0]).Length() < jointGap {
		run = run[1:]
	}
	if len(path)+len(run) > maxCorners {
		b.failf("one of its curves has more than %d corners", maxCorners)
		return path
	}
	return append(path, run...)
}

// A trim is one end of a trimmed curve: a point, or else a parameter.
type trim struct {
	point     geom.Vec
	parameter float64
	isPoint   bool
}

// trim prefers a point, which no mistake about the unit of angles can move.
func (b *builder) trim(choices step.Value) trim {
	var t trim
	for choice := range choices.Items() {
		if _, isReference := choice.Ref(); isReference {
			t.point, t.isPoint = b.point(choice), true
		} else {
			t.parameter = choice.Float()
		}
	}
	return t
}

func (b *builder) trimmedCurve(e step.Entity) []geom.Vec {
	return b.stretch(e.Arg(0), b.trim(e.Arg(1)), b.trim(e.Arg(2)), !e.Arg(3).IsFalse())
}

// stretch returns the part of a curve from one trim to another.
func (b *builder) stretch(curve step.Value, from, to trim, forwards bool) []geom.Vec {
	e := b.need(curve)
	if isEllipse(e) {
		oval := b.ellipse(e)
		angle := func(t trim) float64 {
			if t.isPoint {
				return oval.Angle(t.point)
			}
			return t.parameter * b.units.angle
		}
		return oval.Arc(angle(from), angle(to), forwards)
	}
	path := b.curve(curve)
	if len(path) < 2 {
		return nil
	}
	pointOf := func(t trim) geom.Vec {
		if t.isPoint {
			return t.point
		}
		if isSpline(e) {
			spline, _ := b.spline(e)
			return spline.At(t.parameter)
		}
		return solid.PointAt(path, t.parameter)
	}
	start, end := pointOf(from), pointOf(to)
	if e.Type() == "IFCLINE" {
		return []geom.Vec{start, end}
	}
	path = solid.Stretch(path, solid.Nearest(path, start), solid.Nearest(path, end), forwards)
	path[0], path[len(path)-1] = start, end
	return path
}

// directrix returns the path of a sweep. Exporters mean different things by its
// start and end: the curve's parameters, lengths along it, or 0 and 1 for all
// of it. So a bounded curve is shortened only when no reading gives the whole.
func (b *builder) directrix(curve, startParam, endParam step.Value) []geom.Vec {
	e, start, end := b.need(curve), startParam.Float(), endParam.Float()
	from, to := trim{parameter: start}, trim{parameter: end}
	if endParam.Given() && (isEllipse(e) || e.Type() == "IFCLINE") {
		return b.stretch(curve, from, to, true)
	}
	path := b.curve(curve)
	if len(path) < 2 || !(end > start) || start == 0 && end == 1 {
		return path
	}
	length, legs := geom.PathLength(path)/b.units.length, float64(len(path)-1)
	switch {
	case math.Abs(end-start-length) < length/100:
		return path
	case isSpline(e) || e.Type() == "IFCPOLYLINE" && end <= legs:
		return b.stretch(curve, from, to, true)
	case e.Type() == "IFCPOLYLINE" && end <= length:
		return solid.Stretch(path, solid.PositionAt(path, start*b.units.length), solid.PositionAt(path, end*b.units.length), true)
	default:
		return path
	}
}

func isSpline(e step.Entity) bool {
	switch e.Type() {
	case "IFCBSPLINECURVEWITHKNOTS", "IFCRATIONALBSPLINECURVEWITHKNOTS", "IFCBEZIERCURVE", "IFCRATIONALBEZIERCURVE":
		return true
	default:
		return false
	}
}

func (b *builder) spline(e step.Entity) (solid.Spline, bool) {
	s := solid.Spline{Points: b.points(e.Arg(1))}
	weights := e.Arg(8)
	if e.Type() == "IFCBEZIERCURVE" || e.Type() == "IFCRATIONALBEZIERCURVE" {
		s.Basis, weights = bezierBasis(e.Arg(0).Int(), len(s.Points)), e.Arg(5)
	} else {
		s.Basis = basis(e.Arg(0), e.Arg(5), e.Arg(6))
	}
	s.Weights, _ = weights.AppendFloats(nil)
	if err := s.Check(len(s.Points)); err != nil {
		b.failf("%v cannot be drawn: %w", e, err)
		return s, false
	}
	return s, b.checkWeights(e, s.Weights, len(s.Points))
}

func (b *builder) checkWeights(e step.Entity, weights []float64, points int) bool {
	ok := weights == nil || len(weights) == points && slices.Min(weights) > 0
	if !ok {
		b.failf("%v cannot be drawn: it needs a positive weight for each control point", e)
	}
	return ok
}

func basis(degree, multiplicities, knots step.Value) solid.Basis {
	basis, knot := solid.Basis{Degree: degree.Int()}, knots.Item(0)
	for count := range multiplicities.Items() {
		for range min(count.Int(), 32) {
			basis.Knots = append(basis.Knots, knot.Float())
		}
		knot = knot.Next()
	}
	return basis
}

// bezierBasis returns the knots of Bézier pieces laid end to end.
func bezierBasis(degree, points int) solid.Basis {
	basis := solid.Basis{Degree: degree}
	if degree < 1 || degree >= points {
		return basis
	}
	for i := range points + degree + 1 {
		basis.Knots = append(basis.Knots, float64(min(max(i-1, 0)/degree, (points-1)/degree)))
	}
	return basis
}
