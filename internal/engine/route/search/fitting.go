package search

import (
	"math"

	"github.com/holdpoint/holdpoint/internal/engine/geom"
	"github.com/holdpoint/holdpoint/internal/engine/route/mep"
)

func (s *Space) straightBox(from, to, side geom.Vec, section mep.Section) box {
	span := to.Sub(from)
	direction := span.Unit()
	return box{
		centre:  from.Add(span.Scale(0.5)),
		axes:    [3]geom.Vec{direction, side, direction.Cross(side)},
		half:    [3]float64{span.Length() / 2, section.Width / 2, section.Height / 2},
		sleeved: math.Abs(direction.X) > 0.999,
	}
}

func (s *Space) clearStraight(from, to, side geom.Vec, section mep.Section) bool {
	return to.Sub(from).Length() < 1e-6 || s.clear(s.straightBox(from, to, side, section))
}

// An elbow is a stock bend between two directions, not yet in a place.
type elbow struct {
	in, out, axis       geom.Vec
	side                geom.Vec // the section's width after the bend
	angle               float64
	radius, tangent     float64
	inPlane, outOfPlane float64
}

// elbow reports false for a turn of over 90°, and for one that would roll a rectangular section.
func (s *Space) elbow(in, out, side geom.Vec, section mep.Section) (elbow, bool) {
	e := elbow{in: in, out: out, axis: in.Cross(out).Unit(), side: side, angle: math.Acos(min(1, in.Dot(out)))}
	lean := math.Abs(e.axis.Dot(side))
	e.inPlane, e.outOfPlane = section.Height, section.Width
	if lean < 0.5 {
		e.inPlane, e.outOfPlane = section.Width, section.Height
	}
	if lean < 0.5 || section.Shape == mep.Circular {
		e.side = e.axis.Cross(out)
	}
	e.radius = mep.RadiusRatios(s.scene.Run.Service)[0] * e.inPlane
	e.tangent = e.radius * math.Tan(e.angle/2)
	square := section.Shape == mep.Circular || lean < 0.03 || lean > 0.9995
	return e, square && e.angle > 0.01 && e.angle < math.Pi/2+0.02
}

// clearElbow covers the arc with a box for each 15°.
func (s *Space) clearElbow(corner geom.Vec, e elbow) bool {
	inward := e.axis.Cross(e.in)
	centre := corner.Sub(e.in.Scale(e.tangent)).Add(inward.Scale(e.radius))
	count := max(1, int(math.Round(e.angle/(math.Pi/12))))
	halfAngle := e.angle / float64(2*count)
	outer, inner := e.radius+e.inPlane/2, (e.radius-e.inPlane/2)*math.Cos(halfAngle)
	for i := range count {
		sin, cos := math.Sincos(float64(2*i+1) * halfAngle)
		outward := e.in.Scale(sin).Sub(inward.Scale(cos))
		slice := box{
			centre: centre.Add(outward.Scale((outer + inner) / 2)),
			axes:   [3]geom.Vec{e.axis.Cross(outward), outward, e.axis},
			half:   [3]float64{(outer + s.widest) * math.Sin(halfAngle), (outer - inner) / 2, e.outOfPlane / 2},
		}
		if !s.clear(slice) {
			return false
		}
	}
	return true
}

// clearTaper covers a transition along X with four boxes.
func (s *Space) clearTaper(from, to geom.Vec, inlet, outlet mep.Section) bool {
	const count = 4
	ring := func(share float64) geom.Box {
		half := geom.Vec{
			Y: inlet.Width + share*(outlet.Width-inlet.Width),
			Z: inlet.Height + share*(outlet.Height-inlet.Height),
		}.Scale(0.5)
		centre := from.Lerp(to, share)
		return geom.Box{Min: centre.Sub(half), Max: centre.Add(half)}
	}
	for i := range count {
		bounds := ring(float64(i) / count).Union(ring(float64(i+1) / count))
		half := bounds.Size().Scale(0.5)
		slice := box{
			centre: bounds.Centre(),
			axes:   [3]geom.Vec{ahead, left, up},
			half:   [3]float64{half.X, half.Y, half.Z},
			capped: i > 0,
		}
		if !s.clear(slice) {
			return false
		}
	}
	return true
}

// A detour is the corners of a route that leaves one leg and joins another, or the same.
type detour struct {
	in, out mep.Leg
	corners []geom.Vec
}

// fit returns the whole centreline from cut to cut, if the detour can be built and is clear.
func (s *Space) fit(d detour) ([]geom.Vec, bool) {
	section := s.scene.Run.Section
	elbows, direction, side := make([]elbow, len(d.corners)), d.in.Ahead, d.in.Side
	for i, corner := range d.corners {
		next := d.out.Ahead
		if i+1 < len(d.corners) {
			next = d.corners[i+1].Sub(corner).Unit()
		}
		e, ok := s.elbow(direction, next, side, section)
		if !ok || i > 0 && corner.Sub(d.corners[i-1]).Length() < elbows[i-1].tangent+joint+e.tangent-1e-9 {
			return nil, false
		}
		elbows[i], direction, side = e, next, e.side
	}
	end := len(elbows) - 1
	from := min(d.in.Station(d.corners[0])-elbows[0].tangent-joint, d.in.End)
	to := max(d.out.Station(d.corners[end])+elbows[end].tangent+joint, d.out.Start)
	if from < max(s.from, d.in.Start) || from > s.first || to > min(s.to, d.out.End) || to < s.last {
		return nil, false
	}
	at, side := d.in.At(from), d.in.Side
	for i, e := range elbows {
		corner := d.corners[i]
		if !s.clearStraight(at, corner.Sub(e.in.Scale(e.tangent)), side, section) || !s.clearElbow(corner, e) {
			return nil, false
		}
		at, side = corner.Add(e.out.Scale(e.tangent)), e.side
	}
	line := append(append([]geom.Vec{d.in.At(from)}, d.corners...), d.out.At(to))
	return line, s.clearStraight(at, d.out.At(to), side, section)
}
