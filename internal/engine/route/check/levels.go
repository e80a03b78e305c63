package check

import (
	"math"
	"strings"

	"github.com/holdpoint/holdpoint/internal/engine/building"
	"github.com/holdpoint/holdpoint/internal/engine/geom"
	"github.com/holdpoint/holdpoint/internal/engine/route/mep"
)

// A level returns the height of a surface under a point, if there is one.
type level func(geom.Vec) (float64, bool)

// lowest returns the least height of pieces' insulation above a level, and
// where. It looks down from no lower than the run, so that a route which dives
// below the level measures negative.
func (j *judge) lowest(pieces []mep.Piece, under level) (height float64, place geom.Vec, found bool) {
	height = math.Inf(1)
	for _, piece := range pieces {
		bottom := piece.Instance().Box().Min.Z - j.Limits.Insulation
		for _, share := range []float64{0, 0.5, 1} {
			p := piece.Frame(share).Origin
			station, _ := j.Run.Locate(p)
			eye := geom.Vec{X: p.X, Y: p.Y, Z: max(p.Z, j.Run.At(station).Z)}
			if surface, ok := under(eye); ok && bottom-surface < height {
				height, place, found = bottom-surface, geom.Vec{X: p.X, Y: p.Y, Z: bottom}, true
			}
		}
	}
	return height, place, found
}

func (j *judge) headroom() {
	height, place, found := j.lowest(j.pieces, j.Site.FloorBelow)
	if !found {
		j.note(ruleHeadroom, NotChecked, "The models have no floor under the route.")
		return
	}
	required, words := j.Limits.Headroom, mep.Millimetres(height)
	before, _, _ := j.lowest(j.Run.Between(j.from, j.to), j.Site.FloorBelow)
	var finding *Finding
	switch {
	case height >= required-rounding:
		finding = j.note(ruleHeadroom, Pass, "The route leaves %s of headroom.", words)
	case before < required:
		finding = j.note(ruleHeadroom, Warn, "The route is %s above the floor; the run is already below head height here.", words)
	default:
		finding = j.note(ruleHeadroom, Fail, "The route leaves %s of headroom; it needs %s.", words, mep.Millimetres(required))
	}
	finding.values(height, required, "m").at(place)
}

func (j *judge) ceiling() {
	height, place, found := j.lowest(j.pieces, j.CeilingBelow)
	if !found {
		j.note(ruleCeiling, NotChecked, "The models have no ceiling under the route, and no ceiling height is set.")
		return
	}
	var finding *Finding
	switch before, _, _ := j.lowest(j.Run.Between(j.from, j.to), j.CeilingBelow); {
	case height >= mep.AboveCeiling-rounding:
		finding = j.note(ruleCeiling, Pass, "The route stays %s above the ceiling.", mep.Millimetres(height))
	case height >= -rounding:
		finding = j.note(ruleCeiling, Warn, "The route is %s above the ceiling, too close to lift a tile.", mep.Millimetres(height))
	default:
		finding = j.note(ruleCeiling, warnIf(before < 0), "The route hangs %s below the ceiling.", mep.Millimetres(-height))
	}
	finding.values(height, mep.AboveCeiling, "m").at(place)
}

// hangerSpacing returns metres between supports.
func (j *judge) hangerSpacing() float64 {
	const foot = 0.3048
	material := strings.ToLower(j.Run.Material)
	switch service := j.Run.Service; {
	case service == mep.Duct && j.section.Shape == mep.Circular:
		return 12 * foot
	case service == mep.Duct:
		return 8 * foot
	case service == mep.Tray || service == mep.Conduit || strings.Contains(material, "iron"):
		return 5 * foot
	case strings.Contains(material, "steel") || service == mep.Sprinkler:
		return 12 * foot
	case strings.Contains(material, "copper") && j.section.Width > 0.036:
		return 10 * foot
	case strings.Contains(material, "copper"):
		return 6 * foot
	default:
		return 4 * foot // plastic, and the safe figure for an unknown pipe
	}
}

// supports returns where each path is hung: at both cuts, and evenly between.
func (j *judge) supports() []geom.Transform {
	var frames []geom.Transform
	for _, path := range j.paths {
		length := lengthOf(path.Pieces)
		spans := math.Ceil(length/j.hangerSpacing() - 0.01)
		next, done := 0.0, 0.0
		for _, piece := range path.Pieces {
			for ; next <= done+piece.Length()+1e-6; next += length / max(spans, 1) {
				frames = append(frames, piece.Frame(min(1, (next-done)/piece.Length())))
			}
			done += piece.Length()
		}
	}
	return frames
}

// hangers follows each rod up to what it would hang from.
func (j *judge) hangers() {
	const longestRod = 6.0
	longest, unknown := 0.0, false
	inTheWay := func(e *building.Element) bool {
		return !j.IsMember(e.GUID) && e.Class != "IfcCovering"
	}
	for _, frame := range j.supports() {
		if math.Abs(frame.Z.Z) > 0.9 {
			continue // a riser is clamped, not hung
		}
		for _, sign := range []float64{-1, 1} {
			foot := frame.Origin.Add(mep.LevelSide(frame.Z).Scale(sign * (j.section.Width/2 + j.Limits.Insulation + j.Limits.Hanger/2)))
			above, rod := j.Site.Cast(foot, geom.Vec{Z: 1}, longestRod, inTheWay)
			switch {
			case above == nil:
				unknown = true
			case !mep.RoleOf(above).IsStructure():
				j.note(ruleHangers, Warn, "%s is in the way of a hanger rod, which must be moved or bridged.", mep.Label(above)).
					about(above.GUID, mep.Label(above)).at(foot)
				return
			default:
				longest = max(longest, rod)
			}
		}
	}
	if unknown {
		j.note(ruleHangers, NotChecked, "The models have no structure within %.0f m above a hanger.", longestRod)
	} else if longest > 0 {
		j.note(ruleHangers, Pass, "Every hanger rod has a clear path to the structure.").values(longest, longestRod, "m")
	}
}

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

// leastFall returns the code's slope for a drain of an outside diameter.
func leastFall(diameter float64) float64 {
	switch {
	case diameter < 0.08:
		return 1.0 / 48
	case diameter < 0.19:
		return 1.0 / 96
	default:
		return 1.0 / 192
	}
}

func (j *judge) slope() {
	if j.Run.Service != mep.Drain {
		return
	}
	fall, place := flattest(j.pieces)
	before, _ := flattest(j.Run.Between(j.from, j.to))
	required := leastFall(j.section.Width)
	var finding *Finding
	switch {
	case math.IsInf(fall, 1):
		j.note(ruleSlope, Pass, "The drain drops vertically.")
		return
	case fall < 0:
		finding = j.note(ruleSlope, Fail, "The drain rises, and a gravity line never may.")
	case fall >= required:
		finding = j.note(ruleSlope, Pass, "The drain keeps its fall.")
	case before < required:
		finding = j.note(ruleSlope, Warn, "The drain is modelled with less fall than the code asks, before and after.")
	default:
		finding = j.note(ruleSlope, Fail, "The drain is too flat here.")
	}
	finding.values(100*fall, 100*required, "%").at(place)
}

// flattest returns the least fall per metre in plan. Each straight is measured
// with the bends at its ends, over which a rounded millimetre matters less.
func flattest(pieces []mep.Piece) (fall float64, place geom.Vec) {
	fall = math.Inf(1)
	for i, piece := range pieces {
		ahead := piece.To.Vec().Sub(piece.From.Vec()).Unit()
		level := math.Hypot(ahead.X, ahead.Y)
		if piece.Kind == mep.Bend || level < 0.01 {
			continue
		}
		length := piece.Length()
		for _, beside := range pieces[max(i-1, 0):min(i+2, len(pieces))] {
			if beside.Kind == mep.Bend {
				length += beside.Length() / 2
			}
		}
		if here := -ahead.Z/level + 0.001/length; here < fall {
			fall, place = here, piece.Frame(0.5).Origin
		}
	}
	return fall, place
}
