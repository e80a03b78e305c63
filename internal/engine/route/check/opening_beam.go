package check

import (
	"math"

	"github.com/holdpoint/holdpoint/internal/engine/building"
	"github.com/holdpoint/holdpoint/internal/engine/geom"
	"github.com/holdpoint/holdpoint/internal/engine/route/mep"
)

// webOpening applies the limits for a steel web. They are the most lenient that
// any beam has, so they rule out a hole in concrete or timber as well.
func (j *judge) webOpening(host *building.Element, opening Opening) {
	label := mep.Label(host)
	beam, ok := mep.FitBar(host)
	if !ok {
		j.note(ruleHoleDepth, NotChecked, "%s is not a straight beam of one section, so the limits on a web opening cannot be applied.", label)
		return
	}
	along := beam.Ahead()
	up := along.Cross(mep.LevelSide(along))
	void := opening.Void().Instance()
	start, end := extent(void, beam.From, along)
	bottom, top := extent(void, beam.From, up)
	d, span := beam.Section.Height, beam.To.Sub(beam.From).Length()
	depth, length := top-bottom, end-start

	atMost := func(r rule, measured, limit float64, what string) {
		j.note(r, passIf(measured <= limit+rounding, Fail), "The opening is %s %s; %s allows %s.",
			mep.Millimetres(measured), what, label, mep.Millimetres(limit)).values(measured, limit, "m")
	}
	atMost(ruleHoleDepth, depth, 0.7*d, "deep")
	atMost(ruleHoleLength, length, 3*depth, "long")
	if left := d/2 - max(top, -bottom); left > 0 {
		j.note(ruleHoleTees, passIf(left >= 0.15*d-rounding, Fail), "The opening leaves %s of %s above or below it; it needs %s.",
			mep.Millimetres(left), label, mep.Millimetres(0.15*d)).values(left, 0.15*d, "m")
	} else {
		j.note(ruleHoleTees, Fail, "The opening would cut through the top or the bottom of %s.", label).values(left, 0.15*d, "m")
	}

	support := min(start, span-end)
	for _, e := range j.Site.Within(void.Box().Grow(max(d, depth))) {
		if e == host || j.IsMember(e.GUID) {
			continue
		}
		contact, touches := j.Site.Body(host).Gap(j.Site.Body(e), 0.03)
		if !touches {
			continue
		}
		offset := contact.Point.Sub(beam.From)
		distance := max(start-offset.Dot(along), offset.Dot(along)-end, 0)
		switch role := mep.RoleOf(e); {
		case role == mep.Column && e.Box.Centre().Z < contact.Point.Z:
			support = min(support, distance)
		case (role == mep.Beam || role == mep.Column) && distance < d/2:
			j.note(ruleHoleLoad, Fail, "%s bears on %s %s from the opening.", mep.Label(e), label, mep.Millimetres(distance)).
				values(distance, d/2, "m").about(e.GUID, mep.Label(e))
		case role.IsService() && distance < depth:
			j.note(ruleHoleSpacing, Fail, "%s passes through %s %s from the opening.", mep.Label(e), label, mep.Millimetres(distance)).
				values(distance, depth, "m").about(e.GUID, mep.Label(e))
		}
	}
	j.note(ruleHoleSupport, passIf(support >= d-rounding, Fail), "The opening is %s from a support of %s; it needs %s.",
		mep.Millimetres(support), label, mep.Millimetres(d)).values(support, d, "m")
	if !mep.IsSteel(host) {
		j.note(ruleOpening, NotChecked, "The model does not say that %s is steel. Concrete and timber have stricter limits, which are not applied.", label)
	}
}

// extent returns how far a solid reaches along an axis, measured from origin.
func extent(solid geom.Instance, origin, axis geom.Vec) (low, high float64) {
	low, high = math.Inf(1), math.Inf(-1)
	for _, vertex := range solid.Vertices() {
		distance := vertex.Sub(origin).Dot(axis)
		low, high = min(low, distance), max(high, distance)
	}
	return low, high
}
