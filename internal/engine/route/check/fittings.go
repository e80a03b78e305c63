package check

import (
	"cmp"
	"math"
	"slices"

	"github.com/holdpoint/holdpoint/internal/engine/geom"
	"github.com/holdpoint/holdpoint/internal/engine/route/mep"
)

// angleSlack is the degrees by which a joint can be out and still go together.
const angleSlack = 2.0

// fittings judges whether the bends and transitions can be made and joined.
func (j *judge) fittings() {
	tightest := slices.MinFunc(j.paths, func(a, b mep.Path) int { return cmp.Compare(a.Spare, b.Spare) })
	if tightest.Spare >= mep.JointLength-rounding {
		j.note(ruleFittings, Pass, "The fittings have room for their joints.").values(tightest.Spare, mep.JointLength, "m")
	} else {
		j.note(ruleFittings, Fail, "The fittings need %s more straight length here.", mep.Millimetres(mep.JointLength-tightest.Spare)).
			values(tightest.Spare, mep.JointLength, "m").at(tightest.Tightest)
	}
	if usual := mep.RadiusRatios(j.Run.Service)[0]; tightest.Ratio < usual && tightest.Spare >= mep.JointLength-rounding {
		j.note(ruleBendRadius, Warn, "Only short-radius bends fit.").values(tightest.Ratio, usual, "× section").at(tightest.Tightest)
	}
	for _, path := range j.paths {
		if path.Twist > angleSlack {
			j.note(ruleTwist, warnIf(path.Twist < 15), "The section arrives turned by %.0f° from the run's.", path.Twist).
				values(path.Twist, angleSlack, "°").at(j.Run.At(path.To))
		}
	}
	j.bendAngles()
}

// warnIf returns Warn for a fault that can be lived with, and otherwise Fail.
func warnIf(tolerable bool) Verdict {
	if tolerable {
		return Warn
	}
	return Fail
}

func (j *judge) bendAngles() {
	stock, bends := true, 0
	for _, piece := range j.pieces {
		if piece.Kind != mep.Bend {
			continue
		}
		bends++
		nearest := 45.0
		if piece.Degrees > 67.5 {
			nearest = 90
		}
		lean := math.Abs(piece.Axis().Dot(piece.Side.Vec()))
		var finding *Finding
		switch {
		case piece.Degrees > 90+angleSlack:
			finding = j.note(ruleBendAngle, Fail, "A bend of %.0f° turns back on itself.", piece.Degrees)
		case math.Abs(piece.Degrees-nearest) > angleSlack:
			finding = j.note(ruleBendAngle, Warn, "A bend of %.0f° must be made to order.", piece.Degrees)
		case piece.Section.Shape == mep.Rectangular && lean > 0.05 && lean < 0.998:
			finding = j.note(ruleBendAngle, Warn, "A bend that turns in two planes at once must be made to order.")
		default:
			continue
		}
		stock = false
		finding.values(math.Round(piece.Degrees), nearest, "°").at(piece.Frame(0.5).Origin)
	}
	if stock && bends > 0 {
		j.note(ruleBendAngle, Pass, "Every bend is a stock 45° or 90°.")
	}
}

// selfClearance catches a route that runs into itself, its twin or the rest of its run.
func (j *judge) selfClearance() {
	const joint = 0.01
	others := slices.Concat(j.Run.Between(0, j.from-joint), j.Run.Between(j.to+joint, j.Run.Length()))
	collide := func(a, b []mep.Piece) bool {
		first, _ := mep.BodyOf(a...)
		second, _ := mep.BodyOf(b...)
		contact, overlaps := first.Overlap(second, joint)
		if overlaps {
			j.note(ruleSelf, Fail, "The route runs into another part of itself.").values(-float64(contact.Depth), 0, "m").at(contact.Point)
		}
		return overlaps
	}
	for _, path := range j.paths {
		if path.Spare < 0 || collide(path.Pieces, others) {
			return
		}
		// It takes three bends to come back, and between them lie two straights.
		for i := range max(len(path.Pieces)-5, 0) {
			if collide(path.Pieces[i:i+1], path.Pieces[i+5:]) {
				return
			}
		}
	}
	if len(j.paths) == 2 {
		j.twinClearance()
	}
}

// twinClearance leaves out the transitions, which together form the wye at each end.
func (j *judge) twinClearance() {
	isWye := func(p mep.Piece) bool { return p.Kind == mep.Transition }
	first, _ := mep.BodyOf(slices.DeleteFunc(slices.Clone(j.paths[0].Pieces), isWye)...)
	second, _ := mep.BodyOf(slices.DeleteFunc(slices.Clone(j.paths[1].Pieces), isWye)...)
	required := 2*j.Limits.Insulation + j.Limits.Gap
	if contact, near := first.Gap(second, geom.Metres(max(required-rounding, rounding))); near {
		j.note(ruleSelf, Fail, "The two halves of the split are %s apart; they need %s.",
			mep.Millimetres(float64(contact.Gap)), mep.Millimetres(required)).values(float64(contact.Gap), required, "m").at(contact.Point)
	}
}
