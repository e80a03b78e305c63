package check

import (
	"math"

	"github.com/holdpoint/holdpoint/internal/engine/route/air"
	"github.com/holdpoint/holdpoint/internal/engine/route/mep"
)

// capacity keeps a route from getting through by being too small for its job.
func (j *judge) capacity() {
	if j.section == j.Run.Section {
		return
	}
	if j.Run.Service != mep.Duct {
		area, required := j.section.Area(), j.Run.Section.Area()
		holds := area >= required*0.995 && j.section.Shape == j.Run.Section.Shape && len(j.paths) == 1
		j.note(ruleCapacity, passIf(holds, Fail), "A %s must stay one run of its shape and at least its area, %s.", j.Run.Service, j.Run.Section).
			values(area*1e6, required*1e6, "mm²")
		return
	}
	diameter, required := air.EquivalentDiameter(j.section), air.EquivalentDiameter(j.Run.Section)
	if len(j.paths) == 2 {
		required = air.SplitDiameter(required)
	}
	// A tenth less diameter is already seven tenths more friction.
	if diameter >= 0.98*required {
		j.note(ruleCapacity, Pass, "%s carries the air with no more friction than %s.", j.section, j.Run.Section).values(diameter, required, "m")
	} else {
		j.note(ruleCapacity, warnIf(diameter >= 0.9*required), "%s is too small to stand in for %s.", j.section, j.Run.Section).
			values(diameter, required, "m")
	}
	const flattest = 4.0
	aspect := max(j.section.Width/j.section.Height, j.section.Height/j.section.Width)
	j.note(ruleAspect, passIf(aspect <= flattest+1e-9, Warn), "The section's sides are %.1f to 1.", aspect).values(aspect, flattest, "to 1")
}

func (j *judge) airFlow() {
	const steepestFriction = 1.64
	flow := j.Limits.LitresPerSecond
	switch service := j.Run.Service; {
	case service == mep.Pipe || service == mep.Sprinkler:
		if len(j.pieces) > 0 {
			j.note(rulePressure, NotChecked, "Pressure loss is computed for ducts only; the designer must allow for the added bends.")
		}
		return
	case service != mep.Duct:
		return
	case flow == 0:
		j.note(ruleVelocity, NotChecked, "The model gives no air flow for %s, so velocity and pressure loss are unknown.", j.Run.Name)
		return
	}
	each, added := flow/float64(max(len(j.paths), 1)), 0.0
	for i, path := range j.paths {
		// Air takes the halves of a split side by side, so the worse one governs.
		if loss := air.Loss(path.Pieces, each) - air.Loss(j.Run.Between(j.from, j.to), flow); i == 0 || loss > added {
			added = loss
		}
	}
	for _, opening := range j.report.Openings {
		if opening.FireDamper {
			added += air.FireDamperLoss * air.VelocityPressure(j.section, each)
		}
	}
	velocity, friction := air.Velocity(j.section, each), air.Friction(j.section, each)
	j.report.Air = &Air{flow, hundredths(velocity), hundredths(friction), tenths(added)}

	_, aboveCeiling := j.CeilingBelow(j.Run.At((j.from + j.to) / 2))
	limit := air.VelocityLimit(j.section.Shape, j.Limits.NoiseRating, aboveCeiling)
	j.note(ruleVelocity, passIf(velocity <= limit, Warn), "Air moves at %.1f m/s; the limit for RC %d is %.1f.", velocity, j.Limits.NoiseRating, limit).
		values(hundredths(velocity), limit, "m/s")
	j.note(ruleFriction, passIf(friction <= steepestFriction, Warn), "Friction is %.2f Pa/m.", friction).
		values(hundredths(friction), steepestFriction, "Pa/m")
	if tenths(added) > 0 {
		finding := j.note(rulePressure, NotChecked, "The change adds %.1f Pa. The engineer must confirm that the fan has that to spare.", added)
		finding.Measured, finding.Unit = new(tenths(added)), "Pa"
	}
}

func tenths(value float64) float64 { return math.Round(value*10) / 10 }

func hundredths(value float64) float64 { return math.Round(value*100) / 100 }
