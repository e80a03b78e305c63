package check

import (
	"cmp"
	"slices"

	"github.com/holdpoint/holdpoint/internal/engine/clash"
	"github.com/holdpoint/holdpoint/internal/engine/geom"
	"github.com/holdpoint/holdpoint/internal/engine/route/mep"
)

const (
	// lookBeyond is how far past the required distance a gap is still measured.
	lookBeyond = 0.15
	// mostFaults bounds the obstacles named under one rule.
	mostFaults = 8
)

// An approach is how near a body comes to an obstacle.
type approach struct {
	mep.Obstacle
	distance float64 // negative in an overlap
	place    geom.Vec
}

func (a approach) overlaps() bool { return a.distance < 0 }

func (a approach) spare() float64 { return a.distance - a.Clearance }

// approach measures from body to o, if they are nearer than limit.
func (j *judge) approach(body *clash.Body, o mep.Obstacle, limit float64) (approach, bool) {
	other := j.Body(o)
	contact, near := body.Gap(other, geom.Metres(max(limit, rounding)))
	if !near {
		return approach{Obstacle: o, distance: limit}, false
	}
	if contact.Gap < rounding {
		if overlap, ok := body.Overlap(other, mep.ClashTolerance); ok {
			return approach{o, -float64(overlap.Depth), overlap.Point}, true
		}
	}
	return approach{o, float64(contact.Gap), contact.Point}, true
}

// crossedWalls lets new work pass through a wall that the part it replaces already crosses.
func (j *judge) crossedWalls() {
	old, box := mep.BodyOf(j.Run.Between(j.from, j.to)...)
	body, _ := mep.BodyOf(j.pieces...)
	for _, o := range j.Near(box) {
		if o.Element == nil || mep.RoleOf(o.Element) != mep.Wall || j.IsAgainst(o) || slices.Contains(j.through, o.ID) {
			continue
		}
		_, before := old.Overlap(j.Body(o), mep.ClashTolerance)
		if _, after := body.Overlap(j.Body(o), mep.ClashTolerance); before && after {
			j.through = append(j.through, o.ID)
		}
	}
}

// clearances measures the new work against every obstacle near it.
func (j *judge) clearances() {
	body, box := mep.BodyOf(j.pieces...)
	today, _ := mep.BodyOf(j.Run.Between(j.Stretch())...)
	found := map[mep.ObstacleKind][]approach{}
	for _, o := range j.Near(box.Grow(lookBeyond)) {
		if o.Element != nil && (j.IsMember(o.ID) || slices.Contains(j.through, o.ID)) {
			continue
		}
		a, near := j.approach(body, o, o.Clearance+lookBeyond)
		if near && o.Clearance == 0 {
			// Some exporters sink a duct into the unit that it joins.
			before, _ := j.approach(today, o, 0)
			near = a.overlaps() && a.distance < before.distance-rounding
		}
		if near {
			found[o.Kind] = append(found[o.Kind], a)
		}
	}
	j.rate(ruleClearance, found[mep.ElementObstacle], today, "Nothing in the models is near the route.")
	if len(j.Conditions.KeepOuts) > 0 {
		j.rate(ruleKeepOut, found[mep.KeepOutObstacle], nil, "The route is clear of every constraint.")
	}
	if len(j.Conditions.Approved) > 0 {
		j.rate(ruleApproved, found[mep.ApprovedObstacle], nil, "The route is clear of every approved route.")
	}
	j.rate(ruleElectrical, found[mep.ElectricalObstacle], nil, "No modelled panel has its working space near the route.")
}

// rate notes each fault under one rule, or else the nearest obstacle.
func (j *judge) rate(r rule, approaches []approach, today *clash.Body, allClear string) {
	if len(approaches) == 0 {
		j.note(r, Pass, "%s", allClear)
		return
	}
	slices.SortFunc(approaches, func(a, b approach) int { return cmp.Or(cmp.Compare(a.spare(), b.spare()), cmp.Compare(a.ID, b.ID)) })
	faults := 0
	for i, a := range approaches {
		distance, required := mep.Millimetres(a.distance), mep.Millimetres(a.Clearance)
		var finding *Finding
		switch {
		case faults == mostFaults:
			return
		case a.overlaps():
			faults++
			finding = j.note(r, Fail, "The route runs into %s.", a.Label)
		case a.spare() >= -rounding && (i == 0 || j.IsAgainst(a.Obstacle)):
			finding = j.note(r, Pass, "The route clears %s by %s.", a.Label, distance)
		case a.spare() >= -rounding:
			continue
		case j.asTightToday(a, today):
			finding = j.note(r, Warn, "The route passes %s from %s where it should have %s, but the run is already that tight.", distance, a.Label, required)
		default:
			faults++
			finding = j.note(r, Fail, "The route passes %s from %s; it needs %s.", distance, a.Label, required)
		}
		finding.values(a.distance, a.Clearance, "m").about(a.ID, a.Label).at(a.place)
	}
}

// asTightToday excuses a short gap that the design already has, such as a duct hard under a slab.
func (j *judge) asTightToday(a approach, today *clash.Body) bool {
	if today == nil || j.IsAgainst(a.Obstacle) {
		return false
	}
	before, near := j.approach(today, a.Obstacle, a.Clearance)
	return near && !before.overlaps() && a.distance >= min(before.distance, j.Limits.Insulation+j.Limits.Gap)-2*rounding
}

// whatStays makes sure that the clash does not live on in the part of the run that is kept.
func (j *judge) whatStays() {
	from, to := j.Stretch()
	today, box := mep.BodyOf(j.Run.Between(from, to)...)
	kept := j.keptBetween(from, to)
	subject := j.Run.Subject()
	freeFrom, freeTo := j.Run.FreeAround((j.from + j.to) / 2)
	movable := j.keptBetween(max(subject.From, freeFrom), min(subject.To, freeTo))

	cleared := true
	for _, o := range j.Near(box) {
		r, body := ruleClash, kept
		switch {
		case o.Kind == mep.KeepOutObstacle:
			r, body = ruleKeepOut, movable
		case o.Kind == mep.ApprovedObstacle:
			r, body = ruleApproved, movable
		case !j.IsAgainst(o) || slices.Contains(j.through, o.ID):
			continue
		}
		a, near := j.approach(body, o, o.Clearance-rounding)
		if near && !a.overlaps() {
			// A near miss is a fault only if a near miss is what the decision is about.
			before, _ := j.approach(today, o, 0)
			near = r == ruleClash && !before.overlaps()
		}
		if near {
			cleared = cleared && r != ruleClash
			j.note(r, Fail, "The part of %s that stays as it is still meets %s.", j.Run.Name, o.Label).
				values(a.distance, o.Clearance, "m").about(o.ID, o.Label).at(a.place)
		}
	}
	if cleared && len(j.pieces) > 0 {
		j.note(ruleClash, Pass, "The clash does not remain in the part of %s that stays.", j.Run.Name)
	}
}

// otherClashes names what the element still hits that this decision is not about.
func (j *judge) otherClashes() {
	subject := j.Run.Subject()
	kept, count := j.keptBetween(subject.From, subject.To), 0
	for _, o := range j.Near(j.Site.Element(subject.GUID).Box) {
		if o.Element == nil || j.IsJoined(o.ID) || j.IsAgainst(o) || slices.Contains(j.through, o.ID) {
			continue
		}
		if contact, overlaps := kept.Overlap(j.Body(o), mep.ClashTolerance); overlaps && count < mostFaults {
			count++
			j.note(ruleOtherClash, Warn, "%s also clashes with %s, which this does not solve.", j.Run.Name, o.Label).
				values(-float64(contact.Depth), 0, "m").about(o.ID, o.Label).at(contact.Point)
		}
	}
}

func (j *judge) keptBetween(from, to float64) *clash.Body {
	body, _ := mep.BodyOf(slices.Concat(j.Run.Between(from, min(to, j.from)), j.Run.Between(max(from, j.to), to))...)
	return body
}

// unbuilt owns up to the elements whose shapes could not be read.
func (j *judge) unbuilt() {
	pieces := j.pieces
	if len(pieces) == 0 {
		pieces = j.Run.Between(j.Stretch())
	}
	_, box := mep.BodyOf(pieces...)
	box = box.Grow(j.Limits.Envelope())
	near, anywhere := 0, 0
	for _, u := range j.Site.Unbuilt() {
		switch {
		case u.Near.IsEmpty() || u.Near == (geom.Box{}):
			anywhere++
		case u.Near.Meets(box) && near < mostFaults:
			near++
			label := cmp.Or(u.Name, u.Class)
			j.note(ruleUnbuilt, NotChecked, "%s is near the route, and its shape could not be read.", label).about(u.GUID, label).at(u.Near.Centre())
		}
	}
	if anywhere > 0 {
		j.note(ruleUnbuilt, NotChecked, "Elements whose shape and place could not be read: %d.", anywhere)
	}
}
