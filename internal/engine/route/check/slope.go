package check

import (
	"math"

	"github.com/holdpoint/holdpoint/internal/engine/geom"
	"github.com/holdpoint/holdpoint/internal/engine/route/mep"
)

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
