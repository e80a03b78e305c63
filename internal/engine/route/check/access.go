package check

import (
	"strings"

	"github.com/holdpoint/holdpoint/internal/engine/building"
	"github.com/holdpoint/holdpoint/internal/engine/geom"
	"github.com/holdpoint/holdpoint/internal/engine/route/mep"
)

// access keeps the route out of the room that trays and sprinkler heads need.
func (j *judge) access() {
	const aboveTray, belowDeflector = 0.3, 0.457
	_, box := mep.BodyOf(j.pieces...)
	for _, e := range j.Site.Within(box.Grow(belowDeflector)) {
		switch class := e.Class + e.TypeKind; {
		case j.IsMember(e.GUID):
		case strings.Contains(class, "CableCarrier"):
			j.keepFree(ruleTrayAccess, e, geom.Vec{Z: 1}, aboveTray, "above")
		case strings.Contains(class, "FireSuppressionTerminal") && j.Run.Service != mep.Sprinkler:
			j.keepFree(ruleSprinklers, e, geom.Vec{Z: -1}, belowDeflector, "below")
		}
	}
	if j.needsHeads() {
		j.note(ruleSprinklers, Warn, "A duct this wide needs sprinkler heads beneath it.").values(j.section.Width, widestUnsprinklered, "m")
	}
}

const widestUnsprinklered = 1.2

func (j *judge) needsHeads() bool {
	return j.section.Width > widestUnsprinklered && j.Run.Section.Width <= widestUnsprinklered
}

// keepFree warns if the route is less than required from e, straight up or down.
func (j *judge) keepFree(r rule, e *building.Element, way geom.Vec, required float64, word string) {
	least, place := required, geom.Vec{}
	bar, isBar := mep.FitBar(e)
	for _, piece := range j.pieces {
		from := e.Box.Centre()
		if isBar && mep.RoleOf(e) == mep.Segment {
			along := piece.Frame(0.5).Origin.Sub(bar.From).Dot(bar.Ahead())
			from = bar.From.Add(bar.Ahead().Scale(min(max(along, 0), bar.To.Sub(bar.From).Length())))
		}
		for _, distance := range mep.Pierce([]geom.Instance{piece.Instance()}, from, way) {
			if gap := distance - e.Box.Size().Z/2 - j.Limits.Insulation; distance > 0 && gap < least {
				least, place = gap, from
			}
		}
	}
	if least < required-rounding {
		j.note(r, Warn, "The route leaves %s %s %s, which should have %s.", mep.Millimetres(least), word, mep.Label(e), mep.Millimetres(required)).
			values(least, required, "m").about(e.GUID, mep.Label(e)).at(place)
	}
}
