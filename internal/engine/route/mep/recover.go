package mep

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/holdpoint/holdpoint/internal/engine/building"
	"github.com/holdpoint/holdpoint/internal/engine/geom"
)

const (
	// jointSlack is how far apart two ends may be and still count as joined.
	jointSlack = 0.02
	// followedLength is how far a run is followed each way from its element.
	followedLength = 20.0
	// mostFittings is how many may lie between two straights of one run.
	mostFittings = 5
)

// A link is a straight member, and the fittings by which the chain reached it:
// none, an elbow or a coupling, or an elbow between its flanges.
type link struct {
	element  *building.Element
	fittings []*building.Element
	bar      Bar
}

// Recover returns the run that an element is a part of. It follows ports, or
// geometry where there are none.
func (s *Site) Recover(guid string) (Run, error) {
	e, err := s.Require(guid)
	switch {
	case err != nil:
		return Run{}, err
	case len(e.Parts) == 0:
		return Run{}, fmt.Errorf("%s has no shape in its model, so its route is unknown", Label(e))
	case RoleOf(e) == Fitting:
		return s.recoverThrough(e)
	case !mayBeStraight(e):
		return Run{}, fmt.Errorf("%s is an %s, not a length of duct, pipe or tray", Label(e), e.Class)
	}
	bar, ok := s.axisOf(e)
	if !ok {
		return Run{}, fmt.Errorf("%s is not straight, so its centreline cannot be recovered", Label(e))
	}
	service := serviceOf(e, bar)
	if service == Drain && bar.To.Z > bar.From.Z {
		bar = bar.reversed()
	}
	seen := map[*building.Element]bool{e: true}
	after, last := s.follow(link{element: e, bar: bar}, seen)
	before, first := s.follow(link{element: e, bar: bar.reversed()}, seen)

	run := Run{
		Element: guid, Name: Label(e), Service: service, System: e.System, Section: bar.Section,
		Material: e.Material, FromPorts: len(e.Ports) > 0,
		Insulation: measure(e, "m", 0.3, "Insulation Thickness", "InsulationThickness"),
	}
	chain := joined(before, link{element: e, bar: bar}, after)
	run.trace(chain)
	for i, end := range []*building.Element{first, last} {
		if station := float64(i) * run.Length(); end != nil {
			run.Neighbours = append(run.Neighbours, Joint{end.GUID, Label(end), station, station})
			seen[end] = true
		}
	}
	for _, l := range chain {
		run.Branches = append(run.Branches, s.branches(run, l, seen)...)
	}
	run.LitresPerSecond = s.flow(run)
	return run, nil
}

// axisOf settles the axis of a piece that is wider than it is long by which of its faces are joined.
func (s *Site) axisOf(e *building.Element) (Bar, bool) {
	bars := readings(e)
	if len(bars) == 0 {
		return Bar{}, false
	}
	if first := bars[0]; first.To.Sub(first.From).Length() < 4*max(first.Section.Width, first.Section.Height) {
		for _, bar := range bars {
			if s.beyond(link{element: e, bar: bar}) != nil && s.beyond(link{element: e, bar: bar.reversed()}) != nil {
				return bar, true
			}
		}
	}
	return bars[0], true
}

// mayBeStraight admits segments, and proxies whose names say nothing else.
func mayBeStraight(e *building.Element) bool {
	role := RoleOf(e)
	return role == Segment || role == Equipment && e.Class == "IfcBuildingElementProxy"
}

// StraightsAt returns the lengths of duct, pipe or tray that are joined to an element.
func (s *Site) StraightsAt(e *building.Element) []*building.Element {
	return slices.DeleteFunc(s.adjoining(e), func(next *building.Element) bool { return RoleOf(next) != Segment })
}

// recoverThrough finds an elbow's run by way of a straight beside it.
func (s *Site) recoverThrough(fitting *building.Element) (Run, error) {
	for _, e := range s.StraightsAt(fitting) {
		run, err := s.Recover(e.GUID)
		if err == nil && slices.ContainsFunc(run.Members, func(m Member) bool { return m.GUID == fitting.GUID }) {
			run.Element, run.Name = fitting.GUID, Label(fitting)
			return run, nil
		}
	}
	return Run{}, fmt.Errorf("%s is not a bend between two straights of one size, so it stays where it is; choose a straight length beside it", Label(fitting))
}

// follow walks on from a link's To end. It also returns the element at which the run stops.
func (s *Site) follow(from link, seen map[*building.Element]bool) ([]link, *building.Element) {
	var chain []link
	for length := 0.0; ; {
		next := s.beyond(from)
		if next == nil || seen[next] {
			return chain, nil
		}
		l, ok := s.continuation(from, next)
		if !ok || seen[l.element] || length > followedLength {
			return chain, next
		}
		for _, e := range append(l.fittings, l.element) {
			seen[e] = true
		}
		chain, from, length = append(chain, l), l, length+l.bar.To.Sub(from.bar.To).Length()
	}
}

// beyond returns the element joined at a link's To end.
func (s *Site) beyond(l link) *building.Element {
	for _, port := range l.element.Ports {
		atEnd := math.Abs(port.Position.Sub(l.bar.To).Dot(l.bar.Ahead())) < jointSlack
		if next := s.joinedAt(port); next != nil && atEnd {
			return next
		}
	}
	var nearest *building.Element
	face, _ := BodyOf(straight(l.bar.To, l.bar.To.Add(l.bar.Ahead().Scale(jointSlack)), l.bar.Side, l.bar.Section))
	for _, e := range s.Within(geom.BoxAt(l.bar.To).Grow(jointSlack)) {
		if e == l.element || slices.Contains(l.fittings, e) || !isDistribution(e) {
			continue
		}
		if _, touches := face.Gap(s.Body(e), shortest); touches && (nearest == nil || RoleOf(e).IsService()) {
			nearest = e
		}
	}
	return nearest
}

// isDistribution reports whether an element could be joined to a run.
func isDistribution(e *building.Element) bool {
	role := RoleOf(e)
	return role.IsService() || role == Equipment && (len(e.Ports) > 0 || e.System != "" ||
		mentions(strings.ToLower(e.Class), "flow", "terminal", "fan", "pump", "valve", "damper", "silencer", "filter", "proxy"))
}

// continuation returns the straight that carries the run on through next, if one does.
func (s *Site) continuation(from link, next *building.Element) (link, bool) {
	l := link{element: next}
	for RoleOf(l.element) == Fitting {
		fitting := l.element
		l.fittings = append(l.fittings, fitting)
		others := slices.DeleteFunc(s.adjoining(fitting), func(e *building.Element) bool {
			return e == from.element || slices.Contains(l.fittings, e)
		})
		if len(others) != 1 || len(fitting.Ports) > 2 || len(l.fittings) > mostFittings {
			return l, false
		}
		l.element = others[0]
	}
	if RoleOf(l.element) != Segment {
		return l, false
	}
	for _, bar := range readings(l.element) {
		if bar.To.Sub(from.bar.To).Length() < bar.From.Sub(from.bar.To).Length() {
			bar = bar.reversed()
		}
		if !bar.Section.Same(from.bar.Section) {
			bar.Side = bar.Ahead().Cross(bar.Side)
			bar.Section = Section{bar.Section.Shape, bar.Section.Height, bar.Section.Width}
		}
		if _, turns, meets := corner(from.bar, bar); meets && bar.Section.Same(from.bar.Section) && (!turns || len(l.fittings) > 0) {
			l.bar = bar
			return l, true
		}
	}
	return l, false
}

// corner returns where the axes of two bars meet, and whether the second turns there.
func corner(a, b Bar) (at geom.Vec, turns, meets bool) {
	gap, normal := b.From.Sub(a.To), a.Ahead().Cross(b.Ahead())
	if normal.Length() < 0.002 {
		return a.To, false, gap.Cross(a.Ahead()).Length() < 0.002 && a.Ahead().Dot(b.Ahead()) > 0
	}
	ahead := gap.Cross(b.Ahead()).Dot(normal) / normal.Dot(normal)
	meets = math.Abs(gap.Dot(normal.Unit())) < 0.005 && ahead > 0 && ahead < 2*gap.Length()
	return a.To.Add(a.Ahead().Scale(ahead)), true, meets
}

// adjoining returns what a fitting is joined to.
func (s *Site) adjoining(fitting *building.Element) []*building.Element {
	var found []*building.Element
	for _, port := range fitting.Ports {
		if e := s.joinedAt(port); e != nil {
			found = append(found, e)
		}
	}
	if len(found) > 0 {
		return found
	}
	for _, e := range s.Within(fitting.Box.Grow(jointSlack)) {
		if e == fitting || !RoleOf(e).IsService() {
			continue
		}
		if _, touches := s.Body(fitting).Gap(s.Body(e), jointSlack/2); touches {
			found = append(found, e)
		}
	}
	return found
}

// joined puts the two walks from middle into one chain, in middle's direction.
func joined(before []link, middle link, after []link) []link {
	var chain []link
	var fittings []*building.Element
	for _, l := range slices.Backward(before) {
		chain = append(chain, link{l.element, fittings, l.bar.reversed()})
		fittings = slices.Clone(l.fittings)
		slices.Reverse(fittings)
	}
	middle.fittings = fittings
	return append(append(chain, middle), after...)
}

// trace sets the run's centreline and members.
func (r *Run) trace(chain []link) {
	origin, station, reached := chain[0].bar.From, 0.0, 0.0
	r.Points, r.Sides = []Point{PointAt(origin)}, []Point{PointAt(chain[0].bar.Side)}
	for i, l := range chain {
		if i > 0 {
			if at, turns, _ := corner(chain[i-1].bar, l.bar); turns {
				origin, station = at, station+at.Sub(origin).Length()
				r.Points = append(r.Points, PointAt(at))
				r.Sides = append(r.Sides, PointAt(l.bar.Side))
			}
		}
		from, to := station+l.bar.From.Sub(origin).Length(), station+l.bar.To.Sub(origin).Length()
		for _, fitting := range l.fittings {
			r.Members = append(r.Members, Member{GUID: fitting.GUID, Name: Label(fitting), Fitting: true, From: reached, To: from})
		}
		reached = to
		r.Members = append(r.Members, Member{GUID: l.element.GUID, Name: Label(l.element), From: from, To: to})
	}
	r.Points = append(r.Points, PointAt(chain[len(chain)-1].bar.To))
}

// flow returns the litres per second that the model states for a duct, or for the terminal that it alone feeds.
func (s *Site) flow(run Run) float64 {
	const fastestAir = 40.0 // m/s; more means that the value is in another unit
	if run.Service != Duct {
		return 0
	}
	sources := []*building.Element{s.Element(run.Element)}
	if len(run.Branches) == 0 {
		for _, m := range run.Members {
			sources = append(sources, s.Element(m.GUID))
		}
		for _, n := range run.Neighbours {
			if e := s.Element(n.GUID); strings.Contains(e.Class+e.TypeKind, "Terminal") {
				sources = append(sources, e)
			}
		}
	}
	for _, e := range sources {
		flow := measure(e, "m³/s", fastestAir*run.Section.Area(), "AirFlowRate", "Flow", "Air Flow", "FlowRate", "NominalAirFlowRate", "Volumenstrom")
		if flow > 0 {
			return Round(flow * 1000)
		}
	}
	return 0
}
