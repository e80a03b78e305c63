package search

import (
	"math"
	"slices"

	"github.com/holdpoint/holdpoint/internal/engine/geom"
	"github.com/holdpoint/holdpoint/internal/engine/route/air"
	"github.com/holdpoint/holdpoint/internal/engine/route/mep"
)

const (
	// flattest is the most that a section's width may be of its height.
	flattest = 4.0
	// Nobody would make a lower duct than this, or split a smaller one.
	lowestDuct, smallestSplit = 0.1, 0.25
	// longestShift is the most that an offset transition moves the centreline.
	longestShift = 0.6
	// taperSlope is how far it moves it per metre: 20°.
	taperSlope = 0.364
)

// equalLoss returns the sections lower than limit that have a given equivalent diameter, mildest first.
func equalLoss(diameter, limit float64) []mep.Section {
	var sections []mep.Section
	for count := int(math.Ceil(limit/step-0.1)) - 1; float64(count)*step >= lowestDuct-slack; count-- {
		height := mep.Round(float64(count) * step)
		width := air.WidthForLoss(height, diameter)
		if width > flattest*height+1e-9 {
			break
		}
		if width >= height {
			sections = append(sections, mep.Rectangle(width, height))
		}
	}
	return sections
}

func (s *Space) isLevelDuct() bool { return s.scene.Run.Service == mep.Duct && s.world.Z.Z > 0.9 }

// Flatter returns a duct of equal loss and less height: the mildest that gets
// by within the run's own depth, or else the flattest, moved as little as it can be.
func (s *Space) Flatter() []Route {
	run := s.scene.Run.Section
	sections := equalLoss(air.EquivalentDiameter(run), run.Height)
	if !s.isLevelDuct() || len(sections) == 0 {
		return nil
	}
	for _, section := range sections {
		if route, ok := s.shifted(section, (run.Height-section.Height)/2, geom.Vec{}); ok {
			return []Route{route}
		}
	}
	section, middle := sections[len(sections)-1], (s.first+s.last)/2
	var routes []Route
	if route, ok := s.shifted(section, longestShift/2, geom.Vec{}); ok {
		routes = append(routes, route)
	}
	for _, way := range s.ways()[:2] {
		routes = append(routes, s.offsets(section, way, wish{0, middle, middle})...)
	}
	return routes
}

// Split returns two ducts that share the flow: one on each side of the
// obstacle, or else side by side and flatter than one duct could be.
func (s *Space) Split() []Route {
	run, limits := s.scene.Run.Section, s.scene.Limits
	diameter := air.SplitDiameter(air.EquivalentDiameter(run))
	sections := equalLoss(diameter, run.Height+step)
	if !s.isLevelDuct() || len(sections) == 0 || air.EquivalentDiameter(run) < smallestSplit {
		return nil
	}
	least := func(section mep.Section) float64 {
		return math.Ceil((section.Width/2+limits.Insulation+limits.Gap/2+slack)/step) * step
	}
	half := sections[0]
	if run.Shape == mep.Circular {
		half = mep.Circle(mep.Round(math.Ceil(diameter/step) * step))
	}
	var lanes []geom.Vec
	for _, way := range []geom.Vec{left, left.Scale(-1)} {
		for size := least(half); size <= longestShift; size += step {
			if lane := way.Scale(size); s.clearLane(half, lane) {
				lanes = append(lanes, lane)
				break
			}
		}
	}
	if len(lanes) == 2 {
		if route, ok := s.through(half, lanes); ok {
			return []Route{route}
		}
	}
	flat := sections[len(sections)-1]
	if route, ok := s.shifted(flat, longestShift/2, left.Scale(least(flat)), left.Scale(-least(flat))); ok {
		return []Route{route}
	}
	return nil
}

// shifted moves lanes up or down by as little as gets them through, and at most limit.
func (s *Space) shifted(section mep.Section, limit float64, lanes ...geom.Vec) (Route, bool) {
	for size := 0.0; size <= limit+1e-9; size += step / 2 {
		for _, way := range s.ways()[:2] {
			moved := make([]geom.Vec, len(lanes))
			for i, lane := range lanes {
				moved[i] = lane.Add(way.Scale(size))
			}
			if route, ok := s.through(section, moved); ok {
				route.Way, route.Offset = s.world.Direction(way), size
				return route, true
			}
		}
	}
	return Route{}, false
}

func (s *Space) clearLane(section mep.Section, lane geom.Vec) bool {
	return s.clearStraight(lane.Add(geom.Vec{X: s.first}), lane.Add(geom.Vec{X: s.last}), left, section)
}

// through passes the clash in straight lanes, with a transition at each end and no bends.
func (s *Space) through(section mep.Section, lanes []geom.Vec) (Route, bool) {
	length := mep.TransitionLength(s.scene.Run.Section, section) + slack
	for _, lane := range lanes {
		if !s.clearLane(section, lane) {
			return Route{}, false
		}
		length = max(length, lane.Length()/taperSlope)
	}
	from, fits := s.placeTaper(section, lanes, length, s.first, -1)
	if !fits {
		return Route{}, false
	}
	to, fits := s.placeTaper(section, lanes, length, s.last, 1)
	if !fits {
		return Route{}, false
	}
	var lines [2][]mep.Point
	for i, lane := range lanes {
		line := []geom.Vec{{X: from - length}, lane.Add(geom.Vec{X: from}), lane.Add(geom.Vec{X: to}), {X: to + length}}
		if lane.Length() < slack {
			line = slices.Delete(line, 1, 3)
		}
		lines[i] = s.toWorld(line)
	}
	return Route{Points: lines[0], Twin: lines[1], Section: section}, true
}

// placeTaper slides the transitions away from the clash until they are clear, and returns their nearer station.
func (s *Space) placeTaper(section mep.Section, lanes []geom.Vec, length, start, sign float64) (float64, bool) {
	for station := start + sign*step; s.mayCut(station + sign*length); station += sign * step {
		fits := true
		for _, lane := range lanes {
			inner := lane.Add(geom.Vec{X: station})
			if !s.clearStraight(inner.Sub(geom.Vec{X: sign * step}), inner, left, section) {
				return 0, false
			}
			fits = fits && s.clearTaper(geom.Vec{X: station + sign*length}, inner, s.scene.Run.Section, section)
		}
		if fits {
			return station, true
		}
	}
	return 0, false
}
