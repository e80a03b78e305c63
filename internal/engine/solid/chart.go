package solid

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"github.com/holdpoint/holdpoint/internal/engine/geom"
)

// A curved face is flattened into the plane of its surface's parameters,
// triangulated there, and then refined until it follows the surface. Its
// bounds keep exactly the points that they came with, so it meets its neighbours.

// A mark is a point of a face with its parameters.
type mark struct {
	uv geom.Point
	at geom.Vec
}

// A chart is a surface and the ranges of its parameters.
type chart struct {
	Surface
	u, v Range
}

// A trail is a bound in the chart. One that goes right round the surface ends
// a whole turn from its start, and shift is that step.
type trail struct {
	marks []mark
	shift geom.Point
}

// swapped is a surface with its parameters exchanged, which turns it over.
type swapped struct{ Surface }

func swap(p geom.Point) geom.Point { return geom.Point{X: p.Y, Y: p.X} }

func (s swapped) At(uv geom.Point) geom.Vec    { return s.Surface.At(swap(uv)) }
func (s swapped) Locate(p geom.Vec) geom.Point { return swap(s.Surface.Locate(p)) }

func (s swapped) Ranges() (u, v Range) {
	v, u = s.Surface.Ranges()
	return u, v
}

func newChart(s Surface) chart {
	u, v := s.Ranges()
	return chart{s, u, v}
}

// CurvedFace adds the part of a surface that lies to the left of its bounds,
// as seen from outside. Outwards says that the surface's normal points outside.
func (m *Mesher) CurvedFace(s Surface, bounds [][]geom.Vec, outwards bool) error {
	c := newChart(s)
	trails := c.trails(bounds, outwards)
	// The rest is written for bounds and poles that run along the first parameter.
	if slices.ContainsFunc(trails, func(t trail) bool { return t.shift.Y != 0 }) || c.hasPolesAcross() {
		c, outwards = newChart(swapped{s}), !outwards
		trails = c.trails(bounds, outwards)
	}
	loops, err := c.loops(trails)
	if err != nil {
		return err
	}
	net := newNet(c, loops, &m.clipper)
	net.refine()
	first := int32(len(m.vertices))
	for _, mark := range net.marks {
		m.Vertex(mark.at)
	}
	if net.backwards == outwards {
		flip(net.triangles)
	}
	for _, t := range net.triangles {
		m.Triangle(first+t[0], first+t[1], first+t[2])
	}
	return nil
}

// isPole reports whether the first parameter makes no difference at v.
func (c chart) isPole(v float64) bool {
	if math.IsInf(v, 0) || math.IsInf(c.u.Low, 0) {
		return false
	}
	at := func(share float64) geom.Vec { return c.At(geom.Point{X: c.u.Low + (c.u.High-c.u.Low)*share, Y: v}) }
	return at(0.1).Sub(at(0.6)).Length() < flush && at(0.1).Sub(at(0.35)).Length() < flush
}

func (c chart) hasPolesAcross() bool {
	across := newChart(swapped{c.Surface})
	return !c.v.Wraps && !c.u.Wraps && (across.isPole(c.u.Low) || across.isPole(c.u.High)) ||
		c.v.Wraps && !c.u.Wraps
}

func (c chart) trails(bounds [][]geom.Vec, outwards bool) []trail {
	var trails []trail
	for _, bound := range bounds {
		marks := make([]mark, len(bound))
		for i, p := range bound {
			marks[i] = mark{c.Locate(p), p}
		}
		if !outwards {
			slices.Reverse(marks)
		}
		if t := c.unwrap(marks); len(t.marks) > 1 {
			trails = append(trails, t)
		}
	}
	return trails
}

// unwrap makes a bound's parameters continuous. A pole is a whole edge of the
// chart, so a bound that passes one gets a mark where it arrives and another
// where it leaves; the step between them is whatever closes the bound.
func (c chart) unwrap(marks []mark) trail {
	start := slices.IndexFunc(marks, func(m mark) bool { return !c.isPole(m.uv.Y) })
	if start < 0 {
		return trail{}
	}
	marks = append(marks[start:len(marks):len(marks)], marks[:start+1]...)
	out, lastPole := []mark{marks[0]}, -1
	for i, m := range marks[1:] {
		before := out[len(out)-1].uv
		m.uv = geom.Point{X: c.u.near(m.uv.X, before.X), Y: c.v.near(m.uv.Y, before.Y)}
		if i+2 < len(marks) && c.isPole(m.uv.Y) {
			out = append(out, mark{geom.Point{X: before.X, Y: m.uv.Y}, m.at})
			m.uv.X, lastPole = c.leavePole(before, m.uv.Y, marks[i+2].uv.X), len(out)
		}
		out = append(out, m)
	}
	end := out[len(out)-1].uv
	t := trail{marks: out[:len(out)-1], shift: geom.Point{X: end.X - out[0].uv.X, Y: end.Y - out[0].uv.Y}}
	if lastPole >= 0 {
		for i := lastPole; i < len(out); i++ {
			out[i].uv.X -= t.shift.X
		}
		t.shift.X = 0
	}
	return t
}

// leavePole returns where a bound leaves a pole. With the face on its left, it
// runs forwards along the bottom of the chart and backwards along the top.
func (c chart) leavePole(from geom.Point, pole, next float64) float64 {
	if !c.u.Wraps {
		return next
	}
	half := (c.u.High - c.u.Low) * 0.5001
	if pole > from.Y {
		half = -half
	}
	return c.u.near(next, from.X+half)
}

// loops returns closed loops in the chart, the outline first.
func (c chart) loops(trails []trail) ([][]mark, error) {
	var loops [][]mark
	var rings []trail
	for _, t := range trails {
		switch {
		case t.shift.Y != 0:
			return nil, errors.New("its bounds wind round its surface both ways")
		case t.shift.X != 0:
			rings = append(rings, t)
		default:
			loops = append(loops, t.marks)
		}
	}
	if len(rings) > 0 || len(loops) == 0 {
		band, err := c.band(rings, loops)
		if err != nil {
			return nil, err
		}
		loops = slices.Insert(loops, 0, band)
	}
	slices.SortStableFunc(loops, func(a, b []mark) int { return cmp.Compare(math.Abs(chartArea(b)), math.Abs(chartArea(a))) })
	centre := chartBox(loops[0]).Centre()
	for _, hole := range loops[1:] {
		own := chartBox(hole).Centre()
		du, dv := c.u.near(own.X, centre.X)-own.X, c.v.near(own.Y, centre.Y)-own.Y
		for i := range hole {
			hole[i].uv.X, hole[i].uv.Y = hole[i].uv.X+du, hole[i].uv.Y+dv
		}
	}
	return loops, nil
}

func chartArea(loop []mark) float64 {
	sum := 0.0
	for i := 2; i < len(loop); i++ {
		sum += geom.Turn(loop[0].uv, loop[i-1].uv, loop[i].uv)
	}
	return sum / 2
}

func chartBox(loop []mark) geom.Box {
	box := geom.EmptyBox()
	for _, m := range loop {
		box = box.Extend(geom.Vec{X: m.uv.X, Y: m.uv.Y})
	}
	return box
}

// band returns the outline of a face that goes right round its surface: two
// rings, joined by a seam that is walked both ways. A pole, or the surface's
// own edge, stands in for a ring that is missing.
func (c chart) band(rings []trail, holes [][]mark) ([]mark, error) {
	turn := c.u.High - c.u.Low
	if len(rings) == 0 && c.u.Wraps {
		rings = append(rings, c.ringAt(c.v.Low, turn))
	}
	if len(rings) == 1 {
		edge := c.v.High
		if rings[0].shift.X < 0 {
			edge = c.v.Low
		}
		rings = append(rings, c.ringAt(edge, -rings[0].shift.X))
	}
	if len(rings) != 2 || math.IsInf(rings[1].marks[0].uv.Y, 0) || math.IsInf(rings[0].marks[0].uv.Y, 0) {
		return nil, errors.New("its bounds do not enclose a part of its surface")
	}
	lower, upper := rings[0], rings[1]
	if lower.shift.X*upper.shift.X > 0 {
		slices.Reverse(upper.marks)
		upper.shift.X = -upper.shift.X
	}
	if lower.shift.X < 0 {
		lower, upper = upper, lower
	}
	first := lower.startingNear(c.u, c.seamPlace(lower.marks[0].uv.X, holes))
	second := upper.startingNear(c.u, first[len(first)-1].uv.X)
	if c.v.Wraps {
		lift := c.v.near(second[0].uv.Y, first[0].uv.Y+(c.v.High-c.v.Low)*0.5001) - second[0].uv.Y
		for i := range second {
			second[i].uv.Y += lift
		}
	}
	seam := c.appendSeam(nil, first[len(first)-1], second[0], 8)
	band := slices.Concat(first, seam, second)
	for _, m := range slices.Backward(seam) {
		band = append(band, mark{geom.Point{X: m.uv.X - turn, Y: m.uv.Y}, m.at})
	}
	return band, nil
}

// seamPlace returns a first parameter that is as clear of the holes as any.
func (c chart) seamPlace(otherwise float64, holes [][]mark) float64 {
	best, most := otherwise, math.Inf(-1)
	for i := range 32 {
		u, room := otherwise+(c.u.High-c.u.Low)*float64(i)/32, math.Inf(1)
		for _, hole := range holes {
			box := chartBox(hole)
			room = min(room, math.Abs(c.u.near(u, box.Centre().X)-box.Centre().X)-box.Size().X/2)
		}
		if room > most {
			best, most = u, room
		}
	}
	return best
}

func (c chart) ringAt(v, shift float64) trail {
	ring := trail{shift: geom.Point{X: shift}}
	for i := range 32 {
		uv := geom.Point{X: c.u.Low + shift*float64(i)/32, Y: v}
		ring.marks = append(ring.marks, mark{uv, c.At(uv)})
	}
	return ring
}

// startingNear returns a ring's marks from the one nearest to u, right round
// to the same mark a turn later.
func (t trail) startingNear(r Range, u float64) []mark {
	start := 0
	for i, m := range t.marks {
		if math.Abs(r.near(m.uv.X, u)-u) < math.Abs(r.near(t.marks[start].uv.X, u)-u) {
			start = i
		}
	}
	move := r.near(t.marks[start].uv.X, u) - t.marks[start].uv.X
	marks := slices.Concat(t.marks[start:], t.marks[:start+1])
	for i := range marks {
		marks[i].uv.X += move
		if i >= len(t.marks)-start {
			marks[i].uv.X += t.shift.X
		}
	}
	return marks
}

// appendSeam appends the marks that are needed strictly between a and b.
func (c chart) appendSeam(marks []mark, a, b mark, depth int) []mark {
	middle, strays := c.halfway(a, b)
	if depth == 0 || !strays {
		return marks
	}
	return c.appendSeam(append(c.appendSeam(marks, a, middle, depth-1), middle), middle, b, depth-1)
}

// halfway returns the surface's point between a and b, and whether their
// chord strays too far from the surface. An S-bend shows only at the quarters.
func (c chart) halfway(a, b mark) (mark, bool) {
	at := func(share float64) mark {
		uv := a.uv.Lerp(b.uv, share)
		return mark{uv, c.At(uv)}
	}
	// The ends are taken from the surface too, since a bound may lie a little off it.
	from, middle := at(0).at, at(0.5)
	chord := at(1).at.Sub(from)
	allowed := max(min(2*Sag, chord.Length()/19), 5*flush)
	strays := func(m mark) bool {
		offset := m.at.Sub(from)
		return offset.Sub(chord.Unit().Scale(offset.Dot(chord.Unit()))).Length() > allowed
	}
	return middle, strays(middle) || strays(at(0.25)) || strays(at(0.75))
}
