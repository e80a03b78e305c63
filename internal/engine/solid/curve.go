package solid

import (
	"math"
	"slices"

	"github.com/holdpoint/holdpoint/internal/engine/geom"
)

// Sag is the farthest that a chord strays from its curve, in metres.
const Sag = 0.001

// Chords returns how many chords stand for an arc. A circle has from 16 to
// 1,024 of them, in fours so that its box is exact.
func Chords(radius, angle float64) int {
	perCircle := 16.0
	if radius > Sag {
		perCircle = min(max(perCircle, 4*math.Ceil(math.Pi/math.Acos(1-Sag/radius)/4)), 1024)
	}
	chords := math.Ceil(perCircle*math.Abs(angle)/(2*math.Pi) - 1e-6)
	if !(chords >= 1) {
		return 1
	}
	return int(min(chords, 1024))
}

// An Ellipse lies in the XY plane of its frame, with radius A along X.
type Ellipse struct {
	Frame geom.Transform
	A, B  float64
}

// At returns the point at an angle in radians.
func (e Ellipse) At(angle float64) geom.Vec {
	sin, cos := math.Sincos(angle)
	return e.Frame.Apply(geom.Vec{X: e.A * cos, Y: e.B * sin})
}

// Angle returns the angle at which e passes p.
func (e Ellipse) Angle(p geom.Vec) float64 {
	p = p.Sub(e.Frame.Origin)
	return math.Atan2(p.Dot(e.Frame.Y)*e.A, p.Dot(e.Frame.X)*e.B)
}

// Arc returns the chords from one angle to another, going the given way round.
// Equal angles mean the whole ellipse.
func (e Ellipse) Arc(from, to float64, anticlockwise bool) []geom.Vec {
	direction := 1.0
	if !anticlockwise {
		direction = -1
	}
	sweep := math.Mod(direction*(to-from), 2*math.Pi)
	if sweep*max(e.A, e.B) < weldGap {
		sweep += 2 * math.Pi
	}
	points := make([]geom.Vec, Chords(max(e.A, e.B), sweep)+1)
	for i := range points {
		points[i] = e.At(from + direction*sweep*float64(i)/float64(len(points)-1))
	}
	return points
}

// Oval returns the outline of an ellipse about the origin.
func Oval(a, b float64) geom.Polygon {
	loop := make(geom.Polygon, Chords(max(a, b), 2*math.Pi))
	quarter := len(loop) / 4
	for i := range quarter {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(len(loop)))
		loop[i], loop[i+quarter] = geom.Point{X: a * cos, Y: b * sin}, geom.Point{X: -a * sin, Y: b * cos}
		loop[i+2*quarter], loop[i+3*quarter] = geom.Point{X: -a * cos, Y: -b * sin}, geom.Point{X: a * sin, Y: -b * cos}
	}
	return loop
}

// ArcThrough returns the arc from a through b to c.
func ArcThrough(a, b, c geom.Vec) []geom.Vec {
	ab, ac := b.Sub(a), c.Sub(a)
	normal := ab.Cross(ac)
	if !(normal.Length() > 1e-7*ac.Length()) {
		return []geom.Vec{a, b, c}
	}
	toCentre := normal.Cross(ab).Scale(ac.Dot(ac)).Add(ac.Cross(normal).Scale(ab.Dot(ab))).Scale(0.5 / normal.Dot(normal))
	x, z := toCentre.Unit().Scale(-1), normal.Unit()
	circle := Ellipse{Frame: geom.Transform{X: x, Y: z.Cross(x), Z: z, Origin: a.Add(toCentre)}}
	circle.A, circle.B = toCentre.Length(), toCentre.Length()
	points := circle.Arc(0, circle.Angle(c), true)
	points[0], points[len(points)-1] = a, c
	return points
}

// Fillet returns the arc of a radius that rounds the corner at b, between legs
// to a and c. The radius shrinks if the arc would use more than reach of a leg.
func Fillet(a, b, c geom.Vec, radius, reach float64) []geom.Vec {
	back, on := a.Sub(b).Unit(), c.Sub(b).Unit()
	half := math.Acos(max(min(back.Dot(on), 1), -1)) / 2
	if !(radius > 0) || half < 1e-3 || half > math.Pi/2-1e-3 {
		return []geom.Vec{b}
	}
	tangent := min(radius/math.Tan(half), reach)
	radius = tangent * math.Tan(half)
	middle := b.Add(back.Add(on).Unit().Scale(radius/math.Sin(half) - radius))
	return ArcThrough(b.Add(back.Scale(tangent)), middle, b.Add(on.Scale(tangent)))
}

// Nearest returns the position on a path that is closest to p, where corner i
// is at position i.
func Nearest(path []geom.Vec, p geom.Vec) float64 {
	best, least := 0.0, math.Inf(1)
	for i := 1; i < len(path); i++ {
		leg, share := path[i].Sub(path[i-1]), 0.0
		if square := leg.Dot(leg); square > 0 {
			share = max(min(p.Sub(path[i-1]).Dot(leg)/square, 1), 0)
		}
		if gap := path[i-1].Lerp(path[i], share).Sub(p); gap.Dot(gap) < least {
			best, least = float64(i-1)+share, gap.Dot(gap)
		}
	}
	return best
}

// PointAt returns the point of a path at a position, as Nearest counts them.
// Beyond its ends the path runs straight on.
func PointAt(path []geom.Vec, position float64) geom.Vec {
	if len(path) < 2 {
		return path[0]
	}
	leg := max(min(int(position), len(path)-2), 0)
	return path[leg].Lerp(path[leg+1], position-float64(leg))
}

// Stretch returns the part of a path between two positions, in that order.
// On a closed path it goes the given way, through the path's ends if need be.
func Stretch(path []geom.Vec, from, to float64, forwards bool) []geom.Vec {
	if len(path) < 2 {
		return nil
	}
	end := float64(len(path) - 1)
	closed := path[0].Sub(path[len(path)-1]).Length() < flush
	if closed && !forwards || !closed && from > to {
		part := Stretch(path, to, from, true)
		slices.Reverse(part)
		return part
	}
	if closed && from > to-1e-6 {
		return append(between(path, from, end), between(path, 0, to)[1:]...)
	}
	return between(path, from, to)
}

func between(path []geom.Vec, from, to float64) []geom.Vec {
	part := []geom.Vec{PointAt(path, from)}
	for i, p := range path {
		if float64(i) > from+1e-6 && float64(i) < to-1e-6 {
			part = append(part, p)
		}
	}
	return append(part, PointAt(path, to))
}

// PositionAt returns the position on a path at a distance along it.
func PositionAt(path []geom.Vec, distance float64) float64 {
	for i := 1; i < len(path); i++ {
		leg := path[i].Sub(path[i-1]).Length()
		if distance < leg {
			return float64(i-1) + max(distance, 0)/leg
		}
		distance -= leg
	}
	return float64(len(path) - 1)
}

// Rounded returns an open path with its corners turned into arcs.
func Rounded(path []geom.Vec, radius float64) []geom.Vec {
	last := len(path) - 1
	if last < 2 {
		return path
	}
	// An end leg is shared with no other arc.
	room := func(from, to int) float64 {
		if to == 0 || to == last {
			return path[to].Sub(path[from]).Length()
		}
		return path[to].Sub(path[from]).Length() / 2
	}
	rounded := []geom.Vec{path[0]}
	for i := 1; i < last; i++ {
		rounded = append(rounded, Fillet(path[i-1], path[i], path[i+1], radius, min(room(i, i-1), room(i, i+1)))...)
	}
	return append(rounded, path[last])
}

// Offset returns a path in the XY plane moved to its left, with mitred corners.
func Offset(path []geom.Vec, distance float64) []geom.Vec {
	var moved []geom.Vec
	for _, frame := range PathFrames(path, func(geom.Vec) geom.Vec { return geom.Vec{Z: 1} }) {
		moved = append(moved, frame.Apply(geom.Vec{Y: -distance}))
	}
	return moved
}

// Crossing returns where two paths in the XY plane cross. If they stop short
// of each other, it is the nearest crossing of their legs' lines.
func Crossing(a, b []geom.Vec) (geom.Vec, bool) {
	var best geom.Vec
	least := math.Inf(1)
	for i := 1; i < len(a) && least > 0; i++ {
		for j := 1; j < len(b); j++ {
			legA, legB, gap := a[i].Sub(a[i-1]), b[j].Sub(b[j-1]), b[j-1].Sub(a[i-1])
			if turn := legA.Cross(legB).Z; math.Abs(turn) > 1e-12 {
				s, t := gap.Cross(legB).Z/turn, gap.Cross(legA).Z/turn
				if miss := max(-s, s-1, 0)*legA.Length() + max(-t, t-1, 0)*legB.Length(); miss < least {
					best, least = a[i-1].Lerp(a[i], s), miss
				}
			}
		}
	}
	return best, !math.IsInf(least, 1)
}
