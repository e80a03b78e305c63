package search

import (
	"math"
	"slices"

	"github.com/holdpoint/holdpoint/internal/engine/geom"
	"github.com/holdpoint/holdpoint/internal/engine/route/mep"
)

// Near returns routes that resemble one which failed: its offset made wider or
// longer, and its corners nudged. They come in no order.
func (s *Space) Near(points []mep.Point, section mep.Section) []Route {
	line := make([]geom.Vec, len(points))
	for i, p := range points {
		line[i] = s.local.Apply(p.Vec())
	}
	var routes []Route
	for _, way := range s.ways() {
		if w, ok := s.wishOf(line, way); ok {
			middle := (s.first + s.last) / 2
			for _, w := range []wish{w, {w.offset, middle, middle}, {0, w.entry, w.exit}} {
				routes = append(routes, s.offsets(section, way, w)...)
			}
		}
	}
	if section == s.scene.Run.Section {
		routes = append(routes, s.nudged(points)...)
	}
	return routes
}

// wishOf returns how far a line goes out in one direction, and between which stations.
func (s *Space) wishOf(line []geom.Vec, way geom.Vec) (wish, bool) {
	w := wish{entry: math.Inf(1), exit: math.Inf(-1)}
	for _, p := range line {
		w.offset = max(w.offset, p.Dot(way))
	}
	for _, p := range line {
		if p.Dot(way) > 0.7*w.offset {
			w.entry, w.exit = min(w.entry, p.X), max(w.exit, p.X)
		}
	}
	return w, w.offset > step
}

// nudged moves each stretch of corners along each axis until the route is clear.
func (s *Space) nudged(points []mep.Point) []Route {
	const mostCorners, farthest = 12, 1.5
	d, ok := s.detourOf(points)
	if !ok || len(d.corners) > mostCorners {
		return nil
	}
	var routes []Route
	odd := oddBends(d)
	for first := range d.corners {
		for last := first; last < len(d.corners); last++ {
			for _, way := range append(s.ways(), ahead, ahead.Scale(-1)) {
				for size := step; size <= farthest; size += step {
					moved := detour{d.in, d.out, slices.Clone(d.corners)}
					for i := first; i <= last; i++ {
						moved.corners[i] = d.corners[i].Add(way.Scale(size))
					}
					if !moved.isOnRun() || oddBends(moved) > odd {
						continue
					}
					if line, fits := s.fit(moved); fits {
						routes = append(routes, Route{Points: s.toWorld(line), Section: s.scene.Run.Section})
						break
					}
				}
			}
		}
	}
	return routes
}

// detourOf returns the corners of a route whose ends are on the run.
func (s *Space) detourOf(points []mep.Point) (detour, bool) {
	run := s.scene.Run
	path := run.Lay(points, run.Section)
	var d detour
	for _, leg := range s.legs {
		if leg.From <= max(path.From, 0) {
			d.in = leg
		}
		if leg.From < path.To {
			d.out = leg
		}
	}
	for _, piece := range path.Pieces {
		if piece.Kind == mep.Bend {
			corner := piece.From.Vec().Add(piece.Ahead.Vec().Scale(piece.Radius() * math.Tan(piece.Radians()/2)))
			d.corners = append(d.corners, s.local.Apply(corner))
		}
	}
	return d, len(d.corners) > 1
}

func (d detour) isOnRun() bool {
	first, last := d.corners[0], d.corners[len(d.corners)-1]
	return d.in.At(d.in.Station(first)).Sub(first).Length() < slack && d.out.At(d.out.Station(last)).Sub(last).Length() < slack
}

// oddBends counts the bends that are neither 45° nor 90°.
func oddBends(d detour) int {
	count, in := 0, d.in.Ahead
	for i, corner := range d.corners {
		out := d.out.Ahead
		if i+1 < len(d.corners) {
			out = d.corners[i+1].Sub(corner).Unit()
		}
		if cos := in.Dot(out); math.Abs(cos) > 0.02 && math.Abs(cos-math.Sqrt2/2) > 0.015 {
			count++
		}
		in = out
	}
	return count
}
