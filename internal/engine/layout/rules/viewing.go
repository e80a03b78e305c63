package rules

import (
	"math"

	"github.com/holdpoint/holdpoint/internal/engine/layout"
	"github.com/holdpoint/holdpoint/internal/engine/layout/plane"
)

// Diagonal returns the size of a 16:9 screen as wide as its unit.
func Diagonal(tv *layout.Item) layout.Cm { return tv.Width * layout.Cm(math.Sqrt(16*16+9*9)/16) }

func viewingDistance(j *Judge, it *layout.Item) (Finding, bool) {
	tv := layout.Nearest(j.items, layout.Television, it.Centre)
	if tv == nil {
		return kept()
	}
	switch diagonals := float64(it.Centre.DistanceTo(tv.Centre) / Diagonal(tv)); {
	case diagonals < j.Limits.Values[ViewNear]:
		return j.value(diagonals, ViewNear, tv.ID, "{subject} is {measured} from {other}; the nearest is {required}.")
	case diagonals > j.Limits.Values[ViewFar]:
		return j.value(diagonals, ViewFar, tv.ID, "{subject} is {measured} from {other}; the farthest is {required}.")
	}
	return kept()
}

func viewingAngle(j *Judge, it *layout.Item) (Finding, bool) {
	tv := layout.Nearest(j.items, layout.Television, it.Centre)
	if tv == nil {
		return kept()
	}
	if angle := plane.Degrees(plane.Cosine(tv.Centre, tv.Facing, it.Centre)); angle > j.Limits.Values[ViewAngle] {
		return j.value(angle, ViewAngle, tv.ID, "{subject} is {measured} off the axis of {other}; the picture holds to {required}.")
	}
	return kept()
}

func trafficCrosses(j *Judge, it *layout.Item) (Finding, bool) {
	tv := layout.Nearest(j.items, layout.Television, it.Centre)
	if tv == nil {
		return kept()
	}
	sightline := plane.Segment{A: it.Centre, B: tv.Centre}
	for i := range j.Shell.Doors {
		door := &j.Shell.Doors[i]
		path := plane.Segment{A: door.Middle(), B: door.Middle().Step(door.Inward, j.Limits.Cm(DoorTraffic))}
		if path.Crosses(sightline) {
			return plain(tv.ID, "Whoever comes in walks between {subject} and {other}.")
		}
	}
	return kept()
}

func rugAnchor(j *Judge, it *layout.Item) (Finding, bool) {
	var nearest *layout.Item
	for i := range j.items {
		if seat := &j.items[i]; seat.Is(layout.Seat) && (nearest == nil || seat.Box.GapTo(it.Box) < nearest.Box.GapTo(it.Box)) {
			nearest = seat
		}
	}
	if nearest == nil || !j.over(nearest.Box.GapTo(it.Box), RugGap) {
		return kept()
	}
	return j.length(nearest.Box.GapTo(it.Box), RugGap, nearest.ID, "{subject} floats {measured} from the nearest seat; it belongs within {required}.")
}

func glare(j *Judge, it *layout.Item) (Finding, bool) {
	for i := range j.beams {
		beam := &j.beams[i]
		distance := it.Centre.DistanceTo(beam.Window.Middle())
		faces := plane.Cosine(it.Centre, it.Facing, beam.Window.Middle()) > j.Limits.Values[GlareWindow] ||
			float64(-it.Facing.Dot(beam.Along)) > j.Limits.Values[GlareBeam]
		if faces && j.under(distance, GlareRange) && !beam.Window.Shaded(j.items) && j.Shell.Sees(it.Centre, beam.Window) {
			finding, _ := j.length(distance, GlareRange, beam.Window.ID, "Sun through {other}, {measured} away, falls on the screen of {subject}.")
			finding.Wants = "blind"
			return finding, true
		}
	}
	return kept()
}
