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
)

// A link is a straight member, and the fitting by which the chain reached it, if any.
type link struct {
	element, fitting *building.Element
	bar              Bar
}

// Recover returns the run that an element is a part of. It follows ports, or
// geometry where there are none.
func (s *Site) Recover(guid string) (Run, error) {
	e := s.Element(guid)
	switch {
	case e == nil:
		return Run{}, fmt.Errorf("no model has an element with the GlobalId %s", guid)
	case len(e.Parts) == 0:
		return Run{}, fmt.Errorf("%s has no shape in its model, so its route is unknown", Label(e))
	case RoleOf(e) == Fitting:
		return s.recoverThrough(e)
	case !mayBeStraight(e):
		return Run{}, fmt.Errorf("%s is an %s, not a length of duct, pipe or tray", Label(e), e.Class)
	}
	bar, ok := FitBar(e)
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
		Insulation: number(e, 0.3, "Insulation Thickness", "InsulationThickness"),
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

// mayBeStraight admits segments, unnamed proxies, and inline parts such as silencers.
func mayBeStraight(e *building.Element) bool {
	role := RoleOf(e)
	return role == Segment || role == Equipment && (e.Class == "IfcBuildingElementProxy" || len(e.Ports) == 2)
}

// recoverThrough finds an elbow's run by way of a straight beside it.
func (s *Site) recoverThrough(fitting *building.Element) (Run, error) {
	for _, e := range s.adjoining(fitting) {
		if RoleOf(e) != Segment {
			continue
		}
		run, err := s.Recover(e.GUID)
		if err == nil && slices.ContainsFunc(run.Members, func(m Member) bool { return m.GUID == fitting.GUID }) {
			run.Element, run.Name = fitting.GUID, Label(fitting)
			return run, nil
		}
	}
	return Run{}, fmt.Errorf("%s is a tee, a reducer or an end, which stays where it is; choose a straight length beside it", Label(fitting))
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
		seen[next], seen[l.element] = true, true
		chain, from, length = append(chain, l), l, length+l.bar.To.Sub(from.bar.To).Length()
	}
}

// beyond returns the element joined at a link's To end.
func (s *Site) beyond(l link) *building.Element {
	for _, port := range l.element.Ports {
		atEnd := math.Abs(port.Position.Sub(l.bar.To).Dot(l.bar.Ahead())) < jointSlack
		if next := s.Element(port.Neighbour); next != nil && atEnd && port.Neighbour != "" {
			return next
		}
	}
	var nearest *building.Element
	face, _ := BodyOf(straight(l.bar.To, l.bar.To.Add(l.bar.Ahead().Scale(jointSlack)), l.bar.Side, l.bar.Section))
	for _, e := range s.Within(around(l.bar.To, jointSlack)) {
		if e == l.element || e == l.fitting || !isDistribution(e) {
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
	if RoleOf(next) == Fitting {
		others := slices.DeleteFunc(s.adjoining(next), func(e *building.Element) bool { return e == from.element })
		if len(others) != 1 || len(next.Ports) > 2 {
			return l, false
		}
		l = link{element: others[0], fitting: next}
	}
	if RoleOf(l.element) != Segment {
		return l, false
	}
	bar, ok := FitBar(l.element)
	if !ok {
		return l, false
	}
	if bar.To.Sub(from.bar.To).Length() < bar.From.Sub(from.bar.To).Length() {
		bar = bar.reversed()
	}
	if section := from.bar.Section; !bar.Section.Same(section) {
		bar.Side, bar.Section = bar.Ahead().Cross(bar.Side), Section{bar.Section.Shape, bar.Section.Height, bar.Section.Width}
	}
	l.bar = bar
	_, turns, meets := corner(from.bar, bar)
	return l, meets && bar.Section.Same(from.bar.Section) && (!turns || l.fitting != nil)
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
		if e := s.Element(port.Neighbour); e != nil && port.Neighbour != "" {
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
	var fitting *building.Element
	for _, l := range slices.Backward(before) {
		chain = append(chain, link{l.element, fitting, l.bar.reversed()})
		fitting = l.fitting
	}
	middle.fitting = fitting
	return append(append(chain, middle), after...)
}

// trace sets the run's centreline and members.
func (r *Run) trace(chain []link) {
	origin, station := chain[0].bar.From, 0.0
	r.Points, r.Sides = []Point{PointAt(origin)}, []Point{PointAt(chain[0].bar.Side)}
	for i, l := range chain {
		if i > 0 {
			if at, turns, _ := corner(chain[i-1].bar, l.bar); turns {
				origin, station = at, station+at.Sub(origin).Length()
				r.Points, r.Sides = append(r.Points, PointAt(at)), append(r.Sides, PointAt(l.bar.Side))
			}
		}
		from, to := station+l.bar.From.Sub(origin).Length(), station+l.bar.To.Sub(origin).Length()
		if l.fitting != nil {
			r.Members = append(r.Members, Member{l.fitting.GUID, Label(l.fitting), true, r.Members[len(r.Members)-1].To, from})
		}
		r.Members = append(r.Members, Member{l.element.GUID, Label(l.element), false, from, to})
	}
	r.Points = append(r.Points, PointAt(chain[len(chain)-1].bar.To))
}

// branches returns what taps into the side of one straight.
func (s *Site) branches(run Run, l link, seen map[*building.Element]bool) []Joint {
	var joints []Joint
	tap := func(e *building.Element, at geom.Vec) {
		station, _ := run.Locate(at)
		half := min(run.Section.Width, e.Box.Size().Length()) / 2
		joints = append(joints, Joint{e.GUID, Label(e), station - half, station + half})
		seen[e] = true
	}
	for _, port := range l.element.Ports {
		if e := s.Element(port.Neighbour); e != nil && port.Neighbour != "" && !seen[e] {
			tap(e, port.Position)
		}
	}
	if len(l.element.Ports) > 0 {
		return joints
	}
	for _, e := range s.Within(l.element.Box.Grow(jointSlack)) {
		if seen[e] || !isDistribution(e) || e.System != l.element.System {
			continue
		}
		if at, ok := s.tapsInto(run, l.element, e); ok {
			tap(e, at)
		}
	}
	return joints
}

// tapsInto tells a branch, which ends at the main, from a run that crosses it.
func (s *Site) tapsInto(run Run, main, e *building.Element) (geom.Vec, bool) {
	contact, touches := s.Body(main).Gap(s.Body(e), jointSlack/2)
	if !touches {
		return geom.Vec{}, false
	}
	if bar, ok := FitBar(e); ok && RoleOf(e) == Segment {
		for _, end := range []geom.Vec{bar.From, bar.To} {
			if _, distance := run.Locate(end); distance < max(run.Section.Width, run.Section.Height)/2+jointSlack {
				return end, true
			}
		}
		return geom.Vec{}, false
	}
	overlap, overlaps := s.Body(main).Overlap(s.Body(e), 2.5*jointSlack)
	if overlaps {
		return overlap.Point, false
	}
	return contact.Point.Add(e.Box.Centre()).Scale(0.5), true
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
		flow := number(e, fastestAir*run.Section.Area(), "AirFlowRate", "Flow", "Air Flow", "FlowRate", "NominalAirFlowRate", "Volumenstrom")
		if flow > 0 {
			return Round(flow * 1000)
		}
	}
	return 0
}
