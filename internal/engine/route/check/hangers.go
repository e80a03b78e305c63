package check

import (
	"math"
	"strings"

	"github.com/holdpoint/holdpoint/internal/engine/building"
	"github.com/holdpoint/holdpoint/internal/engine/geom"
	"github.com/holdpoint/holdpoint/internal/engine/route/mep"
)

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
