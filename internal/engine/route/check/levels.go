package check

import (
	"math"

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
