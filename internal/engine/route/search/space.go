// Package search finds centrelines that take a run past what it clashes with.
// It works on the axes of the run itself, so a turned building costs nothing,
// and tests boxes around real fittings against the obstacles' triangles. It
// only proposes: package check, which shares none of this code, has the last word.
package search

import (
	"cmp"
	"math"
	"slices"

	"github.com/holdpoint/holdpoint/internal/engine/bvh"
	"github.com/holdpoint/holdpoint/internal/engine/geom"
	"github.com/holdpoint/holdpoint/internal/engine/route/mep"
)

const (
	// slack covers rounding a route to millimetres.
	slack = 0.003
	// step is the grain of the offsets that are tried.
	step = 0.025
	// joint is the straight between two fittings.
	joint = mep.JointLength + slack
)

var (
	ahead = geom.Vec{X: 1}
	left  = geom.Vec{Y: 1}
	up    = geom.Vec{Z: 1}
)

// A Space is the surroundings of one clash. Its X is the station along the leg
// that clashes, and its Y lies along the section's width. It counts what it is
// asked, so only one goroutine may use it.
type Space struct {
	scene        *mep.Scene
	world, local geom.Transform
	legs         []mep.Leg // in local coordinates
	leg          mep.Leg   // the one that clashes
	region       geom.Box
	solids       []*solid
	index        *bvh.Tree
	widest       float64 // the largest margin

	// The run must be left before station first and rejoined after last,
	// and may be cut only between from and to.
	first, last, from, to float64

	lowest float64 // the world height that the bare section must stay above
	limit  Blocker // what sets lowest
	tests  int
}

// A Blocker is something that stopped the search, and how often.
type Blocker struct {
	Kind  string `json:"kind" doc:"element, keep_out, approved_route, electrical_space, headroom, ceiling, branch or run_end"`
	ID    string `json:"id,omitempty"`
	Label string `json:"label"`
	Stops int    `json:"stops" doc:"How many of the placements tried it ruled out"`
}

// NewSpace finds the clash on the scene's run. It returns nil if there is none.
func NewSpace(scene *mep.Scene) *Space {
	first, last, found := findConflict(scene)
	if !found {
		return nil
	}
	middle := (first + last) / 2
	leg := scene.Run.LegAt(middle)
	side := leg.Side
	if leg.Ahead.Cross(side).Z < -0.01 {
		side = side.Scale(-1)
	}
	s := &Space{scene: scene, first: first, last: last}
	s.world = geom.Transform{X: leg.Ahead, Y: side, Z: leg.Ahead.Cross(side), Origin: leg.At(0)}
	s.local = s.world.Inverse()
	s.from, s.to = scene.Run.FreeAround(middle)
	for _, l := range scene.Run.Legs() {
		l.Origin = s.local.Apply(l.Origin)
		l.Ahead = s.local.Direction(l.Ahead)
		l.Side = s.local.Direction(l.Side)
		s.legs = append(s.legs, l)
		if l.From == leg.From {
			s.leg = l
		}
	}
	reach := scene.Limits.Reach
	s.region = geom.Box{
		Min: geom.Vec{X: first - reach - 1, Y: -reach, Z: -reach},
		Max: geom.Vec{X: last + reach + 1, Y: reach, Z: reach},
	}
	s.findLowest(mep.AboveCeiling)
	s.gather()
	return s
}

func (s *Space) gather() {
	section := s.scene.Run.Section
	// A flatter section is up to twice as wide as the run's larger side.
	near := s.region.Grow(max(section.Width, section.Height) + 0.1).Placed(s.world)
	var boxes []geom.Box
	for _, o := range s.scene.Near(near) {
		if o.Element != nil && s.scene.IsMember(o.ID) {
			continue
		}
		solid := newSolid(o, s.local)
		if o.Clearance > 0 && s.isGraded() {
			solid.margin += step // regrading moves a drain after it has been tested
		}
		s.solids = append(s.solids, solid)
		boxes = append(boxes, solid.box)
		s.widest = max(s.widest, solid.margin)
	}
	s.index = bvh.New(boxes)
}

// isGraded reports whether the run is a drain that lies nearly level.
func (s *Space) isGraded() bool {
	return s.scene.Run.Service == mep.Drain && math.Abs(s.world.X.Z) < 0.2
}

// findLowest keeps the route above head height and the ceiling, where the run is so today.
func (s *Space) findLowest(aboveCeiling float64) {
	limits, centre := s.scene.Limits, s.scene.Run.At((s.first+s.last)/2)
	today := centre.Z - s.scene.Run.Section.Height/2
	s.lowest = math.Inf(-1)
	raise := func(level float64, kind, label string) {
		level += limits.Insulation + slack
		if level > s.lowest && level <= today {
			s.lowest, s.limit.Kind, s.limit.Label = level, kind, label
		}
	}
	if math.Abs(s.world.X.Z) > 0.5 {
		return
	}
	if floor, ok := s.scene.Site.FloorBelow(centre); ok {
		raise(floor+limits.Headroom, "headroom", "the headroom of "+mep.Millimetres(limits.Headroom))
	}
	if ceiling, ok := s.scene.CeilingBelow(centre); ok {
		raise(ceiling, "ceiling", "the ceiling")
		raise(ceiling+aboveCeiling, "ceiling", "the ceiling")
	}
}

// Yield gives up what the checker only warns of: room to lift a ceiling tile,
// full clearance where the run has less today, and keeping out of the walls
// that it already crosses. It reports whether that changed anything.
func (s *Space) Yield() bool {
	before := s.lowest
	s.findLowest(0)
	changed := s.lowest != before
	from, to := s.scene.Stretch()
	today := s.straightBox(geom.Vec{X: max(from, s.leg.Start)}, geom.Vec{X: min(to, s.leg.End)}, left, s.scene.Run.Section)
	for _, solid := range s.solids {
		if solid.Element == nil || solid.Clearance == 0 || s.scene.IsAgainst(solid.Obstacle) || !solid.meets(today, solid.margin) {
			continue
		}
		if solid.meets(today, -slack) {
			if mep.RoleOf(solid.Element) == mep.Wall {
				solid.open, solid.margin, changed = true, s.scene.Limits.Insulation+slack, true
			}
			continue
		}
		solid.margin = min(solid.margin, s.scene.Limits.Insulation+s.scene.Limits.Gap+slack)
		for solid.meets(today, solid.margin+slack/3) && solid.margin > -slack {
			solid.margin -= slack / 2
		}
		changed = true
	}
	return changed
}

// clear reports whether a box, grown by each obstacle's margin, meets nothing.
func (s *Space) clear(b box) bool {
	s.tests++
	if !s.region.Contains(b.centre) {
		return false
	}
	if s.world.Apply(b.centre).Z-b.reachAlong(s.local.Z, 0) < s.lowest {
		s.limit.Stops++
		return false
	}
	return s.index.Search(b.bounds(s.widest), func(i int) bool {
		solid := s.solids[i]
		if solid.open && b.sleeved || !solid.meets(b, solid.margin) {
			return true
		}
		solid.stops++
		return false
	})
}

// Tests returns how many placements of a straight or a fitting have been tried.
func (s *Space) Tests() int { return s.tests }

// Blockers returns what stopped the search most often. The ends of the free
// stretch are named if they leave too little room for an offset.
func (s *Space) Blockers() []Blocker {
	var blockers []Blocker
	for _, solid := range s.solids {
		if solid.stops > 0 {
			blockers = append(blockers, Blocker{string(solid.Kind), solid.ID, solid.Label, solid.stops})
		}
	}
	if s.limit.Stops > 0 {
		blockers = append(blockers, s.limit)
	}
	slices.SortFunc(blockers, func(a, b Blocker) int { return cmp.Or(b.Stops-a.Stops, cmp.Compare(a.ID, b.ID)) })
	run := s.scene.Run
	room := 2*max(run.Section.Width, run.Section.Height) + s.scene.Limits.Envelope()
	var ends []Blocker
	for _, branch := range run.Branches {
		if branch.To > s.first-room && branch.From < s.last+room {
			ends = append(ends, Blocker{Kind: "branch", ID: branch.GUID, Label: "the joint with " + branch.Name})
		}
	}
	for _, neighbour := range run.Neighbours {
		if neighbour.To > s.first-room && neighbour.From < s.last+room {
			ends = append(ends, Blocker{Kind: "run_end", ID: neighbour.GUID, Label: "the joint with " + neighbour.Name})
		}
	}
	return append(ends, blockers[:min(len(blockers), 6)]...)
}

// toWorld returns local points in the world, to the millimetre.
func (s *Space) toWorld(line []geom.Vec) []mep.Point {
	points := make([]mep.Point, len(line))
	for i, p := range line {
		points[i] = mep.PointAt(s.world.Apply(p))
	}
	if s.isGraded() && len(points) > 4 {
		regrade(points[1 : len(points)-1])
	}
	for i := range points {
		points[i] = points[i].Rounded()
	}
	return points
}

// regrade spreads the fall between the first and last points evenly along the line.
func regrade(points []mep.Point) {
	along := make([]float64, len(points))
	for i := 1; i < len(points); i++ {
		along[i] = along[i-1] + math.Hypot(points[i][0]-points[i-1][0], points[i][1]-points[i-1][1])
	}
	last := len(points) - 1
	top, fall := points[0][2], points[0][2]-points[last][2]
	for i := range points {
		points[i][2] = top - fall*along[i]/along[last]
	}
}
