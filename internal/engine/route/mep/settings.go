package mep

import (
	"cmp"
	"fmt"
)

// Settings are a project's choices. What is left out takes the usual value for the service.
type Settings struct {
	Insulation      *float64 `json:"insulation,omitempty" doc:"Metres on each side; by default the model's, or 0.04 for a duct and 0.025 for a pipe"`
	Hanger          *float64 `json:"hanger,omitempty" doc:"Metres for flanges and hangers on each side; by default 0.05"`
	Gap             *float64 `json:"gap,omitempty" doc:"Metres of working gap; by default 0.025"`
	Fireproofing    *float64 `json:"fireproofing,omitempty" doc:"Metres on structural steel; by default 0.025"`
	Headroom        *float64 `json:"headroom,omitempty" doc:"Metres above the floor; by default 2.032"`
	Ceiling         float64  `json:"ceiling,omitempty" doc:"Metres above the floor; by default the ceiling in the model"`
	LitresPerSecond float64  `json:"litres_per_second,omitempty" doc:"Air flow; by default the model's"`
	NoiseRating     int      `json:"noise_rating,omitempty" doc:"RC 25, 35 or 45; by default 35"`
	Reach           float64  `json:"reach,omitempty" doc:"How many metres from the run to search; by default 4"`
}

// AboveCeiling is the room that lifting a ceiling tile takes.
const AboveCeiling = 0.15

// Limits are settings with every default filled in.
type Limits struct {
	Insulation, Hanger, Gap, Fireproofing float64
	Headroom, Ceiling                     float64
	LitresPerSecond                       float64
	NoiseRating                           int
	Reach                                 float64
}

// Envelope returns the room that the run needs on each side of its bare section.
func (l Limits) Envelope() float64 { return l.Insulation + l.Hanger + l.Gap }

func usualInsulation(service Service) float64 {
	switch service {
	case Duct:
		return 0.04
	case Pipe:
		return 0.025
	default:
		return 0
	}
}

func (s Settings) limits(run Run) (Limits, error) {
	or := func(value *float64, usual float64) float64 {
		if value == nil {
			return usual
		}
		return *value
	}
	l := Limits{
		Insulation:      or(s.Insulation, cmp.Or(run.Insulation, usualInsulation(run.Service))),
		Hanger:          or(s.Hanger, 0.05),
		Gap:             or(s.Gap, 0.025),
		Fireproofing:    or(s.Fireproofing, 0.025),
		Headroom:        or(s.Headroom, 2.032),
		Ceiling:         s.Ceiling,
		LitresPerSecond: cmp.Or(s.LitresPerSecond, run.LitresPerSecond),
		NoiseRating:     cmp.Or(s.NoiseRating, 35),
		Reach:           cmp.Or(s.Reach, 4),
	}
	for _, bound := range []struct {
		name, unit  string
		value, most float64
	}{
		{"insulation", "m", l.Insulation, 0.3}, {"hanger allowance", "m", l.Hanger, 0.3}, {"gap", "m", l.Gap, 1},
		{"fireproofing", "m", l.Fireproofing, 0.2}, {"headroom", "m", l.Headroom, 20}, {"ceiling", "m", l.Ceiling, 20},
		{"reach", "m", l.Reach, 15}, {"flow", "L/s", l.LitresPerSecond, 1e6},
	} {
		if !(bound.value >= 0 && bound.value <= bound.most) {
			return Limits{}, fmt.Errorf("the %s is %g; give from 0 to %g %s", bound.name, bound.value, bound.most, bound.unit)
		}
	}
	if l.NoiseRating != 25 && l.NoiseRating != 35 && l.NoiseRating != 45 {
		return Limits{}, fmt.Errorf("the noise rating is %d; choose 25, 35 or 45", l.NoiseRating)
	}
	return l, nil
}
