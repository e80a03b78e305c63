package mep

import (
	"github.com/holdpoint/holdpoint/internal/engine/building"
	"github.com/holdpoint/holdpoint/internal/engine/geom"
)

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
		if e := s.joinedAt(port); e != nil && !seen[e] {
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
	if _, overlaps := s.Body(main).Overlap(s.Body(e), 2.5*jointSlack); overlaps {
		return geom.Vec{}, false
	}
	return contact.Point.Add(e.Box.Centre()).Scale(0.5), true
}
