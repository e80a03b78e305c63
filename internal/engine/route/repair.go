package route

import (
	"cmp"
	"math"
	"slices"

	"github.com/holdpoint/holdpoint/internal/engine/geom"
	"github.com/holdpoint/holdpoint/internal/engine/route/mep"
	"github.com/holdpoint/holdpoint/internal/engine/route/search"
	"github.com/holdpoint/holdpoint/internal/engine/solid"
)

// Repair returns the legal proposal nearest to p, which is p itself if that is
// legal. If p keeps the run's section the fix does too, whenever such a route is
// found, so its points alone will pass. It reports false if it finds nothing.
func Repair(scene *Scene, p Proposal) (Option, bool) {
	own, err := sceneOf(scene, p)
	if err != nil {
		own, p.Element = scene, ""
	}
	report, err := Check(own, p)
	if err == nil && report.Legal() {
		p.Replaces = report.Replaces
		return Option{p, report}, true
	}
	if s := newSearcher(own); s != nil && err == nil && len(p.Points) > 0 {
		if fix, ok := s.nearest(p); ok {
			if own != scene {
				fix.Proposal.Strategy, fix.Proposal.Element = mep.Move, own.Run.Element
			}
			return fix, true
		}
	}
	if options := Suggest(scene).Options; len(options) > 0 {
		return options[0], true
	}
	return Option{}, false
}

// nearest checks look-alikes of p and the plain routes, nearest first.
func (s *searcher) nearest(p Proposal) (Option, bool) {
	run := s.scene.Run
	points := slices.Clone(p.Points)
	for _, i := range []int{0, len(points) - 1} {
		station, _ := run.Locate(points[i].Vec())
		points[i] = mep.PointAt(run.At(station)).Rounded()
	}
	section := run.Section
	if p.Section != nil && !p.Section.Same(section) {
		section = *p.Section
	}
	// The first candidate is p with its ends moved onto the run.
	snapped := search.Route{Points: points, Twin: p.Twin, Section: section}
	routes := slices.Concat([]search.Route{snapped}, s.space.Near(points, section), s.space.Offsets())
	if section != run.Section {
		routes = slices.Concat(routes, s.space.Near(points, run.Section), s.space.Flatter(), s.space.Split())
	}
	type candidate struct {
		route    search.Route
		distance float64
	}
	wanted := withRun(run, points)
	candidates := make([]candidate, len(routes))
	for i, route := range routes {
		resizing := math.Abs(route.Section.Width-section.Width) + math.Abs(route.Section.Height-section.Height)
		line := withRun(run, route.Points)
		candidates[i] = candidate{route, strays(line, wanted) + strays(wanted, line) + resizing}
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(a.distance, b.distance) })
	for _, c := range candidates {
		if option, ok := s.judge(c.route); ok {
			return option, true
		}
	}
	return Option{}, false
}

// withRun returns a route together with the parts of the run that it keeps.
func withRun(run Run, points []Point) []geom.Vec {
	from, _ := run.Locate(points[0].Vec())
	to, _ := run.Locate(points[len(points)-1].Vec())
	if from > to {
		points, from, to = slices.Clone(points), to, from
		slices.Reverse(points)
	}
	var line []geom.Vec
	for _, leg := range run.Legs() {
		if leg.From < from {
			line = append(line, leg.Origin)
		}
	}
	for _, p := range points {
		line = append(line, p.Vec())
	}
	for _, leg := range run.Legs() {
		if leg.To > to {
			line = append(line, leg.At(leg.To))
		}
	}
	return line
}

// strays returns the area between a line and another: its distance from it, summed along its length.
func strays(line, from []geom.Vec) float64 {
	const sample = 0.1
	area := 0.0
	for i := 1; i < len(line); i++ {
		span := line[i].Sub(line[i-1])
		count := min(math.Ceil(span.Length()/sample), 100)
		for n := range int(count) {
			area += distanceFrom(from, line[i-1].Add(span.Scale((float64(n)+0.5)/count))) * span.Length() / count
		}
	}
	return area
}

func distanceFrom(line []geom.Vec, p geom.Vec) float64 {
	return solid.PointAt(line, solid.Nearest(line, p)).Sub(p).Length()
}
