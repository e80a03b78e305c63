package search

import (
	"math"
	"slices"

	"github.com/holdpoint/holdpoint/internal/engine/geom"
	"github.com/holdpoint/holdpoint/internal/engine/route/mep"
)

// A Route is a centreline that the search believes in.
type Route struct {
	Points, Twin []mep.Point
	Section      mep.Section
	// Way is the world direction of a plain offset, and Offset how far it goes.
	Way     geom.Vec
	Offset  float64
	Degrees float64 // of its bends; zero if they differ or there are none
}

// A wish says from where an offset is widened, to keep it near a route that failed.
type wish struct{ offset, entry, exit float64 }

// ways returns the directions in which the run may be offset.
func (s *Space) ways() []geom.Vec {
	if s.isGraded() {
		return []geom.Vec{left, left.Scale(-1)}
	}
	return []geom.Vec{up.Scale(-1), up, left, left.Scale(-1)}
}

// Offsets returns the least four-bend offset in each direction, with 45° bends and with 90°.
func (s *Space) Offsets() []Route {
	middle := (s.first + s.last) / 2
	var routes []Route
	for _, way := range s.ways() {
		routes = append(routes, s.offsets(s.scene.Run.Section, way, wish{0, middle, middle})...)
	}
	return routes
}

func (s *Space) offsets(section mep.Section, way geom.Vec, w wish) []Route {
	var routes []Route
	for _, degrees := range []float64{45, 90} {
		if route, ok := s.offset(section, way, degrees, w); ok {
			routes = append(routes, route)
		}
	}
	return routes
}

// A jog is the two bends that take the run out to an offset.
type jog struct {
	section  mep.Section
	shift    geom.Vec
	lead     float64 // the transition before it, if the section changes
	tangent  float64
	distance float64 // along the run between its corners
}

func (s *Space) offset(section mep.Section, way geom.Vec, degrees float64, w wish) (Route, bool) {
	const (
		// A slightly larger offset can be a much shorter detour, so a few are compared.
		compared = 6
		// A metre of offset is worth this much length along the run.
		offsetCost = 4
	)
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	e, _ := s.elbow(ahead, ahead.Scale(cos).Add(way.Scale(sin)), left, section)
	j := jog{section: section, tangent: e.tangent}
	if section != s.scene.Run.Section {
		j.lead = mep.TransitionLength(s.scene.Run.Section, section) + slack
	}
	best, shortest, found := Route{}, math.Inf(1), false
	least := math.Ceil(max((2*e.tangent+joint+slack)*sin, w.offset-slack)/step) * step
	largest := s.scene.Limits.Reach
	for size := least; size <= largest; size += step {
		j.shift, j.distance = way.Scale(size), size*cos/sin
		before, ok := s.placeJog(j, w, -1)
		if !ok {
			continue
		}
		after, ok := s.placeJog(j, w, 1)
		if !ok {
			continue
		}
		slices.Reverse(before)
		line := slices.Concat(before, after)
		if !found {
			found, largest = true, min(largest, size+(compared-0.5)*step)
		}
		if cost := geom.PathLength(line) + offsetCost*size; cost < shortest {
			best = Route{Points: s.toWorld(line), Section: section, Way: s.world.Direction(way), Offset: size, Degrees: degrees}
			shortest = cost
		}
	}
	return best, found
}

// placeJog slides a jog away from the clash, forward or back, until it is
// clear. It returns its two corners and the cut, in that order.
func (s *Space) placeJog(j jog, w wish, sign float64) ([]geom.Vec, bool) {
	away := ahead.Scale(sign)
	slant := away.Scale(j.distance).Sub(j.shift).Unit()
	outer, _ := s.elbow(away, slant, left, j.section)
	inner, _ := s.elbow(slant, away, outer.side, j.section)
	middle := (w.entry + w.exit) / 2
	start := max((w.exit-w.entry)/2, j.tangent+joint/2+slack)
	tested := j.shift.Add(geom.Vec{X: middle})
	for out := start; ; out += step {
		corner := j.shift.Add(geom.Vec{X: middle + sign*out})
		onRun := geom.Vec{X: corner.X + sign*j.distance}
		bendEnd := onRun.Add(away.Scale(j.tangent))
		cut := bendEnd.Add(away.Scale(joint + j.lead))
		level := corner.Sub(away.Scale(j.tangent))
		if !s.mayCut(cut.X) || !s.clearStraight(tested, level, left, j.section) {
			return nil, false
		}
		tested = level
		if s.isPast(cut.X-sign*j.lead, sign) &&
			s.clearStraight(corner.Add(slant.Scale(j.tangent)), onRun.Sub(slant.Scale(j.tangent)), outer.side, j.section) &&
			s.clearElbow(corner, outer) && s.clearElbow(onRun, inner) &&
			s.clearStraight(bendEnd, bendEnd.Add(away.Scale(joint)), left, j.section) &&
			(j.lead == 0 || s.clearTaper(cut, cut.Sub(away.Scale(j.lead)), s.scene.Run.Section, j.section)) {
			return []geom.Vec{corner, onRun, cut}, true
		}
	}
}

// mayCut reports whether a station is on the straight of the leg that clashes, short of any branch.
func (s *Space) mayCut(station float64) bool {
	return station >= max(s.from, s.leg.Start, s.region.Min.X) && station <= min(s.to, s.leg.End, s.region.Max.X)
}

// isPast reports whether a station is beyond the clash, going forward or back.
func (s *Space) isPast(station, sign float64) bool {
	return sign > 0 && station >= s.last || sign < 0 && station <= s.first
}
